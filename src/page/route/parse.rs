//! Parses an address into a route.

use super::*;
use crate::explain::Tactic;
use crate::live::{is_game_id, seat_code};
use crate::notation::{ReadError, has_game_parameter, link_parameter_value, read_columns};
use crate::printable::sanitise_name;
use percent_encoding::percent_decode_str;

const THEME_COUNT: usize = Tactic::ALL.len();

impl Route {
    /// Parses an address. If its position is invalid, the route leaves the position out, and the
    /// error is returned too.
    pub fn parse(raw_address: &str) -> (Self, Option<ReadError>) {
        let address = &strip_trailing_prose(raw_address);
        let value = |key| link_parameter_value(address, key);
        let number = |key| value(key)?.parse::<usize>().ok();
        let flag = |key| number(key).filter(|&n| n < 2).map(|n| n == 1);
        let has_parameter =
            |key| (address.split(['?', '#', '&'])).any(|part| part.split('=').next() == Some(key));
        let names = Player::BOTH
            .map(|side| sanitise_name(value(side.lowercase_name()).unwrap_or_default().trim()));

        // A puzzle's link has its moves under `puzzle=` instead of `pos=`.
        let read = |link: &str| read_link(&without_variations(link).replace("puzzle=", "pos="));
        let has_position = has_game_parameter(address) || value("puzzle").is_some();
        let position = has_position.then(|| read(raw_address).or_else(|_| read(address)));
        let (game, error) = match position.transpose() {
            Ok(game) => (game, None),
            Err(error) => (None, Some(error)),
        };
        let or_empty = |game: Option<Game>| game.unwrap_or(Game::new(Rules::STANDARD));
        let id = |key| value(key).filter(|id| is_game_id(id));
        let destination = if has_parameter("room") {
            Destination::Friend(FriendRoute::Room {
                room_id: id("room").unwrap_or_default(),
                seat_code: value("seat").and_then(|code| seat_code::parse(&code)),
            })
        } else if let Some(id) = id("friend") {
            Destination::Friend(FriendRoute::SavedGame(id))
        } else if flag("invite") == Some(true) && !has_position {
            Destination::Friend(FriendRoute::Invite)
        } else if has_parameter("puzzle") || has_parameter("puzzles") && !has_position {
            Destination::Learn(parse_learn_mode(&value("set").unwrap_or_default()), game)
        } else if has_parameter("course") && !has_position {
            let index = number("step").unwrap_or(0).saturating_sub(1);
            Destination::Learn(
                LearnMode::Course(value("course").unwrap_or_default(), index),
                None,
            )
        } else if has_parameter("learn") && !has_position {
            Destination::Learn(LearnMode::LastUsed, None)
        } else if error.is_some() {
            Destination::default()
        } else if has_parameter("tree") {
            Destination::Tree(TreeRoute {
                root: game,
                path: read_columns(&value("tree").unwrap_or_default()),
                recursion_step: number("step"),
            })
        } else if has_parameter("edit") {
            let to_move = value("to-move").and_then(|side| side.parse().ok());
            let names_board = has_position || value("edit").is_some();
            let board = || parse_drawn_board(&or_empty(game), value("edit"), to_move);
            Destination::Editor(names_board.then(board))
        } else if has_parameter("saved-games") && !has_position {
            let is_shown = |filter: &SavedGamesFilter| {
                value("show") == Some(filter.name().to_ascii_lowercase())
            };
            Destination::Saved(SavedRoute {
                filter: SavedGamesFilter::ALL
                    .into_iter()
                    .find(is_shown)
                    .unwrap_or_default(),
                search: value("search").unwrap_or_default(),
                page_index: number("page").unwrap_or(0).saturating_sub(1),
            })
        } else {
            let mut linked = LinkedGame::new(or_empty(game), number("made-up").unwrap_or(0));
            (linked.names, linked.senders_game_id) = (names, id("id"));
            (linked.has_position, linked.forfeit) = (has_position, parse_forfeit(address));
            *linked.other_lines =
                parse_variations(linked.game.rules(), value("played"), value("variations"));
            let linked_game = Some(linked).filter(|linked| has_position || linked.has_names());
            match (linked_game, id("game")) {
                (Some(linked), Some(id)) => {
                    Destination::Friend(parse_friend_link(id, linked, address))
                }
                (linked_game, _) => Destination::Game(GameRoute {
                    linked_game,
                    analyze: flag("analyze") == Some(true),
                    review: flag("review") == Some(true),
                    moves_after_undo: number("undone-to"),
                }),
            }
        };
        let numberings = [Numbering::FromZero, Numbering::FromOne];
        let settings = LinkSettings {
            take_wins: flag("take-wins"),
            numbering: flag("columns-from").map(|first| numberings[usize::from(first)]),
        };
        (
            Self {
                destination,
                settings,
            },
            error,
        )
    }
}

