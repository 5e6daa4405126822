"""Prints the page's pack from files of `connect4 puzzles --format json`."""

import json
import sys
from collections import Counter
from pathlib import Path

# Of one theme, aim and band of ratings, no more than so many are kept.
MOST_ALIKE = 90
BAND = 200
# Puzzles with fewer checkers than this are scarce, and so are counted apart.
EARLY = 12


def picture(moves: str) -> tuple[str, ...]:
    """Each column's checkers; the same for a position and its mirror image."""
    columns = tuple(
        "".join("rb"[turn % 2] for turn, move in enumerate(moves) if move == column)
        for column in "1234567"
    )
    return min(columns, columns[::-1])


def main() -> None:
    alike: Counter[tuple[str, str, int, bool]] = Counter()
    seen: set[tuple[str, ...]] = set()
    files = [Path(name).read_text().splitlines() for name in sys.argv[1:]]
    for puzzle in (json.loads(line) for lines in files for line in lines):
        moves, theme, rating = puzzle["moves"], puzzle["theme"], puzzle["rating"]
        aim = "defend" if puzzle["defence"] else "win"
        kind = (theme, aim, rating // BAND, len(moves) < EARLY)
        if alike[kind] < MOST_ALIKE and picture(moves) not in seen:
            alike[kind] += 1
            seen.add(picture(moves))
            print(moves, theme, aim, rating, sep="|")


if __name__ == "__main__":
    main()
