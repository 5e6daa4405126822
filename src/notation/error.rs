//! The errors that reading a position can give, and their messages.

use super::limits::{MAX_BYTES, MAX_RECORD_BYTES, MOST_DEPTH, POSITION_NAMES};
use crate::printable::Quoted;
use crate::rules::{Cell, MoveError, Player, RulesError};
use crate::wording::Wording;

/// The error for a text that could not be read as a position. Its message gives the cause, and the
/// move or cell at fault if there is one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.words(Wording::default()))]
pub struct ReadError(Box<Cause>);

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
        use Cause::*;
        match *self.0 {
            TooLong | RecordTooLong | TooDeep | OrderTooHard => ErrorKind::Limit,
            Rules(_)
            | Size(_)
            | Connect(_)
            | OtherSize { .. }
            | OtherLine { .. }
            | CellCount { .. } => ErrorKind::Rules,
            Zero(_) | ZeroOrTen(_) => ErrorKind::ZeroBased,
            Move(..) | WrongRow { .. } | OutOfTurn(_) => ErrorKind::IllegalMove,
            Floating(_) | Counts(..) | RedBegan | NotToMove(_) | TwoWinners | PlayAfterWin(..)
            | NoOrder(_) => ErrorKind::Impossible,
            _ => ErrorKind::Syntax,
        }
    }

    /// The message that `Display` writes, in the given wording.
    pub fn words(&self, wording: Wording) -> String {
        self.0.words(wording)
    }

    /// Returns the message to show when the checkers were placed on a board, as in the editor,
    /// rather than read from text. The colours and the orientation are then certain, so the message
    /// names the sides and does not mention reading a grid.
    #[cfg(any(feature = "app", feature = "worker", test))]
    pub(crate) fn words_for_board(&self, wording: Wording) -> String {
        match *self.0 {
            Cause::Counts(red, black) => format!(
                "{} has {red} and {} has {black}; as they take turns, their checkers may differ by one at most",
                wording.name(Player::Red),
                wording.name(Player::Black)
            ),
            Cause::Floating(cell) => floats(cell, wording),
            _ => self.words(wording),
        }
    }

    #[cfg(feature = "cli")]
    pub(crate) fn cause(&self) -> &Cause {
        &self.0
    }

    /// Returns the move, row, entry or cell at fault, if the error has a single place.
    pub fn place(&self) -> Option<Place> {
        use Cause::*;
        Some(match *self.0 {
            Move(number, _)
            | NotAColumn(number, _)
            | MissingMove(number)
            | Zero(number)
            | ZeroOrTen(number)
            | PartlySeparated(number, _)
            | OutOfTurn(number)
            | WrongRow { number, .. }
            | WrongTurn { number, .. } => Place::Move(number - 1),
            NotACell { row, .. }
            | Ragged { row, .. }
            | MixedMarks { row, .. }
            | SideBySide(row) => Place::Row(row - 1),
            NotAFlatCell { number, .. } => Place::Entry(number - 1),
            Floating(cell) | PlayAfterWin(_, cell) | NoOrder(cell) => Place::Cell(cell),
            _ => return None,
        })
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self(Box::new(cause))
    }
}

impl From<ReadError> for Cause {
    fn from(error: ReadError) -> Self {
        *error.0
    }
}

