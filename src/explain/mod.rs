//! Why a verdict holds: threats, and the best line.
//!
//! The vocabulary is Victor Allis's.

pub(crate) mod chances;
mod explainer;
mod explanation;
mod forcing;
mod outlook;
mod prevention;
mod reason;
mod threats;
mod words;

#[doc(hidden)]
pub use explainer::Explainer;
pub use explainer::best_line;
#[doc(hidden)]
pub use explanation::Explanation;
#[doc(hidden)]
pub use reason::{Idea, Reason, When, of_move};
pub(crate) use threats::winning_columns;
pub use threats::{Threat, threats};

pub(crate) use explanation::{Point, QUICK};
pub(crate) use outlook::{Merit, lines_through};
