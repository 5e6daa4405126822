//! The marks that are drawn on the board's cells in addition to the checkers.

use crate::explain::{Explanation, threats};
use crate::review::Grade;
use crate::rules::{Cell, Player, Position};
use crate::text::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A cell that would complete a line for this side. The flag says whether the cell's row is
    /// odd.
    Threat(Player, bool),
    /// A cell that this side must not play in, because it lies directly under the opponent's
    /// threat.
    CellToAvoid(Player),
    /// A threat of this side that an explanation mentions.
    DecisiveThreat(Player),
    /// A move by this side in a line of play that is being shown, with its number in that line.
    LineMove(Player, usize),
    /// A cell that an explanation mentions, and that holds no threat.
    Highlighted,
    /// The cell where a better move would have landed.
    BetterMove,
    /// The review's grade for the move that filled this cell.
    Grade(Grade),
}

impl Mark {
    /// Describes the mark for screen readers.
    pub fn describe(self, wording: Wording) -> String {
        let name = |side| wording.colour_name(side);
        match self {
            Self::Threat(side, true) => format!("{}'s threat on an odd row", name(side)),
            Self::Threat(side, false) => format!("{}'s threat on an even row", name(side)),
            Self::CellToAvoid(side) => format!("{} must not play here", name(side)),
            Self::DecisiveThreat(side) => format!("{}'s winning cell", name(side)),
            Self::LineMove(side, number) => format!("{} in move {number} of the line", name(side)),
            Self::Highlighted => "marked".to_owned(),
            Self::BetterMove => "the better move".to_owned(),
            Self::Grade(grade) => grade.name().to_owned(),
        }
    }

    /// Returns marks for both sides' threats in `position`, and for the cells to avoid beneath
    /// them.
    pub fn for_threats(position: &Position) -> Vec<(Cell, Self)> {
        let mut marks = Vec::new();
        for threat in threats(position) {
            marks.push((threat.cell, Self::Threat(threat.side, threat.is_odd())));
            let avoid = Self::CellToAvoid(threat.side.opponent());
            marks.extend(threat.poisoned.map(|cell| (cell, avoid)));
        }
        marks
    }

    /// Returns marks for the moves and the threats that an explanation of `position` mentions.
    pub fn for_explanation(position: &Position, explanation: &Explanation) -> Vec<(Cell, Self)> {
        let mut marks = Self::for_line(position, &explanation.mentioned_moves());
        for (cell, side) in explanation.mentioned_threats() {
            if marks.iter().all(|&(taken, _)| taken != cell) {
                marks.push((cell, Self::DecisiveThreat(side)));
            }
        }
        marks
    }

    /// Returns a numbered mark for each move of a line of play from `position`.
    pub fn for_line(position: &Position, columns: &[usize]) -> Vec<(Cell, Self)> {
        let mut position = *position;
        let mark_move = |(&column, number)| {
            let (cell, side) = (position.landing(column).ok()?, position.to_move());
            position = position.after(column).ok()?;
            Some((cell, Self::LineMove(side, number)))
        };
        columns.iter().zip(1..).map_while(mark_move).collect()
    }
}
