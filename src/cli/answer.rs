//! The output that a command produces for one position.

use super::exit::Exit;
use std::fmt::Display;

#[derive(Default)]
pub struct Answer {
    pub out: String,
    /// Messages to print on standard error.
    pub problems: Vec<String>,
    pub exit: Exit,
}

impl Answer {
    pub fn new(out: String) -> Self {
        Self {
            out,
            ..Self::default()
        }
    }

    /// Raises the exit status to `exit`, unless it is already more severe.
    #[must_use]
    pub fn ending(self, exit: Exit) -> Self {
        Self {
            exit: self.exit.max(exit),
            ..self
        }
    }

    #[must_use]
    pub fn complaining(mut self, exit: Exit, problem: impl Display) -> Self {
        self.problems.push(problem.to_string());
        self.ending(exit)
    }
}
