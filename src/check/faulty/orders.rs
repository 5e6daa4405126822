//! A fast way to count the tree of a program that has no gravity and does not take wins. If a set
//! of checkers contains no line, a side can then place those checkers in any order. So it is enough
//! to count the sets, and multiply each by its number of orders.

use super::FaultyTree;
use crate::count::Counts;

const MAX_EMPTY_CELLS: usize = 19;

/// A count of sets of cells for each size of set, indexed by the size.
type SetCountsBySize = [u32; MAX_EMPTY_CELLS / 2 + 2];

pub(super) fn can_count_by_sets(tree: &FaultyTree, max_bytes: usize) -> bool {
    let allows_any_order =
        !tree.take_wins && !tree.turn_never_passes && tree.cells_needing_support == 0;
    allows_any_order
        && tree.empty_cell_count <= MAX_EMPTY_CELLS
        && (2 * size_of::<SetCountsBySize>()) << tree.empty_cell_count <= max_bytes
}

/// Adds every call in `tree` to `counts`, except the root call.
pub(super) fn count_by_sets(tree: &FaultyTree, counts: &mut Counts) {
    let all_cells = (1_usize << tree.empty_cell_count) - 1;
    let has_line = |turn: usize, set: usize| {
        tree.winnable_lines[turn]
            .iter()
            .any(|&line| line as usize & !set == 0)
    };
    let factorial = |number: usize| (1..=number as u128).product::<u128>();
    for turn in 0..2 {
        let opponent_set_counts =
            count_subsets_by_size(tree.empty_cell_count, |set| !has_line(1 - turn, set));
        let is_won = Vec::from_iter((0..=all_cells).map(|set| has_line(turn, set)));
        // Consider every set of cells that this side could hold just after one of its moves.
        for set in 1..=all_cells {
            let own_count = set.count_ones() as usize;
            let opponent_count = own_count - 1 + turn;
            if own_count + opponent_count > tree.empty_cell_count {
                continue;
            }
            let can_be_last = |&index: &usize| set >> index & 1 == 1 && !is_won[set ^ 1 << index];
            let orders = (0..tree.empty_cell_count).filter(can_be_last).count() as u128
                * factorial(own_count - 1);
            let calls = orders
                * u128::from(opponent_set_counts[all_cells ^ set][opponent_count])
                * factorial(opponent_count);
            let winner = is_won[set].then_some(tree.turn_order[turn]);
            counts.add_calls(calls, tree.outcome(winner, own_count + opponent_count));
        }
    }
}

/// For every set of cells on a board of `cell_count` cells, counts the subsets that satisfy
/// `is_wanted`, by size. The result is indexed by the set's bitmask.
fn count_subsets_by_size(
    cell_count: usize,
    is_wanted: impl Fn(usize) -> bool,
) -> Vec<SetCountsBySize> {
    let counts_for_set_alone = |set: usize| {
        let size = Some(set.count_ones() as usize).filter(|_| is_wanted(set));
        std::array::from_fn(|place| u32::from(size == Some(place)))
    };
    let mut sets: Vec<SetCountsBySize> = (0..1 << cell_count).map(counts_for_set_alone).collect();
    for cell in (0..cell_count).map(|index| 1 << index) {
        for set in (0..sets.len()).filter(|set| set & cell != 0) {
            let without = sets[set ^ cell];
            (sets[set].iter_mut().zip(without)).for_each(|(count, more)| *count += more);
        }
    }
    sets
}
