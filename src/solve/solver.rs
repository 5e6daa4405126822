//! The solver: a table that outlives each question, and perhaps a book.

use super::search::{self, Searcher};
use super::{Book, Bounds, ColumnBounds, Columns, Goal, Proof};
use crate::rules::{Position, Rules};

/// Solves positions of any size. It keeps its table from one to the next while the rules stay
/// the same, so the later positions of a game come quickly.
pub struct Solver {
    bytes: usize,
    book: Option<Book>,
    searcher: Option<(Rules, Box<dyn Searcher + Send>)>,
}

impl Default for Solver {
    /// A solver with a table of 64 MB and no book.
    fn default() -> Self {
        Self::new(64)
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver")
            .field("bytes", &self.bytes)
            .field("book", &self.book)
            .finish_non_exhaustive()
    }
}

impl Solver {
    /// A solver with a table of 64 MB and the book that ships with this crate.
    #[cfg(feature = "book")]
    pub fn with_book() -> Self {
        Self {
            book: Some(Book::embedded()),
            ..Self::default()
        }
    }

    /// A solver whose table takes `memory_mb` megabytes once it is needed, or less if that much
    /// cannot be had.
    pub fn new(memory_mb: u32) -> Self {
        Self {
            bytes: (u64::from(memory_mb) << 20)
                .try_into()
                .unwrap_or(usize::MAX),
            book: None,
            searcher: None,
        }
    }

    /// Answers from `book` wherever it can, from now on.
    pub fn set_book(&mut self, book: Book) {
        self.book = Some(book);
    }

    /// Narrows the score of `position` until `goal` is met or `stop` returns true. `stop` is
    /// asked every few milliseconds.
    pub fn solve(
        &mut self,
        position: &Position,
        goal: Goal,
        mut stop: impl FnMut() -> bool,
    ) -> Bounds {
        let mut proof = Proof::new(*position);
        while proof.bounds().answer(goal).is_none() && !stop() {
            proof.advance(self);
        }
        proof.bounds()
    }

    /// As [`Self::solve`], for each open column: the score that the side to move gets by playing it.
    pub fn solve_columns(
        &mut self,
        position: &Position,
        goal: Goal,
        mut stop: impl FnMut() -> bool,
    ) -> Vec<ColumnBounds> {
        let mut columns = Columns::new(position);
        while !stop() && columns.advance(self, goal) {}
        columns.bounds()
    }

    /// Every column with the highest score, from the left; none if the game is over. `None` if
    /// `stop` returns true before they are proven.
    pub fn best_moves(
        &mut self,
        position: &Position,
        mut stop: impl FnMut() -> bool,
    ) -> Option<Vec<usize>> {
        let mut columns = Columns::new(position);
        while columns.advance_to_best(self) {
            if stop() {
                return None;
            }
        }
        let all = columns.bounds();
        Some(
            all.iter()
                .filter(|open| open.is_best(&all))
                .map(|open| open.column)
                .collect(),
        )
    }

    /// The positions searched since the rules last changed. The count is the same on every
    /// machine for the same questions and memory, but may differ between releases.
    pub fn nodes(&self) -> u64 {
        self.searcher
            .as_ref()
            .map_or(0, |(_, searcher)| searcher.nodes())
    }

    /// Forgets every position searched so far.
    pub fn clear(&mut self) {
        if let Some((_, searcher)) = &mut self.searcher {
            searcher.clear();
        }
    }

    pub(crate) fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    pub(super) fn searcher(&mut self, rules: Rules) -> &mut dyn Searcher {
        let rules = rules.colour_blind();
        // The old table goes before the new one is made.
        self.searcher.take_if(|(built_for, _)| *built_for != rules);
        let build = || {
            let mut sizes = (0..usize::BITS).map(|halvings| self.bytes >> halvings);
            let searcher = sizes.find_map(|bytes| search::searcher(rules, bytes));
            (
                rules,
                searcher.expect("the smallest table takes a few kilobytes"),
            )
        };
        self.searcher.get_or_insert_with(build).1.as_mut()
    }
}
