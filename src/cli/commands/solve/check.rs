//! The `solve --check` command, which compares every score in the input with the solver's. It also
//! fails if a record has a value that it could not compare.

use super::args::SolveArgs;
use super::claims::ClaimedResults;
use super::formats::format_moves;
use super::solution::{
    PrintedScore, Solution, join_with_spaces, not_proven_message, stop_callback,
};
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::input::InputEntry;
use crate::cli::output::PositionOutput;
use crate::clock::stopwatch;
use crate::notation;
use crate::notation::file::FileRecord;
use crate::printable::QuotedExcerpt;
use crate::rules::Game;
use crate::solve::{Goal, Solver};
use crate::wording::Numbering;
use std::collections::HashSet;
use std::fmt::Display;
use std::io::{self, Write};
use std::sync::Mutex;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Counts of the records by the result of their check.
#[derive(Default)]
pub struct CheckTotals {
    checked_count: AtomicU64,
    differing_count: AtomicU64,
    unproven_count: AtomicU64,
    /// The number of records that have no score, or that have a value which could not be compared.
    partly_checked_count: AtomicU64,
    /// The descriptions of uncompared values that have been reported, so that each is reported only
    /// once.
    reported_omissions: Mutex<HashSet<String>>,
}

impl CheckTotals {
    pub fn print_summary(&self) -> io::Result<ExitStatus> {
        let [checked, differing, unproven, incomplete] = [
            &self.checked_count,
            &self.differing_count,
            &self.unproven_count,
            &self.partly_checked_count,
        ]
        .map(|count| count.load(Relaxed));
        let mut line = format!("{checked} checked, {differing} differ");
        for (count, label) in [(unproven, "not proven"), (incomplete, "not fully checked")] {
            if count > 0 {
                line += &format!(", {count} {label}");
            }
        }
        writeln!(io::stdout(), "{line}")?;
        Ok(match (checked, incomplete) {
            (0, _) => report_problem(ExitStatus::Failure, "nothing was checked"),
            (_, 0) => ExitStatus::Success,
            _ => ExitStatus::Failure,
        })
    }

    fn add_checked_record(&self, comparison: &Comparison) {
        self.checked_count.fetch_add(1, Relaxed);
        if !comparison.differences.is_empty() {
            self.differing_count.fetch_add(1, Relaxed);
        }
        if !comparison.omissions.is_empty() {
            self.partly_checked_count.fetch_add(1, Relaxed);
        }
        if !comparison.is_proven {
            self.unproven_count.fetch_add(1, Relaxed);
        }
    }

    /// Records that this omission has been reported. Returns false if it was reported before, or if
    /// 100 omissions already have been.
    fn mark_reported_if_new(&self, omission: &str) -> bool {
        self.reported_omissions
            .lock()
            .is_ok_and(|mut reported| reported.len() < 100 && reported.insert(omission.to_owned()))
    }
}

/// The result of comparing one record's claims with the solver's results.
struct Comparison {
    /// A description of each claim that is wrong.
    differences: Vec<String>,
    /// A description of each value that could not be compared.
    omissions: Vec<String>,
    /// Whether the solver finished within the time limit.
    is_proven: bool,
}

pub fn check_entry(
    entry: &InputEntry,
    args: &SolveArgs,
    solver: &mut Solver,
    totals: &CheckTotals,
) -> PositionOutput {
    let record = &entry.record;
    if record.error_from_earlier_run().is_some() || record.position_text.trim() == "?" {
        return skip_record("an earlier run refused it", totals);
    }
    // Plain text has no fields if no score was found in it. The missing score is then the error to
    // report, even if the position cannot be read either.
    let is_unsplit_text = record.fields.is_empty() && !record.position_text.starts_with('{');
    let (game, claims) = match (entry.game(), ClaimedResults::from_record(record)) {
        (Ok(game), Ok(claims)) => (game, claims),
        (Ok(_), Err(claim_error)) => return bad_input(claim_error),
        (Err(_), Err(claim_error)) if is_unsplit_text => return bad_input(claim_error),
        (Err(position_error), _) => return bad_input(position_error),
    };
    if !has_score_to_check(&claims, game) {
        return skip_record("it gives no score", totals);
    }

    let clock = stopwatch();
    let mut stop = stop_callback(game.position(), args, &clock, entry.is_only_entry);
    let mut comparison = compare_scores(&claims, game, args, solver, &mut stop);
    comparison.check_best_line(record, game, args, solver, &mut stop);
    totals.add_checked_record(&comparison);
    comparison.to_output(game, args, totals)
}

fn bad_input(error: impl Display) -> PositionOutput {
    PositionOutput::default().with_problem(ExitStatus::BadInput, error)
}

/// Counts a record as not fully checked, and returns the output that says why.
fn skip_record(reason: &str, totals: &CheckTotals) -> PositionOutput {
    totals.partly_checked_count.fetch_add(1, Relaxed);
    PositionOutput::default()
        .with_problem(ExitStatus::Failure, format_args!("not checked: {reason}"))
}

/// Whether any claimed score can be checked. A `-` counts only if the game is over, because no
/// column has a number then.
fn has_score_to_check(claims: &ClaimedResults, game: &Game) -> bool {
    claims.all_scores().any(|score| match score {
        PrintedScore::Score(_) => true,
        PrintedScore::FullColumn => game.outcome().is_some(),
        PrintedScore::Unproven => false,
    })
}

