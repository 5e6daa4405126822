//! Tests what a review says about particular games.

use crate::common::ticking_clock;
use connect_four::internals::Reviewer;
use connect_four::review::{Grade, Judgement, Review};
use connect_four::rules::{Cell, Player, Rules};
use connect_four::solve::{Book, Solver};
use std::time::Duration;

/// Reviews the game, allowing about `steps_per_move` steps of work for each move.
fn review_within(rules: Rules, moves: &str, steps_per_move: u64) -> Review {
    let mut solver = Solver::new(16);
    solver.set_book(Book::embedded());
    let clock = ticking_clock(Duration::from_millis(1));
    let mut reviewer = Reviewer::new(
        &crate::common::game(rules, moves),
        Duration::from_millis(steps_per_move),
    );
    while reviewer.step(&mut solver, &clock).is_unfinished() {}
    reviewer.review_with_sentences()
}

fn review(moves: &str) -> Review {
    review_within(Rules::STANDARD, moves, 100_000)
}

/// Returns the judgement of the move with this `number`, counted from 1.
fn judgement_of_move(review: &Review, number: usize) -> &Judgement {
    review.judgements[number - 1].as_ref().unwrap()
}

#[track_caller]
fn assert_judgement(review: &Review, number: usize, grade: Grade, reason: &str) {
    let judgement = judgement_of_move(review, number);
    assert_eq!(
        (judgement.grade, judgement.reason.as_str()),
        (Some(grade), reason)
    );
}

#[test]
fn a_quiet_loss_is_traced_to_the_threat_that_wins() {
    let review = review("44444663431331131611653755667777755522");
    assert_eq!(
        review.summary,
        "Move 15 was the turning point: Red's chances fell from about 64% to 33%."
    );
    assert_judgement(
        &review,
        15,
        Grade::Mistake,
        "Red must not play under Black's winning cell in column 2, and in the end will run out of other moves. Column 3 was better.",
    );
    let deciding = judgement_of_move(&review, 15);
    assert_eq!(deciding.best, [2]);
    let explanation = &deciding.explanation;
    assert_eq!(
        explanation.mentioned_threats(),
        [(Cell { column: 1, row: 1 }, Player::Black)]
    );
    assert_judgement(
        &review,
        36,
        Grade::Best,
        "Now Red must play under a cell where Black can win.",
    );
    assert_judgement(
        &review,
        37,
        Grade::Best,
        "Red had no safe move left, and Black can now win in column 2.",
    );
}

#[test]
fn of_many_errors_the_last_to_change_the_result_decides() {
    let review = review("444444363333555555611177772");
    assert_eq!(review.deciding, Some(23));
    assert_judgement(
        &review,
        24,
        Grade::Blunder,
        "Black had to block column 2, where Red can now win.",
    );
    assert_judgement(
        &review,
        25,
        Grade::Inaccuracy,
        "Red missed column 2, which wins at once.",
    );
    assert_judgement(
        &review,
        8,
        Grade::Blunder,
        "This lets Red play column 2. Then Red can win in column 1 or 5, and only one can be blocked. Column 2 was better: it takes that cell.",
    );
}

#[test]
fn the_better_move_is_the_quickest_win() {
    let review = review("36231213657515345575412613376276767214");
    assert_eq!(judgement_of_move(&review, 5).best, [3]);
    assert_judgement(
        &review,
        5,
        Grade::Blunder,
        "Red missed a win in 2 moves, starting in column 4.",
    );
}

#[test]
fn a_missed_block_is_the_turning_point_even_in_a_lost_game() {
    let review = review("5152535");
    assert_eq!((review.deciding, review.turning_point), (Some(1), Some(5)));
    assert_judgement(
        &review,
        6,
        Grade::Blunder,
        "Black had to block column 5, where Red can now win.",
    );
    // Black's accuracy comes from an inaccuracy, a good move and a blunder.
    assert_eq!(review.accuracy[1], Some(43));
}

