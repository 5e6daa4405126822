//! Formats a route as an address.

use super::*;
use crate::notation::{write_columns, write_moves};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use std::fmt;

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parameters = Parameters::default();
        let start = format_destination(&self.destination, &mut parameters);
        add_settings(self.settings, &mut parameters);
        parameters.add("lang", self.language.as_deref().unwrap_or_default());
        match parameters.text.strip_prefix('&') {
            Some(text) if start.is_empty() => write!(f, "#{text}")?,
            _ => write!(f, "{start}{}", parameters.text)?,
        }
        if let Destination::Game(route) = &self.destination
            && let Some(linked) = &route.linked_game
        {
            f.write_str(&format_fragment(linked))?;
        }
        Ok(())
    }
}

/// The parameters that follow the start of an address, each written as `&key=value`.
#[derive(Default)]
pub(super) struct Parameters {
    text: String,
}

impl Parameters {
    /// Adds a parameter, unless its value is empty.
    pub(super) fn add(&mut self, key: &str, value: &str) {
        if !value.is_empty() {
            self.text += &format!("&{key}={value}");
        }
    }

    pub(super) fn add_encoded(&mut self, key: &str, text: &str) {
        self.add(
            key,
            &utf8_percent_encode(text, NON_ALPHANUMERIC).to_string(),
        );
    }

    fn add_number(&mut self, key: &str, number: usize) {
        self.add(key, &number.to_string());
    }

    /// Adds `index` as a number that is counted from 1, unless it is the first.
    pub(super) fn add_index(&mut self, key: &str, index: usize) {
        if index > 0 {
            self.add_number(key, index + 1);
        }
    }
}

/// Returns the start of the address of `destination`, such as `?pos=4453` or `#learn`, and adds the
/// rest to `parameters`.
fn format_destination(destination: &Destination, parameters: &mut Parameters) -> String {
    match destination {
        Destination::Game(route) => format_game(route, parameters),
        Destination::Friend(route) => format_friend(route, parameters),
        Destination::Saved(route) => format_saved(route, parameters),
        Destination::Openings(route) => route.format(parameters),
        Destination::Learn(mode, puzzle) => format_learn(mode, puzzle.as_ref(), parameters),
        Destination::Tree(route) => format_tree(route, parameters),
        Destination::Editor(Some(board)) => format_drawn_board(board, parameters),
        Destination::Editor(None) => "#edit".to_owned(),
    }
}

fn format_game(route: &GameRoute, parameters: &mut Parameters) -> String {
    let start = match &route.linked_game {
        Some(linked) => format_linked_game(linked, parameters),
        None => String::new(),
    };
    if route.analyze {
        parameters.add("analyze", "1");
    }
    if route.review {
        parameters.add("review", "1");
    }
    if let Some(moves) = route.moves_after_undo {
        parameters.add_number("undone-to", moves);
    }
    start
}

fn format_linked_game(linked: &LinkedGame, parameters: &mut Parameters) -> String {
    add_setup_and_names(linked.setup_move_count, &linked.names, parameters);
    if let Some(id) = &linked.senders_game_id {
        parameters.add("id", id);
    }
    match linked.early_ending {
        Some(EarlyEnding::Loss(loser, reason)) => {
            parameters.add(loser_parameter(reason), loser.lowercase_name())
        }
        Some(EarlyEnding::Draw) => parameters.add("drawn", "1"),
        None => {}
    }
    if let Some(game) = &linked.other_lines.played_game {
        parameters.add("played", &write_moves(game));
    }
    write_link(&linked.game)
}

/// Returns the fragment with a game's variations and notes, or nothing if it has neither. A fragment
/// is never sent to the host, so the host can neither read the notes nor refuse a long link.
fn format_fragment(linked: &LinkedGame) -> String {
    let variations = linked.other_lines.variations.iter();
    let variations = Vec::from_iter(variations.map(|line| write_columns(line)));
    let mut parameters = Parameters::default();
    parameters.add("variations", &variations.join("-"));
    parameters.add("notes", &linked.notes.encode());
    parameters.text.replacen('&', "#", 1)
}

