//! Starting positions that differ, so that two programs with no randomness play different games.

use crate::rules::{Game, Rules};
use crate::solve::{Goal, Solver};
use std::collections::HashSet;

/// After so many unusable ones in a row, the board is taken to have no more.
const PATIENCE: usize = 200;
/// A number of the solver's steps and not a time, so that a seed gives the same openings anywhere.
const STEPS: usize = 4;

/// Up to `count` random openings, no two alike even in a mirror. Each is a draw with perfect play
/// or, where that cannot be proven at once, has no quick win. A board with none has the empty board.
pub fn fair_openings(rules: Rules, count: usize, seed: u64) -> Vec<Game> {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(seed), Solver::with_book());
    let (mut openings, mut seen, mut misses) = (Vec::new(), HashSet::new(), 0);
    let longest = (rules.cells() / 3).min(6);
    while openings.len() < count && misses < PATIENCE {
        let mut game = Game::new(rules);
        for _ in 0..rng.usize(longest - 2..=longest) {
            // A column may be full, or the game over, and then the opening is shorter.
            game.play(rng.usize(..rules.width())).ok();
        }
        let (position, mut steps) = (*game.position(), 0..STEPS);
        let is_new = !seen.contains(&position.mirrored()) && seen.insert(position);
        let mut sign = || {
            solver
                .solve(&position, Goal::Sign, || steps.next().is_none())
                .sign()
        };
        if is_new && game.outcome().is_none() && sign().is_none_or(|sign| sign == 0) {
            openings.push(game);
            misses = 0;
        } else {
            misses += 1;
        }
    }
    openings.extend(openings.is_empty().then(|| Game::new(rules)));
    openings
}
