//! Simulates the game as faulty student programs play it. This code is separate from the real rules
//! and the real counter, so that neither has to support faults.

mod orders;
mod sweep;

pub use sweep::{Sweep, TooLarge};

use crate::rules::{Cell, Checkers, Outcome, Player, Position, Rules};

/// A bug in how a student's program plays the game, which changes the game tree that it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    NoRows,
    NoColumns,
    NoRisingDiagonal,
    NoFallingDiagonal,
    SkipsTopRow,
    SkipsBottomRow,
    SkipsFirstColumn,
    SkipsLastColumn,
    LineOfThree,
    DrawBeforeWin,
    RedMovesTwice,
    TurnNeverPasses,
    NoGravity,
}

impl Fault {
    pub const ALL: [Self; 13] = [
        Self::NoRows,
        Self::NoColumns,
        Self::NoRisingDiagonal,
        Self::NoFallingDiagonal,
        Self::SkipsTopRow,
        Self::SkipsBottomRow,
        Self::SkipsFirstColumn,
        Self::SkipsLastColumn,
        Self::LineOfThree,
        Self::DrawBeforeWin,
        Self::RedMovesTwice,
        Self::TurnNeverPasses,
        Self::NoGravity,
    ];

    pub const fn key(self) -> &'static str {
        match self {
            Self::NoRows => "no-rows",
            Self::NoColumns => "no-columns",
            Self::NoRisingDiagonal => "no-rising-diagonal",
            Self::NoFallingDiagonal => "no-falling-diagonal",
            Self::SkipsTopRow => "skips-top-row",
            Self::SkipsBottomRow => "skips-bottom-row",
            Self::SkipsFirstColumn => "skips-first-column",
            Self::SkipsLastColumn => "skips-last-column",
            Self::LineOfThree => "line-of-three",
            Self::DrawBeforeWin => "draw-before-win",
            Self::RedMovesTwice => "red-moves-twice",
            Self::TurnNeverPasses => "turn-never-passes",
            Self::NoGravity => "no-gravity",
        }
    }

    /// Whether a program with this fault fails to detect `line`. The cells of `line` must be in the
    /// order that [`all_lines`] gives.
    pub(super) fn misses(self, line: &[Cell], rules: Rules) -> bool {
        let (first, second) = (line[0], line[1]);
        let (is_row, is_column) = (first.row == second.row, first.column == second.column);
        match self {
            Self::NoRows => is_row,
            Self::NoColumns => is_column,
            Self::NoRisingDiagonal => !is_column && second.row > first.row,
            Self::NoFallingDiagonal => second.row < first.row,
            Self::SkipsTopRow => is_row && first.row == rules.height() - 1,
            Self::SkipsBottomRow => is_row && first.row == 0,
            Self::SkipsFirstColumn => is_column && first.column == 0,
            Self::SkipsLastColumn => is_column && first.column == rules.width() - 1,
            Self::LineOfThree
            | Self::DrawBeforeWin
            | Self::RedMovesTwice
            | Self::TurnNeverPasses
            | Self::NoGravity => false,
        }
    }
}

/// Returns every straight line of `length` cells on the board. Each line starts at its left end, or
/// at the bottom if it is vertical.
pub(super) fn lines(rules: Rules, length: usize) -> Vec<Vec<Cell>> {
    let line = |start: Cell, (across, up): (usize, isize)| {
        let cell = |step: usize| {
            let (column, row) = (
                start.column + across * step,
                start.row.checked_add_signed(up * step as isize)?,
            );
            (column < rules.width() && row < rules.height()).then_some(Cell { column, row })
        };
        (0..length).map(cell).collect::<Option<Vec<Cell>>>()
    };
    let from = |start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|way| line(start, way));
    Checkers::cells(rules).flat_map(from).flatten().collect()
}

/// A model of a student's recursive `Play` function: the faults that it has, and whether it uses
/// the take wins rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Program {
    pub faults: Vec<Fault>,
    pub take_wins: bool,
}

