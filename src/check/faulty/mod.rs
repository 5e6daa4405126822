//! Simulates the game as faulty student programs play it. This code is separate from the real rules
//! and the real counter, so that neither has to support faults.

mod orders;
mod sweep;

pub use sweep::{FaultySweep, TreeTooLarge};

use crate::rules::{Cell, Checkers, Outcome, Player, Position, Rules};
use serde::{Deserialize, Serialize};

/// A bug in how a student's program plays the game, which changes the game tree that it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum RuleFault {
    MissesHorizontalLines,
    MissesVerticalLines,
    MissesRisingDiagonals,
    MissesFallingDiagonals,
    MissesLinesInTopRow,
    MissesLinesInBottomRow,
    MissesLinesInFirstColumn,
    MissesLinesInLastColumn,
    WinsWithThreeInARow,
    ChecksDrawBeforeWin,
    FirstMoverMovesTwice,
    TurnNeverPasses,
    NoGravity,
}

impl RuleFault {
    pub const ALL: [Self; 13] = [
        Self::MissesHorizontalLines,
        Self::MissesVerticalLines,
        Self::MissesRisingDiagonals,
        Self::MissesFallingDiagonals,
        Self::MissesLinesInTopRow,
        Self::MissesLinesInBottomRow,
        Self::MissesLinesInFirstColumn,
        Self::MissesLinesInLastColumn,
        Self::WinsWithThreeInARow,
        Self::ChecksDrawBeforeWin,
        Self::FirstMoverMovesTwice,
        Self::TurnNeverPasses,
        Self::NoGravity,
    ];

    pub const fn identifier(self) -> &'static str {
        match self {
            Self::MissesHorizontalLines => "no-rows",
            Self::MissesVerticalLines => "no-columns",
            Self::MissesRisingDiagonals => "no-rising-diagonal",
            Self::MissesFallingDiagonals => "no-falling-diagonal",
            Self::MissesLinesInTopRow => "skips-top-row",
            Self::MissesLinesInBottomRow => "skips-bottom-row",
            Self::MissesLinesInFirstColumn => "skips-first-column",
            Self::MissesLinesInLastColumn => "skips-last-column",
            Self::WinsWithThreeInARow => "line-of-three",
            Self::ChecksDrawBeforeWin => "draw-before-win",
            Self::FirstMoverMovesTwice => "red-moves-twice",
            Self::TurnNeverPasses => "turn-never-passes",
            Self::NoGravity => "no-gravity",
        }
    }

    /// Whether a program with this fault fails to detect `line`. The cells of `line` must be in the
    /// order that [`all_lines`] gives.
    pub(super) fn misses_line(self, line: &[Cell], rules: Rules) -> bool {
        let (first, second) = (line[0], line[1]);
        let (is_row, is_column) = (first.row == second.row, first.column == second.column);
        match self {
            Self::MissesHorizontalLines => is_row,
            Self::MissesVerticalLines => is_column,
            Self::MissesRisingDiagonals => !is_column && second.row > first.row,
            Self::MissesFallingDiagonals => second.row < first.row,
            Self::MissesLinesInTopRow => is_row && first.row == rules.height() - 1,
            Self::MissesLinesInBottomRow => is_row && first.row == 0,
            Self::MissesLinesInFirstColumn => is_column && first.column == 0,
            Self::MissesLinesInLastColumn => is_column && first.column == rules.width() - 1,
            Self::WinsWithThreeInARow
            | Self::ChecksDrawBeforeWin
            | Self::FirstMoverMovesTwice
            | Self::TurnNeverPasses
            | Self::NoGravity => false,
        }
    }
}

/// Returns every straight line of `length` cells on the board. Each line starts at its left end, or
/// at the bottom if it is vertical.
pub(super) fn all_lines(rules: Rules, length: usize) -> Vec<Vec<Cell>> {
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
    let from = |start| [(1, 0), (0, 1), (1, 1), (1, -1)].map(|direction| line(start, direction));
    Checkers::all_cells(rules)
        .flat_map(from)
        .flatten()
        .collect()
}

/// A model of a student's recursive `Play` function: the faults that it has, and whether it uses
/// the take wins rule.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct StudentProgram {
    pub faults: Vec<RuleFault>,
    pub take_wins: bool,
}

impl StudentProgram {
    pub(super) const fn without_faults(take_wins: bool) -> Self {
        Self {
            faults: Vec::new(),
            take_wins,
        }
    }

    fn has_fault(&self, fault: RuleFault) -> bool {
        self.faults.contains(&fault)
    }

    /// Returns the lines that the program counts as a win.
    fn detected_lines(&self, rules: Rules) -> Vec<Vec<Cell>> {
        let length = if self.has_fault(RuleFault::WinsWithThreeInARow) {
            3
        } else {
            rules.connect()
        };
        let mut lines = all_lines(rules, length);
        lines.retain(|line| {
            !self
                .faults
                .iter()
                .any(|fault| fault.misses_line(line, rules))
        });
        lines
    }

    /// Returns the side that the program moves next, after `first_mover` has made the first move.
    fn second_mover(&self, first_mover: Player) -> Player {
        if self.has_fault(RuleFault::FirstMoverMovesTwice)
            || self.has_fault(RuleFault::TurnNeverPasses)
        {
            first_mover
        } else {
            first_mover.opponent()
        }
    }
}

