//! Builds one group of states from the groups that have one checker fewer.

use super::allocation::{try_copy_to_box, try_grow_to};
use super::group::{GroupMove, StateGroup, key_size_in_bytes};
use super::keys::{BuildKeys, KeyBuilder, is_worth_lookup_tables};
use super::layout::KeyLayout;
use super::paths::{PathCount, PathPacker, padded_lane_count, scatter_add};
use super::plan::SweepPlan;
use crate::count::{Counts, Limit};

/// The largest number of 64-bit words in a key. The worst case is three in a row on the empty 10x10
/// board, which has 576 gaps.
const MAX_KEY_WORDS: usize = 10;
const CACHE_LINE_BYTES: usize = 64;

/// The type of [`GroupBuilder::sum_paths`], once its integer type and number of lanes are chosen.
type SumPathsFn = fn(
    &mut GroupBuilder,
    &SweepPlan,
    StateGroup,
    &[GroupMove],
    &mut [Counts],
) -> Result<StateGroup, Limit>;

/// One thread's reusable buffers for building groups.
#[derive(Default)]
pub(super) struct GroupBuilder {
    layout: KeyLayout,
    key_builders: KeyBuildersBySize,
    target_rows: Vec<u32>,
    packer: PathPacker,
    path_sums: Vec<u128>,
    body_buffer: Vec<u8>,
}

#[derive(Default)]
struct KeyBuildersBySize(KeyBuilder<1>, KeyBuilder<2>, KeyBuilder<MAX_KEY_WORDS>);

impl KeyBuildersBySize {
    fn smallest_that_fits(&mut self, layout: &KeyLayout) -> &mut dyn BuildKeys {
        match layout.gap_id_by_bit.len() {
            0..64 => &mut self.0,
            64..128 => &mut self.1,
            _ => &mut self.2,
        }
    }
}

impl GroupBuilder {
    /// Returns the bytes of working memory needed to build a group from this many
    /// `incoming_states`, assuming that half of them are distinct.
    pub fn working_memory_bytes(plan: &SweepPlan, lanes: usize, incoming_states: usize) -> usize {
        let key_words = if plan.gaps.len() < 128 {
            2
        } else {
            MAX_KEY_WORDS
        };
        let per_state = 8 * (key_words + 1 + padded_lane_count(lanes))
            + 5
            + 2 * Self::bytes_per_state(plan, lanes);
        let (hash_slot_bytes, row_index_bytes) = (8, 4);
        let table_bytes = if is_worth_lookup_tables(incoming_states, key_words) {
            (key_size_in_bytes(plan.gaps.len()) + 4) * 256 * 9 * key_words
        } else {
            0
        };
        incoming_states
            .saturating_mul(hash_slot_bytes + row_index_bytes + per_state / 2)
            .saturating_add(table_bytes)
    }

    /// Returns roughly the largest number of bytes that one state of a large group takes, once it
    /// is packed.
    pub fn bytes_per_state(plan: &SweepPlan, lanes: usize) -> usize {
        key_size_in_bytes(plan.gaps.len()) + 6 * lanes
    }

    /// Builds the group that `moves` lead to, whose occupied cells are `filled`. Adds the group's
    /// nodes and finished games to `counts`, which has one entry for each lane.
    pub fn build(
        &mut self,
        plan: &SweepPlan,
        filled: u128,
        moves: &[GroupMove],
        counts: &mut [Counts],
    ) -> Result<StateGroup, Limit> {
        let group = self.find_distinct_states(plan, filled, moves)?;
        let max_path_sum: u128 = moves
            .iter()
            .map(|group_move| 1 << group_move.source_group.magnitude)
            .sum();
        let sum_paths = match max_path_sum >> 32 {
            0 => Self::sum_paths_fn::<u32>(counts.len()),
            1..=0xFFFF_FFFF => Self::sum_paths_fn::<u64>(counts.len()),
            _ => Self::sum_paths_fn::<u128>(counts.len()),
        };
        sum_paths(self, plan, group, moves, counts)
    }

