//! Compares a student's report with the figures that a given program would print.

use super::habits::{Habit, expected, first_column};
use super::report::{Block, Report};
use crate::count::Counts;
use crate::text::figure::Quantity;

/// The playable columns from left to right, each with its counts.
pub type Columns = Vec<(usize, Counts)>;

#[derive(Clone, Debug, PartialEq)]
pub enum Difference {
    /// A playable column that the report leaves out.
    Missing(usize),
    /// A column that is in the report, but cannot be played.
    Stray(usize),
    Figure {
        column: usize,
        quantity: Quantity,
        given: Option<String>,
        expected: i128,
    },
}

impl Difference {
    pub const fn column(&self) -> usize {
        match *self {
            Self::Missing(column) | Self::Stray(column) | Self::Figure { column, .. } => column,
        }
    }
}

impl Report {
    /// Iterates over the quantities to compare: net wins, and every other quantity that the report
    /// gives for at least one column. A quantity that no column has was never printed, so it is not
    /// an error. A quantity that only some columns have counts as missing from the rest.
    pub(super) fn quantities(&self) -> impl Iterator<Item = Quantity> {
        let is_printed = |quantity| {
            self.blocks
                .iter()
                .any(|block| block.get(quantity).is_some())
        };
        let all = Quantity::ALL.into_iter();
        all.filter(move |&quantity| quantity == Quantity::NetWins || is_printed(quantity))
    }

    /// Compares the report's figures for the last of `columns` with those that a program with these
    /// reporting `mistakes` would print.
    pub(super) fn differences_in_last(
        &self,
        columns: &[(usize, Counts)],
        habits: &[Habit],
    ) -> Vec<Difference> {
        let column = columns[columns.len() - 1].0;
        let Some(block) = self
            .blocks
            .iter()
            .find(|block| block.column == column + first_column(habits))
        else {
            return vec![Difference::Missing(column)];
        };
        let compare = |quantity| {
            let (given, expected) = (block.get(quantity), expected(columns, quantity, habits));
            (given.and_then(|given| given.parse().ok()) != Some(expected)).then(|| {
                Difference::Figure {
                    column,
                    quantity,
                    given: given.map(str::to_owned),
                    expected,
                }
            })
        };
        self.quantities().filter_map(compare).collect()
    }

    /// Whether the report has exactly the columns in `open`, when the leftmost column of the board
    /// is numbered `first_column`.
    pub(super) fn has_columns(&self, open: &[usize], first_column: usize) -> bool {
        let is_open = |block: &Block| {
            open.iter()
                .any(|&column| column + first_column == block.column)
        };
        self.blocks.len() == open.len() && self.blocks.iter().all(is_open)
    }

    /// Returns every difference between the report and `true_counts`, allowing for the reporting
    /// `mistakes`. Columns in the result are numbered from 0, even if the report numbers them from
    /// 1.
    pub(super) fn differences(&self, truth: &Columns, habits: &[Habit]) -> Vec<Difference> {
        let wrong =
            (1..=truth.len()).flat_map(|count| self.differences_in_last(&truth[..count], habits));
        let columns = self
            .blocks
            .iter()
            .map(|block| block.column - first_column(habits));
        let strays = columns.filter(|column| truth.iter().all(|(open, _)| open != column));
        wrong.chain(strays.map(Difference::Stray)).collect()
    }
}
