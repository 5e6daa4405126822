//! Counts the game tree of tic-tac-toe, as the starter program of the class exercise does.

use super::faulty::{FaultySweep, RuleFault, StudentProgram};
use crate::count::Counts;
use crate::rules::{Cell, Position, Rules};

/// Returns the counts of tic-tac-toe after X's first move in each of the three cells of a diagonal.
/// The game is counted as three in a row on a 3x3 board without gravity.
pub fn tic_tac_toe_counts() -> [Counts; 3] {
    let board = Position::new(Rules::new(3, 3, 3).expect("3x3 is a board"));
    let program = StudentProgram {
        faults: vec![RuleFault::NoGravity],
        take_wins: false,
    };
    [0, 1, 2].map(|index| {
        let first_move = Cell {
            column: index,
            row: index,
        };
        let counts =
            FaultySweep::new(&board, first_move, &program, 1).and_then(FaultySweep::run_to_end);
        counts.expect("eight cells fit in a megabyte")
    })
}
