//! Adds the contents of an exported file to the stored data. An imported game merges with a stored
//! game only if both are copies of the same game.

use super::export::{ExportFile, FORMAT_NAME, is_export};
use super::keys::StorageKey;
use super::{Storage, StorageError, format};
use crate::live::is_game_id;
use crate::page::record::{GameRecord, MatchResults, Millis, Transport};
use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// An imported game's time and revision must be below this limit, which as a time is about the year
/// 10,000. It is far below the limit for stored games, so that an imported game can go on changing.
const IMPORTED_TIME_AND_REVISION_LIMIT: Millis = 1 << 48;

/// How many of a file's games an import added, updated, left unchanged or could not read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ImportSummary {
    pub added: usize,
    pub updated: usize,
    pub unchanged: usize,
    pub unreadable: usize,
    /// Whether the import added to the puzzle progress.
    pub has_new_progress: bool,
    /// If the import stopped early, the error that stopped it and the number of games that were not
    /// imported.
    pub stopped_early: Option<(StorageError, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    NotAnExport,
    /// The file begins like an export, but is cut off or damaged.
    Damaged,
    /// The file is from a newer version of the page.
    NewerVersion,
}

/// For each origin id, the ids of the stored games that were split from that game. The index is
/// built on first use, because most imports never need it.
#[derive(Default)]
pub(super) struct SplitIndex(OnceCell<BTreeMap<String, Vec<String>>>);

impl SplitIndex {
    /// Adds a game that is about to be stored. An index that is built later finds it in the store.
    fn add_if_built(&mut self, record: &GameRecord) {
        if let Some(ids_by_origin) = self.0.get_mut() {
            let ids = ids_by_origin.entry(record.origin_id.clone()).or_default();
            ids.push(record.id.clone());
        }
    }
}

/// Returns what the user can see of a game, for comparison. Times are left out, because they differ
/// between two friends' copies of the same game.
fn visible_content(record: &GameRecord) -> impl PartialEq + use<> {
    let (main_line, players) = (record.main_line(), record.players().clone());
    (
        record.tree.outline(),
        main_line.movers.clone(),
        record.outcome(),
        record.title(),
        record.annotations(),
        players,
    )
}

fn read_export(text: &str) -> Result<ExportFile, ImportError> {
    let without_byte_order_mark = text.trim_start_matches('\u{feff}');
    let file: ExportFile = match serde_json::from_str(without_byte_order_mark) {
        Ok(file) => file,
        Err(_) if is_export(text) => return Err(ImportError::Damaged),
        Err(_) => return Err(ImportError::NotAnExport),
    };
    if file.format != FORMAT_NAME {
        return Err(ImportError::NotAnExport);
    }
    if file.version > format::CURRENT_VERSION {
        return Err(ImportError::NewerVersion);
    }
    Ok(file)
}

fn read_imported_game(json: &RawValue) -> Option<GameRecord> {
    let record = format::read_game(json.get())?;
    (record.updated_at.max(record.revision) < IMPORTED_TIME_AND_REVISION_LIMIT).then_some(record)
}

impl Storage {
    /// Imports an exported file. The import stops at the first write that the store refuses, and
    /// the summary counts only what was stored.
    pub fn import(&mut self, text: &str, now: Millis) -> Result<ImportSummary, ImportError> {
        let file = read_export(text)?;
        let games = file.games.ok_or(ImportError::Damaged)?;
        let mut summary = ImportSummary::default();
        let result = self
            .import_facts(&file.puzzles, &mut summary)
            .and_then(|()| self.import_games(&games, now, &mut summary))
            .and_then(|()| self.import_matches(&file.matches));
        self.flush_if_unsaved();
        if let Err(error) = result {
            self.last_error = Some(error);
            let games_done =
                summary.added + summary.updated + summary.unchanged + summary.unreadable;
            summary.stopped_early = Some((error, games.len() - games_done));
        }
        Ok(summary)
    }

    fn import_facts(
        &self,
        facts: &Map<String, Value>,
        summary: &mut ImportSummary,
    ) -> Result<(), StorageError> {
        for (name, value) in facts {
            summary.has_new_progress |= self.import_fact(name, value)?;
        }
        Ok(())
    }

    fn import_games(
        &mut self,
        games: &[Box<RawValue>],
        now: Millis,
        summary: &mut ImportSummary,
    ) -> Result<(), StorageError> {
        let mut splits = SplitIndex::default();
        for game in games {
            match read_imported_game(game) {
                Some(record) => {
                    let (record, stored) = self.assign_storage_id(record, &mut splits);
                    self.import_game(record, stored, now, summary)?;
                }
                None => summary.unreadable += 1,
            }
            self.flush_matches()?;
        }
        Ok(())
    }

    /// A file's matches are imported as well as its games, because they hold the results of games
    /// that were deleted or only watched.
    fn import_matches(&mut self, matches: &Map<String, Value>) -> Result<(), StorageError> {
        for (id, results) in matches.iter().filter(|(id, _)| is_game_id(id)) {
            self.add_to_match(id, &MatchResults::deserialize(results).unwrap_or_default());
            self.flush_matches()?;
        }
        Ok(())
    }

