//! Stores what games against friends need on a later visit, and the indexes that find those games
//! without reading every game.

use super::format::to_json;
use super::keys::StorageKey;
use super::{Storage, parse_or_default};
use crate::live::{RoomAction, is_secret};
use crate::page::record::GameRecord;
use crate::printable::sanitise_typed_name;
use serde_json::json;
use std::cmp::Reverse;
use std::collections::BTreeSet;

impl Storage {
    /// Returns the name that the user last gave in a game against a friend.
    pub fn own_name(&self) -> String {
        sanitise_typed_name(&self.get_text(StorageKey::OwnName).unwrap_or_default())
    }

    pub fn set_own_name(&mut self, name: &str) {
        self.queue_item(StorageKey::OwnName, sanitise_typed_name(name));
        self.flush();
    }

    /// Returns the secret that proves this browser's right to its seats in live games, and creates
    /// the secret if there is none. All tabs share the secret, and each keeps a copy in case the
    /// shared store is full.
    pub fn seat_secret(&mut self, new_secret: fn() -> String) -> String {
        let key = StorageKey::SeatSecret.full_key();
        let tab_secret = self.get_tab_text(StorageKey::SeatSecret);
        let shared_secret = self.get_text(StorageKey::SeatSecret);
        let secret = [tab_secret, shared_secret.clone()]
            .into_iter()
            .flatten()
            .find(|secret| is_secret(secret))
            .unwrap_or_else(new_secret);
        self.tab_store.set(&key, &secret).ok();
        if !shared_secret.is_some_and(|secret| is_secret(&secret)) {
            self.queue_item(StorageKey::SeatSecret, secret.clone());
            self.flush();
        }
        secret
    }

    /// Whether the seat secret is in the shared store, and so will outlast this tab.
    pub fn has_stored_seat_secret(&self) -> bool {
        matches!(
            self.shared_store.get(&StorageKey::SeatSecret.full_key()),
            Ok(Some(_))
        )
    }

    pub fn has_seen_server(&self) -> bool {
        self.get_text(StorageKey::ServerSeen).is_some()
    }

    pub fn mark_server_seen(&mut self) {
        if !self.has_seen_server() {
            // If this write fails, the page may later mistake an outage for a site that has no
            // server.
            self.shared_store
                .set(&StorageKey::ServerSeen.full_key(), "true")
                .ok();
        }
    }

    /// Returns the action that `room` has not acknowledged yet. Any tab may send that action again.
    pub fn unsent_action(&self, room: &str) -> Option<RoomAction> {
        serde_json::from_str(&self.get_text(StorageKey::UnsentAction(room))?).ok()
    }

    pub fn set_unsent_action(&mut self, room: &str, action: &RoomAction) {
        self.queue_item(StorageKey::UnsentAction(room), json!(action).to_string());
        self.flush();
    }

    pub fn clear_unsent_action(&mut self, room: &str) {
        let key = StorageKey::UnsentAction(room).full_key();
        self.unsaved_items.retain(|(other, _)| *other != key);
        self.shared_store.remove(&key);
        self.flush();
    }

    /// Returns the latest game of `room` that this browser has saved.
    pub fn latest_game_in_room(&self, room: &str) -> Option<GameRecord> {
        self.game(&self.get_text(StorageKey::RoomLatestGameId(room))?)
    }

    /// Returns the games in which a friend's move or rematch may arrive, the most recently played
    /// first.
    pub fn friend_games(&self) -> &[GameRecord] {
        &self.friend_games
    }

    fn friend_game_ids(&self) -> BTreeSet<String> {
        parse_or_default(self.get_text(StorageKey::FriendGameIds).as_deref())
    }

    /// If `record` is a game against a friend, updates its room's latest game and the list of games
    /// that await a friend.
    pub(super) fn index_friend_game(&mut self, record: &GameRecord) {
        if record.friend_info().is_none() {
            return;
        }
        if let Some((room, round)) = record.room_and_round() {
            let order = |game: &GameRecord| {
                (
                    game.room_and_round().map(|(_, round)| round),
                    game.created_at,
                )
            };
            let is_later = |latest: GameRecord| (Some(round), record.created_at) > order(&latest);
            if self.latest_game_in_room(room).is_none_or(is_later) {
                self.queue_item(StorageKey::RoomLatestGameId(room), record.id.clone());
            }
        }
        let mut ids = self.friend_game_ids();
        let has_changed = match record.needs_friend_updates() {
            true => ids.insert(record.id.clone()),
            false => ids.remove(&record.id),
        };
        if has_changed {
            self.queue_item(StorageKey::FriendGameIds, to_json(&ids));
        }
        self.friend_games.retain(|listed| listed.id != record.id);
        if record.needs_friend_updates() {
            self.friend_games.push(record.clone());
            self.friend_games
                .sort_by_key(|game| Reverse(game.main_line().changed_at));
        }
    }

    pub(super) fn load_friend_games(&mut self) {
        let ids = self.friend_game_ids();
        let games = ids.iter().filter_map(|id| self.game(id));
        self.friend_games = games.filter(GameRecord::needs_friend_updates).collect();
        self.friend_games
            .sort_by_key(|game| Reverse(game.main_line().changed_at));
    }

    /// Repairs the list of games that await a friend, after another tab has written
    /// `other_tabs_text` under its key. Two tabs may write the list at once, so each adds back the
    /// games that it knows to be missing.
    pub(super) fn reconcile_friend_games(&mut self, other_tabs_text: Option<&str>) {
        let mut ids: BTreeSet<String> = parse_or_default(other_tabs_text);
        ids.extend(self.friend_games.iter().map(|game| game.id.clone()));
        self.load_friend_games();
        for record in Vec::from_iter(ids.iter().filter_map(|id| self.game(id))) {
            self.index_friend_game(&record);
        }
        self.flush_if_unsaved();
    }
}
