//! When several sets of mistakes explain a report, finds one more figure that the student can
//! compute to tell which set is the true one.

use super::faulty::Sweep;
use super::habits::expected;
use super::search::Mistakes;
use crate::rules::{Game, Rules};
use crate::text::figure::Quantity;

/// A position with at most this many empty cells can be counted almost instantly, with or without
/// gravity.
const FEW_CELLS: usize = 10;
const POSITIONS: usize = 24;
const MEMORY_MB: u32 = 16;

/// A figure for the student's program to compute, whose value depends on which explanation is true.
#[derive(Clone, Debug, PartialEq)]
pub struct Probe {
    pub game: Game,
    pub column: usize,
    pub quantity: Quantity,
    /// The value that the student's program would print under each explanation, in the order of the
    /// explanations.
    pub values: Vec<i128>,
}

/// Finds the test that gives the most distinct values for the `explanations`. It tries small empty
/// boards first, then random late positions under the rules of `start`, and keeps the earliest of
/// equally good tests.
pub fn find(
    start: &Game,
    take_wins: bool,
    explanations: &[Mistakes],
    quantities: &[Quantity],
) -> Option<Probe> {
    let (rules, mut rng) = (start.rules(), fastrand::Rng::with_seed(0));
    let boards = [(3, 3), (4, 3), (3, 4)]
        .into_iter()
        .filter_map(|(width, height)| {
            let small = Rules::new(width, height, rules.connect().min(width.max(height))).ok()?;
            Some(Game::new(small.with_first(rules.first())))
        });
    let positions = (0..POSITIONS).filter_map(|_| late_position(rules, &mut rng));
    let (mut best, mut most) = (None, 1);
    for game in boards.chain(positions) {
        for probe in probes(&game, take_wins, explanations, quantities).unwrap_or_default() {
            let values = probe.values.iter().enumerate();
            let distinct = values
                .filter(|&(index, value)| !probe.values[..index].contains(value))
                .count();
            if distinct == explanations.len() {
                return Some(probe);
            } else if distinct > most {
                (best, most) = (Some(probe), distinct);
            }
        }
    }
    best
}

fn late_position(rules: Rules, rng: &mut fastrand::Rng) -> Option<Game> {
    let mut game = Game::new(rules);
    while game.moves().is_empty() || game.position().empty_count() > FEW_CELLS {
        let quiet = game
            .position()
            .successors()
            .filter(|(_, next)| next.outcome().is_none());
        game.play(rng.choice(Vec::from_iter(quiet))?.0).ok()?;
    }
    Some(game)
}

fn probes(
    game: &Game,
    take_wins: bool,
    explanations: &[Mistakes],
    quantities: &[Quantity],
) -> Option<Vec<Probe>> {
    let (position, mut probes) = (game.position(), Vec::new());
    let mut counted = vec![Vec::new(); explanations.len()];
    for column in position.open_columns() {
        for (columns, mistakes) in counted.iter_mut().zip(explanations) {
            let sweep = Sweep::new(
                position,
                position.landing(column).ok()?,
                &mistakes.program(take_wins),
                MEMORY_MB,
            );
            columns.push((column, sweep.and_then(Sweep::finish).ok()?));
        }
        probes.extend(quantities.iter().map(|&quantity| {
            let each = counted.iter().zip(explanations);
            let values =
                each.map(|(columns, mistakes)| expected(columns, quantity, &mistakes.habits));
            Probe {
                game: game.clone(),
                column,
                quantity,
                values: values.collect(),
            }
        }));
    }
    Some(probes)
}
