//! The features of a move that a beginner can see without looking ahead.

use super::prevention::stopped_attack;
use super::reason::Tactic;
use super::threats::threats;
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
        let (mover, rules) = (position.to_move(), position.rules());
        let is_centre = position.disc_count() == 0 && rules.distance_from_centre(column) <= 1 && {
            let line_counts = Vec::from_iter(
                position
                    .open_columns()
                    .map(|column| count_lines_through(position, column)),
            );
            line_counts.iter().max() == Some(&line_counts[column])
                && line_counts.iter().min() < Some(&line_counts[column])
        };

        let (old_threats, next) = (
            threats(position),
            position.after(column).unwrap_or(*position),
        );
        let is_old_threat = |cell| {
            old_threats
                .iter()
                .any(|old| (old.side, old.cell) == (mover, cell))
        };
        let mut new_threats = threats(&next);
        new_threats.retain(|threat| threat.side == mover && !is_old_threat(threat.cell));
        let is_playable = |cell: &Cell| next.landing(cell.column) == Ok(*cell);
        let lasting_threat = new_threats.iter().find(|threat| threat.poisoned.is_some());
        let immediate_threat = new_threats
            .iter()
            .map(|threat| threat.cell)
            .find(is_playable);

        let is_poisoned = |&column: &usize| {
            let landing = position.landing(column).ok();
            old_threats
                .iter()
                .any(|threat| threat.side != mover && threat.poisoned == landing)
        };
        Self {
            mover,
            benefit: (stopped_attack(position, column)
                .map(|(tactic, first_column)| MoveBenefit::StopsAttack(tactic, first_column)))
            .or(lasting_threat.map(|threat| MoveBenefit::MakesLastingThreat(threat.cell)))
            .or(immediate_threat.map(MoveBenefit::MakesImmediateThreat))
            .or(is_centre.then_some(MoveBenefit::OpensInCentre)),
            wasted_threat: next
                .landing(column)
                .ok()
                .filter(|&above| is_old_threat(above)),
            poisoned_column: position.open_columns().find(is_poisoned),
            are_all_columns_poisoned: position.open_columns().all(|column| is_poisoned(&column)),
        }
    }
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
