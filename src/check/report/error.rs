//! The reasons why a student's output cannot be read, and their messages.

use super::MAX_BOARDS;
use crate::catalogue::tr;
use crate::notation::{MAX_RECORD_BYTES, ReadError};
use crate::wording::Wording;
use serde::{Deserialize, Serialize};

/// Why a student's output cannot be read. A variant's first number is that of the line at fault.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.describe(Wording::default()))]
pub enum ReportParseError {
    #[error(transparent)]
    UnreadableText(#[from] ReadError),
    TooLong,
    NoFigures,
    ContainsEstimate(usize),
    InvalidColumnNumber(usize),
    TooManyBoards(usize),
    NotAWholeNumber(usize),
    FigureBeforeFirstColumn(usize),
    /// The second number is the column's, as the report writes it.
    DuplicateFigure(usize, usize),
}

impl ReportParseError {
    /// Returns the reason as a clause, to follow a colon.
    pub fn describe(&self, wording: Wording) -> String {
        match self {
            Self::UnreadableText(error) => error.describe(wording),
            Self::TooLong => tr!(
                wording,
                "check-error-too-long",
                megabytes = MAX_RECORD_BYTES >> 20
            ),
            Self::NoFigures => tr!(wording, "check-error-no-figures"),
            Self::ContainsEstimate(line) => {
                tr!(wording, "check-error-estimate", line = line.to_string())
            }
            Self::InvalidColumnNumber(line) => tr!(
                wording,
                "check-error-column-number",
                line = line.to_string()
            ),
            Self::TooManyBoards(line) => tr!(
                wording,
                "check-error-too-many-boards",
                line = line.to_string(),
                count = MAX_BOARDS
            ),
            Self::NotAWholeNumber(line) => tr!(
                wording,
                "check-error-not-whole-number",
                line = line.to_string()
            ),
            Self::FigureBeforeFirstColumn(line) => tr!(
                wording,
                "check-error-figure-before-column",
                line = line.to_string()
            ),
            Self::DuplicateFigure(line, column) => tr!(
                wording,
                "check-error-duplicate-figure",
                line = line.to_string(),
                column = *column
            ),
        }
    }
}
