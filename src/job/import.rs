//! Builds a game from text that the user has pasted, or from the checkers placed in the editor.

use super::{Answer, ImportedGame};
use crate::notation::{self, Place, interpret_for_board};
use crate::rules::{Checkers, Rules};
use crate::text::{Numbering, Wording};

pub(super) fn parse_position(text: &str, default_rules: Rules, wording: Wording) -> Answer {
    let zero_based = wording.numbering == Numbering::FromZero;
    let imported = interpret_for_board(text, default_rules, zero_based).map(|reading| {
        let is_move_list = !reading.game.moves().is_empty() && !notation::has_game_parameter(text);
        let rules_text = reading.game.rules().describe(wording);
        let prefix = match reading.grid {
            Some(_) => String::new(),
            None if zero_based && is_move_list => format!("{rules_text}. Columns count from 0. "),
            None => format!("{rules_text}. "),
        };
        ImportedGame {
            description: (prefix + &reading.describe(wording)).trim_end().to_owned(),
            is_move_order_generated: reading.grid.is_some(),
            game: reading.game,
        }
    });
    Answer::ParsedPosition(imported.map_err(|error| error.describe(wording)))
}

pub(super) fn find_move_order(checkers: Checkers, rules: Rules, wording: Wording) -> Answer {
    let game = notation::from_cells(rules, |cell| checkers.at(cell));
    Answer::MoveOrder(game.map_err(|error| {
        let cell = match error.place() {
            Some(Place::Cell(cell)) => Some(cell),
            _ => None,
        };
        (error.describe_for_board(wording), cell)
    }))
}
