//! Grades a move, from Best to Blunder.

use crate::catalogue::tr;
use crate::explain::QUICK_WIN_MOVES;
use crate::explain::chances::{MIN_ERROR_PERCENT_DROP, moves_to_win};
#[cfg(any(feature = "app", feature = "cli", test))]
use crate::notation::pgn::MoveMark;
use crate::rules::Position;
use crate::solve::Bounds;
use crate::wording::Wording;
use serde::{Deserialize, Serialize};

/// A move that lowers the mover's chances by this many percentage points is at least a mistake.
const MIN_MISTAKE_PERCENT_DROP: u8 = 20;
const MIN_BLUNDER_PERCENT_DROP: u8 = 35;

/// Whether `bounds` prove a win within `max_moves` of the winner's moves.
fn wins_within(position: &Position, bounds: Bounds, max_moves: usize) -> bool {
    bounds.lower() > 0 && moves_to_win(position, bounds.lower()) <= Some(max_moves)
}

/// Whether `bounds` prove a loss within `max_moves` of the winner's moves.
fn loses_within(position: &Position, bounds: Bounds, max_moves: usize) -> bool {
    bounds.upper() < 0 && moves_to_win(position, bounds.upper()) <= Some(max_moves)
}

/// How good a move was. `Display` writes the grade's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Grade {
    /// No other move has a higher score.
    Best,
    /// The move keeps the outcome, and gives away less than 10 percentage points of winning
    /// chances.
    Good,
    /// The move gives away at least 10 percentage points of winning chances, changes the outcome,
    /// misses a quick win, or hastens a quick loss.
    Inaccuracy,
    /// The move gives away at least 20 percentage points of winning chances, or needlessly lets the
    /// opponent win at once.
    Mistake,
    /// The move gives away at least 35 percentage points of winning chances.
    Blunder,
    /// The move is proven to lose, but it is not proven whether any other move was better.
    Losing,
}

impl std::fmt::Display for Grade {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&self.label(Wording::default()))
    }
}

impl Grade {
    /// Grades a move in `position`, or returns `None` if too little is proven. `played` bounds the
    /// move's score, `best_other` bounds the highest score of any other move, and `percent_lost` is
    /// the fall in the mover's winning chances.
    pub(super) fn of_move(
        position: &Position,
        played: Bounds,
        best_other: Option<Bounds>,
        percent_lost: u8,
    ) -> Option<Self> {
        let Some(best_other) = best_other.filter(|best_other| best_other.upper() > played.lower())
        else {
            return Some(Self::Best);
        };
        let sign = played.sign()?;
        let is_proven_worse = best_other.lower() > played.upper();
        let loses_soon = loses_within(position, played, QUICK_WIN_MOVES);
        let changes_outcome = best_other.lower().signum() > sign;
        let may_change_outcome = !changes_outcome && best_other.upper().signum() > sign;

        // While another move may yet prove to have a better outcome, the size of the error is
        // unknown. A move that hastens a quick loss is graded all the same.
        let hastens_quick_loss = is_proven_worse && loses_soon;
        if may_change_outcome && !hastens_quick_loss {
            return (sign < 0).then_some(Self::Losing);
        }
        if !is_proven_worse {
            return (!loses_soon).then_some(Self::Good);
        }

        let needlessly_loses_at_once =
            loses_within(position, played, 1) && !loses_within(position, best_other, 2);
        let misses_quick_win = wins_within(position, best_other, QUICK_WIN_MOVES);
        let grade = if percent_lost >= MIN_BLUNDER_PERCENT_DROP {
            Self::Blunder
        } else if percent_lost >= MIN_MISTAKE_PERCENT_DROP || needlessly_loses_at_once {
            Self::Mistake
        } else if percent_lost >= MIN_ERROR_PERCENT_DROP
            || changes_outcome
            || misses_quick_win
            || hastens_quick_loss
        {
            Self::Inaccuracy
        } else {
            Self::Good
        };
        Some(grade)
    }

    /// Returns the grade's name for people to read.
    pub(crate) fn label(self, wording: Wording) -> String {
        match self {
            Self::Best => tr!(wording, "grade-best"),
            Self::Good => tr!(wording, "grade-good"),
            Self::Inaccuracy => tr!(wording, "grade-inaccuracy"),
            Self::Mistake => tr!(wording, "grade-mistake"),
            Self::Blunder => tr!(wording, "grade-blunder"),
            Self::Losing => tr!(wording, "grade-losing"),
        }
    }

    /// Returns the grade's name in JSON and CSV output.
    #[cfg(feature = "cli")]
    pub const fn key(self) -> &'static str {
        match self {
            Self::Best => "best",
            Self::Good => "good",
            Self::Inaccuracy => "inaccuracy",
            Self::Mistake => "mistake",
            Self::Blunder => "blunder",
            Self::Losing => "losing",
        }
    }

    /// Returns the mark that an error of this grade gets in a game's notes.
    #[cfg(any(feature = "app", feature = "cli", test))]
    pub(super) const fn mark(self) -> Option<MoveMark> {
        match self {
            Self::Best | Self::Good => None,
            Self::Inaccuracy => Some(MoveMark::Dubious),
            Self::Mistake | Self::Losing => Some(MoveMark::Mistake),
            Self::Blunder => Some(MoveMark::Blunder),
        }
    }

    /// Returns the symbol that marks this grade in a list of moves, such as `??` for a blunder.
    #[cfg(feature = "app")]
    pub(crate) const fn symbol(self) -> &'static str {
        match (self.mark(), self) {
            (Some(mark), _) => mark.symbol(),
            (None, Self::Best) => "★",
            (None, _) => "✓",
        }
    }

    /// Whether the grade is worse than `Good`.
    pub const fn is_error(self) -> bool {
        !matches!(self, Self::Best | Self::Good)
    }

    /// Whether the move is bad enough to change the likely result.
    pub const fn changes_result(self) -> bool {
        matches!(self, Self::Mistake | Self::Blunder)
    }

    /// Returns the percentage that a move of this grade contributes to a side's accuracy. A
    /// `Losing` move does not count, because there may have been no better move.
    pub(super) const fn accuracy_points(self) -> Option<u32> {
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
