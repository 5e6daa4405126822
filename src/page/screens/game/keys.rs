//! The keyboard shortcuts of the game's screen.

use super::{Context, Message, Screen};
use crate::page::record::CursorStep;

impl Screen {
    /// Returns the message for a keyboard shortcut. If the key is a digit, `column` is its column.
    pub fn message_for_key(
        &self,
        key: &str,
        column: Option<usize>,
        shared: Context,
    ) -> Option<Message> {
        let record = shared.game.record();
        let has_variations = record.tree.variation_move_count() > 0;
        Some(match (key, self.shown_best_line_moves(shared)) {
            ("arrowleft", Some(shown_count)) => Message::ShowBestLineMoves(Some(shown_count - 1)),
            ("arrowright", Some(shown_count)) => Message::ShowBestLineMoves(Some(shown_count + 1)),
            ("arrowleft", _) => Message::Step(CursorStep::Back),
            ("arrowright", _) => Message::Step(CursorStep::Forward),
            ("home", _) => Message::Step(CursorStep::Start),
            ("end", _) => Message::Step(CursorStep::End),
            ("arrowup", _) if has_variations => Message::Step(CursorStep::PreviousVariation),
            ("arrowdown", _) if has_variations => Message::Step(CursorStep::NextVariation),
            ("escape", Some(_)) => Message::ShowBestLineMoves(None),
            ("escape", _) if self.position_state.inspected_column.is_some() => {
                Message::InspectColumn(None)
            }
            ("escape", _) if !record.is_playing_main_line() => Message::BackToGame,
            ("delete", _) if record.is_cursor_on_variation() => Message::DeleteVariation,
            ("u", _) => Message::Step(CursorStep::Undo),
            ("r", _) => Message::Step(CursorStep::Redo),
            ("a", _) => Message::ToggleAnalysis,
            ("h", _) => Message::Hint,
            _ => Message::DropChecker {
                column: column?,
                checkers_on_board: self.board.moves().len(),
            },
        })
    }
}
