//! Perfect play: who wins a position if nobody errs, and how soon.
//!
//! ```
//! use connect_four::notation::{self, Hints};
//! use connect_four::solve::{Goal, Solver};
//!
//! let game = notation::read("4455", Hints::default())?;
//! let bounds = Solver::default().solve(game.position(), Goal::Score, || false);
//! assert_eq!(bounds.score(), Some(18));
//! assert_eq!(bounds.verdict(game.position()).to_string(), "Red wins in 2");
//! # Ok::<(), notation::ReadError>(())
//! ```

mod book;
mod columns;
pub(crate) mod learned;
mod line;
mod memory;
mod node;
mod order;
mod proof;
mod published;
mod queries;
mod score;
mod search;
mod searcher;
mod shallow;
mod signals;
mod solver;
mod table;

#[cfg(feature = "book-builder")]
pub use book::build::build_book;
pub use book::{Book, BookError};
pub use columns::ColumnBounds;
pub(crate) use columns::ColumnProofs;
pub(crate) use line::BestLineSearch;
pub(crate) use node::SearchNode;
pub use proof::Proof;
pub(crate) use published::narrowed_by_published;
pub use published::published_result;
#[cfg(feature = "cli")]
pub(crate) use published::{is_published_loss, published_result_text};
pub use score::{Bounds, Goal, Verdict};
pub use solver::Solver;
