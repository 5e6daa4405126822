//! The `connect4 tic-tac-toe` command, which prints the report of the class exercise's tic-tac-toe
//! program.

use crate::check::tic_tac_toe;
use crate::cli::exit::ExitStatus;
use std::io::{self, Write};

pub fn run() -> io::Result<ExitStatus> {
    let mut out = io::stdout().lock();
    for (place, counts) in tic_tac_toe().iter().enumerate() {
        writeln!(
            out,
            "NetWins for row {place}, column {place}: {}",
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
