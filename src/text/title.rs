//! The heading of a count, which states the rules and who is to move.

use crate::rules::{Game, Outcome};

/// Returns the heading for a count of `game`, such as `7x6, 4 in a row; Red to move`.
pub fn count_heading(game: &Game, take_wins: bool) -> String {
    let rules = game.rules();
    let state = match game.outcome() {
        None => format!("{} to move", game.position().to_move()),
        Some(Outcome::Win(side)) => format!("the game is over: {side} wins"),
        Some(Outcome::Draw) => "the game is over: a draw".to_owned(),
    };
    let rule = if take_wins { ", wins are taken" } else { "" };
    format!(
        "{}, {} in a row{rule}; {state}",
        rules.size_label(),
        rules.connect()
    )
}
