//! How the program ends, and how it reports a problem.

use std::fmt::Display;
use std::io::{self, Write};

/// How a command ended; of several endings, the last in this list counts.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    #[default]
    Done = 0,
    /// A check failed, or a limit was reached.
    FellShort = 1,
    BadInput = 2,
    /// As a shell reports Ctrl-C.
    Interrupted = 130,
}

/// Reports a problem on standard error, and returns `exit`.
pub fn complain(exit: Exit, problem: impl Display) -> Exit {
    // If standard error is closed too, the exit status is all that is left to say it with.
    writeln!(io::stderr(), "connect4: {problem}").ok();
    exit
}
