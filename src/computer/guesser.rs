//! A best-first search over the learned evaluation, for where proof runs out.

use super::{Guess, Lean};
use crate::clock::Step;
use crate::rules::{Bits, Geometry, Position};
use crate::solve::learned::{Network, exponential};
use crate::solve::{ColumnBounds, Node, narrowed_by_published};
use std::ops::ControlFlow::{Break, Continue};

/// How strongly a move's first evaluation draws visits away from the best move so far.
const CURIOSITY: f32 = 1.5;
/// A move that looks this much worse gets about a third of the visits at first.
const TOLERANCE: f32 = 0.2;
/// The minimax's share in a move's value.
const SHARPNESS: f32 = 0.3;
/// The positions opened in one piece of work: a few milliseconds.
const PIECE: u32 = 240;
/// A value beyond this leans to one side.
const LEANING: f32 = 0.3;

/// How many positions a search opens: under each column, so that all have a value, and in all.
#[derive(Clone, Copy)]
pub(crate) struct Reach {
    each: u32,
    total: u32,
}

/// A move. Its values are for the side that makes it, from -1 to 1.
#[derive(Clone, Copy)]
struct Branch {
    bit: u8,
    is_certain: bool,
    replies: u8,
    first_reply: u32,
    visits: u32,
    /// The share of its parent's visits that it deserves at first sight.
    prior: f32,
    /// The mean of the values found under it, which forgives the network's errors,
    mean: f32,
    /// and their minimax, which sees a trap sooner.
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
    /// The open columns come first, from the left.
    branches: Vec<Branch>,
    columns: usize,
}

impl Reach {
    /// For the leans of all columns,
    pub const SURVEY: Self = Self {
        each: 400,
        total: 12_000,
    };
    /// for one move of a review or of level 11,
    pub const GLANCE: Self = Self {
        each: 150,
        total: 3000,
    };
    /// and for a move. The tree then takes up to 5 MB.
    pub const MOVE: Self = Self {
        each: 1,
        total: 25_000,
    };
}

impl Guesser {
    /// The game is in play.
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

    /// Does a piece of work on the columns whose result is not among the `proven`.
    pub fn advance(&mut self, proven: &[ColumnBounds]) -> Step {
        for (branch, open) in self.branches.iter_mut().zip(proven) {
            open.bounds
                .sign()
                .inspect(|&sign| branch.settle(sign as f32));
        }
        let root = Node::new(&self.geometry, &self.position);
        // Once, since a list that doubles would leave its old copies in a worker's memory.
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

    /// What it makes of the position so far, given what is `proven` of each open column.
    pub fn guess(&self, proven: &[ColumnBounds]) -> Guess {
        Guess {
            leans: proven.iter().map(|open| self.lean(open)).collect(),
            choice: self.choice(proven, &mut || 0.0).unwrap_or_default(),
        }
    }

    /// The best-looking of `candidates`, once `whim` is added to each. A proven result counts before
    /// a guess at the same, and of proven ones the soonest win or the latest loss.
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

    /// Which way an open column seems to go, within what is proven or published of it.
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

    /// A column that has had few visits must look better than one that has had many.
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

    /// Adds a branch for each of `cells`.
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
        // No move is ruled out at first sight.
        listed
            .iter_mut()
            .for_each(|branch| branch.prior = 0.9 * branch.prior / total + 0.1 / count);
    }

    /// The branch to visit among `count` from `first`; `None` if all are certain.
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

    /// Opens one more position under the move `index` from `node`, and returns its value for that move.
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
