//! Makes a game of what a person has pasted, or has placed in the editor.

use super::Answer;
use crate::notation::{self, Place, interpret_on};
use crate::rules::{Checkers, Rules};
use crate::text::Numbering;

pub(super) fn read(text: &str, board: Rules, numbering: Numbering) -> Answer {
    let zero_based = numbering == Numbering::FromZero;
    let reading = interpret_on(text, board, zero_based).map(|reading| {
        let is_list = !reading.game.moves().is_empty() && !notation::names_position(text);
        let rules = match reading.grid {
            Some(_) => String::new(),
            None if zero_based && is_list => {
                format!("{}. Columns count from 0. ", reading.game.rules())
            }
            None => format!("{}. ", reading.game.rules()),
        };
        let account = format!("{rules}{reading}").trim_end().to_owned();
        (reading.game, account)
    });
    Answer::Read(reading.map_err(|error| error.to_string()))
}

/// The side that `rules` name as first is the one to move.
pub(super) fn arrange(checkers: Checkers, rules: Rules) -> Answer {
    let wanted = rules.first();
    Answer::Arranged(
        match notation::from_cells(rules, |cell| checkers.at(cell)) {
            Ok(game) if game.outcome().is_none() && game.position().to_move() != wanted => Err((
                format!(
                    "{wanted} has one checker more, so it is {} who moves",
                    wanted.opponent()
                ),
                None,
            )),
            Ok(game) => Ok(game),
            Err(error) => Err((
                error.about_cells(),
                match error.place() {
                    Some(Place::Cell(cell)) => Some(cell),
                    _ => None,
                },
            )),
        },
    )
}
