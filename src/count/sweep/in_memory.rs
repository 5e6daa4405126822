//! A sweep that runs within a memory budget. When memory runs short, it continues with fewer
//! columns, and leaves the other columns to later sweeps.

use super::crew::Crew;
use super::group::Group;
use super::lists::list_with_room;
use super::plan::Plan;
use super::ply::Ply;
use crate::clock::Step;
use crate::count::{Counts, Limit};
use crate::pool::Pool;

/// The largest amount by which a browser's heap is grown in advance of a batch.
const GROWTH: usize = 4 << 20;

pub(in crate::count) struct Sweep {
    plan: Plan,
    ply: Ply,
    crew: Crew,
    targets: Vec<Group>,
    /// The bytes in use by the groups of the current and the next ply, and by the ply's lists.
    held: usize,
    /// The counts so far, one for each column that is being counted.
    counts: Vec<Counts>,
}

impl Sweep {
    pub fn new(plan: Plan) -> Result<Self, Limit> {
        let ply = Ply::first(&plan)?;
        Ok(Self {
            held: ply.sources.iter().map(Group::bytes).sum(),
            ply,
            crew: Crew::default(),
            targets: Vec::new(),
            counts: vec![Counts::default(); plan.columns.len()],
            plan,
        })
    }

    /// Does a few milliseconds of work. When the sweep is finished, returns the counts of the
    /// plan's columns, or of only the first few if memory ran short.
    pub fn advance(&mut self, pool: &Pool) -> Result<Step<Vec<Counts>>, Limit> {
        self.follow_links(pool)?;
        if self.ply.is_done() {
            self.turn_ply()?;
        }
        Ok(Step::finished_if(self.ply.is_done()).map(|()| self.counts.clone()))
    }

    /// Returns a guess at the work done, measured in columns: 1.5 if a sweep of three columns is
    /// half done.
    pub fn progress(&self) -> f32 {
        self.ply.progress(&self.plan) * self.counts.len() as f32
    }

    fn room(&self) -> usize {
        self.plan.bytes.saturating_sub(self.held)
    }

    fn follow_links(&mut self, pool: &Pool) -> Result<(), Limit> {
        let batch = self.crew.next_batch(
            &self.plan,
            &self.ply,
            self.counts.len(),
            pool.size(),
            self.room(),
        );
        if batch.bytes > self.room() {
            return self.shed_lanes();
        }
        if cfg!(target_family = "wasm") {
            // Allocating and freeing a block here grows the WebAssembly heap once for the whole
            // batch. Growing it for each group would take a twentieth of the time.
            std::hint::black_box(list_with_room::<u8>(batch.bytes.min(GROWTH)).ok());
        }
        let groups = self
            .crew
            .build(&self.plan, &self.ply, &batch, pool, &mut self.counts)?;
        self.held += groups.iter().map(Group::bytes).sum::<usize>();
        self.targets.extend(groups);
        self.held -= self.ply.pass(batch.links());
        Ok(())
    }

    /// Starts the next ply, with the groups that were just built as its source groups.
    fn turn_ply(&mut self) -> Result<(), Limit> {
        self.ply = Ply::default();
        self.targets.shrink_to_fit();
        let bodies: usize = self.targets.iter().map(Group::bytes).sum();
        self.held = bodies + Ply::list_bytes(&self.plan, &self.targets);
        while self.room() == 0 {
            self.shed_lanes()?;
        }
        self.ply = Ply::after(&self.plan, std::mem::take(&mut self.targets))?;
        self.targets = list_with_room(self.ply.targets())?;
        Ok(())
    }

    /// Frees memory by dropping some columns from this sweep. It keeps as many as each sweep would
    /// have if the plan's columns were divided among more sweeps, such as 4 of 7, then 3, then 2.
    fn shed_lanes(&mut self) -> Result<(), Limit> {
        let (all, lanes) = (self.plan.columns.len(), self.counts.len());
        let kept = (2..=all)
            .map(|sweeps| all.div_ceil(sweeps))
            .find(|&kept| kept < lanes)
            .ok_or(Limit::Memory)?;
        self.counts.truncate(kept);
        self.crew = Crew::default();
        for group in self.ply.sources.iter_mut().chain(&mut self.targets) {
            self.held -= group.bytes();
            group.shed(lanes, kept)?;
            self.held += group.bytes();
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::crew::MOST_CALLS;
    use super::*;
    use crate::count::Options;
    use crate::rules::{Position, Rules};

    /// No tree that a test could sweep is large enough to overflow, so this test starts from a
    /// count that is near the limit.
    #[test]
    fn a_count_that_outgrows_its_bits_is_reported() {
        let position = Position::new(Rules::new(3, 3, 3).unwrap());
        let sweep = |calls| {
            let mut sweep = Sweep::new(Plan::new(position, vec![0], Options::default())).unwrap();
            sweep.counts[0].calls = calls;
            let ending = std::iter::repeat_with(|| sweep.advance(&Pool::new(1)).map(Step::result))
                .find_map(Result::transpose);
            ending.unwrap().map(|counts| counts[0].calls)
        };
        assert_eq!(sweep(MOST_CALLS - 1087), Ok(MOST_CALLS));
        assert_eq!(sweep(MOST_CALLS - 1086), Err(Limit::Overflow));
    }
}
