//! Reviews one game.

use crate::arguments::{time_limit, value_error};
use crate::board::Board;
use crate::cells::mark_of;
use crate::interrupt;
use crate::solve::BorrowedSolver;
use connect_four::internals::Reviewer;
use connect_four::internals::clock::stopwatch;
use connect_four::review::{Grade, Judgement};
use connect_four::rules::{Player, Rules};
use pyo3::prelude::*;

/// The fields of the Python class `Review`, as a dictionary.
#[derive(IntoPyObject)]
pub struct ReviewFields {
    summary: String,
    turning_point: Option<usize>,
    deciding: Option<usize>,
    accuracy: (Option<u8>, Option<u8>),
    moves: Vec<MoveFields>,
}

/// The fields of the Python class `ReviewedMove`, as a dictionary.
#[derive(IntoPyObject)]
struct MoveFields {
    side: i8,
    column: usize,
    score: Option<i32>,
    best_score: Option<i32>,
    best: Vec<usize>,
    grade: Option<&'static str>,
    is_guess: bool,
    reason: String,
}

impl MoveFields {
    fn new(judgement: &Judgement, rules: Rules) -> Self {
        Self {
            side: mark_of(judgement.side, rules),
            column: judgement.column,
            score: judgement.score.score(),
            best_score: judgement.best_score.score(),
            best: judgement.best.clone(),
            grade: judgement.grade.map(Grade::key),
            is_guess: judgement.is_guess,
            reason: judgement.reason.clone(),
        }
    }
}

#[pyfunction]
pub fn review(py: Python, board: &Board, time: &Bound<PyAny>) -> PyResult<ReviewFields> {
    let game = board.game().ok_or_else(|| {
        value_error("cells do not say in which order the moves came; give the moves")
    })?;
    let time_per_move = time_limit(time)?;
    let review = interrupt::run(py, |stop| {
        let mut reviewer = Reviewer::new(game, time_per_move);
        let (mut solver, clock) = (BorrowedSolver::new(), stopwatch());
        while reviewer.step(solver.get(), &clock).is_unfinished() && !stop() {}
        reviewer.review_with_sentences()
    })?;
    let rules = game.rules();
    let moves = review
        .judged()
        .map(|(_, judgement)| MoveFields::new(judgement, rules));
    let [red, black] = review.accuracy;
    Ok(ReviewFields {
        moves: moves.collect(),
        turning_point: review.turning_point,
        deciding: review.deciding,
        accuracy: match rules.first() {
            Player::Red => (red, black),
            Player::Black => (black, red),
        },
        summary: review.summary,
    })
}
