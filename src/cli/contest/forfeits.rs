//! Lists the games that were forfeited.

use super::Entrant;
use crate::arena::MatchGame;
use crate::cli::records::dash_if_empty;
use crate::notation::write_move_list;
use crate::rules::Game;
use crate::wording::Numbering;

/// The number of examples that are shown of one player's forfeits, or of one kind of misplay.
const MAX_EXAMPLES: usize = 3;

/// Writes a game's moves as a program receives them, together with the rules if the board is not
/// the standard one.
pub fn format_game(game: &Game) -> String {
    dash_if_empty(write_move_list(game, Numbering::FromOne))
}

/// Returns the games that the player with this index forfeited, each with its cause.
pub fn forfeits_by(games: &[MatchGame], player: usize) -> Vec<(&MatchGame, &str)> {
    let own_forfeits = games.iter().filter_map(|played| {
        let (forfeiter, forfeit) = played.forfeiter()?;
        (forfeiter == player).then_some((played, forfeit.cause.as_str()))
    });
    own_forfeits.collect()
}

/// Returns a paragraph with the number of forfeits, and a few of each player's causes. It is empty
/// if no game was forfeited.
pub fn forfeits_text(entrants: &[Entrant], games: &[MatchGame]) -> String {
    let (mut count, mut examples) = (0, String::new());
    for (player, entrant) in entrants.iter().enumerate() {
        let forfeits = forfeits_by(games, player);
        count += forfeits.len();
        for (played, cause) in distinct_examples(&forfeits, |(_, cause)| cause) {
            let (number, moves) = (played.number, format_game(&played.game));
            examples += &format!("  Game {number}, {}, at {moves}: {cause}\n", entrant.spec);
        }
    }
    match count {
        0 => String::new(),
        _ => format!("\nGames forfeited: {count}\n{examples}"),
    }
}

/// Returns the first [`MAX_EXAMPLES`] items that have distinct keys.
pub fn distinct_examples<'a, T, K: PartialEq>(
    items: &'a [T],
    key: impl Fn(&'a T) -> K,
) -> Vec<&'a T> {
    let mut shown: Vec<&T> = Vec::new();
    for item in items {
        if shown.len() < MAX_EXAMPLES && shown.iter().all(|&other| key(other) != key(item)) {
            shown.push(item);
        }
    }
    shown
}
