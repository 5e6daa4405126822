//! Connect Four on any board from 3x3 to 10x10: the [`rules`], positions as text
//! ([`notation`]), exact and estimated counts of the game tree ([`count`]), perfect play
//! ([`solve`]), threats and best lines ([`explain`]), the [`review`] of a game, and the
//! [`computer`]'s moves. `examples/coach.rs` uses most of them.
//!
//! Columns and rows count from 0 in this API, and from 1 in every message meant for people.
//! Items hidden from these docs, and the layout of serialised values, serve the page and the
//! terminal program and may change in any release.

// The helpers that the page's tests share with the others call the crate by its name.
#[cfg(test)]
extern crate self as connect_four;

pub mod count;
pub mod notation;
mod pool;
mod processor;
pub mod rules;
pub mod solve;
#[doc(hidden)]
mod wording;

#[doc(hidden)]
pub mod analysis;
#[cfg(all(feature = "book", feature = "threads"))]
#[doc(hidden)]
pub mod arena;
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod clock;
pub mod computer;
pub mod explain;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod printable;
#[doc(hidden)]
pub mod puzzle;
pub mod review;
#[doc(hidden)]
pub mod text;
#[doc(hidden)]
pub mod tutor;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(any(feature = "app", feature = "server", test))]
#[doc(hidden)]
pub mod live;
#[cfg(any(feature = "app", test))]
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
