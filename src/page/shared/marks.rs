//! The marks that are drawn on the board's cells in addition to the checkers.

use crate::catalogue::tr;
use crate::explain::{Explanation, threats};
use crate::review::Grade;
use crate::rules::{Cell, Player, Position};
use crate::wording::Wording;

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
        let colour = |side| wording.colour(side);
        match self {
            Self::Threat(side, true) => tr!(wording, "mark-odd-threat", colour = colour(side)),
            Self::Threat(side, false) => tr!(wording, "mark-even-threat", colour = colour(side)),
            Self::CellToAvoid(side) => tr!(wording, "mark-avoid", colour = colour(side)),
            Self::DecisiveThreat(side) => tr!(wording, "mark-winning-cell", colour = colour(side)),
            Self::LineMove(side, number) => tr!(
                wording,
                "mark-line-move",
                colour = colour(side),
                number = number
            ),
            Self::Highlighted => tr!(wording, "mark-highlighted"),
            Self::BetterMove => tr!(wording, "mark-better-move"),
            Self::Grade(grade) => grade.label(wording),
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
