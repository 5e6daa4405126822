import copy
import pickle
import random
from xml.etree import ElementTree

import connect_four as c4
import numpy as np
import pytest


def random_boards(seed, **rules):
    """Returns every board of a random game."""
    rng, boards = random.Random(seed), [c4.Board(**rules)]
    while not boards[-1].is_over:
        boards.append(boards[-1].play(rng.choice(boards[-1].legal_columns)))
    return boards


def test_a_board_is_the_same_in_every_notation():
    board = c4.Board("4453")
    cells = [[0] * 7] * 4 + [[0, 0, 0, 2, 0, 0, 0], [0, 0, 2, 1, 1, 0, 0]]
    assert board.to_array().tolist() == cells
    for written in ["1. d1 d2 2. e1 c1", "?pos=4453", "5344", [3, 3, 4, 2], str(board), cells]:
        assert c4.Board(written) == board
        assert hash(c4.Board(written)) == hash(board)
    assert board != c4.Board("4453", connect=5)
    assert (board.moves, c4.Board(cells).moves) == ([3, 3, 4, 2], None)
    assert (repr(board), board.checkers) == ("Board('4453')", 4)


def test_playing_gives_a_new_board_until_the_game_is_over():
    board = c4.Board("111111232323")
    won = board.play(np.int64(1))
    assert (board.to_move, board.winner, board.is_over) == (1, None, False)
    assert (board.legal_columns, won.legal_columns) == ([1, 2, 3, 4, 5, 6], [])
    assert (won.to_move, won.winner, won.is_over) == (2, 1, True)
    drawn = c4.Board("111223332", size="3x3")
    assert (drawn.winner, drawn.is_over) == (None, True)


def test_side_1_is_the_side_that_began_whatever_its_colour():
    board = c4.Board("1212121 (7x6, 4 in a row, Black first)")
    assert board.winner == 1 and board.to_array()[5, 0] == 1


@pytest.mark.parametrize("rules", [{}, {"size": "3x3"}, {"size": "10x4", "connect": 5}])
def test_boards_survive_arrays_pickling_and_repr(rules):
    for board in [board for seed in range(10) for board in random_boards(seed, **rules)]:
        cells = board.to_array()
        from_cells = c4.Board.from_array(cells, **rules)
        assert from_cells == board == c4.Board.from_array(cells.flatten().tolist(), **rules)
        for original in [board, from_cells]:
            restored = pickle.loads(pickle.dumps(original)), eval(repr(original), vars(c4))
            for other in [*restored, copy.deepcopy(original)]:
                assert (other, other.moves) == (original, original.moves)


def test_planes_are_read_with_the_side_to_move_first():
    for board in [board for seed in range(20) for board in random_boards(seed)]:
        cells = board.to_array()
        planes = np.stack([cells == board.to_move, cells == 3 - board.to_move], axis=-1)
        assert c4.Board.from_array(planes) == board
        from_the_bottom = np.stack([cells == 1, cells == 2, cells == 0])[:, ::-1]
        assert c4.Board.from_array(from_the_bottom) == board


def cells_with(*checkers):
    cells = np.zeros((6, 7))
    for row, column, mark in checkers:
        cells[row, column] = mark
    return cells


@pytest.mark.parametrize(
    "call, cause",
    [
        (lambda: c4.Board("48"), "no column 8"),
        (lambda: c4.Board([3, 7]), "index 1: there is no column 7"),
        (lambda: c4.Board([3, -1]), "index 1: -1 is not a column"),
        (lambda: c4.Board([2.5]), "2.5 is not a column"),
        (lambda: c4.Board(["4", "4"]), "not a board"),
        (lambda: c4.Board(None), "None is not a board"),
        (lambda: c4.Board([0] * 64), "if these are cells"),
        (lambda: c4.Board(size=(7, 6)), "7x6"),
        (lambda: c4.Board(4453), "4453 is not a board"),
        (lambda: c4.Board([[0, 0], [0]]), "shape"),
        (lambda: c4.Board(size="11x11"), "10"),
        (lambda: c4.Board(connect=-1), "connect must be an integer from 3 to 6, not -1"),
        (lambda: c4.Board().play(-1), "from 0 to 6, not -1"),
        (lambda: c4.Board().play(10**30), "from 0 to 6"),
        (lambda: c4.Board("111111").play(0), "column 0 is full"),
        (lambda: c4.Board("1212121").play(3), "over"),
        (lambda: c4.Board.from_array(cells_with((0, 3, 1))), "column 3, row 6 .* floats"),
        (lambda: c4.Board.from_array(cells_with((5, 3, -1))), r"cell \[5, 3\] is -1"),
        (lambda: c4.Board.from_array(cells_with((5, 3, np.nan))), "is NaN"),
        (lambda: c4.Board.from_array(cells_with((5, 3, 2))), "side 1 began"),
        (lambda: c4.Board.from_array(cells_with(), size="8x8"), "6 rows of 7 cells"),
        (lambda: c4.Board.from_array([0] * 64), "give the size"),
        (lambda: c4.Board.from_array(np.zeros((2, 6, 7))), "not one board"),
        (lambda: c4.Board.from_array(np.ones((6, 7, 2))), "both sides"),
        (lambda: c4.Board.from_array(np.zeros((3, 6, 7))), "exactly one"),
        (lambda: c4.Board.from_kaggle({}), "a Kaggle observation"),
        (lambda: c4.Board.from_pettingzoo(cells_with()), "a PettingZoo observation"),
        (lambda: c4.Board.from_pgx(None), "a pgx state"),
        (lambda: c4.Board.from_open_spiel(None), "an OpenSpiel state"),
    ],
)
def test_a_bad_board_is_a_value_error_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_no_array_causes_a_panic():
    rng, read = np.random.default_rng(1), 0
    for _ in range(3000):
        shape = rng.choice([0, 1, 2, 3, 3, 4, 6, 7, 11], size=rng.integers(5))
        cells = rng.choice([0, 1, 2, 9], p=[0.94, 0.04, 0.015, 0.005], size=shape)
        for reader in [c4.Board, c4.Board.from_array, c4.to_array]:
            try:
                reader(cells)
                read += 1
            except ValueError:
                pass
    assert read > 100


def test_a_board_draws_its_checkers_in_their_places():
    picture = ElementTree.fromstring(c4.Board("121")._repr_svg_())
    circles = [shape.attrib for shape in picture if shape.tag.endswith("circle")]
    red = [
        (int(circle["cx"]), int(circle["cy"])) for circle in circles if circle["fill"] == "#e0312b"
    ]
    assert len(circles) == 42 + 1 and red == [(24, 204), (24, 168)]
    assert picture[-1].text == "Black to move"
