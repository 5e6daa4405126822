import connect_four as c4
import pytest


def test_exact_counts_are_ints_of_any_size():
    count = c4.net_wins(c4.Board(size="3x3"))
    assert [(tally.column, tally.net_wins) for tally in count.columns] == [
        (0, 112),
        (1, 6),
        (2, 112),
    ]
    assert count.total == c4.Tally(
        exact=True, net_wins=230, red_wins=616, black_wins=386, draws=308, calls=3278
    )
    total = c4.net_wins(c4.Board()).total
    assert total.red_wins + total.black_wins + total.draws == 83299091280724223061428426386


def test_only_open_columns_are_counted():
    assert [tally.column for tally in c4.net_wins(c4.Board("111", size="3x3")).columns] == [1, 2]
    assert c4.net_wins("1212121").columns == []


def test_an_estimate_is_marked_and_has_a_margin():
    board = c4.Board(size="5x4")
    exact = c4.net_wins(board, method="exact", time=600).columns[0]
    estimate = c4.net_wins(board, method="estimate", time=0, seed=1).columns[0]
    assert not estimate.exact and type(estimate.net_wins) is float and exact.margin is None
    assert abs(estimate.net_wins - exact.net_wins) < 3 * estimate.margin


def test_an_exact_count_that_is_out_of_reach_raises():
    with pytest.raises((TimeoutError, MemoryError), match="estimate instead"):
        c4.net_wins(c4.Board(), method="exact", time=0, use_stored=False)
    with pytest.raises(ValueError, match="method must be"):
        c4.net_wins(c4.Board(), method="guess")
