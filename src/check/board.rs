//! Works out which board a student's report describes, which may differ from the board that it is
//! being checked against.

use super::report::StudentReport;
use crate::rules::{Game, Rules};

/// A position with at most this many empty cells can be counted in a few seconds.
const MAX_EMPTY_CELLS_FOR_QUICK_COUNT: usize = 25;

impl StudentReport {
    /// Returns the smallest board width that the report's column numbers allow. A report with no
    /// column 0 is assumed to number its columns from 1.
    fn min_board_width(&self) -> usize {
        let columns = self
            .columns
            .iter()
            .map(|reported_column| reported_column.column_number);
        columns.clone().max().unwrap_or(0) + usize::from(columns.min() == Some(0))
    }

    /// Returns the empty board that the report probably describes. That is the size in its heading,
    /// or else a square board with as many columns as the report.
    pub fn likely_board(&self) -> Game {
        let width = self.min_board_width().clamp(3, Rules::MAX_SIDE);
        let (width, height) = match self.heading_size {
            Some((rows, columns)) if columns == width => (columns, rows),
            size => size.unwrap_or((width, width)),
        };
        Game::new(Rules::with_default_line(width, height).expect("each side is from 3 to 10"))
    }

    /// Whether the report has exactly the playable columns of `game`, and its heading does not name
    /// a different size.
    pub fn matches_board_shape(&self, game: &Game) -> bool {
        let (width, height) = (game.rules().width(), game.rules().height());
        let open_columns = Vec::from_iter(game.position().open_columns());
        self.heading_size
            .is_none_or(|size| size == (width, height) || size == (height, width))
            && [0, 1]
                .iter()
                .any(|&first| self.has_exactly_columns(&open_columns, first))
    }

    /// Chooses the game to check a report against on the page. Returns `current_game` if the report
    /// could describe it, and otherwise the likely empty board, because the game on screen may be
    /// unrelated to the report.
    pub fn choose_game_to_check(&self, current_game: &Game) -> Game {
        let may_be_partial_report = !self.covers_whole_board()
            && self.min_board_width() <= current_game.rules().width()
            && current_game.position().empty_cell_count() <= MAX_EMPTY_CELLS_FOR_QUICK_COUNT;
        match self.matches_board_shape(current_game) || may_be_partial_report {
            true => current_game.clone(),
            false => self.likely_board(),
        }
    }

    /// Whether the report clearly describes a different board from `game`, and `game` is so large
    /// that counting it would waste a long time.
    pub fn is_mismatch_with_large_board(&self, game: &Game) -> bool {
        game.position().empty_cell_count() > MAX_EMPTY_CELLS_FOR_QUICK_COUNT
            && !self.matches_board_shape(game)
            && self.covers_whole_board()
    }

    /// Whether the report seems to cover a whole board: either its heading gives a size, or it has
    /// at least three columns with none missing.
    fn covers_whole_board(&self) -> bool {
        self.heading_size.is_some()
            || self.columns.len() == self.min_board_width() && self.min_board_width() >= 3
    }

    /// Iterates over the small empty boards on which the student may have run a correct program:
    /// the exercise's 3x3 and 4x4, and boards as wide as the report.
    pub(super) fn alternative_boards(&self) -> impl Iterator<Item = Game> {
        let width = self.min_board_width();
        let as_wide = (3..=5).map(move |height| (width, height));
        let as_wide = as_wide.filter(|&(width, height)| width * height <= 16 || width == 5);
        let sizes = [(3, 3), (4, 4)].into_iter().chain(as_wide);
        let sizes = sizes.filter(move |&(columns, _)| columns >= width);
        sizes.filter_map(|(width, height)| {
            Some(Game::new(Rules::with_default_line(width, height).ok()?))
        })
    }
}
