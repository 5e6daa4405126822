//! Finds the opponent's attack that a defensive move has to stop.

use super::{Sight, Way};
use crate::explain::Idea;
use crate::rules::{Cell, Position};

/// The way in which the opponent wins if the side to move fails to defend.
pub(crate) struct Danger {
    pub idea: Idea,
    /// The column in which the opponent's attack would begin.
    pub column: usize,
    /// The cells to highlight: the line that the opponent would complete, the threats that it would
    /// make, or else the cell of its first move.
    pub cells: Vec<Cell>,
}

impl Danger {
    /// Returns the attack that most often punishes the losing columns in `results`.
    pub fn of(position: &Position, sights: &[(usize, Sight)]) -> Option<Self> {
        let losing = sights.iter().filter(|(_, sight)| *sight < Sight::Open);
        let all = Vec::from_iter(losing.filter_map(|&(column, _)| Self::after(position, column)));
        let (under, others): (Vec<_>, Vec<_>) =
            (all.into_iter()).partition(|danger| danger.idea == Idea::UnderThreat);
        let must_block = others.iter().any(|danger| danger.idea == Idea::MustBlock);
        if under.len() >= others.len() && !must_block {
            let cells = under.iter().flat_map(|danger| danger.cells.clone());
            let cells = cells.collect();
            return Some(Self {
                cells,
                ..under.into_iter().next()?
            });
        }
        let kinds = Vec::from_iter(others.iter().map(|danger| (danger.idea, danger.column)));
        others.into_iter().min_by_key(|danger| {
            let unlike = kinds
                .iter()
                .filter(|&&kind| kind != (danger.idea, danger.column));
            (unlike.count(), danger.idea)
        })
    }

    /// Returns the attack that punishes a move in `losing_column`.
    fn after(position: &Position, wrong: usize) -> Option<Self> {
        let next = position.after(wrong).ok()?;
        let way = Way::find(&next)?;
        let column = way.moves[0];
        let start = vec![next.landing(column).ok()?];
        let (idea, cells) = match way.idea() {
            Idea::WinsNow if column == wrong => (Idea::UnderThreat, start),
            Idea::WinsNow => (Idea::MustBlock, next.after(column).ok()?.winning_cells()),
            idea if way.moves.len() == 1 => (idea, way.reason.cells),
            idea => (idea, start),
        };
        Some(Self {
            idea,
            column,
            cells,
        })
    }
}
