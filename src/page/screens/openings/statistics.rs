//! Counts the games that reached one position, and the columns that they went on with.

use super::selection::SelectedGame;
use crate::rules::Position;

/// A number of games for each `GameResult`, in its order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ResultCounts(pub [usize; 4]);

/// Each game that reached the position is in exactly one column, or else in `stopped_count`.
#[derive(Default)]
pub struct PositionStatistics {
    /// The indices, in the selection, of the games that reached the position or its mirror image.
    pub game_indices: Vec<usize>,
    pub results: ResultCounts,
    /// For each column, the games whose next move it was. In a symmetric position, a column and its
    /// mirror image are one move, which is counted in the column on the left.
    pub columns: Vec<ResultCounts>,
    /// How many of the games have no further move.
    pub stopped_count: usize,
}

impl ResultCounts {
    pub fn total(self) -> usize {
        self.0.iter().sum()
    }
}

impl PositionStatistics {
    pub fn new(games: &[SelectedGame], position: &Position) -> Self {
        let (move_count, width) = (position.disc_count(), position.rules().width());
        let (mirrored, is_symmetric) = (position.mirrored(), position.is_symmetric());
        let mut statistics = Self {
            columns: vec![ResultCounts::default(); width],
            ..Self::default()
        };
        for (index, selected) in games.iter().enumerate() {
            let reached = selected.game.positions.get(move_count);
            let is_mirrored = reached == Some(&mirrored);
            if move_count < selected.skipped_move_count || reached != Some(position) && !is_mirrored
            {
                continue;
            }
            let result = selected.result() as usize;
            statistics.game_indices.push(index);
            statistics.results.0[result] += 1;
            let Some(&played) = selected.game.moves.get(move_count) else {
                statistics.stopped_count += 1;
                continue;
            };
            let opposite = width - 1 - played;
            let column = match (is_symmetric, is_mirrored) {
                (true, _) => played.min(opposite),
                (false, true) => opposite,
                (false, false) => played,
            };
            statistics.columns[column].0[result] += 1;
        }
        statistics
    }
}
