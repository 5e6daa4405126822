//! A table, and what only the server knows of it: whose the seats are, and the time.

use super::{Deed, Table, Terms, Time, limits};
use crate::rules::Player;
use serde::{Deserialize, Serialize};

/// As JSON, it is a row of the server's database.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    pub table: Table,
    /// Red's and Black's in the first round.
    keys: [Option<String>; 2],
    /// When the table last changed.
    active: Time,
    /// When its clocks were last right.
    #[serde(skip)]
    since: Time,
}

impl Room {
    pub fn new(key: &str, terms: &Terms, now: Time) -> Self {
        Self {
            table: Table::new(terms),
            keys: Player::BOTH.map(|side| (side == terms.side).then(|| key.to_owned())),
            active: now,
            since: now,
        }
    }

    /// Starts the clocks again from where they were stored, so that nobody pays for a restart.
    pub const fn resume(&mut self, now: Time) {
        self.since = now;
    }

    pub fn side_of(&self, key: &str) -> Option<Player> {
        let seat = self
            .keys
            .iter()
            .position(|own| own.as_deref() == Some(key))?;
        Some(Player::BOTH[(seat + self.table.round as usize + 1) % 2])
    }

    /// Runs the clock up to `now`, and then does the deed. Returns whether the table has changed.
    pub fn act(&mut self, key: &str, deed: &Deed, now: Time) -> bool {
        let before = self.table.revision;
        self.table.pass(now.saturating_sub(self.since));
        self.since = now;
        match (self.side_of(key), deed, self.table.free_seat()) {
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

    /// The table, with its clocks as they stand.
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

    /// When it will change by itself: as a clock runs out, or else as it expires.
    pub fn due(&self) -> Time {
        let runs_out = |side: Player| self.since + Time::from(self.table.left[side.index()]);
        (self.table.on_the_clock()).map_or(self.expires(), runs_out)
    }
}
