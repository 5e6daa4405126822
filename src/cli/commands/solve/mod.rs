//! `connect4 solve`.

mod args;
mod formats;

pub use args::SolveArgs;

use crate::cli::batch::{self, Answer};
use crate::cli::exit::Exit;
use crate::cli::input::{Entries, Entry, Expected, Mark};
use crate::cli::options::{self, LEAST_TIME};
use crate::cli::progress::Progress;
use crate::clock::stopwatch;
use crate::explain::best_line;
use crate::rules::Game;
use crate::solve::{Book, Goal, Solver};
use args::SolveFormat;
use formats::Solution;
use std::io::{self, Write};

const UNPROVEN: &str = "not proven within the time limit; raise --time";

pub fn run(mut args: SolveArgs) -> io::Result<Exit> {
    if args.check && args.input.position.text().is_empty() {
        args.input.file.get_or_insert_with(|| "-".into());
    }
    let is_checking = args.check;
    let (entries, threads) = (
        Entries::open(&args.input, is_checking),
        args.input.threads(args.threads),
    );
    let answerer = move || {
        let (args, mut solver) = (args.clone(), Solver::new(args.memory));
        if !args.no_book {
            solver.set_book(Book::embedded());
        }
        move |entry: &Entry| {
            // In a batch the cores take a position each, which is faster than sharing each position.
            solver.set_threads(if entry.is_alone || args.input.lines {
                options::threads(args.threads)
            } else {
                1
            });
            match entry.game() {
                Ok(game) if args.check => check(entry, game, &args, &mut solver),
                Ok(game) => answer(entry, game, &args, &mut solver),
                Err(error) if args.check => Answer::default().complaining(Exit::BadInput, error),
                Err(error) => Answer::new(formats::failure(entry, error, &args))
                    .complaining(Exit::BadInput, error),
            }
        }
    };
    let (exit, [checked, differing, unproven]) = batch::run(entries, threads, answerer)?;
    if is_checking {
        let unproven = if unproven > 0 {
            format!(", {unproven} not proven")
        } else {
            String::new()
        };
        writeln!(
            io::stdout(),
            "{checked} checked, {differing} differ{unproven}"
        )?;
    }
    Ok(exit)
}

fn answer(entry: &Entry, game: &Game, args: &SolveArgs, solver: &mut Solver) -> Answer {
    let solution = solve(entry, game, args, (args.all, args.weak), solver);
    let answer = Answer::new(match args.format {
        SolveFormat::Text => formats::text(game, &solution, args),
        SolveFormat::Json => formats::json(entry, game, &solution, args),
        SolveFormat::Csv => formats::csv(entry, game, &solution, args),
    });
    if solution.is_proven() {
        answer
    } else {
        answer.complaining(Exit::FellShort, UNPROVEN)
    }
}

fn solve(
    entry: &Entry,
    game: &Game,
    args: &SolveArgs,
    (all, weak): (bool, bool),
    solver: &mut Solver,
) -> Solution {
    let (clock, limit) = (stopwatch(), args.time.map(|time| time.max(LEAST_TIME)));
    let mut progress = Progress::of(entry, "{spinner} {msg} {elapsed}");
    let mut stop = || {
        progress
            .iter_mut()
            .for_each(|progress| progress.show(clock(), "Solving", 0.0));
        limit.is_some_and(|limit| clock() >= limit)
    };
    let (position, goal) = (game.position(), if weak { Goal::Sign } else { Goal::Score });
    let columns = all.then(|| solver.solve_columns(position, goal, &mut stop));
    let highest = columns
        .iter()
        .flatten()
        .map(|open| open.bounds)
        .reduce(crate::solve::Bounds::higher);
    let bounds = highest.unwrap_or_else(|| solver.solve(position, goal, &mut stop));
    let line = args.line.then(|| best_line(position, solver, &mut stop));
    Solution {
        goal,
        bounds,
        columns,
        line,
    }
}

fn check(entry: &Entry, game: &Game, args: &SolveArgs, solver: &mut Solver) -> Answer {
    let (expected, all, weak) = match &entry.expected {
        &Expected::Score(score) => (vec![Mark::Score(score)], false, args.weak),
        &Expected::Sign(sign) => (vec![Mark::Score(sign)], false, true),
        Expected::Columns(marks, are_signs) => (marks.clone(), true, args.weak || *are_signs),
        Expected::Nothing | Expected::Unreadable => return Answer::default(),
    };
    let solution = solve(entry, game, args, (all, weak), solver);
    let found = solution.marks(game);
    let agrees = |pair: (&Mark, &Mark)| match pair {
        (Mark::Score(found), Mark::Score(expected)) => {
            *found == if weak { expected.signum() } else { *expected }
        }
        (Mark::Full, other) | (other, Mark::Full) => *other == Mark::Full,
        _ => true,
    };
    let differs = found.len() != expected.len() || !found.iter().zip(&expected).all(agrees);
    let mut answer = Answer::default();
    if differs {
        let [found, expected] = [&found, &expected].map(|marks| formats::marks(marks));
        answer = Answer::new(format!(
            "{} {found} (expected {expected})\n",
            formats::moves(game, args)
        ))
        .ending(Exit::FellShort);
    }
    answer.tally = [true, differs, !solution.is_proven()];
    if solution.is_proven() {
        answer
    } else {
        answer.complaining(Exit::FellShort, UNPROVEN)
    }
}
