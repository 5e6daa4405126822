//! Writes games to the `--save` file.

use super::{Entrant, PlayerSpec, format_game};
use crate::arena::MatchGame;
use crate::cli::save::{GameIds, SaveError, SaveFile, set_computer, set_date_to_today};
use crate::notation::pgn::{EarlyEnding, LossReason, PgnGame};
use crate::printable::sanitise_line;
use crate::rules::Player;
use std::io;

/// The `--save` file. Its format is PGN if its name says so, and otherwise a game on each line.
pub struct SavedGames<'a> {
    entrants: &'a [Entrant<'a>],
    file: &'a SaveFile,
    title: String,
    ids: GameIds,
    has_games: bool,
}

impl<'a> SavedGames<'a> {
    pub fn new(file: &'a SaveFile, entrants: &'a [Entrant<'a>], title: String) -> io::Result<Self> {
        Ok(Self {
            entrants,
            file,
            title,
            ids: GameIds::new()?,
            has_games: false,
        })
    }

    /// Writes one or more games after those that were added before. The first games replace whatever
    /// the file held, so a run that finishes no game leaves it as it was.
    pub fn add(&mut self, games: &[MatchGame]) -> Result<(), SaveError> {
        let (is_first_write, mut text) = (!self.has_games, String::new());
        for played in games {
            text += &match self.file.has_pgn_extension() {
                true if self.has_games => format!("\n{}", self.pgn_game(played)),
                true => self.pgn_game(played).to_string(),
                false => format_game(&played.game) + "\n",
            };
            self.has_games = true;
        }
        match is_first_write {
            true => self.file.overwrite(&text),
            false => self.file.append(&text),
        }
    }

    fn pgn_game(&mut self, played: &MatchGame) -> PgnGame {
        let mut game = PgnGame::from(played.game.clone());
        game.set_tag(PgnGame::TITLE_TAG, &self.title);
        set_date_to_today(&mut game);
        game.set_tag("Round", &played.number.to_string());
        for side in Player::BOTH {
            match self.entrants[played.player_of(side)].spec {
                PlayerSpec::Level(level) => set_computer(&mut game, side, Some(*level)),
                program => game.set_tag(PgnGame::name_tag(side), &program.to_string()),
            }
        }
        describe_opening_and_ending(&mut game, played);
        self.ids.assign(&mut game);
        game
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
