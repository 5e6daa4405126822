//! Connect Four on any board from 3x3 to 10x10.
//!
//! ```
//! use connect_four::rules::Game;
//! use connect_four::solve::{Goal, Solver};
//!
//! let game: Game = "4455".parse()?;
//! let bounds = Solver::default().solve(game.position(), Goal::Score, || false);
//! assert_eq!(bounds.verdict(game.position()).to_string(), "Red wins in 2");
//! # Ok::<(), connect_four::notation::ReadError>(())
//! ```
//!
//! Columns and rows count from 0 in this API, and from 1 in every message meant for people.
//!
//! # Features
//!
//! With `default-features = false`, you get every module below. These features add to them:
//!
//! - `book` compiles in the opening book for 7x6, which `Solver::with_book` uses.
//! - `threads` lets a count or a search use several cores.
//! - `files` lets [`notation::read`] take a CSV or TSV table of one row, and text with a
//!   terminal's colour codes.
//!
//! The default feature, `cli`, turns on all three and builds the `connect4` program. The other
//! features build our other programs. Their modules are hidden from these docs, and may change in
//! any release. So may the layout of serialised values.

// Without `internals`, every public item is documented API. The library's private types then have
// a few methods that only our programs call, which the builds of those programs check for dead code.
#![cfg_attr(
    not(feature = "internals"),
    warn(missing_docs),
    allow(dead_code, unused_imports)
)]

// tests/common is compiled into the unit tests too, and it calls this crate by its name.
#[cfg(test)]
extern crate self as connect_four;

pub mod computer;
pub mod count;
pub mod explain;
pub mod notation;
pub mod review;
pub mod rules;
pub mod solve;
pub mod wording;

mod catalogue;
mod clock;
mod pool;
mod printable;
mod processor;
#[cfg(all(test, feature = "internals", not(target_family = "wasm")))]
#[path = "../tests/common/mod.rs"]
mod testing;

// These modules are shared by several of our programs.
#[cfg(feature = "internals")]
mod analysis;
#[cfg(all(feature = "internals", feature = "book", feature = "threads"))]
mod arena;
#[cfg(feature = "internals")]
mod check;
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals;
#[cfg(feature = "internals")]
mod puzzle;
#[cfg(feature = "internals")]
mod text;
#[cfg(feature = "internals")]
mod tutor;

// These modules are the programs themselves. The files in src/bin only call into them.
#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(any(feature = "app", feature = "worker", all(test, feature = "internals")))]
#[doc(hidden)]
pub mod job;
#[cfg(any(feature = "app", feature = "server", all(test, feature = "internals")))]
#[doc(hidden)]
pub mod live;
#[cfg(any(feature = "app", all(test, feature = "internals")))]
#[doc(hidden)]
pub mod page;
#[cfg(feature = "count-builder")]
#[doc(hidden)]
pub mod recount;
#[cfg(feature = "server")]
#[doc(hidden)]
pub mod server;
#[cfg(feature = "trainer")]
#[doc(hidden)]
pub mod train;
