//! What can happen to the page, and what it asks for in return.

use super::{EditAction, Filter, PuzzleAction, Screen, TreeAction};
use crate::computer::Level;
use crate::job::{Kind, Request, WorkerMessage};
use crate::page::record::{Record, Step};
use crate::page::storage::{News, Order, Settings};
use crate::rules::{Player, Rules};
use std::rc::Rc;
use std::time::Duration;

#[derive(Clone, Debug)]
pub enum Action {
    /// The page is at this address, which may name a position or a screen.
    Visit(String),
    Show(Screen),
    /// Opens a sheet over the page, or closes it.
    ShowSheet(Option<Sheet>),
    /// The browser would not copy this text, so it is shown for the person to copy.
    ShowToCopy(String),

    /// A person picks `column` on a board that showed `discs` discs.
    Drop {
        column: usize,
        discs: usize,
    },
    Step(Step),
    BackToGame,
    DeleteVariation,
    /// Brings back the deleted variations that begin with these moves.
    RestoreVariations(Vec<Vec<usize>>),

    NewGame(Rules),
    Rematch,
    /// Starts a game against the computer from the position on the board.
    PlayOn,
    /// The text to import has changed.
    Draft(String),
    /// Opens the position in this text.
    Import(String),
    /// Takes up a game again, even one that was deleted.
    Open(Rc<Record>),

    /// Whether the computer is to play Red, and whether Black.
    SetMode([bool; 2]),
    /// Gives this side to the computer, if it has not got it, at this level.
    SetLevel(Player, Level),
    Rename(Player, String),
    Configure(Settings),

    /// Starts, pauses or resumes the computer.
    TogglePause,
    ToggleAnalysis,
    StopAnalysis,
    /// Opens one column's figures in detail, or closes them.
    Inspect(Option<usize>),
    /// Starts the workers afresh, and what they failed to finish.
    Retry,
    /// Draws this many moves of the inspected column's best line, or none.
    ShowLine(Option<usize>),
    /// Adds that line to the game as a variation.
    KeepLine,
    /// The idea first, and then the column.
    Hint,
    ToggleReview,
    /// Goes through the person's errors in the game under review.
    LearnFromMistakes,
    Puzzle(PuzzleAction),
    Tree(TreeAction),
    Edit(EditAction),

    SetDeleted {
        id: String,
        deleted: bool,
    },
    EraseDeleted,
    Browse {
        filter: Filter,
        page: usize,
    },
    ExportGames,
    ImportGames(String),

    Dismiss,
    /// Shows a passing message.
    Tell(&'static str),
    /// Has a screen reader say something.
    Say(String),
    /// The wait asked for under this ticket is over.
    Due(u32),
    FromWorker(WorkerId, WorkerMessage),
    FromStorage(News),
}

#[derive(Clone, Debug)]
pub enum Effect {
    Send(Request),
    /// Ends a worker, which is the only way to get its memory back.
    Release(WorkerId),
    /// Answer with [`Action::Due`]. A new wait replaces the last.
    Wait {
        ticket: u32,
        time: Duration,
    },
    /// Answer with [`Action::FromStorage`] for each piece of news, before any other action.
    Store(Order),
    Play(Cue),
    /// Offers this export of the games as a file.
    Download(String),
    /// Answer with [`PuzzleAction::Fetched`].
    FetchPuzzles,
    /// Puts a screen's fragment in the address, so that a reload keeps it and Back leaves it.
    Navigate(String),
    /// Takes the position out of the address, so that a reload goes on with the game.
    ClearAddress,
}

/// A sound, and a vibration.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    /// A checker falls through this many rows, and perhaps ends the game.
    Drop(usize, Option<Ending>),
    Refusal,
}

/// How a game ends for whoever is listening.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Win,
    Loss,
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Settings,
    Share,
    Help,
    Keys,
    /// The lesson on the theme at this place in the list.
    Lesson(usize),
}

/// The two workers. Counting has its own, so that it and the solver never wait for each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WorkerId {
    Count,
    Solve,
}

impl WorkerId {
    pub const fn of(kind: Kind) -> Self {
        match kind {
            Kind::Count => Self::Count,
            _ => Self::Solve,
        }
    }
}
