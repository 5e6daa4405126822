//! The `connect4` program.

mod batch;
mod board;
mod commands;
mod exit;
mod input;
mod interrupt;
mod names;
mod options;
mod progress;
mod records;

use clap::Parser;
use commands::Cli;
use exit::{Exit, complain};
use std::io;
use std::process::ExitCode;

pub fn run() -> ExitCode {
    let ending = commands::run(Cli::parse().command);
    let exit = ending.unwrap_or_else(|error| match error.kind() {
        // The reader has all it wants, as with `| head`.
        io::ErrorKind::BrokenPipe => Exit::Done,
        _ => complain(Exit::FellShort, error),
    });
    ExitCode::from(exit as u8)
}
