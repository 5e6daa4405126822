//! The result of reading a text: the position, and a record of how the text was understood.

use super::Layout;
use crate::catalogue::tr;
use crate::printable::QuotedExcerpt;
use crate::rules::{Game, Player};
use crate::wording::Wording;
use serde::{Deserialize, Serialize};
use std::fmt;

/// How many of the ignored captions a description quotes.
const MAX_QUOTED_CAPTIONS: usize = 4;

/// The result of [`interpret`](super::interpret): a game, and how the text was understood.
///
/// Its `Display` text explains the choices that were made, so that the user can check them. That
/// text is empty for a plain list of moves or a link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Reading {
    /// The game that was read. A grid has no moves, so for a grid this is one possible order of
    /// moves that leads to its position.
    pub game: Game,
    /// The choices made in reading a grid, or `None` if the text was not a grid.
    pub grid: Option<GridReading>,
    /// The titles, captions and fields in the text that were ignored.
    pub ignored: Vec<String>,
}

/// The choices made in reading a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct GridReading {
    /// The order in which the grid's cells were read.
    pub layout: Layout,
    /// Another order in which the cells could have been read, if there is one that gives a
    /// different position with no floating checker.
    pub other_layout: Option<Layout>,
    /// The symbols that the grid uses for Red and for Black, in that order.
    pub symbols: [String; 2],
    /// Whether the side to move was assumed, because both sides have the same number of checkers
    /// and nothing said whose turn it is.
    pub is_turn_assumed: bool,
}

impl From<Game> for Reading {
    fn from(game: Game) -> Self {
        Self {
            game,
            grid: None,
            ignored: Vec::new(),
        }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.describe(Wording::default()))
    }
}

impl Reading {
    /// Returns the text that `Display` writes, in the language of `wording`, and with the sides and
    /// columns named as it says.
    pub fn describe(&self, wording: Wording) -> String {
        self.sentences(wording).join(" ")
    }

    /// Returns the sentences of [`Self::describe`], of which there may be none.
    pub(crate) fn sentences(&self, wording: Wording) -> Vec<String> {
        let mut sentences = match &self.grid {
            Some(grid) => grid.sentences(&self.game, wording),
            None => Vec::new(),
        };
        sentences.extend(self.ignored_captions_sentence(wording));
        sentences
    }

    fn ignored_captions_sentence(&self, wording: Wording) -> Option<String> {
        let quote = |caption: &String| QuotedExcerpt::from(caption.as_str()).to_string();
        let captions =
            Vec::from_iter(self.ignored.iter().take(MAX_QUOTED_CAPTIONS).map(quote)).join(", ");
        match self.ignored.len() {
            0 => None,
            1..=MAX_QUOTED_CAPTIONS => Some(tr!(wording, "reader-ignored", captions = captions)),
            total => Some(tr!(
                wording,
                "reader-ignored-and-more",
                captions = captions,
                count = total - MAX_QUOTED_CAPTIONS
            )),
        }
    }
}

impl GridReading {
    fn sentences(&self, game: &Game, wording: Wording) -> Vec<String> {
        let [red_symbol, black_symbol] = &self.symbols;
        let how_it_was_read = tr!(
            wording,
            "reader-grid",
            layout = variant_key(self.layout),
            size = game.rules().size_label(),
            length = game.rules().connect(),
            red_symbol = red_symbol,
            red = wording.colour(Player::Red),
            black_symbol = black_symbol,
            black = wording.colour(Player::Black)
        );
        let to_move = wording.colour(game.position().to_move());
        let turn = match (game.outcome(), self.is_turn_assumed) {
            (Some(_), _) => tr!(wording, "game-refusal-over"),
            (None, true) => tr!(wording, "reader-to-move-assumed", colour = to_move),
            (None, false) => tr!(wording, "reader-to-move", colour = to_move),
        };
        let mut sentences = vec![how_it_was_read, turn];
        if let Some(layout) = self.other_layout {
            sentences.push(tr!(
                wording,
                "reader-other-layout",
                layout = variant_key(layout)
            ));
        }
        sentences
    }
}

/// Returns the key that selects a message's variant for `layout`.
const fn variant_key(layout: Layout) -> &'static str {
    match layout {
        Layout::RowsFromTop => "ROWS_FROM_TOP",
        Layout::RowsFromBottom => "ROWS_FROM_BOTTOM",
        Layout::ColumnsFromBottom => "COLUMNS_FROM_BOTTOM",
        Layout::ColumnsFromTop => "COLUMNS_FROM_TOP",
    }
}
