//! What a beginner can see of a move without looking ahead.

use super::threats::threats;
use crate::rules::{Bits, Cell, Geometry, Player, Position};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Outlook {
    pub mover: Player,
    pub merit: Option<Merit>,
    /// The lines through the move's cell in which the other side has no checker.
    pub open_lines: usize,
    /// In half columns.
    pub from_centre: usize,
    /// The mover's own threat just above the move, which the other side can then take.
    pub wasted: Option<Cell>,
    /// A column under the other side's threat, and whether all the open ones are.
    pub poisoned: Option<usize>,
    pub has_only_poison: bool,
}

/// What speaks for a move, the strongest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Merit {
    /// It makes a threat that the other side must not play under.
    WinningCell(Cell),
    /// It makes one that must be blocked at once.
    Threatens(Cell),
    /// It is the first move, on the middle column, and no cell lies on more lines.
    Centre,
    /// No move lies on more open lines, and some lie on fewer.
    MostLines,
}

impl Outlook {
    /// `column` is open.
    pub fn of(position: &Position, column: usize) -> Self {
        let (mover, rules) = (position.to_move(), position.rules());
        let geometry = Geometry::<u128>::new(rules);
        let (all_lines, others) = (
            geometry.all_lines(),
            position.checkers::<u128>(mover.opponent()),
        );
        let lines_at = |column| {
            let cell = geometry.playable(position.filled()) & geometry.column(column);
            let is_open = |&&line: &&u128| (line & cell).any() && !(line & others).any();
            all_lines.iter().filter(is_open).count()
        };
        let (open_lines, all) = (
            lines_at(column),
            Vec::from_iter(position.open_columns().map(lines_at)),
        );
        let has_most =
            all.iter().max() == Some(&open_lines) && all.iter().min() < Some(&open_lines);
        let from_centre = rules.off_centre(column);
        let is_centre = position.disc_count() == 0 && from_centre <= 1;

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
            merit: (lasting.map(|threat| Merit::WinningCell(threat.cell)))
                .or(urgent.map(Merit::Threatens))
                .or(has_most.then_some(if is_centre {
                    Merit::Centre
                } else {
                    Merit::MostLines
                })),
            open_lines,
            from_centre,
            wasted: next.landing(column).ok().filter(|&above| is_old(above)),
            poisoned: position.open_columns().find(is_poisoned),
            has_only_poison: position.open_columns().all(|column| is_poisoned(&column)),
        }
    }
}
