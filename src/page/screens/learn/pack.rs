//! Parses the puzzle pack, the file of puzzles whose format is described in `docs/puzzles.md`.

use crate::explain::Tactic;
use crate::notation::{read_columns, write_moves};
use crate::page::shared::{AssetFile, Downloads};
use crate::rules::{Game, Rules};
use std::ops::RangeInclusive;

/// The range of ratings from which the daily puzzle is chosen.
const DAILY_PUZZLE_RATINGS: RangeInclusive<u32> = 1000..=1500;

pub struct PackEntry<'a> {
    moves: &'a str,
    /// The index in [`Tactic::ALL`] of the tactic that the puzzle is about.
    pub theme_index: usize,
    pub rating: u32,
}

/// Parses every puzzle in the pack, and skips any line that cannot be parsed.
pub fn parse_entries(downloads: &Downloads) -> Vec<PackEntry<'_>> {
    Vec::from_iter(
        downloads
            .text(AssetFile::Puzzles)
            .lines()
            .filter_map(parse_entry),
    )
}

pub fn find_entry<'a>(downloads: &'a Downloads, game: &Game) -> Option<PackEntry<'a>> {
    let line_prefix = (game.rules() == Rules::STANDARD).then(|| write_moves(game) + "|")?;
    let mut lines = downloads.text(AssetFile::Puzzles).lines();
    parse_entry(lines.find(|line| line.starts_with(&line_prefix))?)
}

/// Returns the puzzle for this day. The choice depends only on the day and the pack, so every user
/// gets the same puzzle.
pub fn daily_puzzle(downloads: &Downloads, day: u64) -> Option<Game> {
    let mut candidates = parse_entries(downloads);
    candidates.retain(|entry| DAILY_PUZZLE_RATINGS.contains(&entry.rating));
    // Stepping by a prime (7919) each day visits every puzzle before any is repeated.
    candidates[(day * 7919).checked_rem(candidates.len() as u64)? as usize].game()
}

pub fn parse_unfinished_game(moves: &str) -> Option<Game> {
    let game = Game::from_moves(Rules::STANDARD, read_columns(moves)?).ok();
    game.filter(|game| game.outcome().is_none())
}

/// Returns the index in [`Tactic::ALL`] of the tactic with this key.
pub fn theme_index(key: &str) -> Option<usize> {
    Tactic::ALL.iter().position(|tactic| tactic.key() == key)
}

fn parse_entry(line: &str) -> Option<PackEntry<'_>> {
    let [moves, theme, _, rating] = Vec::from_iter(line.split('|'))[..] else {
        return None;
    };
    Some(PackEntry {
        moves,
        theme_index: theme_index(theme)?,
        rating: rating.parse().ok()?,
    })
}

impl PackEntry<'_> {
    pub fn game(&self) -> Option<Game> {
        parse_unfinished_game(self.moves)
    }
}
