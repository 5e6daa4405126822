//! What is drawn on the board's cells, beside its checkers.

use crate::explain::{Explanation, threats};
use crate::review::Grade;
use crate::rules::{Cell, Player, Position};
use crate::text::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// This side's threat, and whether its row is odd.
    Threat(Player, bool),
    /// This side must not play here.
    Avoid(Player),
    /// A threat that an explanation is about.
    DecisiveThreat(Player),
    /// This side's checker in a line, with its number there.
    LineMove(Player, usize),
    /// Any other cell that it is about.
    Highlighted,
    /// Where a better move would have landed.
    BetterMove,
    Grade(Grade),
}

impl Mark {
    /// For a screen reader.
    pub fn describe(self, wording: Wording) -> String {
        let name = |side| wording.name(side);
        match self {
            Self::Threat(side, true) => format!("{}'s threat on an odd row", name(side)),
            Self::Threat(side, false) => format!("{}'s threat on an even row", name(side)),
            Self::Avoid(side) => format!("{} must not play here", name(side)),
            Self::DecisiveThreat(side) => format!("{}'s winning cell", name(side)),
            Self::LineMove(side, number) => format!("{} in move {number} of the line", name(side)),
            Self::Highlighted => "marked".to_owned(),
            Self::BetterMove => "the better move".to_owned(),
            Self::Grade(grade) => grade.name().to_owned(),
        }
    }

    /// Both sides' threats in `position`, and the cells beneath them.
    pub fn for_threats(position: &Position) -> Vec<(Cell, Self)> {
        let mut marks = Vec::new();
        for threat in threats(position) {
            marks.push((threat.cell, Self::Threat(threat.side, threat.is_odd())));
            let avoid = Self::Avoid(threat.side.opponent());
            marks.extend(threat.poisoned.map(|cell| (cell, avoid)));
        }
        marks
    }

    /// The moves from `position`, and the cells, that an explanation's sentence speaks of.
    pub fn for_explanation(position: &Position, why: &Explanation) -> Vec<(Cell, Self)> {
        let mut marks = Self::for_line(position, &why.lead_up());
        for (cell, side) in why.threats() {
            if marks.iter().all(|&(taken, _)| taken != cell) {
                marks.push((cell, Self::DecisiveThreat(side)));
            }
        }
        marks
    }

    pub fn for_line(position: &Position, columns: &[usize]) -> Vec<(Cell, Self)> {
        let mut position = *position;
        let ghost = |(&column, number)| {
            let (cell, side) = (position.landing(column).ok()?, position.to_move());
            position = position.after(column).ok()?;
            Some((cell, Self::LineMove(side, number)))
        };
        columns.iter().zip(1..).map_while(ghost).collect()
    }
}
