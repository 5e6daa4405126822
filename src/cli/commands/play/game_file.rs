//! A PGN file to which `play` adds its game, beside the games that the file already has.

use crate::cli::save::{SaveError, SaveFile};
use crate::notation::file::{self, FileExtension, FileOptions, FileRecord};
use crate::notation::pgn::PgnGame;
use std::fs;
use std::path::Path;

const NOT_PGN_ERROR: &str = "it is not a file of PGN games in UTF-8, so no game can be added to it";

pub struct GameFile {
    pub file: SaveFile,
    /// The text of this game when it was last saved or read. The next save takes its place.
    earlier_text: Option<String>,
}

impl GameFile {
    /// Checks that a game can be added to `path`. The file may already hold the game, as `earlier`.
    pub fn open(path: &Path, earlier: Option<&PgnGame>) -> Result<Self, SaveError> {
        let game_file = Self {
            file: SaveFile::for_pgn(path)?,
            earlier_text: earlier.map(PgnGame::to_string),
        };
        game_file.read_games()?;
        Ok(game_file)
    }

    pub fn save(&mut self, game: &PgnGame) -> Result<(), SaveError> {
        let (games, text) = (self.read_games()?, game.to_string());
        match &self.earlier_text {
            Some(earlier) if games.contains(earlier) => {
                self.file
                    .replace_atomically(&games.replacen(earlier, &text, 1))?;
            }
            _ => self
                .file
                .append(&(blank_line_after(&games).to_owned() + &text))?,
        }
        self.earlier_text = Some(text);
        Ok(())
    }

    /// Returns the text of the file, if it is empty or holds PGN.
    fn read_games(&self) -> Result<String, SaveError> {
        if !self.file.has_contents() {
            return Ok(String::new());
        }
        let bytes = fs::read(self.file.path()).map_err(|error| self.file.error(error))?;
        let text = String::from_utf8(bytes).ok();
        text.filter(|text| text.trim().is_empty() || is_pgn(text, self.file.path()))
            .ok_or_else(|| self.file.error(NOT_PGN_ERROR))
    }
}

fn is_pgn(text: &str, path: &Path) -> bool {
    let options = FileOptions {
        extension: FileExtension::of_path(path),
        ..FileOptions::default()
    };
    let mut is_pgn = true;
    let check = &mut |record: FileRecord| is_pgn &= record.is_pgn();
    file::read(text.as_bytes(), options, check).is_ok() && is_pgn
}

/// Returns what must follow `text`, so that a blank line comes between its last game and the next.
fn blank_line_after(text: &str) -> &'static str {
    match text.chars().next_back() {
        None => "",
        Some('\n') => "\n",
        Some(_) => "\n\n",
    }
}
