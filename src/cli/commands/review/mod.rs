//! The `connect4 review` command, which grades the moves of a game.

mod args;
mod formats;

pub use args::ReviewArgs;

use crate::cli::answer::Answer;
use crate::cli::batch;
use crate::cli::exit::Exit;
use crate::cli::input::{Entry, Input};
use crate::cli::options::LEAST_TIME;
use crate::cli::progress::Progress;
use crate::cli::records::{csv_error, json_error};
use crate::clock::stopwatch;
use crate::review::{Judgement, Reviewer};
use crate::solve::Solver;
use args::ReviewFormat;
use std::fmt::Display;
use std::io;

const NO_ORDER: &str = "a grid does not say in which order its moves came; give the moves";
const UNPROVEN: &str = "not every move is proven within the time limit; raise --time";

pub fn run(args: &'static ReviewArgs) -> io::Result<Exit> {
    batch::run(
        Input::of(&args.input),
        args.input.threads(None),
        move || {
            let mut solver = Solver::with_book();
            move |entry: &Entry| answer(entry, args, &mut solver)
        },
    )
}

fn answer(entry: &Entry, args: &ReviewArgs, solver: &mut Solver) -> Answer {
    let game = match &entry.read {
        Ok(reading) if reading.grid.is_none() => &reading.game,
        Ok(_) => return refusal(entry, args, &NO_ORDER),
        Err(error) => return refusal(entry, args, error),
    };
    let mut progress = Progress::new("{msg} {wide_bar} {percent}% {elapsed}", entry.is_alone);
    let time = args.time.unwrap_or(Reviewer::USUAL_TIME).max(LEAST_TIME);
    let (mut reviewer, clock) = (Reviewer::new(game, time), stopwatch());
    while reviewer.step(solver, &clock).is_unfinished() {
        let judged = reviewer.review().judged().count();
        progress.show("Reviewing", judged as f32 / game.moves().len() as f32);
    }
    let (review, numbering) = (reviewer.review(), args.input.numbering());
    let gap = if entry.index > 0 { "\n" } else { "" };
    let answer = Answer::new(match args.format {
        ReviewFormat::Table => gap.to_owned() + &formats::table(game, review, numbering),
        ReviewFormat::Json => formats::json(entry, game, review, numbering),
        ReviewFormat::Csv => formats::csv(entry, review, numbering),
    });
    let is_proven = |(_, judged): (usize, &Judgement)| {
        judged
            .score
            .score()
            .and(judged.best_score.score())
            .is_some()
    };
    if !review.judged().all(is_proven) {
        answer.complaining(Exit::FellShort, UNPROVEN)
    } else if game.moves().is_empty() && args.format == ReviewFormat::Csv {
        answer.complaining(Exit::Done, "the game has no moves, and so no rows")
    } else {
        answer
    }
}

fn refusal(entry: &Entry, args: &ReviewArgs, error: &dyn Display) -> Answer {
    let out = match args.format {
        ReviewFormat::Table => String::new(),
        ReviewFormat::Json => json_error(entry, error),
        ReviewFormat::Csv => csv_error(entry, &formats::CSV_NAMES, error),
    };
    Answer::new(out).complaining(Exit::BadInput, error)
}
