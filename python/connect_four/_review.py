"""The review of a game."""

from dataclasses import dataclass

from . import _engine
from ._boards import BoardLike
from ._engine import Board


@dataclass(frozen=True)
class ReviewedMove:
    """One move of a game. A score is for the side that moved, and None if it is not proven."""

    side: int
    column: int
    score: int | None
    best_score: int | None
    best: list[int]
    """The columns that are proven to have the highest score."""
    grade: str | None
    """best, good, inaccuracy, mistake, blunder or losing, or None if too little is proven."""
    is_guess: bool
    """Whether a score is not proven, so that the grade rests partly on a guess."""
    reason: str
    """Why the move has its grade. Like all text, it counts columns from 1."""


@dataclass(frozen=True)
class Review:
    """The review of a game. `turning_point` and `deciding` are indices into `moves`."""

    summary: str
    turning_point: int | None
    """The largest fall in winning chances from which the loser did not recover."""
    deciding: int | None
    """The last move that changed the result of perfect play."""
    accuracy: tuple[int | None, int | None]
    """The percentages of sides 1 and 2, or None for a side with no graded move."""
    moves: list[ReviewedMove]


def review(game: BoardLike, *, time: float = 3) -> Review:
    """Grades each move that led to a board, with at most `time` seconds for each."""
    fields = _engine.review(Board(game), time)
    moves = [ReviewedMove(**move) for move in fields.pop("moves")]
    return Review(moves=moves, **fields)
