//! Work for a background worker: requests in, a stream of replies out. Only the
//! few lines of `engine` know that they run in a browser.

mod checking;
#[cfg(feature = "worker")]
mod engine;
mod errand;
mod qr_code;
mod reading;
mod runner;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod verdicts;
mod work;

#[cfg(feature = "worker")]
pub use engine::Engine;
pub use errand::Helper;
pub use runner::Runner;

use crate::check::Part;
use crate::computer::{Choice, Guess, Level};
use crate::count::{Options, Report};
use crate::explain::Explanation;
use crate::review::Review;
use crate::rules::{Cell, Checkers, Game};
use crate::solve::ColumnBounds;
use crate::text::Wording;
use crate::tutor::{Advice, Aim};
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The kinds of work, most urgent first. A runner holds at most one job of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Kind {
    Read,
    Move,
    Hint,
    Explain,
    Verdicts,
    Review,
    Count,
}

impl Kind {
    pub const ALL: [Self; 7] = [
        Self::Read,
        Self::Move,
        Self::Hint,
        Self::Explain,
        Self::Verdicts,
        Self::Review,
        Self::Count,
    ];
}

/// What to work out about a game.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Reads the request's text beside the game's board. The number changes with the
    /// text, so that the tasks for two texts differ.
    Read(u32, Wording),
    /// Finds a game that leads to these checkers. With equal counts, the side that begins the
    /// request's game is to move.
    Arrange(Checkers, Wording),
    Move {
        level: Level,
        seed: u64,
    },
    Hint {
        seed: u64,
    },
    /// Sets the position as a task, or answers a try at it. The request's text is the course's word on that try.
    Tutor {
        aim: Aim,
        tried: Option<usize>,
        wording: Wording,
    },
    /// Why a column leads where it does.
    Explain {
        column: usize,
        time: Duration,
    },
    Verdicts {
        time: Duration,
    },
    Review {
        /// The index of the first move that somebody played. Those before it were made up.
        from: usize,
    },
    Count(Options),
    /// Draws the request's text. The number changes with the text.
    QrCode(u32),
    /// Checks the student's report in the request's text.
    Check {
        /// It changes with the text.
        checksum: u32,
        options: Options,
        /// Whether the report follows on from one a level above.
        is_deeper: bool,
    },
}

impl Task {
    pub const fn kind(&self) -> Kind {
        match self {
            Self::Read(..) | Self::Arrange(..) | Self::QrCode(_) => Kind::Read,
            Self::Move { .. } => Kind::Move,
            Self::Hint { .. } | Self::Tutor { .. } => Kind::Hint,
            Self::Explain { .. } => Kind::Explain,
            Self::Verdicts { .. } => Kind::Verdicts,
            Self::Review { .. } => Kind::Review,
            Self::Count(_) | Self::Check { .. } => Kind::Count,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    /// Replaces any job of the same kind. Its replies carry `ticket`.
    Start {
        ticket: u32,
        game: Game,
        task: Task,
        #[serde(default)]
        text: String,
    },
    Cancel(Kind),
    /// The worker for this kind may have so many helpers, from now on. It has none at first.
    Helpers(Kind, u8),
}

impl Request {
    pub const fn kind(&self) -> Kind {
        match self {
            Self::Start { task, .. } => task.kind(),
            Self::Cancel(kind) | Self::Helpers(kind, _) => *kind,
        }
    }
}

/// A message from a worker. `assets/loader.js` writes those about the book and failures.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub enum WorkerMessage {
    Reply(Reply),
    /// It has loaded.
    Ready,
    /// The percentage of the book that has arrived.
    BookArriving(u8),
    BookLoaded,
    BookFailed(String),
    /// The worker has not loaded in the time allowed, though it still may. The page writes this.
    Late,
    /// The worker is of no more use.
    Failed(String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Reply {
    pub ticket: u32,
    /// Whether this is the job's last reply.
    pub last: bool,
    pub answer: Answer,
}

/// All that a job knows so far; each answer replaces the one before.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The position, or why there is none.
    Read(Result<Imported, String>),
    /// The game, or why there is none and the cell at fault.
    Arranged(Result<Game, (String, Option<Cell>)>),
    Move(Choice),
    Hint(Choice, Box<Explanation>),
    Tutor(Advice),
    Explain(Box<Explanation>),
    /// The guess comes once it is complete, if a result is still open by then.
    Verdicts(Vec<ColumnBounds>, Option<Guess>),
    Review(Review),
    Count(Report),
    /// As SVG.
    QrCode(Option<String>),
    Check(Vec<Part>),
}

/// A position that was read from text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Imported {
    pub game: Game,
    /// How the text was understood.
    pub account: String,
    /// A grid gives no order of moves, so the reader found one.
    pub is_order_made_up: bool,
}
