//! Finds a game's turning point, which is the move that a person would point to on the graph of
//! winning chances.

use super::{Grade, Judgement, Review};
use crate::explain::QUICK_WIN_MOVES;
use crate::rules::Player;
use crate::solve::Verdict;

/// Two falls in winning chances count as equal if they differ by at most this many percentage
/// points.
const SIMILAR_FALL_TOLERANCE_PERCENT: u8 = 5;
/// A side whose winning chances are at or below this percentage has as good as lost.
const MAX_LOST_POSITION_CHANCES_PERCENT: u8 = 25;

impl Review {
    /// Returns the mover's winning chances before and after the move with this index, as the graph
    /// shows them.
    pub(super) fn chances_before_and_after(&self, index: usize, judgement: &Judgement) -> [u8; 2] {
        let [best, after] = judgement.own_chances();
        let before = self
            .judgement_before(index)
            .map_or(best, |previous| 100 - previous.own_chances()[1]);
        [before, after]
    }

    pub(super) fn judgement_before(&self, index: usize) -> Option<&Judgement> {
        self.judgements[index.checked_sub(1)?].as_ref()
    }

    /// Returns the index of the largest fall in chances from which the loser did not recover or, if
    /// nobody has lost, of the largest fall of all. Among falls of about the same size, it prefers
    /// a move that a short tactic explains.
    pub(super) fn find_turning_point(&self) -> Option<usize> {
        let loser = self.loser();
        let errors = self.judged().filter(|&(index, judgement)| {
            let is_lasting =
                |loser| judgement.side == loser && !self.mover_recovers_later(index, judgement);
            judgement.grade.is_some_and(Grade::is_error) && loser.is_none_or(is_lasting)
        });
        let falls = Vec::from_iter(errors.map(|(index, judgement)| {
            let [before, after] = self.chances_before_and_after(index, judgement);
            let is_clear =
                before > MAX_LOST_POSITION_CHANCES_PERCENT && judgement.has_short_range_reason();
            (is_clear, before.saturating_sub(after), index)
        }));
        let largest = falls.iter().map(|&(_, fall, _)| fall).max()?;
        let similar_falls = falls
            .into_iter()
            .filter(|&(_, fall, _)| fall + SIMILAR_FALL_TOLERANCE_PERCENT >= largest);
        similar_falls.max().map(|(.., index)| index)
    }

    /// Returns the side that has lost, or that will lose within a few moves.
    fn loser(&self) -> Option<Player> {
        match self.judged().next_back()?.1.explanation.verdict {
            Verdict::Win {
                winner,
                moves: Some(..=QUICK_WIN_MOVES),
            } => Some(winner.opponent()),
            _ => None,
        }
    }

    /// Whether the mover's chances later returned to what they were before this move. If the move
    /// dropped them below 50%, returning to 50% is enough.
    fn mover_recovers_later(&self, index: usize, judgement: &Judgement) -> bool {
        let [before, after] = self.chances_before_and_after(index, judgement);
        let recovery_percent = if after < 50 { before.min(50) } else { before };
        let mut later = self
            .judged()
            .filter(|&(later_index, other)| later_index > index && other.side == judgement.side);
        later.any(|(later_index, other)| {
            self.chances_before_and_after(later_index, other)[0] >= recovery_percent
        })
    }
}
