//! The solver, which owns a transposition table that is kept between searches, and an optional
//! opening book.

use super::Book;
use super::searcher::{self, SearchConfig, Searcher};
use crate::rules::Rules;

/// Solves positions of any size. It keeps its transposition table between positions while the rules
/// stay the same, so the later positions of a game are solved quickly.
pub struct Solver {
    config: SearchConfig,
    book: Option<Book>,
    searcher: Option<(Rules, Box<dyn Searcher + Send>)>,
}

impl Default for Solver {
    /// Returns a solver with a transposition table of 64 MB and no opening book.
    fn default() -> Self {
        Self::new(64)
    }
}

impl std::fmt::Debug for Solver {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Solver")
            .field("bytes", &self.config.table_bytes)
            .field("book", &self.book)
            .finish_non_exhaustive()
    }
}

impl Solver {
    /// Returns a solver with a transposition table of 64 MB and the opening book that ships with
    /// this crate.
    #[cfg(feature = "book")]
    pub fn with_book() -> Self {
        Self {
            book: Some(Book::embedded()),
            ..Self::default()
        }
    }

    /// Returns a solver whose transposition table takes `memory_mb` megabytes, or less if that much
    /// cannot be allocated. The table is allocated at the first search.
    pub fn new(memory_mb: u32) -> Self {
        Self {
            config: SearchConfig {
                table_bytes: (u64::from(memory_mb) << 20)
                    .try_into()
                    .unwrap_or(usize::MAX),
                threads: 1,
                uses_network: true,
            },
            book: None,
            searcher: None,
        }
    }

    /// Makes the solver answer from `book` for every position that the book covers.
    pub fn set_book(&mut self, book: Book) {
        self.book = Some(book);
    }

    /// Sets the number of threads that search each position, up to one for each core. The default
    /// is 1, and without the `threads` feature only one is ever used. Changing the number empties
    /// the transposition table.
    pub fn set_threads(&mut self, threads: usize) {
        if std::mem::replace(&mut self.config.threads, threads) != threads {
            self.searcher = None;
        }
    }

    /// Returns the number of positions searched since the rules or the number of threads last
    /// changed. With one thread, the same calls and memory give the same count on every machine,
    /// but the count may differ between releases.
    pub fn nodes(&self) -> u64 {
        self.searcher
            .as_ref()
            .map_or(0, |(_, searcher)| searcher.nodes())
    }

    /// Empties the transposition table.
    pub fn clear(&mut self) {
        if let Some((_, searcher)) = &mut self.searcher {
            searcher.clear();
        }
    }

    /// Turns off the network's move ordering, so that training new weights does not depend on the
    /// old weights.
    #[cfg(feature = "trainer")]
    pub(crate) fn without_network(mut self) -> Self {
        self.config.uses_network = false;
        self
    }

    /// Returns 1, 0 or -1 if the side to move is proven to win, draw or lose, by up to two searches
    /// of about `node_budget` nodes each.
    #[cfg(feature = "trainer")]
    pub(crate) fn try_prove_sign(
        &mut self,
        position: &crate::rules::Position,
        node_budget: u64,
    ) -> Option<i32> {
        let mut reaches = |target| {
            let bound = self.searcher_for(position.rules()).test_score(
                position,
                target,
                node_budget,
                &mut Default::default(),
            )?;
            Some(bound >= target)
        };
        Some(if reaches(1)? {
            1
        } else {
            i32::from(reaches(0)?) - 1
        })
    }

    pub(crate) fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    pub(super) fn searcher_for(&mut self, rules: Rules) -> &mut dyn Searcher {
        let rules = rules.with_red_first();
        // The old table is dropped before the new table is allocated, so that both are never in
        // memory together.
        self.searcher.take_if(|(built_for, _)| *built_for != rules);
        let build = || {
            let mut sizes = (0..usize::BITS).map(|halvings| self.config.table_bytes >> halvings);
            let searcher = sizes.find_map(|table_bytes| {
                searcher::new_searcher(
                    rules,
                    SearchConfig {
                        table_bytes,
                        ..self.config
                    },
                )
            });
            (
                rules,
                searcher.expect("the smallest table takes a few kilobytes"),
            )
        };
        self.searcher.get_or_insert_with(build).1.as_mut()
    }
}
