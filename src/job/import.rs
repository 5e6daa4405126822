//! Builds a game from text that the user has pasted, or from the checkers placed in the editor.

use super::{Answer, ImportedGame};
use crate::notation::{self, interpret_for_board};
use crate::rules::{Checkers, Rules};
use crate::wording::Numbering;

pub(super) fn parse_position(text: &str, default_rules: Rules, numbering: Numbering) -> Answer {
    let zero_based = numbering == Numbering::FromZero;
    let imported =
        interpret_for_board(text, default_rules, zero_based).map(|(mut reading, game)| {
            let is_move_list = reading.grid.is_none()
                && !reading.game.moves().is_empty()
                && !notation::has_game_parameter(text);
            let has_more_than_moves = !game.tags.is_empty()
                || !game.annotations.is_empty()
                || !game.variations.is_empty()
                || game.early_ending().is_some();
            if has_more_than_moves && reading.grid.is_none() {
                // The text that reading the position ignored is not lost, because the game keeps it
                // as notes or as its result.
                reading.ignored.clear();
            }
            ImportedGame {
                reading,
                whole_game: has_more_than_moves.then(|| Box::new(game)),
                is_zero_based_list: zero_based && is_move_list,
            }
        });
    Answer::ParsedPosition(imported)
}

pub(super) fn find_move_order(checkers: Checkers, rules: Rules) -> Answer {
    Answer::MoveOrder(notation::from_cells(rules, |cell| checkers.at(cell)))
}
