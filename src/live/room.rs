//! A room: its public [`GameTable`], and what only the server knows, which is who owns each seat
//! and when things happened.

use super::{Deed, Table, Terms, Time, limits, seat_code};
use crate::rules::Player;
use serde::{Deserialize, Serialize};

/// A room on the server. The database stores it as JSON, so the names of its fields are part of the
/// database's format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub table: Table,
    /// The seat keys of the players who are Red and Black in the first round. The colours swap in
    /// each later round.
    keys: [Option<String>; 2],
    /// The time at which the table last changed, from which the room's expiry is counted.
    active: Time,
    /// The time at which the players' clocks in `table` were last updated.
    since: Time,
    /// For each seat, its current seat code and the time at which the code expires. The codes are
    /// never stored, so that no backup contains them.
    #[serde(skip)]
    codes: [Option<(String, Time)>; 2],
}

impl Room {
    pub fn new(key: &str, terms: &Terms, now: Time) -> Self {
        Self {
            table: Table::new(terms),
            keys: Player::BOTH.map(|side| (side == terms.side).then(|| key.to_owned())),
            active: now,
            since: now,
            codes: Default::default(),
        }
    }

    /// Restarts the clocks after the server was down from `stopped_at` until `now`. The downtime is
    /// charged to neither player.
    pub fn resume(&mut self, stopped: Time, now: Time) {
        self.table.pass(stopped.saturating_sub(self.since));
        self.since = now;
    }

    pub fn side_of(&self, key: &str) -> Option<Player> {
        Some(Player::BOTH[(self.seat_of(key)? + self.table.round as usize + 1) % 2])
    }

    /// Returns the unexpired seat code of the player with this key, if there is one.
    pub fn seat_code(&self, key: &str, now: Time) -> Option<&str> {
        self.code_of(self.seat_of(key)?, now)
    }

    fn seat_of(&self, key: &str) -> Option<usize> {
        (self.keys.iter()).position(|own| own.as_deref() == Some(key))
    }

    fn code_of(&self, seat: usize, now: Time) -> Option<&str> {
        let (code, expires) = self.codes[seat].as_ref()?;
        (now < *expires).then_some(code)
    }

    /// Registers a seat code for the player with this key. An unexpired code is renewed instead of
    /// replaced, because another tab may be showing it.
    fn offer_seat(&mut self, key: &str, code: &str, now: Time) {
        if let Some(seat) = self.seat_of(key) {
            let code = seat_code::read(self.code_of(seat, now).unwrap_or(code));
            self.codes[seat] = code.map(|code| (code, now + limits::SEAT_CODE_LIFE));
        }
    }

    fn take_seat(&mut self, key: &str, code: &str, now: Time) {
        if let Some(seat) = (0..2).find(|&seat| self.code_of(seat, now) == Some(code)) {
            (self.keys[seat], self.codes[seat]) = (Some(key.to_owned()), None);
            self.table.revise();
        }
    }

    /// Runs the clock up to `now`, and then applies the action. Returns whether the table has
    /// changed.
    pub fn act(&mut self, key: &str, deed: &Deed, now: Time) -> bool {
        let before = self.table.revision;
        self.table.pass(now.saturating_sub(self.since));
        self.since = now;
        match (self.side_of(key), deed, self.table.free_seat()) {
            (_, Deed::OfferSeat(code), _) => self.offer_seat(key, code, now),
            (None, Deed::TakeSeat(code), _) => self.take_seat(key, code, now),
            (Some(side), ..) => self.table.apply(side, deed),
            (None, Deed::Join(name), Some(side)) => {
                self.table.seat(side, name);
                self.keys[side.index()] = Some(key.to_owned());
            }
            (None, ..) => {}
        }
        let has_changed = self.table.revision != before;
        if has_changed {
            self.active = now;
        }
        has_changed
    }

    /// Returns a copy of the table with the players' clocks run up to `now`.
    pub fn table_at(&self, now: Time) -> Table {
        let passed = now.saturating_sub(self.since);
        Table {
            left: Player::BOTH.map(|side| self.table.left_after(side, passed)),
            ..self.table.clone()
        }
    }

    const fn expires(&self) -> Time {
        self.active.saturating_add(limits::IDLE)
    }

    /// Returns when the room will next change without a request: when the running clock reaches
    /// zero or, if no clock is running, when the room expires.
    pub fn due(&self) -> Time {
        let runs_out = |side: Player| {
            self.since
                .saturating_add(self.table.left[side.index()].into())
        };
        (self.table.on_the_clock()).map_or(self.expires(), runs_out)
    }
}
