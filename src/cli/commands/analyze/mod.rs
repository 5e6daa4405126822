//! The `connect4 analyze` command, which counts each column's net wins.

mod args;
mod check;
mod counted_tree;
mod dot;
mod formats;

pub use args::AnalyzeArgs;

use crate::cli::allocator;
use crate::cli::batch;
use crate::cli::exit::{ExitStatus, report_problem};
use crate::cli::input::{InputEntry, PositionInput};
use crate::cli::interrupt;
use crate::cli::options::{self, seed_or_random};
use crate::cli::output::PositionOutput;
use crate::cli::records::json_error;
use crate::clock::UNLIMITED_TIME;
use crate::count::{Limit, Options};
use crate::text::{classic, csv};
use args::AnalyzeFormat;
use counted_tree::{CountTreeError, CountedTree};
use std::fmt::Display;
use std::io;
use std::time::Duration;

const BLACK_FIRST_IN_CSV_ERROR: &str =
    "Black moved first, which this CSV has no column for; add --first red";
const RESUME_ADVICE: &str = "run the same command to go on";

pub fn run(args: &'static mut AnalyzeArgs) -> io::Result<ExitStatus> {
    args.move_report_paths_to_check();
    let args = &*args;
    if let Some(problem) = args.conflict_message() {
        return Ok(report_problem(ExitStatus::BadInput, problem));
    }
    let default_time = if args.scratch.is_some() {
        UNLIMITED_TIME
    } else if args.method.is_exact_only() || !args.check.is_empty() {
        Duration::from_secs(600)
    } else {
        Options::default().time
    };
    let options = Options {
        method: args.method,
        take_wins: args.take_wins,
        time: args.time.unwrap_or(default_time).min(UNLIMITED_TIME),
        memory_mb: args.memory,
        threads: options::thread_count(args.threads),
        seed: seed_or_random(args.seed)?,
        use_stored: !args.no_book,
    };
    allocator::share_one_heap();
    if !args.check.is_empty() {
        return check::run(args, options);
    }
    // Count one position at a time, with all the cores and all the memory, so that no result
    // depends on the other positions in the file.
    batch::run(PositionInput::from_args(&args.input), 1, move || {
        let mut layout = None;
        move |entry: &InputEntry| {
            let layout = *layout.get_or_insert_with(|| csv::CsvLayout {
                has_first_player_column: args.input.hints().first.is_some()
                    || entry
                        .game()
                        .is_ok_and(|game| csv::CsvLayout::for_game(game).has_first_player_column),
                numbering: args.input.numbering(),
            });
            analyze_entry(entry, args, options, layout)
        }
    })
}

fn analyze_entry(
    entry: &InputEntry,
    args: &AnalyzeArgs,
    options: Options,
    layout: csv::CsvLayout,
) -> PositionOutput {
    let error_output = |exit_status: ExitStatus, error: &dyn Display| {
        let out = match args.format() {
            AnalyzeFormat::Json if args.input.file.is_some() => json_error(entry, error),
            AnalyzeFormat::Csv if !entry.is_only_entry => {
                formats::to_csv(entry, None, args.depth.into(), layout)
            }
            _ => String::new(),
        };
        PositionOutput::new(out).with_problem(exit_status, error)
    };
    let game = match entry.game() {
        Ok(game)
            if args.format() == AnalyzeFormat::Csv
                && csv::CsvLayout::for_game(game).has_first_player_column
                && !layout.has_first_player_column =>
        {
            return error_output(ExitStatus::BadInput, &BLACK_FIRST_IN_CSV_ERROR);
        }
        Ok(game) => game,
        Err(error) => return error_output(ExitStatus::BadInput, error),
    };
    if entry.is_only_entry {
        interrupt::install_ctrl_c_handler();
    }
    let tree = match CountedTree::new(game, args, options, entry.is_only_entry) {
        Ok(tree) => tree,
        Err(CountTreeError::DepthTooLarge(error)) => {
            return error_output(ExitStatus::BadInput, &error);
        }
        Err(CountTreeError::ScratchFolder(folder_error)) => {
            return error_output(ExitStatus::Failure, &folder_error);
        }
    };
    let gap = if entry.index > 0 { "\n" } else { "" }.to_owned();
    let output = PositionOutput::new(match args.format() {
        AnalyzeFormat::Table => gap + &formats::to_table(&tree),
        AnalyzeFormat::Json => formats::to_json(&tree),
        AnalyzeFormat::Csv => formats::to_csv(entry, Some(&tree), tree.depth, layout),
        AnalyzeFormat::Classic => {
            gap + &classic::exercise_output_text(
                tree.counted_paths()
                    .map(|(node, tally)| (node.column(), tally)),
            )
        }
        AnalyzeFormat::Dot => dot::to_dot(&tree),
    });
    let (counted_path_count, path_count) = (
        tree.counted_paths().count(),
        tree.root.nodes_in_preorder().len() - 1,
    );
    match tree.limit_reached {
        Some(limit @ (Limit::Time | Limit::Memory)) if args.scratch.is_some() => match limit {
            _ if interrupt::is_interrupted() => {
                output.with_problem(ExitStatus::Interrupted, format_args!("interrupted; {RESUME_ADVICE}"))
            }
            Limit::Time => {
                output.with_problem(ExitStatus::Failure, format_args!("time is up; {RESUME_ADVICE}"))
            }
            _ => output.with_problem(
                ExitStatus::Failure,
                format_args!(
                    "even one piece of the count outgrows memory; raise --memory, and {RESUME_ADVICE}"
                ),
            ),
        },
        _ if interrupt::is_interrupted() => output.with_problem(
            ExitStatus::Interrupted,
            "interrupted; these are the figures so far",
        ),
        Some(limit) if args.method.is_exact_only() || args.scratch.is_some() => {
            output.with_problem(ExitStatus::Failure, limit_reached_message(limit, options))
        }
        _ if counted_path_count < path_count => output.with_problem(
            ExitStatus::Failure,
            format_args!(
                "the time limit left out {} of the {path_count} paths; raise --time, or lower --depth",
                path_count - counted_path_count
            ),
        ),
        _ if game.outcome().is_some() && args.format() != AnalyzeFormat::Table => {
            output.with_problem(ExitStatus::Success, "the game is over, so no column is open")
        }
        _ => output,
    }
}

fn limit_reached_message(limit: Limit, options: Options) -> String {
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
