//! The `Rules` type: a board size, the length of a winning line and the side that moves first. A
//! value is validated when it is created.

use super::Player;
use crate::catalogue::{Language, tr};
use serde::{Deserialize, Serialize};
use std::ops::RangeInclusive;

/// The size of the board, the length of a winning line, and the side that moves first.
///
/// ```
/// use connect_four::rules::{Player, Rules};
///
/// assert_eq!(Rules::new(7, 6, 4), Ok(Rules::STANDARD));
/// assert_eq!(Rules::with_default_line(3, 3)?.connect(), 3);
/// assert!(Rules::new(4, 4, 5).is_err());
/// assert_eq!(Rules::STANDARD.with_first(Player::Black).first(), Player::Black);
/// # Ok::<(), connect_four::rules::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "SerialisedRules", into = "SerialisedRules")]
pub struct Rules {
    width: u8,
    height: u8,
    connect: u8,
    first: Player,
}

/// Why a size or line length was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.message(Language::ENGLISH))]
#[non_exhaustive]
pub enum RulesError {
    /// The width is out of range.
    Width(usize),
    /// The height is out of range.
    Height(usize),
    /// The line length is out of range.
    Connect(usize),
    /// The line is longer than both sides of the board.
    LineTooLong {
        /// The number of columns asked for.
        width: usize,
        /// The number of rows asked for.
        height: usize,
        /// The line length asked for.
        connect: usize,
    },
}

impl RulesError {
    pub(crate) fn message(self, language: Language) -> String {
        // A refused number may have more digits than Fluent's numbers hold, so it is passed as text.
        match self {
            Self::Width(width) => tr!(language, "rules-bad-width", width = width.to_string()),
            Self::Height(height) => tr!(language, "rules-bad-height", height = height.to_string()),
            Self::Connect(length) => {
                tr!(
                    language,
                    "rules-bad-line-length",
                    length = length.to_string()
                )
            }
            Self::LineTooLong {
                width,
                height,
                connect,
            } => tr!(
                language,
                "rules-line-too-long",
                length = connect,
                size = format!("{width}x{height}")
            ),
        }
    }
}

impl Rules {
    /// Seven columns, six rows, four in a row, Red first.
    pub const STANDARD: Self = Self {
        width: 7,
        height: 6,
        connect: 4,
        first: Player::Red,
    };
    /// The widths and heights allowed.
    pub const SIDES: RangeInclusive<usize> = 3..=Self::MAX_SIDE;
    /// The lengths allowed for a winning line. The line must also fit on the board.
    pub const LINES: RangeInclusive<usize> = 3..=6;
    pub(crate) const MAX_SIDE: usize = 10;

    /// Returns these rules with the given `height` and four in a row, so that the compiler can
    /// treat both as constants. See
    /// [`Geometry::with_constant_height`](super::Geometry::with_constant_height).
    #[inline(always)]
    pub(super) const fn with_constant_height(self, height: u8) -> Self {
        Self {
            height,
            connect: 4,
            ..self
        }
    }

    /// Rules for `width` columns and `height` rows, won by `connect` checkers in a row. Red
    /// moves first.
    pub fn new(width: usize, height: usize, connect: usize) -> Result<Self, RulesError> {
        if !Self::SIDES.contains(&width) {
            Err(RulesError::Width(width))
        } else if !Self::SIDES.contains(&height) {
            Err(RulesError::Height(height))
        } else if !Self::LINES.contains(&connect) {
            Err(RulesError::Connect(connect))
        } else if connect > width.max(height) {
            Err(RulesError::LineTooLong {
                width,
                height,
                connect,
            })
        } else {
            Ok(Self {
                width: width as u8,
                height: height as u8,
                connect: connect as u8,
                first: Player::Red,
            })
        }
    }

    /// Rules for a board of this size with the default winning line: four in a row, or three on the
    /// 3x3 board.
    pub fn with_default_line(width: usize, height: usize) -> Result<Self, RulesError> {
        Self::new(width, height, width.max(height).min(4))
    }

    /// Returns the same rules, except that the side `first` makes the first move.
    #[must_use]
    pub const fn with_first(self, first: Player) -> Self {
        Self { first, ..self }
    }

    /// The side that makes the first move.
    pub const fn first(self) -> Player {
        self.first
    }

    /// The side whose turn it is once `checker_count` checkers have been played.
    pub(crate) const fn side_to_move_after(self, checker_count: usize) -> Player {
        match checker_count % 2 {
            0 => self.first,
            _ => self.first.opponent(),
        }
    }

    /// Returns the same rules with Red moving first. Scores are given for the side to move, so they
    /// do not depend on which colour began.
    pub(crate) const fn with_red_first(self) -> Self {
        self.with_first(Player::Red)
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// Returns the distance of `column` from the middle of the board, measured in half columns.
    pub(crate) const fn distance_from_centre(self, column: usize) -> usize {
        (2 * column).abs_diff(self.width() - 1)
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of checkers in a row that wins.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// The number of cells on the board.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// The size as people write it, columns first: `7x6`.
    pub fn size_label(self) -> String {
        format!("{}x{}", self.width, self.height)
    }

    /// Whether the winning line has the default length for this size, as
    /// [`Self::with_default_line`] chooses it.
    pub(crate) fn has_default_line(self) -> bool {
        Self::with_default_line(self.width(), self.height()) == Ok(self.with_red_first())
    }

    /// Whether a bitboard of this size fits a `u64`; every size fits a `u128`.
    pub(crate) const fn fits_u64(self) -> bool {
        self.bitboard_bits() <= u64::BITS
    }

    /// The number of bits that a bitboard of this size uses, including the spare bit on top of each
    /// column.
    pub(crate) const fn bitboard_bits(self) -> u32 {
        self.width as u32 * (self.height as u32 + 1)
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self::STANDARD
    }
}

impl TryFrom<(u8, u8, u8)> for Rules {
    type Error = RulesError;

    fn try_from((width, height, connect): (u8, u8, u8)) -> Result<Self, RulesError> {
        Self::new(width.into(), height.into(), connect.into())
    }
}

impl From<Rules> for (u8, u8, u8) {
    fn from(rules: Rules) -> Self {
        (rules.width, rules.height, rules.connect)
    }
}

/// The serialised form of [`Rules`]: width, height, line length, and whether Black moves first.
#[derive(Serialize, Deserialize)]
struct SerialisedRules(u8, u8, u8, bool);

impl TryFrom<SerialisedRules> for Rules {
    type Error = RulesError;

    fn try_from(
        SerialisedRules(width, height, connect, is_black_first): SerialisedRules,
    ) -> Result<Self, RulesError> {
        Ok(Self::try_from((width, height, connect))?
            .with_first(Player::BOTH[usize::from(is_black_first)]))
    }
}

impl From<Rules> for SerialisedRules {
    fn from(rules: Rules) -> Self {
        Self(
            rules.width,
            rules.height,
            rules.connect,
            rules.first == Player::Black,
        )
    }
}
