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
        let address = Address::new(raw_address);
        let (mut game, mut error) = (None, None);
        if address.has_position {
            match read_position(raw_address).or_else(|_| read_position(&address.text)) {
                Ok(linked_game) => game = Some(linked_game),
                Err(read_error) => error = Some(read_error),
            }
        }
        let destination = parse_destination(&address, game, error.is_some());
        let route = Self {
            destination,
            settings: parse_settings(&address),
            language: address.value("lang"),
        };
        (route, error)
    }
}

/// An address whose parameters can be looked up.
pub(super) struct Address {
    /// The address without any trailing prose.
    text: String,
    /// Whether the address gives a position, valid or not.
    has_position: bool,
}

impl Address {
    fn new(raw_address: &str) -> Self {
        let text = strip_trailing_prose(raw_address);
        let has_position =
            has_game_parameter(&text) || link_parameter_value(&text, "puzzle").is_some();
        Self { text, has_position }
    }

    /// Whether the parameter `key` is present, with or without a value.
    fn has(&self, key: &str) -> bool {
        let mut parts = self.text.split(['?', '#', '&']);
        parts.any(|part| part.split('=').next() == Some(key))
    }

    pub(super) fn value(&self, key: &str) -> Option<String> {
        link_parameter_value(&self.text, key)
    }

    pub(super) fn value_or_empty(&self, key: &str) -> String {
        self.value(key).unwrap_or_default()
    }

    fn number(&self, key: &str) -> Option<usize> {
        self.value(key)?.parse().ok()
    }

    /// Reads a number that is counted from 1, and returns it counted from 0. The default is 0.
    pub(super) fn index(&self, key: &str) -> usize {
        self.number(key).unwrap_or(0).saturating_sub(1)
    }

    fn flag(&self, key: &str) -> Option<bool> {
        match self.number(key)? {
            0 => Some(false),
            1 => Some(true),
            _ => None,
        }
    }

    fn is_on(&self, key: &str) -> bool {
        self.flag(key) == Some(true)
    }

    fn id(&self, key: &str) -> Option<String> {
        self.value(key).filter(|id| is_game_id(id))
    }
}

fn read_position(link: &str) -> Result<Game, ReadError> {
    // A puzzle's link has its moves under `puzzle=` instead of `pos=`.
    read_link(&without_variations_and_notes(link).replace("puzzle=", "pos="))
}

fn parse_settings(address: &Address) -> LinkSettings {
    let numbering = match address.number("columns-from") {
        Some(0) => Some(Numbering::FromZero),
        Some(1) => Some(Numbering::FromOne),
        _ => None,
    };
    LinkSettings {
        take_wins: address.flag("take-wins"),
        numbering,
    }
}

/// Chooses the screen that `address` opens. If the address names several, the first one here wins.
/// `game` is the address's position, if it has a valid one.
fn parse_destination(
    address: &Address,
    game: Option<Game>,
    is_position_invalid: bool,
) -> Destination {
    let has_position = address.has_position;
    if address.has("room") {
        return Destination::Friend(FriendRoute::Room {
            room_id: address.id("room").unwrap_or_default(),
            seat_code: address
                .value("seat")
                .and_then(|code| seat_code::parse(&code)),
        });
    }
    if let Some(id) = address.id("friend") {
        return Destination::Friend(FriendRoute::SavedGame(id));
    }
    if address.is_on("invite") && !has_position {
        return Destination::Friend(FriendRoute::Invite);
    }
    if address.has("puzzle") || (address.has("puzzles") && !has_position) {
        return Destination::Learn(parse_learn_mode(address), game);
    }
    if address.has("course") && !has_position {
        let mode = LearnMode::Course(address.value_or_empty("course"), address.index("step"));
        return Destination::Learn(mode, None);
    }
    if address.has("learn") && !has_position {
        return Destination::Learn(LearnMode::LastUsed, None);
    }
    if address.has("openings") {
        return Destination::Openings(OpeningsRoute::parse(address, game));
    }
    if is_position_invalid {
        return Destination::default();
    }
    if address.has("tree") {
        return Destination::Tree(TreeRoute {
            root: game,
            path: read_columns(&address.value_or_empty("tree")),
            recursion_step: address.number("step"),
        });
    }
    let game = game.unwrap_or(Game::new(Rules::STANDARD));
    if address.has("edit") {
        return Destination::Editor(parse_editor_board(address, &game));
    }
    if address.has("saved-games") && !has_position {
        return Destination::Saved(parse_saved_route(address));
    }
    parse_game_destination(address, game)
}

fn parse_saved_route(address: &Address) -> SavedRoute {
    let shown = address.value_or_empty("show");
    let filter = SavedGamesFilter::ALL
        .into_iter()
        .find(|filter| filter.parameter_value() == shown);
    SavedRoute {
        filter: filter.unwrap_or_default(),
        search: address.value_or_empty("search"),
        page_index: address.index("page"),
    }
}

/// Parses an address that names no other screen. It opens the game screen, unless it is a friend's
/// link, which has `game=`.
fn parse_game_destination(address: &Address, game: Game) -> Destination {
    let linked_game = parse_linked_game(address, game);
    match (linked_game, address.id("game")) {
        (Some(linked), Some(id)) => Destination::Friend(parse_friend_link(id, linked, address)),
        (linked_game, _) => Destination::Game(GameRoute {
            linked_game,
            analyze: address.is_on("analyze"),
            review: address.is_on("review"),
            moves_after_undo: address.number("undone-to"),
        }),
    }
}

