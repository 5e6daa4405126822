"""Scores with perfect play, and the computer's moves. Each function takes one board or many."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, overload

from . import _engine
from ._boards import BoardLike, Boards, seed_or_random
from ._engine import Board

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


def mark_unproven(scores: NDArray[np.int8], time: float | None) -> NDArray[Any]:
    """Returns the scores with NaN for those that are not proven.

    The dtype depends only on whether there is a time limit, and not on the machine's speed.
    """
    if time is None:
        return scores
    marked = scores.astype("float32")
    marked[scores == _engine.UNPROVEN] = float("nan")
    return marked


def refuse_empty_list(boards: object) -> None:
    if isinstance(boards, (list, tuple)) and not boards:
        raise ValueError(
            "an empty list could be the empty board or no boards; give Board(moves), "
            "or to_array(boards)"
        )


@overload
def solve(
    boards: Board | str | Sequence[int],
    *,
    weak: bool = False,
    time: None = None,
    threads: int | None = None,
    size: str | None = None,
    connect: int | None = None,
) -> int: ...
@overload
def solve(
    boards: Board | str | Sequence[int],
    *,
    weak: bool = False,
    time: float,
    threads: int | None = None,
    size: str | None = None,
    connect: int | None = None,
) -> int | None: ...
@overload
def solve(
    boards: Boards,
    *,
    weak: bool = False,
    time: float | None = None,
    threads: int | None = None,
    size: str | None = None,
    connect: int | None = None,
) -> Any: ...
def solve(
    boards: BoardLike | Boards,
    *,
    weak: bool = False,
    time: float | None = None,
    threads: int | None = None,
    size: str | None = None,
    connect: int | None = None,
) -> Any:
    """Returns the score for the side to move: an int for one board, or an array for many.

    A win is positive, and higher the sooner it comes. A draw is 0. With `weak`, only the result
    is proven, which is quicker, and the score is 1, 0 or -1.

    `time` is a limit in seconds for each board. A score that is not proven by then is None, or
    NaN in an array, which is then float32 instead of int8.

    `threads` is one for each core unless given. `size` and `connect` are the rules of boards that
    do not state their own.
    """
    options = {"size": size, "connect": connect, "time": time, "threads": threads}
    refuse_empty_list(boards)
    scores = _engine.scores(boards, weak, options)
    if scores.ndim == 0:
        return None if scores == _engine.UNPROVEN else int(scores)
    return mark_unproven(scores, time)


def column_scores(
    boards: BoardLike | Boards,
    *,
    weak: bool = False,
    time: float | None = None,
    threads: int | None = None,
    size: str | None = None,
    connect: int | None = None,
) -> NDArray[Any]:
    """Returns the score of playing each column, of shape (N, width), or (width,) for one board.

    A column that cannot be played scores FULL, which is below every real score. That is every
    column of a finished game. An empty list is a batch of no boards. The options are those of
    `solve`.
    """
    options = {"size": size, "connect": connect, "time": time, "threads": threads}
    return mark_unproven(_engine.column_scores(boards, weak, options), time)


@overload
def best_move(
    boards: Board | str | Sequence[int],
    level: int | str = "perfect",
    *,
    seed: int | None = None,
    time: float | None = None,
    threads: int | None = None,
    size: str | None = None,
    connect: int | None = None,
) -> int: ...
@overload
def best_move(
    boards: Boards,
    level: int | str = "perfect",
    *,
    seed: int | None = None,
    time: float | None = None,
    threads: int | None = None,
    size: str | None = None,
    connect: int | None = None,
) -> Any: ...
def best_move(
    boards: BoardLike | Boards,
    level: int | str = "perfect",
    *,
    seed: int | None = None,
    time: float | None = None,
    threads: int | None = None,
    size: str | None = None,
    connect: int | None = None,
) -> Any:
    """Returns the column that a level plays: an int for one board, or an array for many.

    `level` is random, easy, medium, hard, perfect, or a number from 1 to 12. `seed` fixes its
    random choices. Perfect thinks for at most `time` seconds, 1.4 unless given, and guesses if it
    has no proof by then. The other options are those of `solve`.
    """
    options = {"size": size, "connect": connect, "time": time, "threads": threads}
    refuse_empty_list(boards)
    columns = _engine.best_moves(boards, str(level), seed_or_random(seed), options)
    return int(columns) if columns.ndim == 0 else columns
