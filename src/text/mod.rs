//! Formats counts as text and as CSV, in the same way for the page and the terminal program.

pub mod classic;
pub mod csv;
pub mod figure;
pub mod sums;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod title;

pub use title::{count_heading, position_heading};
