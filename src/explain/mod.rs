//! Why a verdict holds: threats, the best line, and a reason where one can be proven.
//!
//! The vocabulary is Victor Allis's. Every reason is proven from the board alone, so it is as
//! true on a board too large to solve.

mod explainer;
mod forcing;
mod reason;
mod threats;
mod words;

pub use explainer::{Explainer, Explanation, best_line};
pub use reason::{Idea, Reason, When, of_move};
pub use threats::{Threat, threats};
pub use words::Telling;
