//! Measures how often a lean, the learned evaluation's guess at a column's result, is right.

use crate::shared::{middle_game, share_text, stop_after};
use connect_four::computer::Lean;
use connect_four::internals::guess_position;
use connect_four::rules::{Game, Rules};
use connect_four::solve::{Goal, Solver};
use rayon::prelude::*;

const GAMES_PER_BOARD: u64 = 30;
/// A column that is proven within this time is left out, since the page would show the proof.
const QUICK_PROOF_SECONDS: f64 = 0.02;
/// A column that is not proven within this time is left out, since its true result is unknown.
const LONG_PROOF_SECONDS: f64 = 1.0;

/// A column's guessed and proven results for the side to move: 1 for a win, -1 for a loss, and 0 for
/// an unclear guess or a proven draw.
struct CheckedLean {
    guessed_sign: i32,
    proven_sign: i32,
}

pub fn compare_with_proofs() {
    for (width, height, connect, min_checkers) in [
        (7, 6, 4, 4),
        (8, 7, 4, 16),
        (8, 8, 4, 20),
        (9, 7, 4, 21),
        (10, 10, 4, 40),
        (9, 6, 5, 22),
    ] {
        let rules = Rules::new(width, height, connect).unwrap();
        let (unclear, one_sided): (Vec<_>, Vec<_>) = (0..GAMES_PER_BOARD)
            .into_par_iter()
            .filter_map(|seed| middle_game(rules, min_checkers + seed as usize % 6, 2000 + seed))
            .flat_map_iter(|game| check_leans(&game))
            .partition(|lean| lean.guessed_sign == 0);
        let is_right = |lean: &&CheckedLean| lean.guessed_sign == lean.proven_sign;
        let [unclear, one_sided] = [unclear, one_sided]
            .map(|leans| share_text(leans.iter().filter(is_right).count(), leans.len()));
        println!(
            "{rules}, {min_checkers} to {} checkers: a lean to one side is right in {one_sided}; an unclear one is a draw in {unclear}",
            min_checkers + 5
        );
    }
}

/// Checks each column that a quick search does not prove, but the book or a long search does.
fn check_leans(game: &Game) -> Vec<CheckedLean> {
    let position = game.position();
    let prove = |mut solver: Solver, seconds| {
        let columns = solver.solve_columns(position, Goal::Sign, stop_after(seconds));
        columns.into_iter().map(|column| column.bounds.sign())
    };
    let quick_signs = prove(Solver::new(8), QUICK_PROOF_SECONDS);
    let long_signs = prove(Solver::with_book(), LONG_PROOF_SECONDS);
    let leans = guess_position(position).unwrap().leans;
    let check = |((quick_sign, long_sign), lean)| match (quick_sign, long_sign) {
        (None, Some(proven_sign)) => Some(CheckedLean {
            guessed_sign: match lean {
                Lean::Towards(side) if side == position.to_move() => 1,
                Lean::Towards(_) => -1,
                _ => 0,
            },
            proven_sign,
        }),
        _ => None,
    };
    Vec::from_iter(quick_signs.zip(long_signs).zip(leans).filter_map(check))
}
