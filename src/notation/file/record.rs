//! One position of a file, with the fields beside it.

use super::fields::{self, Field};
use crate::notation::error::Cause;
use crate::notation::{Hints, ReadError, Reading, Turn, hints, position};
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
        // Enough to know it by.
        let start = text.trim().chars().take(200).collect();
        Self {
            fault: Some(fault),
            ..Self::of_text(line, start)
        }
    }

    /// The record of `fields`, of which those in `position` hold it.
    pub(super) fn of_fields(
        line: Option<usize>,
        mut fields: Vec<Field>,
        position: Range<usize>,
    ) -> Self {
        let text = fields::position_text(&fields[position.clone()]);
        fields.drain(position);
        let mut record = Self {
            fields,
            ..Self::of_text(line, text)
        };
        record.fault = record
            .earlier_error()
            .map(|error| Cause::Earlier(error.into()));
        record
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
        Ok(self.read_with(hints, hints)?)
    }

    /// As [`Self::read`], with other hints for a list of moves that states no size.
    pub(in crate::notation) fn read_with(
        &self,
        for_moves: Hints,
        hints: Hints,
    ) -> Result<Reading, Cause> {
        self.fault.clone().map_or(Ok(()), Err)?;
        let stated = self.stated()?;
        let zero_based = for_moves.zero_based;
        let for_moves = if stated.size.is_some() {
            hints
        } else {
            for_moves
        };
        let merged = |hints: Hints| Hints {
            size: stated.size.or(hints.size),
            connect: stated.connect.or(hints.connect),
            first: stated.first.or(hints.first),
            to_move: hints.to_move.or(stated.to_move),
            zero_based,
            ..hints
        };
        let is_of_turns = |field: &&Field| {
            ["turn", "player", "side", "next"]
                .iter()
                .any(|part| field.key.contains(part))
        };
        let note = |field: &Field| format!("{} {}", field.name, field.value);
        let notes: Vec<String> = self.fields.iter().filter(is_of_turns).map(note).collect();
        let mut reading = position::read(&self.text, merged(for_moves), merged(hints), &notes)?;
        reading.ignored.retain(|note| !notes.contains(note));
        let (game, to_move) = (&reading.game, reading.game.position().to_move());
        if merged(hints).to_move == Some(Turn::Side(to_move.opponent())) && game.outcome().is_none()
        {
            return Err(Cause::NotToMove(to_move.key().into()));
        }
        Ok(reading)
    }

    /// What the fields say of how to read the position.
    fn stated(&self) -> Result<Hints, Cause> {
        let any = |keys: &[&str]| keys.iter().find_map(|key| self.get(key));
        let whole = |number: &str| number.strip_suffix(".0").unwrap_or(number).to_owned();
        let sides = any(&["columns", "cols", "width"]).zip(any(&["rows", "height"]));
        let sides = sides.map(|(width, height)| format!("{}x{}", whole(width), whole(height)));
        let length = |length: &str| {
            whole(length)
                .parse()
                .map_err(|_| Cause::Connect(length.into()))
        };
        Ok(Hints {
            size: self
                .get("size")
                .or(sides.as_deref())
                .map(hints::size)
                .transpose()?,
            connect: any(&["connect", "inarow"]).map(length).transpose()?,
            first: self.get("first").map(str::parse).transpose()?,
            to_move: any(&["tomove", "mark"]).map(str::parse).transpose()?,
            ..Hints::default()
        })
    }
}
