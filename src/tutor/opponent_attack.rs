//! Finds the opponent's attack that a defensive move has to stop.

use super::{ShallowResult, WinningSequence};
use crate::explain::Tactic;
use crate::rules::{Cell, Position};

/// The way in which the opponent wins if the side to move fails to defend.
pub(crate) struct OpponentAttack {
    pub tactic: Tactic,
    /// The column in which the opponent's attack would begin.
    pub first_column: usize,
    /// The cells to highlight: the line that the opponent would complete, the threats that it would
    /// make, or else the cell of its first move.
    pub cells_to_highlight: Vec<Cell>,
}

impl OpponentAttack {
    /// Returns the attack that most often punishes the losing columns in `results`.
    pub fn most_common(position: &Position, results: &[(usize, ShallowResult)]) -> Option<Self> {
        let losing = results
            .iter()
            .filter(|(_, result)| *result < ShallowResult::Undecided);
        let attacks = Vec::from_iter(
            losing.filter_map(|&(column, _)| Self::after_losing_move(position, column)),
        );
        let (under_threat, others): (Vec<_>, Vec<_>) =
            (attacks.into_iter()).partition(|attack| attack.tactic == Tactic::UnderThreat);
        let must_block = others
            .iter()
            .any(|attack| attack.tactic == Tactic::MustBlock);
        if under_threat.len() >= others.len() && !must_block {
            let cells_to_highlight = under_threat
                .iter()
                .flat_map(|attack| attack.cells_to_highlight.clone());
            let cells_to_highlight = cells_to_highlight.collect();
            return Some(Self {
                cells_to_highlight,
                ..under_threat.into_iter().next()?
            });
        }
        let kinds = Vec::from_iter(
            others
                .iter()
                .map(|attack| (attack.tactic, attack.first_column)),
        );
        others.into_iter().min_by_key(|attack| {
            let different = kinds
                .iter()
                .filter(|&&kind| kind != (attack.tactic, attack.first_column));
            (different.count(), attack.tactic)
        })
    }

    /// Returns the attack that punishes a move in `losing_column`.
    fn after_losing_move(position: &Position, losing_column: usize) -> Option<Self> {
        let next = position.after(losing_column).ok()?;
        let sequence = WinningSequence::find(&next)?;
        let first_column = sequence.moves[0];
        let first_move_cell = vec![next.landing(first_column).ok()?];
        let (tactic, cells_to_highlight) = match sequence.tactic() {
            Tactic::WinsNow if first_column == losing_column => {
                (Tactic::UnderThreat, first_move_cell)
            }
            Tactic::WinsNow => (
                Tactic::MustBlock,
                next.after(first_column).ok()?.winning_cells(),
            ),
            tactic if sequence.moves.len() == 1 => (tactic, sequence.reason.cells),
            tactic => (tactic, first_move_cell),
        };
        Some(Self {
            tactic,
            first_column,
            cells_to_highlight,
        })
    }
}
