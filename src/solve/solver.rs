//! The solver: a table that outlives each question, and perhaps a book.

use super::Book;
use super::team::{self, Equipment, Searcher};
use crate::rules::Rules;

/// Solves positions of any size. It keeps its table from one to the next while the rules stay
/// the same, so the later positions of a game come quickly.
pub struct Solver {
    equipment: Equipment,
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
            .field("bytes", &self.equipment.bytes)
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
            equipment: Equipment {
                bytes: (u64::from(memory_mb) << 20)
                    .try_into()
                    .unwrap_or(usize::MAX),
                threads: 1,
                has_network: true,
            },
            book: None,
            searcher: None,
        }
    }

    /// Answers from `book` wherever it can, from now on.
    pub fn set_book(&mut self, book: Book) {
        self.book = Some(book);
    }

    /// Searches each position on up to so many `threads`, and at most one a core, from now on. It
    /// is 1 at first, and always without the `threads` feature. A change empties the table.
    pub fn set_threads(&mut self, threads: usize) {
        if std::mem::replace(&mut self.equipment.threads, threads) != threads {
            self.searcher = None;
        }
    }

    /// The positions searched since the rules last changed. On one thread, the count is the same on every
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

    /// So that new weights do not depend on the old.
    #[cfg(feature = "trainer")]
    pub(crate) fn without_network(mut self) -> Self {
        self.equipment.has_network = false;
        self
    }

    /// The sign of `position`, if about `nodes` prove it.
    #[cfg(feature = "trainer")]
    pub(crate) fn glance(&mut self, position: &crate::rules::Position, nodes: u64) -> Option<i32> {
        let mut reaches = |target| {
            let bound = self.searcher(position.rules()).test(
                position,
                target,
                nodes,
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

    pub(super) fn searcher(&mut self, rules: Rules) -> &mut dyn Searcher {
        let rules = rules.colour_blind();
        // The old table goes before the new one is made.
        self.searcher.take_if(|(built_for, _)| *built_for != rules);
        let build = || {
            let mut sizes = (0..usize::BITS).map(|halvings| self.equipment.bytes >> halvings);
            let searcher = sizes.find_map(|bytes| {
                team::searcher(
                    rules,
                    Equipment {
                        bytes,
                        ..self.equipment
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
