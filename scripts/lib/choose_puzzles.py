"""Selects puzzles from files of `connect4 puzzles --format json`, and prints assets/puzzles.txt."""

import json
import sys
from collections import Counter
from pathlib import Path

# A group is the puzzles with the same theme, aim (win or defend) and band of ratings.
MAX_PUZZLES_PER_GROUP = 90
RATING_BAND_WIDTH = 200
# Puzzles with fewer checkers than this are scarce, so they form groups of their own.
OPENING_CHECKERS = 12


def position_key(moves: str) -> tuple[str, ...]:
    """Returns each column's checkers, in an order that makes mirror images equal."""
    columns = tuple(
        "".join("rb"[turn % 2] for turn, move in enumerate(moves) if move == column)
        for column in "1234567"
    )
    return min(columns, columns[::-1])


def main() -> None:
    group_sizes: Counter[tuple[str, str, int, bool]] = Counter()
    seen: set[tuple[str, ...]] = set()
    files = [Path(name).read_text().splitlines() for name in sys.argv[1:]]
    for puzzle in (json.loads(line) for lines in files for line in lines):
        moves, theme, rating = puzzle["moves"], puzzle["theme"], puzzle["rating"]
        aim = "defend" if puzzle["defence"] else "win"
        group = (theme, aim, rating // RATING_BAND_WIDTH, len(moves) < OPENING_CHECKERS)
        if group_sizes[group] < MAX_PUZZLES_PER_GROUP and position_key(moves) not in seen:
            group_sizes[group] += 1
            seen.add(position_key(moves))
            print(moves, theme, aim, rating, sep="|")


if __name__ == "__main__":
    main()
