"""Measures the Python package and `connect4 tournament`. `scripts/bench-python` runs it.

The arguments name the sections to run: bitbully, memory and tournament. The default is all.
"""

import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import bitbully  # type: ignore[import-not-found]
import connect_four as c4
import numpy as np

# An agent that thinks for a fixed processor time, and adds its thinking time to a file.
AGENT = """
import random, sys, time

def choose(open_columns):
    start = time.perf_counter()
    until = time.process_time() + {seconds}
    while time.process_time() < until:
        pass
    with open({log!r}, "a") as log:
        print(time.perf_counter() - start, file=log)
    return random.choice(open_columns)

def agent(observation):
    return choose([column for column in range(7) if observation.board[column] == 0])

if __name__ == "__main__":
    for line in sys.stdin:
        print(choose([column for column in "1234567" if line.count(column) < 6]), flush=True)
"""


def timed(work: Callable[..., Any], *args: object, **kwargs: object) -> tuple[Any, float]:
    start = time.perf_counter()
    return work(*args, **kwargs), time.perf_counter() - start


def compare_with_bitbully() -> None:
    """Each solver has one thread and its own opening book, and keeps its table between boards."""
    for checkers, count in [((8, 20), 2000), ((8, 11), 2000), ((12, 15), 500), ((16, 20), 2000)]:
        compare_on(c4.positions(count, checkers=checkers, seed=sum(checkers)))


def compare_on(boards: list[c4.Board]) -> None:
    agent = bitbully.BitBully(opening_book="12-ply-dist")
    their_time = our_time = 0.0
    # The two take turns, so that a change in the machine's speed affects both alike.
    for start in range(0, len(boards), 100):
        our_boards = boards[start : start + 100]
        their_boards = [bitbully.Board(board.moves) for board in our_boards]
        theirs, seconds = timed(list, map(agent.score_all_moves, their_boards))
        their_time += seconds
        ours, seconds = timed(c4.column_scores, our_boards, threads=1)
        our_time += seconds
        assert ours.tolist() == [[row.get(c, c4.FULL) for c in range(7)] for row in theirs]
    checkers = [board.checkers for board in boards]
    print(
        f"{len(boards)} boards with {min(checkers)} to {max(checkers)} checkers: "
        f"BitBully {their_time:.2f} s, ours {our_time:.2f} s, {their_time / our_time:.1f}x"
    )


def measure_memory() -> None:
    """Scores a million boards in a new process, whose peak memory is then that call's alone."""
    with tempfile.TemporaryDirectory() as folder:
        path = os.path.join(folder, "boards.npy")
        np.save(path, c4.to_array(c4.positions(1_000_000, checkers=(24, 34), seed=1)))
        subprocess.run([sys.executable, __file__, "--score", path], check=True)


def score_file(path: str) -> None:
    boards = np.load(path)
    before = memory_mb("VmRSS")
    scores, seconds = timed(c4.column_scores, boards, threads=1)
    print(
        f"A million boards ({boards.nbytes / 2**20:.0f} MB) in {seconds:.0f} s: the peak grew by "
        f"{memory_mb('VmHWM') - before:.0f} MB, for scores of {scores.nbytes / 2**20:.0f} MB "
        "and a table of 64 MB"
    )


def memory_mb(field: str) -> float:
    """Reads this process's present or peak memory from Linux."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def time_tournaments() -> None:
    """Plays twelve copies of an agent, at six games a pair."""
    cores = len(os.sched_getaffinity(0))
    for prefix in [f"{sys.executable} ", "kaggle:"]:
        for seconds in [0, 0.005]:
            with tempfile.TemporaryDirectory() as folder:
                log, agent = Path(folder, "log"), Path(folder, "agent.py")
                agent.write_text(AGENT.format(seconds=seconds, log=str(log)))
                elapsed = time_tournament([f"{prefix}{agent}"] * 12)
                thinking = sum(map(float, log.read_text().split())) / cores
            kind = "Kaggle files" if prefix == "kaggle:" else "Programs"
            print(
                f"{kind} that think for {seconds} s: {elapsed:.1f} s, "
                f"against {thinking:.1f} s of thinking for each of {cores} cores"
            )


def time_tournament(players: list[str]) -> float:
    command = ["connect4", "tournament", *players, "--games=6", "--seed=1", "--format=json"]
    output, seconds = timed(subprocess.check_output, command)
    assert [json.loads(line)["forfeits"] for line in output.splitlines()] == [0] * len(players)
    return seconds


SECTIONS = {
    "bitbully": compare_with_bitbully,
    "memory": measure_memory,
    "tournament": time_tournaments,
}

if __name__ == "__main__":
    if sys.argv[1:2] == ["--score"]:
        score_file(sys.argv[2])
    else:
        for section in sys.argv[1:] or SECTIONS:
            print(f"\n== {section} ==")
            SECTIONS[section]()
