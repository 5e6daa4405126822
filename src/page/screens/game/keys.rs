//! The keyboard shortcuts of the game's screen.

use super::{Context, Message, Screen};
use crate::page::record::Step;

impl Screen {
    /// Returns the message for a keyboard shortcut. If the key is a digit, `column` is its column.
    pub fn message_for_key(
        &self,
        key: &str,
        column: Option<usize>,
        shared: Context,
    ) -> Option<Message> {
        let record = shared.game.record();
        let has_variations = record.tree.variation_moves() > 0;
        Some(match (key, self.line_shown(shared)) {
            ("arrowleft", Some(moves)) => Message::ShowLine(Some(moves - 1)),
            ("arrowright", Some(moves)) => Message::ShowLine(Some(moves + 1)),
            ("arrowleft", _) => Message::Step(Step::Back),
            ("arrowright", _) => Message::Step(Step::Forward),
            ("home", _) => Message::Step(Step::Start),
            ("end", _) => Message::Step(Step::End),
            ("arrowup", _) if has_variations => Message::Step(Step::PreviousVariation),
            ("arrowdown", _) if has_variations => Message::Step(Step::NextVariation),
            ("escape", Some(_)) => Message::ShowLine(None),
            ("escape", _) if self.moment.inspected.is_some() => Message::Inspect(None),
            ("escape", _) if !record.is_in_play() => Message::BackToGame,
            ("delete", _) if record.is_on_variation() => Message::DeleteVariation,
            ("u", _) => Message::Step(Step::Undo),
            ("r", _) => Message::Step(Step::Redo),
            ("a", _) => Message::ToggleAnalysis,
            ("h", _) => Message::Hint,
            _ => Message::Drop {
                column: column?,
                checkers: self.board.moves().len(),
            },
        })
    }
}
