//! Compares a student's report with the figures that a given program would print.

use super::report::{StudentColumnFigures, StudentReport};
use super::reporting::{ReportingMistake, expected_figure, first_column_number};
use crate::count::Counts;
use crate::text::figure::Quantity;
use serde::{Deserialize, Serialize};

/// The playable columns from left to right, each with its counts.
pub type CountsByColumn = Vec<(usize, Counts)>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ReportDifference {
    /// A playable column that the report leaves out.
    MissingColumn(usize),
    /// A column that is in the report, but cannot be played.
    UnplayableColumn(usize),
    WrongFigure {
        column: usize,
        quantity: Quantity,
        reported: Option<String>,
        expected: i128,
    },
}

impl ReportDifference {
    pub const fn column(&self) -> usize {
        match *self {
            Self::MissingColumn(column)
            | Self::UnplayableColumn(column)
            | Self::WrongFigure { column, .. } => column,
        }
    }
}

impl StudentReport {
    /// Iterates over the quantities to compare: net wins, and every other quantity that the report
    /// gives for at least one column. A quantity that no column has was never printed, so it is not
    /// an error. A quantity that only some columns have counts as missing from the rest.
    pub(super) fn quantities_to_compare(&self) -> impl Iterator<Item = Quantity> {
        let is_printed = |quantity| {
            self.columns
                .iter()
                .any(|reported_column| reported_column.figure(quantity).is_some())
        };
        let all = Quantity::ALL.into_iter();
        all.filter(move |&quantity| quantity == Quantity::NetWins || is_printed(quantity))
    }

    /// Compares the report's figures for the last of `columns` with those that a program with these
    /// reporting `mistakes` would print.
    pub(super) fn differences_in_last_column(
        &self,
        columns: &[(usize, Counts)],
        mistakes: &[ReportingMistake],
    ) -> Vec<ReportDifference> {
        let column = columns[columns.len() - 1].0;
        let Some(reported_column) = self.columns.iter().find(|reported_column| {
            reported_column.column_number == column + first_column_number(mistakes)
        }) else {
            return vec![ReportDifference::MissingColumn(column)];
        };
        let compare = |quantity| {
            let (reported, expected) = (
                reported_column.figure(quantity),
                expected_figure(columns, quantity, mistakes),
            );
            (reported.and_then(|reported| reported.parse().ok()) != Some(expected)).then(|| {
                ReportDifference::WrongFigure {
                    column,
                    quantity,
                    reported: reported.map(str::to_owned),
                    expected,
                }
            })
        };
        self.quantities_to_compare().filter_map(compare).collect()
    }

    /// Whether the report has exactly the `open_columns`, when the leftmost column of the board is
    /// numbered `leftmost_number`.
    pub(super) fn has_exactly_columns(
        &self,
        open_columns: &[usize],
        leftmost_number: usize,
    ) -> bool {
        let is_open = |reported_column: &StudentColumnFigures| {
            open_columns
                .iter()
                .any(|&column| column + leftmost_number == reported_column.column_number)
        };
        self.columns.len() == open_columns.len() && self.columns.iter().all(is_open)
    }

    /// Returns every difference between the report and `true_counts`, allowing for the reporting
    /// `mistakes`. Columns in the result are numbered from 0, even if the report numbers them from
    /// 1.
    pub(super) fn differences(
        &self,
        true_counts: &CountsByColumn,
        mistakes: &[ReportingMistake],
    ) -> Vec<ReportDifference> {
        let wrong = (1..=true_counts.len())
            .flat_map(|count| self.differences_in_last_column(&true_counts[..count], mistakes));
        let columns = self
            .columns
            .iter()
            .map(|reported_column| reported_column.column_number - first_column_number(mistakes));
        let unplayable = columns.filter(|column| {
            true_counts
                .iter()
                .all(|(open_column, _)| open_column != column)
        });
        wrong
            .chain(unplayable.map(ReportDifference::UnplayableColumn))
            .collect()
    }
}
