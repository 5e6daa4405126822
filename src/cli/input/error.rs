//! Adds to a parsing error the command-line option that would fix it.

use crate::notation::{ErrorCause, Hints, ReadError};
use crate::wording::Numbering;
use std::fmt;

#[derive(Debug, thiserror::Error)]
pub struct ReadErrorWithAdvice {
    error: ReadError,
    /// Whether the input counts its columns from 0 or from 1.
    numbering: Numbering,
}

impl ReadErrorWithAdvice {
    pub const fn new(error: ReadError, hints: Hints) -> Self {
        let numbering = if hints.zero_based {
            Numbering::FromZero
        } else {
            Numbering::FromOne
        };
        Self { error, numbering }
    }
}

impl fmt::Display for ReadErrorWithAdvice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice = match self.error.cause() {
            ErrorCause::ColumnZero(_) | ErrorCause::AmbiguousColumnZeroOrTen(_) => {
                "; --columns-from 0 or --zero-based reads columns from 0"
            }
            ErrorCause::WrongCellCount { .. } => "; --size names another",
            ErrorCause::AmbiguousTurnCaption { .. } => "; --to-move or --first settles it too",
            ErrorCause::AmbiguousGridOrList | ErrorCause::MayBeOneMovePerLine => {
                "; --lines reads each line as a position"
            }
            ErrorCause::AmbiguousMoveOrScore => {
                "; solve --check reads scores, and --lines reads moves"
            }
            ErrorCause::NoPositionField { asked: None, .. }
            | ErrorCause::AmbiguousPositionField(..) => "; --field NAME says which to read",
            _ => "",
        };
        write!(f, "{}{advice}", self.error.describe(self.numbering.into()))
    }
}
