//! The program that the class exercise starts from.

use super::faulty::{Fault, Program, Sweep};
use crate::count::Counts;
use crate::rules::{Cell, Position, Rules};

/// For X's first move in each space of a diagonal. It is three in a row without gravity.
pub fn tic_tac_toe() -> [Counts; 3] {
    let board = Position::new(Rules::new(3, 3, 3).expect("3x3 is a board"));
    let program = Program {
        faults: vec![Fault::NoGravity],
        take_wins: false,
    };
    [0, 1, 2].map(|place| {
        let first = Cell {
            column: place,
            row: place,
        };
        let counts = Sweep::new(&board, first, &program, 1).and_then(Sweep::finish);
        counts.expect("eight cells fit in a megabyte")
    })
}
