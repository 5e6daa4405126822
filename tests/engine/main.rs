//! The library's integration tests. They form one program, so that they are linked once and run in
//! parallel.

#![cfg(not(target_family = "wasm"))]

#[path = "../common/by_hand.rs"]
mod by_hand;
#[cfg(feature = "internals")]
mod claims;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/coverage.rs"]
mod coverage;
#[cfg(feature = "internals")]
#[path = "../common/student.rs"]
mod student;

#[cfg(feature = "internals")]
mod analysis;
mod boards;
#[cfg(feature = "book")]
mod book;
mod catalogue;
#[cfg(feature = "internals")]
mod check;
#[cfg(all(feature = "book", feature = "internals"))]
mod computer;
mod count;
#[cfg(feature = "internals")]
mod count_tree;
#[cfg(feature = "internals")]
mod diagnoses;
#[cfg(feature = "internals")]
mod explain;
#[cfg(all(feature = "book", feature = "internals"))]
mod guesses;
mod imports;
mod notation;
#[cfg(feature = "internals")]
mod pgn;
#[cfg(all(feature = "book", feature = "internals"))]
mod puzzles;
mod random_boards;
#[cfg(feature = "count-builder")]
mod recount;
#[cfg(all(feature = "book", feature = "internals"))]
mod review;
mod rules;
mod solve;
#[cfg(feature = "internals")]
mod stored_counts;
#[cfg(feature = "internals")]
mod text;
#[cfg(all(feature = "book", feature = "internals"))]
mod tutor;
