//! A position's tree, counted within the limits.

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

/// More rows than anyone reads: some 15 MB of JSON.
const MOST_ROWS: usize = 100_000;
/// Graphviz takes minutes over more. The whole 3x3 tree fits.
const MOST_DRAWN: usize = 5_000;
/// What a path takes: as a node, and then as text in the longest format.
const BYTES_PER_PATH: usize = 1500;
/// Waking other threads takes longer than a count with this few empty cells.
const FEW_CELLS: usize = 16;

#[derive(Debug, thiserror::Error)]
#[error("--depth {depth} has up to {} paths here, and at most {} {why}; use --depth {deepest}, or start from a later position", readable(*.paths), readable(*.most as f64))]
pub struct TooDeep {
    depth: usize,
    paths: f64,
    most: usize,
    why: &'static str,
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
    /// Whether every count was looked up.
    pub is_stored: bool,
}

impl<'a> Counted<'a> {
    /// Refuses at once a tree that is too large to hold or to print.
    pub fn new(
        game: &'a Game,
        args: &AnalyzeArgs,
        mut options: Options,
        is_alone: bool,
    ) -> Result<Self, Refusal> {
        let (position, depth) = (game.position(), args.depth.into());
        // The sweep leaves a fifth of its memory spare, which from 60 MB up covers the program's own.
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

    /// The paths that have a count, each before those that go on from it.
    pub fn paths(&self) -> impl Iterator<Item = (&Node, Tally)> {
        let below = self.root.all().into_iter().skip(1);
        below.filter_map(|node| Some((node, node.tally?)))
    }
}
