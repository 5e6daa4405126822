//! Sets a position as a task, and answers a try with moves and words that a beginner can follow.
//! What a person could see decides first, and the solver only where that does not.

mod course;
mod danger;
mod judge;
mod script;
mod sight;

pub(crate) use danger::Danger;
pub use judge::Tutor;
pub(crate) use judge::WITHOUT_BOOK;
pub(crate) use sight::{Sight, Way};

use crate::rules::{Cell, Player};
use serde::{Deserialize, Serialize};

/// What makes a move right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Aim {
    /// It keeps the result, and goes straight for a win that is in sight.
    Best,
    /// It keeps the win. The seed picks among the stubborn defences.
    Opening(u32),
    /// As `Best`, and a review would not call it an error.
    Mend,
    /// The course says what is right.
    Step(Option<WrongAnswer>),
}

/// What the course knows of a wrong try, so that the tutor needs neither the solver nor the book.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WrongAnswer {
    pub score: i32,
    pub reply: usize,
    /// The best of the right columns, and its score.
    pub best_column: usize,
    pub best_score: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Advice {
    Prompt(Prompt),
    Response(Response),
    /// The solver has not got far enough.
    Unproven,
}

/// What to say before a try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prompt {
    pub task: String,
    /// The idea, without the column.
    pub nudge: String,
    /// A right move.
    pub column: usize,
}

/// What to show after a try.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Response {
    pub ruling: Ruling,
    pub headline: String,
    /// The try and what follows it: each checker's column, and the words that go with it.
    pub beats: Vec<(usize, String)>,
    /// The cells that the last words speak of, and whose line they belong to.
    pub cells: Vec<(Cell, Player)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ruling {
    Solved,
    /// It is right, and the beats lead to the next question.
    GoesOn,
    Wrong,
    /// Neither right nor wrong: it wins too slowly, or every move is as bad.
    Aside,
}
