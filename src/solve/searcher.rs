//! Chooses the search code that suits a board size, and runs it on one or more threads.

use super::memory::{SplitU128Slot, TableSlot};
use super::search::{HEIGHT_SET_AT_RUNTIME, NullWindowSearch, PausedNode};
use super::signals::ThreadSignals;
use super::table::TranspositionTable;
use crate::pool::Pool;
use crate::rules::{Position, Rules};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;

/// The other threads are woken only for a step with a budget of at least this many nodes.
const MIN_NODES_FOR_THREADS: u64 = 4000;
/// A step on several threads multiplies its budget by this, to spread the cost of waking the
/// threads.
const PARALLEL_BUDGET_FACTOR: u64 = 6;
/// The system provides memory in pages of up to this size, and the first access to each page may
/// take milliseconds.
const HUGE_PAGE_BYTES: usize = 2 << 20;

/// The saved state of each thread of a paused search, from which the search can resume.
#[derive(Default)]
pub(super) struct ResumePoint(Vec<Vec<PausedNode>>);

pub(super) trait Searcher {
    /// Searches for whether `position` scores at least `target`. A result of `target` or more is a
    /// lower bound on the score, and any other result is an upper bound. Returns `None` after about
    /// `node_budget` nodes; to continue, call it again with the same position, target and
    /// `resume_point`.
    ///
    /// The game must not be over, and the side to move must have no immediate win.
    fn test_score(
        &mut self,
        position: &Position,
        target: i32,
        node_budget: u64,
        resume_point: &mut ResumePoint,
    ) -> Option<i32>;
    fn nodes(&self) -> u64;
    fn clear(&mut self);
}

#[derive(Clone, Copy)]
pub(super) struct SearchConfig {
    pub table_bytes: usize,
    pub threads: usize,
    /// Whether the learned evaluation helps to order the moves.
    pub uses_network: bool,
}

/// Returns the fastest searcher that suits `rules`, or `None` if its table cannot be allocated.
pub(super) fn new_searcher(rules: Rules, config: SearchConfig) -> Option<Box<dyn Searcher + Send>> {
    let fits_u64_slots =
        TranspositionTable::<AtomicU64>::can_hold_keys(rules.bitboard_bits(), config.table_bytes);
    // Common heights get their own compiled copy of the search, which is an eighth faster but makes
    // the program larger.
    let height = if rules.connect() == 4 {
        rules.height()
    } else {
        0
    };
    let build = match height {
        5 if fits_u64_slots => ParallelSearcher::<AtomicU64, 5>::new_boxed,
        6 if fits_u64_slots => ParallelSearcher::<AtomicU64, 6>::new_boxed,
        7 if fits_u64_slots => ParallelSearcher::<AtomicU64, 7>::new_boxed,
        _ if fits_u64_slots => ParallelSearcher::<AtomicU64, HEIGHT_SET_AT_RUNTIME>::new_boxed,
        #[cfg(feature = "threads")]
        8 if config.threads > 1 => ParallelSearcher::<portable_atomic::AtomicU128, 8>::new_boxed,
        #[cfg(feature = "threads")]
        _ if config.threads > 1 => {
            ParallelSearcher::<portable_atomic::AtomicU128, HEIGHT_SET_AT_RUNTIME>::new_boxed
        }
        8 => ParallelSearcher::<SplitU128Slot, 8>::new_boxed,
        _ => ParallelSearcher::<SplitU128Slot, HEIGHT_SET_AT_RUNTIME>::new_boxed,
    };
    build(rules, config)
}

struct ParallelSearcher<S: TableSlot, const HEIGHT: u32> {
    thread_searches: Vec<NullWindowSearch<S, HEIGHT>>,
    signals: Arc<ThreadSignals>,
    pool: Pool,
    /// Until this many nodes have been searched, most look-ups touch a new page of memory and are
    /// slow, so steps are kept very short.
    warm_up_nodes: u64,
}

impl<S: TableSlot, const HEIGHT: u32> ParallelSearcher<S, HEIGHT> {
    fn new_boxed(rules: Rules, config: SearchConfig) -> Option<Box<dyn Searcher + Send>> {
        let (pool, signals) = (Pool::new(config.threads), Arc::new(ThreadSignals::new()));
        let tables = TranspositionTable::new_shared(
            rules.bitboard_bits(),
            config.table_bytes,
            pool.thread_count(),
        )?;
        let search =
            |table| NullWindowSearch::new(rules, table, config.uses_network, signals.clone());
        Some(Box::new(Self {
            thread_searches: tables.into_iter().map(search).collect(),
            signals,
            pool,
            warm_up_nodes: 2 * (config.table_bytes / HUGE_PAGE_BYTES) as u64,
        }))
    }
}

impl<S: TableSlot, const HEIGHT: u32> Searcher for ParallelSearcher<S, HEIGHT> {
    fn test_score(
        &mut self,
        position: &Position,
        target: i32,
        mut node_budget: u64,
        resume_point: &mut ResumePoint,
    ) -> Option<i32> {
        if self.nodes() < self.warm_up_nodes {
            node_budget = node_budget.min(2);
        }
        // The first step of a search runs on one thread, because most searches end within that
        // step.
        let is_alone = self.thread_searches.len() == 1
            || node_budget < MIN_NODES_FOR_THREADS
            || resume_point.0.is_empty();
        resume_point
            .0
            .resize_with(self.thread_searches.len(), Vec::new);
        if is_alone {
            return self.thread_searches[0].test_score(
                position,
                target,
                node_budget,
                &mut resume_point.0[0],
                false,
            );
        }
        self.signals.set_stop(false);
        let work =
            |(search, resume_point): (&mut NullWindowSearch<S, HEIGHT>, &mut Vec<PausedNode>)| {
                let answer = search.test_score(
                    position,
                    target,
                    PARALLEL_BUDGET_FACTOR * node_budget,
                    resume_point,
                    true,
                );
                self.signals.set_stop(true);
                answer
            };
        let answers = self.pool.map(
            self.thread_searches
                .iter_mut()
                .zip(&mut resume_point.0)
                .collect(),
            work,
        );
        answers.into_iter().flatten().next()
    }

    fn nodes(&self) -> u64 {
        self.thread_searches.iter().map(|search| search.nodes).sum()
    }

    fn clear(&mut self) {
        self.thread_searches[0].table.clear();
    }
}
