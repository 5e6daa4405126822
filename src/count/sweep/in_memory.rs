//! A sweep that runs within a memory budget. When memory runs short, it continues with fewer
//! columns, and leaves the other columns to later sweeps.

use super::allocation::try_with_capacity;
use super::batches::BuilderPool;
use super::group::StateGroup;
use super::plan::SweepPlan;
use super::ply::SweepPly;
use crate::clock::Step;
use crate::count::{Counts, Limit};
use crate::pool::Pool;

/// The largest amount by which a browser's heap is grown in advance of a batch.
const MAX_HEAP_PREALLOCATION_BYTES: usize = 4 << 20;

pub(in crate::count) struct MemorySweep {
    plan: SweepPlan,
    ply: SweepPly,
    builders: BuilderPool,
    next_ply_groups: Vec<StateGroup>,
    /// The bytes in use by the groups of the current and the next ply, and by the ply's lists.
    bytes_in_use: usize,
    /// The counts so far, one for each column that is being counted.
    counts: Vec<Counts>,
}

impl MemorySweep {
    pub fn new(plan: SweepPlan) -> Result<Self, Limit> {
        let ply = SweepPly::first(&plan)?;
        Ok(Self {
            bytes_in_use: ply.source_groups.iter().map(StateGroup::heap_bytes).sum(),
            ply,
            builders: BuilderPool::default(),
            next_ply_groups: Vec::new(),
            counts: vec![Counts::default(); plan.columns.len()],
            plan,
        })
    }

    /// Does a few milliseconds of work. When the sweep is finished, returns the counts of the
    /// plan's columns, or of only the first few if memory ran short.
    pub fn advance(&mut self, pool: &Pool) -> Result<Step<Vec<Counts>>, Limit> {
        self.process_next_batch(pool)?;
        if self.ply.is_done() {
            self.start_next_ply()?;
        }
        Ok(Step::finished_if(self.ply.is_done()).map(|()| self.counts.clone()))
    }

    /// Returns a guess at the work done, measured in columns: 1.5 if a sweep of three columns is
    /// half done.
    pub fn progress_in_columns(&self) -> f32 {
        self.ply.progress(&self.plan) * self.counts.len() as f32
    }

    fn free_bytes(&self) -> usize {
        self.plan
            .memory_budget_bytes
            .saturating_sub(self.bytes_in_use)
    }

    fn process_next_batch(&mut self, pool: &Pool) -> Result<(), Limit> {
        let batch = self.builders.next_batch(
            &self.plan,
            &self.ply,
            self.counts.len(),
            pool.thread_count(),
            self.free_bytes(),
        );
        if batch.memory_bytes > self.free_bytes() {
            return self.drop_columns();
        }
        if cfg!(target_family = "wasm") {
            // Allocating and freeing a block here grows the WebAssembly heap once for the whole
            // batch. Growing the heap for each group would use up about 5% of the sweep's time.
            std::hint::black_box(
                try_with_capacity::<u8>(batch.memory_bytes.min(MAX_HEAP_PREALLOCATION_BYTES)).ok(),
            );
        }
        let groups =
            self.builders
                .build_batch(&self.plan, &self.ply, &batch, pool, &mut self.counts)?;
        self.bytes_in_use += groups.iter().map(StateGroup::heap_bytes).sum::<usize>();
        self.next_ply_groups.extend(groups);
        self.bytes_in_use -= self.ply.mark_links_processed(batch.link_count());
        Ok(())
    }

    /// Starts the next ply, with the groups that were just built as its source groups.
    fn start_next_ply(&mut self) -> Result<(), Limit> {
        self.ply = SweepPly::default();
        self.next_ply_groups.shrink_to_fit();
        let body_bytes: usize = self
            .next_ply_groups
            .iter()
            .map(StateGroup::heap_bytes)
            .sum();
        self.bytes_in_use =
            body_bytes + SweepPly::list_memory_bytes(&self.plan, &self.next_ply_groups);
        while self.free_bytes() == 0 {
            self.drop_columns()?;
        }
        self.ply = SweepPly::from_sources(&self.plan, std::mem::take(&mut self.next_ply_groups))?;
        self.next_ply_groups = try_with_capacity(self.ply.target_count())?;
        Ok(())
    }

    /// Frees memory by dropping some columns from this sweep. It keeps as many as each sweep would
    /// have if the plan's columns were divided among more sweeps, such as 4 of 7, then 3, then 2.
    fn drop_columns(&mut self) -> Result<(), Limit> {
        let (column_count, lanes) = (self.plan.columns.len(), self.counts.len());
        let kept_lanes = (2..=column_count)
            .map(|sweeps| column_count.div_ceil(sweeps))
            .find(|&kept_lanes| kept_lanes < lanes)
            .ok_or(Limit::Memory)?;
        self.counts.truncate(kept_lanes);
        self.builders = BuilderPool::default();
        for group in self
            .ply
            .source_groups
            .iter_mut()
            .chain(&mut self.next_ply_groups)
        {
            self.bytes_in_use -= group.heap_bytes();
            group.truncate_lanes(lanes, kept_lanes)?;
            self.bytes_in_use += group.heap_bytes();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::batches::MAX_NODE_COUNT;
    use super::*;
    use crate::count::Options;
    use crate::rules::{Position, Rules};

    /// No tree that a test could sweep is large enough to overflow, so this test starts from a
    /// count that is near the limit.
    #[test]
    fn a_count_that_overflows_is_reported() {
        let position = Position::new(Rules::new(3, 3, 3).unwrap());
        let sweep = |calls| {
            let mut sweep =
                MemorySweep::new(SweepPlan::new(position, vec![0], Options::default())).unwrap();
            sweep.counts[0].calls = calls;
            let result = std::iter::repeat_with(|| sweep.advance(&Pool::new(1)).map(Step::result))
                .find_map(Result::transpose);
            result.unwrap().map(|counts| counts[0].calls)
        };
        assert_eq!(sweep(MAX_NODE_COUNT - 1087), Ok(MAX_NODE_COUNT));
        assert_eq!(sweep(MAX_NODE_COUNT - 1086), Err(Limit::Overflow));
    }
}
