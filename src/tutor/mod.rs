//! Turns a position into an exercise, and answers the learner's move with feedback that a beginner
//! can follow. A move is judged by a shallow search where that is enough, since a person could see
//! as far, and by the solver otherwise.

mod danger;
mod judge;
mod script;
mod shallow_search;
mod wrong_answer;

pub(crate) use danger::OpponentAttack;
pub(crate) use judge::MAX_NODES_WITHOUT_BOOK;
pub use judge::Tutor;
pub(crate) use shallow_search::{ShallowResult, WinningSequence};

use crate::rules::{Cell, Player};
use serde::{Deserialize, Serialize};

/// What the learner's move must achieve to count as right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objective {
    /// The move must keep the best outcome. If there is a short win, the move must be the quickest
    /// way to it.
    BestMove,
    /// The move must keep the first player's win, in the opening drill. The number seeds the
    /// computer's choice among its strongest defences.
    KeepOpeningWin(u32),
    /// The learner retries a mistake from a game. The move must meet `BestMove`, and a review must
    /// not grade it as an error.
    CorrectMistake,
    /// A step of a lesson, where the course lists the right answers. The value describes the
    /// learner's move if it is wrong, and is `None` if the move is right.
    LessonStep(Option<WrongAnswer>),
}

/// Precomputed facts about a wrong move in a lesson, so that the tutor needs neither the solver nor
/// the opening book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongAnswer {
    /// The solver's score for the wrong move.
    pub score: i32,
    /// The computer's reply to the wrong move.
    pub reply_column: usize,
    /// The best of the lesson's right columns.
    pub best_column: usize,
    pub best_score: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TutorReply {
    Prompt(ExercisePrompt),
    Feedback(Feedback),
    /// The solver has not yet proven enough for the tutor to reply.
    Unproven,
}

/// The texts to show before the learner moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExercisePrompt {
    pub instruction: String,
    /// A clue that describes the tactic without giving away the column.
    pub clue: String,
    /// A column that solves the exercise.
    pub right_column: usize,
}

/// What to show after the learner has moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feedback {
    pub result: AttemptResult,
    pub headline: String,
    /// The learner's move and the moves that follow it, each as a column and the text to show while
    /// it is played.
    pub narrated_moves: Vec<(usize, String)>,
    /// The cells that the last text refers to, each with the side whose line or threat it belongs
    /// to.
    pub highlighted_cells: Vec<(Cell, Player)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum AttemptResult {
    Solved,
    /// The move is right, and the exercise continues after the computer's reply.
    Continues,
    Wrong,
    /// The move counts as neither right nor wrong: it wins too slowly, or every other move is just
    /// as bad.
    Neutral,
}
