//! The `connect4 solve` command, which finds the result of perfect play.

mod args;
mod check;
mod claims;
mod formats;
mod solution;

pub use args::SolveArgs;

use crate::cli::answer::Answer;
use crate::cli::batch;
use crate::cli::exit::Exit;
use crate::cli::input::{Entry, Input};
use crate::cli::options::{self, OWN_MB};
use crate::clock::stopwatch;
use crate::explain::best_line;
use crate::notation::file::Cut;
use crate::solve::{Book, Goal, Solver};
use solution::{Solution, time_limit, unproven};
use std::io;

pub fn run(args: &'static SolveArgs) -> io::Result<Exit> {
    let mut input = Input::of(&args.input);
    if args.check {
        input.prepare = claims::with_fields;
        if input.text.is_empty() {
            input.file.get_or_insert("-".as_ref());
            input.request.cut = if args.input.lines {
                Cut::EachLine
            } else {
                Cut::Scored
            };
        }
    }
    // Each thread needs at least 2 MB: one for its transposition table, and one for everything
    // else.
    let room = args
        .memory
        .map(|memory| memory.saturating_sub(OWN_MB).max(2));
    let threads = args
        .input
        .threads(args.threads)
        .min(room.map_or(usize::MAX, |room| room as usize / 2));
    let totals = &*Box::leak(Box::default());
    let exit = batch::run(input, threads, move || {
        let mut solver = None;
        move |entry: &Entry| {
            let solver = solver.get_or_insert_with(|| match entry.is_alone || args.input.lines {
                true => equip(
                    args,
                    room.map(|room| room - 1),
                    options::threads(args.threads),
                ),
                // In a batch, each thread solves its own position, which is faster than sharing
                // every position among the threads.
                false => equip(args, room.map(|room| room / threads as u32 - 1), 1),
            });
            match args.check {
                true => check::answer(entry, args, solver, totals),
                false => answer(entry, args, solver),
            }
        }
    })?;
    Ok(if args.check {
        exit.max(totals.print()?)
    } else {
        exit
    })
}

fn equip(args: &SolveArgs, table_mb: Option<u32>, threads: usize) -> Solver {
    let mut solver = table_mb.map_or_else(Solver::default, Solver::new);
    solver.set_threads(threads);
    if !args.no_book {
        solver.set_book(Book::embedded());
    }
    solver
}

fn answer(entry: &Entry, args: &SolveArgs, solver: &mut Solver) -> Answer {
    let game = match entry.game() {
        Ok(game) => game,
        Err(error) => {
            return Answer::new(formats::failure(entry, error, args))
                .complaining(Exit::BadInput, error);
        }
    };
    let clock = stopwatch();
    let mut stop = time_limit(game.position(), args, &clock, entry.is_alone);
    let goal = if args.weak { Goal::Sign } else { Goal::Score };
    let mut solution = Solution::new(game.position(), goal, args.all, solver, &mut stop);
    solution.line = args.line.then(|| best_line(game.position(), solver, stop));
    if args.guess {
        solution.guess(game.position());
    }
    let answer = Answer::new(formats::write(entry, game, &solution, args));
    if solution.is_proven() {
        answer
    } else {
        answer.complaining(Exit::FellShort, unproven(game.position()))
    }
}
