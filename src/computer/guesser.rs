//! Guesses at positions that are too large to solve, by a best-first search over the learned
//! evaluation.
//!
//! The search resembles Monte Carlo tree search with the PUCT rule. Each visit walks down the tree,
//! at each node choosing the move with the best sum of its value and an exploration bonus. It then
//! expands the position that it reaches, by evaluating each move there with the network, and passes
//! the result back up. A move whose outcome is certain is not visited again.

use super::{Guess, Lean};
use crate::clock::Step;
use crate::rules::{Bits, Geometry, Position};
use crate::solve::learned::{Network, approximate_exp};
use crate::solve::{ColumnBounds, SearchNode, narrowed_by_published};
use std::ops::ControlFlow::{Break, Continue};

/// The weight of the exploration bonus, which sends visits to moves other than the best move so
/// far.
const EXPLORATION_WEIGHT: f32 = 1.5;
/// The softmax temperature of the priors: a move whose value is lower by this much gets about a
/// third of the prior.
const PRIOR_TEMPERATURE: f32 = 0.2;
/// The weight of a move's minimax value when it is blended with the move's mean value.
const MINIMAX_WEIGHT: f32 = 0.3;
/// The number of positions expanded in one step, which takes a few milliseconds.
const EXPANSIONS_PER_STEP: u32 = 240;
/// A move leans to one side if its value is at least this far from 0.
const LEAN_THRESHOLD: f32 = 0.3;

/// How many positions a search expands: at least some number under each column, so that every
/// column gets a value, and at most some number in total.
#[derive(Clone, Copy)]
pub(crate) struct GuessBudget {
    min_visits_per_column: u32,
    max_expansions: u32,
}

/// One move in the search tree. Its values run from -1 to 1, for the side that makes the move.
#[derive(Clone, Copy)]
struct MoveStats {
    cell_bit_index: u8,
    is_outcome_certain: bool,
    reply_count: u8,
    first_reply_index: u32,
    visits: u32,
    /// The move's prior probability among its siblings, from the network's first evaluation. It
    /// scales the exploration bonus.
    prior: f32,
    /// The mean of the values found below this move, which averages out the network's errors.
    mean_value: f32,
    /// The minimax of the values found below this move, which detects a trap sooner than the mean
    /// does.
    minimax_value: f32,
}

impl MoveStats {
    fn blended_value(&self) -> f32 {
        self.mean_value + MINIMAX_WEIGHT * (self.minimax_value - self.mean_value)
    }

    fn set_certain_value(&mut self, value: f32) {
        (self.is_outcome_certain, self.mean_value, self.minimax_value) = (true, value, value);
    }
}

pub(crate) struct Guesser {
    position: Position,
    geometry: Geometry<u128>,
    budget: GuessBudget,
    expansion_count: u32,
    /// Every move in the search tree. The root's moves come first, one for each open column from
    /// left to right.
    tree_moves: Vec<MoveStats>,
    root_move_count: usize,
}

impl GuessBudget {
    /// The budget for finding the leans of all columns, as Analyze does.
    pub const ANALYSIS: Self = Self {
        min_visits_per_column: 400,
        max_expansions: 12_000,
    };
    /// The budget for judging one move of a review. Level 11 also creates its guesser with this
    /// budget, but uses only the network's first evaluation of each move.
    pub const REVIEW: Self = Self {
        min_visits_per_column: 150,
        max_expansions: 3000,
    };
    /// The budget for choosing Perfect's move. The tree then takes up to 5 MB.
    pub const PERFECT_MOVE: Self = Self {
        min_visits_per_column: 1,
        max_expansions: 25_000,
    };
}

impl Guesser {
    /// Starts a search of `position`, in which the game must not be over.
    pub fn new(position: &Position, budget: GuessBudget) -> Self {
        let geometry = Geometry::new(position.rules());
        let mut guesser = Self {
            position: *position,
            geometry,
            budget,
            expansion_count: 0,
            tree_moves: Vec::new(),
            root_move_count: 0,
        };
        let root = SearchNode::new(&geometry, position);
        guesser.add_moves(&root, geometry.playable_cells(root.filled));
        guesser.root_move_count = guesser.tree_moves.len();
        guesser
    }

