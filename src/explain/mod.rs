//! Why a verdict holds: threats, and the best line.
//!
//! The vocabulary is Victor Allis's.

mod explainer;
mod forcing;
mod reason;
mod threats;
mod words;

pub use explainer::best_line;
#[doc(hidden)]
pub use explainer::{Explainer, Explanation};
#[doc(hidden)]
pub use reason::{Idea, Reason, When, of_move};
pub use threats::{Threat, threats};
#[doc(hidden)]
pub use words::Telling;
