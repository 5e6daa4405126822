//! How good a move was.

use crate::explain::QUICK;
use crate::explain::chances::{SLACK, moves_to_end};
use crate::rules::Position;
use crate::solve::Bounds;
use serde::{Deserialize, Serialize};

/// Whether `bounds` prove a loss within so many of the winner's moves.
fn loses_within(position: &Position, bounds: Bounds, most: usize) -> bool {
    bounds.upper() < 0 && moves_to_end(position, bounds.upper()) <= Some(most)
}

/// How good a move was. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Grade {
    /// No move scores more.
    Best,
    /// It keeps the result, and gives away under 10 points of winning chances.
    Good,
    /// It gives away 10 or more, changes the result, misses a quick win, or hastens a quick loss.
    Inaccuracy,
    /// It gives away 20 or more, or loses at once for no need.
    Mistake,
    /// It gives away 35 or more.
    Blunder,
    /// It is proven to lose, in a position that is not proven lost.
    Losing,
}

impl std::fmt::Display for Grade {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(self.name())
    }
}

impl Grade {
    /// `played` is the move's score in `position`, and `others` the highest of any other move.
    pub(super) fn of(
        position: &Position,
        played: Bounds,
        others: Option<Bounds>,
        given_away: u8,
    ) -> Option<Self> {
        let Some(others) = others.filter(|others| others.upper() > played.lower()) else {
            return Some(Self::Best);
        };
        let (sign, is_worse) = (played.sign()?, others.lower() > played.upper());
        let loses_soon = loses_within(position, played, QUICK);
        let misses_win =
            others.lower() > 0 && moves_to_end(position, others.lower()) <= Some(QUICK);
        let changes_result = others.lower().signum() > sign;
        let may_change_result = !changes_result && others.upper().signum() > sign;
        Some(match given_away {
            _ if may_change_result && !(is_worse && loses_soon) => {
                return (sign < 0).then_some(Self::Losing);
            }
            _ if !is_worse => return (!loses_soon).then_some(Self::Good),
            35.. => Self::Blunder,
            20.. => Self::Mistake,
            _ if loses_within(position, played, 1) && !loses_within(position, others, 2) => {
                Self::Mistake
            }
            SLACK.. => Self::Inaccuracy,
            _ if changes_result || misses_win || loses_soon => Self::Inaccuracy,
            _ => Self::Good,
        })
    }

    pub(crate) const fn name(self) -> &'static str {
        match self {
            Self::Best => "Best",
            Self::Good => "Good",
            Self::Inaccuracy => "Inaccuracy",
            Self::Mistake => "Mistake",
            Self::Blunder => "Blunder",
            Self::Losing => "Losing",
        }
    }

    /// Its sign in a list of moves, as in chess.
    #[cfg(feature = "app")]
    pub(crate) const fn mark(self) -> &'static str {
        match self {
            Self::Best => "★",
            Self::Good => "✓",
            Self::Inaccuracy => "?!",
            Self::Mistake | Self::Losing => "?",
            Self::Blunder => "??",
        }
    }

    /// Whether there is something to learn from the move.
    pub const fn is_error(self) -> bool {
        !matches!(self, Self::Best | Self::Good)
    }

    /// Whether the move is bad enough to change the likely result.
    pub const fn changes_result(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }

    /// What it counts for in an accuracy. A losing move may have had no better, so it does not count.
    pub(super) const fn points(self) -> Option<u32> {
        match self {
            Self::Best => Some(100),
            Self::Good => Some(80),
            Self::Inaccuracy => Some(50),
            Self::Mistake => Some(20),
            Self::Blunder => Some(0),
            Self::Losing => None,
        }
    }
}
