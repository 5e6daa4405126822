//! Adds to a parsing error the command-line option that would fix it.

use crate::notation::{Cause, Hints, ReadError};
use crate::text::Numbering;
use std::fmt;

#[derive(Debug, thiserror::Error)]
pub struct Advised {
    error: ReadError,
    /// Whether the input counts its columns from 0 or from 1.
    numbering: Numbering,
}

impl Advised {
    pub const fn new(error: ReadError, hints: Hints) -> Self {
        let numbering = if hints.zero_based {
            Numbering::FromZero
        } else {
            Numbering::FromOne
        };
        Self { error, numbering }
    }
}

impl fmt::Display for Advised {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let advice = match self.error.cause() {
            Cause::Zero(_) | Cause::ZeroOrTen(_) => {
                "; --columns-from 0 or --zero-based reads columns from 0"
            }
            Cause::CellCount { .. } => "; --size names another",
            Cause::TurnInDoubt { .. } => "; --to-move or --first settles it too",
            Cause::GridOrList | Cause::MovePerLine => "; --lines reads each line as a position",
            Cause::MayBeScored => "; solve --check reads scores, and --lines reads moves",
            Cause::NoField { asked: None, .. } | Cause::FieldInDoubt(..) => {
                "; --field NAME says which to read"
            }
            _ => "",
        };
        write!(f, "{}{advice}", self.error.words(self.numbering.into()))
    }
}
