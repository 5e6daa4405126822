//! The page's addresses. Nothing else reads or writes one.

use crate::notation::{
    ReadError, link_value, names_position, read_columns, read_link, write_columns, write_link,
};
use crate::page::record::is_link_id;
use crate::printable::clean_name;
use crate::rules::{Checkers, Game, Player, Rules};
use crate::text::Numbering;
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use std::fmt;

/// A query and fragment. It displays as the address that it parses from.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Route {
    pub to: Destination,
    pub settings: LinkSettings,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Destination {
    Game(GameRoute),
    Saved(SavedRoute),
    /// The puzzle, if one is chosen.
    Puzzles(PuzzleSet, Option<Game>),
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
}

#[derive(Clone, Debug, PartialEq)]
pub struct LinkedGame {
    pub game: Game,
    /// How many of the moves only lead to a board that was drawn.
    pub made_up: usize,
    /// Red's and Black's; empty where the link gives none.
    pub names: [String; 2],
    pub id: Option<String>,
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum PuzzleSet {
    /// Those of the person's level.
    #[default]
    Rated,
    Daily,
    /// Those with the lesson at this place.
    Theme(usize),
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

/// For an empty cell, Red and Black.
const SYMBOLS: [char; 3] = ['-', 'r', 'b'];

impl Default for Destination {
    fn default() -> Self {
        Self::Game(GameRoute::default())
    }
}

impl Destination {
    pub const TREE: Self = Self::Tree(TreeRoute {
        root: None,
        path: Some(Vec::new()),
        step: None,
    });
}

impl Filter {
    pub const ALL: [Self; 4] = [Self::All, Self::Unfinished, Self::Finished, Self::Deleted];

    pub const fn name(self) -> &'static str {
        ["All", "Unfinished", "Finished", "Deleted"][self as usize]
    }
}

impl From<Game> for LinkedGame {
    fn from(game: Game) -> Self {
        Self {
            game,
            made_up: 0,
            names: Default::default(),
            id: None,
        }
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
    /// A board that was drawn, with one order of moves that leads to it.
    pub fn drawn(game: Game) -> Self {
        let made_up = game.moves().len();
        Self {
            made_up,
            ..game.into()
        }
    }
}

impl Route {
    /// The route, and what is wrong with its position if that had to be left out.
    pub fn parse(raw: &str) -> (Self, Option<ReadError>) {
        let address = &without_sentence(raw);
        let value = |key| link_value(address, key);
        let number = |key| value(key)?.parse::<usize>().ok();
        let switch = |key| number(key).filter(|&n| n < 2).map(|n| n == 1);
        let has =
            |key| (address.split(['?', '#', '&'])).any(|part| part.split('=').next() == Some(key));
        let names =
            Player::BOTH.map(|side| clean_name(value(side.key()).unwrap_or_default().trim()));

        // A puzzle's moves stand under its own key.
        let read = |link: &str| read_link(&link.replace("puzzle=", "pos="));
        let has_position = names_position(address) || value("puzzle").is_some();
        let position = has_position.then(|| read(raw).or_else(|_| read(address)));
        let (game, error) = match position.transpose() {
            Ok(game) => (game, None),
            Err(error) => (None, Some(error)),
        };
        let or_empty = |game: Option<Game>| game.unwrap_or(Game::new(Rules::STANDARD));
        let to = if has("puzzle") || has("puzzles") && !has_position {
            Destination::Puzzles(read_set(&value("set").unwrap_or_default()), game)
        } else if error.is_some() {
            Destination::default()
        } else if has("tree") {
            Destination::Tree(TreeRoute {
                root: game,
                path: read_columns(&value("tree").unwrap_or_default()),
                step: number("step"),
            })
        } else if has("edit") {
            let to_move = value("to-move").and_then(|side| side.parse().ok());
            let names_board = has_position || value("edit").is_some();
            Destination::Editor(
                names_board.then(|| read_board(&or_empty(game), value("edit"), to_move)),
            )
        } else if has("saved-games") && !has_position {
            let is_shown = |filter: &Filter| value("show") == Some(filter.name().to_lowercase());
            Destination::Saved(SavedRoute {
                filter: Filter::ALL.into_iter().find(is_shown).unwrap_or_default(),
                search: value("search").unwrap_or_default(),
                page: number("page").unwrap_or(0).saturating_sub(1),
            })
        } else {
            let opens = has_position || names.iter().any(|name| !name.is_empty());
            Destination::Game(GameRoute {
                opens: opens.then(|| LinkedGame {
                    game: or_empty(game),
                    made_up: number("made-up").unwrap_or(0),
                    names,
                    id: value("game").filter(|id| is_link_id(id)),
                }),
                analyze: switch("analyze") == Some(true),
                review: switch("review") == Some(true),
            })
        };
        let numberings = [Numbering::FromZero, Numbering::FromOne];
        let settings = LinkSettings {
            take_wins: switch("take-wins"),
            numbering: switch("columns-from").map(|first| numberings[usize::from(first)]),
        };
        (Self { to, settings }, error)
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts = Vec::new();
        let mut add = |key: &str, value: Option<String>| {
            let value = value.filter(|value| !value.is_empty());
            parts.extend(value.map(|value| format!("&{key}={value}")));
        };
        let text = |text: &str| Some(utf8_percent_encode(text, NON_ALPHANUMERIC).to_string());
        let unless = |usual: usize, number: usize| (number != usual).then(|| number.to_string());
        let start = match &self.to {
            Destination::Game(GameRoute {
                opens,
                analyze,
                review,
            }) => {
                if let Some(linked) = opens {
                    add("made-up", unless(0, linked.made_up));
                    add("red", text(&linked.names[0]));
                    add("black", text(&linked.names[1]));
                    add("game", linked.id.clone());
                }
                add("analyze", unless(0, (*analyze).into()));
                add("review", unless(0, (*review).into()));
                (opens.as_ref()).map_or_else(String::new, |linked| write_link(&linked.game))
            }
            Destination::Saved(SavedRoute {
                filter,
                search,
                page,
            }) => {
                add(
                    "show",
                    (*filter != Filter::All).then(|| filter.name().to_lowercase()),
                );
                add("search", text(search));
                add("page", unless(1, page + 1));
                "#saved-games".to_owned()
            }
            Destination::Puzzles(set, puzzle) => {
                add("set", Some(write_set(set)));
                let link = |game| format!("#puzzle={}", position_key(game));
                puzzle.as_ref().map_or("#puzzles".to_owned(), link)
            }
            Destination::Tree(TreeRoute { root, path, step }) => {
                add("step", step.map(|step| step.to_string()));
                let root = root
                    .as_ref()
                    .map(|root| format!("&pos={}", position_key(root)));
                let path = write_columns(path.as_deref().unwrap_or_default());
                format!("#tree={path}{}", root.unwrap_or_default())
            }
            Destination::Editor(None) => "#edit".to_owned(),
            Destination::Editor(Some(DrawnBoard { rules, checkers })) => {
                add("size", Some(rules.size_label()));
                add("connect", Some(rules.connect().to_string()));
                add("to-move", Some(rules.first().key().to_owned()));
                let symbol = |cell| SYMBOLS[checkers.at(cell).map_or(0, |side| side.index() + 1)];
                let cells: String = Checkers::cells(*rules).map(symbol).collect();
                format!("#edit={}", cells.trim_end_matches(SYMBOLS[0]))
            }
        };
        let LinkSettings {
            take_wins,
            numbering,
        } = self.settings;
        add("take-wins", take_wins.map(|on| u8::from(on).to_string()));
        add(
            "columns-from",
            numbering.map(|from| from.column(0).to_string()),
        );
        match parts.concat().strip_prefix('&') {
            Some(parts) if start.is_empty() => write!(f, "#{parts}"),
            _ => write!(f, "{start}{}", parts.concat()),
        }
    }
}

/// A position as the value of `pos=` and what follows it. Stored puzzle progress is named so too.
pub fn position_key(game: &Game) -> String {
    write_link(game).replace("?pos=", "")
}

pub fn read_position_key(key: &str) -> Option<Game> {
    read_link(&format!("?pos={key}")).ok()
}

/// `address` without the end of a sentence that it stood in, which chat programs often leave on.
fn without_sentence(address: &str) -> String {
    let is_punctuation = |c: char| !c.is_alphanumeric() && c != '-';
    let Some((start, last)) = address.rsplit_once('=') else {
        return address.trim_end_matches(is_punctuation).to_owned();
    };
    let (value, rest) = last.split_at(last.find(['#', '&']).unwrap_or(last.len()));
    let key = start.rsplit(['?', '#', '&']).next().unwrap_or_default();
    if matches!(key, "red" | "black" | "search") {
        return address.trim_end_matches(['.', ',', ')', '!']).to_owned();
    }
    let value = percent_decode_str(value).decode_utf8_lossy();
    let has_digit = |word: &&str| word.contains(|c: char| c.is_ascii_digit());
    let mut words: Vec<&str> = value.split_whitespace().collect();
    let kept = match key {
        // Moves may stand apart, and be letters.
        "pos" | "moves" | "position" => words.iter().take_while(|word| has_digit(word)).count(),
        _ => 1,
    };
    if kept > 0 {
        words.truncate(kept);
    }
    format!(
        "{start}={}{rest}",
        words.join(" ").trim_end_matches(is_punctuation)
    )
}

/// The checkers of `game`, unless there are `cells`, row by row from the bottom left.
fn read_board(game: &Game, cells: Option<String>, to_move: Option<Player>) -> DrawnBoard {
    let mut board = DrawnBoard::from(game);
    let mut symbols = cells.as_deref().unwrap_or_default().chars();
    for cell in Checkers::cells(board.rules).filter(|_| cells.is_some()) {
        let symbol = symbols.next();
        let mut sides = Player::BOTH.into_iter();
        board.checkers.set(
            cell,
            sides.find(|side| symbol == Some(SYMBOLS[side.index() + 1])),
        );
    }
    board.rules = board
        .rules
        .with_first(to_move.unwrap_or(board.rules.first()));
    board
}

fn read_set(text: &str) -> PuzzleSet {
    let mut words = text.split('-');
    let name = words.next().unwrap_or_default();
    let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
    match (name, &numbers[..]) {
        ("daily", _) => PuzzleSet::Daily,
        ("mistakes", _) => PuzzleSet::Mistakes,
        ("theme", &[place]) => PuzzleSet::Theme(place),
        ("review", [_, ..]) => PuzzleSet::Review(numbers),
        _ => PuzzleSet::Rated,
    }
}

fn write_set(set: &PuzzleSet) -> String {
    match set {
        PuzzleSet::Rated => String::new(),
        PuzzleSet::Daily => "daily".to_owned(),
        PuzzleSet::Mistakes => "mistakes".to_owned(),
        PuzzleSet::Theme(place) => format!("theme-{place}"),
        PuzzleSet::Review(moves) => {
            (moves.iter()).fold("review".to_owned(), |text, moves| format!("{text}-{moves}"))
        }
    }
}
