//! Counts a position's game tree to the requested depth, within the limits on time and memory.

use super::args::{AnalyzeArgs, Format};
use crate::cli::interrupt;
use crate::cli::options::OWN_MB;
use crate::cli::progress::Progress;
use crate::clock::{Budget, stopwatch};
use crate::count::scratch::Trouble;
use crate::count::tree::{Node, most_paths};
use crate::count::{Limit, Options, Status, Tally};
use crate::rules::Game;
use crate::text::Numbering;
use crate::text::figure::Figure;
use indicatif::HumanDuration;
use std::time::Duration;

/// The limit on the number of paths that are listed. This many make about 15 MB of JSON.
const MOST_ROWS: usize = 100_000;
/// The limit on the number of paths in a Graphviz drawing, beyond which Graphviz takes minutes. The
/// whole 3x3 tree fits within it.
const MOST_DRAWN: usize = 5_000;
/// The memory that one path needs, for its tree node and for its text in the longest output format.
const BYTES_PER_PATH: usize = 1500;
/// A position with at most this many empty cells is counted on one thread, because waking other
/// threads would take longer than the count.
const FEW_CELLS: usize = 16;

#[derive(Debug, thiserror::Error)]
#[error("--depth {depth} has up to {} paths here, and at most {} {why}; use --depth {deepest}, or start from a later position", readable(*.paths), readable(*.most as f64))]
pub struct TooDeep {
    depth: usize,
    paths: f64,
    /// The largest number of paths that is allowed.
    most: usize,
    /// Which limit was exceeded, as a phrase such as "fit in --memory".
    why: &'static str,
    /// The largest depth that stays within the limit.
    deepest: usize,
}

pub enum Refusal {
    TooDeep(TooDeep),
    Folder(Trouble),
}

fn readable(count: f64) -> String {
    match count < 1e12 {
        true => Figure::Exact(count.round() as i128).readable(),
        false => format!("{count:.1e}"),
    }
}

pub struct Counted<'a> {
    pub game: &'a Game,
    pub take_wins: bool,
    pub numbering: Numbering,
    pub depth: usize,
    pub root: Node,
    pub limit: Option<Limit>,
    /// Whether every count came from the precomputed counts, so that nothing had to be counted.
    pub is_stored: bool,
}

impl<'a> Counted<'a> {
    /// Counts the tree. If the tree would be too large to hold or to print, fails before any
    /// counting starts.
    pub fn new(
        game: &'a Game,
        args: &AnalyzeArgs,
        mut options: Options,
        is_alone: bool,
    ) -> Result<Self, Refusal> {
        let (position, depth) = (game.position(), args.depth.into());
        // Reserve memory for the program itself. The sweep leaves a fifth of its budget unused,
        // which is enough for that once `--memory` is 60 MB or more.
        let own_mb = OWN_MB.saturating_sub(args.memory / 5).min(args.memory / 2);
        let room = (args.memory - own_mb) as usize * (1 << 20) / 4 * 3 / BYTES_PER_PATH;
        let printed = match args.format() {
            Format::Dot => (MOST_DRAWN, "are drawn"),
            _ => (MOST_ROWS, "are listed"),
        };
        let (most, why) = printed.min((room, "fit in --memory"));
        let to_depth = |depth| Node::outline(position, options.take_wins, depth, most);
        let mut root = to_depth(depth).ok_or_else(|| {
            Refusal::TooDeep(TooDeep {
                deepest: (1..depth)
                    .take_while(|&depth| to_depth(depth).is_some())
                    .count(),
                paths: most_paths(position, depth),
                depth,
                most,
                why,
            })
        })?;
        options.memory_mb =
            args.memory - own_mb - ((root.all().len() * BYTES_PER_PATH) >> 20) as u32;
        if position.empty_count() <= FEW_CELLS {
            options.threads = 1;
        }

        let clock = stopwatch();
        let budget = Budget::new(&clock, options.time).or_until(&interrupt::has_come);
        let mut progress = Progress::new("{msg} {wide_bar} {percent}% {elapsed}", is_alone);
        let is_stored = root.look_up(options);
        let limit = match &args.scratch {
            _ if is_stored => None,
            Some(folder) => {
                let show = &mut |share, left: Option<Duration>| match left {
                    Some(left) => progress.show_or_log(
                        format_args!("Counting, about {} left", HumanDuration(left)),
                        share,
                    ),
                    None => progress.show_or_log("Counting", share),
                };
                (root.count_in(folder, options, &budget, show)).map_err(Refusal::Folder)?
            }
            None => root.count(options, &budget, &mut |status, share| match status {
                Status::Estimating => progress.show("Estimating", share),
                _ => progress.show("Counting", share),
            }),
        };
        Ok(Self {
            game,
            take_wins: options.take_wins,
            numbering: args.input.numbering(),
            depth,
            root,
            limit,
            is_stored,
        })
    }

    /// Returns the paths that have a count, with each path before the longer paths that extend it.
    pub fn paths(&self) -> impl Iterator<Item = (&Node, Tally)> {
        let below = self.root.all().into_iter().skip(1);
        below.filter_map(|node| Some((node, node.tally?)))
    }
}
