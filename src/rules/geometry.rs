//! Bitboard arithmetic for one board size.

use super::split_bitboard::{BitwiseOps, SplitBitboard};
use super::{Bits, Cell, Rules};

/// The masks and shifts of one board size.
///
/// Cells run up each column, with one spare bit on top. The spare bit is never set, so no line
/// can wrap from one column into the next. On a 4x3 board:
///
/// ```text
///  3  7 11 15   <- spare
///  2  6 10 14
///  1  5  9 13
///  0  4  8 12
/// ```
#[derive(Clone, Copy, Debug)]
pub(crate) struct Geometry<B> {
    pub rules: Rules,
    /// The distance in bits between two horizontally adjacent cells: the height plus one.
    pub stride: u32,
    /// The lowest cell of every column.
    pub bottom_row: B,
    /// Every cell of the board, without the spare bits.
    pub all_cells: B,
    /// The top row, and every second row below it.
    pub alternate_rows_from_top: B,
}

impl<B: Bits> Geometry<B> {
    /// Computes the masks for `rules`. The integer type `B` must be wide enough for the board: see
    /// [`Rules::fits_u64`].
    #[inline(always)]
    pub fn new(rules: Rules) -> Self {
        let stride = rules.height() as u32 + 1;
        let bottom_row =
            (0..rules.width() as u32).fold(B::ZERO, |row, x| row | B::ONE << (x * stride));
        Self {
            rules,
            stride,
            bottom_row,
            all_cells: (bottom_row << (stride - 1)) - bottom_row,
            alternate_rows_from_top: bottom_row.wrapping_mul(B::truncate(
                0b10_1010_1010 >> (Rules::MAX_SIDE - rules.height()),
            )),
        }
    }

    /// Returns the same geometry, which the caller knows to have this `height` and four in a row.
    /// If the caller passes a constant `height`, the compiler can turn every shift into a constant
    /// too.
    #[inline(always)]
    pub fn with_constant_height(self, height: u32) -> Self {
        Self {
            rules: self.rules.with_constant_height(height as u8),
            stride: height + 1,
            ..self
        }
    }

    #[inline(always)]
    pub fn cell_bit(&self, column: usize, row: usize) -> B {
        B::ONE << (column as u32 * self.stride + row as u32)
    }

    /// Every cell of one column.
    #[inline(always)]
    pub fn column_mask(&self, column: usize) -> B {
        self.cell_bit(column, self.rules.height()) - self.cell_bit(column, 0)
    }

    /// Returns the column of `cell`, which is a bitboard with one bit set.
    #[inline(always)]
    pub fn column_of(&self, cell: B) -> usize {
        (cell.trailing_zeros() / self.stride) as usize
    }

    /// Returns the column and row of the lowest set bit of `cells`.
    pub fn first_cell(&self, cells: B) -> Cell {
        Cell {
            column: self.column_of(cells),
            row: (cells.trailing_zeros() % self.stride) as usize,
        }
    }

    /// The cells where the next checker can land.
    #[inline(always)]
    pub fn playable_cells(&self, filled: B) -> B {
        (filled + self.bottom_row) & self.all_cells
    }

    /// Returns the `playable` cells after which the opponent cannot win at once. `threats` are the
    /// cells that would complete one of the opponent's lines.
    #[inline(always)]
    pub fn safe_moves(&self, playable: B, threats: B) -> B {
        let blocks = playable & threats;
        let allowed = match (blocks.any(), blocks == blocks.lowest_bit()) {
            (false, _) => playable,
            (true, true) => blocks,
            (true, false) => B::ZERO,
        };
        allowed & !(threats >> 1)
    }

    /// The shifts that step along a line: up, right, and the two diagonals.
    #[inline(always)]
    fn direction_shifts(&self) -> [u32; 4] {
        [1, self.stride, self.stride - 1, self.stride + 1]
    }

    /// Every winning line, as a set of cells.
    pub fn all_lines(&self) -> Vec<B> {
        let length = self.rules.connect() as u32;
        let mut lines = Vec::new();
        for step in self.direction_shifts() {
            let starts =
                (1..length).fold(self.all_cells, |run, i| run & self.all_cells >> (i * step));
            let line_from =
                |start: B| (0..length).fold(B::ZERO, |all, i| all | start << (i * step));
            lines.extend(starts.single_bits().map(line_from));
        }
        lines
    }

    /// Returns the number of winning lines through each cell, indexed by the cell's bit number.
    pub fn line_counts_by_cell(&self) -> [i32; 128] {
        let mut counts = [0; 128];
        for cell in self.all_lines().into_iter().flat_map(B::single_bits) {
            counts[cell.trailing_zeros() as usize] += 1;
        }
        counts
    }

    /// Returns every cell that is above any of `cells` in the same column.
    #[inline(always)]
    pub fn cells_above(&self, cells: B) -> B {
        // In each column, the subtraction borrows upwards until it reaches the lowest of `cells`,
        // or the spare bit if the column has none. The bits that stay unchanged are the ones above.
        let stops = cells | (self.all_cells + self.bottom_row);
        self.all_cells & !(stops ^ (stops - self.bottom_row))
    }

    /// Returns the bit at which the upper part of a [`SplitBitboard`] starts. Returns `None` if `B`
    /// has only 64 bits, or if some winning line could lie wholly in neither part.
    ///
    /// The result does not depend on the board's width, so it is a compile-time constant whenever
    /// the height is.
    #[inline(always)]
    fn split_offset(&self) -> Option<u32> {
        let upper_offset = 64 - (self.rules.connect() as u32 - 1) * (self.stride + 1);
        (size_of::<B>() > 8 && Rules::MAX_SIDE as u32 * self.stride <= upper_offset + 64)
            .then_some(upper_offset)
    }

