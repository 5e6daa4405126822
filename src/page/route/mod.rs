//! The page's addresses, as typed routes. No other module parses or prints them.

mod notes;
mod openings;
mod parse;
mod print;

pub use notes::LinkedNotes;
pub use openings::{DrillStart, OpeningsFilters, OpeningsRoute, PlayerFilter};
pub use parse::without_variations_and_notes;

use crate::notation::pgn::{EarlyEnding, LossReason};
use crate::notation::{read_link, write_link};
use crate::rules::{Checkers, Game, Player, Rules};
use crate::wording::Numbering;

/// The parsed query and fragment of the page's URL. `Display` turns a route back into an address
/// that [`Route::parse`] accepts.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub destination: Destination,
    pub settings: LinkSettings,
    /// The value of `lang=`. Links for other people never have it, so that each reads their own
    /// language.
    pub language: Option<String>,
}

/// The screen that an address opens, with what that screen is to show.
#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Game(GameRoute),
    Friend(FriendRoute),
    Saved(SavedRoute),
    Openings(OpeningsRoute),
    /// The Learn screen in this mode, with the exercise's position if the address names one.
    Learn(LearnMode, Option<Game>),
    Tree(TreeRoute),
    /// The board editor, starting from this board, or from the current game's board if `None`.
    Editor(Option<DrawnBoard>),
}

/// Settings given in a link. They override the user's own settings on the screen that the link
/// opens.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LinkSettings {
    pub take_wins: Option<bool>,
    pub numbering: Option<Numbering>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameRoute {
    /// The game to open, or `None` to continue the current game.
    pub linked_game: Option<LinkedGame>,
    pub analyze: bool,
    pub review: bool,
    /// If the review was opened after Undo, the number of moves that Undo had left on the board.
    /// Closing the review returns there.
    pub moves_after_undo: Option<usize>,
}

/// A game or a position that a link opens.
#[derive(Clone, Debug, PartialEq)]
pub struct LinkedGame {
    pub game: Game,
    /// Whether the link gives a position. It is false for a link that only names the players.
    pub has_position: bool,
    /// How many of the first moves were generated to reach an edited board, and so were played by
    /// nobody.
    pub setup_move_count: usize,
    /// Red's name and Black's name. A name is empty if the link does not give it.
    pub names: [String; 2],
    /// The id under which the link's sender has saved this game.
    pub senders_game_id: Option<String>,
    pub early_ending: Option<EarlyEnding>,
    pub other_lines: Box<LinkedVariations>,
    pub notes: Box<LinkedNotes>,
    /// Whether the link also held variations or notes that were unreadable, and were dropped.
    pub is_damaged: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FriendRoute {
    /// The form for inviting a friend.
    Invite,
    /// A live game in this room. A link with a `seat_code` lets whoever opens it take over the
    /// sender's seat.
    Room {
        room_id: String,
        seat_code: Option<String>,
    },
    /// A saved game that is played by exchanging links, identified by its id.
    SavedGame(String),
    Link(Box<FriendLink>),
}

/// The contents of a link that one friend sends to the other after each move, in a game without a
/// server.
#[derive(Clone, Debug, PartialEq)]
pub struct FriendLink {
    pub id: String,
    pub game: Game,
    pub setup_move_count: usize,
    pub names: [String; 2],
    /// The side of the person who opens the link. `None` means the side to move.
    pub recipient_side: Option<Player>,
    /// A random tag that distinguishes this friend from anyone else who answered the same
    /// invitation. It is empty in the invitation itself.
    pub friend_tag: String,
    /// The match score before this game: Red's wins, Black's wins and the draws.
    pub earlier_score: [u32; 3],
    /// In a rematch, the id and the moves of the previous game.
    pub previous_game: Option<(String, Game)>,
}

/// The lines of play that a link holds in addition to the moves on its board. All their moves are
/// legal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct LinkedVariations {
    /// The game as it was played, if the link's board shows an earlier move or a variation instead.
    pub played_game: Option<Game>,
    pub variations: Vec<Vec<usize>>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedRoute {
    pub filter: SavedGamesFilter,
    pub search: String,
    /// Which page of the list of saved games is shown, counted from 0.
    pub page_index: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SavedGamesFilter {
    #[default]
    All,
    Unfinished,
    Finished,
    Deleted,
}

/// The kind of exercise that the Learn screen shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LearnMode {
    /// The course or the puzzles, whichever the user used last.
    LastUsed,
    /// A step of the course: its chapter's key, and its index in that chapter, counted from 0.
    Course(String, usize),
    /// Puzzles whose rating is near the user's.
    Puzzles,
    /// Puzzles near the user's rating that are about one tactic, given by its index in
    /// `Tactic::ALL`.
    TacticPuzzles(usize),
    /// The daily puzzle for this day, counted from 1 January 1970. A link to any other day opens
    /// today's puzzle.
    DailyPuzzle(u64),
    /// The opening drill, from a position in Openings or else from the empty board.
    OpeningDrill(Option<Box<DrillStart>>),
    /// The user's own mistakes, collected from every game that they have reviewed.
    Mistakes,
    /// The mistakes found by the review of the current game. Each number is the index of a mistaken
    /// move.
    ReviewMistakes(Vec<usize>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TreeRoute {
    /// The game at the root of the tree, or `None` to use the current game's board.
    pub root: Option<Game>,
    /// The moves from the root to the deepest open node, or `None` if that part of the address is
    /// not a list of moves.
    pub path: Option<Vec<usize>>,
    /// How many steps of the recursion have been run in the deepest open node, or `None` if the
    /// recursion is not shown.
    pub recursion_step: Option<usize>,
}

/// A board that is set up in the editor. It need not be reachable in a real game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawnBoard {
    /// The board's size and line length. The first player of these rules is to move when both sides
    /// have equally many checkers.
    pub rules: Rules,
    pub checkers: Checkers,
}

/// Returns the parameter that names the side which lost for this reason.
const fn loser_parameter(reason: LossReason) -> &'static str {
    match reason {
        LossReason::Resignation => "resigned",
        LossReason::Time => "out-of-time",
        LossReason::Infraction => "forfeited",
        LossReason::Unknown => "lost",
    }
}

/// The characters that stand for an empty cell, Red and Black in the editor's address.
const CELL_SYMBOLS: [char; 3] = ['-', 'r', 'b'];

impl Default for Destination {
    fn default() -> Self {
        Self::Game(GameRoute::default())
    }
}

impl Destination {
    pub const fn game(linked_game: Option<LinkedGame>, analyze: bool, review: bool) -> Self {
        Self::Game(GameRoute {
            linked_game,
            analyze,
            review,
            moves_after_undo: None,
        })
    }

