//! The lines above a review's table, which say what the moves alone do not.

use crate::notation::pgn::{EarlyEnding, LossReason, PgnGame};
use crate::printable::sanitise_line;
use crate::rules::Player;

/// Returns a line for each of these that the game has: a title, names, and an ending away from the
/// board.
pub fn game_heading(game: &PgnGame) -> String {
    let title = game.tag(PgnGame::TITLE_TAG).map(str::to_owned);
    let lines = [title, players_line(game), ending_line(game)]
        .into_iter()
        .flatten();
    lines.map(|line| sanitise_line(&line) + "\n").collect()
}

fn players_line(game: &PgnGame) -> Option<String> {
    let has_name = |side| game.tag(PgnGame::name_tag(side)).is_some();
    let [red, black] = Player::BOTH.map(|side| player_label(game, side));
    Player::BOTH
        .into_iter()
        .any(has_name)
        .then(|| format!("{red} against {black}"))
}

/// Returns a label such as `Ann (Red)`. The colour is there because the review speaks of colours.
fn player_label(game: &PgnGame, side: Player) -> String {
    match game.tag(PgnGame::name_tag(side)) {
        Some(name) => format!("{name} ({side})"),
        None => side.to_string(),
    }
}

fn ending_line(game: &PgnGame) -> Option<String> {
    let EarlyEnding::Loss(loser, reason) = game.early_ending()? else {
        return Some(
            "The game is recorded as a draw, although it did not end on the board.".into(),
        );
    };
    let [winner, loser] = [loser.opponent(), loser].map(|side| player_label(game, side));
    Some(match reason {
        LossReason::Resignation => format!("{winner} won, as {loser} resigned."),
        LossReason::Time => format!("{winner} won, as {loser} ran out of time."),
        LossReason::Infraction => format!("{winner} won, as {loser} forfeited."),
        LossReason::Unknown => format!(
            "{winner} is recorded as the winner, although the game did not end on the board."
        ),
    })
}