#[test]
fn the_move_that_cuts_a_long_defence_short_is_the_turning_point() {
    let review = review("2454444542616363");
    assert_eq!((review.deciding, review.turning_point), (Some(2), Some(10)));
    assert_judgement(
        &review,
        11,
        Grade::Mistake,
        "This lets Black win in 3 moves, starting in column 1. Column 1 was better: it takes that cell.",
    );
    assert_eq!(judgement_of_move(&review, 11).own_chances(), [30, 6]);
    assert!(
        review
            .judged()
            .all(|(_, judgement)| !judgement.reason.contains("zugzwang"))
    );
}

#[test]
fn the_turning_point_is_the_largest_fall_from_which_the_loser_did_not_recover() {
    for (moves, number, before, after) in [
        ("25435445431215355211633224431666", 21, 70, 27),
        ("3364334644436634566172272255", 25, 85, 12),
        ("1355724674776454465155746663212233", 25, 76, 21),
    ] {
        let fall = format!(
            "Move {number} was the turning point: Red's chances fell from about {before}% to {after}%."
        );
        assert_eq!(review(moves).summary, fall);
    }
}

#[test]
fn a_better_move_says_what_it_prevents_and_an_opening_move_needs_no_reason() {
    let review = review("15744336");
    let better = review.judged().find_map(|(_, judged)| {
        judged
            .better_move
            .as_ref()
            .filter(|explanation| explanation.column == 2)
    });
    assert_eq!(
        better.unwrap().sentence(Default::default()),
        "This stops Black from playing column 3 to get two ways to win at once."
    );
    let opening = self::review("444444");
    assert!(
        opening
            .judged()
            .skip(1)
            .all(|(_, judged)| judged.reason == "No move was better.")
    );
}

#[test]
fn a_game_with_no_error_says_so() {
    let review = review("44444");
    assert_eq!((review.deciding, review.turning_point), (None, None));
    assert_eq!(
        review.summary,
        "Red had a win from the start, and never let it go."
    );
    assert_eq!((review.accuracy, review.graded), ([Some(100); 2], [3, 2]));
}

#[test]
fn on_a_large_board_the_move_that_allowed_a_quick_win_is_the_guessed_turning_point() {
    for (moves, number) in [("4455637", 4), ("4545454", 6)] {
        let review = review_within(Rules::new(8, 8, 4).unwrap(), moves, 200);
        assert!(
            review
                .summary
                .starts_with(&format!("Move {number} was the turning point: as a guess"))
        );
        assert!(
            judgement_of_move(&review, number)
                .grade
                .unwrap()
                .changes_result()
        );
        assert_eq!(judgement_of_move(&review, 3).grade, None);
        assert_eq!((review.accuracy[1], review.graded[1]), (Some(0), 1));
    }
}

#[test]
fn a_side_that_could_win_is_not_told_that_it_must_block() {
    let game = crate::common::game(Rules::STANDARD, "121212");
    assert_eq!(
        connect_four::internals::reason_for_move(game.position(), 1),
        None
    );
}

#[test]
fn the_turning_point_of_an_unfinished_game_is_its_costliest_error() {
    assert_eq!(review("1").turning_point, Some(0));
    assert_eq!(review("").summary, "There are no moves to review.");
}

#[test]
fn a_move_that_runs_out_of_time_gets_a_guess_and_no_grade() {
    let review = review_within(Rules::new(8, 8, 4).unwrap(), "4511", 30);
    for (_, judgement) in review.judged() {
        assert_eq!(
            (judgement.grade, judgement.before, judgement.after),
            (None, None, None)
        );
        assert!(
            judgement.lean.is_some()
                && judgement
                    .reason
                    .starts_with("Too far ahead to prove. As a guess")
        );
    }
    assert!(
        judgement_of_move(&review, 3)
            .reason
            .contains("may be better")
    );
    assert_eq!(
        (review.judged().count(), review.deciding, review.accuracy),
        (4, None, [None; 2])
    );
    assert!(
        self::review("5152535")
            .judged()
            .all(|(_, judgement)| judgement.lean.is_none() && judgement.guess.is_none())
    );
}
