//! `connect_four._engine`, the compiled part of the Python package. The package's public functions
//! wrap those here, and hold their documentation.

mod arguments;
mod batch;
mod board;
mod cells;
mod count;
mod environments;
mod input;
mod interrupt;
mod picture;
mod positions;
mod review;
mod rows;
mod solve;

use pyo3::prelude::*;

#[pymodule]
mod _engine {
    use pyo3::prelude::*;
    use std::ffi::OsString;

    #[pymodule_export]
    use crate::{
        board::Board,
        count::net_wins,
        positions::{positions, to_array},
        review::review,
        solve::{best_moves, column_scores, scores},
    };

    #[pymodule_export]
    const FULL: i8 = crate::solve::FULL;
    #[pymodule_export]
    const UNPROVEN: i8 = crate::solve::UNPROVEN;
    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `connect4` program, and returns its exit status.
    #[pyfunction]
    fn run_command(arguments: Vec<OsString>) -> u8 {
        connect_four::cli::run(arguments)
    }
}
