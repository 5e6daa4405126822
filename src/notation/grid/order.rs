//! Finds an order of moves that builds a given board.

use crate::notation::error::Cause;
use crate::rules::{Bits, Cell, Game, Geometry, Player, Rules};
use std::collections::BTreeSet;

/// The dead ends allowed before giving up: about a tenth of a second.
const MOST_DEAD_ENDS: usize = 300_000;

/// A game that ends with `sides`: Red's checkers, then Black's. No checker floats, and the side that
/// begins has as many as the other or one more.
pub(super) fn find(rules: Rules, sides: [u128; 2]) -> Result<Game, Cause> {
    let geometry = Geometry::new(rules);
    let filled = sides[0] | sides[1];
    let last = rules.side_after(filled.count_ones() as usize).opponent();
    let lines = sides.map(|checkers| geometry.lines(checkers));
    let after_win = |side: Player| Cause::PlayAfterWin(side, geometry.locate(lines[side.index()]));
    if lines[last.opponent().index()].any() {
        let both = lines[last.index()].any();
        return Err(if both {
            Cause::TwoWinners
        } else {
            after_win(last.opponent())
        });
    }

    // The last checker must be the one that completed every line, so the rest holds none.
    let checkers = sides[last.index()];
    let tops = (checkers & !(filled >> 1)).singles();
    let endings: Vec<u128> = match lines[last.index()] {
        0 => vec![0],
        _ => tops
            .filter(|top| !geometry.has_line(checkers ^ top))
            .collect(),
    };
    let mut search = Search {
        geometry,
        sides,
        dead_ends: BTreeSet::new(),
        columns: Vec::new(),
        furthest: 0,
    };
    for &ending in &endings {
        search.dead_ends.clear();
        if search.build(0, filled ^ ending)? {
            search
                .columns
                .extend(ending.singles().map(|cell| geometry.column_of(cell)));
            return Game::from_moves(rules, search.columns).or(Err(after_win(last)));
        }
    }
    Err(match endings[..] {
        [] => after_win(last),
        _ => Cause::NoOrder(search.stuck_cell(filled)),
    })
}

struct Search {
    geometry: Geometry<u128>,
    sides: [u128; 2],
    dead_ends: BTreeSet<u128>,
    columns: Vec<usize>,
    /// The fullest board reached.
    furthest: u128,
}

impl Search {
    /// Tries to play on from `filled` to `goal`, noting the columns.
    fn build(&mut self, filled: u128, goal: u128) -> Result<bool, Cause> {
        if filled == goal {
            return Ok(true);
        }
        if self.dead_ends.contains(&filled) {
            return Ok(false);
        }
        if filled.count_ones() > self.furthest.count_ones() {
            self.furthest = filled;
        }
        let mover = self.sides[self.geometry.rules.side_after(self.columns.len()).index()];
        let moves = self.geometry.playable(filled) & goal & mover;
        let mut cells: Vec<u128> = moves.singles().collect();
        cells.sort_unstable_by_key(|&cell| -self.urgency(cell, goal & !filled, mover));
        for cell in cells {
            self.columns.push(self.geometry.column_of(cell));
            if self.build(filled | cell, goal)? {
                return Ok(true);
            }
            self.columns.pop();
        }
        self.dead_ends.insert(filled);
        if self.dead_ends.len() > MOST_DEAD_ENDS {
            return Err(Cause::OrderTooHard);
        }
        Ok(false)
    }

    /// Columns with the most left come first, and above all those with runs of one colour,
    /// which need other columns to answer them.
    fn urgency(&self, cell: u128, left: u128, mover: u128) -> i32 {
        let column = self.geometry.column(self.geometry.column_of(cell)) & left;
        let repeats = column & column >> 1 & !(mover ^ mover >> 1);
        (column.count_ones() + 4 * repeats.count_ones()) as i32
    }

    fn stuck_cell(&self, goal: u128) -> Cell {
        self.geometry.locate(goal & !self.furthest)
    }
}
