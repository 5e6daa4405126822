import tactics


def agent(obs, config):
    assert tactics.calls == obs.step // 2
    tactics.calls += 1
    return tactics.open_columns(obs.board, config.columns)[0]
