//! Which board a report is of, where that may not be the one that it is checked for.

use super::report::Report;
use crate::rules::{Game, Rules};

/// A board with so many empty cells is counted in a few seconds.
const QUICK_CELLS: usize = 25;

impl Report {
    /// How many columns its board has at least, if a report without a column 0 counts from 1.
    fn width(&self) -> usize {
        let columns = self.blocks.iter().map(|block| block.column);
        columns.clone().max().unwrap_or(0) + usize::from(columns.min() == Some(0))
    }

    /// The empty board that its heading names, or else the square one with as many columns as it has.
    pub fn likely_board(&self) -> Game {
        let width = self.width().clamp(3, Rules::MAX_SIDE);
        let (width, height) = match self.size {
            Some((rows, columns)) if columns == width => (columns, rows),
            size => size.unwrap_or((width, width)),
        };
        Game::new(Rules::with_default_line(width, height).expect("each side is from 3 to 10"))
    }

    /// Whether it has exactly the open columns of `game`, and names no other size.
    pub fn has_shape_of(&self, game: &Game) -> bool {
        let (width, height) = (game.rules().width(), game.rules().height());
        let open = Vec::from_iter(game.position().open_columns());
        self.size
            .is_none_or(|size| size == (width, height) || size == (height, width))
            && [0, 1].iter().any(|&first| self.has_columns(&open, first))
    }

    /// For a visitor to the page, whose own game `on_show` may have nothing to do with the report.
    pub fn board_beside(&self, on_show: &Game) -> Game {
        let may_be_part = !self.is_whole()
            && self.width() <= on_show.rules().width()
            && on_show.position().empty_count() <= QUICK_CELLS;
        match self.has_shape_of(on_show) || may_be_part {
            true => on_show.clone(),
            false => self.likely_board(),
        }
    }

    /// Whether it is plainly of another board than `game`, which would take long to count.
    pub fn misfits_large(&self, game: &Game) -> bool {
        game.position().empty_count() > QUICK_CELLS && !self.has_shape_of(game) && self.is_whole()
    }

    /// Whether it has a heading, or all the columns of some board.
    fn is_whole(&self) -> bool {
        self.size.is_some() || self.blocks.len() == self.width() && self.width() >= 3
    }

    /// The small empty boards that a sound program may have been run on: the exercise's two, and
    /// those as wide as the report.
    pub(super) fn other_boards(&self) -> impl Iterator<Item = Game> {
        let width = self.width();
        let as_wide = (3..=5).map(move |height| (width, height));
        let as_wide = as_wide.filter(|&(width, height)| width * height <= 16 || width == 5);
        let sizes = [(3, 3), (4, 4)].into_iter().chain(as_wide);
        let sizes = sizes.filter(move |&(columns, _)| columns >= width);
        sizes.filter_map(|(width, height)| {
            Some(Game::new(Rules::with_default_line(width, height).ok()?))
        })
    }
}
