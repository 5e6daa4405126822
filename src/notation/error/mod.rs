//! The error that reading a position can give, its category and its place in the text.

mod cause;
mod pgn_words;
mod words;

pub(crate) use cause::{ErrorCause, PgnFault};

use crate::rules::Cell;
use crate::wording::Wording;
use serde::{Deserialize, Serialize};

/// The error for a text that could not be read as a position. Its message gives the cause, and the
/// move or cell at fault if there is one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.describe(Wording::default()))]
pub struct ReadError(Box<ErrorCause>);

/// The category of a [`ReadError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not in any supported notation, or contains something that does not belong in its
    /// notation.
    Syntax,
    /// The board size or line length is not allowed, or differs from the one in the
    /// [`Hints`](super::Hints).
    Rules,
    /// A move is in column 0, so the text may number its columns from 0.
    ZeroBased,
    /// One of the moves cannot be played.
    IllegalMove,
    /// No legal game leads to the grid.
    Impossible,
    /// The text is too long or too deeply nested, or finding an order of moves for its grid takes
    /// too much work.
    Limit,
}

/// The place in a text where a [`ReadError`] was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// The move with this index, from 0.
    Move(usize),
    /// The row with this index, from 0, in the order written.
    Row(usize),
    /// The entry of a flat list with this index, from 0.
    Entry(usize),
    /// This cell of the board.
    Cell(Cell),
}

impl ReadError {
    /// Returns the category of this error.
    pub fn kind(&self) -> ErrorKind {
        use ErrorCause::*;
        match self.cause() {
            Pgn(PgnFault::GameTooLong | PgnFault::TooManyMoves | PgnFault::TooManyTags)
            | PositionTextTooLong
            | RecordTooLong
            | BracketsTooDeep
            | MoveOrderSearchTooLong => ErrorKind::Limit,
            Rules(_)
            | InvalidSize(_)
            | InvalidLineLength(_)
            | SizeMismatch { .. }
            | LineLengthMismatch { .. }
            | WrongCellCount { .. } => ErrorKind::Rules,
            ColumnZero(_) | AmbiguousColumnZeroOrTen(_) => ErrorKind::ZeroBased,
            IllegalMove(..) | WrongRow { .. } | ColourOutOfTurn(_) => ErrorKind::IllegalMove,
            FloatingChecker(_)
            | UnbalancedCheckerCounts(..)
            | BlackCannotHaveMovedFirst
            | WrongSideToMove(_)
            | TwoWinners
            | PlayAfterWin(..)
            | NoLegalMoveOrder(_) => ErrorKind::Impossible,
            _ => ErrorKind::Syntax,
        }
    }

    /// Returns the message that `Display` writes, in the language of `wording`, and with the sides
    /// and columns named as it says.
    pub fn describe(&self, wording: Wording) -> String {
        self.0.describe(wording)
    }

    /// Returns the message to show when the checkers were placed on a board, as with
    /// [`from_cells`](super::from_cells), rather than read from text. The colours and the
    /// orientation are then certain, so the message names the sides and does not mention a grid.
    pub fn describe_for_board(&self, wording: Wording) -> String {
        self.0.describe_for_board(wording)
    }

    #[cfg(any(feature = "app", test))]
    pub(crate) fn is_several_positions(&self) -> bool {
        matches!(self.cause(), ErrorCause::SeveralPositions(_))
    }

    /// Returns the cause, without the line or the variation in which it was found.
    pub(crate) fn cause(&self) -> &ErrorCause {
        let mut cause = &self.0;
        while let ErrorCause::AtLine(_, inner) | ErrorCause::InVariation(inner) = &**cause {
            cause = inner;
        }
        cause
    }

    /// Returns the move, row, entry or cell at fault, if the error has a single place.
    pub fn place(&self) -> Option<Place> {
        use ErrorCause::*;
        Some(match *self.cause() {
            IllegalMove(number, _)
            | NotAColumn(number, _)
            | MissingMove(number)
            | ColumnZero(number)
            | AmbiguousColumnZeroOrTen(number)
            | PartlySeparatedMoves(number, _)
            | ColourOutOfTurn(number)
            | WrongRow { number, .. }
            | WrongTurnNumber { number, .. } => Place::Move(number - 1),
            InvalidCellInRow { row, .. }
            | WrongRowLength { row, .. }
            | MixedCellSymbols { row, .. }
            | GridsSideBySide(row) => Place::Row(row - 1),
            InvalidCellInFlatList { number, .. } => Place::Entry(number - 1),
            FloatingChecker(cell) | PlayAfterWin(_, cell) | NoLegalMoveOrder(cell) => {
                Place::Cell(cell)
            }
            _ => return None,
        })
    }
}

impl From<ErrorCause> for ReadError {
    fn from(cause: ErrorCause) -> Self {
        Self(Box::new(cause))
    }
}

impl From<ReadError> for ErrorCause {
    fn from(error: ReadError) -> Self {
        *error.0
    }
}
