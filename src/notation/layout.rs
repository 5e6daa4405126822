//! Two facts that a grid may leave ambiguous: the order of its cells ([`Layout`]), and the side to
//! move ([`Turn`]).

use super::ReadError;
use super::error::ErrorCause;
use super::grid::symbol_of;
use crate::rules::{Cell, Player, Rules};
use serde::{Deserialize, Serialize};
use std::fmt;
use std::str::FromStr;

/// The order in which a grid lists its cells. In every layout, left comes before right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Layout {
    /// Row by row, top row first, as a board is normally drawn.
    RowsFromTop,
    /// Row by row, bottom row first.
    RowsFromBottom,
    /// Column by column, each from its lowest cell.
    ColumnsFromBottom,
    /// Column by column, each from its highest cell.
    ColumnsFromTop,
}

impl Layout {
    /// Every layout, in order of preference. If several fit a grid, the earliest is used.
    pub(crate) const ALL: [Self; 4] = [
        Self::RowsFromTop,
        Self::RowsFromBottom,
        Self::ColumnsFromBottom,
        Self::ColumnsFromTop,
    ];

    pub(super) const fn is_by_columns(self) -> bool {
        matches!(self, Self::ColumnsFromBottom | Self::ColumnsFromTop)
    }

    pub(super) const fn cell_at_index(self, index: usize, rules: Rules) -> Cell {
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

/// The side to move in a grid. It can be parsed from a colour, or from one of the grid's symbols,
/// such as `o`, `2` or `-1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Turn {
    /// The side with this colour.
    Side(Player),
    /// The side whose checkers the grid writes with this symbol. The symbol is in lower case.
    Symbol(char),
}

impl FromStr for Turn {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        let symbol = || {
            symbol_of(text.trim())
                .map(Self::Symbol)
                .ok_or_else(|| ErrorCause::InvalidSide(text.into()).into())
        };
        text.parse().map(Self::Side).or_else(|_| symbol())
    }
}
