//! What the tutor says, as data. A worker sends it to the page, where `words.rs` turns it into
//! text. The exercises are always between the learner and the computer, and columns are counted
//! from 0.

use crate::explain::{Explanation, Tactic};
use crate::rules::{Cell, Player};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum TutorReply {
    Prompt(ExercisePrompt),
    Feedback(Feedback),
    /// The solver has not yet proven enough for the tutor to reply.
    Unproven,
}

/// What to show before the learner moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ExercisePrompt {
    pub instruction: Instruction,
    pub clue: Clue,
    /// A column that solves the exercise.
    pub right_column: usize,
}

/// What the learner is asked to do next.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Instruction {
    Win,
    Defend,
    /// Play any column, since they all lose equally soon.
    SeeWhyAllLose,
    HoldOut,
    StartOpeningDrill,
    KeepWin,
    /// The opening drill is over, and the learner may play on or start another.
    PlayOnAfterOpening,
    WinInTheEnd,
    HoldDraw,
    FindStrongestMove,
    ContinueAttack,
    FinishAttack,
}

/// A description of the right move that does not give away its column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clue {
    /// The move wins by this tactic.
    Attack(Tactic),
    /// The move wins, though it need not be blocked.
    QuietMove,
    /// The move stops this side from winning by this tactic.
    Defence(Player, Tactic),
    StopQuickestWin,
    /// The move has no short tactic, so any clue comes from this explanation of it.
    Explained(Box<Explanation>),
}

/// What to show after the learner has moved.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Feedback {
    pub result: AttemptResult,
    pub headline: Headline,
    /// The learner's move and the moves that follow it, each as a column and the comments to show
    /// while it is played. A right answer in a lesson has no comments, because the course has its
    /// own text for it.
    pub narrated_moves: Vec<(usize, Vec<Comment>)>,
    /// The cells that the last comments refer to, each with the side whose line or threat it
    /// belongs to.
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

/// The verdict on the learner's move, in a few words. A number is the column that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Headline {
    Solved,
    WellDefended,
    RightSoFar,
    RightInLesson,
    QuickerWinExists,
    EveryColumnLoses,
    MissedWin,
    Loses(usize),
    OnlyDraws(usize),
    Weaker(usize),
    WrongInLesson(usize),
}

/// A sentence or two about a move on the board. A number without a name is a column.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Comment {
    // The move that has just been played.
    LearnerPlays(usize),
    LearnerBlocks(usize),
    ComputerPlays(usize),
    ComputerBlocks(usize),
    ComputerWins(usize),
    ComputerTakesBestCell(usize),

    // What comes next.
    /// The move leaves threats that win the game, as its explanation says.
    DecidesGame {
        explanation: Box<Explanation>,
        learner: Player,
    },
    Instruction(Instruction),

    // Why the learner's move is right.
    Right,
    CompletesLine,
    BlocksLine,
    /// The move avoids these columns, in which the computer would win just above it.
    AvoidsColumns(Vec<usize>),
    /// The move stops the computer from winning by this tactic, beginning in this column.
    StopsAttack(Tactic, usize),
    MakesLastingThreat(usize),
    MakesImmediateThreat(usize),
    OpensInCentre,
    KeepsWin,
    WinsInTheEnd,
    Draws,
    HoldsOut,
    NothingMuchBetter,

    // Why the learner's move is not right.
    WinsTooSlowly,
    MissesWinAtOnce,
    PlaysUnderThreat,
    /// The move gives up the win, which these columns would have kept.
    MissesWinningColumns(Vec<usize>),
    /// The computer's reply fills the cell in which the learner's win would have begun.
    LosesNeededCell,
    WinBecomesDraw,
    WinBecomesLoss,
    DrawBecomesLoss,
    LowersChances {
        percent: u8,
        best_percent: u8,
    },
    WrongInLesson(WrongAnswerCost),
}

/// What a wrong answer in a lesson gives away, compared with the best answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WrongAnswerCost {
    WinBecomesDraw,
    WinBecomesLoss,
    DrawBecomesLoss,
    SlowerWin { moves: usize, best_moves: usize },
    FewerLines { lines: usize, best_lines: usize },
    QuickerLoss { moves: usize, best_moves: usize },
}
