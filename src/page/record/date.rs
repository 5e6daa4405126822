//! The day on which a game was played.

use super::{GameRecord, Millis};
use crate::notation::pgn::{PgnGame, parse_date};
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;

impl GameRecord {
    /// Whether the game came from a file, and has had no move since. The time of its main line is
    /// then that of the file's date, or of the import.
    pub fn is_unchanged_since_import(&self) -> bool {
        self.file_tags.is_some() && self.main_line().changed_at == self.created_at
    }

    /// Whether the main line's time is on the day that the game was played. Version 1 of the page
    /// stored no dates, and a file may give none. Such a game has the time at which it arrived.
    pub fn has_date(&self) -> bool {
        if !self.is_unchanged_since_import() {
            return self.version_1_source.is_none()
                || self.main_line().changed_at != self.created_at;
        }
        let date = (self.file_tags.as_ref()).and_then(|tags| tags.get(PgnGame::DATE_TAG));
        date.is_some_and(|date| noon_of(date, Offset::UTC).is_some())
    }
}

/// Returns a time on the day that `pgn` was played, or `now` if that day is today or unknown. The
/// time is noon, so that it falls on the same day in nearby time zones.
pub fn time_of_pgn_game(pgn: &PgnGame, now: Millis, utc_offset: Offset) -> Millis {
    let noon = pgn
        .tag(PgnGame::DATE_TAG)
        .and_then(|date| noon_of(date, utc_offset));
    let is_another_day = |&noon: &Millis| date_at(noon, utc_offset) != date_at(now, utc_offset);
    noon.filter(is_another_day).unwrap_or(now)
}

/// Returns `None` if `date` is incomplete, or before 1970.
fn noon_of(date: &str, utc_offset: Offset) -> Option<Millis> {
    let noon = utc_offset.to_timestamp(parse_date(date)?.at(12, 0, 0, 0));
    noon.ok()?.as_millisecond().try_into().ok()
}

pub(super) fn date_at(time: Millis, utc_offset: Offset) -> Option<Date> {
    let time = Timestamp::from_millisecond(time.try_into().ok()?).ok()?;
    Some(utc_offset.to_datetime(time).date())
}
