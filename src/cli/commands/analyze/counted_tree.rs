//! Counts a position's game tree to the requested depth, within the limits on time and memory.

use super::args::{AnalyzeArgs, AnalyzeFormat};
use crate::cli::interrupt;
use crate::cli::options::PROGRAM_OVERHEAD_MB;
use crate::cli::progress::Progress;
use crate::clock::{Budget, stopwatch};
use crate::count::scratch::ScratchError;
use crate::count::tree::{CountNode, count_move_sequences};
use crate::count::{Limit, Options, Status, Tally};
use crate::rules::Game;
use crate::text::figure::Figure;
use crate::wording::Numbering;
use indicatif::HumanDuration;
use std::time::Duration;

/// The limit on the number of paths that are listed. This many make about 15 MB of JSON.
const MAX_LISTED_PATHS: usize = 100_000;
/// The limit on the number of paths in a Graphviz drawing, beyond which Graphviz takes minutes. The
/// whole 3x3 tree fits within it.
const MAX_DRAWN_PATHS: usize = 5_000;
/// The memory that one path needs, for its tree node and for its text in the longest output format.
const BYTES_PER_PATH: usize = 1500;
/// A position with at most this many empty cells is counted on one thread, because waking other
/// threads would take longer than the count.
const MAX_EMPTY_CELLS_FOR_ONE_THREAD: usize = 16;

#[derive(Debug, thiserror::Error)]
#[error("--depth {depth} has up to {} paths here, and at most {} {limit_text}; use --depth {max_depth}, or start from a later position", format_path_count(*.path_count), format_path_count(*.path_limit as f64))]
pub struct DepthTooLargeError {
    depth: usize,
    path_count: f64,
    /// The largest number of paths that is allowed.
    path_limit: usize,
    /// Which limit was exceeded, as a phrase such as "fit in --memory".
    limit_text: &'static str,
    /// The largest depth that stays within the limit.
    max_depth: usize,
}

pub enum CountTreeError {
    DepthTooLarge(DepthTooLargeError),
    ScratchFolder(ScratchError),
}

fn format_path_count(count: f64) -> String {
    match count < 1e12 {
        true => Figure::Exact(count.round() as i128).readable_text(),
        false => format!("{count:.1e}"),
    }
}

pub struct CountedTree<'a> {
    pub game: &'a Game,
    pub take_wins: bool,
    pub numbering: Numbering,
    pub depth: usize,
    pub root: CountNode,
    pub limit_reached: Option<Limit>,
    /// Whether every count came from the precomputed counts, so that nothing had to be counted.
    pub is_from_stored_counts: bool,
}

impl<'a> CountedTree<'a> {
    /// Counts the tree. If the tree would be too large to hold or to print, fails before any
    /// counting starts.
    pub fn new(
        game: &'a Game,
        args: &AnalyzeArgs,
        mut options: Options,
        is_only_entry: bool,
    ) -> Result<Self, CountTreeError> {
        let (position, depth) = (game.position(), args.depth.into());
        // Reserve memory for the program itself. The sweep leaves a fifth of its budget unused,
        // which is enough for that once `--memory` is 70 MB or more.
        let overhead_mb = PROGRAM_OVERHEAD_MB
            .saturating_sub(args.memory / 5)
            .min(args.memory / 2);
        let paths_that_fit =
            (args.memory - overhead_mb) as usize * (1 << 20) / 4 * 3 / BYTES_PER_PATH;
        let output_limit = match args.format() {
            AnalyzeFormat::Dot => (MAX_DRAWN_PATHS, "are drawn"),
            _ => (MAX_LISTED_PATHS, "are listed"),
        };
        let (path_limit, limit_text) = output_limit.min((paths_that_fit, "fit in --memory"));
        let tree_to_depth =
            |depth| CountNode::uncounted_tree(position, options.take_wins, depth, path_limit);
        let mut root = tree_to_depth(depth).ok_or_else(|| {
            CountTreeError::DepthTooLarge(DepthTooLargeError {
                max_depth: (1..depth)
                    .take_while(|&depth| tree_to_depth(depth).is_some())
                    .count(),
                path_count: count_move_sequences(position, depth),
                depth,
                path_limit,
                limit_text,
            })
        })?;
        options.memory_mb = args.memory
            - overhead_mb
            - ((root.nodes_in_preorder().len() * BYTES_PER_PATH) >> 20) as u32;
        if position.empty_cell_count() <= MAX_EMPTY_CELLS_FOR_ONE_THREAD {
            options.threads = 1;
        }

        let clock = stopwatch();
        let budget =
            Budget::new(&clock, options.time).with_stop_condition(&interrupt::is_interrupted);
        let mut progress = Progress::new("{msg} {wide_bar} {percent}% {elapsed}", is_only_entry);
        let is_from_stored_counts = root.fill_from_stored(options);
        let limit_reached = match &args.scratch {
            _ if is_from_stored_counts => None,
            Some(folder) => {
                let show = &mut |fraction_done, time_left: Option<Duration>| match time_left {
                    Some(time_left) => progress.show_or_log(
                        format_args!("Counting, about {} left", HumanDuration(time_left)),
                        fraction_done,
                    ),
                    None => progress.show_or_log("Counting", fraction_done),
                };
                root.count_on_disk(folder, options, &budget, show)
                    .map_err(CountTreeError::ScratchFolder)?
            }
            None => root.count(
                options,
                &budget,
                &mut |status, fraction_done| match status {
                    Status::Estimating => progress.show("Estimating", fraction_done),
                    _ => progress.show("Counting", fraction_done),
                },
            ),
        };
        Ok(Self {
            game,
            take_wins: options.take_wins,
            numbering: args.input.numbering(),
            depth,
            root,
            limit_reached,
            is_from_stored_counts,
        })
    }

    /// Returns the paths that have a count, with each path before the longer paths that extend it.
    pub fn counted_paths(&self) -> impl Iterator<Item = (&CountNode, Tally)> {
        let below = self.root.nodes_in_preorder().into_iter().skip(1);
        below.filter_map(|node| Some((node, node.tally?)))
    }
}
