//! Adds the contents of an exported file to the stored data. An imported game merges with a stored
//! game only if both are copies of the same game.

use super::keys::StorageKey;
use super::{Storage, StorageError, format};
use crate::live::is_game_id;
use crate::page::record::{GameRecord, MatchResults, Millis, Transport};
use serde::Deserialize;
use serde_json::Value;
use serde_json::value::RawValue;
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// An imported game's time and revision must be below this limit, which as a time is about the year
/// 10,000. It is far below the limit for stored games, so that an imported game can go on changing.
const IMPORTED_TIME_AND_REVISION_LIMIT: Millis = 1 << 48;

/// What importing a game does to the saved games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportEffect {
    Added,
    Updated,
    Unchanged,
}

impl ImportEffect {
    /// An import restores a deleted game, which counts as adding it.
    pub(super) const fn on_stored_game(was_deleted: bool, has_changed: bool) -> Self {
        match (was_deleted, has_changed) {
            (true, _) => Self::Added,
            (false, true) => Self::Updated,
            (false, false) => Self::Unchanged,
        }
    }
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

fn read_imported_game(json: &RawValue) -> Option<GameRecord> {
    let record = format::read_game(json.get())?;
    (record.updated_at.max(record.revision) < IMPORTED_TIME_AND_REVISION_LIMIT).then_some(record)
}

impl Storage {
    pub(super) fn import_match(&mut self, id: &str, results: &Value) {
        if is_game_id(id) {
            self.add_to_match(id, &MatchResults::deserialize(results).unwrap_or_default());
        }
    }

    /// Stores a fact of progress unless it is already stored, and returns whether the fact was new.
    pub(super) fn import_fact(&self, name: &str, value: &Value) -> Result<bool, StorageError> {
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

    /// Returns the record to store for a game in an export, or `None` if the game is damaged. If
    /// there is a stored copy, the game is merged into that copy, which is restored if it was deleted.
    pub(super) fn record_for_exported_game(
        &mut self,
        json: &RawValue,
        splits: &mut SplitIndex,
        now: Millis,
    ) -> Option<(GameRecord, ImportEffect)> {
        let (mut record, stored) = self.assign_storage_id(read_imported_game(json)?, splits);
        record.mark_saved();
        let Some(mut stored) = stored else {
            return Some((record, ImportEffect::Added));
        };
        let (before, was_deleted) = (visible_content(&stored), stored.is_deleted());
        stored.merge(&record);
        let effect = ImportEffect::on_stored_game(was_deleted, visible_content(&stored) != before);
        stored.set_deleted(false, now);
        Some((stored, effect))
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
            if let Some(friend) = &mut friend.value {
                friend.own_side = own_side;
            }
            record.replace_friend_info(friend);
            record.match_id.clone_from(&known.match_id);
        }
    }
}
