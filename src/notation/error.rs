//! The errors that reading a position can give, and their messages.

use super::limits::{MAX_BRACKET_DEPTH, MAX_BYTES, MAX_RECORD_BYTES, POSITION_FIELD_NAMES};
use crate::printable::QuotedExcerpt;
use crate::rules::{Cell, MoveError, Player, RulesError};
use crate::wording::Wording;

/// The error for a text that could not be read as a position. Its message gives the cause, and the
/// move or cell at fault if there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
        match *self.0 {
            PositionTextTooLong | RecordTooLong | BracketsTooDeep | MoveOrderSearchTooLong => {
                ErrorKind::Limit
            }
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

    /// Returns the message that `Display` writes, with the sides and columns named as `wording`
    /// says.
    pub fn describe(&self, wording: Wording) -> String {
        self.0.describe(wording)
    }

    /// Returns the message to show when the checkers were placed on a board, as in the editor,
    /// rather than read from text. The colours and the orientation are then certain, so the message
    /// names the sides and does not mention reading a grid.
    #[cfg(any(feature = "app", feature = "worker", test))]
    pub(crate) fn describe_for_board(&self, wording: Wording) -> String {
        match *self.0 {
            ErrorCause::UnbalancedCheckerCounts(red, black) => format!(
                "{} has {red} and {} has {black}; as they take turns, their checkers may differ by one at most",
                wording.colour_name(Player::Red),
                wording.colour_name(Player::Black)
            ),
            ErrorCause::FloatingChecker(cell) => floating_checker_message(cell, wording),
            _ => self.describe(wording),
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn cause(&self) -> &ErrorCause {
        &self.0
    }

    /// Returns the move, row, entry or cell at fault, if the error has a single place.
    pub fn place(&self) -> Option<Place> {
        use ErrorCause::*;
        Some(match *self.0 {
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

/// The specific cause of a [`ReadError`]. A variant with no `#[error]` attribute of its own
/// mentions a side or a column, so [`Self::describe`] builds its message from the user's
/// [`Wording`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.describe(Wording::default()))]
pub(crate) enum ErrorCause {
    #[error("a position may have at most {} KB of text", MAX_BYTES >> 10)]
    PositionTextTooLong,
    #[error("brackets may nest at most {MAX_BRACKET_DEPTH} deep")]
    BracketsTooDeep,
    #[error("found {0} lines that are not one grid; give one position, with its moves on one line")]
    LinesAreNotOneGrid(usize),
    #[error("{0} is not a position; for the empty board, write -")]
    NoMoves(QuotedExcerpt),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{0} is not a board size; write columns x rows, such as 7x6")]
    InvalidSize(QuotedExcerpt),
    #[error("{0} is not a line length; write a number from 3 to 6")]
    InvalidLineLength(QuotedExcerpt),
    #[error("{0} is not a side; write red or black")]
    InvalidSide(QuotedExcerpt),
    #[error("the position is on a {}x{} board, but {}x{} was asked for", .found.0, .found.1, .asked.0, .asked.1)]
    SizeMismatch {
        found: (usize, usize),
        asked: (usize, usize),
    },
    #[error("the position has a line of {found}, but {asked} was asked for")]
    LineLengthMismatch {
        found: usize,
        asked: usize,
    },

    #[error("{0}")]
    Io(std::io::ErrorKind),
    #[error(
        "line {0} is not text in UTF-8, and nothing from there on was read; save the file as UTF-8 (in Excel, \"CSV UTF-8\")"
    )]
    NotUtf8(usize),
    #[error("it holds no position")]
    EmptyFile,
    #[error("line {0}: {1}; nothing from there on was read")]
    StoppedAtLine(usize, Box<Self>),
    #[error("a line, a row or a JSON record may have at most {} MB", MAX_RECORD_BYTES >> 20)]
    RecordTooLong,
    #[error(
        "this format is not read (in its first line, {0}); those that are: a position on each line, grids with blank lines between, CSV or TSV with a header, JSON records, and Kaggle replays"
    )]
    UnknownFormat(Box<Self>),
    #[error("it could be one grid or a list of games; write a grid with r and b")]
    AmbiguousGridOrList,
    #[error(
        "each line has one move or turn, so they may be one game; put a game on one line, or number its turns"
    )]
    MayBeOneMovePerLine,
    #[error("some lines are moves and a score, so two numbers may be that, or two moves")]
    AmbiguousMoveOrScore,
    #[error("found {0} positions; give one")]
    SeveralPositions(usize),
    #[error("this is not valid JSON: {0}")]
    InvalidJson(String),
    #[error("step {0} of the replay is not the board before it with one more checker")]
    InvalidReplayStep(usize),
    #[error("a quote opens a field, and is never closed")]
    UnclosedQuote,
    #[error("the row has {0} fields, but the header has {1}")]
    WrongFieldCount(usize, usize),
    #[error("{}", missing_field_message(.asked.as_ref(), .found))]
    NoPositionField {
        asked: Option<QuotedExcerpt>,
        found: Vec<QuotedExcerpt>,
    },
    #[error("the position may be in the field {0}{or}", or = .1.as_ref().map_or(", or that may number the games".to_owned(), |rival| format!(" or in {rival}")))]
    AmbiguousPositionField(QuotedExcerpt, Option<QuotedExcerpt>),
    #[error("an earlier run refused it: {0}")]
    RejectedByEarlierRun(QuotedExcerpt),
    #[error("the row has no position; for the empty board, write -")]
    EmptyPositionField,
    #[error(
        "{0} is probably rounded, since a spreadsheet keeps only 15 digits of a number; format the column as Text before you enter or import the moves, or save them in quotes"
    )]
    RoundedBySpreadsheet(QuotedExcerpt),
    #[error(
        "the fields are separated by spaces; save the table with commas or tabs (in R, with write.csv)"
    )]
    SpaceSeparatedTable,
    #[error(
        "this JSON is neither one position nor a record for each; save it so (in pandas, with to_json(orient=\"records\"))"
    )]
    UnsupportedJsonShape,
    #[error(
        "{0} may change the position, and does not fit how it was read; say it with an option or a link, or delete it"
    )]
    ConflictingNote(QuotedExcerpt),

    #[error("the link has no pos= or moves=")]
    NoPositionInLink,
    #[error("the link gives two different values for {0}")]
    ConflictingLinkParameter(&'static str),

    /// The number of the move, counted from 1, and why the move cannot be played.
    IllegalMove(usize, MoveError),
    #[error("move {0}: {1} is not a column; write a number or a letter, such as 4 or d")]
    NotAColumn(usize, QuotedExcerpt),
    #[error("move {0} is missing between two separators")]
    MissingMove(usize),
    #[error(
        "move {0}: there is no column 0; columns count from 1, and this looks zero-based (add 1 to every move)"
    )]
    ColumnZero(usize),
    #[error(
        "move {0}: a 0 is either zero-based numbering (columns count from 1) or part of column 10; write that as j, or separate the moves"
    )]
    AmbiguousColumnZeroOrTen(usize),
    #[error("move {0}: {1} is several moves or a score; separate every move or none")]
    PartlySeparatedMoves(usize, QuotedExcerpt),
    #[error(
        "the numbers come in groups, as a cell's row and column do; give columns alone, with one kind of separator"
    )]
    MixedSeparators,
    #[error("move {number}: the checker lands in row {row}, not at {written}")]
    WrongRow {
        number: usize,
        row: usize,
        written: QuotedExcerpt,
    },
    #[error("move {number}: the turn number {written} does not belong here")]
    WrongTurnNumber {
        number: usize,
        written: QuotedExcerpt,
    },
    #[error(
        "move {0}: the colours do not take turns, one for each move; list the moves in the order played, or draw the grid"
    )]
    ColourOutOfTurn(usize),

    #[error("no rows of cells were found")]
    NoGrid,
    #[error("a bracket is never closed, so the text may be cut off")]
    UnclosedBracket,
    #[error("row {0} from the top holds two rows' cells; put grids one under another")]
    GridsSideBySide(usize),
    #[error("cell {number}: {found} is not a checker or an empty cell")]
    InvalidCellInFlatList {
        number: usize,
        found: QuotedExcerpt,
    },
    #[error("the list has {count} cells, but a {width}x{height} board has {}", .width * .height)]
    WrongCellCount {
        count: usize,
        width: usize,
        height: usize,
    },
    #[error("by the checkers on the board, it is {0} who moves")]
    WrongSideToMove(QuotedExcerpt),
    #[error(
        "{note} may say who moves; if it does, write \"{side} to move\", and if not, delete it"
    )]
    AmbiguousTurnNote {
        note: QuotedExcerpt,
        side: String,
    },
    #[error(
        "the grid shows no checker, but its colours or the lines beside it may; write checkers as letters, such as r and b"
    )]
    EmptyGridMayHideCheckers,
    #[error("the text has terminal colour codes; remove them, or turn on the feature `files`")]
    ColourCodesNeedFeature,
    #[error("row {row} from the top: {found} is not a checker or an empty cell")]
    InvalidCellInRow {
        row: usize,
        found: QuotedExcerpt,
    },
    #[error("row {row} from the top has {cells} cells, but the others have {width}")]
    WrongRowLength {
        row: usize,
        cells: usize,
        width: usize,
    },
    #[error("a line of dashes could be a border or an empty row; write empty cells as dots")]
    AmbiguousBorderOrEmptyRow,
    #[error("row {row} from the top: {found} mixes two ways of writing cells")]
    MixedCellSymbols {
        row: usize,
        found: QuotedExcerpt,
    },
    FloatingChecker(Cell),
    #[error("the sides have {0} and {1} checkers; their counts may differ by one at most")]
    UnbalancedCheckerCounts(usize, usize),
    BlackCannotHaveMovedFirst,
    #[error("both sides have a line, so play went on after a win")]
    TwoWinners,
    /// The winner, and a cell of the line that should have ended the game.
    PlayAfterWin(Player, Cell),
    /// No order of alternating moves builds the grid. The cell holds a checker that the search
    /// never reached.
    NoLegalMoveOrder(Cell),
    #[error("a move order for this board is too hard to find; give its moves instead")]
    MoveOrderSearchTooLong,
}

