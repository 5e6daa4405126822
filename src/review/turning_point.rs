//! The move that a person would point to on the graph of chances.

use super::{Grade, Judgement, Review};
use crate::explain::QUICK;
use crate::rules::Player;
use crate::solve::Verdict;

/// Falls that differ by no more than this many points are about the same size.
const ALIKE: u8 = 5;
/// A side with these chances or less has as good as lost.
const LOST: u8 = 25;

impl Review {
    /// The mover's chances before and after the move with this index, as the graph has them.
    pub(super) fn fall(&self, index: usize, judgement: &Judgement) -> [u8; 2] {
        let [best, after] = judgement.own_chances();
        let previous = index.checked_sub(1).and_then(|at| self.moves[at].as_ref());
        [
            previous.map_or(best, |previous| 100 - previous.own_chances()[1]),
            after,
        ]
    }

    /// The largest fall from which the loser did not recover or, where nobody has lost, the largest
    /// of all. Of falls that are about the same size, it is one whose reason is near.
    pub(super) fn find_turning_point(&self) -> Option<usize> {
        let loser = self.loser();
        let errors = self.judged().filter(|&(index, judgement)| {
            let is_lasting = |loser| judgement.side == loser && !self.recovers(index, judgement);
            judgement.grade.is_some_and(Grade::is_error) && loser.is_none_or(is_lasting)
        });
        let falls = Vec::from_iter(errors.map(|(index, judgement)| {
            let [before, after] = self.fall(index, judgement);
            let is_clear = before > LOST && judgement.has_near_reason();
            (is_clear, before.saturating_sub(after), index)
        }));
        let largest = falls.iter().map(|&(_, size, _)| size).max()?;
        let alike = falls
            .into_iter()
            .filter(|&(_, size, _)| size + ALIKE >= largest);
        alike.max().map(|(.., index)| index)
    }

    /// The side that has lost, or is about to.
    fn loser(&self) -> Option<Player> {
        match self.judged().next_back()?.1.explanation.verdict {
            Verdict::Win {
                winner,
                moves: Some(..=QUICK),
            } => Some(winner.opponent()),
            _ => None,
        }
    }

    /// Whether the mover later stood as well as before this move, or fell below level and got back to it.
    fn recovers(&self, index: usize, judgement: &Judgement) -> bool {
        let [before, after] = self.fall(index, judgement);
        let enough = if after < 50 { before.min(50) } else { before };
        let mut later = self
            .judged()
            .filter(|&(at, other)| at > index && other.side == judgement.side);
        later.any(|(at, other)| self.fall(at, other)[0] >= enough)
    }
}
