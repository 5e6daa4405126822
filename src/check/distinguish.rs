//! When several sets of mistakes explain a report, finds one more figure that the student can
//! compute to tell which set is the true one.

use super::faulty::FaultySweep;
use super::reporting::expected_figure;
use super::search::MistakeSet;
use crate::rules::{Game, Rules};
use crate::text::figure::Quantity;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// A position with at most this many empty cells can be counted almost instantly, with or without
/// gravity.
const MAX_EMPTY_CELLS_IN_TEST: usize = 10;
const RANDOM_POSITIONS_TO_TRY: usize = 24;
const SWEEP_MEMORY_MB: u32 = 16;

/// A figure for the student's program to compute, whose value depends on which explanation is true.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DistinguishingTest {
    pub game: Game,
    pub column: usize,
    pub quantity: Quantity,
    /// The value that the student's program would print under each explanation, in the order of the
    /// explanations.
    pub value_per_explanation: Vec<i128>,
}

/// Finds the test that gives the most distinct values for the `explanations`. It tries small empty
/// boards first, then random late positions under the rules of `start`, and keeps the earliest of
/// equally good tests.
pub fn find_distinguishing_test(
    start: &Game,
    take_wins: bool,
    explanations: &[MistakeSet],
    quantities: &[Quantity],
) -> Option<DistinguishingTest> {
    let (rules, mut rng) = (start.rules(), fastrand::Rng::with_seed(0));
    let boards = [(3, 3), (4, 3), (3, 4)]
        .into_iter()
        .filter_map(|(width, height)| {
            let small = Rules::new(width, height, rules.connect().min(width.max(height))).ok()?;
            Some(Game::new(small.with_first(rules.first())))
        });
    let positions =
        (0..RANDOM_POSITIONS_TO_TRY).filter_map(|_| random_late_position(rules, &mut rng));
    let (mut best, mut most_distinct) = (None, 1);
    for game in boards.chain(positions) {
        for test in candidate_tests(&game, take_wins, explanations, quantities).unwrap_or_default()
        {
            let distinct = BTreeSet::from_iter(&test.value_per_explanation).len();
            if distinct == explanations.len() {
                return Some(test);
            } else if distinct > most_distinct {
                (best, most_distinct) = (Some(test), distinct);
            }
        }
    }
    best
}

fn random_late_position(rules: Rules, rng: &mut fastrand::Rng) -> Option<Game> {
    let mut game = Game::new(rules);
    while game.moves().is_empty() || game.position().empty_cell_count() > MAX_EMPTY_CELLS_IN_TEST {
        let non_ending_moves = game
            .position()
            .successors()
            .filter(|(_, next)| next.outcome().is_none());
        game.play(rng.choice(Vec::from_iter(non_ending_moves))?.0)
            .ok()?;
    }
    Some(game)
}

fn candidate_tests(
    game: &Game,
    take_wins: bool,
    explanations: &[MistakeSet],
    quantities: &[Quantity],
) -> Option<Vec<DistinguishingTest>> {
    let (position, mut tests) = (game.position(), Vec::new());
    let mut counts_per_explanation = vec![Vec::new(); explanations.len()];
    for column in position.open_columns() {
        for (columns, mistakes) in counts_per_explanation.iter_mut().zip(explanations) {
            let sweep = FaultySweep::new(
                position,
                position.landing(column).ok()?,
                &mistakes.to_program(take_wins),
                SWEEP_MEMORY_MB,
            );
            columns.push((column, sweep.and_then(FaultySweep::run_to_end).ok()?));
        }
        tests.extend(quantities.iter().map(|&quantity| {
            let each = counts_per_explanation.iter().zip(explanations);
            let values = each.map(|(columns, mistakes)| {
                expected_figure(columns, quantity, &mistakes.reporting_mistakes)
            });
            DistinguishingTest {
                game: game.clone(),
                column,
                quantity,
                value_per_explanation: values.collect(),
            }
        }));
    }
    Some(tests)
}
