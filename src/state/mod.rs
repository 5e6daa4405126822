//! The page as a pure function: an action changes the state and returns effects to carry out.

mod action;
mod archive;
mod background;
mod jobs;
mod session;
mod settings;
mod shelf;
mod update;
mod view;
mod words;

pub use action::{Action, Effect, Notice, Step, WorkerId};
pub use archive::{Archive, Save, StorageProblem};
pub use jobs::Phase;
pub use session::{Score, Seat, Session};
pub use settings::{Method, Pace, Settings, Theme};

use crate::rules::Game;
use jobs::Jobs;
use shelf::Shelf;

#[derive(Clone)]
pub struct State {
    session: Session,
    /// The moves on the board: the session's line, up to the move shown.
    game: Game,
    settings: Settings,
    shelf: Shelf,
    jobs: Jobs,
    analyzing: bool,
    /// Holds back a game between two computers.
    paused: bool,
    /// The finished game under review. It stays while its moves are tried again.
    reviewed: Option<Game>,
    until_next_move: UntilNextMove,
    notice: Option<Notice>,
    import_error: Option<String>,
    /// The latest words for a screen reader, numbered so that a repeat is read again.
    speech: (u32, String),
}

/// What holds only until the board next changes.
#[derive(Clone, Default)]
struct UntilNextMove {
    /// The last disc has just been dropped, as opposed to shown again.
    dropped: bool,
    /// The last move was Perfect's, and not proven.
    guessed: bool,
    hint_wanted: bool,
    /// Analysis was stopped or failed, and its figures stay on show.
    keeps_figures: bool,
    /// Why a click was refused, and in which column.
    refusal: Option<(usize, String)>,
}

/// What the page finds when it opens.
pub struct Start {
    /// The archive that all tabs share.
    pub shared: Result<Archive, StorageProblem>,
    /// This tab's own, if this is a reload.
    pub tab: Option<Archive>,
    pub seed: u64,
}

impl State {
    /// The state to open with. Follow it with [`Action::Visit`], which starts what needs starting.
    pub fn new(start: Start) -> Self {
        let problem = start.shared.as_ref().err().copied();
        let shared = start.shared.unwrap_or_default();
        let own = start.tab.as_ref().unwrap_or(&shared);
        let first_game = || Session::default().with_id(start.seed);
        let session = own.games.first().cloned().unwrap_or_else(first_game);
        let settings = own.settings;
        Self {
            game: session.shown_game(),
            shelf: Shelf::new(shared.games, &session, settings, problem),
            paused: session.is_computers_only(),
            session,
            settings,
            jobs: Jobs::new(start.seed),
            analyzing: false,
            reviewed: None,
            until_next_move: UntilNextMove::default(),
            notice: None,
            import_error: None,
            speech: Default::default(),
        }
    }
}
