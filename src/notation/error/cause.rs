//! The causes of a [`ReadError`](super::ReadError). They hold data and no sentences, so that a
//! worker can send one to the page, which words it in the user's language.

use crate::printable::QuotedExcerpt;
use crate::rules::{Cell, MoveError, Outcome, Player, RulesError};
use jiter::{JiterError, JiterErrorType, JsonErrorType};
use serde::{Deserialize, Serialize};

/// Why a text is not a position. In a variant about a move, the first number is that of the move,
/// counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum ErrorCause {
    PositionTextTooLong,
    BracketsTooDeep,
    /// The number of lines.
    LinesAreNotOneGrid(usize),
    NoMoves(QuotedExcerpt),
    Rules(RulesError),
    InvalidSize(QuotedExcerpt),
    InvalidLineLength(QuotedExcerpt),
    InvalidSide(QuotedExcerpt),
    SizeMismatch {
        found: (usize, usize),
        asked: (usize, usize),
    },
    LineLengthMismatch {
        found: usize,
        asked: usize,
    },

    /// The number of the line, counted from 1.
    NotUtf8(usize),
    EmptyFile,
    /// The number of the line at which reading stopped, and why it stopped.
    StoppedAtLine(usize, Box<Self>),
    RecordTooLong,
    /// Why the file's first line is not a position.
    UnknownFormat(Box<Self>),
    AmbiguousGridOrList,
    MayBeOneMovePerLine,
    AmbiguousMoveOrScore,
    SeveralPositions(usize),
    InvalidJson(JsonFault),
    InvalidReplayStep(usize),
    UnclosedQuote,
    /// The number of fields in the row, and in the header.
    WrongFieldCount(usize, usize),
    NoPositionField {
        asked: Option<QuotedExcerpt>,
        found: Vec<QuotedExcerpt>,
    },
    /// The likeliest field, and its rival. With no rival, the field may only number the games.
    AmbiguousPositionField(QuotedExcerpt, Option<QuotedExcerpt>),
    /// The error that an earlier run of the terminal program wrote in the record.
    RejectedByEarlierRun(QuotedExcerpt),
    EmptyPositionField,
    RoundedBySpreadsheet(QuotedExcerpt),
    SpaceSeparatedTable,
    UnsupportedJsonShape,
    ConflictingCaption(QuotedExcerpt),

    NoPositionInLink,
    /// The name of the parameter.
    ConflictingLinkParameter(String),

    /// The number of the move, counted from 1, and why the move cannot be played.
    IllegalMove(usize, MoveError),
    NotAColumn(usize, QuotedExcerpt),
    MissingMove(usize),
    ColumnZero(usize),
    AmbiguousColumnZeroOrTen(usize),
    PartlySeparatedMoves(usize, QuotedExcerpt),
    MixedSeparators,
    WrongRow {
        number: usize,
        row: usize,
        written: QuotedExcerpt,
    },
    WrongTurnNumber {
        number: usize,
        written: QuotedExcerpt,
    },
    ColourOutOfTurn(usize),

    /// The number of the line of a PGN file, and what is wrong there.
    AtLine(usize, Box<Self>),
    InVariation(Box<Self>),
    Pgn(PgnFault),

    NoGrid,
    UnclosedBracket,
    /// The number of the row, counted from 1 at the top.
    GridsSideBySide(usize),
    InvalidCellInFlatList {
        number: usize,
        found: QuotedExcerpt,
    },
    WrongCellCount {
        count: usize,
        width: usize,
        height: usize,
    },
    /// The grid's symbol for the side that is really to move.
    WrongSideToMove(QuotedExcerpt),
    AmbiguousTurnCaption {
        caption: QuotedExcerpt,
        /// The grid's symbol for Black.
        side: String,
    },
    EmptyGridMayHideCheckers,
    ColourCodesNeedFeature,
    InvalidCellInRow {
        row: usize,
        found: QuotedExcerpt,
    },
    WrongRowLength {
        row: usize,
        cells: usize,
        width: usize,
    },
    AmbiguousBorderOrEmptyRow,
    MixedCellSymbols {
        row: usize,
        found: QuotedExcerpt,
    },
    FloatingChecker(Cell),
    /// The number of each side's checkers.
    UnbalancedCheckerCounts(usize, usize),
    BlackCannotHaveMovedFirst,
    TwoWinners,
    /// The winner, and a cell of the line that should have ended the game.
    PlayAfterWin(Player, Cell),
    /// No order of alternating moves builds the grid. The cell holds a checker that the search
    /// never reached.
    NoLegalMoveOrder(Cell),
    MoveOrderSearchTooLong,

    /// A file could not be read. A worker reads no files, so it never has to send this. The variant
    /// must stay last, because skipping it would renumber any that followed.
    #[serde(skip)]
    Io(std::io::ErrorKind),
}

