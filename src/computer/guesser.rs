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
use crate::solve::learned::{Network, exponential};
use crate::solve::{ColumnBounds, Node, narrowed_by_published};
use std::ops::ControlFlow::{Break, Continue};

/// The weight of the exploration bonus, which sends visits to moves other than the best move so
/// far.
const CURIOSITY: f32 = 1.5;
/// The softmax temperature of the priors: a move whose value is lower by this much gets about a
/// third of the prior.
const TOLERANCE: f32 = 0.2;
/// The weight of a move's minimax value when it is blended with the move's mean value.
const SHARPNESS: f32 = 0.3;
/// The number of positions expanded in one step, which takes a few milliseconds.
const PIECE: u32 = 240;
/// A move leans to one side if its value is at least this far from 0.
const LEANING: f32 = 0.3;

/// How many positions a search expands: at least some number under each column, so that every
/// column gets a value, and at most some number in total.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    each: u32,
    total: u32,
}

/// One move in the search tree. Its values run from -1 to 1, for the side that makes the move.
#[derive(Clone, Copy)]
struct Branch {
    bit: u8,
    is_certain: bool,
    replies: u8,
    first_reply: u32,
    visits: u32,
    /// The move's prior probability among its siblings, from the network's first evaluation. It
    /// scales the exploration bonus.
    prior: f32,
    /// The mean of the values found below this move, which averages out the network's errors.
    mean: f32,
    /// The minimax of the values found below this move, which detects a trap sooner than the mean
    /// does.
    minimax: f32,
}

impl Branch {
    fn value(&self) -> f32 {
        self.mean + SHARPNESS * (self.minimax - self.mean)
    }

    fn settle(&mut self, value: f32) {
        (self.is_certain, self.mean, self.minimax) = (true, value, value);
    }
}

pub(crate) struct Guesser {
    position: Position,
    geometry: Geometry<u128>,
    reach: Reach,
    opened: u32,
    /// Every move in the search tree. The root's moves come first, one for each open column from
    /// left to right.
    branches: Vec<Branch>,
    columns: usize,
}

impl Reach {
    /// The budget for finding the leans of all columns, as Analyze does.
    pub const SURVEY: Self = Self {
        each: 400,
        total: 12_000,
    };
    /// The budget for judging one move of a review. Level 11 also passes it, but never advances the
    /// search.
    pub const GLANCE: Self = Self {
        each: 150,
        total: 3000,
    };
    /// The budget for choosing Perfect's move. The tree then takes up to 5 MB.
    pub const MOVE: Self = Self {
        each: 1,
        total: 25_000,
    };
}

impl Guesser {
    /// Starts a search of `position`, in which the game must not be over.
    pub fn new(position: &Position, reach: Reach) -> Self {
        let geometry = Geometry::new(position.rules());
        let mut guesser = Self {
            position: *position,
            geometry,
            reach,
            opened: 0,
            branches: Vec::new(),
            columns: 0,
        };
        let root = Node::new(&geometry, position);
        guesser.list(&root, geometry.playable(root.filled));
        guesser.columns = guesser.branches.len();
        guesser
    }

    /// Does one step of the search. `proven` has the bounds of every open column, and columns whose
    /// outcome is proven are not searched.
    pub fn advance(&mut self, proven: &[ColumnBounds]) -> Step {
        for (branch, open) in self.branches.iter_mut().zip(proven) {
            open.bounds
                .sign()
                .inspect(|&sign| branch.settle(sign as f32));
        }
        let root = Node::new(&self.geometry, &self.position);
        // The whole tree is reserved at once, because a vector that grew by doubling would leave
        // its old buffers in a worker's memory.
        self.branches
            .reserve_exact((self.reach.total - self.opened) as usize * self.columns);
        for _ in 0..PIECE {
            let is_neglected =
                |branch: &Branch| !branch.is_certain && branch.visits < self.reach.each;
            let neglected = self.branches[..self.columns].iter().position(is_neglected);
            match neglected.or_else(|| self.most_promising(0, self.columns)) {
                Some(index) if self.opened < self.reach.total => _ = self.visit(index, &root),
                _ => return Step::Finished(()),
            }
            self.opened += 1;
        }
        Step::Unfinished
    }

    /// Returns the current guess, given the `proven` bounds of each open column.
    pub fn guess(&self, proven: &[ColumnBounds]) -> Guess {
        Guess {
            leans: proven.iter().map(|open| self.lean(open)).collect(),
            choice: self.choice(proven, &mut || 0.0).unwrap_or_default(),
        }
    }

