//! Solves one position as far as the time limit allows.

use super::args::SolveArgs;
use crate::cli::options::LEAST_TIME;
use crate::cli::progress::Progress;
use crate::clock::{Budget, Clock, LONGEST};
use crate::computer::{Guesser, Lean, Reach};
use crate::rules::{Game, Position, Rules};
use crate::solve::{Bounds, ColumnBounds, Columns, Goal, Solver, published_words};
use std::fmt;

/// Returns the error message for a position that was not solved within the time limit.
pub fn unproven(position: &Position) -> String {
    with_published("not proven within the time limit; raise --time", position)
}

/// Returns `message`, followed by the published result of `position` if there is one.
fn with_published(message: &str, position: &Position) -> String {
    match published_words(position) {
        Some(result) => format!("{message} ({result})"),
        None => message.to_owned(),
    }
}

/// A score as `solve` prints it: a number, `-` for a full column, or `?` if it is not proven.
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

/// Returns the solver's `stop` callback for one position. It returns true once the time is up, and
/// also updates the progress spinner.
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
    /// The bounds on each open column's score, if `--all` was given.
    pub columns: Option<Vec<ColumnBounds>>,
    /// The best line, if `--line` was given. The inner `None` means that it was not proven in time.
    pub line: Option<Option<Vec<usize>>>,
    /// The heuristic guess for the position, if `--guess` was given and the result is not proven.
    pub lean: Option<Lean>,
    /// The same guess as `lean`, for each column.
    pub leans: [Option<Lean>; Rules::MAX_SIDE],
}

impl Solution {
    /// Proves the score of `position` and, if `all_columns` is set, the score of each column.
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

    /// Adds heuristic guesses for the results that are not proven, in the same way as the page.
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

    /// Returns the scores to print: one for the position or, with `--all`, one for each column.
    pub fn marks(&self, game: &Game) -> Vec<Mark> {
        let mark = |bounds: Bounds| bounds.answer(self.goal).map_or(Mark::Unproven, Mark::Score);
        self.each(game)
            .into_iter()
            .map(|bounds| bounds.map_or(Mark::Full, mark))
            .collect()
    }

    /// Returns the bounds of the position or, with `--all`, of each column, with `None` for a full
    /// column.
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

    /// Returns every column that has the best score or, with `--weak`, the best outcome. Returns
    /// `None` if that is not fully proven.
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
