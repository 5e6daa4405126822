//! What the feedback calls the sides, the figures and the boards. As in the class exercise, columns
//! are numbered from 0 and Black is called Blue.

use crate::catalogue::tr;
use crate::rules::{Game, Player};
use crate::text::figure::Quantity;
use crate::text::position_heading;
use crate::wording::{Numbering, Wording};

pub(super) fn exercise_colour(side: Player, wording: Wording) -> String {
    match side {
        Player::Red => wording.colour(side),
        Player::Black => tr!(wording, "check-colour-blue"),
    }
}

pub(super) fn quantity_name(quantity: Quantity, wording: Wording) -> String {
    match quantity {
        Quantity::BlackWins => tr!(wording, "check-blue-wins"),
        _ => quantity.label(wording),
    }
}

/// Returns the columns of the moves of `game`, such as `0, 2`.
pub(super) fn move_list(game: &Game) -> String {
    Numbering::FromZero.join_columns(game.moves(), ", ")
}

/// Describes the rules and the moves of `game`, such as `3x3, 3 in a row, after the move 0`.
pub(super) fn describe_board(game: &Game, wording: Wording) -> String {
    let mut labels = vec![game.rules().with_red_first().describe(wording)];
    if let count @ 1.. = game.moves().len() {
        labels.push(tr!(
            wording,
            "check-setup-after-moves",
            moves = move_list(game),
            count = count
        ));
    }
    labels.join(", ")
}

/// Says what a report was compared with, such as `3x3, 3 in a row; Blue to move`.
pub(super) fn describe_checked_position(game: &Game, take_wins: bool, wording: Wording) -> String {
    position_heading(game, take_wins, wording, |side| {
        exercise_colour(side, wording)
    })
}
