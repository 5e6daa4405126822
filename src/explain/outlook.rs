//! The features of a move that a beginner can see without looking ahead.

use super::prevention::stopped_attack;
use super::reason::Idea;
use super::threats::threats;
use crate::rules::{Bits, Cell, Geometry, Player, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub mover: Player,
    pub merit: Option<Merit>,
    /// The mover's own threat directly above the move, if there is one. The move wastes that
    /// threat, because the opponent can then fill the cell.
    pub wasted: Option<Cell>,
    /// A column in which the mover would play directly under a threat of the opponent's.
    pub poisoned: Option<usize>,
    pub has_only_poison: bool,
}

/// Something that a move achieves. The variants are ordered from the most important to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Merit {
    /// The move prevents the opponent from winning by this tactic, which would begin in this
    /// column.
    Stops(Idea, usize),
    /// The move makes a threat in this cell, which the opponent must not play under.
    WinningCell(Cell),
    /// The move makes a threat in this cell, which the opponent must block at once.
    Threatens(Cell),
    /// The move opens the game in the centre column, whose cell lies on the most lines.
    Centre,
}

impl Outlook {
    /// Finds the features of playing `column`, which must not be full.
    pub fn of(position: &Position, column: usize) -> Self {
        let (mover, rules) = (position.to_move(), position.rules());
        let is_centre = position.disc_count() == 0 && rules.off_centre(column) <= 1 && {
            let all = Vec::from_iter(
                position
                    .open_columns()
                    .map(|column| lines_through(position, column)),
            );
            all.iter().max() == Some(&all[column]) && all.iter().min() < Some(&all[column])
        };

        let (before, next) = (
            threats(position),
            position.after(column).unwrap_or(*position),
        );
        let is_old = |cell| {
            before
                .iter()
                .any(|old| (old.side, old.cell) == (mover, cell))
        };
        let mut made = threats(&next);
        made.retain(|threat| threat.side == mover && !is_old(threat.cell));
        let is_playable = |cell: &Cell| next.landing(cell.column) == Ok(*cell);
        let lasting = made.iter().find(|threat| threat.poisoned.is_some());
        let urgent = made.iter().map(|threat| threat.cell).find(is_playable);

        let is_poisoned = |&column: &usize| {
            let landing = position.landing(column).ok();
            before
                .iter()
                .any(|threat| threat.side != mover && threat.poisoned == landing)
        };
        Self {
            mover,
            merit: (stopped_attack(position, column)
                .map(|(idea, start)| Merit::Stops(idea, start)))
            .or(lasting.map(|threat| Merit::WinningCell(threat.cell)))
            .or(urgent.map(Merit::Threatens))
            .or(is_centre.then_some(Merit::Centre)),
            wasted: next.landing(column).ok().filter(|&above| is_old(above)),
            poisoned: position.open_columns().find(is_poisoned),
            has_only_poison: position.open_columns().all(|column| is_poisoned(&column)),
        }
    }
}

/// Returns how many possible winning lines pass through the cell where a checker dropped in
/// `column` lands.
pub(crate) fn lines_through(position: &Position, column: usize) -> usize {
    let geometry = Geometry::<u128>::new(position.rules());
    let cell = geometry.playable(position.filled()) & geometry.column(column);
    geometry
        .all_lines()
        .iter()
        .filter(|&&line| (line & cell).any())
        .count()
}
