"""Uses connect4 over a pipe, to label NumPy boards with scores and as a Kaggle-style agent.

Needs NumPy, and connect4 on PATH: python3 examples/label_and_play.py
"""

import json
import subprocess
from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

Board = NDArray[np.int8]  # Six rows from the top: 0 is empty, and 1 and 2 are the players.
Observation = dict[str, list[int] | int]
Agent = Callable[[Observation], int]
PIPE_OPTIONS = ["--file", "-", "--lines", "--columns-from", "0", "--layout", "rows-from-top"]


def score_boards(boards: list[Board]) -> list[int]:
    """Returns each board's score for the side to move: positive wins, 0 draws, negative loses."""
    lines = "".join(f"{board.tolist()}\n" for board in boards)
    command = ["connect4", "solve", "--format", "json", *PIPE_OPTIONS]
    done = subprocess.run(command, input=lines, stdout=subprocess.PIPE, text=True, check=True)
    return [json.loads(line)["score"] for line in done.stdout.splitlines()]


def play_game(agents: list[Agent]) -> list[Board]:
    """Plays a game until an agent has no move, and returns every board of the game."""
    boards = [np.zeros((6, 7), dtype=np.int8)]
    while True:
        mark = 2 - len(boards) % 2
        board = boards[-1].copy()
        column = agents[mark - 1]({"board": board.flatten().tolist(), "mark": mark})
        if column < 0:
            return boards
        board[np.flatnonzero(board[:, column] == 0)[-1], column] = mark
        boards.append(board)


def engine_agent(engine: "subprocess.Popen[str]") -> Agent:
    """Wraps a running connect4 as an agent, which sends one line and reads one for each move."""

    def agent(observation: Observation) -> int:
        assert engine.stdin and engine.stdout
        print(json.dumps(observation), file=engine.stdin, flush=True)
        answer = engine.stdout.readline().strip()
        return -1 if answer == "?" else int(answer)

    return agent


def start_engine(level: str) -> "subprocess.Popen[str]":
    command = ["connect4", "move", "--level", level, "--seed", "1", *PIPE_OPTIONS]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


if __name__ == "__main__":
    with start_engine("perfect") as first, start_engine("medium") as second:
        game = play_game([engine_agent(first), engine_agent(second)])
    print(game[-1])
    scores = score_boards(game)
    print("Scores:", scores)
    print("Player 1 was winning throughout:", all(score > 0 for score in scores[::2]))
