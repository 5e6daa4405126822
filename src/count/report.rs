//! The results of a count: exact counts, estimates, and the report that holds one for each column.

use crate::catalogue::tr;
use crate::rules::{Outcome, Player};
use crate::wording::Wording;
use serde::{Deserialize, Serialize};

/// The exact numbers of games and nodes in one column's game tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Games that Red wins.
    pub red_wins: u128,
    /// Games that Black wins.
    pub black_wins: u128,
    /// Games that end in a draw.
    pub draws: u128,
    /// The number of nodes in the tree, including the position after the column's own move and the
    /// final positions.
    pub calls: u128,
}

impl Counts {
    /// Returns Red's wins minus Black's. This cannot overflow, because a count that is too large
    /// ends with [`Limit::Overflow`].
    pub const fn net_wins(&self) -> i128 {
        self.red_wins.wrapping_sub(self.black_wins) as i128
    }

    /// Returns the field that counts the games that end in `outcome`.
    pub(super) fn game_count_mut(&mut self, outcome: Outcome) -> &mut u128 {
        match outcome {
            Outcome::Win(Player::Red) => &mut self.red_wins,
            Outcome::Win(Player::Black) => &mut self.black_wins,
            Outcome::Draw => &mut self.draws,
        }
    }

    /// Returns the counts of a tree that is a single finished game.
    pub(super) fn leaf(outcome: Outcome) -> Self {
        let mut counts = Self {
            calls: 1,
            ..Self::default()
        };
        *counts.game_count_mut(outcome) = 1;
        counts
    }

    /// Adds `calls` nodes. If `outcome` is given, each node is also counted as a game that ends in
    /// that outcome.
    pub(crate) fn add_calls(&mut self, calls: u128, outcome: Option<Outcome>) {
        self.calls += calls;
        if let Some(outcome) = outcome {
            *self.game_count_mut(outcome) += calls;
        }
    }

    pub(crate) fn add_counts(&mut self, other: &Self) {
        self.add_multiple(other, 1);
    }

    pub(super) fn add_multiple(&mut self, other: &Self, times: u128) {
        self.red_wins += times * other.red_wins;
        self.black_wins += times * other.black_wins;
        self.draws += times * other.draws;
        self.calls += times * other.calls;
    }
}

/// An estimated number, with its margin of error.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Approximate {
    /// The unbiased estimate.
    pub value: f64,
    /// Half the width of the 95% confidence interval. It is never zero.
    pub margin: f64,
}

/// The estimated numbers of games and nodes in one column's game tree. The fields correspond to
/// those of [`Counts`].
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Estimate {
    /// Red's wins minus Black's.
    pub net_wins: Approximate,
    /// Games that Red wins.
    pub red_wins: Approximate,
    /// Games that Black wins.
    pub black_wins: Approximate,
    /// Games that end in a draw.
    pub draws: Approximate,
    /// Nodes in the tree.
    pub calls: Approximate,
    /// The number of independent runs behind these figures.
    pub runs: u64,
    /// Whether the margins are unreliable, because a few runs account for most of the total. Rare
    /// games that no run has found may then account for even more, and the true values may lie well
    /// outside the margins.
    pub rough: bool,
}

impl Estimate {
    /// Creates an estimate. `figures` are the net wins, Red's wins, Black's wins, draws and calls,
    /// in that order.
    pub(super) const fn new(figures: [Approximate; 5], runs: u64, rough: bool) -> Self {
        let [net_wins, red_wins, black_wins, draws, calls] = figures;
        Self {
            net_wins,
            red_wins,
            black_wins,
            draws,
            calls,
            runs,
            rough,
        }
    }

    pub(super) const fn figures(&self) -> [Approximate; 5] {
        [
            self.net_wins,
            self.red_wins,
            self.black_wins,
            self.draws,
            self.calls,
        ]
    }
}

/// The result of counting one column's games, which is either exact or an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Tally {
    /// Every game was counted.
    Exact(Counts),
    /// The games were sampled.
    Estimate(Estimate),
}

impl Tally {
    /// Whether every game was counted.
    pub const fn is_exact(&self) -> bool {
        matches!(self, Self::Exact(_))
    }

    /// Returns the number of nodes in the tree, whether exact or estimated.
    pub(crate) const fn calls(&self) -> f64 {
        match self {
            Self::Exact(counts) => counts.calls as f64,
            Self::Estimate(estimate) => estimate.calls.value,
        }
    }

    /// Whether this is an estimate whose margins cannot be relied on: see [`Estimate::rough`].
    pub const fn is_rough(&self) -> bool {
        matches!(self, Self::Estimate(Estimate { rough: true, .. }))
    }
}

/// An open column and its count so far.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ColumnCount {
    /// The column, counted from 0.
    pub column: usize,
    /// The column's count. It is `None` until there is a first result, and if an exact method
    /// reached a limit before finishing the column.
    pub tally: Option<Tally>,
}

/// The reason why an exact count could not finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.describe(Wording::default()))]
#[non_exhaustive]
pub enum Limit {
    /// The count ran out of time, or was predicted to.
    Time,
    /// The count ran out of memory, or was predicted to.
    Memory,
    /// A count is too large for 127 bits.
    Overflow,
    /// The system refused an allocation, although the count was within its memory limit.
    Allocation,
}

impl Limit {
    /// Returns the message that `Display` writes, in the language of `wording`.
    pub fn describe(self, wording: Wording) -> String {
        match self {
            Self::Time => tr!(wording, "limit-time"),
            Self::Memory => tr!(wording, "limit-memory"),
            Self::Overflow => tr!(wording, "limit-overflow"),
            Self::Allocation => tr!(wording, "limit-allocation"),
        }
    }
}

/// What a count is doing, or how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// The count is sampling games, and its margins are narrowing.
    Estimating,
    /// The exact count is running.
    Counting,
    /// The count has ended with the kind of answer that its method promises.
    Complete,
    /// The count reached a limit, and some column has no exact count. With
    /// [`Auto`](super::Method::Auto), each such column has an estimate.
    Limited(Limit),
}

impl Status {
    /// Returns whether the count has more work to do.
    pub const fn is_running(self) -> bool {
        matches!(self, Self::Estimating | Self::Counting)
    }
}

/// The state of a count of every open column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Report {
    /// The open columns, from the left; none if the game is over.
    pub columns: Vec<ColumnCount>,
    /// Whether the count is still running, and if not, how it ended.
    pub status: Status,
    /// A guess at the fraction of the work that is done, from 0 to 1.
    pub progress: f32,
    /// Whether the answers were looked up in the stored counts, which are exact.
    pub stored: bool,
}

impl Report {
    /// Returns each column that has a count so far, with that count.
    pub fn tallies(&self) -> impl Iterator<Item = (usize, Tally)> + '_ {
        self.columns
            .iter()
            .filter_map(|column_count| Some((column_count.column, column_count.tally?)))
    }

    /// Returns the count of `column`, if it has one yet.
    pub fn tally(&self, column: usize) -> Option<Tally> {
        self.columns
            .iter()
            .find(|column_count| column_count.column == column)?
            .tally
    }

    /// Returns whether every column that has a count so far has an exact count.
    pub fn is_exact(&self) -> bool {
        self.tallies().all(|(_, tally)| tally.is_exact())
    }

    /// Returns whether any column's count is a rough estimate.
    pub fn is_rough(&self) -> bool {
        self.tallies().any(|(_, tally)| tally.is_rough())
    }
}
