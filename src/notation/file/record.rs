//! One record of a file: the text of a position, and the other fields that come with it.

use super::fields::{self, RecordField};
use super::lines::LineReader;
use crate::notation::error::ErrorCause;
use crate::notation::pgn::{self, PgnGame};
use crate::notation::spreadsheet::{looks_rounded, strip_zero_fraction};
use crate::notation::{Hints, ReadError, Reading, Turn, captions, hints, position};
use std::ops::Range;

/// One record of a file. It holds the text of a position, which has not been parsed yet, or the
/// error that was found in its place.
#[derive(Clone, Debug, Default)]
pub struct FileRecord {
    /// The number of the line on which the record begins, or `None` if the record is the whole
    /// file.
    pub line_number: Option<usize>,
    pub position_text: String,
    /// The fields of the record's table row or JSON object, other than the position.
    pub fields: Vec<RecordField>,
    /// Whether the record is a row of a table, in which case every record of the file has the same
    /// field names.
    pub is_table_row: bool,
    /// A message that tells the user of a guess that was made in reading the file, such as which
    /// field holds the moves.
    pub note_for_user: Option<String>,
    /// The title lines above the header of the record's table.
    pub(super) titles_above_header: Vec<String>,
    pub(super) error: Option<ErrorCause>,
    pub(super) kind: RecordKind,
}

/// What a record is, where that matters for reading its whole game.
#[derive(Clone, Debug, Default)]
pub(super) enum RecordKind {
    #[default]
    Position,
    /// A line with comments. Its position's text is normalised, which may have changed them.
    CommentedLine {
        as_written: String,
    },
    /// A game of a PGN file. Its position's text is the whole game, and its fields are the tags.
    Pgn,
    Replay(Box<PgnGame>),
}

/// What the text of a record turns out to be.
pub(super) enum Parsed {
    Position(Reading),
    Game(PgnGame),
}

impl FileRecord {
    pub(super) fn from_text(line_number: Option<usize>, position_text: String) -> Self {
        Self {
            line_number,
            position_text,
            ..Self::default()
        }
    }

    pub(super) fn from_error(line_number: Option<usize>, text: &str, error: ErrorCause) -> Self {
        Self::from_text(line_number, String::new()).with_error(text, error)
    }

    /// Marks the record as invalid. The first 200 characters of `text` are kept, so that the user
    /// can recognise the record.
    pub(super) fn with_error(mut self, text: &str, error: ErrorCause) -> Self {
        self.position_text = text.trim().chars().take(200).collect();
        self.error = Some(error);
        self
    }

    /// Builds a record from `fields`. The fields in the range `position_fields` become the text of
    /// the position, and the others are kept as they are.
    pub(super) fn from_fields(
        line_number: Option<usize>,
        mut fields: Vec<RecordField>,
        position_fields: Range<usize>,
    ) -> Self {
        let text = fields::position_text(&fields[position_fields.clone()]);
        fields.drain(position_fields);
        Self {
            fields,
            ..Self::from_text(line_number, text)
        }
    }

    /// Marks the record as invalid if a spreadsheet has probably rounded its moves. `raw_row` is
    /// the record as it was written. Moves in quotes are accepted, because a spreadsheet treats
    /// them as text.
    pub(super) fn reject_if_rounded(mut self, raw_row: &str, lines: &LineReader) -> Self {
        let mut cells = self.position_text.trim().split([',', ';', '\t']);
        let moves = cells.next().unwrap_or_default();
        if looks_rounded(moves)
            && !lines.has_seen_unrounded_number
            && !raw_row.contains(&format!("\"{moves}\""))
        {
            self.error = Some(ErrorCause::RoundedBySpreadsheet(moves.into()));
        }
        self
    }

    /// Whether the record is a game of a PGN file, in which case its fields are the game's tags.
    pub const fn is_pgn(&self) -> bool {
        matches!(self.kind, RecordKind::Pgn)
    }

    /// Returns the trimmed value of the field with this normalised name, or `None` if the field is
    /// missing or empty.
    pub fn field_value(&self, normalised_name: &str) -> Option<&str> {
        let named = self
            .fields
            .iter()
            .filter(|field| field.normalised_name == normalised_name);
        named
            .map(|field| field.value.trim())
            .find(|value| !value.is_empty())
    }

    /// If this record is output from an earlier run of `connect4` that rejected the position,
    /// returns that run's error message.
    pub fn error_from_earlier_run(&self) -> Option<&str> {
        let error = self.field_value("line").and(self.field_value("error"));
        error.filter(|_| !self.is_pgn())
    }

