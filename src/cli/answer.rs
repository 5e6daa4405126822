//! What is printed for one position.

use super::exit::Exit;
use std::fmt::Display;

#[derive(Default)]
pub struct Answer {
    pub out: String,
    /// For standard error.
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
