//! What a count finds.

use crate::rules::{Outcome, Player};
use serde::{Deserialize, Serialize};

/// The exact size of one column's game tree.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Games that Red wins.
    pub red_wins: u128,
    /// Games that Black wins.
    pub black_wins: u128,
    /// Games that end in a draw.
    pub draws: u128,
    /// Nodes in the tree, the column's own move and the final positions included.
    pub calls: u128,
}

impl Counts {
    /// Red's wins minus Black's. A count that would not fit ends as [`Limit::Overflow`] instead.
    pub const fn net_wins(&self) -> i128 {
        self.red_wins.wrapping_sub(self.black_wins) as i128
    }

    /// The games that end in `outcome`.
    pub(super) fn games_mut(&mut self, outcome: Outcome) -> &mut u128 {
        match outcome {
            Outcome::Win(Player::Red) => &mut self.red_wins,
            Outcome::Win(Player::Black) => &mut self.black_wins,
            Outcome::Draw => &mut self.draws,
        }
    }

    /// The tree that is one finished game.
    pub(super) fn leaf(outcome: Outcome) -> Self {
        let mut counts = Self {
            calls: 1,
            ..Self::default()
        };
        *counts.games_mut(outcome) = 1;
        counts
    }

    /// Adds calls whose boards are alike in how they have `ended`, if they have.
    pub(crate) fn add_calls(&mut self, calls: u128, ended: Option<Outcome>) {
        self.calls += calls;
        if let Some(outcome) = ended {
            *self.games_mut(outcome) += calls;
        }
    }

    pub(crate) fn absorb(&mut self, other: &Self) {
        self.absorb_times(other, 1);
    }

    pub(super) fn absorb_times(&mut self, other: &Self, times: u128) {
        self.red_wins += times * other.red_wins;
        self.black_wins += times * other.black_wins;
        self.draws += times * other.draws;
        self.calls += times * other.calls;
    }
}

/// An estimated number.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Approximate {
    /// The unbiased estimate.
    pub value: f64,
    /// Half the width of its 95% interval; never zero.
    pub margin: f64,
}

/// The estimated size of one column's game tree. The fields mirror [`Counts`].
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
    /// Whether a few runs carry most of the total. Then rare games that no run has met may
    /// carry more still, and the true values may lie well outside the margins.
    pub rough: bool,
}

impl Estimate {
    /// `figures` are in the order of the fields.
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

/// One column's answer.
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

    /// The nodes in the tree, as nearly as they are known.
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

/// An open column and what is known of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct ColumnCount {
    /// Counted from 0.
    pub column: usize,
    /// `None` until there is an answer, and where an exact method met a limit.
    pub tally: Option<Tally>,
}

/// What keeps an exact count out of reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// It ran out of time, or plainly would.
    #[error("the exact count needs more time than allowed")]
    Time,
    /// It ran out of memory, or plainly would.
    #[error("the exact count needs more memory than allowed")]
    Memory,
    /// A count is too large for 127 bits.
    #[error("the exact count is too large to hold in 127 bits")]
    Overflow,
    /// The system refused memory that the options allow.
    #[error("the system refused the memory for the exact count")]
    Allocation,
}

/// How far a count has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Status {
    /// Sampling; margins are narrowing.
    Estimating,
    /// Counting exactly.
    Counting,
    /// Ended with the answer that the method promises.
    Complete,
    /// Ended without an exact count of some column. Under [`Auto`](super::Method::Auto), each
    /// such column has an estimate.
    Limited(Limit),
}

impl Status {
    /// Whether more work is to come.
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
    /// Whether it goes on, and if not, why.
    pub status: Status,
    /// A guess at the share of the work done, from 0 to 1.
    pub progress: f32,
    /// Whether the counts were made in advance, and only looked up. They are then exact.
    pub stored: bool,
}

impl Report {
    /// The columns that have an answer, each with that answer.
    pub fn tallies(&self) -> impl Iterator<Item = (usize, Tally)> + '_ {
        self.columns
            .iter()
            .filter_map(|answer| Some((answer.column, answer.tally?)))
    }

    /// The answer for `column`, if it has one.
    pub fn tally(&self, column: usize) -> Option<Tally> {
        self.columns
            .iter()
            .find(|open| open.column == column)?
            .tally
    }

    /// Whether every answer so far is exact.
    pub fn is_exact(&self) -> bool {
        self.tallies().all(|(_, tally)| tally.is_exact())
    }

    /// Whether any answer is a rough estimate.
    pub fn is_rough(&self) -> bool {
        self.tallies().any(|(_, tally)| tally.is_rough())
    }
}