    /// Does one step of the search. `proven` has the bounds of every open column, and columns whose
    /// outcome is proven are not searched.
    pub fn advance(&mut self, proven: &[ColumnBounds]) -> Step {
        for (stats, column_bounds) in self.tree_moves.iter_mut().zip(proven) {
            if let Some(sign) = column_bounds.bounds.sign() {
                stats.set_certain_value(sign as f32);
            }
        }
        let root = SearchNode::new(&self.geometry, &self.position);
        // The whole tree is reserved at once, because a vector that grew by doubling would leave
        // its old buffers in a worker's memory.
        self.tree_moves.reserve_exact(
            (self.budget.max_expansions - self.expansion_count) as usize * self.root_move_count,
        );
        for _ in 0..EXPANSIONS_PER_STEP {
            let is_neglected = |stats: &MoveStats| {
                !stats.is_outcome_certain && stats.visits < self.budget.min_visits_per_column
            };
            let neglected = self.tree_moves[..self.root_move_count]
                .iter()
                .position(is_neglected);
            match neglected.or_else(|| self.select_move_to_visit(0, self.root_move_count)) {
                Some(index) if self.expansion_count < self.budget.max_expansions => {
                    _ = self.visit(index, &root)
                }
                _ => return Step::Finished(()),
            }
            self.expansion_count += 1;
        }
        Step::Unfinished
    }

    /// Returns the current guess, given the `proven` bounds of each open column.
    pub fn guess(&self, proven: &[ColumnBounds]) -> Guess {
        Guess {
            leans: proven
                .iter()
                .map(|column_bounds| self.lean(column_bounds))
                .collect(),
            choice: self.best_column(proven, &mut || 0.0).unwrap_or_default(),
        }
    }

