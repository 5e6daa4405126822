//! The `Hints` type: what the caller already knows about a position before its text is read.

use super::error::ErrorCause;
use super::{Layout, ReadError, Turn};
use crate::rules::{Player, Rules};

/// What the caller knows about a position, apart from its text. A grid or a link that contradicts
/// these hints is rejected.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// The number of columns and of rows. If this is `None`, the size comes from the text, or is
    /// 7x6.
    pub size: Option<(usize, usize)>,
    /// The length of a winning line. If this is `None`, the length comes from the text, or is the
    /// default for the size.
    pub connect: Option<usize>,
    /// Whether the numbers in a move list count from 0. Letters and links are not affected.
    pub zero_based: bool,
    /// The side that made the first move, used if the text does not say. If this is `None`, Red
    /// moved first.
    pub first: Option<Player>,
    /// The side to move in a grid. If this is `None`, the side comes from the grid's title or from
    /// the numbers of checkers, and Red is assumed to have moved first if nothing else decides it.
    pub to_move: Option<Turn>,
    /// The order of a grid's cells. If this is `None`, the first layout in which no checker floats
    /// is used.
    pub layout: Option<Layout>,
    /// The layout to prefer if several fit an array. In a file, it is the layout of the most recent
    /// grid that could be read in only one way.
    pub(crate) preferred_layout: Option<Layout>,
    /// The rules for a list of moves that does not state its own. Unlike the other hints, these
    /// need not agree with a grid or a link.
    pub(crate) move_list_rules: Option<Rules>,
}

impl From<Rules> for Hints {
    fn from(rules: Rules) -> Self {
        Self {
            size: Some((rules.width(), rules.height())),
            connect: Some(rules.connect()),
            first: Some(rules.first()),
            ..Self::default()
        }
    }
}

impl Hints {
    /// Returns these hints with any missing size, line length or first player taken from
    /// `move_list_rules`.
    pub(super) fn for_move_list(self) -> Self {
        Self {
            size: self.size.or(self
                .move_list_rules
                .map(|rules| (rules.width(), rules.height()))),
            connect: self.connect.or(self.move_list_rules.map(Rules::connect)),
            first: self.first.or(self.move_list_rules.map(Rules::first)),
            ..self
        }
    }

    /// Returns the rules of a position that states none of its own.
    pub fn to_rules(self) -> Result<Rules, ReadError> {
        Ok(self.rules()?)
    }

    pub(super) fn rules(self) -> Result<Rules, ErrorCause> {
        let (width, height) = self.size.unwrap_or((7, 6));
        let rules = match self.connect {
            Some(connect) => Rules::new(width, height, connect)?,
            None => Rules::with_default_line(width, height)?,
        };
        Ok(rules.with_first(self.first.unwrap_or(Player::Red)))
    }

    /// Combines these hints with the `size` and `connect` that a text states. Returns an error if
    /// the text contradicts the hints.
    pub(super) fn merge_with_stated_rules(
        self,
        size: Option<(usize, usize)>,
        connect: Option<usize>,
    ) -> Result<Rules, ErrorCause> {
        if let (Some(found), Some(asked)) = (size, self.size)
            && found != asked
        {
            return Err(ErrorCause::SizeMismatch { found, asked });
        }
        if let (Some(found), Some(asked)) = (connect, self.connect)
            && found != asked
        {
            return Err(ErrorCause::LineLengthMismatch { found, asked });
        }
        let merged = Self {
            size: size.or(self.size),
            connect: connect.or(self.connect),
            ..self
        };
        merged.rules()
    }
}

/// Reads a board size such as `7x6` as columns and rows.
pub fn read_size(text: &str) -> Result<(usize, usize), ReadError> {
    Ok(parse_size(text)?)
}

pub(super) fn parse_size(text: &str) -> Result<(usize, usize), ErrorCause> {
    let sides = text.split_once(['x', 'X', '×', '*']);
    let side = |side: &str| side.trim().parse().ok();
    let size = sides.and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) = size.ok_or_else(|| ErrorCause::InvalidSize(text.into()))?;
    Rules::with_default_line(width, height)?;
    Ok((width, height))
}

pub(super) fn parse_line_length(text: &str) -> Result<usize, ErrorCause> {
    text.parse()
        .map_err(|_| ErrorCause::InvalidLineLength(text.into()))
}
