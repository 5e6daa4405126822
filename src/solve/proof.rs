//! Narrows the bounds on one position's score with a series of null-window searches.

use super::score::Bounds;
use super::solver::Solver;
use super::team::Trail;
use crate::rules::Position;

/// The number of nodes searched in one step, which takes a few milliseconds.
pub(super) const PIECE: u64 = 10_000;
/// The search for quick wins may use this many nodes before the main search starts.
const SHORT_START: u64 = 30;
/// The search for quick wins may use one more node for every this many nodes of the main search.
const SHORT_SHARE: u64 = 24;

/// A resumable search for whether a position scores at least `target`.
#[derive(Default)]
struct Inquiry {
    target: i32,
    trail: Trail,
    nodes: u64,
}

/// One position's proof, made a step at a time, for a caller that must stay responsive.
///
/// The main search settles win, draw or loss, and then the distance. On a large board it may
/// never end, so a second search looks for ever longer forced wins on the side.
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
    looked_up: bool,
    main: Inquiry,
    short: Inquiry,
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
            bounds: Bounds::at_sight(&position),
            looked_up: false,
            main: Inquiry::default(),
            short: Inquiry::default(),
        }
    }

    /// Returns the bounds on the position's score that are proven so far.
    pub fn bounds(&self) -> Bounds {
        self.bounds
    }

    pub(crate) fn narrow(&mut self, known: Bounds) {
        self.bounds = self.bounds.within(known);
    }

    pub(crate) fn nodes(&self) -> u64 {
        self.main.nodes + self.short.nodes
    }

    /// Searches for a few milliseconds. Does nothing if the exact score is already proven.
    pub fn advance(&mut self, solver: &mut Solver) {
        let (lower, upper) = (self.bounds.lower(), self.bounds.upper());
        if lower == upper {
            return;
        }
        if let Some(book) = solver.book().filter(|_| !self.looked_up) {
            self.looked_up = true;
            self.bounds = book
                .score(&self.position)
                .map_or(self.bounds, Bounds::exactly);
            return;
        }
        let allowance = SHORT_START + self.main.nodes / SHORT_SHARE;
        let (inquiry, target, budget) = if self.short.nodes < allowance {
            let target = if upper >= -lower { upper } else { lower + 1 };
            let budget = (allowance - self.short.nodes).max(SHORT_START);
            (&mut self.short, target, budget)
        } else {
            (&mut self.main, 1.clamp(lower + 1, upper), PIECE)
        };
        if inquiry.target != target {
            inquiry.target = target;
            inquiry.trail = Trail::default();
        }
        let searcher = solver.searcher(self.position.rules());
        let before = searcher.nodes();
        let answer = searcher.test(&self.position, target, budget, &mut inquiry.trail);
        inquiry.nodes += searcher.nodes() - before;
        self.bounds = match answer {
            Some(bound) if bound >= target => Bounds::new(bound, upper),
            Some(bound) => Bounds::new(lower, bound),
            None => self.bounds,
        };
    }
}
