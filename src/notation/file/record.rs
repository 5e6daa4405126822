//! One position of a file, with the fields beside it.

use super::fields::{self, Field};
use super::lines::Lines;
use crate::notation::error::Cause;
use crate::notation::spreadsheet::{looks_rounded, whole_number};
use crate::notation::{Hints, ReadError, Reading, Turn, hints, notes, position};
use std::ops::Range;

/// A position's text, not yet read, or what stands in its place.
#[derive(Clone, Debug, Default)]
pub struct Record {
    /// The line that it begins on, unless it is the whole text.
    pub line: Option<usize>,
    pub text: String,
    /// The other fields of its row or object.
    pub fields: Vec<Field>,
    /// Whether the fields are a table's, and so the same for every record.
    pub is_row: bool,
    /// What the person should know of how the file was read.
    pub note: Option<String>,
    /// The lines over its table's header.
    pub(super) titles: Vec<String>,
    pub(super) fault: Option<Cause>,
}

impl Record {
    pub(super) fn of_text(line: Option<usize>, text: String) -> Self {
        Self {
            line,
            text,
            ..Self::default()
        }
    }

    pub(super) fn faulty(line: Option<usize>, text: &str, fault: Cause) -> Self {
        Self::of_text(line, String::new()).refused(text, fault)
    }

    /// Keeps enough of `text` to know the record by.
    pub(super) fn refused(mut self, text: &str, fault: Cause) -> Self {
        self.text = text.trim().chars().take(200).collect();
        self.fault = Some(fault);
        self
    }

    /// The record of `fields`, of which those in `position` hold it.
    pub(super) fn of_fields(
        line: Option<usize>,
        mut fields: Vec<Field>,
        position: Range<usize>,
    ) -> Self {
        let text = fields::position_text(&fields[position.clone()]);
        fields.drain(position);
        Self {
            fields,
            ..Self::of_text(line, text)
        }
    }

    /// Refuses moves that a spreadsheet has probably rounded. `row` is the record as written: moves in quotes were text.
    pub(super) fn unless_rounded(mut self, row: &str, lines: &Lines) -> Self {
        let mut cells = self.text.trim().split([',', ';', '\t']);
        let moves = cells.next().unwrap_or_default();
        if looks_rounded(moves) && !lines.has_long_number && !row.contains(&format!("\"{moves}\""))
        {
            self.fault = Some(Cause::Rounded(moves.into()));
        }
        self
    }

    /// The value of the field with this key, unless it is empty.
    pub fn get(&self, key: &str) -> Option<&str> {
        let named = self.fields.iter().filter(|field| field.key == key);
        named
            .map(|field| field.value.trim())
            .find(|value| !value.is_empty())
    }

    /// What `connect4` found wrong with the position, if this is a record of its own output.
    pub fn earlier_error(&self) -> Option<&str> {
        self.get("line").and(self.get("error"))
    }

    /// The position, under the rules that its fields state, and otherwise under `hints`.
    pub fn read(&self, hints: Hints) -> Result<Reading, ReadError> {
        if let Some(error) = self.earlier_error() {
            return Err(Cause::Earlier(error.into()).into());
        }
        self.fault.clone().map_or(Ok(()), Err)?;
        let hints = self.with_stated_rules(hints)?;
        let is_of_rules =
            |field: &&Field| notes::may_name_a_rule(&field.key) || field.value.starts_with('{');
        let note = |field: &Field| format!("{} {}", field.name, field.value);
        let fields = Vec::from_iter(self.fields.iter().filter(is_of_rules).map(note));
        let mut reading = position::read(&self.text, hints, &[&fields, &self.titles[..]].concat())?;
        reading.ignored.retain(|note| !fields.contains(note));
        let (game, to_move) = (&reading.game, reading.game.position().to_move());
        if hints.to_move == Some(Turn::Side(to_move.opponent())) && game.outcome().is_none() {
            return Err(Cause::NotToMove(to_move.key().into()).into());
        }
        Ok(reading)
    }

    /// The fields overrule `hints`, except on who moves.
    fn with_stated_rules(&self, hints: Hints) -> Result<Hints, Cause> {
        let any = |keys: &[&str]| keys.iter().find_map(|key| self.get(key));
        let whole = |number: &str| whole_number(number, '.').unwrap_or(number).to_owned();
        let sides = any(&["columns", "cols", "width"]).zip(any(&["rows", "height"]));
        let sides = sides.map(|(width, height)| format!("{}x{}", whole(width), whole(height)));
        let length = |length: &str| {
            whole(length)
                .parse()
                .map_err(|_| Cause::Connect(length.into()))
        };
        let size = self.get("size").or(sides.as_deref());
        let connect = any(&["connect", "inarow"]).map(length).transpose()?;
        let first = self.get("first").map(str::parse).transpose()?;
        let to_move = any(&["tomove", "mark"]).map(str::parse).transpose()?;
        Ok(Hints {
            size: size.map(hints::size).transpose()?.or(hints.size),
            connect: connect.or(hints.connect),
            first: first.or(hints.first),
            to_move: hints.to_move.or(to_move),
            board: hints.board.filter(|_| size.is_none()),
            ..hints
        })
    }
}
