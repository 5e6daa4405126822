//! A room: its public [`GameTable`], and what only the server knows, which is who owns each seat
//! and when things happened.

use super::{GameTable, Millis, RoomAction, RoomOptions, limits, seat_code};
use crate::rules::Player;
use serde::{Deserialize, Serialize};

/// A room on the server. The database stores it as JSON, so the names of its fields are part of the
/// database's format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub table: GameTable,
    /// The seat keys of the players who are Red and Black in the first round. The colours swap in
    /// each later round.
    keys: [Option<String>; 2],
    /// The time at which the table last changed, from which the room's expiry is counted.
    active: Millis,
    /// The time at which the players' clocks in `table` were last updated.
    since: Millis,
    /// For each seat, its current seat code and the time at which the code expires. The codes are
    /// never stored, so that no backup contains them.
    #[serde(skip)]
    seat_codes: [Option<(String, Millis)>; 2],
}

impl Room {
    pub fn new(seat_key: &str, options: &RoomOptions, now: Millis) -> Self {
        Self {
            table: GameTable::new(options),
            keys: Player::BOTH.map(|side| (side == options.side).then(|| seat_key.to_owned())),
            active: now,
            since: now,
            seat_codes: Default::default(),
        }
    }

    /// Restarts the clocks after the server was down from `stopped_at` until `now`. The downtime is
    /// charged to neither player.
    pub fn resume_after_downtime(&mut self, stopped_at: Millis, now: Millis) {
        self.table
            .advance_clock(stopped_at.saturating_sub(self.since));
        self.since = now;
    }

    pub fn side_of(&self, seat_key: &str) -> Option<Player> {
        let first_side = Player::BOTH[self.seat_index_of(seat_key)?];
        let has_swapped = self.table.round.is_multiple_of(2);
        Some(if has_swapped {
            first_side.opponent()
        } else {
            first_side
        })
    }

    /// Returns the unexpired seat code of the player with this key, if there is one.
    pub fn seat_code(&self, seat_key: &str, now: Millis) -> Option<&str> {
        self.unexpired_code(self.seat_index_of(seat_key)?, now)
    }

    fn seat_index_of(&self, seat_key: &str) -> Option<usize> {
        (self.keys.iter()).position(|stored_key| stored_key.as_deref() == Some(seat_key))
    }

    fn unexpired_code(&self, seat: usize, now: Millis) -> Option<&str> {
        let (code, expires) = self.seat_codes[seat].as_ref()?;
        (now < *expires).then_some(code)
    }

    /// Registers a seat code for the player with this key. An unexpired code is renewed instead of
    /// replaced, because another tab may be showing it.
    fn offer_seat(&mut self, seat_key: &str, code: &str, now: Millis) {
        if let Some(seat) = self.seat_index_of(seat_key) {
            let code = seat_code::parse(self.unexpired_code(seat, now).unwrap_or(code));
            self.seat_codes[seat] = code.map(|code| (code, now + limits::SEAT_CODE_LIFETIME_MS));
        }
    }

    fn take_seat(&mut self, seat_key: &str, code: &str, now: Millis) {
        if let Some(seat) = (0..2).find(|&seat| self.unexpired_code(seat, now) == Some(code)) {
            (self.keys[seat], self.seat_codes[seat]) = (Some(seat_key.to_owned()), None);
            self.table.increment_revision();
        }
    }

    /// Runs the clock up to `now`, and then applies the action. Returns whether the table has
    /// changed.
    pub fn apply_action(&mut self, seat_key: &str, action: &RoomAction, now: Millis) -> bool {
        let old_revision = self.table.revision;
        self.table.advance_clock(now.saturating_sub(self.since));
        self.since = now;
        match (self.side_of(seat_key), action, self.table.free_seat()) {
            (_, RoomAction::OfferSeat(code), _) => self.offer_seat(seat_key, code, now),
            (None, RoomAction::TakeSeat(code), _) => self.take_seat(seat_key, code, now),
            (Some(side), ..) => self.table.apply(side, action),
            (None, RoomAction::Join(name), Some(side)) => {
                self.table.seat_player(side, name);
                self.keys[side.index()] = Some(seat_key.to_owned());
            }
            (None, ..) => {}
        }
        let has_changed = self.table.revision != old_revision;
        if has_changed {
            self.active = now;
        }
        has_changed
    }

    /// Returns a copy of the table with the players' clocks run up to `now`.
    pub fn table_at(&self, now: Millis) -> GameTable {
        let elapsed = now.saturating_sub(self.since);
        GameTable {
            left: Player::BOTH.map(|side| self.table.time_left_after(side, elapsed)),
            ..self.table.clone()
        }
    }

    const fn expires_at(&self) -> Millis {
        self.active.saturating_add(limits::ROOM_IDLE_TIMEOUT_MS)
    }

    /// Returns when the room will next change without a request: when the running clock reaches
    /// zero or, if no clock is running, when the room expires.
    pub fn next_deadline(&self) -> Millis {
        let timeout_at = |side: Player| {
            self.since
                .saturating_add(self.table.left[side.index()].into())
        };
        (self.table.side_with_running_clock()).map_or(self.expires_at(), timeout_at)
    }
}
