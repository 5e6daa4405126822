"""Grades a policy's moves against perfect play."""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from ._boards import BoardLike, positions, to_array
from ._engine import FULL, Board
from ._scores import column_scores

PHASES = ("opening", "middle", "end")
# The checkers of each phase's positions on 7x6. A board with 41 leaves no choice of move.
CHECKERS_BY_PHASE = ((0, 13), (14, 27), (28, 40))
MAX_COUNT = 1_000_000


@dataclass(frozen=True)
class PhaseGrade:
    """How a policy did on some positions. The counts are exact for those positions."""

    positions: int
    perfect_moves: int
    """The moves that had the highest score."""
    results_to_keep: int
    """The positions that were a win or a draw for the side to move."""
    results_kept: int
    """Of those, the wins that stayed wins and the draws that stayed draws."""
    illegal_moves: int
    """The moves that could not be played. They are neither perfect nor keep a result."""

    @property
    def perfect_share(self) -> float | None:
        return self.perfect_moves / self.positions if self.positions else None

    @property
    def kept_share(self) -> float | None:
        return self.results_kept / self.results_to_keep if self.results_to_keep else None


@dataclass(frozen=True, repr=False)
class PolicyGrade:
    """A policy's grades by the third of the board that is filled. It prints as a table."""

    opening: PhaseGrade
    middle: PhaseGrade
    end: PhaseGrade
    overall: PhaseGrade

    def __repr__(self) -> str:
        lines = [f"{'Phase':7}  {'Perfect moves':>22}  {'Results kept':>22}  Illegal"]
        for phase in (*PHASES, "overall"):
            grade: PhaseGrade = getattr(self, phase)
            perfect = format_share(grade.perfect_moves, grade.positions)
            kept = format_share(grade.results_kept, grade.results_to_keep)
            lines.append(f"{phase.title():7}  {perfect:>22}  {kept:>22}  {grade.illegal_moves:7}")
        return "\n".join(lines)


def format_share(count: int, total: int) -> str:
    # Rounding down keeps 100% for a policy that made no error.
    return f"{count} of {total}, {1000 * count // total / 10:5.1f}%" if total else "-"


@dataclass(frozen=True)
class ScoredMove:
    phase: str
    score: int
    best_score: int

    @property
    def keeps_result(self) -> bool:
        return self.best_score >= 0 and self.score >= min(self.best_score, 1)


def grade_policy(
    policy: Callable[[Any], Any],
    boards: Iterable[BoardLike] | None = None,
    *,
    batch: bool = False,
    count: int = 3000,
    seed: int = 0,
    threads: int | None = None,
) -> PolicyGrade:
    """Asks `policy` for a move in each of many positions, and compares it with perfect play.

    The policy takes a Board. It returns a column, or a value for each column, such as a logit, of
    which the highest open column is played. With `batch`, it is called once, with an array of
    shape (N, height, width), and returns N such answers.

    Unless you give `boards`, the positions are `count` random ones on 7x6, a third from each
    phase. The same `seed` gives the same positions.
    """
    graded = standard_positions(count, seed) if boards is None else read_unfinished(boards)
    answers = policy(to_array(graded)) if batch else [policy(board) for board in graded]
    columns = chosen_columns(answers, graded)
    all_scores = column_scores(graded, threads=threads).tolist()
    moves = [
        ScoredMove(
            phase=PHASES[3 * board.checkers // (board.width * board.height)],
            score=scores[column] if column in board.legal_columns else FULL,
            best_score=max(scores),
        )
        for board, column, scores in zip(graded, columns, all_scores, strict=True)
    ]
    opening, middle, end = (
        grade_moves([move for move in moves if move.phase == phase]) for phase in PHASES
    )
    return PolicyGrade(opening, middle, end, grade_moves(moves))


def standard_positions(count: int, seed: int) -> list[Board]:
    if count not in range(1, MAX_COUNT + 1) or isinstance(count, float):
        raise ValueError(f"count must be an integer from 1 to {MAX_COUNT}, not {count!r}")
    return [
        board
        for index, checkers in enumerate(CHECKERS_BY_PHASE)
        for board in positions((count + index) // 3, checkers=checkers, seed=seed)
    ]


def read_unfinished(boards: Iterable[BoardLike]) -> list[Board]:
    unfinished = []
    for row, written in enumerate([boards] if isinstance(boards, (str, Board)) else boards):
        try:
            board = Board(written)
        except ValueError as error:
            raise ValueError(f"row {row}: {error}") from None
        if board.is_over:
            raise ValueError(f"row {row}: the game is already over")
        unfinished.append(board)
    return unfinished


def chosen_columns(answers: Any, boards: list[Board]) -> list[int]:
    answers = as_plain_value(answers)
    if not isinstance(answers, (list, tuple)) or len(answers) != len(boards):
        raise ValueError(f"the policy must return an answer for each of the {len(boards)} boards")
    columns = []
    for row, (answer, board) in enumerate(zip(answers, boards, strict=True)):
        try:
            columns.append(chosen_column(as_plain_value(answer), board))
        except (TypeError, ValueError):
            raise ValueError(
                f"row {row}: the policy returned {answer!r} for {board!r}, "
                f"which is neither a column nor {board.width} values without NaN"
            ) from None
    return columns


def as_plain_value(value: Any) -> Any:
    """Turns an array or a tensor, of any library and on any device, into numbers and lists."""
    return value.tolist() if hasattr(value, "tolist") else value


def chosen_column(answer: Any, board: Board) -> int:
    if not isinstance(answer, (list, tuple)):
        return operator.index(answer)
    values = [float(value) for value in answer]
    if len(values) != board.width or any(math.isnan(values[c]) for c in board.legal_columns):
        raise ValueError
    return max(board.legal_columns, key=values.__getitem__)


def grade_moves(moves: list[ScoredMove]) -> PhaseGrade:
    return PhaseGrade(
        positions=len(moves),
        perfect_moves=sum(move.score == move.best_score for move in moves),
        results_to_keep=sum(move.best_score >= 0 for move in moves),
        results_kept=sum(move.keeps_result for move in moves),
        illegal_moves=sum(move.score == FULL for move in moves),
    )
