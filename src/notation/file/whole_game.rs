//! Gives the whole game in a record of any format: its moves, and its names, result and notes.

use super::record::{FileRecord, Parsed, RecordKind};
use crate::notation::pgn::{self, PgnGame};
use crate::notation::{Hints, ReadError, Reading, link, position};
use crate::printable::{sanitise_line, sanitise_note};

/// Each tag that a table or a JSON record can give, and the normalised names of its fields.
const TAG_FIELDS: [(&str, &[&str]); 7] = [
    (PgnGame::TITLE_TAG, &["event", "title"]),
    (PgnGame::DATE_TAG, &["date"]),
    ("Round", &["round"]),
    ("Red", &["red", "redname", "redplayer"]),
    ("Black", &["black", "blackname", "blackplayer", "yellow"]),
    ("Termination", &["termination"]),
    (PgnGame::ID_TAG, &["gameid"]),
];

impl FileRecord {
    /// Parses the record like [`Self::read`], and keeps all that it says about the game.
    pub fn read_game(&self, hints: Hints) -> Result<PgnGame, ReadError> {
        let mut game = match (self.parse(hints)?, &self.kind) {
            (Parsed::Game(game), RecordKind::Pgn) => return Ok(game),
            (Parsed::Game(game), _) => game,
            (_, RecordKind::Replay(game)) => PgnGame::clone(game),
            (Parsed::Position(reading), _) if reading.grid.is_some() => PgnGame {
                setup_move_count: reading.game.moves().len(),
                ..reading.game.into()
            },
            (Parsed::Position(reading), _) => {
                annotated_game(self.text_as_written(), reading, hints)
            }
        };
        self.add_fields_to(&mut game);
        Ok(game)
    }

    fn add_fields_to(&self, game: &mut PgnGame) {
        for (tag, names) in TAG_FIELDS {
            if let Some(value) = self.first_field_value(names) {
                game.set_tag(tag, sanitise_line(value).trim());
            }
        }
        let stated_result = |name| pgn::parse_result(self.field_value(name)?)?;
        game.result = (game.result).or_else(|| stated_result("result").or(stated_result("winner")));
        if let Some(note) = self.first_field_value(&["note", "notes", "comment"]) {
            add_final_note(game, note);
        }
    }
}

/// Returns the game in `reading`, with the marks, comments and result of the `text` that it was
/// read from.
fn annotated_game(text: &str, reading: Reading, hints: Hints) -> PgnGame {
    let moves = position::split_moves_and_rules(text.trim()).map_or(text, |(moves, _)| moves);
    // Without variations, a closing bracket ends a turn number, as in `1) d1 d2`.
    let moves = match moves.contains('(') {
        true => moves.to_owned(),
        false => with_dotted_turn_numbers(moves),
    };
    let as_pgn = pgn::read_annotated_moves(&moves, reading.game.rules(), hints.zero_based);
    if let Some(game) = as_pgn.filter(|game| game.game == reading.game) {
        return game;
    }
    // The moves that the comments belong to are not known, so the last position takes them all.
    let mut game = PgnGame::from(reading.game);
    for ignored in reading.ignored.iter().filter(|_| !link::is_link(text)) {
        match pgn::parse_result(ignored).filter(|_| !ignored.contains(char::is_alphabetic)) {
            Some(result) => game.result = game.result.or(result),
            None => add_final_note(&mut game, ignored),
        }
    }
    game
}

/// Replaces each closing bracket outside braces with a full stop.
fn with_dotted_turn_numbers(moves: &str) -> String {
    let pieces = moves.split_inclusive(['{', '}']);
    let replace = |piece: &str| match piece.ends_with('}') {
        true => piece.to_owned(),
        false => piece.replace(')', "."),
    };
    pieces.map(replace).collect()
}

fn add_final_note(game: &mut PgnGame, text: &str) {
    let moves = game.game.moves().to_vec();
    game.add_note(&moves, sanitise_note(text).trim());
}
