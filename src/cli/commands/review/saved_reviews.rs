//! Collects the reviewed games for `--save`, and writes them without losing a game of the input.

use crate::cli::exit::{ExitStatus, printable_path, report_problem};
use crate::cli::save::{SaveError, SaveFile};
use crate::notation::pgn::PgnGame;
use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::sync::{Mutex, PoisonError};
use std::time::SystemTime;

pub struct SavedReviews {
    file: SaveFile,
    /// Whether the file may hold the games that are being reviewed.
    may_be_input: bool,
    stamp_at_start: Option<(u64, SystemTime)>,
    /// The text of each game, by its index in the input.
    games: Mutex<BTreeMap<usize, String>>,
}

impl SavedReviews {
    /// `input` is the path that `--file` names, if any.
    pub fn new(path: &Path, input: Option<&Path>) -> Result<Self, SaveError> {
        let file = SaveFile::for_pgn(path)?;
        // Standard input or a pipe may be fed from any file.
        let may_be_input = |input: &Path| !input.is_file() || file.is_at(input);
        Ok(Self {
            may_be_input: file.has_contents() && input.is_some_and(may_be_input),
            stamp_at_start: length_and_modified_time(path),
            games: Mutex::default(),
            file,
        })
    }

    pub fn add(&self, index: usize, game: &PgnGame) {
        let mut games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        games.insert(index, game.to_string());
    }

    /// Writes the games, if there are any. `has_every_game` says whether all the input was read.
    pub fn write(&self, has_every_game: bool) -> Result<ExitStatus, SaveError> {
        let games = self.games.lock().unwrap_or_else(PoisonError::into_inner);
        if games.is_empty() {
            return Ok(ExitStatus::Success);
        }
        let text = Vec::from_iter(games.values().map(String::as_str)).join("\n");
        if !self.may_be_input {
            self.file.overwrite(&text)?;
        } else if !has_every_game {
            return self.write_beside(&text, "not every game could be read");
        } else if length_and_modified_time(self.file.path()) != self.stamp_at_start {
            return self.write_beside(&text, "it changed during the review");
        } else {
            self.file.replace_atomically(&text)?;
        }
        Ok(ExitStatus::Success)
    }

    fn write_beside(&self, text: &str, reason: &str) -> Result<ExitStatus, SaveError> {
        let (file, other) = (&self.file, printable_path(&self.file.write_beside(text)?));
        Ok(report_problem(
            ExitStatus::Failure,
            format_args!("{file} is not replaced, as {reason}; the reviewed games are in {other}"),
        ))
    }
}

fn length_and_modified_time(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = fs::metadata(path).ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}
