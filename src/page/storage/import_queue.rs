//! Stores the contents of one imported file a few items at a time, so that the page can go on
//! drawing between them.

use super::export::{ExportError, read_export};
use super::import::{ImportEffect, SplitIndex};
use super::keys::StorageKey;
use super::pgn::SeenHashes;
use super::{Storage, StorageError};
use crate::notation::pgn::PgnGame;
use crate::page::record::{GameRecord, Millis, time_of_pgn_game};
use jiff::tz::Offset;
use serde_json::Value;
use serde_json::value::RawValue;
use std::collections::VecDeque;

/// A PGN file may hold more games than a browser can. Its import leaves about this many characters
/// of storage free, so that the user's own next games and notes can still be saved.
const RESERVED_CHARS: usize = 200_000;
/// The free room is checked once for this many new games.
const GAMES_PER_SPACE_CHECK: usize = 50;

/// What a file still has to store.
pub struct ImportQueue {
    items: VecDeque<ImportItem>,
    game_count: usize,
    games_done: usize,
    new_pgn_game_count: usize,
    splits: SplitIndex,
    seen_hashes: SeenHashes,
}

enum ImportItem {
    Fact(String, Value),
    ExportedGame(Box<RawValue>),
    /// An export's matches hold the results of games that were deleted or only watched.
    Match(String, Value),
    /// A game from any other kind of file, and the time to list it under.
    PgnGame(Box<PgnGame>, Millis),
}

/// What storing one item did.
pub enum ImportedItem {
    Game(Box<GameRecord>, ImportEffect),
    /// The game with this number in an export, counted from 1, cannot be read.
    DamagedGame(usize),
    NewProgress,
    Other,
}

/// Why the rest of a file cannot be stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportStop {
    Refused(StorageError),
    /// Only the room that is reserved for the user's own games is left.
    NearlyFull,
}

impl From<StorageError> for ImportStop {
    fn from(error: StorageError) -> Self {
        Self::Refused(error)
    }
}

impl ImportQueue {
    fn new(items: impl Iterator<Item = ImportItem>, game_count: usize) -> Self {
        Self {
            items: items.collect(),
            game_count,
            games_done: 0,
            new_pgn_game_count: 0,
            splits: SplitIndex::default(),
            seen_hashes: SeenHashes::default(),
        }
    }

    pub fn from_export(text: &str) -> Result<Self, ExportError> {
        let file = read_export(text)?;
        let games = file.games.ok_or(ExportError::Damaged)?;
        let game_count = games.len();
        let facts = (file.puzzles.into_iter()).map(|(name, value)| ImportItem::Fact(name, value));
        let games = games.into_iter().map(ImportItem::ExportedGame);
        let matches = (file.matches.into_iter()).map(|(id, value)| ImportItem::Match(id, value));
        Ok(Self::new(facts.chain(games).chain(matches), game_count))
    }

    pub fn from_games(games: Vec<PgnGame>, now: Millis, utc_offset: Offset) -> Self {
        let game_count = games.len();
        // Games of one day are a millisecond apart, so that the list keeps the file's order.
        let to_item = |(game, later_count): (PgnGame, Millis)| {
            let time = time_of_pgn_game(&game, now, utc_offset).saturating_sub(later_count);
            ImportItem::PgnGame(Box::new(game), time)
        };
        let later_counts = (0..game_count as Millis).rev();
        Self::new(games.into_iter().zip(later_counts).map(to_item), game_count)
    }

    /// Returns how many of the file's games have been dealt with, and how many it has.
    pub const fn progress(&self) -> (usize, usize) {
        (self.games_done, self.game_count)
    }
}

impl Storage {
    /// Stores the next item of `queue`, or returns `None` if it is empty. An item that the store
    /// refuses is dropped, and does not wait in this tab, because it is still in its file.
    pub fn import_next(
        &mut self,
        queue: &mut ImportQueue,
        now: Millis,
    ) -> Option<Result<ImportedItem, ImportStop>> {
        let Some(item) = queue.items.pop_front() else {
            self.flush_if_unsaved();
            return None;
        };
        let result = self.import_item(item, queue, now);
        match result {
            Ok(ImportedItem::Game(..) | ImportedItem::DamagedGame(_)) => queue.games_done += 1,
            Ok(_) | Err(ImportStop::NearlyFull) => {}
            Err(ImportStop::Refused(error)) => {
                self.flush_if_unsaved();
                self.last_error = Some(error);
            }
        }
        Some(result)
    }

    fn import_item(
        &mut self,
        item: ImportItem,
        queue: &mut ImportQueue,
        now: Millis,
    ) -> Result<ImportedItem, ImportStop> {
        // The last game's match is written first, so that an error never hides a game that was stored.
        self.flush_matches()?;
        let (mut record, effect) = match item {
            ImportItem::Fact(name, value) => {
                return Ok(match self.import_fact(&name, &value)? {
                    true => ImportedItem::NewProgress,
                    false => ImportedItem::Other,
                });
            }
            ImportItem::Match(id, results) => {
                self.import_match(&id, &results);
                return Ok(ImportedItem::Other);
            }
            ImportItem::ExportedGame(json) => {
                match self.record_for_exported_game(&json, &mut queue.splits, now) {
                    Some(imported) => imported,
                    None => return Ok(ImportedItem::DamagedGame(queue.games_done + 1)),
                }
            }
            ImportItem::PgnGame(game, time) => {
                let (record, effect) =
                    self.record_for_pgn(&game, &mut queue.seen_hashes, time, now);
                if effect == ImportEffect::Added {
                    self.check_free_space(queue)?;
                }
                (record, effect)
            }
        };
        self.merge_and_write(&mut record, &mut false)?;
        self.update_indexes(&record);
        Ok(ImportedItem::Game(Box::new(record), effect))
    }

    /// Counts a new game, and now and then tries a large write, because a browser does not say how
    /// much room is left.
    fn check_free_space(&self, queue: &mut ImportQueue) -> Result<(), ImportStop> {
        let is_due = queue
            .new_pgn_game_count
            .is_multiple_of(GAMES_PER_SPACE_CHECK);
        queue.new_pgn_game_count += 1;
        if is_due {
            let key = StorageKey::FreeSpaceCheck.full_key();
            match self.shared_store.set(&key, &" ".repeat(RESERVED_CHARS)) {
                Err(StorageError::Full) => return Err(ImportStop::NearlyFull),
                result => result?,
            }
            self.shared_store.remove(&key);
        }
        Ok(())
    }
}
