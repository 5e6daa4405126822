//! The `connect4 analyze` command, which counts each column's net wins.

mod args;
mod check;
mod counted;
mod dot;
mod formats;

pub use args::AnalyzeArgs;

use crate::cli::allocator;
use crate::cli::answer::Answer;
use crate::cli::batch;
use crate::cli::exit::{Exit, complain};
use crate::cli::input::{Entry, Input};
use crate::cli::interrupt;
use crate::cli::options::{self, seed_or_random};
use crate::cli::records::json_error;
use crate::clock::LONGEST;
use crate::count::{Limit, Options};
use crate::text::{classic, csv};
use args::Format;
use counted::{Counted, Refusal};
use std::fmt::Display;
use std::io;
use std::time::Duration;

const NO_FIRST: &str = "Black moved first, which this CSV has no column for; add --first red";
const RESUME: &str = "run the same command to go on";

pub fn run(args: &'static mut AnalyzeArgs) -> io::Result<Exit> {
    args.gather_reports();
    let args = &*args;
    if let Some(problem) = args.contradiction() {
        return Ok(complain(Exit::BadInput, problem));
    }
    let usual_time = if args.scratch.is_some() {
        LONGEST
    } else if args.method.must_be_exact() || !args.check.is_empty() {
        Duration::from_secs(600)
    } else {
        Options::default().time
    };
    let options = Options {
        method: args.method,
        take_wins: args.take_wins,
        time: args.time.unwrap_or(usual_time).min(LONGEST),
        memory_mb: args.memory,
        threads: options::threads(args.threads),
        seed: seed_or_random(args.seed)?,
        use_stored: !args.no_book,
    };
    allocator::share_one_heap();
    if !args.check.is_empty() {
        return check::run(args, options);
    }
    // Count one position at a time, with all the cores and all the memory, so that no result
    // depends on the other positions in the file.
    batch::run(Input::of(&args.input), 1, move || {
        let mut layout = None;
        move |entry: &Entry| {
            let layout = *layout.get_or_insert_with(|| csv::Layout {
                names_first: args.input.hints().first.is_some()
                    || entry
                        .game()
                        .is_ok_and(|game| csv::Layout::of(game).names_first),
                numbering: args.input.numbering(),
            });
            answer(entry, args, options, layout)
        }
    })
}

fn answer(entry: &Entry, args: &AnalyzeArgs, options: Options, layout: csv::Layout) -> Answer {
    let refuse = |exit: Exit, error: &dyn Display| {
        let out = match args.format() {
            Format::Json if args.input.file.is_some() => json_error(entry, error),
            Format::Csv if !entry.is_alone => formats::csv(entry, None, args.depth.into(), layout),
            _ => String::new(),
        };
        Answer::new(out).complaining(exit, error)
    };
    let game = match entry.game() {
        Ok(game)
            if args.format() == Format::Csv
                && csv::Layout::of(game).names_first
                && !layout.names_first =>
        {
            return refuse(Exit::BadInput, &NO_FIRST);
        }
        Ok(game) => game,
        Err(error) => return refuse(Exit::BadInput, error),
    };
    if entry.is_alone {
        interrupt::listen();
    }
    let counted = match Counted::new(game, args, options, entry.is_alone) {
        Ok(counted) => counted,
        Err(Refusal::TooDeep(error)) => return refuse(Exit::BadInput, &error),
        Err(Refusal::Folder(trouble)) => return refuse(Exit::FellShort, &trouble),
    };
    let gap = if entry.index > 0 { "\n" } else { "" }.to_owned();
    let answer = Answer::new(match args.format() {
        Format::Table => gap + &formats::table(&counted),
        Format::Json => formats::json(&counted),
        Format::Csv => formats::csv(entry, Some(&counted), counted.depth, layout),
        Format::Classic => {
            gap + &classic::write(counted.paths().map(|(node, tally)| (node.column(), tally)))
        }
        Format::Dot => dot::write(&counted),
    });
    let (reached, all) = (counted.paths().count(), counted.root.all().len() - 1);
    match counted.limit {
        Some(limit @ (Limit::Time | Limit::Memory)) if args.scratch.is_some() => match limit {
            _ if interrupt::has_come() => {
                answer.complaining(Exit::Interrupted, format_args!("interrupted; {RESUME}"))
            }
            Limit::Time => {
                answer.complaining(Exit::FellShort, format_args!("time is up; {RESUME}"))
            }
            _ => answer.complaining(
                Exit::FellShort,
                format_args!(
                    "even one piece of the count outgrows memory; raise --memory, and {RESUME}"
                ),
            ),
        },
        _ if interrupt::has_come() => answer.complaining(
            Exit::Interrupted,
            "interrupted; these are the figures so far",
        ),
        Some(limit) if args.method.must_be_exact() || args.scratch.is_some() => {
            answer.complaining(Exit::FellShort, explain(limit, options))
        }
        _ if reached < all => answer.complaining(
            Exit::FellShort,
            format_args!(
                "the time limit left out {} of the {all} paths; raise --time, or lower --depth",
                all - reached
            ),
        ),
        _ if game.outcome().is_some() && args.format() != Format::Table => {
            answer.complaining(Exit::Done, "the game is over, so no column is open")
        }
        _ => answer,
    }
}

fn explain(limit: Limit, options: Options) -> String {
    let remedy = match limit {
        Limit::Time => format!(
            " (the time limit is {} s). Raise --time, or",
            options.time.as_secs_f64()
        ),
        Limit::Memory => format!(
            " (the memory limit is {} MB). Raise --memory, or",
            options.memory_mb
        ),
        Limit::Allocation => ". Free some, or".to_owned(),
        Limit::Overflow => ". Instead,".to_owned(),
    };
    format!("{limit}{remedy} use --method estimate or --method auto for an estimate")
}
