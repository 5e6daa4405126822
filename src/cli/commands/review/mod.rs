//! The `connect4 review` command, which grades the moves of a game.

mod args;
mod formats;
mod heading;
mod saved_reviews;

pub use args::ReviewArgs;

use crate::cli::batch;
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::input::{InputEntry, PositionInput};
use crate::cli::output::PositionOutput;
use crate::cli::progress::Progress;
use crate::cli::records::{csv_error, json_error};
use crate::clock::{MIN_TIME_LIMIT, stopwatch};
use crate::notation::pgn::PgnGame;
use crate::review::{Judgement, Review, Reviewer};
use crate::solve::Solver;
use crate::wording::Wording;
use args::ReviewFormat;
use saved_reviews::SavedReviews;
use std::fmt::Display;
use std::io;

const GRID_HAS_NO_MOVE_ORDER_ERROR: &str =
    "a grid does not say in which order its moves came; give the moves";
const NOT_ALL_PROVEN_ERROR: &str = "not every move is proven within the time limit; raise --time";

pub fn run(args: &'static ReviewArgs) -> io::Result<ExitStatus> {
    let open = |path| SavedReviews::new(path, args.input.file.as_deref());
    let saved = match args.save.as_deref().map(open).transpose() {
        Ok(saved) => saved.map(|saved| &*Box::leak(Box::new(saved))),
        Err(error) => return Ok(report_problem(ExitStatus::BadInput, error)),
    };
    let printed = batch::run(
        PositionInput::from_args(&args.input),
        args.input.thread_count(None),
        move || {
            let mut solver = Solver::with_book();
            move |entry: &InputEntry| review_entry(entry, args, &mut solver, saved)
        },
    );
    let Some(saved) = saved else {
        return printed;
    };
    // A closed output is an error here, because it ends the review before every game is done.
    let exit_status =
        printed.map_err(|error| io::Error::other(format!("nothing is saved: {error}")))?;
    let save_status = saved
        .write(exit_status < ExitStatus::BadInput)
        .unwrap_or_else(|error| report_problem(ExitStatus::Failure, error));
    Ok(exit_status.max(save_status))
}

fn review_entry(
    entry: &InputEntry,
    args: &ReviewArgs,
    solver: &mut Solver,
    saved: Option<&SavedReviews>,
) -> PositionOutput {
    if matches!(&entry.parsed, Ok(reading) if reading.grid.is_some()) {
        return error_output(entry, args, &GRID_HAS_NO_MOVE_ORDER_ERROR);
    }
    let mut whole_game = match entry.whole_game() {
        Ok(whole_game) => whole_game,
        Err(error) => return error_output(entry, args, &error),
    };
    let review = &review_game(&whole_game, args, solver, entry.is_only_entry);
    if saved.is_some() || args.format == ReviewFormat::Pgn {
        // A saved game is the same for everyone, so its notes ignore `--columns-from`.
        review.annotate(&mut whole_game, Wording::default());
    }
    if let Some(saved) = saved {
        saved.add(entry.index, &whole_game);
    }
    let (game, numbering) = (&whole_game.game, args.input.numbering());
    let gap = if entry.index > 0 { "\n" } else { "" };
    let output = PositionOutput::new(match args.format {
        ReviewFormat::Table => {
            let table = formats::to_table(game, review, numbering);
            format!("{gap}{}{table}", heading::game_heading(&whole_game))
        }
        ReviewFormat::Json => formats::to_json(entry, game, review, numbering),
        ReviewFormat::Csv => formats::to_csv(entry, review, numbering),
        ReviewFormat::Pgn => format!("{gap}{whole_game}"),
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
    } else if review.judged().next().is_none() && args.format == ReviewFormat::Csv {
        output.with_problem(ExitStatus::Success, "the game has no moves, and so no rows")
    } else {
        output
    }
}

fn review_game(
    game: &PgnGame,
    args: &ReviewArgs,
    solver: &mut Solver,
    shows_progress: bool,
) -> Review {
    let mut progress = Progress::new("{msg} {wide_bar} {percent}% {elapsed}", shows_progress);
    let time_per_move = args
        .time
        .unwrap_or(Reviewer::DEFAULT_TIME_PER_MOVE)
        .max(MIN_TIME_LIMIT);
    let mut reviewer = Reviewer::new(&game.game, time_per_move).starting_at(game.setup_move_count);
    let (move_count, clock) = (game.game.moves().len() - game.setup_move_count, stopwatch());
    while reviewer.step(solver, &clock).is_unfinished() {
        let judged = reviewer.review().judged().count();
        progress.show("Reviewing", judged as f32 / move_count as f32);
    }
    reviewer.review().clone()
}

fn error_output(entry: &InputEntry, args: &ReviewArgs, error: &dyn Display) -> PositionOutput {
    let out = match args.format {
        ReviewFormat::Table | ReviewFormat::Pgn => String::new(),
        ReviewFormat::Json => json_error(entry, error),
        ReviewFormat::Csv => csv_error(entry, &formats::CSV_COLUMN_NAMES, error),
    };
    PositionOutput::new(out).with_problem(ExitStatus::BadInput, error)
}
