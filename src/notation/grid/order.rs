//! Finds an order of moves that builds a given board.

use crate::notation::error::ErrorCause;
use crate::rules::{Bits, Cell, Game, Geometry, Player, Rules};
use std::collections::BTreeSet;

/// The number of dead-end positions after which the search gives up. Reaching it takes about a
/// tenth of a second.
const MAX_DEAD_ENDS: usize = 300_000;

/// Finds a legal game that ends with `target_bitboards`, which are Red's and then Black's.
///
/// The caller must have checked that no checker floats, and that the side that moves first has as
/// many checkers as the other, or one more.
pub(super) fn find_move_order(
    rules: Rules,
    target_bitboards: [u128; 2],
) -> Result<Game, ErrorCause> {
    let geometry = Geometry::new(rules);
    let filled = target_bitboards[0] | target_bitboards[1];
    let last_mover = rules
        .side_to_move_after(filled.count_ones() as usize)
        .opponent();
    let lines = target_bitboards.map(|checkers| geometry.cells_in_lines(checkers));
    let play_after_win_error =
        |side: Player| ErrorCause::PlayAfterWin(side, geometry.first_cell(lines[side.index()]));
    if lines[last_mover.opponent().index()].any() {
        let both_have_lines = lines[last_mover.index()].any();
        return Err(if both_have_lines {
            ErrorCause::TwoWinners
        } else {
            play_after_win_error(last_mover.opponent())
        });
    }

    // If the game is won, the last checker played must have completed every winning line. So the
    // candidates for the last move are the top checkers whose removal leaves no line.
    let checkers = target_bitboards[last_mover.index()];
    let tops = (checkers & !(filled >> 1)).single_bits();
    let last_move_candidates: Vec<u128> = match lines[last_mover.index()] {
        0 => vec![0],
        _ => tops
            .filter(|top| !geometry.has_line(checkers ^ top))
            .collect(),
    };
    let mut search = MoveOrderSearch {
        geometry,
        target_bitboards,
        dead_ends: BTreeSet::new(),
        moves_so_far: Vec::new(),
        fullest_board_reached: 0,
    };
    for &last_move in &last_move_candidates {
        search.dead_ends.clear();
        if search.search_from(0, filled ^ last_move)? {
            search
                .moves_so_far
                .extend(last_move.single_bits().map(|cell| geometry.column_of(cell)));
            return Game::from_moves(rules, search.moves_so_far)
                .or(Err(play_after_win_error(last_mover)));
        }
    }
    Err(match last_move_candidates[..] {
        [] => play_after_win_error(last_mover),
        _ => ErrorCause::NoLegalMoveOrder(search.first_unreached_cell(filled)),
    })
}

struct MoveOrderSearch {
    geometry: Geometry<u128>,
    target_bitboards: [u128; 2],
    dead_ends: BTreeSet<u128>,
    moves_so_far: Vec<usize>,
    /// The filled cells of the position with the most checkers that the search has reached. An
    /// error message names a checker that is not among them.
    fullest_board_reached: u128,
}

impl MoveOrderSearch {
    /// Searches depth first for moves that lead from the cells `filled` to the cells `goal`, and
    /// records them in `moves_so_far`. Returns whether it found them.
    fn search_from(&mut self, filled: u128, goal: u128) -> Result<bool, ErrorCause> {
        if filled == goal {
            return Ok(true);
        }
        if self.dead_ends.contains(&filled) {
            return Ok(false);
        }
        if filled.count_ones() > self.fullest_board_reached.count_ones() {
            self.fullest_board_reached = filled;
        }
        let mover_checkers = self.target_bitboards[self
            .geometry
            .rules
            .side_to_move_after(self.moves_so_far.len())
            .index()];
        let moves = self.geometry.playable_cells(filled) & goal & mover_checkers;
        let mut cells: Vec<u128> = moves.single_bits().collect();
        cells.sort_unstable_by_key(|&cell| {
            -self.move_priority(cell, goal & !filled, mover_checkers)
        });
        for cell in cells {
            self.moves_so_far.push(self.geometry.column_of(cell));
            if self.search_from(filled | cell, goal)? {
                return Ok(true);
            }
            self.moves_so_far.pop();
        }
        self.dead_ends.insert(filled);
        if self.dead_ends.len() > MAX_DEAD_ENDS {
            return Err(ErrorCause::MoveOrderSearchTooLong);
        }
        Ok(false)
    }

    /// Returns the priority of playing `cell`; the search tries the highest first. A column ranks
    /// higher the more checkers it still needs. It ranks higher still if those include neighbours
    /// of one colour, because the opponent must move in another column between them.
    fn move_priority(&self, cell: u128, unplayed: u128, mover_checkers: u128) -> i32 {
        let column = self.geometry.column_mask(self.geometry.column_of(cell)) & unplayed;
        let repeats = column & column >> 1 & !(mover_checkers ^ mover_checkers >> 1);
        (column.count_ones() + 4 * repeats.count_ones()) as i32
    }

    fn first_unreached_cell(&self, goal: u128) -> Cell {
        self.geometry.first_cell(goal & !self.fullest_board_reached)
    }
}
