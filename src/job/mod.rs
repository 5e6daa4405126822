//! The jobs that the page gives to a background worker, and the worker's replies. A job is started
//! by one request, and sends a stream of replies. Only the `engine` module depends on the browser.

mod common_mistakes;
#[cfg(feature = "worker")]
mod engine;
mod failure;
mod game_file;
mod helper;
mod import;
mod report_check;
mod runner;
mod state;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod verdicts;

pub use common_mistakes::{CommonMistake, CommonMistakes, EARLY_MOVE_COUNT, EarlyMoves};
#[cfg(feature = "worker")]
pub use engine::Engine;
pub use failure::{BookFailure, WorkerFailure};
pub use game_file::{GameFile, MAX_GAMES_IN_FILE, UnreadableGame};
pub use helper::Helper;
pub use runner::JobRunner;

use crate::check::CheckOutcome;
use crate::computer::{Choice, Guess, Level};
use crate::count::{Options, Report};
use crate::explain::Explanation;
use crate::notation::file::FileExtension;
use crate::notation::pgn::PgnGame;
use crate::notation::{ReadError, Reading};
use crate::review::Review;
use crate::rules::{Checkers, Game};
use crate::solve::ColumnBounds;
use crate::tutor::{Objective, TutorReply};
use crate::wording::Numbering;
use serde::{Deserialize, Serialize};
use std::time::Duration;

/// The kinds of job, the most urgent first. A [`JobRunner`] holds at most one job of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum JobKind {
    /// A job that is done in one step: parsing a position or a file, or finding a move order.
    Immediate,
    ComputerMove,
    Hint,
    Explain,
    Verdicts,
    Review,
    Count,
}

impl JobKind {
    pub const ALL: [Self; 7] = [
        Self::Immediate,
        Self::ComputerMove,
        Self::Hint,
        Self::Explain,
        Self::Verdicts,
        Self::Review,
        Self::Count,
    ];
}

/// What a job is to compute for the game in its request.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum JobSpec {
    /// Parses the request's text as a position, with the rules of the request's game as defaults.
    /// The number changes with the text, so that jobs for different texts are not equal. The
    /// numbering is that of a list of moves.
    ParsePosition(u32, Numbering),
    /// Reads the games in the request's text, which is a file with this extension. The number
    /// changes with the text.
    ReadGameFile(u32, Option<FileExtension>),
    /// Finds an order of moves that leads to these checkers. If both sides have the same number of
    /// checkers, the side that moves first in the request's game is to move.
    FindMoveOrder(Checkers),
    /// Chooses the computer's move.
    Move {
        level: Level,
        seed: u64,
    },
    Hint {
        seed: u64,
    },
    /// Asks the tutor for the prompt of an exercise or, if a column was attempted, for feedback on
    /// that move.
    Tutor {
        objective: Objective,
        attempted_column: Option<usize>,
    },
    /// Explains why playing `column` wins, draws or loses.
    Explain {
        column: usize,
        time: Duration,
    },
    /// Proves the result of every open column, for at most `time`.
    Verdicts {
        time: Duration,
    },
    Review {
        /// The index of the first move to review. Earlier moves were generated to reach a set-up
        /// board, and nobody played them.
        first_move_index: usize,
    },
    /// Finds the most common early mistakes in the games that the request's text lists.
    CommonMistakes {
        /// A checksum of that text, so that jobs for different games are not equal.
        checksum: u64,
    },
    Count(Options),
    /// Checks the counts in a student's report, which is the request's text.
    CheckReport {
        /// A checksum of the report's text, so that jobs for different reports are not equal.
        checksum: u32,
        options: Options,
        /// Whether this is a follow-up report, on a position one move deeper than a report that was
        /// checked before.
        is_deeper: bool,
    },
}

impl JobSpec {
    pub const fn kind(&self) -> JobKind {
        match self {
            Self::ParsePosition(..) | Self::ReadGameFile(..) | Self::FindMoveOrder(..) => {
                JobKind::Immediate
            }
            Self::Move { .. } => JobKind::ComputerMove,
            Self::Hint { .. } | Self::Tutor { .. } => JobKind::Hint,
            Self::Explain { .. } => JobKind::Explain,
            Self::Verdicts { .. } => JobKind::Verdicts,
            Self::Review { .. } | Self::CommonMistakes { .. } => JobKind::Review,
            Self::Count(_) | Self::CheckReport { .. } => JobKind::Count,
        }
    }
}

/// A message from the page to a worker.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WorkerRequest {
    /// Starts a job, and cancels any running job of the same kind. Every reply to the job repeats
    /// `ticket`, so that the page can match replies to requests.
    Start {
        ticket: u32,
        game: Game,
        task: JobSpec,
        #[serde(default)]
        text: String,
    },
    Cancel(JobKind),
    /// Sets the maximum number of helpers for the worker that runs this kind of job. The maximum
    /// starts at 0.
    Helpers(JobKind, u8),
}

impl WorkerRequest {
    pub const fn kind(&self) -> JobKind {
        match self {
            Self::Start { task, .. } => task.kind(),
            Self::Cancel(kind) | Self::Helpers(kind, _) => *kind,
        }
    }
}

/// A message from a worker to the page. `assets/loader.js` sends the variants that are about the
/// opening book or a failure.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum WorkerMessage {
    /// The page reads a reply as a postcard [`WorkerReply`], and never as JSON.
    #[serde(skip_deserializing)]
    Reply(WorkerReply),
    /// The worker has loaded, and can take requests.
    Ready,
    /// The opening book is being downloaded, and this percentage of it has arrived.
    BookArriving(u8),
    BookLoaded,
    /// The opening book could not be loaded, for this reason.
    BookFailed(BookFailure),
    /// The worker has not loaded within the timeout, though it still may. The page makes this
    /// message itself.
    LoadOverdue,
    /// The worker failed to load or crashed, for this reason, and cannot be used again.
    Failed(WorkerFailure),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct WorkerReply {
    /// The number that the page gave the job in [`WorkerRequest::Start`].
    pub ticket: u32,
    /// Whether this is the job's last reply.
    pub last: bool,
    pub answer: Answer,
}

/// A job's result so far. Each answer is complete in itself, and replaces the job's previous
/// answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// The position that was parsed from the text, or why there is none.
    ParsedPosition(Result<ImportedGame, ReadError>),
    GameFile(GameFile),
    /// A game that leads to the given checkers, or why none does.
    MoveOrder(Result<Game, ReadError>),
    Move(Choice),
    /// The suggested move, and the explanation of it.
    Hint(Choice, Box<Explanation>),
    Tutor(TutorReply),
    Explain(Box<Explanation>),
    /// The proven bounds on each column's score. The learned evaluation's guess is added once it is
    /// complete, and is made only if some column's result was still unproven.
    Verdicts(Vec<ColumnBounds>, Option<Guess>),
    Review(Review),
    CommonMistakes(CommonMistakes),
    Count(Report),
    /// One outcome for each board in the report, or a single one if the report cannot be read.
    CheckedReport(Vec<CheckOutcome>),
}

/// A game that was parsed from text which the user pasted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ImportedGame {
    pub reading: Reading,
    /// The whole game, if the text gives more than moves, such as names or notes.
    pub whole_game: Option<Box<PgnGame>>,
    /// Whether the text was a list of moves, and was read with the columns numbered from 0.
    pub is_zero_based_list: bool,
}