    /// Returns the best-looking of `candidates`, after adding a value from `noise` to each. A
    /// proven win ranks above any guess and a proven loss below any, and the soonest win or the
    /// latest loss is preferred.
    pub fn best_column(
        &self,
        candidates: &[ColumnBounds],
        noise: &mut dyn FnMut() -> f32,
    ) -> Option<usize> {
        let rank = |candidate: &ColumnBounds| match candidate.bounds.sign() {
            Some(sign) => (2 * sign + candidate.bounds.lower()) as f32,
            None => self.pessimistic_value(candidate),
        };
        let ranks = candidates
            .iter()
            .map(|candidate| (rank(candidate) + noise(), candidate.column));
        ranks
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, column)| column)
    }

    /// Returns the lean of an open column, kept consistent with its proven bounds and with any
    /// published outcome.
    pub fn lean(&self, column_bounds: &ColumnBounds) -> Lean {
        let side = self.position.to_move();
        let narrowed = narrowed_by_published(&self.position, &[*column_bounds]);
        match self.value_within_bounds(&narrowed[0]) {
            value if value >= LEAN_THRESHOLD => Lean::Towards(side),
            value if value <= -LEAN_THRESHOLD => Lean::Towards(side.opponent()),
            _ => Lean::Even,
        }
    }

    fn value_within_bounds(&self, column_bounds: &ColumnBounds) -> f32 {
        let [floor, ceiling] = [column_bounds.bounds.lower(), column_bounds.bounds.upper()]
            .map(|score| score.signum() as f32);
        self.root_move(column_bounds.column)
            .blended_value()
            .max(floor)
            .min(ceiling)
    }

    /// Returns a column's value minus a penalty for uncertainty, so that a column with few visits
    /// is chosen only if it looks clearly better.
    fn pessimistic_value(&self, column_bounds: &ColumnBounds) -> f32 {
        let stats = self.root_move(column_bounds.column);
        let penalty = if stats.is_outcome_certain {
            0.0
        } else {
            1.0 / (stats.visits as f32).sqrt()
        };
        self.value_within_bounds(column_bounds) - penalty
    }

    fn root_move(&self, column: usize) -> &MoveStats {
        let open_columns = self.position.open_columns();
        let index = open_columns.take_while(|&open| open < column).count();
        &self.tree_moves[index]
    }

    /// Adds a move to the tree for each of `cells`, with the network's evaluation and a prior.
    fn add_moves(&mut self, node: &SearchNode<u128>, cells: u128) {
        let first = self.tree_moves.len();
        for cell in cells.single_bits() {
            let (value, is_outcome_certain) = match (cell & node.own_threats).any() {
                true => (1.0, true),
                false => Network::embedded().value_of_move(&self.geometry, node, cell),
            };
            let cell_bit_index = cell.trailing_zeros() as u8;
            let prior = approximate_exp(value / PRIOR_TEMPERATURE);
            self.tree_moves.push(MoveStats {
                cell_bit_index,
                is_outcome_certain,
                reply_count: 0,
                first_reply_index: 0,
                visits: 1,
                prior,
                mean_value: value,
                minimax_value: value,
            });
        }
        let added = &mut self.tree_moves[first..];
        let total = added.iter().map(|stats| stats.prior).sum::<f32>();
        let count = added.len() as f32;
        // A tenth of the prior is shared equally, so that a poor first evaluation never rules a
        // move out.
        added
            .iter_mut()
            .for_each(|stats| stats.prior = 0.9 * stats.prior / total + 0.1 / count);
    }

    /// Returns the index of the move to visit next, among the `count` siblings that start at index
    /// `first`. Returns `None` if all their outcomes are certain.
    fn select_move_to_visit(&self, first: usize, count: usize) -> Option<usize> {
        let siblings = &self.tree_moves[first..first + count];
        let exploration = EXPLORATION_WEIGHT
            * (siblings.iter().map(|stats| stats.visits).sum::<u32>() as f32).sqrt();
        let priority = |stats: &MoveStats| {
            stats.blended_value() + exploration * stats.prior / stats.visits as f32
        };
        let uncertain = (first..)
            .zip(siblings)
            .filter(|(_, stats)| !stats.is_outcome_certain);
        uncertain
            .map(|(index, stats)| (index, priority(stats)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, _)| index)
    }

    /// Expands one more position below the move at `index`, which is played from `node`. Returns
    /// the value found, for the side that makes that move.
    fn visit(&mut self, index: usize, node: &SearchNode<u128>) -> f32 {
        let mut stats = self.tree_moves[index];
        let (after_forced_moves, sign) = match node
            .after(&self.geometry, 1 << stats.cell_bit_index)
            .play_forced_moves(&self.geometry)
        {
            Continue((after_forced_moves, sign)) => (after_forced_moves, -sign as f32),
            Break(result) => return -result as f32,
        };
        let first = stats.first_reply_index as usize;
        let reply_value = self
            .select_move_to_visit(first, stats.reply_count.into())
            .map(|reply| self.visit(reply, &after_forced_moves));
        if stats.reply_count == 0 {
            let cells = after_forced_moves.safe_moves(&self.geometry);
            stats.first_reply_index = self.tree_moves.len() as u32;
            stats.reply_count = cells.count_ones() as u8;
            self.add_moves(&after_forced_moves, cells);
        }
        let replies =
            &self.tree_moves[stats.first_reply_index as usize..][..stats.reply_count.into()];
        let best = replies
            .iter()
            .map(|reply| reply.minimax_value)
            .fold(-1.0, f32::max);
        let best_certain = replies
            .iter()
            .filter(|reply| reply.is_outcome_certain)
            .map(|reply| reply.minimax_value)
            .fold(-1.0, f32::max);
        let found = sign * reply_value.unwrap_or(best).max(best_certain);
        stats.visits += 1;
        stats.mean_value += (found - stats.mean_value) / stats.visits as f32;
        stats.minimax_value = sign * best;
        if best_certain == 1.0 || replies.iter().all(|reply| reply.is_outcome_certain) {
            stats.set_certain_value(sign * best_certain);
        }
        self.tree_moves[index] = stats;
        found
    }
}
