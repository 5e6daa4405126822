//! Assigns a bit of a group's keys to each gap, and works out which bits a gap sets after a move.
//!
//! Keys are canonical, so that positions with the same future get the same key:
//! - If a key has a gap, it also has every gap of the group that contains that gap. The larger gaps
//!   do not affect the game, since they cannot be filled first. Including them lets a move map each
//!   bit to a fixed set of bits, whatever the key's other bits are.
//! - A key has no gap that needs a cell above a "barrier", which is a cell that wins for both
//!   sides. No game gets past such a cell.

use super::gap_set::GapSet;
use super::gaps::Gap;
use super::group::Move;
use super::plan::Plan;
use crate::rules::Bits;

/// The largest number of barriers (cells that win for both sides) that a group tracks, so that a
/// state's set of barriers fits in one byte. Ignoring any others only leaves a few more states
/// unmerged.
pub(super) const MOST_BARRIERS: usize = 8;
const NO_BIT: u16 = u16::MAX;

#[derive(Default)]
pub(super) struct Layout {
    filled: u128,
    /// For each bit of a key, the id of its gap. The first bits are Red's one-cell gaps at the
    /// possible barriers, and the next are Black's.
    pub numbers: Vec<u16>,
    barriers: u128,
    /// For each gap id, whether that gap remains after at least one of the moves into the group.
    is_left: Vec<bool>,
    /// The id of each remaining gap, with the key bit that is assigned to it.
    left: Vec<(u16, u16)>,
    /// A hash table that finds a key bit from its gap's cells. Gaps with different ids share a bit
    /// if they have come to need the same cells.
    places: Vec<u16>,
}

impl Layout {
    /// Assigns a key bit to each gap that remains after any of `moves`, which all lead to the
    /// occupied cells `filled`.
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

    /// Sets `images[id]` to the key bits that the gap with that id implies: its own bit, and those
    /// of the gaps that contain it. A gap that ends the game sets every bit. Also sets `barred` to
    /// the gaps above each possible barrier.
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
