//! Collects the counts for the game tree's open nodes and their children.

use super::{Context, Screen};
use crate::count::{Tally, play};
use crate::job::JobSpec;
use crate::page::jobs::WantedJob;
use crate::rules::Position;

/// A node of the game tree that is expanded to show its children.
pub struct OpenNode {
    pub path: Vec<usize>,
    pub position: Position,
    pub tally: Option<Tally>,
    /// The column, the resulting position and the count for each move that the recursion tries from
    /// this node.
    pub children: Vec<(usize, Position, Option<Tally>)>,
    /// The total of the children's counts, or `None` until every child has a count.
    pub sum_of_children: Option<Tally>,
}

impl Screen {
    /// Returns how many moves of the path the recursion would visit. With take wins on, the
    /// recursion tries only a winning move wherever one exists, so it may not reach the end of the
    /// path.
    pub(super) fn reachable_depth(&self, shared: Context) -> usize {
        let is_tried = |&depth: &usize| {
            let moves = play::tried_moves(
                self.game_at_depth(depth).position(),
                shared.settings.get().take_wins,
            );
            moves.iter().any(|&(column, _)| column == self.path[depth])
        };
        (0..self.path.len()).take_while(is_tried).count()
    }

    /// Returns the job that counts the deepest open node that has no figures yet. If every node has
    /// figures, the job counts the deepest node whose count is unfinished.
    pub fn wanted_job(&self, shared: Context) -> Option<WantedJob> {
        let options = shared.settings.count_options(shared.env);
        let spec = JobSpec::Count(options);
        let games = (0..=self.reachable_depth(shared))
            .rev()
            .map(|depth| self.game_at_depth(depth));
        let unfinished =
            games.filter(|game| game.outcome().is_none() && !shared.jobs.is_done(game, spec));
        let first = unfinished.min_by_key(|game| {
            let report = shared.jobs.count_report(game, options);
            let total = |report| play::total_tally(game.position(), options.take_wins, report);
            report.and_then(total).is_some()
        });
        first.map(|game| WantedJob::new(&game, spec))
    }

    /// Returns the open nodes, starting with the root. A node without an exact count uses the sum
    /// of its children, so that the estimates on the screen add up as exact counts do.
    pub fn open_nodes(&self, shared: Context) -> Vec<OpenNode> {
        let mut nodes = Vec::<OpenNode>::new();
        let options = shared.settings.count_options(shared.env);
        for depth in (0..=self.reachable_depth(shared)).rev() {
            let game = self.game_at_depth(depth);
            let (position, report) = (*game.position(), shared.jobs.count_report(&game, options));
            let (mut children, mut child_tallies) = (Vec::new(), Vec::new());
            for (column, child_position) in play::tried_moves(&position, options.take_wins) {
                let mut tally = report.map_or(play::finished_tally(&child_position), |report| {
                    report.tally(column)
                });
                if let Some(open_child) = nodes
                    .last_mut()
                    .filter(|open_child| open_child.position == child_position)
                {
                    tally = tally
                        .filter(Tally::is_exact)
                        .or(open_child.sum_of_children)
                        .or(tally);
                    open_child.tally = tally;
                }
                children.push((column, child_position, tally));
                child_tallies.extend(tally);
            }
            let sum_of_children = play::sum_tallies(&child_tallies, 1)
                .filter(|_| child_tallies.len() == children.len());
            let sum_of_children = play::finished_tally(&position).or(sum_of_children);
            let path = self.path[..depth].to_vec();
            nodes.push(OpenNode {
                path,
                position,
                tally: sum_of_children,
                children,
                sum_of_children,
            });
        }
        nodes.reverse();
        nodes
    }
}
