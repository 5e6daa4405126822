"""Sets itself up on its first move, and fails if anything is left from another game."""

import tactics

side = None
turns = []


def agent(obs, config):
    global side
    if obs.step < 2:
        assert side is None
        side = obs.mark
    assert side == obs.mark and len(turns) == obs.step // 2
    turns.append(obs.step)
    columns = tactics.open_columns(obs.board, config.columns)
    return columns[sum(turns) % len(columns)]
