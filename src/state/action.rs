//! What can happen to the page, and what it asks for in return.

use super::{Save, Seat, Session, Settings, StorageProblem};
use crate::job::{Kind, Request, WorkerMessage};
use crate::rules::{Player, Rules};
use std::time::Duration;

#[derive(Clone, Debug)]
pub enum Action {
    /// The page is at this address, which may name a position.
    Visit(String),
    /// A person picks `column` on a board that showed `discs` discs.
    Drop {
        column: usize,
        discs: usize,
    },
    Step(Step),
    /// Forgets the moves after the one shown.
    PlayFromHere,
    NewGame(Rules),
    Rematch,
    Import(String),
    /// Takes up a game from the shelf.
    Resume(Session),
    Discard(Session),
    SetSeats([Seat; 2]),
    Rename(Player, String),
    Configure(Settings),
    TogglePause,
    ToggleAnalysis,
    StopAnalysis,
    Hint,
    ToggleReview,
    /// Goes to the position after this many moves of the game under review.
    TryAgain(usize),
    Dismiss,
    /// Moves unreadable stored data out of the way, so that saving can go on.
    SetAside,
    /// Shows a passing message.
    Tell(&'static str),
    /// Has a screen reader say something.
    Say(String),
    /// The wait asked for under this ticket is over.
    Due(u32),
    FromWorker(WorkerId, WorkerMessage),
    /// A save has ended; if it went well, these are the stored games.
    Saved(Result<Vec<Session>, StorageProblem>),
}

/// A move through the game's history.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Back to a person's turn.
    Undo,
    Redo,
    Back,
    Forward,
    /// To the position after this many moves, or the last.
    To(usize),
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
    /// Answer with [`Action::Saved`], before any other action.
    Save(Box<Save>),
    SetAside,
    /// Takes the position out of the address, so that a reload goes on with the game.
    ClearAddress,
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

/// A message that stays until it is dealt with.
#[derive(Clone, Debug, PartialEq)]
pub enum Notice {
    BadLink(String),
    /// This unfinished game has made way for another.
    Kept(Session),
    Discarded(Session),
    Storage(StorageProblem),
    WorkerFailed(WorkerId, String),
    BookFailed(String),
    Passing(&'static str),
}
