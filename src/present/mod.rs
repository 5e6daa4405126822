//! Results as text, the same on the page and in the terminal.

pub mod csv;
pub mod figure;
