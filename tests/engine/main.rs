//! The library's tests, as one program: it links once, and its tests share the cores.

#![cfg(not(target_family = "wasm"))]

#[path = "../common/by_hand.rs"]
mod by_hand;
mod claims;
#[path = "../common/mod.rs"]
mod common;
#[path = "../common/coverage.rs"]
mod coverage;
#[path = "../common/student.rs"]
mod student;

mod analysis;
mod boards;
#[cfg(feature = "book")]
mod book;
mod check;
#[cfg(feature = "book")]
mod computer;
mod count;
mod count_tree;
mod diagnoses;
mod explain;
mod imports;
#[cfg(feature = "book")]
mod judgement;
mod notation;
#[cfg(feature = "book")]
mod puzzles;
#[cfg(feature = "count-builder")]
mod recount;
#[cfg(feature = "book")]
mod review;
mod rules;
mod solve;
mod stored_counts;
mod text;
#[cfg(feature = "book")]
mod tutor;