/// Returns `None` if the address gives neither a position nor a player's name.
fn parse_linked_game(address: &Address, game: Game) -> Option<LinkedGame> {
    let names = Player::BOTH
        .map(|side| sanitise_name(address.value_or_empty(side.lowercase_name()).trim()));
    let (other_lines, are_lines_damaged) = parse_variations(
        game.rules(),
        address.value("played"),
        address.value("variations"),
    );
    let notes = match address.value("notes") {
        Some(value) => LinkedNotes::decode(&value),
        None => Some(LinkedNotes::default()),
    };
    let linked = LinkedGame {
        game,
        has_position: address.has_position,
        setup_move_count: address.number("made-up").unwrap_or(0),
        names,
        senders_game_id: address.id("id"),
        early_ending: parse_early_ending(address),
        other_lines: Box::new(other_lines),
        is_damaged: are_lines_damaged || notes.is_none(),
        notes: Box::new(notes.unwrap_or_default()),
    };
    (linked.has_position || linked.has_names()).then_some(linked)
}

/// Returns `link` without the fragment that holds its variations and notes, which may be longer
/// than the limit on a position's text.
pub fn without_variations_and_notes(link: &str) -> &str {
    let fragment_starts = ["#variations=", "#notes="].map(|start| link.find(start));
    let end = fragment_starts.into_iter().flatten().min();
    &link[..end.unwrap_or(link.len())]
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
    if matches!(key, "red" | "black" | "search" | "games-of" | "against") {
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

fn parse_early_ending(address: &Address) -> Option<EarlyEnding> {
    let loss = LossReason::ALL.into_iter().find_map(|reason| {
        let loser = address.value(loser_parameter(reason))?.parse().ok()?;
        Some(EarlyEnding::Loss(loser, reason))
    });
    loss.or(address.is_on("drawn").then_some(EarlyEnding::Draw))
}

fn parse_friend_link(id: String, linked: LinkedGame, address: &Address) -> FriendRoute {
    let previous_game = parse_previous_game(address, linked.game.rules());
    FriendRoute::Link(Box::new(FriendLink {
        id,
        setup_move_count: linked.setup_move_count.min(linked.game.moves().len()),
        game: linked.game,
        names: linked.names,
        recipient_side: address.value_or_empty("you").parse().ok(),
        friend_tag: address.id("tag").unwrap_or_default(),
        earlier_score: parse_score(&address.value_or_empty("score")),
        previous_game,
    }))
}

/// Returns the id and the moves of the game before a rematch. `rules` are those of the rematch.
fn parse_previous_game(address: &Address, rules: Rules) -> Option<(String, Game)> {
    let id = address.id("after")?;
    let moves = read_columns(&address.value_or_empty("after-moves"))?;
    // The sides take turns to move first, so the other side began the previous game.
    let game = Game::from_moves(rules.with_first(rules.first().opponent()), moves).ok()?;
    Some((id, game))
}

/// Parses a score such as `2-1-0`. A part that is missing or unreadable counts as 0.
fn parse_score(text: &str) -> [u32; 3] {
    let mut score = [0; 3];
    for (count, part) in score.iter_mut().zip(text.split('-')) {
        *count = part.parse().unwrap_or(0);
    }
    score
}

/// Returns the lines that are legal, and whether there were any others.
fn parse_variations(
    rules: Rules,
    played_game: Option<String>,
    variations: Option<String>,
) -> (LinkedVariations, bool) {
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
    let lines = LinkedVariations {
        played_game,
        variations: variations.collect(),
    };
    (lines, is_damaged)
}

/// Returns the board that `edit=` describes, row by row from the bottom left, or else the board of
/// `game`. Returns `None` if the address gives no board at all.
fn parse_editor_board(address: &Address, game: &Game) -> Option<DrawnBoard> {
    let cells = address.value("edit");
    if cells.is_none() && !address.has_position {
        return None;
    }
    let mut board = DrawnBoard::from(game);
    if let Some(cells) = cells {
        let mut symbols = cells.chars();
        for cell in Checkers::all_cells(board.rules) {
            let symbol = symbols.next();
            let is_drawn = |side: &Player| symbol == Some(CELL_SYMBOLS[side.index() + 1]);
            let checker = Player::BOTH.into_iter().find(is_drawn);
            board.checkers.set(cell, checker);
        }
    }
    if let Some(side) = address.value("to-move").and_then(|side| side.parse().ok()) {
        board.rules = board.rules.with_first(side);
    }
    Some(board)
}

fn parse_learn_mode(address: &Address) -> LearnMode {
    let text = address.value_or_empty("set");
    let mut words = text.split('-');
    let name = words.next().unwrap_or_default();
    let numbers: Vec<usize> = words.filter_map(|word| word.parse().ok()).collect();
    match (name, &numbers[..]) {
        ("daily", day) => LearnMode::DailyPuzzle(day.first().map_or(0, |&day| day as u64)),
        ("opening", _) => LearnMode::OpeningDrill(DrillStart::parse(address).map(Box::new)),
        ("mistakes", _) => LearnMode::Mistakes,
        ("theme", &[index @ ..THEME_COUNT]) => LearnMode::TacticPuzzles(index),
        ("review", [_, ..]) => LearnMode::ReviewMistakes(numbers),
        _ => LearnMode::Puzzles,
    }
}