impl Program {
    pub(super) const fn sound(take_wins: bool) -> Self {
        Self {
            faults: Vec::new(),
            take_wins,
        }
    }
}

/// The game tree that a faulty program explores below one call of `Play`. The cells that are empty
/// at the root are numbered column by column, and a set of them is a `u32` with one bit for each.
struct Tree {
    cells: usize,
    /// The cells that cannot be played until the cell below is filled. The cell below is always the
    /// next lower bit.
    resting: u32,
    /// The side to move at the root, followed by its opponent.
    sides: [Player; 2],
    /// For each side in `turn_order`, the lines that the side can still complete and that the
    /// program detects. Each line is given as the set of its cells that are still empty.
    lines: [Vec<u32>; 2],
    draws_before_win: bool,
    /// Whether the turn never passes, so that the side to move makes every move.
    keeps_turn: bool,
    take_wins: bool,
}

impl Tree {
    /// Builds the tree that `program` explores after the side to move in `position` puts a checker
    /// in the cell `first`.
    fn new(position: &Position, first: Cell, program: &Program) -> Result<Self, TooLarge> {
        let (rules, mover) = (position.rules(), position.to_move());
        let has = |fault| program.faults.contains(&fault);
        let checker = |cell| position.disc(cell).or((cell == first).then_some(mover));
        let mut empty =
            Vec::from_iter(Checkers::cells(rules).filter(|&cell| checker(cell).is_none()));
        empty.sort_by_key(|cell| cell.column);
        if empty.len() >= u32::BITS as usize {
            return Err(TooLarge);
        }
        let bit = |cell| {
            empty
                .iter()
                .position(|&other| other == cell)
                .map_or(0, |index| 1 << index)
        };
        let rests = |&&cell: &&Cell| {
            let is_lowest = cell.row == 0
                || checker(Cell {
                    row: cell.row - 1,
                    ..cell
                })
                .is_some();
            !is_lowest && !has(Fault::NoGravity)
        };
        let mut seen = lines(
            rules,
            if has(Fault::LineOfThree) {
                3
            } else {
                rules.connect()
            },
        );
        seen.retain(|line| !program.faults.iter().any(|fault| fault.misses(line, rules)));
        let open_to = |side: Player| {
            let open = seen.iter().filter(|line| {
                line.iter()
                    .all(|&cell| checker(cell) != Some(side.opponent()))
            });
            open.map(|line| line.iter().map(|&cell| bit(cell)).sum())
                .collect()
        };
        let next = if has(Fault::RedMovesTwice) || has(Fault::TurnNeverPasses) {
            mover
        } else {
            mover.opponent()
        };
        let sides = [next, next.opponent()];
        Ok(Self {
            cells: empty.len(),
            resting: empty.iter().filter(rests).map(|&cell| bit(cell)).sum(),
            sides,
            lines: sides.map(open_to),
            draws_before_win: has(Fault::DrawBeforeWin),
            keeps_turn: has(Fault::TurnNeverPasses),
            take_wins: program.take_wins,
        })
    }

    /// Returns the cells among `empty` in which the program tries a move.
    const fn open(&self, empty: u32) -> u32 {
        empty & !(self.resting & empty << 1) & ((1 << self.cells) - 1)
    }

    /// Returns the outcome that the program gives to a position `moves` moves below the root, or
    /// `None` if it plays on. `winner` is the side that has a line which the program detects, if
    /// any.
    fn outcome(&self, winner: Option<Player>, moves: usize) -> Option<Outcome> {
        let is_full = moves == self.cells;
        let win = winner.filter(|_| !(is_full && self.draws_before_win));
        win.map(Outcome::Win).or(is_full.then_some(Outcome::Draw))
    }

    /// Returns the outcome that the program gives to the root position. If both sides have a line,
    /// Red wins, because the program tests Red first.
    fn first_outcome(&self) -> Option<Outcome> {
        let winners = (0..2).filter(|&turn| self.lines[turn].contains(&0));
        self.outcome(winners.map(|turn| self.sides[turn]).min(), 0)
    }
}
