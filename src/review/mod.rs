//! Grades each move of a game, and finds the game's turning point. `docs/review.md` defines the
//! grades.
//!
//! ```
//! use connect_four::review::{Grade, review};
//! use connect_four::rules::Game;
//! use connect_four::solve::Solver;
//! use std::time::Duration;
//!
//! // Black fails to block with the sixth move, and Red wins.
//! let game: Game = "1212131 (4x4, 4 in a row)".parse()?;
//! let review = review(&game, &mut Solver::default(), Duration::from_secs(60));
//! assert_eq!(review.turning_point, Some(5));
//!
//! let judgement = review.moves[5].as_ref().unwrap();
//! assert_eq!(judgement.grade, Some(Grade::Blunder));
//! assert_eq!(judgement.reason, "Black had to block column 1, where Red can now win.");
//! # Ok::<(), connect_four::notation::ReadError>(())
//! ```

mod grade;
mod judge;
pub(crate) mod reviewer;
mod summary;
mod turning_point;
mod words;

pub use grade::Grade;
pub(crate) use reviewer::Reviewer;

use crate::computer::Lean;
use crate::explain::Explanation;
use crate::rules::{Outcome, Player};
use crate::solve::Bounds;
use serde::{Deserialize, Serialize};

/// Reviews `game`, finished or not, with about `time` at most for each move.
#[cfg(not(target_family = "wasm"))]
pub fn review(
    game: &crate::rules::Game,
    solver: &mut crate::solve::Solver,
    time: std::time::Duration,
) -> Review {
    let (mut reviewer, clock) = (Reviewer::new(game, time), crate::clock::stopwatch());
    while reviewer.step(solver, &clock).is_unfinished() {}
    reviewer.review().clone()
}

/// What a review finds. The wording of its sentences may change in any release.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// One for each move; `None` until the review has come to it, and for a move that was made up.
    pub moves: Vec<Option<Judgement>>,
    /// The index of the move after which the result never changed again.
    pub deciding: Option<usize>,
    /// The index of the move to learn most from: the largest fall in chances from which the loser did not recover.
    pub turning_point: Option<usize>,
    /// How the game was decided. Empty until the review is complete.
    pub summary: String,
    /// Red's and Black's, in percent; `None` for a side with no graded move.
    pub accuracy: [Option<u8>; 2],
    /// How many moves each accuracy rests on.
    pub graded: [usize; 2],
    /// What the summary says, once the review is complete.
    conclusion: Option<summary::Conclusion>,
}

/// What a review says of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// Who made it.
    pub side: Player,
    /// Counted from 0.
    pub column: usize,
    /// The played move's score.
    pub score: Bounds,
    /// The highest score of any move.
    pub best_score: Bounds,
    /// The columns that are proven to have the highest score.
    pub best: Vec<usize>,
    /// How perfect play ends, before the move, if that is proven.
    pub before: Option<Outcome>,
    /// The same, after it.
    pub after: Option<Outcome>,
    /// Where that is not proven, a guess at it.
    pub lean: Option<Lean>,
    /// The column that the engine would have played, where no move is proven to keep the result.
    pub guess: Option<usize>,
    /// Red's winning chances after the move, in percent, as estimated from games between computer levels.
    pub chances: u8,
    /// The same after the best move.
    pub best_chances: u8,
    /// Whether either rests on a guess, and not on a proven score.
    pub is_guess: bool,
    /// `None` if too little is proven.
    pub grade: Option<Grade>,
    /// Why it has that grade; never empty.
    pub reason: String,
    /// Of the played column,
    pub explanation: Explanation,
    /// and after an error, of a better one.
    pub better: Option<Explanation>,
}
