//! The tags of a game that was played in the terminal.

use crate::cli::options::seed_or_random;
use crate::computer::Level;
use crate::notation::pgn::PgnGame;
use crate::rules::Player;
use std::io;

/// A source of ids for games. They do not depend on `--seed`, so that the page does not take the
/// games of two runs for the same games.
pub struct GameIds(fastrand::Rng);

impl GameIds {
    pub fn new() -> io::Result<Self> {
        Ok(Self(fastrand::Rng::with_seed(seed_or_random(None)?)))
    }

    pub fn assign(&mut self, game: &mut PgnGame) {
        game.set_tag(PgnGame::ID_TAG, &format!("{:016x}", self.0.u64(..)));
    }
}

pub fn has_game_id(game: &PgnGame) -> bool {
    game.tag(PgnGame::ID_TAG).is_some()
}

pub fn set_date_to_today(game: &mut PgnGame) {
    game.set_date(jiff::ZonedDateTime::now().date());
}

/// Names the computer at `level` as the player of `side`. With `None`, the side has no player yet.
pub fn set_computer(game: &mut PgnGame, side: Player, level: Option<Level>) {
    let name = level.map(Level::player_name);
    game.set_tag(PgnGame::name_tag(side), &name.unwrap_or_default());
    game.set_tag(PgnGame::level_tag(side), level.map_or("", Level::key));
}

pub fn computer_level(game: &PgnGame, side: Player) -> Option<Level> {
    game.tag(PgnGame::level_tag(side))?.parse().ok()
}
