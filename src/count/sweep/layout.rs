//! Which gap each bit of a group's keys stands for, and what a move does to those bits.
//!
//! A state has one key only, so that equal futures meet:
//! - with each of its gaps, it has all those of the group that contain it. They change nothing, as
//!   they cannot be filled first, and a move then turns each bit into a set of bits, whatever the others;
//! - it has no gap over a barrier: a cell that wins for both sides, which nothing gets past.

use super::gap_set::GapSet;
use super::gaps::Gap;
use super::group::Move;
use super::plan::Plan;
use crate::rules::Bits;

/// So that one byte says which a state has. To ignore further ones only leaves a few more states.
pub(super) const MOST_BARRIERS: usize = 8;
const NO_BIT: u16 = u16::MAX;

#[derive(Default)]
pub(super) struct Layout {
    filled: u128,
    /// The number of each bit's gap. Red's gaps of one cell that may be a barrier come first, and then Black's.
    pub numbers: Vec<u16>,
    barriers: u128,
    /// By number, whether any of the moves leaves that gap.
    is_left: Vec<bool>,
    /// Those numbers, each with its bit.
    left: Vec<(u16, u16)>,
    /// A hash table of the bits, since several numbers may have come to need the same cells.
    places: Vec<u16>,
}

impl Layout {
    /// Gives a bit to each gap that is left after any of `moves`, which lead to `filled`.
    pub fn arrange(&mut self, plan: &Plan, filled: u128, moves: &[Move]) {
        let list = &plan.gaps.list[..];
        let gap = |number: u16| Gap {
            cells: list[usize::from(number)].cells & !filled,
            ..list[usize::from(number)]
        };
        self.filled = filled;
        self.is_left.clear();
        self.is_left.resize(list.len() + 1, false);
        for step in moves {
            step.numbers()
                .for_each(|number| self.is_left[number] = true);
        }
        let left = (0..list.len() as u16).filter(|&number| self.is_left[usize::from(number)]);
        self.left.clear();
        self.left.extend(left.map(|number| (number, NO_BIT)));

        let is_single = |cells: u128| cells == cells.lowest();
        let (mut threats, mut needed) = ([0; 2], 0);
        for Gap { cells, side } in self.left.iter().map(|&(number, _)| gap(number)) {
            threats[side % 2] |= cells * u128::from(is_single(cells));
            needed |= cells;
        }
        let may_bar = |&cell: &u128| plan.geometry.above(cell) & needed != 0;
        let barriers = (threats[0] & threats[1]).singles().filter(may_bar);
        self.barriers = barriers.take(MOST_BARRIERS).sum();

        let barriers = self.barriers.count_ones() as usize;
        let size = (4 * self.left.len() + 2).next_power_of_two();
        self.numbers.clear();
        self.numbers.resize(2 * barriers, 0);
        self.places.clear();
        self.places.resize(size, NO_BIT);
        for (number, bit) in &mut self.left {
            let own @ Gap { cells, side } = gap(*number);
            if cells == 0 {
                continue;
            }
            if is_single(cells) & (cells & self.barriers != 0) {
                *bit = (side * barriers) as u16 + (self.barriers & (cells - 1)).count_ones() as u16;
                self.numbers[usize::from(*bit)] = *number;
                continue;
            }
            let [low, high] = cells.halves();
            let mut place = GapSet::from([low, high + side as u64]).place(size);
            while self.places[place] != NO_BIT
                && gap(self.numbers[usize::from(self.places[place])]) != own
            {
                place = (place + 1) % size;
            }
            if self.places[place] == NO_BIT {
                self.places[place] = self.numbers.len() as u16;
                self.numbers.push(*number);
            }
            *bit = self.places[place];
        }
    }

    /// Sets `images` to the bits that a gap of each number brings with it, and `barred` to the
    /// gaps over each cell that may be a barrier.
    pub fn relate<const N: usize>(
        &self,
        plan: &Plan,
        images: &mut Vec<GapSet<N>>,
        barred: &mut Vec<GapSet<N>>,
    ) {
        let bits =
            |number: u16| plan.gaps.bits[usize::from(number)].map(|bit| usize::from(bit % 128));
        let mut through = [GapSet::EMPTY; 128];
        for (bit, &number) in self.numbers.iter().enumerate() {
            (bits(number).into_iter()).for_each(|cell| through[cell] |= GapSet::single(bit));
        }
        let bit_of = |cell: u128| cell.trailing_zeros() as usize % 128;
        let over = |cell| {
            let cells = plan.geometry.above(cell).singles();
            cells.fold(GapSet::EMPTY, |all, cell| all | through[bit_of(cell)])
        };
        barred.clear();
        barred.extend(self.barriers.singles().map(over));

        for cell in (self.filled & !plan.position.filled::<u128>()).singles() {
            through[bit_of(cell)] = GapSet::ENDED;
        }
        let (to_move, playable) = (
            plan.to_move(self.filled).index(),
            plan.geometry.playable(self.filled),
        );
        let is_taken = |gap: Gap| {
            let cells = gap.cells & !self.filled;
            gap.side == to_move && cells == cells.lowest() && cells & playable != 0
        };
        images.clear();
        images.resize(plan.gaps.len() + 1, GapSet::EMPTY);
        for &(number, bit) in &self.left {
            let containing =
                (bits(number).into_iter()).fold(GapSet::ENDED, |all, cell| all & through[cell]);
            let ends =
                bit == NO_BIT || plan.take_wins && is_taken(plan.gaps.list[usize::from(number)]);
            images[usize::from(number)] = if ends { GapSet::ENDED } else { containing };
        }
    }
}
