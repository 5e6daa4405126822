//! `connect4 review`.

use super::args_learning::{ReviewArgs, ReviewFormat};
use super::{Exit, LEAST_TIME, Progress, batch, review_formats};
use crate::clock::stopwatch;
use crate::notation::{self, Hints};
use crate::review::{Review, Reviewer};
use crate::rules::Game;
use crate::solve::{Book, Solver};
use std::io::{self, Write};
use std::time::Duration;

pub fn run(args: &ReviewArgs) -> io::Result<Exit> {
    let mut solver = Solver::default();
    solver.set_book(Book::embedded());
    let time = args.time.unwrap_or(Reviewer::USUAL_TIME).max(LEAST_TIME);
    let mut out = io::stdout().lock();
    let mut first = true;
    batch::for_each(&args.input, true, |item| {
        let game = match read(&item.text, args.input.position.hints()) {
            Ok(game) => game,
            Err(error) => {
                if args.format == ReviewFormat::Json {
                    writeln!(out, "{}", review_formats::json_error(item, &error)?)?;
                }
                return Ok(item.complain(Exit::BadInput, error));
            }
        };
        let review = review(&game, time, &mut solver);
        let lead = match (args.format, std::mem::take(&mut first)) {
            (ReviewFormat::Csv, true) => review_formats::CSV_HEADER,
            (ReviewFormat::Table, false) => "\n",
            _ => "",
        };
        let text = match args.format {
            ReviewFormat::Table => review_formats::table(&game, &review),
            ReviewFormat::Json => review_formats::json(item.line(), &game, &review)? + "\n",
            ReviewFormat::Csv => review_formats::csv(item.line(), &review),
        };
        write!(out, "{lead}{text}")?;
        let is_proven = review.judged().all(|(_, judgement)| {
            judgement.score.score().is_some() && judgement.best_score.score().is_some()
        });
        Ok(match is_proven {
            true => Exit::Done,
            false => item.complain(
                Exit::FellShort,
                "not every move is proven within the time limit; raise --time",
            ),
        })
    })
}

/// A grid is refused: the order of moves that the reader finds for it may not be the one played.
fn read(text: &str, hints: Hints) -> Result<Game, String> {
    let game = notation::read(text, hints).map_err(|error| error.to_string())?;
    let tidy = notation::tidy(text);
    let lines: Vec<&str> = tidy.lines().filter_map(notation::content).collect();
    if lines.len() > 1 && notation::is_grid(&lines) {
        return Err("a grid does not say in which order its moves came; give the moves".to_owned());
    }
    Ok(game)
}

fn review(game: &Game, time: Duration, solver: &mut Solver) -> Review {
    let clock = stopwatch();
    let mut progress = Progress::new("{msg} {wide_bar} {percent}% {elapsed}");
    let mut reviewer = Reviewer::new(game, time);
    while !reviewer.step(solver, &clock) {
        let share = reviewer.review().judged().count() as f32 / game.moves().len() as f32;
        progress.show(clock(), "Reviewing", share);
    }
    reviewer.review().clone()
}
