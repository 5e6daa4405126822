//! The `connect4 solve` command, which finds the result of perfect play.

mod args;
mod check;
mod claims;
mod formats;
mod solution;

pub use args::SolveArgs;

use crate::cli::batch;
use crate::cli::exit::ExitStatus;
use crate::cli::input::{InputEntry, PositionInput};
use crate::cli::options::{self, PROGRAM_OVERHEAD_MB};
use crate::cli::output::PositionOutput;
use crate::clock::stopwatch;
use crate::explain::best_line;
use crate::notation::file::SplitMode;
use crate::solve::{Book, Goal, Solver};
use solution::{Solution, not_proven_message, stop_callback};
use std::io;

pub fn run(args: &'static SolveArgs) -> io::Result<ExitStatus> {
    let mut input = PositionInput::from_args(&args.input);
    if args.check {
        input.preprocess_record = claims::split_plain_line_into_fields;
        if input.argument_text.is_empty() {
            input.file.get_or_insert("-".as_ref());
            input.read_options.split_mode = if args.input.lines {
                SplitMode::EachLine
            } else {
                SplitMode::AutoWithScores
            };
        }
    }
    // Each thread needs at least 2 MB: one for its transposition table, and one for everything
    // else.
    let available_mb = args
        .memory
        .map(|memory| memory.saturating_sub(PROGRAM_OVERHEAD_MB).max(2));
    let threads = args
        .input
        .thread_count(args.threads)
        .min(available_mb.map_or(usize::MAX, |available_mb| available_mb as usize / 2));
    let totals = &*Box::leak(Box::default());
    let exit = batch::run(input, threads, move || {
        let mut solver = None;
        move |entry: &InputEntry| {
            let solver = solver.get_or_insert_with(|| {
                // In a batch, each thread solves its own position, which is faster than sharing
                // every position among the threads.
                let (solver_count, threads_each) = match entry.is_only_entry || args.input.lines {
                    true => (1, options::thread_count(args.threads)),
                    false => (threads as u32, 1),
                };
                let table_mb = available_mb.map(|available_mb| available_mb / solver_count - 1);
                new_solver(args, table_mb, threads_each)
            });
            match args.check {
                true => check::check_entry(entry, args, solver, totals),
                false => solve_entry(entry, args, solver),
            }
        }
    })?;
    Ok(if args.check {
        exit.max(totals.print_summary()?)
    } else {
        exit
    })
}

fn new_solver(args: &SolveArgs, table_mb: Option<u32>, threads: usize) -> Solver {
    let mut solver = table_mb.map_or_else(Solver::default, Solver::new);
    solver.set_threads(threads);
    if !args.no_book {
        solver.set_book(Book::embedded());
    }
    solver
}

fn solve_entry(entry: &InputEntry, args: &SolveArgs, solver: &mut Solver) -> PositionOutput {
    let game = match entry.game() {
        Ok(game) => game,
        Err(error) => {
            return PositionOutput::new(formats::format_error(entry, error, args))
                .with_problem(ExitStatus::BadInput, error);
        }
    };
    let clock = stopwatch();
    let mut stop = stop_callback(game.position(), args, &clock, entry.is_only_entry);
    let goal = if args.weak { Goal::Sign } else { Goal::Score };
    let mut solution = Solution::new(game.position(), goal, args.all, solver, &mut stop);
    solution.best_line = args.line.then(|| best_line(game.position(), solver, stop));
    if args.guess {
        solution.add_guesses(game.position());
    }
    let output = PositionOutput::new(formats::format_solution(entry, game, &solution, args));
    if solution.is_proven() {
        output
    } else {
        output.with_problem(ExitStatus::Failure, not_proven_message(game.position()))
    }
}
