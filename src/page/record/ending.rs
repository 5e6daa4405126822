//! Converts between the ending of a live game and the early ending in a record.

use crate::live::Forfeit;
use crate::notation::pgn::{EarlyEnding, LossReason};

impl From<Forfeit> for EarlyEnding {
    fn from(Forfeit { loser, on_time }: Forfeit) -> Self {
        match on_time {
            true => Self::Loss(loser, LossReason::Time),
            false => Self::Loss(loser, LossReason::Resignation),
        }
    }
}

impl EarlyEnding {
    /// Returns `None` for an ending that a live game cannot have.
    pub fn to_forfeit(self) -> Option<Forfeit> {
        let Self::Loss(loser, reason @ (LossReason::Resignation | LossReason::Time)) = self else {
            return None;
        };
        let on_time = reason == LossReason::Time;
        Some(Forfeit { loser, on_time })
    }
}
