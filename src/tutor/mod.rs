//! Turns a position into an exercise, and answers the learner's move with feedback that a beginner
//! can follow. A move is judged by a shallow search where that is enough, since a person could see
//! as far, and by the solver otherwise.

mod judge;
mod opponent_attack;
mod reply;
mod script;
mod shallow_search;
mod words;
mod wrong_answer;

pub(crate) use judge::MAX_NODES_WITHOUT_BOOK;
pub use judge::Tutor;
pub(crate) use opponent_attack::OpponentAttack;
pub use reply::{
    AttemptResult, Clue, Comment, ExercisePrompt, Feedback, Headline, Instruction, TutorReply,
    WrongAnswerCost,
};
pub(crate) use shallow_search::{ShallowResult, WinningSequence};

use serde::{Deserialize, Serialize};

/// What the learner's move must achieve to count as right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Objective {
    /// The move must keep the best outcome. If there is a short win, the move must be the quickest
    /// way to it.
    BestMove,
    /// The move must keep the win or the draw or, in a lost position, be nearly the strongest. The
    /// computer then replies, and the number seeds its choice among its strongest moves.
    OpeningDrill(u32),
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
