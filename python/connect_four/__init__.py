"""Solve Connect Four positions, count their games, and grade a policy.

>>> import connect_four as c4
>>> c4.solve(c4.Board("4453"))
-2

Columns count from 0, except in text. An array has its top row first, with 0 for an empty cell,
1 for the side that began and 2 for the other.
"""

# Nothing here imports NumPy until it is used, so that the `connect4` command starts quickly.
from ._boards import BoardLike, positions, to_array
from ._engine import FULL, VERSION, Board
from ._grading import PhaseGrade, PolicyGrade, grade_policy
from ._net_wins import ColumnTally, NetWins, Tally, net_wins
from ._review import Review, ReviewedMove, review
from ._scores import best_move, column_scores, solve

__version__ = VERSION
__all__ = [
    "FULL",
    "Board",
    "BoardLike",
    "ColumnTally",
    "NetWins",
    "PhaseGrade",
    "PolicyGrade",
    "Review",
    "ReviewedMove",
    "Tally",
    "best_move",
    "column_scores",
    "grade_policy",
    "net_wins",
    "positions",
    "review",
    "solve",
    "to_array",
]
