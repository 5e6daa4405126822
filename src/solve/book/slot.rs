//! Computes where a position's score is stored in the book, so that the file needs no keys.

use crate::rules::{Bits, Geometry, Position, Rules};

/// The location of a position's score: its block, which the column heights identify, and its index
/// in that block.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// The column heights, in three bits each, with the leftmost column in the lowest bits. They
    /// are those of the mirror image if that gives a smaller number.
    pub heights: u32,
    pub index: usize,
    /// The number of scores in the block.
    pub places: usize,
}

impl Slot {
    /// Returns the slot of `position`, which must be on the standard board.
    pub fn of(position: &Position) -> Self {
        let geometry = Geometry::<u64>::new(Rules::STANDARD);
        let plain = [
            position.filled(),
            position.checkers(position.rules().first()),
        ];
        let [plain, mirrored] =
            [plain, plain.map(|bits| geometry.mirror(bits))].map(|[filled, first]| {
                let height =
                    |column| (filled & geometry.column(column)).count_ones() << (3 * column);
                // The index is the colexicographic rank of the first player's checkers as a subset
                // of all the checkers.
                let firsts = filled
                    .singles()
                    .enumerate()
                    .filter(|(_, checker)| first & checker != 0);
                let index = firsts
                    .zip(1..)
                    .map(|((place, _), nth)| choose(place, nth))
                    .sum();
                ((0..7).map(height).sum(), index)
            });
        let (heights, index) = plain.min(mirrored);
        let checkers = position.disc_count();
        Self {
            heights,
            index,
            places: choose(checkers, checkers / 2),
        }
    }
}

fn choose(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, i| ways * n.saturating_sub(i) / (i + 1))
}
