//! Chooses the search code that suits a board size, and runs it on one or more threads.

use super::memory::{Halves, Slot};
use super::search::{ANY_HEIGHT, Frame, Search};
use super::signals::Signals;
use super::table::Table;
use crate::pool::Pool;
use crate::rules::{Position, Rules};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

/// The other threads are woken only for a step with a budget of at least this many nodes.
const WORTH_SHARING: u64 = 4000;
/// A step on several threads multiplies its budget by this, to spread the cost of waking the
/// threads.
const LONGER: u64 = 6;
/// The system provides memory in pages of up to this size, and the first access to each page may
/// take milliseconds.
const HUGE_PAGE: usize = 2 << 20;

/// The saved state of each thread of a paused search, from which the search can resume.
#[derive(Default)]
pub(super) struct Trail(Vec<Vec<Frame>>);

pub(super) trait Searcher {
    /// Searches for whether `position` scores at least `target`. A result of `target` or more is a
    /// lower bound on the score, and any other result is an upper bound. Returns `None` after about
    /// `budget` nodes; to continue, call it again with the same position, target and
    /// `resume_point`.
    ///
    /// The game must not be over, and the side to move must have no immediate win.
    fn test(
        &mut self,
        position: &Position,
        target: i32,
        budget: u64,
        trail: &mut Trail,
    ) -> Option<i32>;
    fn nodes(&self) -> u64;
    fn clear(&mut self);
}

#[derive(Clone, Copy)]
pub(super) struct Equipment {
    pub bytes: usize,
    pub threads: usize,
    /// Whether the learned evaluation helps to order the moves.
    pub has_network: bool,
}

/// Returns the fastest searcher that suits `rules`, or `None` if its table cannot be allocated.
pub(super) fn searcher(rules: Rules, equipment: Equipment) -> Option<Box<dyn Searcher + Send>> {
    let is_narrow = Table::<AtomicU64>::suits(rules.bits(), equipment.bytes);
    // Common heights get their own compiled copy of the search, which is an eighth faster but makes
    // the program larger.
    let height = if rules.connect() == 4 {
        rules.height()
    } else {
        0
    };
    let build = match height {
        5 if is_narrow => Team::<AtomicU64, 5>::boxed,
        6 if is_narrow => Team::<AtomicU64, 6>::boxed,
        7 if is_narrow => Team::<AtomicU64, 7>::boxed,
        _ if is_narrow => Team::<AtomicU64, ANY_HEIGHT>::boxed,
        #[cfg(feature = "threads")]
        8 if equipment.threads > 1 => Team::<portable_atomic::AtomicU128, 8>::boxed,
        #[cfg(feature = "threads")]
        _ if equipment.threads > 1 => Team::<portable_atomic::AtomicU128, ANY_HEIGHT>::boxed,
        8 => Team::<Halves, 8>::boxed,
        _ => Team::<Halves, ANY_HEIGHT>::boxed,
    };
    build(rules, equipment)
}

struct Team<S: Slot, const HEIGHT: u32> {
    members: Vec<Search<S, HEIGHT>>,
    signals: Arc<Signals>,
    pool: Pool,
    /// Until this many nodes have been searched, most look-ups touch a new page of memory and are
    /// slow, so steps are kept very short.
    cold_nodes: u64,
}

impl<S: Slot, const HEIGHT: u32> Team<S, HEIGHT> {
    fn boxed(rules: Rules, equipment: Equipment) -> Option<Box<dyn Searcher + Send>> {
        let (pool, signals) = (Pool::new(equipment.threads), Arc::new(Signals::new()));
        let tables = Table::shared(rules.bits(), equipment.bytes, pool.size())?;
        let member = |table| Search::new(rules, table, equipment.has_network, signals.clone());
        Some(Box::new(Self {
            members: tables.into_iter().map(member).collect(),
            signals,
            pool,
            cold_nodes: 2 * (equipment.bytes / HUGE_PAGE) as u64,
        }))
    }
}

impl<S: Slot, const HEIGHT: u32> Searcher for Team<S, HEIGHT> {
    fn test(
        &mut self,
        position: &Position,
        target: i32,
        mut budget: u64,
        trail: &mut Trail,
    ) -> Option<i32> {
        if self.nodes() < self.cold_nodes {
            budget = budget.min(2);
        }
        // The first step of a search runs on one thread, because most searches end within that
        // step.
        let is_alone = self.members.len() == 1 || budget < WORTH_SHARING || trail.0.is_empty();
        trail.0.resize_with(self.members.len(), Vec::new);
        if is_alone {
            return self.members[0].test(position, target, budget, &mut trail.0[0], false);
        }
        self.signals.set_stop(false);
        let work = |(member, trail): (&mut Search<S, HEIGHT>, &mut Vec<Frame>)| {
            let answer = member.test(position, target, LONGER * budget, trail, true);
            self.signals.set_stop(true);
            answer
        };
        let answers = self
            .pool
            .map(self.members.iter_mut().zip(&mut trail.0).collect(), work);
        answers.into_iter().flatten().next()
    }

    fn nodes(&self) -> u64 {
        self.members.iter().map(|member| member.nodes).sum()
    }

    fn clear(&mut self) {
        self.members[0].table.clear();
    }
}
