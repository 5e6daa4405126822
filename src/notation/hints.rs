//! What the reader is told beside the text.

use super::error::Cause;
use super::{Layout, ReadError, Turn};
use crate::rules::{Player, Rules};

/// What is known of a position apart from its text. A grid or link that contradicts it is refused.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Hints {
    /// Columns and rows; otherwise the text's own, or 7x6.
    pub size: Option<(usize, usize)>,
    /// The line length; otherwise the text's own, or the usual one.
    pub connect: Option<usize>,
    /// Whether the numbers in a move list count from 0. Letters and links are not affected.
    pub zero_based: bool,
    /// Who made the first move, where the text does not say; otherwise Red.
    pub first: Option<Player>,
    /// Who moves in a grid; otherwise what its title says, or what its counts and custom do.
    pub to_move: Option<Turn>,
    /// The order of a grid's cells; otherwise the first in which none floats.
    pub layout: Option<Layout>,
    /// The order to take if several fit, as that of the grid before it in a file.
    pub(crate) likely_layout: Option<Layout>,
    /// The rules of a move list that states none. A grid or a link need not agree with them.
    pub(crate) board: Option<Rules>,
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
    pub(super) fn for_moves(self) -> Self {
        Self {
            size: self
                .size
                .or(self.board.map(|board| (board.width(), board.height()))),
            connect: self.connect.or(self.board.map(Rules::connect)),
            first: self.first.or(self.board.map(Rules::first)),
            ..self
        }
    }

    pub(super) fn rules(self) -> Result<Rules, Cause> {
        let (width, height) = self.size.unwrap_or((7, 6));
        let rules = match self.connect {
            Some(connect) => Rules::new(width, height, connect)?,
            None => Rules::with_default_line(width, height)?,
        };
        Ok(rules.with_first(self.first.unwrap_or(Player::Red)))
    }

    /// The rules of a text that states `size` and `connect` itself.
    pub(super) fn rules_with(
        self,
        size: Option<(usize, usize)>,
        connect: Option<usize>,
    ) -> Result<Rules, Cause> {
        if let (Some(found), Some(asked)) = (size, self.size)
            && found != asked
        {
            return Err(Cause::OtherSize { found, asked });
        }
        if let (Some(found), Some(asked)) = (connect, self.connect)
            && found != asked
        {
            return Err(Cause::OtherLine { found, asked });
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
    Ok(size(text)?)
}

pub(super) fn size(text: &str) -> Result<(usize, usize), Cause> {
    let sides = text.split_once(['x', 'X', '×', '*']);
    let side = |side: &str| side.trim().parse().ok();
    let size = sides.and_then(|(width, height)| side(width).zip(side(height)));
    let (width, height) = size.ok_or_else(|| Cause::Size(text.into()))?;
    Rules::with_default_line(width, height)?;
    Ok((width, height))
}
