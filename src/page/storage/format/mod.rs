//! Converts games and boards to and from the JSON that is stored.
//!
//! Each version has a module of structs that mirror its JSON. Only version 3 is written.

mod common;
mod notes;
pub mod version_1;
mod version_2;
mod version_3;

use super::BoardState;
use crate::page::record::GameRecord;
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

pub const CURRENT_VERSION: u64 = 3;

/// Reads a game of version 3 or 2. Returns `None` if `text` is damaged, or of a later version.
pub fn read_game(text: &str) -> Option<GameRecord> {
    let game = serde_json::from_str(text).ok();
    game.and_then(version_3::StoredGame::into_record)
        .or_else(|| version_2::StoredGame::into_record(serde_json::from_str(text).ok()?))
}

/// Reads a board of version 3 or 2. Returns `None` if `text` is damaged, or of a later version.
pub fn read_board(text: &str) -> Option<BoardState> {
    match serde_json::from_str::<version_3::StoredBoard>(text) {
        Ok(board) => board.into_board(),
        Err(_) => version_2::StoredGame::into_board(serde_json::from_str(text).ok()?),
    }
}

pub fn write_game(record: &GameRecord) -> String {
    to_json(&version_3::StoredGame::new(record, VariationsToWrite::All))
}

/// Returns the JSON of the board. If `is_stored` says that a game is stored in full under its own
/// key, the board's copy of that game leaves out the notes, and every variation but the one at
/// the cursor.
pub fn write_board(board: &BoardState, is_stored: impl Fn(&GameRecord) -> bool) -> String {
    to_json(&version_3::StoredBoard::new(board, is_stored))
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every key of a stored map is a string")
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum VariationsToWrite {
    All,
    OnlyAtCursor,
}

/// A field that may be damaged without making the struct around it unreadable.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum MaybeDamaged<T> {
    Valid(T),
    #[serde(skip_serializing)]
    Damaged(IgnoredAny),
}

impl<T> MaybeDamaged<T> {
    const fn valid(&self) -> Option<&T> {
        match self {
            Self::Valid(value) => Some(value),
            Self::Damaged(_) => None,
        }
    }

    fn into_valid(self) -> Option<T> {
        match self {
            Self::Valid(value) => Some(value),
            Self::Damaged(_) => None,
        }
    }
}

/// Used to leave out the fields that have their default value. Stored data is kept small because a
/// browser must load all of its storage before a page can read any of it.
fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}
