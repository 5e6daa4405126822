//! The `connect4 tic-tac-toe` command, which prints the report of the class exercise's tic-tac-toe
//! program.

use crate::check::tic_tac_toe_counts;
use crate::cli::exit::ExitStatus;
use std::io::{self, Write};

pub fn run() -> io::Result<ExitStatus> {
    let mut out = io::stdout().lock();
    for (diagonal_index, counts) in tic_tac_toe_counts().iter().enumerate() {
        writeln!(
            out,
            "NetWins for row {diagonal_index}, column {diagonal_index}: {}",
            counts.net_wins()
        )?;
        writeln!(out, "Number of recursion calls: {}", counts.calls)?;
        writeln!(
            out,
            "X Wins:{} O Wins: {}",
            counts.red_wins, counts.black_wins
        )?;
        writeln!(out, "******************")?;
    }
    Ok(ExitStatus::Success)
}
