//! Figures and files as text, the same on the page and in the terminal.

pub mod classic;
pub mod csv;
pub mod figure;
pub mod sums;
mod title;

pub use crate::wording::{Colours, Numbering, Wording};
pub use title::title;
