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
use crate::printable::QuotedExcerpt;
use crate::rules::Game;
use crate::solve::{Goal, Solver};
use std::collections::HashSet;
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

    /// Records that this omission has been reported. Returns false if it was reported before, or if
    /// 100 omissions already have been.
    fn mark_reported_if_new(&self, omission: &str) -> bool {
        self.reported_omissions
            .lock()
            .is_ok_and(|mut reported| reported.len() < 100 && reported.insert(omission.to_owned()))
    }
}

pub fn check_entry(
    entry: &InputEntry,
    args: &SolveArgs,
    solver: &mut Solver,
    totals: &CheckTotals,
) -> PositionOutput {
    let problem_output = |exit_status, problem: &dyn std::fmt::Display| {
        PositionOutput::default().with_problem(exit_status, problem)
    };
    let unchecked = |reason: &str| {
        totals.partly_checked_count.fetch_add(1, Relaxed);
        problem_output(ExitStatus::Failure, &format_args!("not checked: {reason}"))
    };
    let (record, claims) = (&entry.record, ClaimedResults::from_record(&entry.record));
    let (game, claims) = match (entry.game(), claims) {
        _ if record.error_from_earlier_run().is_some() || record.position_text.trim() == "?" => {
            return unchecked("an earlier run refused it");
        }
        (Err(error), _) if !record.fields.is_empty() || record.position_text.starts_with('{') => {
            return problem_output(ExitStatus::BadInput, error);
        }
        (Ok(game), Ok(claims)) => (game, claims),
        (_, Err(error)) => return problem_output(ExitStatus::BadInput, &error),
        (Err(error), _) => return problem_output(ExitStatus::BadInput, error),
    };
    let given = claims
        .score
        .iter()
        .chain(claims.column_scores.iter().flatten());
    if !given
        .clone()
        .any(|score| matches!(score, PrintedScore::Score(_)))
        && given
            .clone()
            .all(|&score| score != PrintedScore::FullColumn || game.outcome().is_none())
    {
        return unchecked("it gives no score");
    }
    let clock = stopwatch();
    let mut stop = stop_callback(game.position(), args, &clock, entry.is_only_entry);
    let goal = if args.weak || claims.are_signs_only {
        Goal::Sign
    } else {
        Goal::Score
    };
    let needs_all_columns = claims.column_scores.is_some() || claims.best_columns.is_some();
    let solution = Solution::new(game.position(), goal, needs_all_columns, solver, &mut stop);
    let mut differences = describe_differences(&claims, &solution, game, args);
    let mut is_proven = solution.is_proven();

    let mut uncompared = Vec::from_iter(
        claims
            .unchecked_field_names
            .iter()
            .map(|name| format!("the field {name}")),
    );
    if given.clone().any(|&score| score == PrintedScore::Unproven) {
        uncompared.push("a score that is left open".to_owned());
    }
    let further = record.field_value("further");
    let after = |line: &str| play_line_to_end(game, line, args);
    match record
        .field_value("bestline")
        .or(further.filter(|line| after(line).is_some()))
    {
        Some(line) => match after(line).map_or(Some(false), |finished_game| {
            is_best_line(game, &finished_game, solver, &mut stop)
        }) {
            Some(is_best) => differences.extend(
                (!is_best).then(|| format!("{} is no best line", QuotedExcerpt::from(line))),
            ),
            None => is_proven = false,
        },
        None => uncompared.extend(further.map(|_| "what follows the score".to_owned())),
    }
    totals.checked_count.fetch_add(1, Relaxed);
    totals
        .differing_count
        .fetch_add((!differences.is_empty()).into(), Relaxed);
    totals
        .partly_checked_count
        .fetch_add((!uncompared.is_empty()).into(), Relaxed);
    totals
        .unproven_count
        .fetch_add((!is_proven).into(), Relaxed);

    let line = |difference: &String| format!("{} {difference}\n", format_moves(game.moves(), args));
    let mut output = PositionOutput::new(differences.iter().map(line).collect());
    if !differences.is_empty() {
        output = output.with_exit_status(ExitStatus::Failure);
    }
    for omission in uncompared
        .iter()
        .filter(|omission| totals.mark_reported_if_new(omission))
    {
        output = output.with_problem(ExitStatus::Failure, format_args!("not checked: {omission}"));
    }
    if is_proven {
        output
    } else {
        output.with_problem(ExitStatus::Failure, not_proven_message(game.position()))
    }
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
    hints.zero_based = args.input.numbering().column_number(0) == 0;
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
