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
//! let judgement = review.judgements[5].as_ref().unwrap();
//! assert_eq!(judgement.grade, Some(Grade::Blunder));
//! assert_eq!(judgement.reason, "Black had to block column 1, where Red can now win.");
//! # Ok::<(), connect_four::notation::ReadError>(())
//! ```

#[cfg(any(feature = "app", feature = "cli", test))]
mod annotate;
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

/// Reviews `game`, which need not be finished. Each move gets at most about `time`.
#[cfg(not(target_family = "wasm"))]
pub fn review(
    game: &crate::rules::Game,
    solver: &mut crate::solve::Solver,
    time: std::time::Duration,
) -> Review {
    let (mut reviewer, clock) = (Reviewer::new(game, time), crate::clock::stopwatch());
    while reviewer.step(solver, &clock).is_unfinished() {}
    reviewer.review_with_sentences()
}

/// The review of a game. The wording of its sentences may change in any release.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Review {
    /// The judgement of each move. It is `None` until the review reaches the move, and for a move
    /// that was generated to reach a set-up board.
    pub judgements: Vec<Option<Judgement>>,
    /// The index of the last move that changed the outcome of perfect play.
    pub deciding: Option<usize>,
    /// The index of the move that there is most to learn from: the largest fall in winning chances
    /// from which the loser did not recover.
    pub turning_point: Option<usize>,
    /// A sentence or two on how the game was decided. It is empty until the review is complete.
    pub summary: String,
    /// Red's and Black's accuracy, in percent. It is `None` for a side with no graded move.
    pub accuracy: [Option<u8>; 2],
    /// The number of Red's and of Black's moves that count towards `accuracy`.
    pub graded: [usize; 2],
    /// The facts from which `summary` is written, once the review is complete.
    conclusion: Option<summary::Conclusion>,
}

/// The review of one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Judgement {
    /// The side that played the move.
    pub side: Player,
    /// The column that was played, counted from 0.
    pub column: usize,
    /// The proven bounds on the played move's score.
    pub score: Bounds,
    /// The proven bounds on the highest score of any move.
    pub best_score: Bounds,
    /// The columns that are proven to have the highest score.
    pub best: Vec<usize>,
    /// The outcome of perfect play before the move, if it is proven.
    pub before: Option<Outcome>,
    /// The outcome of perfect play after the move, if it is proven.
    pub after: Option<Outcome>,
    /// A heuristic guess at which side is better after the move, if the outcome is not proven.
    pub lean: Option<Lean>,
    /// The column that the engine guesses is best, if the outcome of the position is not proven.
    pub guess: Option<usize>,
    /// Red's winning chances after the move, in percent, as estimated from games between computer levels.
    pub chances: u8,
    /// Red's winning chances after the best move, in percent.
    pub best_chances: u8,
    /// Whether the exact score of the played move or of the best move is unproven, so that the
    /// chances are partly guessed.
    pub is_guess: bool,
    /// The move's grade, or `None` if too little is proven to grade it.
    pub grade: Option<Grade>,
    /// A sentence or two on why the move has its grade. It is never empty.
    pub reason: String,
    /// The explanation of the played column.
    pub explanation: Explanation,
    /// The explanation of a better column, if the move was an error.
    pub better_move: Option<Explanation>,
}
