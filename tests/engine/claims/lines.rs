//! Checks that every move of an explanation's best line keeps the score, and that the line ends the
//! game.

use super::{ClaimCounts, stop_after_steps};
use crate::common::position_after;
use connect_four::explain::Explanation;
use connect_four::rules::Position;
use connect_four::solve::{Goal, Solver};

pub fn check_best_line(
    position: &Position,
    explanation: &Explanation,
    referee: &mut Solver,
    claim_counts: &mut ClaimCounts,
) {
    let Some(&first) = explanation.best_line.first() else {
        return assert!(!super::is_quick_to_solve(position));
    };
    assert_eq!(first, explanation.column);
    let (mut current, mut score) = (*position, explanation.bounds.score().unwrap());
    for &column in &explanation.best_line {
        (current, score) = (position_after(&current, &[column]), -score);
        assert_eq!(
            referee
                .solve(&current, Goal::Score, stop_after_steps(&current, 5000))
                .score(),
            Some(score)
        );
    }
    assert!(current.outcome().is_some());
    assert_eq!(
        current.outcome(),
        explanation.bounds.verdict(position).outcome()
    );
    claim_counts.add("best line");
}