/// The specific cause of a [`ReadError`]. A variant with no `#[error]` attribute of its own
/// mentions a side or a column, so [`Self::describe`] builds its message from the user's
/// [`Wording`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", self.words(Wording::default()))]
pub(crate) enum Cause {
    #[error("a position may have at most {} KB of text", MAX_BYTES >> 10)]
    TooLong,
    #[error("brackets may nest at most {MOST_DEPTH} deep")]
    TooDeep,
    #[error("found {0} lines that are not one grid; give one position, with its moves on one line")]
    SeveralLines(usize),
    #[error("{0} is not a position; for the empty board, write -")]
    NoMoves(Quoted),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error("{0} is not a board size; write columns x rows, such as 7x6")]
    Size(Quoted),
    #[error("{0} is not a line length; write a number from 3 to 6")]
    Connect(Quoted),
    #[error("{0} is not a side; write red or black")]
    Side(Quoted),
    #[error("the position is on a {}x{} board, but {}x{} was asked for", .found.0, .found.1, .asked.0, .asked.1)]
    OtherSize {
        found: (usize, usize),
        asked: (usize, usize),
    },
    #[error("the position has a line of {found}, but {asked} was asked for")]
    OtherLine {
        found: usize,
        asked: usize,
    },

    #[error("{0}")]
    Io(std::io::ErrorKind),
    #[error(
        "line {0} is not text in UTF-8, and nothing from there on was read; save the file as UTF-8 (in Excel, \"CSV UTF-8\")"
    )]
    NotText(usize),
    #[error("it holds no position")]
    Empty,
    #[error("line {0}: {1}; nothing from there on was read")]
    Stopped(usize, Box<Self>),
    #[error("a line, a row or a JSON record may have at most {} MB", MAX_RECORD_BYTES >> 20)]
    RecordTooLong,
    #[error(
        "this format is not read (in its first line, {0}); those that are: a position on each line, grids with blank lines between, CSV or TSV with a header, JSON records, and Kaggle replays"
    )]
    UnknownFormat(Box<Self>),
    #[error("it could be one grid or a list of games; write a grid with r and b")]
    GridOrList,
    #[error(
        "each line has one move or turn, so they may be one game; put a game on one line, or number its turns"
    )]
    MovePerLine,
    #[error("some lines are moves and a score, so two numbers may be that, or two moves")]
    MayBeScored,
    #[error("found {0} positions; give one")]
    SeveralPositions(usize),
    #[error("this is not valid JSON: {0}")]
    Json(String),
    #[error("step {0} of the replay is not the board before it with one more checker")]
    BrokenReplay(usize),
    #[error("a quote opens a field, and is never closed")]
    UnclosedQuote,
    #[error("the row has {0} fields, but the header has {1}")]
    FieldCount(usize, usize),
    #[error("{}", no_field(.asked.as_ref(), .found))]
    NoField {
        asked: Option<Quoted>,
        found: Vec<Quoted>,
    },
    #[error("the position may be in the field {0}{or}", or = .1.as_ref().map_or(", or that may number the games".to_owned(), |rival| format!(" or in {rival}")))]
    FieldInDoubt(Quoted, Option<Quoted>),
    #[error("an earlier run refused it: {0}")]
    Earlier(Quoted),
    #[error("the row has no position; for the empty board, write -")]
    EmptyCell,
    #[error(
        "{0} is probably rounded, since a spreadsheet keeps only 15 digits of a number; format the column as Text before you enter or import the moves, or save them in quotes"
    )]
    Rounded(Quoted),
    #[error(
        "the fields are separated by spaces; save the table with commas or tabs (in R, with write.csv)"
    )]
    SpacedTable,
    #[error(
        "this JSON is neither one position nor a record for each; save it so (in pandas, with to_json(orient=\"records\"))"
    )]
    NotRecords,
    #[error(
        "{0} may change the position, and does not fit how it was read; say it with an option or a link, or delete it"
    )]
    NoteInDoubt(Quoted),

    #[error("the link has no pos= or moves=")]
    NoPosition,
    #[error("the link gives two different values for {0}")]
    Repeated(&'static str),

    Move(usize, MoveError),
    #[error("move {0}: {1} is not a column; write a number or a letter, such as 4 or d")]
    NotAColumn(usize, Quoted),
    #[error("move {0} is missing between two separators")]
    MissingMove(usize),
    #[error(
        "move {0}: there is no column 0; columns count from 1, and this looks zero-based (add 1 to every move)"
    )]
    Zero(usize),
    #[error(
        "move {0}: a 0 is either zero-based numbering (columns count from 1) or part of column 10; write that as j, or separate the moves"
    )]
    ZeroOrTen(usize),
    #[error("move {0}: {1} is several moves or a score; separate every move or none")]
    PartlySeparated(usize, Quoted),
    #[error(
        "the numbers come in groups, as a cell's row and column do; give columns alone, with one kind of separator"
    )]
    Grouped,
    #[error("move {number}: the checker lands in row {row}, not at {written}")]
    WrongRow {
        number: usize,
        row: usize,
        written: Quoted,
    },
    #[error("move {number}: the turn number {written} does not belong here")]
    WrongTurn {
        number: usize,
        written: Quoted,
    },
    #[error(
        "move {0}: the colours do not take turns, one for each move; list the moves in the order played, or draw the grid"
    )]
    OutOfTurn(usize),

    #[error("no rows of cells were found")]
    NoGrid,
    #[error("a bracket is never closed, so the text may be cut off")]
    Unclosed,
    #[error("row {0} from the top holds two rows' cells; put grids one under another")]
    SideBySide(usize),
    #[error("cell {number}: {found} is not a checker or an empty cell")]
    NotAFlatCell {
        number: usize,
        found: Quoted,
    },
    #[error("the list has {count} cells, but a {width}x{height} board has {}", .width * .height)]
    CellCount {
        count: usize,
        width: usize,
        height: usize,
    },
    #[error("by the checkers on the board, it is {0} who moves")]
    NotToMove(Quoted),
    #[error(
        "{note} may say who moves; if it does, write \"{side} to move\", and if not, delete it"
    )]
    TurnInDoubt {
        note: Quoted,
        side: String,
    },
    #[error(
        "the grid shows no checker, but its colours or the lines beside it may; write checkers as letters, such as r and b"
    )]
    NotSurelyEmpty,
    #[error("row {row} from the top: {found} is not a checker or an empty cell")]
    NotACell {
        row: usize,
        found: Quoted,
    },
    #[error("row {row} from the top has {cells} cells, but the others have {width}")]
    Ragged {
        row: usize,
        cells: usize,
        width: usize,
    },
    #[error("a line of dashes could be a border or an empty row; write empty cells as dots")]
    BorderOrRow,
    #[error("row {row} from the top: {found} mixes two ways of writing cells")]
    MixedMarks {
        row: usize,
        found: Quoted,
    },
    Floating(Cell),
    #[error("the sides have {0} and {1} checkers; their counts may differ by one at most")]
    Counts(usize, usize),
    RedBegan,
    #[error("both sides have a line, so play went on after a win")]
    TwoWinners,
    PlayAfterWin(Player, Cell),
    NoOrder(Cell),
    #[error("a move order for this board is too hard to find; give its moves instead")]
    OrderTooHard,
}

