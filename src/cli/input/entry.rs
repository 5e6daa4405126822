//! Parses each record of the input into a position, with notes that tell the user how it was
//! interpreted.

use super::advice::Advised;
use crate::notation::file::{Field, Record};
use crate::notation::{Hints, Layout, Reading};
use crate::rules::Game;
use std::collections::HashSet;

/// One record of the input, with the position that was parsed from it or the error.
pub struct Entry {
    /// The entry's index in the input, counted from 0.
    pub index: usize,
    pub record: Record,
    pub read: Result<Reading, Advised>,
    /// Whether the input is known to contain no other entry.
    pub is_alone: bool,
}

impl Entry {
    pub fn line(&self) -> usize {
        self.record.line.unwrap_or(1)
    }

    pub fn game(&self) -> Result<&Game, &Advised> {
        self.read.as_ref().map(|reading| &reading.game)
    }

    /// Returns the fields of the entry's CSV row that are copied to the output. Fields that give
    /// the rules are left out, because the output has its own.
    pub fn carried(&self) -> impl Iterator<Item = &Field> {
        let is_rule =
            |field: &Field| ["size", "connect", "first", "tomove"].contains(&field.key.as_str());
        self.record
            .fields
            .iter()
            .filter(move |field| self.record.is_row && !is_rule(field))
    }
}

/// Parses records one after another. It tells the user how a grid was interpreted only the first
/// time that each interpretation is used.
pub struct Reader {
    hints: Hints,
    count: usize,
    told: HashSet<String>,
}

impl Reader {
    pub fn new(hints: Hints) -> Self {
        Self {
            hints,
            count: 0,
            told: HashSet::new(),
        }
    }

    pub fn entry(&mut self, mut record: Record, is_alone: bool) -> Entry {
        let read = record
            .read(self.hints)
            .map_err(|error| Advised::new(error, self.hints));
        let news = read
            .as_ref()
            .ok()
            .and_then(|reading| self.news_of(reading, is_alone));
        record.note = record
            .note
            .into_iter()
            .chain(news)
            .reduce(|both, next| both + " " + &next);
        self.count += 1;
        Entry {
            index: self.count - 1,
            record,
            read,
            is_alone,
        }
    }

    fn news_of(&mut self, reading: &Reading, is_alone: bool) -> Option<String> {
        let Some(grid) = &reading.grid else {
            return (!reading.ignored.is_empty() && self.told.insert(String::new()))
                .then(|| reading.to_string());
        };
        let is_ambiguous = grid.other_layout.is_some();
        if !is_ambiguous {
            self.hints.likely_layout =
                Some(grid.layout).filter(|&layout| layout != Layout::RowsFromTop);
        }
        let way = format!(
            "{:?}",
            (
                reading.game.rules().colour_blind(),
                grid.layout,
                &grid.symbols
            )
        );
        let is_first = self.told.insert(way.clone());
        let is_first_ambiguous = is_ambiguous && self.told.insert(way + "?");
        let advice = [
            (
                is_alone && grid.is_turn_assumed,
                " --to-move decides who moves.",
            ),
            (
                !is_alone && is_first,
                " Later grids of this shape are read alike; with equal counts, Red moves unless --to-move or the grid says otherwise.",
            ),
            (is_ambiguous, " --layout decides the order."),
        ];
        let advice = advice
            .into_iter()
            .filter_map(|(applies, words)| applies.then_some(words));
        (is_first || is_first_ambiguous).then(|| reading.to_string() + &String::from_iter(advice))
    }
}
