//! The computer's twelve levels, and how each level chooses its move.

use super::heuristic::HeuristicSkill;
use super::lookahead::LookaheadSettings;
use crate::catalogue::tr;
use crate::wording::Wording;
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// How well the computer plays. It parses from its number, 1 to 12, or from its name in any case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "&str", try_from = "String")]
#[non_exhaustive]
pub enum Level {
    /// Level 1: plays any open column at random.
    Random,
    /// Level 2: often notices a vertical line that is about to be completed, and seldom any other
    /// line.
    Two,
    /// Level 3: overlooks some horizontal lines, and many diagonal lines.
    Three,
    /// Level 4: takes a win, blocks a loss, and is otherwise random.
    Easy,
    /// Level 5: prefers the centre, and often plays just below a cell where the opponent wins.
    Five,
    /// Level 6: looks two moves ahead.
    Six,
    /// Level 7: looks three moves ahead.
    Medium,
    /// Level 8: looks six moves ahead.
    Eight,
    /// Level 9: looks nine moves ahead.
    Nine,
    /// Level 10: looks up to 13 moves ahead.
    Hard,
    /// Level 11: plays by the learned evaluation, with no search and with random errors added.
    Eleven,
    /// Level 12: solves the position, and guesses with the learned evaluation if that takes too long.
    Perfect,
}

pub(super) enum LevelStrategy {
    Heuristic(HeuristicSkill),
    Lookahead(LookaheadSettings),
    /// Plays the move that the network values most, after adding up to `max_noise` at random to
    /// each value. Values run from -1 to 1.
    LearnedEvaluation {
        max_noise: f32,
    },
    Solve,
}

const DISPLAY_NAMES: [&str; 12] = [
    "Random", "Level 2", "Level 3", "Easy", "Level 5", "Level 6", "Medium", "Level 8", "Level 9",
    "Hard", "Level 11", "Perfect",
];
const OPTION_NAMES: [&str; 12] = [
    "random", "2", "3", "easy", "5", "6", "medium", "8", "9", "hard", "11", "perfect",
];

#[cfg(any(feature = "app", feature = "cli", test))]
const PLAYER_NAME_PREFIX: &str = "Computer: ";

impl Level {
    /// The difference in Elo rating between adjacent levels. Each level scores about 75% against
    /// the level below it.
    pub(crate) const ELO_GAP: u32 = 200;

    /// Every level, from the weakest to the strongest.
    pub const ALL: [Self; 12] = [
        Self::Random,
        Self::Two,
        Self::Three,
        Self::Easy,
        Self::Five,
        Self::Six,
        Self::Medium,
        Self::Eight,
        Self::Nine,
        Self::Hard,
        Self::Eleven,
        Self::Perfect,
    ];

    /// Returns the level's number, from 1 to 12.
    pub const fn number(self) -> usize {
        self as usize + 1
    }

    /// Returns the level with this number, or `None` if the number is not from 1 to 12.
    pub fn numbered(number: usize) -> Option<Self> {
        Self::ALL.get(number.checked_sub(1)?).copied()
    }

    /// Returns the level's name for people to read, such as `Easy` or `Level 5`.
    pub(crate) fn label(self, wording: Wording) -> String {
        match self {
            Self::Random => tr!(wording, "level-random"),
            Self::Easy => tr!(wording, "level-easy"),
            Self::Medium => tr!(wording, "level-medium"),
            Self::Hard => tr!(wording, "level-hard"),
            Self::Perfect => tr!(wording, "level-perfect"),
            _ => tr!(wording, "level-numbered", number = self.number()),
        }
    }

    /// Returns the English name that a level is parsed from, whatever the user's language.
    pub(crate) const fn name(self) -> &'static str {
        DISPLAY_NAMES[self as usize]
    }

    /// Returns the level's name in options and saved games.
    pub(crate) const fn key(self) -> &'static str {
        OPTION_NAMES[self as usize]
    }

    /// Returns what links and files call a computer of this level. It is the same in every language.
    #[cfg(any(feature = "app", feature = "cli", test))]
    pub(crate) fn player_name(self) -> String {
        format!("{PLAYER_NAME_PREFIX}{}", self.name())
    }

    /// Returns the level whose [`Self::player_name`] is `name`.
    #[cfg(any(feature = "app", test))]
    pub(crate) fn from_player_name(name: &str) -> Option<Self> {
        name.strip_prefix(PLAYER_NAME_PREFIX)?.parse().ok()
    }

    /// Returns whether the level uses a search or the network, and so must not run on a page's main
    /// thread.
    #[cfg(any(feature = "app", test))]
    pub(crate) fn uses_search(self) -> bool {
        !matches!(self.strategy(), LevelStrategy::Heuristic(_))
    }

    /// Returns how the level chooses its move. `cargo bench --bench levels` checks that each level
    /// beats the level below it.
    pub(super) fn strategy(self) -> LevelStrategy {
        let heuristic = |notice_line_percent, notice_line_above_percent, centre_preference| {
            LevelStrategy::Heuristic(HeuristicSkill {
                notice_line_percent,
                notice_line_above_percent,
                centre_preference,
            })
        };
        let lookahead = |max_depth, node_limit, max_noise| {
            LevelStrategy::Lookahead(LookaheadSettings {
                max_depth,
                node_limit,
                max_noise,
            })
        };
        match self {
            Self::Random => heuristic([0; 3], [0; 3], 0),
            Self::Two => heuristic([60, 30, 10], [0; 3], 0),
            Self::Three => heuristic([100, 75, 40], [0; 3], 0),
            Self::Easy => heuristic([100; 3], [0; 3], 0),
            Self::Five => heuristic([100; 3], [0, 75, 35], 3),
            Self::Six => lookahead(1, 10_000, 7),
            Self::Medium => lookahead(2, 10_000, 12),
            Self::Eight => lookahead(5, 30_000, 5),
            Self::Nine => lookahead(8, 100_000, 3),
            Self::Hard => lookahead(12, 300_000, 2),
            Self::Eleven => LevelStrategy::LearnedEvaluation { max_noise: 0.75 },
            Self::Perfect => LevelStrategy::Solve,
        }
    }
}

/// The error for a text that is neither the number nor the name of a [`Level`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a level is 1 to 12, or random, easy, medium, hard or perfect")]
#[non_exhaustive]
pub struct ParseLevelError;

impl FromStr for Level {
    type Err = ParseLevelError;

    fn from_str(text: &str) -> Result<Self, ParseLevelError> {
        let is_named = |level: &Self| level.name().eq_ignore_ascii_case(text);
        let numbered = text.parse().ok().and_then(Self::numbered);
        numbered
            .or(Self::ALL.into_iter().find(is_named))
            .ok_or(ParseLevelError)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.label(Wording::default()))
    }
}

impl From<Level> for &str {
    fn from(level: Level) -> Self {
        level.key()
    }
}

impl TryFrom<String> for Level {
    type Error = ParseLevelError;

    fn try_from(key: String) -> Result<Self, ParseLevelError> {
        key.parse()
    }
}
