import connect_four as c4
import numpy as np
import pytest


def test_a_review_grades_each_move():
    review = c4.review(c4.Board("1212131", size="4x4"), time=600)
    blunder = review.moves[review.turning_point]
    assert (review.turning_point, len(review.moves), review.accuracy[0]) == (5, 7, 100)
    assert (blunder.side, blunder.column, blunder.best, blunder.grade) == (2, 2, [0], "blunder")
    assert blunder.score < blunder.best_score == 0 and "block column 1" in blunder.reason


def test_a_review_needs_the_moves_and_leaves_out_unproven_scores():
    with pytest.raises(ValueError, match="give the moves"):
        c4.review(c4.Board("4453").to_array())
    move = c4.review(c4.Board("5", size="10x10"), time=0).moves[0]
    assert (move.score, move.best_score, move.is_guess) == (None, None, True)


def test_a_policy_is_graded_by_known_scores():
    # The scores of the columns are these:
    boards = [
        "",  # -2 -1 0 1 0 -1 -2
        "4455",  # -4 -3 18 2 2 18 -3
        "4453",  # -5 -5 -2 -3 -4 -2 -2
        "444444",  # column 3 is full
    ]
    assert c4.solve("444444") > 0
    grade = c4.grade_policy(lambda board: 3, boards)
    assert grade.overall == grade.opening == c4.PhaseGrade(4, 1, 3, 2, 1)
    assert (grade.opening.perfect_share, grade.end.kept_share) == (0.25, None)
    assert "1 of 4,  25.0%" in repr(grade) and "2 of 3,  66.6%" in repr(grade)
    assert c4.grade_policy(lambda board: 2, boards[:3]).overall == c4.PhaseGrade(3, 2, 2, 1, 0)
    assert c4.grade_policy(lambda board: 2, "4453").overall.positions == 1
    assert c4.grade_policy(lambda board: -4, boards[:1]).overall.illegal_moves == 1


def test_perfect_play_scores_full_marks_in_every_phase():
    grade = c4.grade_policy(c4.column_scores, batch=True, count=100)
    assert [phase.positions for phase in [grade.opening, grade.middle, grade.end]] == [33, 33, 34]
    assert grade.overall.perfect_share == grade.overall.kept_share == 1


def test_the_same_seed_gives_the_same_grade_for_columns_and_for_values():
    leftmost = c4.grade_policy(lambda board: board.legal_columns[0], count=60, seed=3)
    assert leftmost == c4.grade_policy(lambda board: -np.arange(7.0), count=60, seed=3)
    assert leftmost != c4.grade_policy(lambda board: board.legal_columns[0], count=60, seed=4)
    assert leftmost.overall.illegal_moves == 0 and leftmost.overall.perfect_share < 0.7


@pytest.mark.parametrize("answer", [None, 2.5, "3", [1, 2], [np.nan] * 7])
def test_an_answer_that_is_no_move_is_refused(answer):
    with pytest.raises(ValueError, match="row 0: the policy returned"):
        c4.grade_policy(lambda board: answer, ["4"])
