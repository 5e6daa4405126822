//! Where a position's score lies in the book, which needs no keys.

use crate::rules::{Bits, Geometry, Position, Rules};

/// A position's block, named by its column heights, and its place among the ways to colour them.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    /// Three bits a column, the leftmost lowest; of the mirror image if that is smaller.
    pub heights: u32,
    pub index: usize,
    /// The number of places in the block.
    pub places: usize,
}

impl Slot {
    /// `position` is on the standard board.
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
                // The first player's checkers as a combination of all the checkers, ranked in colexicographic order.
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
