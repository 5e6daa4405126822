//! A reason in words.

use super::explanation::Situation;
use super::{Explanation, Idea, Reason, When};
use crate::wording::Wording;

impl Explanation {
    /// One sentence about the move, if a reason is proven.
    pub fn sentence(&self, wording: Wording) -> Option<String> {
        Some(self.reason.as_ref()?.sentence(self.situation, wording))
    }

    /// The idea alone, for a hint that does not give away the column, which must be a best move.
    pub fn nudge(&self) -> &'static str {
        let Situation {
            mover, has_poison, ..
        } = self.situation;
        let is_at_hand = |reason: &&Reason| reason.when == When::Now && reason.side == mover;
        let is_block = self
            .reason
            .as_ref()
            .is_some_and(|reason| reason.assures.is_none());
        match (
            self.reason
                .as_ref()
                .filter(is_at_hand)
                .map(|reason| reason.idea),
            self.bounds.sign(),
        ) {
            (Some(Idea::WinsNow), _) => "you can win at once.",
            (Some(Idea::TwoThreats), _) => "you can make two threats at once.",
            (Some(Idea::Stacked), _) => "you can get one threat over another.",
            (Some(Idea::ForcingRun), _) => "a run of forcing moves wins.",
            (Some(Idea::Zugzwang), Some(0)) => "you can hold the draw. Think who gets which rows.",
            (Some(Idea::Zugzwang), _) => "you can win by zugzwang. Think who gets which rows.",
            _ if is_block => "there is a threat to block.",
            (_, Some(-1)) => "every column loses to perfect play.",
            (_, Some(1)) if has_poison => "you can win, but mind the cell under a threat.",
            (_, Some(1)) => "you can win, but it takes a while.",
            _ if has_poison => "mind the cell under a threat.",
            (_, Some(_)) => "you can hold the draw.",
            (_, None) => "nothing is proven here.",
        }
    }
}

impl Idea {
    /// Its name in a sentence.
    pub(crate) const fn phrase(self) -> &'static str {
        match self {
            Self::WinsNow => "a complete line",
            Self::MustBlock => "a threat to block",
            Self::UnderThreat => "a move under a threat",
            Self::TwoThreats => "two threats at once",
            Self::Stacked => "one threat over another",
            Self::ForcingRun => "a run of forcing moves",
            Self::Zugzwang => "zugzwang",
        }
    }
}

impl Reason {
    fn sentence(&self, situation: Situation, wording: Wording) -> String {
        let [side, other] = [self.side, self.side.opponent()].map(|side| wording.name(side));
        let (column, row) = self.place(0, wording);
        match (self.idea, self.when) {
            (Idea::WinsNow, _) => format!("{side} completes a line, and wins now."),
            (Idea::MustBlock, _) if self.is_win() => {
                format!("{other} fails to block {side}'s threat in column {column}.")
            }
            (Idea::MustBlock, _) => {
                format!("{other} must block {side}'s threat in column {column}.")
            }
            (Idea::UnderThreat, _) if situation.has_only_poison => {
                format!(
                    "{other} has no safe move, and plays under {side}'s threat in column {column}."
                )
            }
            (Idea::UnderThreat, _) => {
                format!("{other} plays under {side}'s threat in column {column}, row {row}.")
            }
            (Idea::Zugzwang, _) if !self.is_win() => {
                format!("{side} cannot lose: following each move leaves {other} no line.")
            }
            (_, When::Already) => format!("{side} already has {}.", self.gain(wording)),
            (Idea::Zugzwang | Idea::ForcingRun, When::Now) => {
                format!("{side} wins by {}.", self.gain(wording))
            }
            (_, When::Now) => format!("{side} gets {}.", self.gain(wording)),
            (_, When::Reply(reply)) => {
                format!(
                    "{side} can answer {} and win by {}.",
                    wording.column(reply),
                    self.gain(wording)
                )
            }
            (Idea::Zugzwang, When::Later(_)) if self.cells.len() == 1 => format!(
                "In the best line, {side}'s {} threat in column {column} puts {other} in zugzwang.",
                parity(row)
            ),
            (idea, When::Later(moves)) => {
                let number = situation.moves_played + moves;
                match idea {
                    Idea::Zugzwang => format!(
                        "In the best line, {side} puts {other} in zugzwang on move {number}."
                    ),
                    _ => format!(
                        "In the best line, {side} gets {} on move {number}.",
                        idea.phrase()
                    ),
                }
            }
        }
    }

    /// What the winner has, and where.
    fn gain(&self, wording: Wording) -> String {
        let ((column, row), phrase) = (self.place(0, wording), self.idea.phrase());
        let (second, _) = self.place(1, wording);
        match self.idea {
            Idea::TwoThreats if self.cells.len() > 2 => {
                format!("{} threats at once", self.cells.len())
            }
            Idea::TwoThreats => format!("{phrase}, in columns {column} and {second}"),
            Idea::ForcingRun => format!("{phrase}, going on in column {second}"),
            Idea::Zugzwang if self.shares.iter().all(Vec::is_empty) => {
                format!(
                    "{phrase}: {} must play under a threat",
                    wording.name(self.side.opponent())
                )
            }
            Idea::Zugzwang if self.cells.is_empty() => {
                format!("{phrase}: following each move gives it a line")
            }
            Idea::Zugzwang => format!(
                "{phrase}, with an {} threat in column {column}",
                parity(row)
            ),
            _ => format!("{phrase} in column {column}"),
        }
    }

    /// The column and row of one of the cells, as people number them.
    fn place(&self, index: usize, wording: Wording) -> (usize, usize) {
        let cell = self.cells.get(index);
        cell.map_or((0, 0), |cell| (wording.column(cell.column), cell.row + 1))
    }
}

const fn parity(row: usize) -> &'static str {
    if row % 2 == 1 { "odd" } else { "even" }
}
