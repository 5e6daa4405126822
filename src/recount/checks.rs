//! Checks a count while it runs. Each half of the method, counting layouts and counting move
//! orders, has its own check in every layer.

use super::batch::LayerSums;
use super::{CountableBoard, OpeningCounts};
use crate::count::Counts;
use anyhow::{Result, ensure};
use std::collections::HashMap;

/// For each number of checkers, the number of 7x6 positions, and how many of those have a line. The
/// figures are from OEIS A212693 and from Markus Böck's strong solution, arXiv 2507.05267.
const PUBLISHED_POSITIONS: &str = include_str!("positions-7x6.tsv");

/// The totals that each layer must have, found independently, and indexed by the number of
/// checkers.
pub(super) struct ExpectedLayerSums {
    games_without_vertical_line: Vec<u128>,
    /// The published number of positions without a line in each layer. It is empty for a board that
    /// has no published figures.
    positions_without_line: Vec<u128>,
}

impl ExpectedLayerSums {
    pub fn new(board: CountableBoard) -> Self {
        let is_published = (board.width, board.height) == (7, 6);
        Self {
            games_without_vertical_line: games_without_vertical_line(board),
            positions_without_line: if is_published {
                published_positions_without_line()
            } else {
                Vec::new()
            },
        }
    }

    pub fn check_layer(&self, checkers: usize, sums: &LayerSums) -> Result<()> {
        let found = sums.games_without_vertical_line;
        let expected = self.games_without_vertical_line[checkers];
        ensure!(
            found == expected,
            "with {checkers} checkers, the orders add up to {found} instead of {expected}"
        );
        if let Some(&expected) = self.positions_without_line.get(checkers) {
            let found = sums.position_count;
            ensure!(
                found == expected,
                "with {checkers} checkers, there are {found} positions instead of the published {expected}"
            );
        }
        Ok(())
    }
}

fn published_positions_without_line() -> Vec<u128> {
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(b'\t')
        .from_reader(PUBLISHED_POSITIONS.as_bytes());
    let rows = reader.deserialize::<(u8, u128, u128)>();
    rows.map(|row| row.expect("the published figures are numbers"))
        .map(|(_, positions, with_line)| positions - with_line)
        .collect()
}

/// Returns, for each number of moves, the number of games in which nobody has four in a column. It
/// counts move by move, and tracks only each column's height and the run of one colour at its top.
fn games_without_vertical_line(board: CountableBoard) -> Vec<u128> {
    #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
    struct ColumnTop {
        height: usize,
        top_colour: usize,
        top_run_length: usize,
    }
    let mut states = HashMap::from([(vec![ColumnTop::default(); board.width], 1_u128)]);
    let mut games = vec![1];
    for turn in 0..board.width * board.height {
        let mut next = HashMap::new();
        for (columns, paths) in states {
            for (index, column) in columns.iter().enumerate() {
                let top_colour = turn % 2;
                let below = if column.top_colour == top_colour {
                    column.top_run_length
                } else {
                    0
                };
                if column.height < board.height && below < 3 {
                    let mut columns = columns.clone();
                    columns[index] = ColumnTop {
                        height: column.height + 1,
                        top_colour,
                        top_run_length: below + 1,
                    };
                    columns.sort_unstable();
                    *next.entry(columns).or_default() += paths;
                }
            }
        }
        games.push(next.values().sum());
        states = next;
    }
    games
}

/// Checks that each first move's counts equal the sum of the counts after each of Black's replies,
/// which a separate run has counted.
pub(super) fn check_replies_add_up(
    board: CountableBoard,
    first_moves: &[OpeningCounts],
    replies: &[OpeningCounts],
) -> Result<()> {
    let last = board.width - 1;
    for (first_move, expected) in first_moves {
        let first = first_move[0];
        // The position after the first move adds one call to those of its replies.
        let mut sum = Counts {
            calls: 1,
            ..Counts::default()
        };
        for reply in 0..board.width {
            let opening = [first, reply].min([last - first, last - reply]);
            let found = replies.iter().filter(|(columns, _)| *columns == opening);
            found.for_each(|(_, counts)| sum.add_counts(counts));
        }
        ensure!(
            sum == *expected,
            "on {board}, the replies to column {} add up to {sum:?} instead of {expected:?}",
            first + 1
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_layer_that_is_off_by_one_fails_its_check() {
        let expected = ExpectedLayerSums::new("7x6".parse().unwrap());
        let sums = |position_count, games_without_vertical_line| LayerSums {
            position_count,
            games_without_vertical_line,
            ..LayerSums::new(0)
        };
        assert!(expected.check_layer(3, &sums(238, 343)).is_ok());
        assert!(expected.check_layer(3, &sums(239, 343)).is_err());
        assert!(expected.check_layer(3, &sums(238, 342)).is_err());
    }

    #[test]
    fn replies_that_are_off_by_one_do_not_add_up() {
        let board: CountableBoard = "5x3".parse().unwrap();
        let [first_moves, mut replies] =
            [1, 2].map(|moves| board.count(moves, 1, &|_| {}).unwrap());
        assert!(check_replies_add_up(board, &first_moves, &replies).is_ok());
        replies[7].1.draws += 1;
        assert!(check_replies_add_up(board, &first_moves, &replies).is_err());
    }
}
