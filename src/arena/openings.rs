//! Generates varied starting positions, so that two deterministic programs do not play the same
//! game every time.

use crate::rules::{Game, Rules};
use crate::solve::{Goal, Solver};
use std::collections::HashSet;

/// The search for openings gives up after this many unusable ones in a row.
const MAX_CONSECUTIVE_REJECTIONS: usize = 200;
/// The solver gets this many steps for each opening. The limit is not a time, so that a seed gives
/// the same openings on every machine.
const MAX_SOLVER_STEPS: usize = 4;

/// Returns up to `count` random openings, no two of which are equal or mirror images. Each is a
/// proven draw, or at least has no win that a short search finds. If there is no such opening,
/// returns only the empty board.
pub fn fair_openings(rules: Rules, count: usize, seed: u64) -> Vec<Game> {
    let (mut rng, mut solver) = (fastrand::Rng::with_seed(seed), Solver::with_book());
    let (mut openings, mut seen, mut rejections) = (Vec::new(), HashSet::new(), 0);
    let max_plies = (rules.cells() / 3).min(6);
    while openings.len() < count && rejections < MAX_CONSECUTIVE_REJECTIONS {
        let mut game = Game::new(rules);
        for _ in 0..rng.usize(max_plies - 2..=max_plies) {
            // Ignore a move into a full column or after the end of the game. The opening is then
            // shorter.
            game.play(rng.usize(..rules.width())).ok();
        }
        let (position, mut steps) = (*game.position(), 0..MAX_SOLVER_STEPS);
        let is_new = !seen.contains(&position.mirrored()) && seen.insert(position);
        let mut sign = || {
            solver
                .solve(&position, Goal::Sign, || steps.next().is_none())
                .sign()
        };
        if is_new && game.outcome().is_none() && sign().is_none_or(|sign| sign == 0) {
            openings.push(game);
            rejections = 0;
        } else {
            rejections += 1;
        }
    }
    if openings.is_empty() {
        openings.push(Game::new(rules));
    }
    openings
}
