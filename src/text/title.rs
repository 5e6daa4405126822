//! The heading of a count, which states the rules and who is to move.

use crate::catalogue::tr;
use crate::rules::{Game, Outcome, Player};
use crate::wording::Wording;

/// Returns the terminal's heading for a count of `game`, such as `7x6, 4 in a row; Red to move`.
pub fn count_heading(game: &Game, take_wins: bool) -> String {
    let wording = Wording::default();
    position_heading(game, take_wins, wording, |side| wording.colour(side))
}

/// Returns the same heading in any language. `colour` gives the name of a side.
pub fn position_heading(
    game: &Game,
    take_wins: bool,
    wording: Wording,
    colour: impl Fn(Player) -> String,
) -> String {
    let mut labels = vec![game.rules().with_red_first().describe(wording)];
    labels.extend(take_wins.then(|| tr!(wording, "check-position-wins-taken")));
    let rules = labels.join(", ");
    match game.outcome() {
        None => {
            let colour = colour(game.position().to_move());
            tr!(
                wording,
                "check-position-to-move",
                rules = rules,
                colour = colour
            )
        }
        Some(Outcome::Win(side)) => tr!(
            wording,
            "check-position-won",
            rules = rules,
            colour = colour(side)
        ),
        Some(Outcome::Draw) => tr!(wording, "check-position-drawn", rules = rules),
    }
}
