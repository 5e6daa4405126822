//! Builds a game from text that the user has pasted, or from the checkers placed in the editor.

use super::{Answer, Imported};
use crate::notation::{self, Place, interpret_on};
use crate::rules::{Checkers, Rules};
use crate::text::{Numbering, Wording};

pub(super) fn read(text: &str, board: Rules, wording: Wording) -> Answer {
    let zero_based = wording.numbering == Numbering::FromZero;
    let imported = interpret_on(text, board, zero_based).map(|reading| {
        let is_list = !reading.game.moves().is_empty() && !notation::names_position(text);
        let rules = reading.game.rules().words(wording);
        let lead = match reading.grid {
            Some(_) => String::new(),
            None if zero_based && is_list => format!("{rules}. Columns count from 0. "),
            None => format!("{rules}. "),
        };
        Imported {
            account: (lead + &reading.words(wording)).trim_end().to_owned(),
            is_order_made_up: reading.grid.is_some(),
            game: reading.game,
        }
    });
    Answer::Read(imported.map_err(|error| error.words(wording)))
}

pub(super) fn arrange(checkers: Checkers, rules: Rules, wording: Wording) -> Answer {
    let game = notation::from_cells(rules, |cell| checkers.at(cell));
    Answer::Arranged(game.map_err(|error| {
        let cell = match error.place() {
            Some(Place::Cell(cell)) => Some(cell),
            _ => None,
        };
        (error.words_for_board(wording), cell)
    }))
}
