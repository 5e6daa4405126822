//! The ways in which a game can end before the board decides it, and the tags that record them.

use super::PgnGame;
use crate::rules::{Outcome, Player};

const TERMINATION_TAG: &str = "Termination";

/// How a game ended with no line and no full board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EarlyEnding {
    /// This side lost, for this reason.
    Loss(Player, LossReason),
    Draw,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LossReason {
    Resignation,
    Time,
    /// The loser broke a rule, as a program does that crashes or plays a full column.
    Infraction,
    /// A file gives the result, but no reason that we know.
    Unknown,
}

impl EarlyEnding {
    pub const fn outcome(self) -> Outcome {
        match self {
            Self::Loss(loser, _) => Outcome::Win(loser.opponent()),
            Self::Draw => Outcome::Draw,
        }
    }
}

impl LossReason {
    pub const ALL: [Self; 4] = [
        Self::Resignation,
        Self::Time,
        Self::Infraction,
        Self::Unknown,
    ];

    const fn termination(self) -> Option<&'static str> {
        match self {
            Self::Resignation => Some("resignation"),
            Self::Time => Some("time forfeit"),
            Self::Infraction => Some("rules infraction"),
            Self::Unknown => None,
        }
    }
}

impl PgnGame {
    /// Returns `None` if the game is unfinished, or ended on the board.
    pub fn early_ending(&self) -> Option<EarlyEnding> {
        let Outcome::Win(winner) = self.result.filter(|_| self.game.outcome().is_none())? else {
            return Some(EarlyEnding::Draw);
        };
        let termination = self.tag(TERMINATION_TAG).map(str::to_lowercase);
        let is_stated = |reason: &LossReason| reason.termination() == termination.as_deref();
        let reason = LossReason::ALL.into_iter().find(is_stated);
        let reason = reason.unwrap_or(LossReason::Unknown);
        Some(EarlyEnding::Loss(winner.opponent(), reason))
    }

    pub fn set_early_ending(&mut self, ending: EarlyEnding) {
        self.result = Some(ending.outcome());
        if let EarlyEnding::Loss(_, reason) = ending
            && let Some(termination) = reason.termination()
        {
            self.set_tag(TERMINATION_TAG, termination);
        }
    }
}