    /// Parses the record's position. Rules that the record's fields state take priority over
    /// `hints`. Of a game in PGN, this gives the main line.
    pub fn read(&self, hints: Hints) -> Result<Reading, ReadError> {
        Ok(match self.parse(hints)? {
            Parsed::Position(reading) => reading,
            Parsed::Game(game) => game.game.into(),
        })
    }

    pub(super) fn parse(&self, hints: Hints) -> Result<Parsed, ErrorCause> {
        if let Some(error) = self.error_from_earlier_run() {
            return Err(ErrorCause::RejectedByEarlierRun(error.into()));
        }
        if let Some(cause) = &self.error {
            return Err(cause.clone());
        }
        let (parsed, hints) = if self.is_pgn() {
            let game = pgn::read(&self.position_text, self.line_number.unwrap_or(1), hints)?;
            (Parsed::Game(game), hints)
        } else {
            let hints = self.hints_with_stated_rules(hints)?;
            (self.parse_any_notation(hints)?, hints)
        };
        let (Parsed::Position(Reading { game, .. }) | Parsed::Game(PgnGame { game, .. })) = &parsed;
        let to_move = game.position().to_move();
        if hints.to_move == Some(Turn::Side(to_move.opponent())) && game.outcome().is_none() {
            return Err(ErrorCause::WrongSideToMove(to_move.lowercase_name().into()));
        }
        Ok(parsed)
    }

    /// Parses a line or a field, which may hold one game in PGN instead of a position.
    fn parse_any_notation(&self, hints: Hints) -> Result<Parsed, ErrorCause> {
        let text = self.text_as_written();
        let read_pgn = || pgn::read_single_game(text, hints).map(Parsed::Game);
        // The reader of positions would take a link or a diagram in a note for the game itself.
        if pgn::starts_with_tag(text) {
            return read_pgn();
        }
        match self.read_position(hints) {
            Err(_) if pgn::begins_like_movetext(text) && pgn::has_pgn_syntax(text) => read_pgn(),
            reading => reading.map(Parsed::Position),
        }
    }

    pub(super) fn text_as_written(&self) -> &str {
        match &self.kind {
            RecordKind::CommentedLine { as_written } => as_written,
            _ => &self.position_text,
        }
    }

    fn read_position(&self, hints: Hints) -> Result<Reading, ErrorCause> {
        let may_state_rules = |field: &&RecordField| {
            captions::may_describe_rules(&field.normalised_name) || field.value.starts_with('{')
        };
        let caption = |field: &RecordField| format!("{} {}", field.name, field.value);
        let fields = Vec::from_iter(self.fields.iter().filter(may_state_rules).map(caption));
        let mut reading = position::read(
            &self.position_text,
            hints,
            &[&fields, &self.titles_above_header[..]].concat(),
        )?;
        reading.ignored.retain(|caption| !fields.contains(caption));
        Ok(reading)
    }

    /// Returns `hints` combined with the rules that the record's fields state. The fields take
    /// priority, except that a side to move in `hints` is kept.
    fn hints_with_stated_rules(&self, hints: Hints) -> Result<Hints, ErrorCause> {
        let connect = self
            .first_field_value(&["connect", "inarow"])
            .map(parse_line_length)
            .transpose()?;
        let first = self.field_value("first").map(str::parse).transpose()?;
        let to_move = self
            .first_field_value(&["tomove", "mark"])
            .map(str::parse)
            .transpose()?;
        let size = self
            .stated_size()
            .as_deref()
            .map(hints::parse_size)
            .transpose()?;
        Ok(Hints {
            size: size.or(hints.size),
            connect: connect.or(hints.connect),
            first: first.or(hints.first),
            to_move: hints.to_move.or(to_move),
            move_list_rules: if size.is_some() {
                None
            } else {
                hints.move_list_rules
            },
            ..hints
        })
    }

    /// Returns the size that the fields state, as text such as `7x6`.
    fn stated_size(&self) -> Option<String> {
        if let Some(size) = self.field_value("size") {
            return Some(size.to_owned());
        }
        let width = without_zero_fraction(self.first_field_value(&["columns", "cols", "width"])?);
        let height = without_zero_fraction(self.first_field_value(&["rows", "height"])?);
        Some(format!("{width}x{height}"))
    }

    pub(super) fn first_field_value(&self, normalised_names: &[&str]) -> Option<&str> {
        normalised_names
            .iter()
            .find_map(|name| self.field_value(name))
    }
}

fn parse_line_length(length: &str) -> Result<usize, ErrorCause> {
    without_zero_fraction(length)
        .parse()
        .map_err(|_| ErrorCause::InvalidLineLength(length.into()))
}

fn without_zero_fraction(number: &str) -> &str {
    strip_zero_fraction(number, '.').unwrap_or(number)
}
