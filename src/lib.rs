//! Connect Four on any board from 3x3 to 10x10: the [`rules`], positions as text
//! ([`notation`]), exact and estimated counts of the game tree ([`count`]), and perfect play
//! ([`solve`]).
//!
//! Columns and rows count from 0 in this API, and from 1 in every message meant for people.
//! Items hidden from these docs, and the layout of serialised values, serve the page and the
//! terminal program and may change in any release.

pub mod count;
pub mod notation;
pub mod rules;
pub mod solve;

#[doc(hidden)]
pub mod clock;
#[doc(hidden)]
pub mod computer;
#[doc(hidden)]
pub mod explain;
#[doc(hidden)]
pub mod job;
#[doc(hidden)]
pub mod present;
#[doc(hidden)]
pub mod printable;
#[doc(hidden)]
pub mod puzzle;
#[doc(hidden)]
pub mod record;
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod state;
#[doc(hidden)]
pub mod storage;

#[cfg(feature = "cli")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "app")]
#[doc(hidden)]
pub mod ui;
