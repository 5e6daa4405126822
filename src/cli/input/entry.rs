//! Parses each record of the input into a position, with notes that tell the user how it was
//! interpreted.

use super::error::ReadErrorWithAdvice;
use super::tag_columns::TagColumns;
use crate::notation::file::{FileRecord, RecordField};
use crate::notation::pgn::PgnGame;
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
    /// The hints with which the position was parsed.
    hints: Hints,
    /// For a PGN game, its tags as fields that every game of the file has.
    tag_fields: Vec<RecordField>,
}

impl InputEntry {
    pub fn line_number(&self) -> usize {
        self.record.line_number.unwrap_or(1)
    }

    pub fn game(&self) -> Result<&Game, &ReadErrorWithAdvice> {
        self.parsed.as_ref().map(|reading| &reading.game)
    }

    /// Returns the game with any tags, variations and notes that the record has.
    pub fn whole_game(&self) -> Result<PgnGame, ReadErrorWithAdvice> {
        let game = self.record.read_game(self.hints);
        game.map_err(|error| ReadErrorWithAdvice::new(error, self.hints))
    }

    /// Returns the fields of a table's row, or the tags of a game, that are copied to CSV output.
    pub fn passthrough_fields(&self) -> impl Iterator<Item = &RecordField> {
        let row_fields = fields_except_rules(&self.record).filter(|_| self.record.is_table_row);
        row_fields.chain(&self.tag_fields)
    }
}

/// Leaves out the fields that give the rules, because the output has its own.
fn fields_except_rules(record: &FileRecord) -> impl Iterator<Item = &RecordField> {
    record.fields.iter().filter(|field| {
        !["size", "connect", "first", "tomove"].contains(&field.normalised_name.as_str())
    })
}

/// Parses records one after another. It tells the user how a grid was interpreted only the first
/// time that each interpretation is used.
pub struct EntryParser {
    hints: Hints,
    parsed_count: usize,
    /// A key for each note that has been given: a grid's interpretation, the same with `?` if the
    /// grid was ambiguous, or the empty string for a list of moves in which text was ignored.
    reported_interpretations: HashSet<String>,
    tag_columns: Option<TagColumns>,
}

impl EntryParser {
    pub fn new(hints: Hints) -> Self {
        Self {
            hints,
            parsed_count: 0,
            reported_interpretations: HashSet::new(),
            tag_columns: None,
        }
    }

    pub fn parse_record(&mut self, mut record: FileRecord, is_only_entry: bool) -> InputEntry {
        let hints = self.hints;
        let parsed = record
            .read(hints)
            .map_err(|error| ReadErrorWithAdvice::new(error, hints));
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
            tag_fields: self.tag_fields(&record),
            record,
            parsed,
            is_only_entry,
            hints,
        }
    }

    fn tag_fields(&mut self, record: &FileRecord) -> Vec<RecordField> {
        if !record.is_pgn() {
            return Vec::new();
        }
        let tags = Vec::from_iter(fields_except_rules(record));
        let columns = self
            .tag_columns
            .get_or_insert_with(|| TagColumns::new(&tags));
        columns.fields(&tags)
    }

    /// Returns a note on how `reading` was interpreted, unless the user has already had it. A grid
    /// that fits only one layout also makes that the preferred layout of later grids.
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
