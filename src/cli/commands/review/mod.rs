//! The `connect4 review` command, which grades the moves of a game.

mod args;
mod formats;

pub use args::ReviewArgs;

use crate::cli::batch;
use crate::cli::exit::ExitStatus;
use crate::cli::input::{InputEntry, PositionInput};
use crate::cli::options::MIN_TIME_LIMIT;
use crate::cli::output::PositionOutput;
use crate::cli::progress::Progress;
use crate::cli::records::{csv_error, json_error};
use crate::clock::stopwatch;
use crate::review::{Judgement, Reviewer};
use crate::solve::Solver;
use args::ReviewFormat;
use std::fmt::Display;
use std::io;

const GRID_HAS_NO_MOVE_ORDER_ERROR: &str =
    "a grid does not say in which order its moves came; give the moves";
const NOT_ALL_PROVEN_ERROR: &str = "not every move is proven within the time limit; raise --time";

pub fn run(args: &'static ReviewArgs) -> io::Result<ExitStatus> {
    batch::run(
        PositionInput::from_args(&args.input),
        args.input.thread_count(None),
        move || {
            let mut solver = Solver::with_book();
            move |entry: &InputEntry| review_entry(entry, args, &mut solver)
        },
    )
}

fn review_entry(entry: &InputEntry, args: &ReviewArgs, solver: &mut Solver) -> PositionOutput {
    let game = match &entry.parsed {
        Ok(reading) if reading.grid.is_none() => &reading.game,
        Ok(_) => return error_output(entry, args, &GRID_HAS_NO_MOVE_ORDER_ERROR),
        Err(error) => return error_output(entry, args, error),
    };
    let mut progress = Progress::new("{msg} {wide_bar} {percent}% {elapsed}", entry.is_only_entry);
    let time_per_move = args
        .time
        .unwrap_or(Reviewer::DEFAULT_TIME_PER_MOVE)
        .max(MIN_TIME_LIMIT);
    let (mut reviewer, clock) = (Reviewer::new(game, time_per_move), stopwatch());
    while reviewer.step(solver, &clock).is_unfinished() {
        let judged = reviewer.review().judged().count();
        progress.show("Reviewing", judged as f32 / game.moves().len() as f32);
    }
    let (review, numbering) = (reviewer.review(), args.input.numbering());
    let gap = if entry.index > 0 { "\n" } else { "" };
    let output = PositionOutput::new(match args.format {
        ReviewFormat::Table => gap.to_owned() + &formats::to_table(game, review, numbering),
        ReviewFormat::Json => formats::to_json(entry, game, review, numbering),
        ReviewFormat::Csv => formats::to_csv(entry, review, numbering),
    });
    let is_proven = |(_, judgement): (usize, &Judgement)| {
        judgement
            .score
            .score()
            .and(judgement.best_score.score())
            .is_some()
    };
    if !review.judged().all(is_proven) {
        output.with_problem(ExitStatus::Failure, NOT_ALL_PROVEN_ERROR)
    } else if game.moves().is_empty() && args.format == ReviewFormat::Csv {
        output.with_problem(ExitStatus::Success, "the game has no moves, and so no rows")
    } else {
        output
    }
}

fn error_output(entry: &InputEntry, args: &ReviewArgs, error: &dyn Display) -> PositionOutput {
    let out = match args.format {
        ReviewFormat::Table => String::new(),
        ReviewFormat::Json => json_error(entry, error),
        ReviewFormat::Csv => csv_error(entry, &formats::CSV_COLUMN_NAMES, error),
    };
    PositionOutput::new(out).with_problem(ExitStatus::BadInput, error)
}
