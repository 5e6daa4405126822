//! Rates a puzzle by testing which of the computer's levels solve it.

use crate::computer::{Level, MoveChooser};
use crate::rules::Position;
use crate::solve::Solver;
use crate::tutor::{ShallowResult, WinningSequence};
use std::time::Duration;

/// The rating of a puzzle that every level solves.
const MIN_RATING: u32 = 300;

/// Returns the Elo rating of the puzzle in `position`, whose right first move is `column`.
pub(super) fn rate_puzzle(position: &Position, column: usize, seeds: &mut fastrand::Rng) -> u32 {
    let line = WinningSequence::find(position).map_or(vec![column], |sequence| sequence.moves);
    let mut solver = Solver::default();
    let mut solves = |level| {
        let mut position = *position;
        line.chunks(2).all(|moves| {
            let move_chooser =
                MoveChooser::new(&position, level, seeds.u64(..)).expect("the game goes on");
            let choice = move_chooser
                .run_to_end(&mut solver, &|| Duration::ZERO)
                .column;
            let also_wins =
                |&(column, result): &(usize, ShallowResult)| column == choice && result.is_win();
            let is_right = choice == moves[0]
                || ShallowResult::of_all_columns(&position)
                    .iter()
                    .any(also_wins);
            position = moves.iter().fold(position, |current, &column| {
                current.after(column).unwrap_or(current)
            });
            is_right
        })
    };
    // The Perfect level is left out, because it always finds the move. The other strong levels get
    // only two tries, because they are slow and vary little.
    let points = Level::ALL[..11].iter().map(|&level| {
        let tries = if level < Level::Nine { 20 } else { 2 };
        Level::ELO_GAP / tries * (0..tries).filter(|_| !solves(level)).count() as u32
    });
    MIN_RATING + points.sum::<u32>()
}

/// Converts a puzzle's rating to a difficulty from 1 to 5, with one step for every 400 points.
pub fn difficulty(rating: u32) -> u32 {
    (rating / 400).clamp(1, 5)
}
