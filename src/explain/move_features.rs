//! The features of a move that a beginner can see without looking ahead.

use super::prevention::stopped_attack;
use super::reason::Tactic;
use super::threats::{Threat, threats};
use crate::rules::{Bits, Cell, Geometry, Player, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct MoveFeatures {
    pub mover: Player,
    pub benefit: Option<MoveBenefit>,
    /// The mover's own threat directly above the move, if there is one. The move wastes that
    /// threat, because the opponent can then fill the cell.
    pub wasted_threat: Option<Cell>,
    /// A column in which the mover would play directly under a threat of the opponent's.
    pub poisoned_column: Option<usize>,
    pub are_all_columns_poisoned: bool,
}

/// Something that a move achieves. The variants are ordered from the most important to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum MoveBenefit {
    /// The move prevents the opponent from winning by this tactic, which would begin in this
    /// column.
    StopsAttack(Tactic, usize),
    /// The move makes a threat in this cell, which the opponent must not play under.
    MakesLastingThreat(Cell),
    /// The move makes a threat in this cell, which the opponent must block at once.
    MakesImmediateThreat(Cell),
    /// The move opens the game in the centre column, whose cell lies on the most lines.
    OpensInCentre,
}

impl MoveFeatures {
    /// Finds the features of playing `column`, which must not be full.
    pub fn of_move(position: &Position, column: usize) -> Self {
        let mover = position.to_move();
        let next = position.after(column).unwrap_or(*position);
        let old_threats = threats(position);
        let is_old_threat = |cell| {
            old_threats
                .iter()
                .any(|old| old.side == mover && old.cell == cell)
        };
        let mut new_threats = threats(&next);
        new_threats.retain(|threat| threat.side == mover && !is_old_threat(threat.cell));

        let cell_above = next.landing(column).ok();
        let is_poisoned = |&column: &usize| {
            let landing = position.landing(column).ok();
            old_threats
                .iter()
                .any(|threat| threat.side != mover && threat.poisoned == landing)
        };
        Self {
            mover,
            benefit: main_benefit(position, column, &next, &new_threats),
            wasted_threat: cell_above.filter(|&cell| is_old_threat(cell)),
            poisoned_column: position.open_columns().find(is_poisoned),
            are_all_columns_poisoned: position.open_columns().all(|column| is_poisoned(&column)),
        }
    }
}

/// Returns the most important benefit of playing `column`, which leads to `next` and gives the
/// mover `new_threats`.
fn main_benefit(
    position: &Position,
    column: usize,
    next: &Position,
    new_threats: &[Threat],
) -> Option<MoveBenefit> {
    if let Some((tactic, first_column)) = stopped_attack(position, column) {
        return Some(MoveBenefit::StopsAttack(tactic, first_column));
    }
    if let Some(threat) = new_threats.iter().find(|threat| threat.poisoned.is_some()) {
        return Some(MoveBenefit::MakesLastingThreat(threat.cell));
    }
    let is_playable = |cell: Cell| next.landing(cell.column) == Ok(cell);
    if let Some(threat) = new_threats.iter().find(|threat| is_playable(threat.cell)) {
        return Some(MoveBenefit::MakesImmediateThreat(threat.cell));
    }
    opens_in_centre(position, column).then_some(MoveBenefit::OpensInCentre)
}

/// Whether `column` is the game's first move, is central, and lies on the most lines. It is false
/// if every column lies on equally many lines.
fn opens_in_centre(position: &Position, column: usize) -> bool {
    if position.disc_count() > 0 || position.rules().distance_from_centre(column) > 1 {
        return false;
    }
    let line_counts = Vec::from_iter(
        position
            .open_columns()
            .map(|column| count_lines_through(position, column)),
    );
    let own_count = line_counts[column];
    line_counts.iter().all(|&count| count <= own_count)
        && line_counts.iter().any(|&count| count < own_count)
}

/// Returns how many possible winning lines pass through the cell where a checker dropped in
/// `column` lands.
pub(crate) fn count_lines_through(position: &Position, column: usize) -> usize {
    let geometry = Geometry::<u128>::new(position.rules());
    let cell = geometry.playable_cells(position.filled_cells()) & geometry.column_mask(column);
    geometry
        .all_lines()
        .iter()
        .filter(|&&line| (line & cell).any())
        .count()
}