    /// Stores a fact of progress unless it is already stored, and returns whether the fact was new.
    fn import_fact(&self, name: &str, value: &Value) -> Result<bool, StorageError> {
        let (text, mut name) = (value.to_string(), name.to_owned());
        // Version 2 named a result after its game's id alone, and two devices could use the same
        // id. If a different result already has that name, the imported result's time is added to
        // its name.
        let is_old_result = name
            .strip_prefix("result/")
            .is_some_and(|id| !id.contains('/'));
        if is_old_result
            && self
                .get_text(StorageKey::ProgressFact(&name))
                .is_some_and(|own| own != text)
        {
            name = format!("{name}/at-{}", value["at"]);
        }
        let is_new = self.get_text(StorageKey::ProgressFact(&name)).is_none();
        if is_new {
            self.shared_store
                .set(&StorageKey::ProgressFact(&name).full_key(), &text)?;
        }
        Ok(is_new)
    }

    /// Stores an imported game, and counts it in `summary`. If there is a `stored` copy, the game
    /// is merged into that copy, which is restored if it was deleted.
    fn import_game(
        &mut self,
        mut record: GameRecord,
        stored: Option<GameRecord>,
        now: Millis,
        summary: &mut ImportSummary,
    ) -> Result<(), StorageError> {
        record.mark_saved();
        let count = match stored {
            None => &mut summary.added,
            Some(mut stored) => {
                let (before, was_deleted) = (visible_content(&stored), stored.is_deleted());
                stored.merge(&record);
                let has_changed = visible_content(&stored) != before;
                stored.set_deleted(false, now);
                record = stored;
                match (was_deleted, has_changed) {
                    (true, _) => &mut summary.added,
                    (false, true) => &mut summary.updated,
                    (false, false) => &mut summary.unchanged,
                }
            }
        };
        self.merge_and_write(&mut record, &mut false)?;
        self.update_indexes(&record);
        *count += 1;
        Ok(())
    }

    /// Chooses the id to store `record` under, and returns the record together with the stored copy
    /// to merge it into, if there is one. A game that ended differently on two devices becomes two
    /// games, so that neither result is lost.
    pub(super) fn assign_storage_id(
        &mut self,
        mut record: GameRecord,
        splits: &mut SplitIndex,
    ) -> (GameRecord, Option<GameRecord>) {
        let with_same_id = self.game(&record.id);
        let is_id_taken = with_same_id.is_some();
        let stored = self.copy_to_merge_into(&record, with_same_id, splits);
        if let Some(stored) = &stored {
            record.id.clone_from(&stored.id);
        } else {
            if is_id_taken {
                record.assign_new_id(&mut self.rng);
            }
            splits.add_if_built(&record);
        }
        self.keep_own_side(&mut record, stored.as_ref());
        (record, stored)
    }

    /// Finds the stored copy that `record` can be merged into. `with_same_id` is the stored game
    /// that has the id of `record`.
    fn copy_to_merge_into(
        &self,
        record: &GameRecord,
        with_same_id: Option<GameRecord>,
        splits: &SplitIndex,
    ) -> Option<GameRecord> {
        let can_merge = |stored: &GameRecord| !stored.conflicts_with(record);
        let is_split = record.id != record.origin_id;
        if !is_split && with_same_id.as_ref().is_none_or(can_merge) {
            return with_same_id;
        }
        // Each device gives a split game a random id, and two devices may disagree on which ending
        // keeps the original id. So a split game is matched by its moves.
        self.games_with_origin(&record.origin_id, splits)
            .into_iter()
            .find(|stored| can_merge(stored) && stored.game() == record.game())
            .or(with_same_id.filter(can_merge))
    }

    /// Returns the game with the id `origin_id`, and every game that was split from it.
    fn games_with_origin(&self, origin_id: &str, splits: &SplitIndex) -> Vec<GameRecord> {
        let splits = splits.0.get_or_init(|| {
            let mut splits = BTreeMap::<_, Vec<_>>::new();
            for GameRecord { id, origin_id, .. } in self
                .games()
                .flatten()
                .filter(|game| game.id != game.origin_id)
            {
                splits.entry(origin_id).or_default().push(id);
            }
            splits
        });
        let ids = splits
            .get(origin_id)
            .into_iter()
            .flatten()
            .map(String::as_str);
        let ids = std::iter::once(origin_id).chain(ids);
        ids.filter_map(|id| self.game(id)).collect()
    }

    /// Keeps the user on their own side of a game against a friend. The imported file may be the
    /// friend's export, which has the same game seen from the other side.
    fn keep_own_side(&self, record: &mut GameRecord, stored: Option<&GameRecord>) {
        let previous = match record.friend_info().map(|friend| &friend.transport) {
            Some(Transport::Links { previous, .. }) => {
                previous.as_ref().and_then(|id| self.game(id))
            }
            _ => None,
        };
        let known = stored.or(previous.as_ref());
        let Some((known, own_side)) = known.and_then(|known| Some((known, known.own_side()?)))
        else {
            return;
        };
        // A live game keeps its stored state, because only the server can say that a seat has moved
        // or that a room is gone.
        let is_stored_live = stored.is_some_and(|stored| stored.room_and_round().is_some());
        if is_stored_live || record.own_side().is_some_and(|theirs| theirs != own_side) {
            let mut friend = stored.unwrap_or(record).friend_info.clone();
            friend
                .value
                .iter_mut()
                .for_each(|friend| friend.own_side = own_side);
            record.replace_friend_info(friend);
            record.match_id.clone_from(&known.match_id);
        }
    }
}
