//! The page's addresses. Nothing else reads or writes one.

mod parse;
mod print;

pub use parse::without_variations;

use crate::live::Forfeit;
use crate::notation::{read_link, write_link};
use crate::rules::{Checkers, Game, Player, Rules};
use crate::text::Numbering;

/// A query and fragment. It displays as the address that it parses from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub to: Destination,
    pub settings: LinkSettings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Game(GameRoute),
    Friend(FriendRoute),
    Saved(SavedRoute),
    /// The position, if one is chosen.
    Learn(Mode, Option<Game>),
    Tree(TreeRoute),
    /// `None` for the board of the game in hand.
    Editor(Option<DrawnBoard>),
}

/// Settings that hold for what an address opens, in place of the visitor's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct LinkSettings {
    pub take_wins: Option<bool>,
    pub numbering: Option<Numbering>,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct GameRoute {
    /// `None` to go on with the game in hand.
    pub opens: Option<LinkedGame>,
    pub analyze: bool,
    pub review: bool,
    /// How many moves were left by a take-back that the review has interrupted.
    pub undone_to: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkedGame {
    pub game: Game,
    /// False for a link that only names the players.
    pub has_board: bool,
    /// How many of the moves only lead to a board that was drawn.
    pub made_up: usize,
    /// Red's and Black's; empty where the link gives none.
    pub names: [String; 2],
    /// The id under which the sender has it saved.
    pub saved_as: Option<String>,
    pub forfeit: Option<Forfeit>,
    pub lines: Box<Lines>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FriendRoute {
    /// The form for an invitation.
    Invite,
    /// A live game. With a code, the link offers its sender's seat.
    Room {
        room: String,
        seat_code: Option<String>,
    },
    /// The game by links that is saved under this id.
    Saved(String),
    Link(Box<FriendLink>),
}

/// A link that carries a game on to the friend who opens it.
#[derive(Clone, Debug, PartialEq)]
pub struct FriendLink {
    pub id: String,
    pub game: Game,
    pub made_up: usize,
    pub names: [String; 2],
    /// Their side, unless it is the side to move.
    pub you: Option<Player>,
    /// What tells them from another who had the same invitation.
    pub tag: String,
    /// The match before this game.
    pub score: [u32; 3],
    /// In a rematch, the id and the moves of the game before.
    pub previous: Option<(String, Game)>,
}

/// The moves that a link carries beside those on its board. All are legal.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lines {
    /// The game, where the board shows an earlier move or a variation.
    pub played: Option<Game>,
    pub variations: Vec<Vec<usize>>,
    /// Whether the link had others, which could not be played.
    pub is_damaged: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedRoute {
    pub filter: Filter,
    pub search: String,
    /// From 0.
    pub page: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Filter {
    #[default]
    All,
    Unfinished,
    Finished,
    Deleted,
}

/// What Learn is showing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    /// The course or the puzzles, whichever the person was last at.
    Latest,
    /// A chapter's key, and a step's place in it, from 0.
    Course(String, usize),
    /// Those near the person's rating.
    Puzzles,
    /// Those of them about the idea at this place in `Idea::ALL`.
    Theme(usize),
    /// The puzzle of the day with this number. Any other day than today leads to today's.
    Daily(u64),
    Opening,
    /// The person's own mistakes, from every review.
    Mistakes,
    /// The positions of the game in hand after so many moves.
    Review(Vec<usize>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TreeRoute {
    /// `None` for the board of the game in hand.
    pub root: Option<Game>,
    /// The moves to the deepest open node; `None` if the address has something else there.
    pub path: Option<Vec<usize>>,
    /// How far the recursion in that node has gone.
    pub step: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawnBoard {
    /// The side that they name as first moves when the counts are equal.
    pub rules: Rules,
    pub checkers: Checkers,
}

/// The parameter that names the loser, by whether the game was lost on time.
const FORFEITS: [&str; 2] = ["resigned", "out-of-time"];

/// For an empty cell, Red and Black.
const SYMBOLS: [char; 3] = ['-', 'r', 'b'];

impl Default for Destination {
    fn default() -> Self {
        Self::Game(GameRoute::default())
    }
}

impl Destination {
    pub const fn game(opens: Option<LinkedGame>, analyze: bool, review: bool) -> Self {
        Self::Game(GameRoute {
            opens,
            analyze,
            review,
            undone_to: None,
        })
    }

    /// The tree of the board of the game in hand.
    pub const fn tree() -> Self {
        Self::Tree(TreeRoute {
            root: None,
            path: Some(Vec::new()),
            step: None,
        })
    }

    pub const fn with(self, settings: LinkSettings) -> Route {
        Route { to: self, settings }
    }
}

impl Mode {
    /// The first step that the person has not done.
    pub const COURSE: Self = Self::Course(String::new(), 0);
}

impl Filter {
    pub const ALL: [Self; 4] = [Self::All, Self::Unfinished, Self::Finished, Self::Deleted];

    pub const fn name(self) -> &'static str {
        ["All", "Unfinished", "Finished", "Deleted"][self as usize]
    }
}

impl From<&Game> for DrawnBoard {
    fn from(game: &Game) -> Self {
        let rules = game.rules();
        let checkers = Checkers::of(rules, &mut |cell| game.position().disc(cell));
        Self { rules, checkers }
    }
}

impl LinkedGame {
    pub fn new(game: Game, made_up: usize) -> Self {
        let (names, saved_as, forfeit, lines) = Default::default();
        Self {
            game,
            has_board: true,
            made_up,
            names,
            saved_as,
            forfeit,
            lines,
        }
    }

    pub fn has_names(&self) -> bool {
        self.names.iter().any(|name| !name.is_empty())
    }
}

impl FriendRoute {
    pub fn room(room: &str) -> Self {
        let (room, seat_code) = (room.to_owned(), None);
        Self::Room { room, seat_code }
    }
}

/// A position as the value of `pos=` and what follows it. Stored puzzle progress is named so too.
pub fn position_key(game: &Game) -> String {
    write_link(game).replace("?pos=", "")
}

pub fn read_position_key(key: &str) -> Option<Game> {
    read_link(&format!("?pos={key}")).ok()
}
