//! `connect4 analyze`.

mod args;
mod check;
mod dot;
mod formats;
mod student;

pub use args::AnalyzeArgs;

use crate::cli::batch::{self, Answer};
use crate::cli::exit::{Exit, complain};
use crate::cli::input::{Entries, Entry};
use crate::cli::interrupt;
use crate::cli::options::seed_or_random;
use crate::cli::progress::Progress;
use crate::cli::records::{csv_rows, json_error};
use crate::clock::{LONGEST, stopwatch};
use crate::count::tree::{Node, most_paths};
use crate::count::{Limit, Options, Status, Tally};
use crate::rules::Game;
use crate::text::figure::Figure;
use crate::text::{Numbering, classic, csv};
use args::Format;
use std::io;
use std::time::Duration;

/// More rows than anyone reads: some 15 MB of JSON.
const MOST_ROWS: usize = 100_000;
/// Graphviz takes minutes over more. The whole 3x3 tree fits.
const MOST_DRAWN: usize = 5_000;

/// A position's tree, and how it is to be written.
struct Counted<'a> {
    game: &'a Game,
    take_wins: bool,
    numbering: Numbering,
    depth: usize,
    root: Node,
    limit: Option<Limit>,
}

impl Counted<'_> {
    /// The paths that have a count, each before those that go on from it.
    fn paths(&self) -> impl Iterator<Item = (&Node, Tally)> {
        let below = self.root.all().into_iter().skip(1);
        below.filter_map(|node| Some((node, node.tally?)))
    }
}

pub fn run(args: AnalyzeArgs) -> io::Result<Exit> {
    if let Some(problem) = args.contradiction() {
        return Ok(complain(Exit::BadInput, problem));
    }
    let usual_time = if args.method.must_be_exact() || args.check.is_some() {
        Duration::from_secs(600)
    } else {
        Options::default().time
    };

    let options = Options {
        method: args.method,
        take_wins: args.take_wins,
        time: args.time.unwrap_or(usual_time).min(LONGEST),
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
            let options = Options { threads, ..options };
            match &args.check {
                Some(file) => check::answer(entry, file, &args, options),
                None => answer(entry, &args, options),
            }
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
    };
    let as_csv = |rows| {
        let header = layout.header();
        let mut names: Vec<&str> = header.trim_end().split(',').collect();
        names.extend(formats::PATH_FIELDS.iter().filter(|_| args.depth > 1));
        csv_rows(entry, &names, rows)
    };
    let outline = entry.game().map_err(str::to_owned).and_then(|game| {
        match args.format == Format::Csv && csv::Layout::of(game).names_first && !names_first {
            true => Err(
                "Black moved first, which this CSV has no column for; add --first red".to_owned(),
            ),
            false => Ok((game, outline(game, args)?)),
        }
    });
    let (game, mut root) = match (outline, args.format) {
        (Ok(outline), _) => outline,
        (Err(error), Format::Json) if args.input.lines => {
            return Answer::new(json_error(entry, &error)).complaining(Exit::BadInput, error);
        }
        (Err(error), Format::Csv) if !entry.is_alone => {
            return Answer::new(as_csv(Vec::new())).complaining(Exit::BadInput, error);
        }
        (Err(error), _) => return Answer::default().complaining(Exit::BadInput, error),
    };
    if entry.is_alone && !args.input.lines {
        interrupt::listen();
    }
    let limit = count(entry, &mut root, options);
    let counted = Counted {
        game,
        take_wins: args.take_wins,
        numbering,
        depth: args.depth.into(),
        root,
        limit,
    };
    let gap = if entry.index > 0 { "\n" } else { "" }.to_owned();
    let answer = Answer::new(match args.format {
        Format::Table => gap + &formats::table(&counted),
        Format::Json => formats::json(&counted),
        Format::Csv => as_csv(formats::csv(&counted, layout)),
        Format::Classic => {
            gap + &classic::write(counted.paths().map(|(node, tally)| (node.column(), tally)))
        }
        Format::Dot => dot::write(&counted),
    });
    match limit {
        _ if interrupt::has_come() => answer.complaining(
            Exit::Interrupted,
            "interrupted; these are the figures so far",
        ),
        Some(limit) if args.method.must_be_exact() => {
            answer.complaining(Exit::FellShort, explain(limit, options))
        }
        _ if game.outcome().is_some() && args.format != Format::Table => {
            answer.complaining(Exit::Done, "the game is over, so no column is open")
        }
        _ => answer,
    }
}

/// The tree to count, unless it is too large to print.
fn outline(game: &Game, args: &AnalyzeArgs) -> Result<Node, String> {
    let (most, verb) = match args.format {
        Format::Dot => (MOST_DRAWN, "drawn"),
        _ => (MOST_ROWS, "listed"),
    };
    let to_depth = |depth| Node::outline(game.position(), args.take_wins, depth, most);
    let depth = args.depth.into();
    to_depth(depth).ok_or_else(|| {
        let size = match most_paths(game.position(), depth) {
            paths if paths < 1e12 => Figure::Exact(paths.round() as i128).readable(),
            paths => format!("{paths:.1e}"),
        };
        let deepest = (1..depth)
            .take_while(|&depth| to_depth(depth).is_some())
            .count();
        format!(
            "--depth {depth} has up to {size} paths here, and at most {} are {verb}; \
             use --depth {deepest}, or start from a later position",
            Figure::Exact(most as i128).readable()
        )
    })
}

fn count(entry: &Entry, root: &mut Node, options: Options) -> Option<Limit> {
    let clock = stopwatch();
    let mut progress = Progress::of(entry, "{msg} {wide_bar} {percent}% {elapsed}");
    root.count(
        options,
        &clock,
        &interrupt::has_come,
        &mut |status, share| {
            let doing = if status == Status::Estimating {
                "Estimating"
            } else {
                "Counting"
            };
            progress
                .iter_mut()
                .for_each(|progress| progress.show(clock(), doing, share));
        },
    )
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
