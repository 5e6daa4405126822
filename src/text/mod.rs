//! Results as text, the same on the page and in the terminal.

pub mod classic;
mod colours;
pub mod csv;
pub mod figure;
mod numbering;
pub mod row;
pub mod sums;
mod wording;

pub use colours::Colours;
pub use numbering::Numbering;
pub use wording::Wording;