/// The board at the root of a [`FaultyTree`]. It is not a [`Position`], because a program without
/// gravity may leave its first checker in mid-air.
struct RootBoard<'a> {
    position: &'a Position,
    first_move: Cell,
    /// The empty cells, column by column. A cell's index here is the number of its bit.
    empty_cells: Vec<Cell>,
}

impl<'a> RootBoard<'a> {
    fn new(position: &'a Position, first_move: Cell) -> Result<Self, TreeTooLarge> {
        let is_empty = |&cell: &Cell| position.disc(cell).is_none() && cell != first_move;
        let mut empty_cells =
            Vec::from_iter(Checkers::all_cells(position.rules()).filter(is_empty));
        empty_cells.sort_by_key(|cell| cell.column);
        if empty_cells.len() >= u32::BITS as usize {
            return Err(TreeTooLarge);
        }
        Ok(Self {
            position,
            first_move,
            empty_cells,
        })
    }

    fn checker_at(&self, cell: Cell) -> Option<Player> {
        let new_checker = (cell == self.first_move).then_some(self.position.to_move());
        self.position.disc(cell).or(new_checker)
    }

    /// Returns the bit that stands for `cell`, or 0 if the cell is filled.
    fn bit_of(&self, cell: Cell) -> u32 {
        let index = self.empty_cells.iter().position(|&other| other == cell);
        index.map_or(0, |index| 1 << index)
    }

    /// Returns the set of empty cells that have an empty cell just below them.
    fn unsupported_cells(&self) -> u32 {
        let is_above_empty_cell = |&Cell { column, row }: &Cell| {
            row > 0
                && self
                    .checker_at(Cell {
                        column,
                        row: row - 1,
                    })
                    .is_none()
        };
        let cells = self.empty_cells.iter().copied().filter(is_above_empty_cell);
        cells.map(|cell| self.bit_of(cell)).sum()
    }

    /// Returns the set of empty cells in each of the `lines` that `side` can still complete.
    fn lines_winnable_by(&self, side: Player, lines: &[Vec<Cell>]) -> Vec<u32> {
        let is_opponents = |&cell: &Cell| self.checker_at(cell) == Some(side.opponent());
        lines
            .iter()
            .filter(|line| !line.iter().any(is_opponents))
            .map(|line| line.iter().map(|&cell| self.bit_of(cell)).sum())
            .collect()
    }
}

/// The game tree that a faulty program explores below one call of `Play`. The cells that are empty
/// at the root are numbered column by column, and a set of them is a `u32` with one bit for each.
struct FaultyTree {
    empty_cell_count: usize,
    /// The cells that cannot be played until the cell below is filled. The cell below is always the
    /// next lower bit.
    cells_needing_support: u32,
    /// The side to move at the root, followed by its opponent.
    turn_order: [Player; 2],
    /// For each side in `turn_order`, the lines that the side can still complete and that the
    /// program detects. Each line is given as the set of its cells that are still empty.
    winnable_lines: [Vec<u32>; 2],
    checks_draw_before_win: bool,
    /// Whether the turn never passes, so that the side to move makes every move.
    turn_never_passes: bool,
    take_wins: bool,
}

impl FaultyTree {
    /// Builds the tree that `program` explores after the side to move in `position` puts a checker
    /// in the cell `first_move`.
    fn new(
        position: &Position,
        first_move: Cell,
        program: &StudentProgram,
    ) -> Result<Self, TreeTooLarge> {
        let board = RootBoard::new(position, first_move)?;
        let detected_lines = program.detected_lines(position.rules());
        let next_mover = program.second_mover(position.to_move());
        let turn_order = [next_mover, next_mover.opponent()];
        let cells_needing_support = if program.has_fault(RuleFault::NoGravity) {
            0
        } else {
            board.unsupported_cells()
        };
        Ok(Self {
            empty_cell_count: board.empty_cells.len(),
            cells_needing_support,
            turn_order,
            winnable_lines: turn_order.map(|side| board.lines_winnable_by(side, &detected_lines)),
            checks_draw_before_win: program.has_fault(RuleFault::ChecksDrawBeforeWin),
            turn_never_passes: program.has_fault(RuleFault::TurnNeverPasses),
            take_wins: program.take_wins,
        })
    }

    /// Returns the cells among `empty` in which the program tries a move.
    const fn playable_cells(&self, empty: u32) -> u32 {
        empty & !(self.cells_needing_support & empty << 1) & ((1 << self.empty_cell_count) - 1)
    }

    /// Returns the outcome that the program gives to a position `ply` moves below the root, or
    /// `None` if it plays on. `winner` is the side that has a line which the program detects, if
    /// any.
    fn outcome(&self, winner: Option<Player>, ply: usize) -> Option<Outcome> {
        let is_full = ply == self.empty_cell_count;
        let win = winner.filter(|_| !(is_full && self.checks_draw_before_win));
        win.map(Outcome::Win).or(is_full.then_some(Outcome::Draw))
    }

    /// Returns the outcome that the program gives to the root position. If both sides have a line,
    /// Red wins, because the program tests Red first.
    fn root_outcome(&self) -> Option<Outcome> {
        let winners = (0..2).filter(|&turn| self.winnable_lines[turn].contains(&0));
        self.outcome(winners.map(|turn| self.turn_order[turn]).min(), 0)
    }
}
