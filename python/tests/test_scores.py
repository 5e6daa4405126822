import csv
import math
import signal
import threading
from pathlib import Path

import connect_four as c4
import numpy as np
import pytest

DATA = Path(__file__).parents[2] / "tests" / "data"
# The empty 10x10 board cannot be solved in any time.
UNSOLVABLE = c4.Board(size="10x10")


def test_known_scores():
    assert c4.solve(c4.Board("4453")) == -2 and type(c4.solve("4453")) is int
    assert c4.solve("4455", weak=True) == 1 and c4.solve("1212121") == -18
    assert c4.column_scores([c4.Board(), "4453"]).tolist() == [
        [-2, -1, 0, 1, 0, -1, -2],
        [-5, -5, -2, -3, -4, -2, -2],
    ]
    assert c4.column_scores("4455", weak=True).tolist() == [-1, -1, 1, 1, 1, 1, -1]


def test_scores_on_other_boards_match_an_independent_solver():
    with open(DATA / "other-boards.tsv") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    boards = [c4.Board(row["moves"], size=row["size"], connect=int(row["connect"])) for row in rows]
    assert len(rows) == 40 and c4.solve(boards).tolist() == [int(row["score"]) for row in rows]


def test_a_column_that_cannot_be_played_is_below_every_score():
    full, over = c4.column_scores(["444444", "1212121"]).tolist()
    assert full[3] == c4.FULL < -50 and full.count(c4.FULL) == 1 and over == [c4.FULL] * 7


def test_every_form_of_a_batch_gives_the_same_scores():
    boards = c4.positions(300, checkers=(22, 30), seed=1)
    cells, expected = c4.to_array(boards), [c4.column_scores(board).tolist() for board in boards]
    to_move = np.array([board.to_move for board in boards])[:, None, None]
    text = ["".join(str(column + 1) for column in board.moves) for board in boards]
    for batch in [
        boards,
        iter(boards),
        text,
        np.array(text),
        [board.moves for board in boards],
        cells,
        list(cells),
        cells.tolist(),
        cells.astype(">f4"),
        np.asfortranarray(cells.astype(np.uint64)),
        cells.reshape(300, 42),
        cells.reshape(300, 42).tolist(),
        np.stack([cells == to_move, cells == 3 - to_move], axis=-1),
    ]:
        assert c4.column_scores(batch).tolist() == expected
    assert c4.column_scores(cells[:, :, ::-1], threads=1)[:, ::-1].tolist() == expected
    assert c4.column_scores(cells, time=600).tolist() == expected
    assert c4.solve(cells).tolist() == [max(scores) for scores in expected]


def test_one_board_gets_one_answer_and_no_board_gets_none():
    board = c4.Board("4453")
    for single in [board, "4453", [3, 3, 4, 2], board.to_array(), board.to_array().tolist()]:
        assert c4.column_scores(single).shape == (7,) and c4.solve(single) == -2
    assert c4.column_scores(np.array([[3, 3, 4, 2]] * 5)).shape == (5, 7)
    assert c4.column_scores([], size="5x4").shape == (0, 5)
    assert c4.solve(c4.to_array([])).shape == (0,)
    assert c4.solve(c4.Board("33", size="5x4").to_array().astype(float).tolist()) == 0
    assert c4.solve([[0, 1, 2], [1, 1, 1], [2, 2, 0]]).shape == (3,)
    assert c4.column_scores(np.zeros((0, 4, 5))).shape == (0, 5)


def test_the_first_bad_row_is_named_before_anything_is_solved():
    cells = np.zeros((5000, 10, 10), dtype=np.int8)
    cells[[4000, 4001, 4999], 0, 0] = 1
    with pytest.raises(ValueError, match="^row 4000: .* floats"):
        c4.column_scores(cells)


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: c4.solve(["4", "48"]), "^row 1: .*no column 8"),
        (lambda: c4.solve(["4", None]), "^row 1: None is not a board"),
        (lambda: c4.solve([4453, 4455]), "is a list of games, write each as text"),
        (lambda: c4.solve({"board": [0] * 42}), "not a board"),
        (lambda: c4.column_scores(["4", UNSOLVABLE]), "^row 1: the board is 10x10"),
        (lambda: c4.to_array(["4", UNSOLVABLE]), "^row 1: the board is 10x10"),
        (lambda: c4.best_move(["4", "1212121"]), "^row 1: the game is already over"),
        (lambda: c4.best_move([]), "the empty board or no boards"),
        (lambda: c4.solve([]), "the empty board or no boards"),
        (lambda: c4.solve("4", time="1"), "time must be"),
        (lambda: c4.best_move("4", level="best"), "a level is 1 to 12"),
        (lambda: c4.best_move("4", seed=-1), "seed must be"),
        (lambda: c4.solve("4", threads=0), "threads must be"),
        (lambda: c4.solve("4", time=math.nan), "time must be"),
        (lambda: c4.positions(-1), "count must be"),
        (lambda: c4.positions(5, checkers=(9, 8)), "checkers must be"),
        (lambda: c4.positions(5, checkers=1), "7x6 has only 4 with 1 checker"),
    ],
)
def test_bad_input_is_a_value_error_with_its_row_and_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_an_unproven_score_is_never_a_number():
    assert c4.solve(UNSOLVABLE, time=0) is None
    won, unproven = c4.solve([c4.Board("1212121", size="10x10"), UNSOLVABLE], time=0)
    assert won == -47 and np.isnan(unproven)
    assert np.isnan(c4.column_scores(UNSOLVABLE, time=0)).all()


def test_the_levels_play_as_the_command_does(connect4):
    boards = c4.positions(50, checkers=(20, 30), seed=2)
    lines = connect4("positions", "--count=50", "--checkers=20-30", "--seed=2").stdout
    assert boards == [c4.Board(line) for line in lines.split()]
    for level in [1, "medium"]:
        options = [f"--level={level}", "--seed=7", "--file=-"]
        columns = map(int, connect4("move", *options, input=lines).stdout.split())
        assert (c4.best_move(boards, level, seed=7) + 1).tolist() == list(columns)
    assert c4.best_move(c4.Board("12121"), level="hard") == 0


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="needs Unix signals")
@pytest.mark.parametrize(
    "endless_call",
    [
        lambda: c4.solve(UNSOLVABLE),
        lambda: c4.column_scores([UNSOLVABLE] * 1000),
        lambda: c4.column_scores([UNSOLVABLE] * 1000, threads=1),
        lambda: c4.best_move([UNSOLVABLE] * 1000, time=1e6),
        lambda: c4.net_wins(UNSOLVABLE, method="estimate", time=1e6),
        lambda: c4.review(UNSOLVABLE.play(0), time=1e6),
    ],
)
def test_long_calls_let_other_threads_run_and_stop_on_ctrl_c(endless_call):
    # The timer's thread can send the signal only if the call has released the GIL.
    previous_handler = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.2, signal.pthread_kill, [threading.get_ident(), signal.SIGINT]).start()
        endless_call()
    signal.signal(signal.SIGINT, previous_handler)
    assert c4.solve("4455") == 18