impl From<RulesError> for ErrorCause {
    fn from(error: RulesError) -> Self {
        Self::Rules(error)
    }
}

/// What is wrong with a game in PGN, apart from its moves and its rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum PgnFault {
    GameTooLong,
    TooManyMoves,
    TooManyTags,
    UnclosedTag,
    UnclosedComment,
    UnclosedVariation,
    UnopenedBracket(QuotedExcerpt),
    /// The name of a tag that is given twice, with different values.
    ConflictingTags(String),
    InvalidResult(QuotedExcerpt),
    ConflictingResults(Outcome, Outcome),
    ResultContradictsBoard {
        stated: Outcome,
        on_board: Outcome,
    },
    InvalidSetupMoveCount,
    StartsFromFen,
    ChessGame,
}

impl From<PgnFault> for ErrorCause {
    fn from(fault: PgnFault) -> Self {
        Self::Pgn(fault)
    }
}

/// What is wrong with a text that should be JSON. It stands in for the parser's own error, whose
/// messages are only in English.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum JsonFault {
    EndsEarly,
    MissingColon,
    MissingCommaInList,
    MissingCommaInObject,
    MisspeltKeyword,
    MissingValue,
    InvalidNumber,
    InvalidString,
    UnquotedKey,
    TrailingComma,
    TrailingCharacters,
    TooDeep,
}

impl From<JiterError> for ErrorCause {
    fn from(error: JiterError) -> Self {
        Self::InvalidJson(match error.error_type {
            JiterErrorType::JsonError(error) => error.into(),
            JiterErrorType::WrongType { .. } => JsonFault::MissingValue,
        })
    }
}

impl From<JsonErrorType> for JsonFault {
    fn from(error: JsonErrorType) -> Self {
        use JsonErrorType::*;
        match error {
            EofWhileParsingList
            | EofWhileParsingObject
            | EofWhileParsingString
            | EofWhileParsingValue => Self::EndsEarly,
            ExpectedColon => Self::MissingColon,
            ExpectedListCommaOrEnd => Self::MissingCommaInList,
            ExpectedObjectCommaOrEnd => Self::MissingCommaInObject,
            ExpectedSomeIdent => Self::MisspeltKeyword,
            // The reader does not ask the parser to look for duplicate keys.
            ExpectedSomeValue | DuplicateKey(_) | InternalError(_) => Self::MissingValue,
            InvalidNumber | NumberOutOfRange | FloatExpectingInt => Self::InvalidNumber,
            InvalidEscape
            | InvalidUnicodeCodePoint
            | ControlCharacterWhileParsingString
            | LoneLeadingSurrogateInHexEscape
            | UnexpectedEndOfHexEscape => Self::InvalidString,
            KeyMustBeAString => Self::UnquotedKey,
            TrailingComma => Self::TrailingComma,
            TrailingCharacters => Self::TrailingCharacters,
            RecursionLimitExceeded => Self::TooDeep,
        }
    }
}
