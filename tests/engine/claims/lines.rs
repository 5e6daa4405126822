//! Checks that every move of an explanation's best line keeps the score, and that the line ends the
//! game.

use super::reasons::after;
use super::{Met, budget};
use connect_four::explain::Explanation;
use connect_four::rules::Position;
use connect_four::solve::{Goal, Solver};

pub fn check_line(
    position: &Position,
    explanation: &Explanation,
    referee: &mut Solver,
    met: &mut Met,
) {
    let Some(&first) = explanation.best_line.first() else {
        return assert!(!super::is_small(position));
    };
    assert_eq!(first, explanation.column);
    let (mut at, mut score) = (*position, explanation.bounds.score().unwrap());
    for &column in &explanation.best_line {
        (at, score) = (after(&at, &[column]), -score);
        assert_eq!(
            referee.solve(&at, Goal::Score, budget(&at, 5000)).score(),
            Some(score)
        );
    }
    assert!(at.outcome().is_some());
    assert_eq!(at.outcome(), explanation.bounds.verdict(position).outcome());
    met.add("best line");
}
