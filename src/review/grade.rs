//! How good a move was.

use crate::rules::Position;
use crate::solve::{Bounds, Verdict};
use serde::{Deserialize, Serialize};

/// A win within this many of the winner's own moves is one that a person can see.
pub(super) const QUICK: usize = 3;
/// Even in a lost game, it is a fault to lose within this many when a move holds out longer.
const SUDDEN: usize = 2;

/// The winner's own moves until it wins, if `position` has this score.
pub(super) fn moves_to_end(position: &Position, score: i32) -> Option<usize> {
    match Bounds::exactly(score).verdict(position) {
        Verdict::Win { moves, .. } => moves,
        _ => None,
    }
}

/// How good a move was. It displays as its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Grade {
    /// No move scores more.
    Best,
    /// It keeps the result.
    Good,
    /// It keeps the result, but misses a quick win, or loses suddenly when it need not.
    Inaccuracy,
    /// It turns a win into a draw.
    Mistake,
    /// It turns a win or a draw into a loss.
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
    pub(super) fn of(position: &Position, played: Bounds, others: Option<Bounds>) -> Option<Self> {
        let Some(others) = others.filter(|others| others.upper() > played.lower()) else {
            return Some(Self::Best);
        };
        let within = |score, most| moves_to_end(position, score).is_some_and(|moves| moves <= most);
        let is_worse = others.lower() > played.upper();
        Some(match played.sign()? {
            1 if is_worse && within(others.lower(), QUICK) => Self::Inaccuracy,
            0 if others.lower() > 0 => Self::Mistake,
            0 if others.upper() > 0 => return None,
            -1 if others.lower() >= 0 => Self::Blunder,
            -1 if others.upper() >= 0 => Self::Losing,
            -1 if is_worse && within(played.upper(), SUDDEN) => Self::Inaccuracy,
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
    #[doc(hidden)]
    pub const fn mark(self) -> &'static str {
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

    /// Whether the move is proven to have changed the result.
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
