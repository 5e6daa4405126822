//! What the commands' JSON and CSV have in common.

use super::input::Entry;
use crate::notation::{looks_rounded, plain};
use crate::printable::is_printable;
use crate::rules::{Game, Player};
use crate::text::Numbering;
use csv::{QuoteStyle, WriterBuilder};
use serde::Serialize;
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{self, IsTerminal};

/// The fields that say which position a record is about.
#[derive(Serialize)]
pub struct Heading {
    size: String,
    connect: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<&'static str>,
    pub moves: String,
}

impl Heading {
    pub fn new(game: &Game, numbering: Numbering) -> Self {
        let rules = game.rules();
        Self {
            size: rules.size_label(),
            connect: rules.connect(),
            first: (rules.first() == Player::Black).then_some(Player::Black.key()),
            moves: numbering.moves(game.moves()),
        }
    }
}

/// Moves as text that is never empty, so that a line keeps its fields when there are none.
pub fn or_dash(moves: String) -> String {
    if moves.is_empty() {
        "-".to_owned()
    } else {
        moves
    }
}

pub fn json_line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record holds only numbers, text and lists") + "\n"
}

/// What stands in JSON for a position that has no answer,
pub fn json_error(entry: &Entry, error: &dyn Display) -> String {
    let (input, error) = (json!(entry.record.text), json!(error.to_string()));
    format!(
        "{{\"line\":{},\"input\":{input},\"error\":{error}}}\n",
        entry.line()
    )
}

/// and in CSV.
pub fn csv_error(entry: &Entry, names: &[&str], error: &dyn Display) -> String {
    let (moves, error) = (as_text(&entry.record.text), as_text(&error.to_string()));
    csv_records(
        entry,
        names,
        [json!({"line": entry.line(), "moves": moves, "error": error})],
    )
}

/// A person's text as it was, but with a `'` before what a spreadsheet would run as a formula.
pub fn as_text(field: &str) -> String {
    let visible = plain(field).replace(|c| !is_printable(c), "");
    let visible = visible.trim();
    let is_formula = visible.starts_with(['=', '+', '-', '@'])
        && visible.len() > 1
        && !field.trim().parse().is_ok_and(f64::is_finite);
    let text = if is_formula { "'" } else { "" }.to_owned() + field;
    // A terminal would obey a control character.
    match field.contains(char::is_control) && io::stdout().is_terminal() {
        true => text.replace(|c: char| c.is_control() && !"\n\t".contains(c), "\u{fffd}"),
        false => text,
    }
}

/// As [`csv_rows`], with each row taken by name from a record. A list's items are parted by spaces.
pub fn csv_records(
    entry: &Entry,
    names: &[&str],
    records: impl IntoIterator<Item = Value>,
) -> String {
    let row = |record: Value| names.iter().map(|name| cell(&record[name], "")).collect();
    csv_rows(entry, names, records.into_iter().map(row))
}

fn cell(value: &Value, null: &str) -> String {
    match value {
        Value::Null => null.to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(|item| cell(item, "?"))).join(" "),
        other => other.to_string(),
    }
}

/// `rows` under `names`, each followed by the entry's own other fields. The first entry's come under a header.
pub fn csv_rows(entry: &Entry, names: &[&str], rows: impl Iterator<Item = Vec<String>>) -> String {
    let own_name = |name: &str| match names.contains(&name.trim().to_lowercase().as_str()) {
        true => format!("input_{}", name.trim()),
        false => as_text(name),
    };
    let header = (entry.index == 0).then(|| {
        let carried = entry.carried().map(|field| own_name(&field.name));
        names
            .iter()
            .map(|&name| name.to_owned())
            .chain(carried)
            .collect()
    });
    let carried: Vec<String> = entry.carried().map(|field| as_text(&field.value)).collect();
    csv_text(
        header
            .into_iter()
            .chain(rows.map(|row| [row, carried.clone()].concat())),
    )
}

pub fn csv_text(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut text = Vec::new();
    for row in rows {
        // Quotes show that moves which end in column 0 are text, and no number that a spreadsheet has rounded.
        let quotes = match row.iter().any(|cell| looks_rounded(cell)) {
            true => QuoteStyle::Always,
            false => QuoteStyle::Necessary,
        };
        let mut writer = WriterBuilder::new()
            .quote_style(quotes)
            .from_writer(&mut text);
        writer
            .write_record(row)
            .expect("writing to memory cannot fail");
    }
    String::from_utf8(text).expect("the fields are text")
}
