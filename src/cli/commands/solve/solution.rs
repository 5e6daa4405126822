//! What is proven of one position, within the limits.

use super::args::SolveArgs;
use crate::cli::options::LEAST_TIME;
use crate::cli::progress::Progress;
use crate::clock::{Budget, Clock, LONGEST};
use crate::computer::{Guesser, Lean, Reach};
use crate::rules::{Game, Position, Rules};
use crate::solve::{Bounds, ColumnBounds, Columns, Goal, Solver, published_words};
use std::fmt;

/// The complaint about a position that the time was too short for.
pub fn unproven(position: &Position) -> String {
    with_published("not proven within the time limit; raise --time", position)
}

/// `message`, and after it the result of `position` if others have published that.
fn with_published(message: &str, position: &Position) -> String {
    match published_words(position) {
        Some(result) => format!("{message} ({result})"),
        None => message.to_owned(),
    }
}

/// A score as it is printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Score(i32),
    Full,
    Unproven,
}

impl fmt::Display for Mark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(score) => score.fmt(f),
            Self::Full => f.pad("-"),
            Self::Unproven => f.pad("?"),
        }
    }
}

pub fn spaced(items: &[impl ToString]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}

/// The `stop` of the work on one position, which also shows that it goes on.
pub fn time_limit<'a>(
    position: &Position,
    args: &SolveArgs,
    clock: Clock<'a>,
    is_alone: bool,
) -> impl FnMut() -> bool + use<'a> {
    let budget = Budget::new(clock, args.time.unwrap_or(LONGEST).max(LEAST_TIME));
    let mut progress = Progress::new("{spinner} {msg} {elapsed}", is_alone);
    let message = with_published("Solving", position);
    move || {
        progress.show(&message, 0.0);
        budget.is_spent()
    }
}

pub struct Solution {
    pub goal: Goal,
    pub bounds: Bounds,
    /// With `--all`.
    pub columns: Option<Vec<ColumnBounds>>,
    /// With `--line`; the inner `None` if it is not proven.
    pub line: Option<Option<Vec<usize>>>,
    /// With `--guess`, for the position and by column, wherever the result is not proven.
    pub lean: Option<Lean>,
    pub leans: [Option<Lean>; Rules::MAX_SIDE],
}

impl Solution {
    /// Proves the score of `position`, and with `all` that of each column.
    pub fn new(
        position: &Position,
        goal: Goal,
        all: bool,
        solver: &mut Solver,
        mut stop: impl FnMut() -> bool,
    ) -> Self {
        let columns = all.then(|| solver.solve_columns(position, goal, &mut stop));
        let highest = ColumnBounds::highest(columns.iter().flatten());
        let bounds = highest.unwrap_or_else(|| solver.solve(position, goal, stop));
        Self {
            goal,
            bounds,
            columns,
            line: None,
            lean: None,
            leans: Default::default(),
        }
    }

    /// Guesses at the results that are not proven, as the page does.
    pub fn guess(&mut self, position: &Position) {
        let known = self
            .columns
            .clone()
            .unwrap_or_else(|| Columns::new(position).bounds());
        let is_open = |bounds: Bounds| bounds.sign().is_none();
        if !self
            .columns
            .iter()
            .flatten()
            .any(|open| is_open(open.bounds))
            && !is_open(self.bounds)
        {
            return;
        }
        let mut guesser = Guesser::new(position, Reach::SURVEY);
        while guesser.advance(&known).is_unfinished() {}
        for open in known.iter().filter(|open| is_open(open.bounds)) {
            self.leans[open.column] = Some(guesser.lean(open));
        }
        let choice = guesser.guess(&known).choice;
        let bounds = self.bounds;
        self.lean = is_open(bounds).then(|| {
            guesser.lean(&ColumnBounds {
                column: choice,
                bounds,
            })
        });
    }

    pub fn is_proven(&self) -> bool {
        let mut all = self
            .columns
            .iter()
            .flatten()
            .map(|open| open.bounds)
            .chain([self.bounds]);
        all.all(|bounds| bounds.answer(self.goal).is_some()) && self.line != Some(None)
    }

    pub fn score(&self) -> Mark {
        self.bounds
            .answer(self.goal)
            .map_or(Mark::Unproven, Mark::Score)
    }

    /// The position's score, or with `--all` each column's.
    pub fn marks(&self, game: &Game) -> Vec<Mark> {
        let mark = |bounds: Bounds| bounds.answer(self.goal).map_or(Mark::Unproven, Mark::Score);
        self.each(game)
            .into_iter()
            .map(|bounds| bounds.map_or(Mark::Full, mark))
            .collect()
    }

    pub fn each(&self, game: &Game) -> Vec<Option<Bounds>> {
        let Some(columns) = &self.columns else {
            return vec![Some(self.bounds)];
        };
        let bounds = |column| {
            columns
                .iter()
                .find(|open| open.column == column)
                .map(|open| open.bounds)
        };
        (0..game.rules().width()).map(bounds).collect()
    }

    /// Every column with the best score, or with `--weak` the best result, if all of those are known.
    pub fn best(&self) -> Option<Vec<usize>> {
        let best = self.bounds.answer(self.goal)?;
        let reach = |bounds: Bounds| {
            if self.goal == Goal::Sign {
                bounds.upper().signum()
            } else {
                bounds.upper()
            }
        };
        let contenders = self
            .columns
            .as_ref()?
            .iter()
            .filter(|open| reach(open.bounds) >= best);
        contenders
            .map(|open| open.bounds.answer(self.goal).map(|_| open.column))
            .collect()
    }
}
