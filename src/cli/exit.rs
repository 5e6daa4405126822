//! The program's exit statuses, and how it reports a problem.

use crate::printable::only_printable;
use std::fmt::Display;
use std::io::{self, Write};
use std::path::Path;

/// The program's exit status. The variants are ordered by severity, and the most severe one that
/// occurs is used.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum ExitStatus {
    #[default]
    Success = 0,
    /// A check failed, or a limit was reached.
    Failure = 1,
    BadInput = 2,
    /// The program was stopped by Ctrl-C. Shells report that as status 130.
    Interrupted = 130,
}

/// Reports a problem on standard error, and returns `exit_status`.
pub fn report_problem(exit_status: ExitStatus, problem: impl Display) -> ExitStatus {
    // Ignore a failure to write: if standard error is closed, only the exit status can report the
    // problem.
    writeln!(io::stderr(), "connect4: {problem}").ok();
    exit_status
}

/// Returns `path` as text that is safe to put in a message.
pub fn printable_path(path: &Path) -> String {
    only_printable(&path.to_string_lossy())
}
