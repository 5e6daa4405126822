//! `connect4 analyze`.

use super::args::{AnalyzeArgs, Format};
use super::batch::{self, Answer};
use super::input::{Entries, Entry};
use super::records::{csv_rows, json_error};
use super::{Exit, Progress, formats, seed_or_random};
use crate::clock::stopwatch;
use crate::count::{Counter, Limit, Method, Options, Report, Status};
use crate::present::csv;
use crate::rules::Game;
use std::io;
use std::time::Duration;

pub fn run(args: AnalyzeArgs) -> io::Result<Exit> {
    let usual_time = if must_be_exact(args.method) {
        Duration::from_secs(600)
    } else {
        Options::default().time
    };

    let options = Options {
        method: args.method,
        take_wins: args.take_wins,
        time: args.time.unwrap_or(usual_time),
        memory_mb: args.memory,
        // The count takes no more threads than there are cores.
        threads: args.threads.map_or(usize::MAX, usize::from),
        seed: seed_or_random(args.seed)?,
    };
    let (entries, threads) = (
        Entries::open(&args.input, false),
        args.input.threads(args.threads),
    );
    let answerer = move || {
        let args = args.clone();
        move |entry: &Entry| {
            // In a batch the cores take a position each, which is faster than sharing each position.
            let threads = if entry.is_alone || args.input.lines {
                options.threads
            } else {
                1
            };
            answer(entry, &args, Options { threads, ..options })
        }
    };
    Ok(batch::run(entries, threads, answerer)?.0)
}

fn answer(entry: &Entry, args: &AnalyzeArgs, options: Options) -> Answer {
    let numbering = args.input.numbering();
    let names_first = args.input.hints().first.is_some() || entry.black_led;
    let layout = csv::Layout {
        names_first,
        numbering,
        verdicts: None,
    };
    let as_csv = |rows: String| {
        let header = layout.header();
        let rows = rows
            .lines()
            .map(|row| row.split(',').map(str::to_owned).collect());
        csv_rows(
            entry,
            &header.trim_end().split(',').collect::<Vec<_>>(),
            rows.collect(),
        )
    };
    let game = entry.game().and_then(|game| {
        match args.format == Format::Csv && csv::Layout::of(game).names_first && !names_first {
            true => Err("Black moved first, which this CSV has no column for; add --first red"),
            false => Ok(game),
        }
    });
    let game = match (game, args.format) {
        (Ok(game), _) => game,
        (Err(error), Format::Json) if args.input.lines => {
            return Answer::new(json_error(entry, error)).complaining(Exit::BadInput, error);
        }
        (Err(error), Format::Csv) if !entry.is_alone => {
            return Answer::new(as_csv(String::new())).complaining(Exit::BadInput, error);
        }
        (Err(error), _) => return Answer::default().complaining(Exit::BadInput, error),
    };
    let report = count(entry, game, options);
    let gap = if entry.index > 0 { "\n" } else { "" }.to_owned();
    let answer = Answer::new(match args.format {
        Format::Table => gap + &formats::table(game, args.take_wins, &report, numbering),
        Format::Json => formats::json(game, args.take_wins, &report, numbering),
        Format::Csv => as_csv(layout.rows(game, args.take_wins, &report)),
        Format::Classic => gap + &formats::classic(&report),
    });
    match report.status {
        Status::Limited(limit) if must_be_exact(args.method) => {
            answer.complaining(Exit::FellShort, explain(limit, options))
        }
        _ if game.outcome().is_some() && args.format != Format::Table => {
            answer.complaining(Exit::Done, "the game is over, so no column is open")
        }
        _ => answer,
    }
}

const fn must_be_exact(method: Method) -> bool {
    matches!(method, Method::Exact | Method::Recursive)
}

fn count(entry: &Entry, game: &Game, options: Options) -> Report {
    let clock = stopwatch();
    let mut counter = Counter::new(game.position(), options);
    let mut progress = Progress::of(entry, "{msg} {wide_bar} {percent}% {elapsed}");
    loop {
        let doing = match counter.step(&clock) {
            Status::Estimating => "Estimating",
            Status::Counting => "Counting",
            _ => return counter.report(),
        };
        progress
            .iter_mut()
            .for_each(|progress| progress.show(clock(), doing, counter.report().progress));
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
        Limit::Overflow => ". Instead,".to_owned(),
    };
    format!("{limit}{remedy} use --method estimate or --method auto for an estimate")
}
