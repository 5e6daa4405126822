//! The JSON of version 1, which kept the settings and every game in one document.

use super::common::{CommonFields, StoredMoves};
use super::{MaybeDamaged, version_2};
use crate::computer::Level;
use crate::page::record::{GameRecord, Millis};
use crate::page::storage::checksum;
use crate::printable::sanitise_name;
use serde::Deserialize;
use serde_json::{Map, Value};
use std::num::NonZeroUsize;

/// Every document of version 1 begins with this text, which distinguishes a damaged document from
/// another app's data.
pub const DOCUMENT_START: &str = r#"{"version":1,"settings":{"take_wins":"#;

#[derive(Deserialize)]
pub struct Document {
    version: u64,
    pub settings: Map<String, Value>,
    /// The games, the latest first. Each is read by itself, so that one damaged game does not make
    /// the others unreadable.
    pub games: Vec<Value>,
}

#[derive(Deserialize)]
struct StoredGame {
    id: u32,
    width: usize,
    height: usize,
    connect: usize,
    /// The columns, counted from 1. They include moves that were undone.
    moves: Vec<NonZeroUsize>,
    /// How many of the moves are on the board.
    shown: u32,
    /// Red's name and Black's name.
    #[serde(default)]
    names: LenientList<String>,
    /// The computer's level for Red and for Black, or `None` for a person.
    #[serde(default)]
    seats: LenientList<Option<Level>>,
    /// Red's wins, Black's wins and the draws in the match before this game.
    #[serde(default)]
    earlier: LenientList<u32>,
}

/// A list whose items may each be damaged. A value that is not a list counts as an empty list.
#[derive(Default, Deserialize)]
struct LenientList<T>(Option<MaybeDamaged<Vec<MaybeDamaged<T>>>>);

impl<T: Clone + Default> LenientList<T> {
    fn get(&self, index: usize) -> Option<&MaybeDamaged<T>> {
        self.0.as_ref()?.valid()?.get(index)
    }

    /// Returns the item at `index`, or the default if that item is missing or damaged.
    fn get_or_default(&self, index: usize) -> T {
        let item = self.get(index).and_then(MaybeDamaged::valid);
        item.cloned().unwrap_or_default()
    }
}

/// Returns `None` if `text` is damaged, or belongs to another app.
pub fn read_document(text: &str) -> Option<Document> {
    let document: Document = serde_json::from_str(text).ok()?;
    let take_wins = document.settings.get("take_wins")?;
    (document.version == 1 && take_wins.is_boolean()).then_some(document)
}

/// Reads one of a document's games, by way of version 2. Returns `None` if the game is damaged.
/// Version 1 stored no times, so every time in the game is `created_at`.
pub fn read_game(json: &Value, created_at: Millis) -> Option<GameRecord> {
    let game = StoredGame::deserialize(json).ok()?;
    let player = |side: usize| {
        Some(version_2::StoredPlayer {
            name: sanitise_name(&game.names.get_or_default(side)),
            level: match game.seats.get(side) {
                Some(level) => *level.valid()?,
                None => None,
            },
            points: game.earlier.get_or_default(side),
        })
    };
    let players = vec![player(0)?, player(1)?];
    let draws = game.earlier.get_or_default(2);
    // Games that were migrated earlier hold checksums of exactly these two texts, so their format
    // must not change.
    let moves_text = json["moves"].to_string();
    let players_text = format!("{}{}{}", json["names"], json["seats"], json["earlier"]);
    let common = CommonFields {
        id: format!("v1-{}", game.id),
        created: created_at,
        updated: created_at,
        revision: u64::from(!game.moves.is_empty()),
        width: game.width,
        height: game.height,
        connect: game.connect,
        moves: StoredMoves(game.moves.iter().map(|number| number.get() - 1).collect()),
        moves_at: created_at,
        version_1: Some([
            created_at,
            checksum(&moves_text).into(),
            checksum(&players_text).into(),
        ]),
        ..CommonFields::default()
    };
    let mut record = version_2::StoredGame::new(common, players, draws).into_record()?;

    // In version 1, every step back was a take-back. The migrated game stays in a take-back only if
    // it is unfinished and a person is to move, since no result can then be lost.
    record.cursor.moves_shown = record.cursor.moves_shown.min(game.shown as usize);
    let side_to_move = record
        .game()
        .rules()
        .side_to_move_after(record.cursor.moves_shown);
    record.cursor.is_taking_back =
        record.game().outcome().is_none() && record.computer_level(side_to_move).is_none();
    record.repair_cursor();
    Some(record)
}