    /// Builds a group as [`Self::build`] does, but without its numbers of paths. Also returns the
    /// row that each incoming state becomes, in the order of `moves`. Row `i + 1` is state `i`, and
    /// row 0 stands for a won game.
    #[cfg(not(target_family = "wasm"))]
    pub fn build_without_paths(
        &mut self,
        plan: &SweepPlan,
        filled: u128,
        moves: &[GroupMove],
    ) -> Result<(StateGroup, &[u32]), Limit> {
        let mut group = self.find_distinct_states(plan, filled, moves)?;
        let body = try_grow_to(
            &mut self.body_buffer,
            group.path_counts_offset() + 8 * MAX_KEY_WORDS,
            0,
        )?;
        let order = Vec::from_iter(0..group.states);
        (self.key_builders.smallest_that_fits(&self.layout)).write_keys(
            plan,
            &self.layout,
            &order,
            body,
        );
        group.packed_body = try_copy_to_box(&body[..group.path_counts_offset()])?;
        Ok((group, &self.target_rows))
    }

    /// Merges the incoming states and fills `target_rows`. Returns the group with an empty body.
    fn find_distinct_states(
        &mut self,
        plan: &SweepPlan,
        filled: u128,
        moves: &[GroupMove],
    ) -> Result<StateGroup, Limit> {
        let incoming: usize = moves
            .iter()
            .map(|group_move| group_move.source_group.state_count())
            .sum();
        if incoming >= 1 << 30 {
            return Err(Limit::Memory);
        }
        self.layout.assign_bits(plan, filled, moves);
        let layout = &self.layout;
        let rows = try_grow_to(&mut self.target_rows, incoming, 0)?;
        Ok(StateGroup {
            filled,
            states: self
                .key_builders
                .smallest_that_fits(layout)
                .merge_incoming_states(plan, layout, moves, rows)? as u32,
            gaps: layout.gap_id_by_bit.len() as u16,
            magnitude: 0,
            packed_body: Box::default(),
        })
    }

    fn sum_paths_fn<P: PathCount>(lanes: usize) -> SumPathsFn {
        match padded_lane_count(lanes) {
            4 => Self::sum_paths::<P, 4>,
            8 => Self::sum_paths::<P, 8>,
            _ => Self::sum_paths::<P, 10>,
        }
    }

    /// Adds up the numbers of paths that reach each state along `moves`, updates `counts`, and
    /// writes the body of `group`.
    fn sum_paths<P: PathCount, const L: usize>(
        &mut self,
        plan: &SweepPlan,
        mut group: StateGroup,
        moves: &[GroupMove],
        counts: &mut [Counts],
    ) -> Result<StateGroup, Limit> {
        let (lanes, len) = (counts.len(), (group.state_count() + 1) * L);
        let words = try_grow_to(
            &mut self.path_sums,
            (len * size_of::<P>() + CACHE_LINE_BYTES).div_ceil(size_of::<u128>()),
            0,
        )?;
        // The sums are aligned to a cache line, so that each row spans as few cache lines as
        // possible.
        let start =
            words.as_ptr().align_offset(CACHE_LINE_BYTES) % (CACHE_LINE_BYTES / size_of::<u128>());
        let sums = &mut bytemuck::cast_slice_mut::<u128, P>(&mut words[start..])[..len];
        sums.fill(P::ZERO);
        let (sums, _) = sums.as_chunks_mut::<L>();
        let mut rows = &self.target_rows[..];
        for group_move in moves {
            let rows_for_move;
            (rows_for_move, rows) = rows.split_at(group_move.source_group.state_count());
            scatter_add(
                group_move.source_group.packed_path_counts(),
                lanes,
                rows_for_move,
                sums,
            );
        }

        let totals = self.packer.sort_by_width(&sums[1..], lanes)?;
        let [won_counts, unwon_counts] = [
            plan.decided_node_counts(group.filled),
            plan.undecided_node_counts(group.filled),
        ];
        for (lane, counts) in counts.iter_mut().enumerate() {
            counts.add_multiple(&won_counts, sums[0][lane].into());
            counts.add_multiple(&unwon_counts, totals[lane].into());
            let magnitude = u128::BITS - totals[lane].into().leading_zeros();
            group.magnitude = group.magnitude.max(magnitude as u8);
        }

        let start = group.path_counts_offset();
        let end = start + self.packer.packed_size_in_bytes(lanes);
        let body = try_grow_to(&mut self.body_buffer, end + 16 * L + 8 * MAX_KEY_WORDS, 0)?;
        (self.key_builders.smallest_that_fits(&self.layout)).write_keys(
            plan,
            &self.layout,
            self.packer.sorted_states(),
            body,
        );
        self.packer
            .write_packed(&sums[1..], lanes, &mut body[start..]);
        group.packed_body = try_copy_to_box(&body[..end])?;
        Ok(group)
    }
}