    /// Whether `checkers` contain a complete winning line.
    #[inline(always)]
    pub fn has_line(&self, checkers: B) -> bool {
        match self.split_offset() {
            Some(upper_offset) => self
                .line_starts(SplitBitboard::split(checkers, upper_offset))
                .any(),
            None => self.line_starts(checkers).any(),
        }
    }

    /// Returns the first cell of every complete winning line in `checkers`.
    #[inline(always)]
    fn line_starts<S: BitwiseOps>(&self, checkers: S) -> S {
        let length = self.rules.connect() as u32;
        let starts = |step: u32| {
            let twos = checkers & checkers >> step;
            let fours = twos & twos >> ((length.min(4) - 2) * step);
            fours & fours >> (length.saturating_sub(4) * step)
        };
        let [a, b, c, d] = self.direction_shifts().map(starts);
        a | b | c | d
    }

    /// Returns the cells of `checkers` that are part of a complete winning line.
    #[inline(always)]
    pub fn cells_in_lines(&self, checkers: B) -> B {
        let length = self.rules.connect() as u32;
        self.direction_shifts()
            .into_iter()
            .fold(B::ZERO, |all, step| {
                let starts = (1..length).fold(checkers, |run, i| run & checkers >> (i * step));
                (0..length).fold(all, |all, i| all | starts << (i * step))
            })
    }

    /// Returns the cells, empty or not, where one more checker would complete a winning line for
    /// `checkers`. For a vertical line, only the cell on top counts.
    #[inline(always)]
    pub fn completing_cells(&self, checkers: B) -> B {
        let cells = match self.split_offset() {
            Some(upper_offset) => self
                .completing_cells_unmasked(SplitBitboard::split(checkers, upper_offset))
                .join(upper_offset),
            None => self.completing_cells_unmasked(checkers),
        };
        cells & self.all_cells
    }

    #[inline(always)]
    fn completing_cells_unmasked<S: BitwiseOps>(&self, checkers: S) -> S {
        match self.rules.connect() {
            3 => self.completing_cells_for_length::<S, 3>(checkers),
            4 => self.completing_cells_for_length::<S, 4>(checkers),
            5 => self.completing_cells_for_length::<S, 5>(checkers),
            _ => self.completing_cells_for_length::<S, 6>(checkers),
        }
    }

    /// Finds the cells that would complete a line of `LINE` checkers. The length is a const
    /// parameter so that the compiler unrolls the loops.
    #[inline(always)]
    fn completing_cells_for_length<S: BitwiseOps, const LINE: usize>(&self, checkers: S) -> S {
        let all_bits = checkers | !checkers;
        let mut cells = (1..LINE as u32).fold(all_bits, |run, i| run & checkers << i);
        for step in [self.stride, self.stride - 1, self.stride + 1] {
            // `before[i]` holds the cells that have `i` checkers in a row just before them in this
            // direction, and `after[i]` the cells that have `i` just after them.
            let mut before = [all_bits; LINE];
            let mut after = [all_bits; LINE];
            for i in 1..LINE {
                before[i] = (before[i - 1] & checkers) << step;
                after[i] = (after[i - 1] & checkers) >> step;
            }
            for i in 0..LINE {
                cells = cells | before[i] & after[LINE - 1 - i];
            }
        }
        cells
    }

    /// The left-right reflection of `bits`, spare bits included.
    #[inline(always)]
    pub fn mirror(&self, mut bits: B) -> B {
        let column_bits = (B::ONE << self.stride) - B::ONE;
        let mut mirrored = B::ZERO;
        for _ in 0..self.rules.width() {
            mirrored = mirrored << self.stride | bits & column_bits;
            bits = bits >> self.stride;
        }
        mirrored
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn every_geometry() -> impl Iterator<Item = Geometry<u128>> {
        let sizes = Rules::SIDES.flat_map(|w| Rules::SIDES.map(move |h| (w, h)));
        let rules = sizes.flat_map(|(w, h)| Rules::LINES.flat_map(move |k| Rules::new(w, h, k)));
        rules.map(Geometry::new)
    }

    #[test]
    fn every_line_of_every_board_is_seen_and_none_wraps() {
        for geometry in every_geometry() {
            let rules = geometry.rules;
            let [across, up] = [rules.width(), rules.height()]
                .map(|side| (side + 1).saturating_sub(rules.connect()));
            let lines = geometry.all_lines();
            let expected = across * rules.height() + up * rules.width() + 2 * across * up;
            assert_eq!(lines.len(), expected, "{rules:?}");
            for line in lines {
                assert_eq!(geometry.cells_in_lines(line), line);
                assert!(geometry.has_line(line));
                for gap in line.single_bits() {
                    assert!(!geometry.has_line(line ^ gap));
                    let under_a_checker = line & gap << 1 != 0;
                    assert!(under_a_checker || geometry.completing_cells(line ^ gap) & gap != 0);
                }
            }
        }
    }

    #[test]
    fn cells_above_covers_the_rest_of_the_column() {
        let geometry = Geometry::<u64>::new(Rules::new(8, 7, 4).unwrap());
        let cells = geometry.cell_bit(0, 4) | geometry.cell_bit(0, 5) | geometry.cell_bit(7, 5);
        let expected = geometry.cell_bit(0, 5) | geometry.cell_bit(0, 6) | geometry.cell_bit(7, 6);
        assert_eq!(geometry.cells_above(cells), expected);
    }
}
