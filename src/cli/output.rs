//! The output that a command produces for one position.

use super::exit::ExitStatus;
use std::fmt::Display;

#[derive(Default)]
pub struct PositionOutput {
    pub stdout_text: String,
    /// Messages to print on standard error.
    pub problems: Vec<String>,
    pub exit_status: ExitStatus,
}

impl PositionOutput {
    pub fn new(stdout_text: String) -> Self {
        Self {
            stdout_text,
            ..Self::default()
        }
    }

    /// Raises the output's exit status to `exit_status`, unless it is already more severe.
    #[must_use]
    pub fn with_exit_status(self, exit_status: ExitStatus) -> Self {
        Self {
            exit_status: self.exit_status.max(exit_status),
            ..self
        }
    }

    #[must_use]
    pub fn with_problem(mut self, exit_status: ExitStatus, problem: impl Display) -> Self {
        self.problems.push(problem.to_string());
        self.with_exit_status(exit_status)
    }
}
