//! What can be said of a grid that it may not show itself.

use super::ReadError;
use super::error::Cause;
use super::grid::symbol_of;
use crate::rules::{Cell, Player, Rules};
use std::fmt;
use std::str::FromStr;

/// The order in which a grid gives its cells. Rows run from the left, and columns come from the left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// As a board is drawn.
    RowsFromTop,
    /// Upside down.
    RowsFromBottom,
    /// Each column from its lowest cell.
    ColumnsFromBottom,
    /// Each column from its highest cell.
    ColumnsFromTop,
}

impl Layout {
    /// Where several fit a grid, the first of these is taken.
    pub(crate) const ALL: [Self; 4] = [
        Self::RowsFromTop,
        Self::RowsFromBottom,
        Self::ColumnsFromBottom,
        Self::ColumnsFromTop,
    ];

    pub(super) const fn is_by_columns(self) -> bool {
        matches!(self, Self::ColumnsFromBottom | Self::ColumnsFromTop)
    }

    pub(super) const fn cell(self, index: usize, rules: Rules) -> Cell {
        let (width, height) = (rules.width(), rules.height());
        match self {
            Self::RowsFromTop => Cell {
                column: index % width,
                row: height - 1 - index / width,
            },
            Self::RowsFromBottom => Cell {
                column: index % width,
                row: index / width,
            },
            Self::ColumnsFromBottom => Cell {
                column: index / height,
                row: index % height,
            },
            Self::ColumnsFromTop => Cell {
                column: index / height,
                row: height - 1 - index % height,
            },
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::RowsFromTop => "by rows from the top",
            Self::RowsFromBottom => "by rows from the bottom",
            Self::ColumnsFromBottom => "by columns from the bottom",
            Self::ColumnsFromTop => "by columns from the top",
        })
    }
}

/// Who moves in a grid. It parses from a colour, or from a symbol such as `o`, `2` or `-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// The side with this colour.
    Side(Player),
    /// The side that the grid writes so, in lower case.
    Symbol(char),
}

impl FromStr for Turn {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let symbol = || {
            symbol_of(text.trim())
                .map(Self::Symbol)
                .ok_or_else(|| Cause::Side(text.into()).into())
        };
        text.parse().map(Self::Side).or_else(|_| symbol())
    }
}