fn format_friend(route: &FriendRoute, parameters: &mut Parameters) -> String {
    match route {
        FriendRoute::Invite => "#invite=1".to_owned(),
        FriendRoute::SavedGame(id) => format!("#friend={id}"),
        FriendRoute::Room { room_id, seat_code } => {
            if let Some(code) = seat_code {
                parameters.add("seat", code);
            }
            format!("#room={room_id}")
        }
        FriendRoute::Link(link) => format_friend_link(link, parameters),
    }
}

fn format_friend_link(link: &FriendLink, parameters: &mut Parameters) -> String {
    add_setup_and_names(link.setup_move_count, &link.names, parameters);
    parameters.add("game", &link.id);
    if let Some(side) = link.recipient_side {
        parameters.add("you", side.lowercase_name());
    }
    parameters.add("tag", &link.friend_tag);
    if link.earlier_score != [0; 3] {
        let [red, black, draws] = link.earlier_score;
        parameters.add("score", &format!("{red}-{black}-{draws}"));
    }
    if let Some((id, game)) = &link.previous_game {
        parameters.add("after", id);
        parameters.add("after-moves", &write_moves(game));
    }
    write_link(&link.game)
}

fn format_saved(route: &SavedRoute, parameters: &mut Parameters) -> String {
    if route.filter != SavedGamesFilter::All {
        parameters.add("show", route.filter.parameter_value());
    }
    parameters.add_encoded("search", &route.search);
    parameters.add_index("page", route.page_index);
    "#saved-games".to_owned()
}

fn format_learn(mode: &LearnMode, puzzle: Option<&Game>, parameters: &mut Parameters) -> String {
    match mode {
        LearnMode::LastUsed => "#learn".to_owned(),
        LearnMode::Course(chapter_key, index) => {
            parameters.add_index("step", *index);
            let key = chapter_key.replace(|c: char| !c.is_ascii_lowercase() && c != '-', "");
            format!("#course={key}")
        }
        _ => {
            parameters.add("set", &format_learn_mode(mode));
            if let LearnMode::OpeningDrill(Some(start)) = mode {
                start.format(parameters);
            }
            match puzzle {
                Some(game) => format!("#puzzle={}", position_key(game)),
                None => "#puzzles".to_owned(),
            }
        }
    }
}

fn format_tree(route: &TreeRoute, parameters: &mut Parameters) -> String {
    if let Some(step) = route.recursion_step {
        parameters.add_number("step", step);
    }
    let root = match &route.root {
        Some(root) => write_link(root).replace('?', "&"),
        None => String::new(),
    };
    let path = write_columns(route.path.as_deref().unwrap_or_default());
    format!("#tree={path}{root}")
}

fn format_drawn_board(board: &DrawnBoard, parameters: &mut Parameters) -> String {
    let DrawnBoard { rules, checkers } = board;
    parameters.add("size", &rules.size_label());
    parameters.add_number("connect", rules.connect());
    parameters.add("to-move", rules.first().lowercase_name());
    let symbol = |cell| CELL_SYMBOLS[checkers.at(cell).map_or(0, |side| side.index() + 1)];
    let cells: String = Checkers::all_cells(*rules).map(symbol).collect();
    format!("#edit={}", cells.trim_end_matches(CELL_SYMBOLS[0]))
}

fn add_setup_and_names(setup_move_count: usize, names: &[String; 2], parameters: &mut Parameters) {
    if setup_move_count > 0 {
        parameters.add_number("made-up", setup_move_count);
    }
    let [red, black] = names;
    parameters.add_encoded("red", red);
    parameters.add_encoded("black", black);
}

fn add_settings(settings: LinkSettings, parameters: &mut Parameters) {
    if let Some(take_wins) = settings.take_wins {
        parameters.add_number("take-wins", usize::from(take_wins));
    }
    if let Some(numbering) = settings.numbering {
        parameters.add_number("columns-from", numbering.column_number(0));
    }
}

fn format_learn_mode(mode: &LearnMode) -> String {
    match mode {
        LearnMode::Puzzles | LearnMode::LastUsed | LearnMode::Course(..) => String::new(),
        LearnMode::DailyPuzzle(day) => format!("daily-{day}"),
        LearnMode::OpeningDrill(_) => "opening".to_owned(),
        LearnMode::Mistakes => "mistakes".to_owned(),
        LearnMode::TacticPuzzles(index) => format!("theme-{index}"),
        LearnMode::ReviewMistakes(moves) => {
            (moves.iter()).fold("review".to_owned(), |text, index| format!("{text}-{index}"))
        }
    }
}