impl ErrorCause {
    fn describe(&self, wording: Wording) -> String {
        let [red, black] = Player::BOTH.map(|side| wording.colour_name(side));
        match *self {
            Self::IllegalMove(number, error) => {
                format!("move {number}: {}", error.describe(wording))
            }
            Self::FloatingChecker(cell) => format!(
                "{}, whichever way up the grid is read",
                floating_checker_message(cell, wording)
            ),
            Self::BlackCannotHaveMovedFirst => format!(
                "{red} has one checker more than {black}, so {black} cannot have moved first"
            ),
            Self::PlayAfterWin(winner, cell) => format!(
                "play went on after {}'s win at {}",
                wording.colour_name(winner),
                describe_cell(cell, wording)
            ),
            Self::NoLegalMoveOrder(cell) => format!(
                "no order of alternating moves builds this board: the checker in {}, is never played in turn",
                describe_cell(cell, wording)
            ),
            _ => self.to_string(),
        }
    }
}

fn missing_field_message(asked: Option<&QuotedExcerpt>, found: &[QuotedExcerpt]) -> String {
    let found = Vec::from_iter(found.iter().map(QuotedExcerpt::to_string)).join(", ");
    match asked {
        Some(asked) => format!("no field is called {asked}; found {found}"),
        None => format!(
            "no field holds a position: found [{found}], but the known names are {}, and cells such as a1 to g6; one that is null counts as missing. A game's moves belong in one field, not a row each",
            POSITION_FIELD_NAMES.join(", ")
        ),
    }
}

fn describe_cell(cell: Cell, wording: Wording) -> String {
    format!(
        "column {}, row {} from the bottom",
        wording.column_number(cell.column),
        cell.row + 1
    )
}

fn floating_checker_message(cell: Cell, wording: Wording) -> String {
    format!(
        "the checker in {}, floats over an empty cell",
        describe_cell(cell, wording)
    )
}
