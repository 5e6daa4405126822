//! What a review says of particular games.

use connect_four::explain::Idea;
use connect_four::review::{Grade, Judgement, Review, Reviewer};
use connect_four::rules::{Cell, Player, Rules};
use connect_four::solve::{Book, Solver};
use std::time::Duration;

/// Allows `pieces` of work for each move.
fn review_within(rules: Rules, moves: &str, pieces: u64) -> Review {
    let mut solver = Solver::new(16);
    solver.set_book(Book::embedded());
    let now = std::cell::Cell::new(Duration::ZERO);
    let clock = || now.replace(now.get() + Duration::from_millis(1));
    let mut reviewer = Reviewer::new(
        &crate::common::game(rules, moves),
        Duration::from_millis(pieces),
    );
    while reviewer.step(&mut solver, &clock).is_unfinished() {}
    reviewer.review().clone()
}

fn review(moves: &str) -> Review {
    review_within(Rules::STANDARD, moves, 100_000)
}

/// Counted from 1.
fn of_move(review: &Review, number: usize) -> &Judgement {
    review.moves[number - 1].as_ref().unwrap()
}

#[track_caller]
fn says(review: &Review, number: usize, grade: Grade, reason: &str) {
    let judgement = of_move(review, number);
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
        "Move 15 decided the game: Red's column 1 turned a win into a loss."
    );
    says(
        &review,
        15,
        Grade::Blunder,
        "In the best line, Black's even threat in column 2 puts Red in zugzwang.",
    );
    let deciding = of_move(&review, 15);
    assert_eq!(deciding.best, [2]);
    let explanation = &deciding.explanation;
    assert_eq!(explanation.idea(), Some(Idea::Zugzwang));
    assert_eq!(
        explanation.threats(),
        [(Cell { column: 1, row: 1 }, Player::Black)]
    );
    says(
        &review,
        36,
        Grade::Best,
        "Black wins by zugzwang: Red must play under a threat.",
    );
    says(
        &review,
        37,
        Grade::Best,
        "Red has no safe move, and plays under Black's threat in column 2.",
    );
}

#[test]
fn of_many_errors_the_last_to_change_the_result_decides() {
    let review = review("444444363333555555611177772");
    assert_eq!(review.deciding, Some(23));
    says(
        &review,
        24,
        Grade::Blunder,
        "Black fails to block Red's threat in column 2.",
    );
    says(
        &review,
        25,
        Grade::Inaccuracy,
        "Red missed column 2, which wins at once.",
    );
    says(
        &review,
        8,
        Grade::Inaccuracy,
        "Red can answer 2 and win by two threats at once, in columns 1 and 5.",
    );
}

#[test]
fn the_better_move_is_the_quickest_win() {
    let review = review("36231213657515345575412613376276767214");
    assert_eq!(of_move(&review, 5).best, [3]);
    says(
        &review,
        5,
        Grade::Blunder,
        "Red missed column 4, a win in 2 by two threats at once.",
    );
}

#[test]
fn a_missed_block_is_noted_in_a_lost_game() {
    let review = review("5152535");
    assert_eq!(review.deciding, Some(1));
    says(
        &review,
        6,
        Grade::Inaccuracy,
        "Black fails to block Red's threat in column 5.",
    );
    // A blunder, a good move and an inaccuracy.
    assert_eq!(review.accuracy[1], Some(43));
}

#[test]
fn a_game_lost_from_the_start_says_so() {
    let review = review("44444453335355756");
    assert_eq!(review.deciding, None);
    assert_eq!(
        review.summary,
        "Black was lost from the start, and Red never let the win go."
    );
    assert_eq!(review.accuracy[0], Some(100));
}

#[test]
fn on_a_large_board_the_move_that_allowed_a_proven_win_is_named() {
    let review = review_within(Rules::new(8, 8, 4).unwrap(), "4455637", 200);
    assert_eq!(
        review.summary,
        "Move 4: Black's column 5 allowed a proven win. Earlier, too little is proven."
    );
    says(
        &review,
        4,
        Grade::Losing,
        "Red can answer 3 and win by two threats at once, in columns 2 and 6.",
    );
    assert_eq!(of_move(&review, 3).grade, None);
    // Black's only graded move had nothing to choose between.
    assert_eq!(review.accuracy, [Some(100), None]);
}

#[test]
fn a_side_that_could_win_is_not_told_that_it_must_block() {
    let game = crate::common::game(Rules::STANDARD, "121212");
    assert_eq!(connect_four::explain::of_move(game.position(), 1), None);
}

#[test]
fn an_unfinished_game_is_decided_only_so_far() {
    assert_eq!(
        review("1").summary,
        "Move 1 decides it so far: Red's column 1 turned a win into a loss."
    );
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
        assert!(judgement.lean.is_some() && judgement.reason.starts_with("Not proven. As a guess"));
    }
    assert!(
        of_move(&review, 3)
            .reason
            .contains("the engine would play column")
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