/// Returns `link` without its final `#variations=` part, which may be longer than the limit on a
/// position's text.
pub fn without_variations(link: &str) -> &str {
    link.split("#variations=").next().unwrap_or_default()
}

/// Removes the punctuation and words that chat programs often leave at the end of `address` when a
/// link is part of a sentence. For example, `?pos=4453).` becomes `?pos=4453`.
fn strip_trailing_prose(address: &str) -> String {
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
    let kept_word_count = match key {
        // Moves may be separated by spaces, so keep the leading words that contain a digit. If
        // there are none, the moves may be letters, and every word is kept.
        "pos" | "moves" | "position" => words.iter().take_while(|word| has_digit(word)).count(),
        _ => 1,
    };
    if kept_word_count > 0 {
        words.truncate(kept_word_count);
    }
    let value = words.join(" ");
    format!("{start}={}{rest}", value.trim_end_matches(is_punctuation))
}

fn parse_forfeit(address: &str) -> Option<Forfeit> {
    [false, true].into_iter().find_map(|on_time| {
        let loser = link_parameter_value(address, FORFEIT_PARAMETERS[usize::from(on_time)])?
            .parse()
            .ok()?;
        Some(Forfeit { loser, on_time })
    })
}

fn parse_friend_link(id: String, linked: LinkedGame, address: &str) -> FriendRoute {
    let [you, tag, score, after, after_moves] = ["you", "tag", "score", "after", "after-moves"]
        .map(|key| link_parameter_value(address, key).unwrap_or_default());
    let mut score_parts = score.split('-').map(str::parse);
    let rules = linked.game.rules();
    // The sides take turns to move first, so the other side began the previous game.
    let replay = |moves| Game::from_moves(rules.with_first(rules.first().opponent()), moves).ok();
    let previous = read_columns(&after_moves)
        .and_then(replay)
        .filter(|_| is_game_id(&after));
    FriendRoute::Link(Box::new(FriendLink {
        id,
        setup_move_count: linked.setup_move_count.min(linked.game.moves().len()),
        game: linked.game,
        names: linked.names,
        recipient_side: you.parse().ok(),
        friend_tag: if is_game_id(&tag) { tag } else { String::new() },
        earlier_score: [(); 3].map(|()| score_parts.next().and_then(Result::ok).unwrap_or(0)),
        previous_game: previous.map(|game| (after, game)),
    }))
}

fn parse_variations(
    rules: Rules,
    played_game: Option<String>,
    variations: Option<String>,
) -> LinkedVariations {
    let mut is_damaged = false;
    let mut read = |moves: &str| {
        let game = read_columns(moves).and_then(|moves| Game::from_moves(rules, moves).ok());
        is_damaged |= game.is_none();
        game
    };
    let played_game = played_game.and_then(|moves| read(&moves));
    let variations = variations.iter().flat_map(|lines| lines.split('-'));
    let variations = variations
        .filter_map(read)
        .map(|game| game.moves().to_vec());
    LinkedVariations {
        played_game,
        variations: variations.collect(),
        is_damaged,
    }
}

/// Returns the board that `cells` describes, row by row from the bottom left. If `cells` is `None`,
/// returns the board of `game`.
fn parse_drawn_board(game: &Game, cells: Option<String>, to_move: Option<Player>) -> DrawnBoard {
    let mut board = DrawnBoard::from(game);
    let mut symbols = cells.as_deref().unwrap_or_default().chars();
    for cell in Checkers::all_cells(board.rules).filter(|_| cells.is_some()) {
        let symbol = symbols.next();
        let is_drawn = |side: &Player| symbol == Some(CELL_SYMBOLS[side.index() + 1]);
        let checker = Player::BOTH.into_iter().find(is_drawn);
        board.checkers.set(cell, checker);
    }
    board.rules = to_move.map_or(board.rules, |side| board.rules.with_first(side));
    board
}

fn parse_learn_mode(text: &str) -> LearnMode {
    let mut words = text.split('-');
    let name = words.next().unwrap_or_default();
    let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
    match (name, &numbers[..]) {
        ("daily", day) => LearnMode::DailyPuzzle(day.first().map_or(0, |&day| day as u64)),
        ("opening", _) => LearnMode::OpeningDrill,
        ("mistakes", _) => LearnMode::Mistakes,
        ("theme", &[index @ ..THEME_COUNT]) => LearnMode::TacticPuzzles(index),
        ("review", [_, ..]) => LearnMode::ReviewMistakes(numbers),
        _ => LearnMode::Puzzles,
    }
}
