//! What the page gets from outside: the time, random numbers, and facts about the device.

use super::DAY_MS;
use crate::catalogue::Language;
use crate::page::jobs::Hardware;
use crate::page::record::{AuthorId, Millis, new_id};
use crate::page::route::{Destination, LinkSettings};
use jiff::tz::Offset;

/// What the browser reports about itself and its device.
pub struct Device {
    /// The page's address, without a query or a fragment.
    pub site_url: String,
    /// Returns 128 bits that nobody can guess, in hexadecimal.
    pub new_secret: fn() -> String,
    /// The number of cores, and whether the device is a phone.
    pub hardware: Hardware,
    /// Whether the device is an iPhone or iPad, where an installed page has separate storage.
    pub is_ios: bool,
    /// Whether the browser has promised not to clear the storage. `None` until it has answered.
    pub is_storage_persistent: Option<bool>,
    /// How far the device's time zone is ahead of UTC.
    pub utc_offset_minutes: i32,
    /// Formats a date for the language's locale, with the time of day if the flag is set.
    pub format_date: fn(Language, Millis, bool) -> String,
}

/// The device, the clock and the random numbers. Tests supply their own versions of all three, and
/// so are repeatable.
pub struct Environment {
    device: Device,
    now: Millis,
    rng: fastrand::Rng,
    author_id: AuthorId,
}

impl Environment {
    pub fn new(device: Device, seed: u64, now: Millis) -> Self {
        Self {
            device,
            now,
            rng: fastrand::Rng::with_seed(seed),
            author_id: crc32fast::hash(&seed.to_le_bytes()),
        }
    }

    pub const fn device(&self) -> &Device {
        &self.device
    }

    pub const fn set_storage_persistent(&mut self, is_persistent: bool) {
        self.device.is_storage_persistent = Some(is_persistent);
    }

    /// Returns the full address of `destination`, as a link to give to someone else.
    pub fn full_url(&self, destination: Destination) -> String {
        let route = destination.with_settings(LinkSettings::default());
        format!("{}{route}", self.device.site_url)
    }

    /// Returns the time at which the latest message arrived.
    pub const fn now(&self) -> Millis {
        self.now
    }

    pub const fn set_now(&mut self, now: Millis) {
        self.now = now;
    }

    pub fn utc_offset(&self) -> Offset {
        Offset::from_seconds(self.device.utc_offset_minutes * 60).unwrap_or(Offset::UTC)
    }

    /// Returns today's date in the user's time zone, as a number of days since 1 January 1970.
    pub fn today(&self) -> u64 {
        let offset_ms = i64::from(self.device.utc_offset_minutes) * 60_000;
        self.now.saturating_add_signed(offset_ms) / DAY_MS
    }

    /// Returns the random number generator. Its numbers can be predicted, so secrets come from
    /// [`Self::new_secret`] instead.
    pub const fn rng(&mut self) -> &mut fastrand::Rng {
        &mut self.rng
    }

    /// Returns a random id for a game or a match.
    pub fn new_id(&mut self) -> String {
        new_id(&mut self.rng)
    }

    /// Returns the random id that marks this tab's edits of notes.
    pub const fn author_id(&self) -> AuthorId {
        self.author_id
    }

    /// Returns 128 bits that nobody can guess, in hexadecimal.
    pub fn new_secret(&self) -> String {
        (self.device.new_secret)()
    }
}
