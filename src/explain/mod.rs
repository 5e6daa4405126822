//! Why a move wins, draws or loses: the threats on the board, the best line, and a sentence that a
//! beginner can follow. The terms, such as threat and zugzwang, are Victor Allis's.
//!
//! ```
//! use connect_four::explain::{explain_move, threats};
//! use connect_four::rules::{Cell, Game};
//! use connect_four::solve::Solver;
//! use connect_four::wording::Wording;
//!
//! // Red has three checkers in the leftmost column.
//! let game: Game = "12121".parse()?;
//! assert_eq!(threats(game.position())[0].cell, Cell { column: 0, row: 3 });
//!
//! let explanation = explain_move(game.position(), 6, &mut Solver::default(), || false).unwrap();
//! assert_eq!(
//!     explanation.sentence(Wording::default()),
//!     "Black had to block column 1, where Red can now win."
//! );
//! # Ok::<(), connect_four::notation::ReadError>(())
//! ```

pub(crate) mod chances;
pub(crate) mod explainer;
mod explanation;
mod forcing;
mod move_features;
mod prevention;
pub(crate) mod reason;
mod threats;
mod words;

pub(crate) use explainer::Explainer;
pub use explainer::{best_line, explain_move};
pub use explanation::Explanation;
pub(crate) use reason::reason_for_move;
pub use reason::{Reason, ReasonTiming, Tactic};
pub(crate) use threats::winning_columns;
pub use threats::{Threat, threats};

pub(crate) use explanation::{MainPoint, QUICK_WIN_MOVES};
pub(crate) use move_features::{MoveBenefit, count_lines_through};
