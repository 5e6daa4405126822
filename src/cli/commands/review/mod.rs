//! `connect4 review`.

mod args;
mod formats;

pub use args::ReviewArgs;

use crate::cli::batch::{self, Answer};
use crate::cli::exit::Exit;
use crate::cli::input::{Entries, Entry};
use crate::cli::options::LEAST_TIME;
use crate::cli::progress::Progress;
use crate::cli::records::json_error;
use crate::clock::stopwatch;
use crate::review::{Review, Reviewer};
use crate::rules::Game;
use crate::solve::Solver;
use args::ReviewFormat;
use std::io;
use std::time::Duration;

pub fn run(args: ReviewArgs) -> io::Result<Exit> {
    let (entries, threads) = (Entries::open(&args.input, false), args.input.threads(None));
    let answerer = move || {
        let (args, mut solver) = (args.clone(), Solver::with_book());
        move |entry: &Entry| answer(entry, &args, &mut solver)
    };
    Ok(batch::run(entries, threads, answerer)?.0)
}

fn answer(entry: &Entry, args: &ReviewArgs, solver: &mut Solver) -> Answer {
    // The order of moves that the reader finds for a grid may not be the one played.
    let game = match &entry.read {
        Ok(reading) if reading.grid.is_some() => {
            Err("a grid does not say in which order its moves came; give the moves")
        }
        _ => entry.game(),
    };
    let game = match game {
        Ok(game) => game,
        Err(error) => {
            let out = match args.format {
                ReviewFormat::Table => String::new(),
                ReviewFormat::Json => json_error(entry, error),
                ReviewFormat::Csv => formats::csv_error(entry, error),
            };
            return Answer::new(out).complaining(Exit::BadInput, error);
        }
    };
    let review = review(
        entry,
        game,
        args.time.unwrap_or(Reviewer::USUAL_TIME).max(LEAST_TIME),
        solver,
    );
    let numbering = args.input.numbering();
    let answer = Answer::new(match args.format {
        ReviewFormat::Table => {
            if entry.index > 0 { "\n" } else { "" }.to_owned()
                + &formats::table(game, &review, numbering)
        }
        ReviewFormat::Json => formats::json(entry.line_number(), game, &review, numbering),
        ReviewFormat::Csv => formats::csv(entry, &review, numbering),
    });
    match review.judged().all(|(_, judgement)| {
        judgement.score.score().is_some() && judgement.best_score.score().is_some()
    }) {
        true => answer,
        false => answer.complaining(
            Exit::FellShort,
            "not every move is proven within the time limit; raise --time",
        ),
    }
}

fn review(entry: &Entry, game: &Game, time: Duration, solver: &mut Solver) -> Review {
    let clock = stopwatch();
    let mut progress = Progress::of(entry, "{msg} {wide_bar} {percent}% {elapsed}");
    let mut reviewer = Reviewer::new(game, time);
    while reviewer.step(solver, &clock).is_unfinished() {
        let share = reviewer.review().judged().count() as f32 / game.moves().len() as f32;
        progress
            .iter_mut()
            .for_each(|progress| progress.show(clock(), "Reviewing", share));
    }
    reviewer.review().clone()
}
