"""Sets of boards."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, Protocol, SupportsIndex, TypeAlias

from . import _engine
from ._engine import Board

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray


class Array(Protocol):
    """Anything that NumPy can view as an array, such as a tensor of PyTorch or JAX."""

    def __array__(self) -> Any: ...


# A Board, text in any notation, a list of columns from 0, or an array of cells.
BoardLike: TypeAlias = Board | str | Sequence[SupportsIndex] | Sequence[Sequence[int]] | Array
Boards: TypeAlias = Iterable[BoardLike] | Array


def seed_or_random(seed: int | None) -> int:
    # Unlike the module's own functions, this leaves the caller's seeded random numbers alone.
    return random.SystemRandom().getrandbits(64) if seed is None else seed


def positions(
    count: int,
    *,
    size: str | None = None,
    connect: int | None = None,
    checkers: int | tuple[int, int] | None = None,
    seed: int | None = None,
) -> list[Board]:
    """Returns `count` positions from random games, as `connect4 positions` does.

    No two are equal or mirror images. In none is the game over, or can the side to move win at
    once. `checkers` is a number, or the fewest and the most. The default is (8, 20) on 7x6, and
    the same share of any other board. If there are too few such positions, ValueError is raised.
    """
    if checkers is not None and not isinstance(checkers, (tuple, list)):
        checkers = (checkers, checkers)
    return _engine.positions(count, size, connect, checkers, seed_or_random(seed))


def to_array(
    boards: Boards, *, size: str | None = None, connect: int | None = None
) -> NDArray[np.int8]:
    """Returns the cells of boards of one size, in an array of shape (N, height, width)."""
    return _engine.to_array(boards, size, connect)
