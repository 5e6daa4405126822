"""Net wins: over every way that a game can go on, Red's wins minus Black's."""

from dataclasses import dataclass
from typing import Literal

from . import _engine
from ._boards import BoardLike, seed_or_random
from ._engine import Board


@dataclass(frozen=True, kw_only=True)
class Tally:
    """The games of one tree. Exact figures are ints. Estimates are floats, with 95% margins."""

    exact: bool
    net_wins: int | float
    margin: float | None = None
    red_wins: int | float
    black_wins: int | float
    draws: int | float
    calls: int | float
    """The number of positions in the tree."""
    red_wins_margin: float | None = None
    black_wins_margin: float | None = None
    draws_margin: float | None = None
    calls_margin: float | None = None
    rough: bool = False
    """Whether a few samples hold most of the total, so that the margins cannot be relied on."""


@dataclass(frozen=True, kw_only=True)
class ColumnTally(Tally):
    """The games that follow a move in `column`."""

    column: int


@dataclass(frozen=True)
class NetWins:
    """The count of one position. `columns` has only the open columns, from the left."""

    columns: list[ColumnTally]
    total: Tally


def net_wins(
    board: BoardLike,
    *,
    method: Literal["auto", "exact", "estimate", "recursive"] = "auto",
    take_wins: bool = False,
    time: float = 10,
    memory: int = 256,
    threads: int | None = None,
    seed: int | None = None,
    use_stored: bool = True,
) -> NetWins:
    """Counts every way that the game can go on after each column, as `connect4 analyze` does.

    If an exact count does not fit in `time` seconds and `memory` megabytes, the method "auto"
    gives an estimate, and "exact" and "recursive" raise TimeoutError, MemoryError or
    OverflowError. With `take_wins`, a player who can win at once makes no other move.

    `seed` fixes the samples of an estimate, and `threads` is one for each core unless given.
    Without `use_stored`, even a position whose counts ship with the package is counted afresh.
    """
    options = {
        "method": method,
        "take_wins": take_wins,
        "time": time,
        "memory": memory,
        "threads": threads,
        "seed": seed_or_random(seed),
        "use_stored": use_stored,
    }
    columns, total = _engine.net_wins(Board(board), options)
    tallies = [ColumnTally(column=column, **fields) for column, fields in columns]
    return NetWins(tallies, Tally(**total))
