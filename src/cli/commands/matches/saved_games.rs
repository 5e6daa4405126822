//! Writes the games of a match to the `--save` file.

use super::args::PlayerSpec;
use super::formats::format_game;
use crate::arena::MatchGame;
use crate::cli::save::{GameIds, SaveError, SaveFile, set_computer, set_date_to_today};
use crate::notation::pgn::{EarlyEnding, LossReason, PgnGame};
use crate::printable::sanitise_line;
use crate::rules::Player;

/// Replaces the contents of `file` with `games`, each of which comes with its first and second
/// contestant. The format is PGN if the file's name says so, and otherwise a game on each line.
pub fn save_games<'a>(
    file: &SaveFile,
    title: &str,
    games: impl Iterator<Item = ([&'a PlayerSpec; 2], &'a MatchGame)>,
) -> Result<(), SaveError> {
    if !file.has_pgn_extension() {
        let lines = games.map(|(_, played)| format_game(&played.game) + "\n");
        return file.overwrite(&String::from_iter(lines));
    }
    let mut ids = GameIds::new().map_err(|error| file.error(error))?;
    let texts = games.enumerate().map(|(index, (contestants, played))| {
        let mut game = PgnGame::from(played.game.clone());
        game.set_tag(PgnGame::TITLE_TAG, title);
        set_date_to_today(&mut game);
        game.set_tag("Round", &(index + 1).to_string());
        name_players(&mut game, contestants, played.first_contestant_side);
        describe_opening_and_ending(&mut game, played);
        ids.assign(&mut game);
        game.to_string()
    });
    file.overwrite(&Vec::from_iter(texts).join("\n"))
}

fn name_players(game: &mut PgnGame, contestants: [&PlayerSpec; 2], first_contestant_side: Player) {
    for side in Player::BOTH {
        match contestants[usize::from(side != first_contestant_side)] {
            PlayerSpec::Level(level) => set_computer(game, side, Some(*level)),
            PlayerSpec::Command(command) => {
                game.set_tag(PgnGame::name_tag(side), sanitise_line(command).trim());
            }
        }
    }
}

fn describe_opening_and_ending(game: &mut PgnGame, played: &MatchGame) {
    let moves = played.game.moves();
    if played.opening_plies > 0 {
        let opening = &moves[..played.opening_plies];
        game.set_tag(PgnGame::RANDOM_MOVES_TAG, &opening.len().to_string());
        game.add_note(opening, "The random opening ends here.");
    }
    if let Some(forfeit) = &played.forfeit {
        let reason = if forfeit.is_timeout {
            LossReason::Time
        } else {
            LossReason::Infraction
        };
        let side = played.game.position().to_move();
        game.set_early_ending(EarlyEnding::Loss(side, reason));
        let cause = sanitise_line(&forfeit.cause);
        game.add_note(moves, &format!("{side} forfeits: {}", cause.trim()));
    }
}
