"""A submission to Kaggle's ConnectX competition. Kaggle calls the last function in the file.

connect4 match kaggle:examples/kaggle_agent.py ladder
"""

from typing import Any


def agent(observation: Any, configuration: Any) -> int:
    """Plays the open column nearest the centre."""
    columns: int = configuration.columns
    open_columns = [column for column in range(columns) if observation.board[column] == 0]
    return min(open_columns, key=lambda column: abs(2 * column + 1 - columns))
