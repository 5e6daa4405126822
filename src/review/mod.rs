//! Judges a game's moves, and finds the one that decided it. `docs/review.md` defines the grades.

mod grade;
mod reviewer;
mod summary;
mod words;

pub use grade::Grade;
pub use reviewer::Reviewer;

use crate::explain::Telling;
use crate::rules::{Outcome, Player};
use crate::solve::Bounds;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// One for each move; `None` until the review has come to it.
    pub moves: Vec<Option<Judgement>>,
    /// The index of the move after which the result never changed again.
    pub deciding: Option<usize>,
    /// How the game was decided. Empty until the review is complete.
    pub summary: String,
    /// Red's and Black's, in percent; `None` for a side with no graded move.
    pub accuracy: [Option<u8>; 2],
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judgement {
    pub side: Player,
    pub column: usize,
    /// The played move's score, and the highest of any move.
    pub score: Bounds,
    pub best_score: Bounds,
    /// The columns that are proven to have the highest score.
    pub best: Vec<usize>,
    /// How perfect play ends, before the move and after it.
    pub before: Option<Outcome>,
    pub after: Option<Outcome>,
    /// `None` if too little is proven.
    pub grade: Option<Grade>,
    /// Why it has that grade; never empty.
    pub reason: String,
    /// The explanation behind the reason: of the played column, or of a better one that was missed.
    pub telling: Option<Telling>,
}
