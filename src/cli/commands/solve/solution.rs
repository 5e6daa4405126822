//! Solves one position as far as the time limit allows.

use super::args::SolveArgs;
use crate::cli::progress::Progress;
use crate::clock::{Budget, Clock, MIN_TIME_LIMIT, UNLIMITED_TIME};
use crate::computer::{GuessBudget, Guesser, Lean};
use crate::rules::{Game, Position, Rules};
use crate::solve::{Bounds, ColumnBounds, ColumnProofs, Goal, Solver, published_result_text};
use std::fmt;

/// Returns the error message for a position that was not solved within the time limit.
pub fn not_proven_message(position: &Position) -> String {
    with_published_result("not proven within the time limit; raise --time", position)
}

/// Returns `message`, followed by the published result of `position` if there is one.
fn with_published_result(message: &str, position: &Position) -> String {
    match published_result_text(position) {
        Some(result) => format!("{message} ({result})"),
        None => message.to_owned(),
    }
}

/// A score as `solve` prints it: a number, `-` for a full column, or `?` if it is not proven.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrintedScore {
    Score(i32),
    FullColumn,
    Unproven,
}

impl fmt::Display for PrintedScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Score(score) => score.fmt(f),
            Self::FullColumn => f.pad("-"),
            Self::Unproven => f.pad("?"),
        }
    }
}

pub fn join_with_spaces(items: &[impl ToString]) -> String {
    Vec::from_iter(items.iter().map(ToString::to_string)).join(" ")
}

/// Returns the solver's `stop` callback for one position. It returns true once the time is up, and
/// also updates the progress spinner.
pub fn stop_callback<'a>(
    position: &Position,
    args: &SolveArgs,
    clock: Clock<'a>,
    is_only_entry: bool,
) -> impl FnMut() -> bool + use<'a> {
    let budget = Budget::new(
        clock,
        args.time.unwrap_or(UNLIMITED_TIME).max(MIN_TIME_LIMIT),
    );
    let mut progress = Progress::new("{spinner} {msg} {elapsed}", is_only_entry);
    let message = with_published_result("Solving", position);
    move || {
        progress.show(&message, 0.0);
        budget.is_spent()
    }
}

pub struct Solution {
    pub goal: Goal,
    pub bounds: Bounds,
    /// The bounds on each open column's score, if `--all` was given.
    pub column_bounds: Option<Vec<ColumnBounds>>,
    /// The best line, if `--line` was given. The inner `None` means that it was not proven in time.
    pub best_line: Option<Option<Vec<usize>>>,
    /// The heuristic guess for the position, if `--guess` was given and the result is not proven.
    pub lean: Option<Lean>,
    /// The heuristic guess for each column whose result is not proven, if `--guess` was given.
    pub column_leans: [Option<Lean>; Rules::MAX_SIDE],
}

impl Solution {
    /// Proves the score of `position` and, if `all_columns` is set, the score of each column.
    pub fn new(
        position: &Position,
        goal: Goal,
        all_columns: bool,
        solver: &mut Solver,
        mut stop: impl FnMut() -> bool,
    ) -> Self {
        let column_bounds = all_columns.then(|| solver.solve_columns(position, goal, &mut stop));
        let highest = ColumnBounds::best_score_bounds(column_bounds.iter().flatten());
        let bounds = highest.unwrap_or_else(|| solver.solve(position, goal, stop));
        Self {
            goal,
            bounds,
            column_bounds,
            best_line: None,
            lean: None,
            column_leans: Default::default(),
        }
    }

    /// Adds heuristic guesses for the results that are not proven, in the same way as the page.
    pub fn add_guesses(&mut self, position: &Position) {
        let known_bounds = self
            .column_bounds
            .clone()
            .unwrap_or_else(|| ColumnProofs::new(position).bounds());
        let is_unproven = |bounds: Bounds| bounds.sign().is_none();
        if !self
            .column_bounds
            .iter()
            .flatten()
            .any(|open_column| is_unproven(open_column.bounds))
            && !is_unproven(self.bounds)
        {
            return;
        }
        let mut guesser = Guesser::new(position, GuessBudget::ANALYSIS);
        while guesser.advance(&known_bounds).is_unfinished() {}
        for open_column in known_bounds
            .iter()
            .filter(|open_column| is_unproven(open_column.bounds))
        {
            self.column_leans[open_column.column] = Some(guesser.lean(open_column));
        }
        let choice = guesser.guess(&known_bounds).choice;
        let bounds = self.bounds;
        self.lean = is_unproven(bounds).then(|| {
            guesser.lean(&ColumnBounds {
                column: choice,
                bounds,
            })
        });
    }

    pub fn is_proven(&self) -> bool {
        let mut all = self
            .column_bounds
            .iter()
            .flatten()
            .map(|open_column| open_column.bounds)
            .chain([self.bounds]);
        all.all(|bounds| bounds.answer(self.goal).is_some()) && self.best_line != Some(None)
    }

    pub fn score(&self) -> PrintedScore {
        self.printed_score(self.bounds)
    }

    fn printed_score(&self, bounds: Bounds) -> PrintedScore {
        bounds
            .answer(self.goal)
            .map_or(PrintedScore::Unproven, PrintedScore::Score)
    }

    /// Returns the scores to print: one for the position or, with `--all`, one for each column.
    pub fn printed_scores(&self, game: &Game) -> Vec<PrintedScore> {
        let to_printed_score = |bounds| self.printed_score(bounds);
        self.bounds_to_print(game)
            .into_iter()
            .map(|bounds| bounds.map_or(PrintedScore::FullColumn, to_printed_score))
            .collect()
    }

    /// Returns the bounds of the position or, with `--all`, of each column, with `None` for a full
    /// column.
    pub fn bounds_to_print(&self, game: &Game) -> Vec<Option<Bounds>> {
        let Some(columns) = &self.column_bounds else {
            return vec![Some(self.bounds)];
        };
        let bounds = |column| {
            columns
                .iter()
                .find(|open_column| open_column.column == column)
                .map(|open_column| open_column.bounds)
        };
        (0..game.rules().width()).map(bounds).collect()
    }

    /// Returns every column that has the best score or, with `--weak`, the best outcome. Returns
    /// `None` if that is not fully proven.
    pub fn best_columns(&self) -> Option<Vec<usize>> {
        let best = self.bounds.answer(self.goal)?;
        let upper_bound = |bounds: Bounds| {
            if self.goal == Goal::Sign {
                bounds.upper().signum()
            } else {
                bounds.upper()
            }
        };
        let contenders = self
            .column_bounds
            .as_ref()?
            .iter()
            .filter(|open_column| upper_bound(open_column.bounds) >= best);
        contenders
            .map(|open_column| {
                open_column
                    .bounds
                    .answer(self.goal)
                    .map(|_| open_column.column)
            })
            .collect()
    }
}
