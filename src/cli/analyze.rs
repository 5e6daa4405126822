//! `connect4 analyze`.

use super::args::{AnalyzeArgs, Format};
use super::{Exit, Progress, batch, formats, seed_or_random};
use crate::clock::stopwatch;
use crate::count::{Counter, Limit, Method, Options, Report, Status};
use crate::notation;
use crate::present::csv;
use crate::rules::Game;
use std::io::{self, Write};
use std::time::Duration;

pub fn run(args: &AnalyzeArgs) -> io::Result<Exit> {
    let must_be_exact = matches!(args.method, Method::Exact | Method::Recursive);
    let usual_time = if must_be_exact {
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
    let mut out = io::stdout().lock();
    let hints = args.input.position.hints();
    let mut first = true;
    let mut layout = csv::Layout {
        names_first: hints.first.is_some(),
        verdicts: None,
    };
    batch::for_each(&args.input, true, |item| {
        let game = match notation::read(&item.text, hints) {
            Ok(game) => game,
            Err(error) => return Ok(item.complain(Exit::BadInput, error)),
        };
        if args.format == Format::Csv && csv::Layout::of(&game).names_first && !layout.names_first {
            if !first {
                let problem =
                    "Black moved first, which this CSV has no column for; add --first red";
                return Ok(item.complain(Exit::BadInput, problem));
            }
            layout.names_first = true;
        }
        let report = count(&game, options);
        let lead = match (args.format, std::mem::take(&mut first)) {
            (Format::Csv, true) => &layout.header(),
            (Format::Table | Format::Classic, false) => "\n",
            _ => "",
        };
        let text = match args.format {
            Format::Table => formats::table(&game, args.take_wins, &report),
            Format::Json => formats::json(&game, args.take_wins, &report)?,
            Format::Csv => layout.rows(&game, args.take_wins, &report),
            Format::Classic => formats::classic(&report),
        };
        write!(out, "{lead}{text}")?;
        Ok(match report.status {
            Status::Limited(limit) if must_be_exact => {
                item.complain(Exit::FellShort, explain(limit, options))
            }
            _ if game.outcome().is_some() && args.format != Format::Table => {
                item.complain(Exit::Done, "the game is over, so no column is open")
            }
            _ => Exit::Done,
        })
    })
}

fn count(game: &Game, options: Options) -> Report {
    let clock = stopwatch();
    let mut counter = Counter::new(game.position(), options);
    let mut progress = Progress::new("{msg} {wide_bar} {percent}% {elapsed}");
    loop {
        let doing = match counter.step(&clock) {
            Status::Estimating => "Estimating",
            Status::Counting => "Counting",
            _ => return counter.report(),
        };
        progress.show(clock(), doing, counter.report().progress);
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
