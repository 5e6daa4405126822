//! What a beginner can see of a move without looking ahead.

use super::prevention::stopped_attack;
use super::reason::Idea;
use super::threats::threats;
use crate::rules::{Bits, Cell, Geometry, Player, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub mover: Player,
    pub merit: Option<Merit>,
    /// The mover's own threat just above the move, which the other side can then take.
    pub wasted: Option<Cell>,
    /// A column under the other side's threat, and whether all the open ones are.
    pub poisoned: Option<usize>,
    pub has_only_poison: bool,
}

/// What speaks for a move, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Merit {
    /// It stops the other side from winning by this idea, with a move in this column.
    Stops(Idea, usize),
    /// It makes a threat that the other side must not play under.
    WinningCell(Cell),
    /// It makes one that must be blocked at once.
    Threatens(Cell),
    /// It is the first move, on the middle column, and no cell lies on more lines.
    Centre,
}

impl Outlook {
    /// `column` is open.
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

/// How many of the board's lines pass through the cell that `column` lands in.
pub(crate) fn lines_through(position: &Position, column: usize) -> usize {
    let geometry = Geometry::<u128>::new(position.rules());
    let cell = geometry.playable(position.filled()) & geometry.column(column);
    geometry
        .all_lines()
        .iter()
        .filter(|&&line| (line & cell).any())
        .count()
}
