//! Merges two copies of a record, from two tabs or two devices, into one that has every move and
//! every note of both. Each other part of a record carries the time of its last change, and the
//! later change wins.

use super::{Cursor, GameRecord, new_id};

impl GameRecord {
    /// Whether `other` is a copy of this game, at whatever revision.
    fn is_copy_of(&self, other: &Self) -> bool {
        self.id == other.id && self.game().rules() == other.game().rules()
    }

    /// Whether merging these two copies would lose a result, or would mix games that have different
    /// rules or are against different friends.
    pub fn conflicts_with(&self, other: &Self) -> bool {
        let have_ended = self.outcome().is_some() && other.outcome().is_some();
        let tags_differ =
            |(own, theirs): (&str, &str)| !own.is_empty() && !theirs.is_empty() && own != theirs;
        self.game().rules() != other.game().rules()
            || have_ended && self.result_key() != other.result_key()
            || self
                .friend_tag()
                .zip(other.friend_tag())
                .is_some_and(tags_differ)
    }

    /// Gives the record a new id, so that it is stored beside the copy that it conflicts with.
    pub fn assign_new_id(&mut self, rng: &mut fastrand::Rng) {
        self.id = new_id(rng);
    }

    /// Merges another copy of the game into this record, and returns whether this record changed.
    /// The cursor stays where it is, except that a cursor at the end of the main line moves to the
    /// new end.
    pub fn merge(&mut self, other: &Self) -> bool {
        if !self.is_copy_of(other) {
            return false;
        }
        // A copy made from a link has the moves, but only the original game knows its players and
        // its match, so the merge starts from the original.
        if self.is_link_copy_of(other) {
            let cursor = self.cursor.clone();
            let from_link = std::mem::replace(self, other.clone());
            self.merge(&from_link);
            self.cursor = cursor;
            return true;
        }
        let before = self.clone();
        self.merge_moves_and_players(other, &before);
        self.merge_other_fields(other);
        let has_changed = *self != before;
        self.update_cursor_after_merge(&before);
        has_changed
    }

    /// Whether this record has the same main line as `original`, but only from a link.
    fn is_link_copy_of(&self, original: &Self) -> bool {
        self.is_only_from_link() && !original.is_only_from_link() && self.game() == original.game()
    }

    /// Merges the moves, the result and who is playing. `before` is this record before the merge.
    fn merge_moves_and_players(&mut self, other: &Self, before: &Self) {
        // If both copies have a result, this copy keeps its own. Storage saves the other copy as a
        // separate game.
        let has_ended = self.outcome().is_some();
        let has_only_other_ended = !has_ended && other.outcome().is_some();
        self.tree
            .merge(&other.tree, [has_ended, has_only_other_ended]);
        if other.is_link_copy_of(before) {
            self.tree.set_main_line(before.main_line().clone());
        } else if other.players > self.players {
            self.players = other.players.clone();
        }
        // An early ending holds only for the main line that it ended.
        self.early_ending = [before, other]
            .into_iter()
            .filter(|copy| copy.game() == self.game())
            .find_map(|copy| copy.early_ending);
        self.friend_info = other.friend_info.clone().max(self.friend_info.clone());
        self.merge_mover_names([before, other]);
        if self.own_side() != before.own_side() || self.own_side() != other.own_side() {
            self.credit_moves_to_seats();
        }
    }

    /// Gives each move the latest name of its player. The name of a player who has left is only on
    /// their moves, so it is taken from whichever of the `copies` changed its players last.
    fn merge_mover_names(&mut self, copies: [&Self; 2]) {
        for mover in self.tree.movers_mut() {
            let timed_names = copies.iter().filter_map(|copy| {
                let mut movers = copy.main_line().movers.iter();
                let same = movers.find(|other| other.id == mover.id && other.role == mover.role)?;
                Some((copy.players.at, &same.name))
            });
            if let Some((_, name)) = timed_names.max() {
                mover.name.clone_from(name);
            }
        }
        self.update_mover_names();
    }

    /// Merges the fields that are about the record rather than the play. The main line must already
    /// be merged.
    fn merge_other_fields(&mut self, other: &Self) {
        for (name, value) in &other.unknown_fields {
            let field = self.unknown_fields.entry(name);
            field.or_insert_with(|| value.clone());
        }
        self.notes.merge(&other.notes);
        // A game that was played here has not come from a file, even if a copy of it has.
        if let Some((own, theirs)) = self.file_tags.as_mut().zip(other.file_tags.as_ref()) {
            *own = theirs.max(own).clone();
        }
        self.deleted = self.deleted.max(other.deleted);
        self.version_1_source = self.version_1_source.max(other.version_1_source);
        self.created_at = self.created_at.min(other.created_at);
        self.updated_at = self
            .updated_at
            .max(other.updated_at)
            .max(self.main_line().changed_at);
        self.revision = self.revision.max(other.revision);
    }

    fn update_cursor_after_merge(&mut self, before: &Self) {
        if self.game() != before.game()
            || self.players().computer_sides() != before.players().computer_sides()
        {
            self.cursor.is_taking_back = false;
        }
        if before.is_cursor_at_end() {
            self.cursor = Cursor::end_of(self.game().moves());
        }
        self.repair_cursor();
    }
}