    /// Returns the best-looking of `candidates`, after adding a value from `noise` to each. A
    /// proven win ranks above any guess and a proven loss below any, and the soonest win or the
    /// latest loss is preferred.
    pub fn choice(
        &self,
        candidates: &[ColumnBounds],
        whim: &mut dyn FnMut() -> f32,
    ) -> Option<usize> {
        let merit = |open: &ColumnBounds| match open.bounds.sign() {
            Some(sign) => (2 * sign + open.bounds.lower()) as f32,
            None => self.merit(open),
        };
        let merits = candidates
            .iter()
            .map(|open| (merit(open) + whim(), open.column));
        merits
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|(_, column)| column)
    }

    /// Returns the lean of an open column, kept consistent with its proven bounds and with any
    /// published outcome.
    pub fn lean(&self, open: &ColumnBounds) -> Lean {
        let side = self.position.to_move();
        match self.value(&narrowed_by_published(&self.position, &[*open])[0]) {
            value if value >= LEANING => Lean::Towards(side),
            value if value <= -LEANING => Lean::Towards(side.opponent()),
            _ => Lean::Even,
        }
    }

    fn value(&self, open: &ColumnBounds) -> f32 {
        let [floor, ceiling] =
            [open.bounds.lower(), open.bounds.upper()].map(|score| score.signum() as f32);
        self.branch(open.column).value().max(floor).min(ceiling)
    }

    /// Returns a column's value minus a penalty for uncertainty, so that a column with few visits
    /// is chosen only if it looks clearly better.
    fn merit(&self, open: &ColumnBounds) -> f32 {
        let branch = self.branch(open.column);
        self.value(open)
            - if branch.is_certain {
                0.0
            } else {
                1.0 / (branch.visits as f32).sqrt()
            }
    }

    fn branch(&self, column: usize) -> &Branch {
        &self.branches[self
            .position
            .open_columns()
            .take_while(|&open| open < column)
            .count()]
    }

    /// Adds a move to the tree for each of `cells`, with the network's evaluation and a prior.
    fn list(&mut self, node: &Node<u128>, cells: u128) {
        let first = self.branches.len();
        for cell in cells.singles() {
            let (value, is_certain) = match (cell & node.own_threats).any() {
                true => (1.0, true),
                false => Network::embedded().value_of_move(&self.geometry, node, cell),
            };
            let (bit, prior) = (cell.trailing_zeros() as u8, exponential(value / TOLERANCE));
            self.branches.push(Branch {
                bit,
                is_certain,
                replies: 0,
                first_reply: 0,
                visits: 1,
                prior,
                mean: value,
                minimax: value,
            });
        }
        let listed = &mut self.branches[first..];
        let (total, count) = (
            listed.iter().map(|branch| branch.prior).sum::<f32>(),
            listed.len() as f32,
        );
        // A tenth of the prior is shared equally, so that a poor first evaluation never rules a
        // move out.
        listed
            .iter_mut()
            .for_each(|branch| branch.prior = 0.9 * branch.prior / total + 0.1 / count);
    }

    /// Returns the index of the move to visit next, among the `count` siblings that start at index
    /// `first`. Returns `None` if all their outcomes are certain.
    fn most_promising(&self, first: usize, count: usize) -> Option<usize> {
        let siblings = &self.branches[first..first + count];
        let curiosity =
            CURIOSITY * (siblings.iter().map(|branch| branch.visits).sum::<u32>() as f32).sqrt();
        let promise =
            |branch: &Branch| branch.value() + curiosity * branch.prior / branch.visits as f32;
        let open = (first..)
            .zip(siblings)
            .filter(|(_, branch)| !branch.is_certain);
        open.map(|(index, branch)| (index, promise(branch)))
            .max_by(|a, b| a.1.total_cmp(&b.1))
            .map(|(index, _)| index)
    }

    /// Expands one more position below the move at `index`, which is played from `node`. Returns
    /// the value found, for the side that makes that move.
    fn visit(&mut self, index: usize, node: &Node<u128>) -> f32 {
        let mut branch = self.branches[index];
        let (quiet, sign) = match node
            .after(&self.geometry, 1 << branch.bit)
            .quieten(&self.geometry)
        {
            Continue((quiet, sign)) => (quiet, -sign as f32),
            Break(result) => return -result as f32,
        };
        let first = branch.first_reply as usize;
        let deeper = self
            .most_promising(first, branch.replies.into())
            .map(|reply| self.visit(reply, &quiet));
        if branch.replies == 0 {
            let cells = quiet.safe_moves(&self.geometry);
            (branch.first_reply, branch.replies) =
                (self.branches.len() as u32, cells.count_ones() as u8);
            self.list(&quiet, cells);
        }
        let replies = &self.branches[branch.first_reply as usize..][..branch.replies.into()];
        let best = replies
            .iter()
            .map(|reply| reply.minimax)
            .fold(-1.0, f32::max);
        let assured = replies
            .iter()
            .filter(|reply| reply.is_certain)
            .map(|reply| reply.minimax)
            .fold(-1.0, f32::max);
        let found = sign * deeper.unwrap_or(best).max(assured);
        branch.visits += 1;
        branch.mean += (found - branch.mean) / branch.visits as f32;
        branch.minimax = sign * best;
        if assured == 1.0 || replies.iter().all(|reply| reply.is_certain) {
            branch.settle(sign * assured);
        }
        self.branches[index] = branch;
        found
    }
}
