"""Wraps a Kaggle-style agent for connect4 match. Replace `agent` with your own function.

connect4 match "python3 examples/kaggle_agent.py" ladder
"""

import os
import sys
from types import SimpleNamespace


def agent(observation: SimpleNamespace, configuration: SimpleNamespace) -> int:
    """Plays the open column nearest the centre."""
    columns: int = configuration.columns
    open_columns = [column for column in range(columns) if observation.board[column] == 0]
    return min(open_columns, key=lambda column: abs(2 * column + 1 - columns))


class AttributesOrKeys(SimpleNamespace):
    """Supports both `observation.board` and `observation["board"]`, as Kaggle's agents expect."""

    def __getitem__(self, name: str) -> object:
        return getattr(self, name)


if __name__ == "__main__":
    columns, rows = map(int, os.environ.get("CONNECT4_SIZE", "7x6").split("x"))
    inarow = int(os.environ.get("CONNECT4_CONNECT", "4"))
    # Send whatever the agent prints to standard error, so that it is not read as a move.
    move_output, sys.stdout = sys.stdout, sys.stderr
    for line in sys.stdin:
        moves = ["123456789j".index(move) for move in line.strip().strip("-")]
        # The cells go row by row from the top. 0 is empty, 1 is the first player and 2 the second.
        board = [0] * (rows * columns)
        for turn, column in enumerate(moves):
            board[(rows - 1 - moves[:turn].count(column)) * columns + column] = 1 + turn % 2
        observation = AttributesOrKeys(board=board, mark=1 + len(moves) % 2, step=len(moves))
        configuration = AttributesOrKeys(columns=columns, rows=rows, inarow=inarow)
        print(agent(observation, configuration) + 1, file=move_output, flush=True)
