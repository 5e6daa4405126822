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
use super::group::GroupMove;
use super::plan::SweepPlan;
use crate::rules::Bits;

/// The largest number of barriers (cells that win for both sides) that a group tracks, so that a
/// state's set of barriers fits in one byte. Ignoring any others only leaves a few more states
/// unmerged.
pub(super) const MAX_BARRIERS: usize = 8;
const NO_BIT: u16 = u16::MAX;

#[derive(Default)]
pub(super) struct KeyLayout {
    filled: u128,
    /// For each bit of a key, the id of its gap. The first bits are Red's one-cell gaps at the
    /// possible barriers, and the next are Black's.
    pub gap_id_by_bit: Vec<u16>,
    /// The cells that win for Red in some state and for Black in some state. Where one wins for
    /// both, no game gets past it.
    possible_barrier_cells: u128,
    /// For each gap (the cells that a side still needs for a line), by id, whether it is still open
    /// after at least one of the moves that lead to the `filled` cells.
    is_gap_remaining: Vec<bool>,
    /// The id of each remaining gap, with the key bit that is assigned to it.
    remaining_ids_and_bits: Vec<(u16, u16)>,
    /// A hash table that finds a key bit from its gap's cells. Gaps with different ids share a bit
    /// if they have come to need the same cells.
    bit_hash_table: Vec<u16>,
}

impl KeyLayout {
    /// Assigns a key bit to each gap that remains after any of `moves`, which all lead to the
    /// occupied cells `filled`.
    pub fn assign_bits(&mut self, plan: &SweepPlan, filled: u128, moves: &[GroupMove]) {
        let gap_by_id = &plan.gaps.gap_by_id[..];
        let gap = |id: u16| Gap {
            missing_cells: gap_by_id[usize::from(id)].missing_cells & !filled,
            ..gap_by_id[usize::from(id)]
        };
        self.filled = filled;
        self.is_gap_remaining.clear();
        self.is_gap_remaining.resize(gap_by_id.len() + 1, false);
        for group_move in moves {
            group_move
                .gap_ids_after_move()
                .for_each(|id| self.is_gap_remaining[id] = true);
        }
        let remaining_ids =
            (0..gap_by_id.len() as u16).filter(|&id| self.is_gap_remaining[usize::from(id)]);
        self.remaining_ids_and_bits.clear();
        self.remaining_ids_and_bits
            .extend(remaining_ids.map(|id| (id, NO_BIT)));

        let is_single = |missing_cells: u128| missing_cells == missing_cells.lowest_bit();
        let (mut threats, mut needed) = ([0; 2], 0);
        for Gap {
            missing_cells,
            side,
        } in self.remaining_ids_and_bits.iter().map(|&(id, _)| gap(id))
        {
            threats[side % 2] |= missing_cells * u128::from(is_single(missing_cells));
            needed |= missing_cells;
        }
        let has_gap_above = |&cell: &u128| plan.geometry.cells_above(cell) & needed != 0;
        let barriers = (threats[0] & threats[1])
            .single_bits()
            .filter(has_gap_above);
        self.possible_barrier_cells = barriers.take(MAX_BARRIERS).sum();

        let barriers = self.possible_barrier_cells.count_ones() as usize;
        let size = (4 * self.remaining_ids_and_bits.len() + 2).next_power_of_two();
        self.gap_id_by_bit.clear();
        self.gap_id_by_bit.resize(2 * barriers, 0);
        self.bit_hash_table.clear();
        self.bit_hash_table.resize(size, NO_BIT);
        for (id, bit) in &mut self.remaining_ids_and_bits {
            let this_gap @ Gap {
                missing_cells,
                side,
            } = gap(*id);
            if missing_cells == 0 {
                continue;
            }
            if is_single(missing_cells) & (missing_cells & self.possible_barrier_cells != 0) {
                *bit = (side * barriers) as u16
                    + (self.possible_barrier_cells & (missing_cells - 1)).count_ones() as u16;
                self.gap_id_by_bit[usize::from(*bit)] = *id;
                continue;
            }
            let [low, high] = missing_cells.u64_halves();
            let mut slot = GapSet::from([low, high + side as u64]).hash_index(size);
            while self.bit_hash_table[slot] != NO_BIT
                && gap(self.gap_id_by_bit[usize::from(self.bit_hash_table[slot])]) != this_gap
            {
                slot = (slot + 1) % size;
            }
            if self.bit_hash_table[slot] == NO_BIT {
                self.bit_hash_table[slot] = self.gap_id_by_bit.len() as u16;
                self.gap_id_by_bit.push(*id);
            }
            *bit = self.bit_hash_table[slot];
        }
    }

    /// Sets `mask_by_gap_id[id]` to the key bits that the gap with that id implies: its own bit,
    /// and those of the gaps that contain it. A gap that ends the game sets every bit. Also sets
    /// `gaps_above_barrier` to the gaps above each possible barrier.
    pub fn compute_gap_masks<const N: usize>(
        &self,
        plan: &SweepPlan,
        mask_by_gap_id: &mut Vec<GapSet<N>>,
        gaps_above_barrier: &mut Vec<GapSet<N>>,
    ) {
        let bits =
            |id: u16| plan.gaps.cell_bits_by_id[usize::from(id)].map(|bit| usize::from(bit % 128));
        let mut gaps_through_cell = [GapSet::EMPTY; 128];
        for (bit, &id) in self.gap_id_by_bit.iter().enumerate() {
            (bits(id).into_iter()).for_each(|cell| gaps_through_cell[cell] |= GapSet::single(bit));
        }
        let bit_of = |cell: u128| cell.trailing_zeros() as usize % 128;
        let gaps_above = |cell| {
            let cells = plan.geometry.cells_above(cell).single_bits();
            cells.fold(GapSet::EMPTY, |all, cell| {
                all | gaps_through_cell[bit_of(cell)]
            })
        };
        gaps_above_barrier.clear();
        gaps_above_barrier.extend(self.possible_barrier_cells.single_bits().map(gaps_above));

        for cell in (self.filled & !plan.position.filled_cells::<u128>()).single_bits() {
            gaps_through_cell[bit_of(cell)] = GapSet::GAME_OVER;
        }
        let to_move = plan.to_move(self.filled).index();
        let playable = plan.geometry.playable_cells(self.filled);
        let is_immediate_win = |gap: Gap| {
            let cells = gap.missing_cells & !self.filled;
            gap.side == to_move && cells == cells.lowest_bit() && cells & playable != 0
        };
        mask_by_gap_id.clear();
        mask_by_gap_id.resize(plan.gaps.len() + 1, GapSet::EMPTY);
        for &(id, bit) in &self.remaining_ids_and_bits {
            let containing = (bits(id).into_iter())
                .fold(GapSet::GAME_OVER, |all, cell| all & gaps_through_cell[cell]);
            let ends_game = bit == NO_BIT
                || plan.take_wins && is_immediate_win(plan.gaps.gap_by_id[usize::from(id)]);
            mask_by_gap_id[usize::from(id)] = if ends_game {
                GapSet::GAME_OVER
            } else {
                containing
            };
        }
    }
}
