//! The page as a pure function: an action changes the state and returns effects to carry out.

mod action;
mod answers;
mod background;
mod editor;
mod explaining;
mod importing;
mod jobs;
mod marks;
mod notice;
mod patching;
mod playing;
mod puzzles;
mod saved_games;
mod screens;
mod seating;
mod switching;
mod tree;
mod update;
mod view;
mod words;

pub use action::{Action, Cue, Effect, Ending, Sheet, WorkerId};
pub use editor::{EditAction, Editor};
pub use jobs::Phase;
pub use marks::Mark;
pub use notice::Notice;
pub use puzzles::{Drill, Lesson, PuzzleAction, Puzzles, Set, Standing};
pub use saved_games::{Filter, SavedGames};
pub use screens::Screen;
pub use tree::{Branching, TreeAction};
pub use view::{Analysis, ColumnResult, NextStep};
pub use words::{Status, board_words, cell_words, standing_words};

use crate::page::record::{Players, Record, Time, id_from};
use crate::page::storage::{Opening, Problem, Settings};
use crate::rules::{Game, Rules};
use answers::Answers;
use importing::Draft;
use jobs::Jobs;
use tree::Tree;

pub struct State {
    screen: Screen,
    sheet: Option<Sheet>,
    /// What the browser would not copy.
    to_copy: Option<String>,
    record: Record,
    /// The record as it was last sent to storage, or heard from it.
    stored: Option<Record>,
    /// The moves on the board: the record's, at its place.
    game: Game,
    settings: Settings,
    /// Loaded only while its screen is open.
    saved_games: Option<SavedGames>,
    puzzles: Puzzles,
    tree: Option<Tree>,
    editor: Option<Editor>,
    jobs: Jobs,
    answers: Answers,
    analyzing: bool,
    reviewing: bool,
    /// Holds back a game between two computers.
    paused: bool,
    /// The computer is to open, but waits for its level to be chosen.
    awaits_start: bool,
    has_chosen_level: bool,
    book: Book,
    cue: Option<Cue>,
    /// The game last changed in another tab, which will make the computer's move.
    following: bool,
    /// That tab has since pressed Undo, so no reply is wanted.
    is_taken_back_elsewhere: bool,
    until_next_move: UntilNextMove,
    notice: Option<Notice>,
    /// Why saving fails, until that is dismissed.
    warning: Option<Problem>,
    storage_problem: Option<Problem>,
    draft: Draft,
    /// The latest words for a screen reader, numbered so that a repeat is read again.
    speech: (u32, String),
    /// The time of the action in hand.
    now: Time,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Book {
    /// Loaded, or not yet wanted.
    AtHand,
    /// This percentage has come.
    Arriving(u8),
    Missing,
}

/// What holds only until the board next changes.
#[derive(Clone, Default)]
struct UntilNextMove {
    /// The last disc has just been dropped, as opposed to shown again.
    dropped: bool,
    /// The last move was Perfect's, and not proven.
    guessed: bool,
    /// How often Hint has been pressed.
    hints: u8,
    /// How many moves of the inspected column's best line are drawn.
    line_shown: Option<usize>,
    /// The column whose figures are shown in detail.
    inspected: Option<usize>,
    /// The last move came in a link from a friend.
    received: bool,
    /// Analysis was stopped or failed, and its figures stay on show.
    keeps_figures: bool,
    /// Why a click was refused, and in which column.
    refusal: Option<(usize, String)>,
}

impl State {
    /// The state to open with. Follow it with [`Action::Visit`], which starts what needs starting.
    pub fn new(opening: Opening, seed: u64, now: Time) -> Self {
        let first_game = || Record::new(seed, Game::new(Rules::STANDARD), Players::default(), now);
        let mut record = opening
            .record
            .filter(|record| !record.is_deleted())
            .unwrap_or_else(first_game);
        if !record.is_saved() {
            // Another tab may hold the same board, and each is to start a game of its own.
            record.id = id_from(seed);
        }
        let mut state = Self {
            screen: Screen::Game,
            sheet: None,
            to_copy: None,
            awaits_start: record.game().moves().is_empty(),
            has_chosen_level: false,
            book: Book::AtHand,
            cue: None,
            game: record.board(),
            paused: record.players().are_computers(),
            record,
            stored: None,
            settings: Settings::default(),
            saved_games: None,
            puzzles: Puzzles::default(),
            tree: None,
            editor: None,
            jobs: Jobs::new(seed),
            answers: Answers::default(),
            analyzing: false,
            reviewing: false,
            following: false,
            is_taken_back_elsewhere: false,
            until_next_move: UntilNextMove::default(),
            notice: None,
            warning: None,
            storage_problem: None,
            draft: Draft::default(),
            speech: Default::default(),
            now,
        };
        for news in opening.news {
            state.take_news(news, &mut Vec::new());
        }
        state
    }
}
