//! Connect Four on any board from 3x3 to 10x10: the rules, exact and estimated counts of the
//! game tree, and perfect play.
//!
//! Columns and rows count from 0 in this API, and from 1 in every message meant for people.
//! Items hidden from these docs, and the layout of serialised values, serve the page and the
//! terminal program and may change in any release.

pub mod rules;

#[doc(hidden)]
pub mod clock;

pub mod count;
