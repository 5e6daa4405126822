//! Finds the shortest game that a program with a given fault gets wrong, to show to the student.

use super::faulty::{RuleFault, all_lines};
use crate::rules::{Cell, Checkers, Game, Outcome, Player, Position};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

/// The number of positions after which one search gives up. There is a separate search for each
/// length of game and each final line.
const MAX_POSITIONS_PER_SEARCH: usize = 20_000;

/// A game that a faulty program gets wrong.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Counterexample {
    pub game: Game,
    /// The cells of the line that the program overlooks, or wrongly takes for a win. It is empty if
    /// the fault is an illegal move.
    pub line: Vec<Cell>,
    /// The checker that the program would add next against the rules, if the fault is an illegal
    /// move.
    pub illegal_checker: Option<(Cell, Player)>,
}

/// Returns the shortest continuation of `start` that a program with `fault` gets wrong. Returns
/// `None` if there is no such game, or if the search gives up.
pub fn shortest_counterexample(start: &Game, fault: RuleFault) -> Option<Counterexample> {
    let (rules, empty_cells) = (start.rules(), start.position().empty_cell_count());
    let mut targets = match fault {
        RuleFault::FirstMoverMovesTwice | RuleFault::TurnNeverPasses | RuleFault::NoGravity => {
            return illegal_move_example(start, fault);
        }
        RuleFault::WinsWithThreeInARow => all_lines(rules, 3),
        _ => all_lines(rules, rules.connect()),
    };
    let is_about_lines = !matches!(
        fault,
        RuleFault::WinsWithThreeInARow | RuleFault::ChecksDrawBeforeWin
    );
    let detected_lines = Vec::from_iter(
        targets.extract_if(.., |line| is_about_lines && !fault.misses_line(line, rules)),
    );
    let min_moves = if fault == RuleFault::ChecksDrawBeforeWin {
        empty_cells
    } else {
        1
    };
    for moves in min_moves..=empty_cells {
        let mut was_exhaustive = true;
        for line in &targets {
            let mut search = CounterexampleSearch {
                line,
                side: rules.side_to_move_after(start.moves().len() + moves - 1),
                detected_lines: &detected_lines,
                must_win: fault != RuleFault::WinsWithThreeInARow,
                visited: FxHashSet::default(),
            };
            if let Some(reversed_moves) = search.find_moves(start.position(), moves) {
                let moves = start
                    .moves()
                    .iter()
                    .copied()
                    .chain(reversed_moves.into_iter().rev());
                let (game, line) = (Game::from_moves(rules, moves).ok()?, line.clone());
                return Some(Counterexample {
                    game,
                    line,
                    illegal_checker: None,
                });
            }
            was_exhaustive &= search.visited.len() <= MAX_POSITIONS_PER_SEARCH;
        }
        // Give up if a search of this length was cut short, because a longer game might then not be
        // the shortest.
        if !was_exhaustive {
            return None;
        }
    }
    None
}

fn illegal_move_example(start: &Game, fault: RuleFault) -> Option<Counterexample> {
    let mover = start.position().to_move();
    start.position().open_columns().find_map(|column| {
        let mut game = start.clone();
        game.play(column)
            .ok()
            .filter(|()| game.outcome().is_none())?;
        let (position, floats) = (*game.position(), fault == RuleFault::NoGravity);
        let fits = |&cell: &Cell| {
            position.disc(cell).is_none() && (position.landing(cell.column) != Ok(cell)) == floats
        };
        let cell = Checkers::all_cells(game.rules()).find(fits)?;
        let illegal_checker = Some((cell, if floats { mover.opponent() } else { mover }));
        Some(Counterexample {
            game,
            line: Vec::new(),
            illegal_checker,
        })
    })
}

/// A search for a game whose last move completes `line` for `side`, without completing any of the
/// `detected_lines`, which the faulty program would notice.
struct CounterexampleSearch<'a> {
    line: &'a [Cell],
    side: Player,
    detected_lines: &'a [Vec<Cell>],
    /// Whether the last move must win under the real rules. It is false for a line of three, which
    /// the faulty program wrongly takes for a win.
    must_win: bool,
    visited: FxHashSet<Position>,
}

impl CounterexampleSearch<'_> {
    /// Searches for exactly `move_count` moves from `position` that complete the line. Returns
    /// their columns in reverse order.
    fn find_moves(&mut self, position: &Position, move_count: usize) -> Option<Vec<usize>> {
        let is_complete = |line: &[Cell]| {
            line.iter()
                .all(|&cell| position.disc(cell) == Some(self.side))
        };
        if move_count == 0 {
            let has_won = position.outcome() == Some(Outcome::Win(self.side));
            let is_found = is_complete(self.line) && has_won == self.must_win;
            return (is_found && !self.detected_lines.iter().any(|line| is_complete(line)))
                .then(Vec::new);
        }
        if !self.can_complete_line(position, move_count)
            || self.visited.len() > MAX_POSITIONS_PER_SEARCH
            || !self.visited.insert(*position)
        {
            return None;
        }
        position.successors().find_map(|(column, next)| {
            let mut found = self.find_moves(&next, move_count - 1)?;
            found.push(column);
            Some(found)
        })
    }

    fn can_complete_line(&self, position: &Position, move_count: usize) -> bool {
        let is_blocked = self
            .line
            .iter()
            .any(|&cell| position.disc(cell) == Some(self.side.opponent()));
        let missing_cells = || {
            self.line
                .iter()
                .filter(|&&cell| position.disc(cell).is_none())
        };
        let tops = missing_cells().filter(|cell| {
            !missing_cells().any(|other| other.column == cell.column && other.row > cell.row)
        });
        let to_fill: usize = tops
            .map(|cell| cell.row + 1 - position.column_height(cell.column))
            .sum();
        !is_blocked
            && to_fill <= move_count
            && (1..=move_count.div_ceil(2)).contains(&missing_cells().count())
    }
}