impl Cause {
    fn words(&self, wording: Wording) -> String {
        let [red, black] = Player::BOTH.map(|side| wording.name(side));
        match *self {
            Self::Move(number, error) => format!("move {number}: {}", error.words(wording)),
            Self::Floating(cell) => format!(
                "{}, whichever way up the grid is read",
                floats(cell, wording)
            ),
            Self::RedBegan => format!(
                "{red} has one checker more than {black}, so {black} cannot have moved first"
            ),
            Self::PlayAfterWin(winner, cell) => format!(
                "play went on after {}'s win at {}",
                wording.name(winner),
                place(cell, wording)
            ),
            Self::NoOrder(cell) => format!(
                "no order of alternating moves builds this board: the checker in {}, is never played in turn",
                place(cell, wording)
            ),
            _ => self.to_string(),
        }
    }
}

fn no_field(asked: Option<&Quoted>, found: &[Quoted]) -> String {
    let found = Vec::from_iter(found.iter().map(Quoted::to_string)).join(", ");
    match asked {
        Some(asked) => format!("no field is called {asked}; found {found}"),
        None => format!(
            "no field holds a position: found [{found}], but the known names are {}, and cells such as a1 to g6; one that is null counts as missing. A game's moves belong in one field, not a row each",
            POSITION_NAMES.join(", ")
        ),
    }
}

fn place(cell: Cell, wording: Wording) -> String {
    format!(
        "column {}, row {} from the bottom",
        wording.column(cell.column),
        cell.row + 1
    )
}

fn floats(cell: Cell, wording: Wording) -> String {
    format!(
        "the checker in {}, floats over an empty cell",
        place(cell, wording)
    )
}