/// Solves the position, and compares the result with the claimed scores and best columns.
fn compare_scores(
    claims: &ClaimedResults,
    game: &Game,
    args: &SolveArgs,
    solver: &mut Solver,
    stop: impl FnMut() -> bool,
) -> Comparison {
    let goal = if args.weak || claims.are_signs_only {
        Goal::Sign
    } else {
        Goal::Score
    };
    let needs_all_columns = claims.column_scores.is_some() || claims.best_columns.is_some();
    let solution = Solution::new(game.position(), goal, needs_all_columns, solver, stop);
    Comparison {
        differences: describe_differences(claims, &solution, game, args),
        omissions: describe_omissions(claims),
        is_proven: solution.is_proven(),
    }
}

impl Comparison {
    /// Checks the record's best line, if it has one. The text after the score is taken as a best
    /// line only if it is a list of moves that finishes the game.
    fn check_best_line(
        &mut self,
        record: &FileRecord,
        game: &Game,
        args: &SolveArgs,
        solver: &mut Solver,
        stop: impl FnMut() -> bool,
    ) {
        let named_line = record.field_value("bestline");
        let Some(line) = named_line.or(record.field_value("further")) else {
            return;
        };
        let is_best = match play_line_to_end(game, line, args) {
            Some(finished_game) => is_best_line(game, &finished_game, solver, stop),
            None if named_line.is_some() => Some(false),
            None => {
                self.omissions.push("what follows the score".to_owned());
                return;
            }
        };
        let Some(is_best) = is_best else {
            self.is_proven = false;
            return;
        };
        if !is_best {
            let excerpt = QuotedExcerpt::from(line);
            self.differences.push(format!("{excerpt} is no best line"));
        }
    }

    /// Builds the record's output. Only the omissions that are new to `totals` are reported.
    fn to_output(&self, game: &Game, args: &SolveArgs, totals: &CheckTotals) -> PositionOutput {
        let mut output = PositionOutput::default();
        for difference in &self.differences {
            output.stdout_text += &format!("{} {difference}\n", format_moves(game.moves(), args));
        }
        if !self.differences.is_empty() {
            output = output.with_exit_status(ExitStatus::Failure);
        }
        for omission in &self.omissions {
            if totals.mark_reported_if_new(omission) {
                output = output
                    .with_problem(ExitStatus::Failure, format_args!("not checked: {omission}"));
            }
        }
        if !self.is_proven {
            output = output.with_problem(ExitStatus::Failure, not_proven_message(game.position()));
        }
        output
    }
}

fn describe_omissions(claims: &ClaimedResults) -> Vec<String> {
    let field_names = claims.unchecked_field_names.iter();
    let mut omissions = Vec::from_iter(field_names.map(|name| format!("the field {name}")));
    if claims
        .all_scores()
        .any(|score| score == PrintedScore::Unproven)
    {
        omissions.push("a score that is left open".to_owned());
    }
    omissions
}

fn describe_differences(
    claims: &ClaimedResults,
    solution: &Solution,
    game: &Game,
    args: &SolveArgs,
) -> Vec<String> {
    let agrees = |pair: (&PrintedScore, &PrintedScore)| match pair {
        (PrintedScore::Score(found), PrintedScore::Score(given)) if solution.goal == Goal::Sign => {
            *found == given.signum()
        }
        (PrintedScore::Unproven, PrintedScore::Score(_))
        | (PrintedScore::Score(_) | PrintedScore::Unproven, PrintedScore::Unproven) => true,
        (found, given) => found == given,
    };
    let differ = |found: Vec<PrintedScore>, given: &[PrintedScore]| {
        let differs = found.len() != given.len() || !found.iter().zip(given).all(agrees);
        differs.then(|| {
            format!(
                "{} (expected {})",
                join_with_spaces(&found),
                join_with_spaces(given)
            )
        })
    };
    let best = claims
        .best_columns
        .as_ref()
        .zip(solution.best_columns())
        .and_then(|(given, found)| {
            let number =
                |column| PrintedScore::Score(args.input.numbering().column_number(column) as i32);
            let found: Vec<PrintedScore> = found.into_iter().map(number).collect();
            let differs =
                found.len() != given.len() || !found.iter().all(|column| given.contains(column));
            differs.then(|| {
                format!(
                    "best {} (expected {})",
                    join_with_spaces(&found),
                    join_with_spaces(given)
                )
            })
        });
    let score = claims
        .score
        .and_then(|given| differ(vec![solution.score()], &[given]));
    let scores = claims
        .column_scores
        .as_ref()
        .and_then(|given| differ(solution.printed_scores(game), given));
    [score, scores, best].into_iter().flatten().collect()
}

/// Returns `game` continued by the moves in `line`, if they are legal and finish the game.
fn play_line_to_end(game: &Game, line: &str, args: &SolveArgs) -> Option<Game> {
    let mut hints = notation::Hints::from(game.rules());
    hints.zero_based = args.input.numbering() == Numbering::FromZero;
    // Remove a trailing `.0`, because pandas writes the moves `326` as `326.0` if their column has
    // an empty cell.
    let line = line.trim_end_matches(".0").trim_matches('-');
    let moves = args.input.numbering().moves_text(game.moves()) + line;
    notation::read(&moves, hints)
        .ok()
        .filter(|finished_game| finished_game.outcome().is_some())
}

/// Whether every move from `game` to `finished_game` is a best move. Returns `None` if that is not
/// proven in time.
fn is_best_line(
    game: &Game,
    finished_game: &Game,
    solver: &mut Solver,
    mut stop: impl FnMut() -> bool,
) -> Option<bool> {
    let mut later_score = None;
    for length in (game.moves().len()..=finished_game.moves().len()).rev() {
        let score = solver
            .solve(
                finished_game.prefix(length).position(),
                Goal::Score,
                &mut stop,
            )
            .score()?;
        if later_score
            .replace(score)
            .is_some_and(|later_score| score != -later_score)
        {
            return Some(false);
        }
    }
    Some(true)
}
