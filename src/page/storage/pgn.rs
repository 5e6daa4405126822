//! Finds where a game from a PGN file belongs among the stored games, and writes all games as PGN.
//!
//! A file's game needs the same id each time that it is imported, or it would be added again. So
//! its id is its `GameId` or, failing that, a hash of its moves and tags.

use super::Storage;
use super::import::ImportEffect;
use crate::live::is_game_id;
use crate::notation::pgn::{PgnGame, result_symbol};
use crate::notation::write_link;
use crate::page::record::{GameRecord, Millis};
use fnv::FnvHasher;
use jiff::tz::Offset;
use std::collections::BTreeMap;
use std::hash::Hasher;

/// A shorter `GameId`, such as `12`, probably only numbers the games of one file.
const MIN_GAME_ID_LENGTH: usize = 8;

/// How often each hash has occurred in one file. Two games with the same moves and tags are two
/// games, and each needs an id.
#[derive(Default)]
pub struct SeenHashes(BTreeMap<u64, usize>);

impl SeenHashes {
    /// Returns the id that `pgn` has when its own is missing or taken. Stored games have these ids,
    /// so the method must never change. It leaves out the notes, so that a file which has gained
    /// some merges with the games that it gave before.
    fn derive_id(&mut self, pgn: &PgnGame) -> String {
        let mut hasher = FnvHasher::default();
        hasher.write(write_link(&pgn.game).as_bytes());
        hasher.write(result_symbol(pgn.result).as_bytes());
        for (name, value) in BTreeMap::from_iter(pgn.tags.iter().cloned()) {
            hasher.write(format!("\n{name} {value}").as_bytes());
        }
        let hash = hasher.finish();
        let count = self.0.entry(hash).or_default();
        *count += 1;
        format!("{hash:016x}-{count}")
    }
}

impl Storage {
    /// Returns the record that importing `pgn` gives, and what storing it would do. That is the
    /// stored copy of the game with anything new added, or else a new game, dated `played_at`.
    pub fn record_for_pgn(
        &self,
        pgn: &PgnGame,
        seen: &mut SeenHashes,
        played_at: Millis,
        now: Millis,
    ) -> (GameRecord, ImportEffect) {
        let derived_id = seen.derive_id(pgn);
        let own_id = pgn.tag(PgnGame::ID_TAG);
        let own_id = own_id.filter(|id| id.len() >= MIN_GAME_ID_LENGTH && is_game_id(id));
        let by_own_id = own_id.map(|id| (id, self.game(id)));
        let by_own_id = by_own_id.filter(|(_, stored)| {
            stored
                .as_ref()
                .is_none_or(|stored| stored.is_same_game_as(pgn))
        });
        let (id, stored) = by_own_id.unwrap_or_else(|| (&derived_id, self.game(&derived_id)));
        let Some(mut record) = stored else {
            return (
                GameRecord::from_pgn(pgn, id, played_at),
                ImportEffect::Added,
            );
        };
        let has_changed = record.is_same_game_as(pgn) && record.merge_pgn(pgn, now);
        let effect = ImportEffect::on_stored_game(record.is_deleted(), has_changed);
        record.set_deleted(false, now);
        (record, effect)
    }

    /// Returns every game that is not deleted as one PGN file, the oldest first.
    pub fn export_pgn(&self, utc_offset: Offset) -> String {
        let mut records = Vec::from_iter(self.games().flatten().filter(|game| !game.is_deleted()));
        records.sort_by_key(|record| record.main_line().changed_at);
        let texts = records
            .iter()
            .map(|record| record.to_pgn(utc_offset).to_string());
        Vec::from_iter(texts).join("\n")
    }
}
