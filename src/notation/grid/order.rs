//! Finds an order of moves that builds a given board.

use crate::notation::error::Cause;
use crate::rules::{Bits, Cell, Game, Geometry, Player, Rules};
use std::collections::BTreeSet;

/// The number of dead-end positions after which the search gives up. Reaching it takes about a
/// tenth of a second.
const MOST_DEAD_ENDS: usize = 300_000;

/// Finds a legal game that ends with the bitboards in `sides`, which are Red's and then Black's.
///
/// The caller must have checked that no checker floats, and that the side that moves first has as
/// many checkers as the other, or one more.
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

    // If the game is won, the last checker played must have completed every winning line. So the
    // candidates for the last move are the top checkers whose removal leaves no line.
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
    /// The filled cells of the position with the most checkers that the search has reached. An
    /// error message names a checker that is not among them.
    furthest: u128,
}

impl Search {
    /// Searches depth first for moves that lead from the cells `filled` to the cells `goal`, and
    /// records them in `moves_so_far`. Returns whether it found them.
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

    /// Returns the priority of playing `cell`; the search tries the highest first. A column ranks
    /// higher the more checkers it still needs. It ranks higher still if those include neighbours
    /// of one colour, because the opponent must move in another column between them.
    fn urgency(&self, cell: u128, left: u128, mover: u128) -> i32 {
        let column = self.geometry.column(self.geometry.column_of(cell)) & left;
        let repeats = column & column >> 1 & !(mover ^ mover >> 1);
        (column.count_ones() + 4 * repeats.count_ones()) as i32
    }

    fn stuck_cell(&self, goal: u128) -> Cell {
        self.geometry.locate(goal & !self.furthest)
    }
}
