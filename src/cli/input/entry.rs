//! Parses each record of the input into a position, with notes that tell the user how it was
//! interpreted.

use super::error::ReadErrorWithAdvice;
use crate::notation::file::{FileRecord, RecordField};
use crate::notation::{Hints, Layout, Reading};
use crate::rules::Game;
use std::collections::HashSet;

/// One record of the input, with the position that was parsed from it or the error.
pub struct InputEntry {
    /// The entry's index in the input, counted from 0.
    pub index: usize,
    pub record: FileRecord,
    pub parsed: Result<Reading, ReadErrorWithAdvice>,
    /// Whether the input is known to contain no other entry.
    pub is_only_entry: bool,
}

impl InputEntry {
    pub fn line_number(&self) -> usize {
        self.record.line_number.unwrap_or(1)
    }

    pub fn game(&self) -> Result<&Game, &ReadErrorWithAdvice> {
        self.parsed.as_ref().map(|reading| &reading.game)
    }

    /// Returns the fields of the entry's CSV row that are copied to the output. Fields that give
    /// the rules are left out, because the output has its own.
    pub fn passthrough_fields(&self) -> impl Iterator<Item = &RecordField> {
        let is_rule = |field: &RecordField| {
            ["size", "connect", "first", "tomove"].contains(&field.normalised_name.as_str())
        };
        self.record
            .fields
            .iter()
            .filter(move |field| self.record.is_table_row && !is_rule(field))
    }
}

/// Parses records one after another. It tells the user how a grid was interpreted only the first
/// time that each interpretation is used.
pub struct EntryParser {
    hints: Hints,
    parsed_count: usize,
    reported_interpretations: HashSet<String>,
}

impl EntryParser {
    pub fn new(hints: Hints) -> Self {
        Self {
            hints,
            parsed_count: 0,
            reported_interpretations: HashSet::new(),
        }
    }

    pub fn parse_record(&mut self, mut record: FileRecord, is_only_entry: bool) -> InputEntry {
        let parsed = record
            .read(self.hints)
            .map_err(|error| ReadErrorWithAdvice::new(error, self.hints));
        let new_note = parsed
            .as_ref()
            .ok()
            .and_then(|reading| self.note_if_not_yet_reported(reading, is_only_entry));
        record.note_for_user = record
            .note_for_user
            .into_iter()
            .chain(new_note)
            .reduce(|both, next| both + " " + &next);
        self.parsed_count += 1;
        InputEntry {
            index: self.parsed_count - 1,
            record,
            parsed,
            is_only_entry,
        }
    }

    fn note_if_not_yet_reported(
        &mut self,
        reading: &Reading,
        is_only_entry: bool,
    ) -> Option<String> {
        let Some(grid) = &reading.grid else {
            return (!reading.ignored.is_empty()
                && self.reported_interpretations.insert(String::new()))
            .then(|| reading.to_string());
        };
        let is_ambiguous = grid.other_layout.is_some();
        if !is_ambiguous {
            self.hints.preferred_layout =
                Some(grid.layout).filter(|&layout| layout != Layout::RowsFromTop);
        }
        let interpretation = format!(
            "{:?}",
            (
                reading.game.rules().with_red_first(),
                grid.layout,
                &grid.symbols
            )
        );
        let is_first = self.reported_interpretations.insert(interpretation.clone());
        let is_first_ambiguous =
            is_ambiguous && self.reported_interpretations.insert(interpretation + "?");
        let advice = [
            (
                is_only_entry && grid.is_turn_assumed,
                " --to-move decides who moves.",
            ),
            (
                !is_only_entry && is_first,
                " Later grids of this shape are read alike; with equal counts, Red moves unless --to-move or the grid says otherwise.",
            ),
            (is_ambiguous, " --layout decides the order."),
        ];
        let advice = advice
            .into_iter()
            .filter_map(|(applies, text)| applies.then_some(text));
        (is_first || is_first_ambiguous).then(|| reading.to_string() + &String::from_iter(advice))
    }
}
