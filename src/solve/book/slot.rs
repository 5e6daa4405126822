//! Computes where a position's score is stored in the book, so that the file needs no keys.

use crate::rules::{Bits, Geometry, Position, Rules};

/// The location of a position's score: its block, which the column heights identify, and its index
/// in that block.
#[derive(Clone, Copy)]
pub(super) struct BookSlot {
    /// The column heights, in three bits each, with the leftmost column in the lowest bits. They
    /// are those of the mirror image if that gives a smaller number.
    pub heights: u32,
    pub index_in_block: usize,
    /// The number of scores in the block.
    pub block_len: usize,
}

impl BookSlot {
    /// Returns the slot of `position`, which must be on the standard board.
    pub fn of(position: &Position) -> Self {
        let geometry = Geometry::<u64>::new(Rules::STANDARD);
        let unmirrored = [
            position.filled_cells(),
            position.checkers(position.rules().first()),
        ];
        let [unmirrored, mirrored] = [unmirrored, unmirrored.map(|bits| geometry.mirror(bits))]
            .map(|[filled, first]| {
                let height =
                    |column| (filled & geometry.column_mask(column)).count_ones() << (3 * column);
                // The index is the colexicographic rank of the first player's checkers as a subset
                // of all the checkers.
                let first_player_checkers = filled
                    .single_bits()
                    .enumerate()
                    .filter(|(_, checker)| first & checker != 0);
                let index_in_block = first_player_checkers
                    .zip(1..)
                    .map(|((checker_index, _), nth)| binomial(checker_index, nth))
                    .sum();
                ((0..7).map(height).sum(), index_in_block)
            });
        let (heights, index_in_block) = unmirrored.min(mirrored);
        let checkers = position.disc_count();
        Self {
            heights,
            index_in_block,
            block_len: binomial(checkers, checkers / 2),
        }
    }
}

fn binomial(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1))
}
