//! Reads every game in a file that the user has picked.

use crate::notation::file::{self, FileExtension, FileOptions, FileRecord};
use crate::notation::pgn::PgnGame;
use crate::notation::{Hints, ReadError};
use crate::printable::QuotedExcerpt;
use crate::rules::Player;
use serde::{Deserialize, Serialize};

/// A file with more games than this is refused. A browser has room for fewer.
pub const MAX_GAMES_IN_FILE: usize = 20_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameFile {
    Read {
        games: Vec<PgnGame>,
        unreadable_games: Vec<UnreadableGame>,
        /// Why the rest of the file could not be read, if reading stopped early.
        error: Option<ReadError>,
    },
    TooManyGames,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UnreadableGame {
    /// The number of the line on which the game begins.
    pub line_number: usize,
    /// The names of Red and Black, if the game has both.
    pub names: Option<[QuotedExcerpt; 2]>,
    pub error: ReadError,
}

pub(super) fn read(text: &str, extension: Option<FileExtension>) -> GameFile {
    let options = FileOptions {
        extension,
        ..FileOptions::default()
    };
    let (mut games, mut unreadable_games, mut count) = (Vec::new(), Vec::new(), 0);
    let text = text.trim_start_matches('\u{feff}');
    let result = file::read(text.as_bytes(), options, &mut |record| {
        count += 1;
        if count <= MAX_GAMES_IN_FILE {
            match record.read_game(Hints::default()) {
                Ok(game) => games.push(game),
                Err(error) => unreadable_games.push(UnreadableGame::new(&record, error)),
            }
        }
    });
    if count > MAX_GAMES_IN_FILE {
        return GameFile::TooManyGames;
    }
    GameFile::Read {
        games,
        unreadable_games,
        error: result.err(),
    }
}

impl UnreadableGame {
    fn new(record: &FileRecord, error: ReadError) -> Self {
        let [red, black] = Player::BOTH.map(|side| record.field_value(side.lowercase_name()));
        Self {
            line_number: record.line_number.unwrap_or(1),
            names: red
                .zip(black)
                .map(|(red, black)| [red.into(), black.into()]),
            error,
        }
    }
}
