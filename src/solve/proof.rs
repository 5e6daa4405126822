//! Narrows the bounds on one position's score with a series of null-window searches.

use super::score::Bounds;
use super::searcher::ResumePoint;
use super::solver::Solver;
use crate::rules::Position;

/// The number of nodes searched in one step, which takes a few milliseconds.
pub(super) const NODES_PER_STEP: u64 = 10_000;
/// The search for quick wins may use this many nodes before the main search starts.
const QUICK_WIN_INITIAL_NODES: u64 = 30;
/// The search for quick wins may use one more node for every this many nodes of the main search.
const MAIN_NODES_PER_QUICK_WIN_NODE: u64 = 24;

/// A resumable search for whether a position scores at least `target_score`.
#[derive(Default)]
struct ResumableSearch {
    target_score: i32,
    resume_point: ResumePoint,
    nodes: u64,
}

/// A proof of one position's score. It runs in short steps, so that its caller stays responsive.
///
/// The main search proves a win, draw or loss, and then the exact score. On a large board it may
/// never end, so a second search meanwhile looks for forced wins of increasing length.
///
/// ```
/// use connect_four::rules::Position;
/// use connect_four::solve::{Proof, Solver};
///
/// let (mut solver, mut proof) = (Solver::default(), Proof::new("4455".parse::<Position>()?));
/// while proof.bounds().score().is_none() {
///     proof.advance(&mut solver);
/// }
/// assert_eq!(proof.bounds().score(), Some(18));
/// # Ok::<(), connect_four::notation::ReadError>(())
/// ```
pub struct Proof {
    position: Position,
    bounds: Bounds,
    /// Whether the opening book has been consulted. That cannot be done once at the start, because
    /// the solver may be given a book while the proof is in progress.
    has_consulted_book: bool,
    main_search: ResumableSearch,
    quick_win_search: ResumableSearch,
}

impl std::fmt::Debug for Proof {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Proof")
            .field("position", &self.position)
            .field("bounds", &self.bounds)
            .finish_non_exhaustive()
    }
}

impl Proof {
    /// Starts a proof, with the bounds that are known for `position` without any search.
    pub fn new(position: Position) -> Self {
        Self {
            position,
            bounds: Bounds::without_search(&position),
            has_consulted_book: false,
            main_search: ResumableSearch::default(),
            quick_win_search: ResumableSearch::default(),
        }
    }

    /// Returns the bounds on the position's score that are proven so far.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(crate) fn narrow_bounds(&mut self, known: Bounds) {
        self.bounds = self.bounds.intersect(known);
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.main_search.nodes + self.quick_win_search.nodes
    }

    /// Searches for a few milliseconds. Does nothing if the exact score is already proven.
    pub fn advance(&mut self, solver: &mut Solver) {
        let (lower, upper) = (self.bounds.lower(), self.bounds.upper());
        if lower == upper {
            return;
        }
        if let Some(book) = solver.book().filter(|_| !self.has_consulted_book) {
            self.has_consulted_book = true;
            self.bounds = book
                .score(&self.position)
                .map_or(self.bounds, Bounds::exactly);
            return;
        }
        let allowance =
            QUICK_WIN_INITIAL_NODES + self.main_search.nodes / MAIN_NODES_PER_QUICK_WIN_NODE;
        let (search, target, node_budget) = if self.quick_win_search.nodes < allowance {
            // Test for the quickest win that is still possible, for whichever side could win sooner.
            let target = if upper >= -lower { upper } else { lower + 1 };
            let node_budget =
                (allowance - self.quick_win_search.nodes).max(QUICK_WIN_INITIAL_NODES);
            (&mut self.quick_win_search, target, node_budget)
        } else {
            (
                &mut self.main_search,
                1.clamp(lower + 1, upper),
                NODES_PER_STEP,
            )
        };
        if search.target_score != target {
            search.target_score = target;
            search.resume_point = ResumePoint::default();
        }
        let searcher = solver.searcher_for(self.position.rules());
        let before = searcher.nodes();
        let answer = searcher.test_score(
            &self.position,
            target,
            node_budget,
            &mut search.resume_point,
        );
        search.nodes += searcher.nodes() - before;
        self.bounds = match answer {
            Some(bound) if bound >= target => Bounds::new(bound, upper),
            Some(bound) => Bounds::new(lower, bound),
            None => self.bounds,
        };
    }
}