    /// Returns the game tree whose root is the current game's board.
    pub const fn tree() -> Self {
        Self::Tree(TreeRoute {
            root: None,
            path: Some(Vec::new()),
            recursion_step: None,
        })
    }

    pub const fn with_settings(self, settings: LinkSettings) -> Route {
        Route {
            destination: self,
            settings,
            language: None,
        }
    }
}

impl LearnMode {
    /// The course without a chapter, which opens at the next step that the user has not done.
    pub const RESUME_COURSE: Self = Self::Course(String::new(), 0);
}

impl SavedGamesFilter {
    pub const ALL: [Self; 4] = [Self::All, Self::Unfinished, Self::Finished, Self::Deleted];

    /// Returns the filter's value of `show=`.
    const fn parameter_value(self) -> &'static str {
        match self {
            Self::All => "all",
            Self::Unfinished => "unfinished",
            Self::Finished => "finished",
            Self::Deleted => "deleted",
        }
    }
}

impl From<&Game> for DrawnBoard {
    fn from(game: &Game) -> Self {
        let rules = game.rules();
        let checkers = Checkers::from_fn(rules, |cell| game.position().disc(cell));
        Self { rules, checkers }
    }
}

impl LinkedGame {
    pub fn new(game: Game, setup_move_count: usize) -> Self {
        Self {
            game,
            has_position: true,
            setup_move_count,
            names: Default::default(),
            senders_game_id: None,
            early_ending: None,
            other_lines: Box::default(),
            notes: Box::default(),
            is_damaged: false,
        }
    }

    pub fn has_names(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }
}

impl FriendRoute {
    pub fn room(room: &str) -> Self {
        Self::Room {
            room_id: room.to_owned(),
            seat_code: None,
        }
    }
}

/// Returns the text that follows `?pos=` in a link to `game`. Stored progress in Learn also uses
/// this text to identify a position.
pub fn position_key(game: &Game) -> String {
    write_link(game).replace("?pos=", "")
}

pub fn parse_position_key(key: &str) -> Option<Game> {
    read_link(&format!("?pos={key}")).ok()
}
