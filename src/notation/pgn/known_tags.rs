//! The tags that both the page and the terminal write: a game's date, its random opening and its
//! computer players.

use super::PgnGame;
use crate::rules::Player;
use jiff::civil::Date;

const DATE_FORMAT: &str = "%Y.%m.%d";

impl PgnGame {
    /// The tag that says how many of the first moves a match chose at random for its players.
    pub const RANDOM_MOVES_TAG: &str = "RandomMoveCount";

    /// Returns the tag that holds the level of a computer on `side`.
    pub const fn level_tag(side: Player) -> &'static str {
        match side {
            Player::Red => "RedLevel",
            Player::Black => "BlackLevel",
        }
    }

    pub fn set_date(&mut self, date: Date) {
        self.set_tag(Self::DATE_TAG, &date.strftime(DATE_FORMAT).to_string());
    }
}

/// Parses the value of a `Date` tag. Returns `None` unless it gives the year, month and day.
#[cfg(any(feature = "app", test))]
pub fn parse_date(text: &str) -> Option<Date> {
    Date::strptime(DATE_FORMAT, text.replace(['-', '/'], ".")).ok()
}
