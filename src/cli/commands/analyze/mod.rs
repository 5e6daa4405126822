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
        Ok(game) => game,
        Err(error) => return error_output(ExitStatus::BadInput, error),
    };
    if args.format() == AnalyzeFormat::Csv
        && csv::CsvLayout::for_game(game).has_first_player_column
        && !layout.has_first_player_column
    {
        return error_output(ExitStatus::BadInput, &BLACK_FIRST_IN_CSV_ERROR);
    }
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
    let output = PositionOutput::new(format_tree(entry, &tree, args.format(), layout));
    with_count_problem(output, &tree, args, options)
}

fn format_tree(
    entry: &InputEntry,
    tree: &CountedTree,
    format: AnalyzeFormat,
    layout: csv::CsvLayout,
) -> String {
    let separator = if entry.index > 0 { "\n" } else { "" }.to_owned();
    match format {
        AnalyzeFormat::Table => separator + &formats::to_table(tree),
        AnalyzeFormat::Json => formats::to_json(tree),
        AnalyzeFormat::Csv => formats::to_csv(entry, Some(tree), tree.depth, layout),
        AnalyzeFormat::Classic => {
            let tallies = tree
                .counted_paths()
                .map(|(node, tally)| (node.column(), tally));
            separator + &classic::exercise_output_text(tallies)
        }
        AnalyzeFormat::Dot => dot::to_dot(tree),
    }
}

/// Adds to `output` the reason why the count is incomplete or empty, if it is.
fn with_count_problem(
    output: PositionOutput,
    tree: &CountedTree,
    args: &AnalyzeArgs,
    options: Options,
) -> PositionOutput {
    let is_on_disk = args.scratch.is_some();
    if is_on_disk && let Some(limit @ (Limit::Time | Limit::Memory)) = tree.limit_reached {
        return with_resume_advice(output, limit);
    }
    if interrupt::is_interrupted() {
        return output.with_problem(
            ExitStatus::Interrupted,
            "interrupted; these are the figures so far",
        );
    }
    let must_be_exact = args.method.is_exact_only() || is_on_disk;
    if must_be_exact && let Some(limit) = tree.limit_reached {
        return output.with_problem(ExitStatus::Failure, limit_reached_message(limit, options));
    }
    let path_count = tree.root.nodes_in_preorder().len() - 1;
    let uncounted_path_count = path_count - tree.counted_paths().count();
    if uncounted_path_count > 0 {
        return output.with_problem(
            ExitStatus::Failure,
            format_args!(
                "the time limit left out {uncounted_path_count} of the {path_count} paths; raise --time, or lower --depth"
            ),
        );
    }
    if tree.game.outcome().is_some() && args.format() != AnalyzeFormat::Table {
        return output.with_problem(
            ExitStatus::Success,
            "the game is over, so no column is open",
        );
    }
    output
}

/// Adds to `output` why a count on disk stopped, and how to resume it. `limit` is the limit on
/// either time or memory.
fn with_resume_advice(output: PositionOutput, limit: Limit) -> PositionOutput {
    let (exit_status, reason) = if interrupt::is_interrupted() {
        (ExitStatus::Interrupted, "interrupted;")
    } else if limit == Limit::Time {
        (ExitStatus::Failure, "time is up;")
    } else {
        (
            ExitStatus::Failure,
            "even one piece of the count outgrows memory; raise --memory, and",
        )
    };
    output.with_problem(exit_status, format_args!("{reason} {RESUME_ADVICE}"))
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
