//! The `connect4` program.

mod allocator;
mod batch;
mod board;
mod commands;
mod contest;
mod exit;
mod input;
mod interrupt;
mod options;
mod output;
mod progress;
mod records;
mod save;
mod value_enums;

use clap::Parser;
use commands::Cli;
use exit::{ExitStatus, report_problem};
use std::ffi::OsString;
use std::io;

/// Runs the program, and returns its exit status. The first of `arguments` is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    // The arguments are leaked to make them `'static`, because threads that are never joined read
    // them.
    let result = commands::run(Box::leak(Box::new(Cli::parse_from(arguments).command)));
    let exit = result.unwrap_or_else(|error| match error.kind() {
        // A closed pipe is not an error: the next program, such as `head`, has read all that it
        // wants.
        io::ErrorKind::BrokenPipe => ExitStatus::Success,
        _ => report_problem(ExitStatus::Failure, error),
    });
    if interrupt::is_interrupted() {
        interrupt::exit_by_sigint();
    }
    exit as u8
}
