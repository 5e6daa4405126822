//! Finds a game's turning point, which is the move that a person would point to on the graph of
//! winning chances.

use super::{Grade, Judgement, Review};
use crate::explain::QUICK;
use crate::rules::Player;
use crate::solve::Verdict;

/// Two falls in winning chances count as equal if they differ by at most this many percentage
/// points.
const ALIKE: u8 = 5;
/// A side whose winning chances are at or below this percentage has as good as lost.
const LOST: u8 = 25;

impl Review {
    /// Returns the mover's winning chances before and after the move with this index, as the graph
    /// shows them.
    pub(super) fn fall(&self, index: usize, judgement: &Judgement) -> [u8; 2] {
        let [best, after] = judgement.own_chances();
        let previous = index.checked_sub(1).and_then(|at| self.moves[at].as_ref());
        [
            previous.map_or(best, |previous| 100 - previous.own_chances()[1]),
            after,
        ]
    }

    /// Returns the index of the largest fall in chances from which the loser did not recover or, if
    /// nobody has lost, of the largest fall of all. Among falls of about the same size, it prefers
    /// a move that a short tactic explains.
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

    /// Returns the side that has lost, or that will lose within a few moves.
    fn loser(&self) -> Option<Player> {
        match self.judged().next_back()?.1.explanation.verdict {
            Verdict::Win {
                winner,
                moves: Some(..=QUICK),
            } => Some(winner.opponent()),
            _ => None,
        }
    }

    /// Whether the mover's chances later returned to what they were before this move. If the move
    /// dropped them below 50%, returning to 50% is enough.
    fn recovers(&self, index: usize, judgement: &Judgement) -> bool {
        let [before, after] = self.fall(index, judgement);
        let enough = if after < 50 { before.min(50) } else { before };
        let mut later = self
            .judged()
            .filter(|&(at, other)| at > index && other.side == judgement.side);
        later.any(|(at, other)| self.fall(at, other)[0] >= enough)
    }
}
