//! Helpers that the commands share for writing JSON and CSV.

use super::input::InputEntry;
use crate::notation::{looks_rounded, strip_ansi_and_normalise};
use crate::printable::is_printable;
use crate::rules::{Game, Player};
use crate::wording::Numbering;
use csv::{QuoteStyle, WriterBuilder};
use serde::Serialize;
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{self, IsTerminal};

/// The output fields that identify the position that a record is about.
#[derive(Serialize)]
pub struct PositionFields {
    size: String,
    connect: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<&'static str>,
    pub moves: String,
}

impl PositionFields {
    pub fn new(game: &Game, numbering: Numbering) -> Self {
        let rules = game.rules();
        Self {
            size: rules.size_label(),
            connect: rules.connect(),
            first: (rules.first() == Player::Black).then_some(Player::Black.lowercase_name()),
            moves: numbering.moves_text(game.moves()),
        }
    }
}

/// Returns `moves`, or `-` if it is empty, so that a line of space-separated fields keeps all its
/// fields.
pub fn dash_if_empty(moves: String) -> String {
    if moves.is_empty() {
        "-".to_owned()
    } else {
        moves
    }
}

pub fn json_line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record holds only numbers, text and lists") + "\n"
}

/// Returns the line of JSON that is printed for a position that has an error.
pub fn json_error(entry: &InputEntry, error: &dyn Display) -> String {
    let (input, error) = (json!(entry.record.position_text), json!(error.to_string()));
    format!(
        "{{\"line\":{},\"input\":{input},\"error\":{error}}}\n",
        entry.line_number()
    )
}

/// Returns the CSV row that is printed for a position that has an error.
pub fn csv_error(entry: &InputEntry, column_names: &[&str], error: &dyn Display) -> String {
    let (moves, error) = (
        escape_csv_cell(&entry.record.position_text),
        escape_csv_cell(&error.to_string()),
    );
    csv_records(
        entry,
        column_names,
        [json!({"line": entry.line_number(), "moves": moves, "error": error})],
    )
}

/// Makes the user's text safe as a CSV cell, by putting `'` before anything that a spreadsheet
/// would run as a formula.
pub fn escape_csv_cell(field: &str) -> String {
    let visible = strip_ansi_and_normalise(field).replace(|c| !is_printable(c), "");
    let visible = visible.trim();
    let is_formula = visible.starts_with(['=', '+', '-', '@'])
        && visible.len() > 1
        && !field.trim().parse().is_ok_and(f64::is_finite);
    let text = if is_formula { "'" } else { "" }.to_owned() + field;
    // Replace control characters when printing to a terminal, which would otherwise act on them.
    match field.contains(char::is_control) && io::stdout().is_terminal() {
        true => text.replace(|c: char| c.is_control() && !"\n\t".contains(c), "\u{fffd}"),
        false => text,
    }
}

/// Like [`csv_rows`], but takes each row's cells from the named fields of a JSON record. The items
/// of a list are separated by spaces.
pub fn csv_records(
    entry: &InputEntry,
    column_names: &[&str],
    records: impl IntoIterator<Item = Value>,
) -> String {
    let row = |record: Value| {
        column_names
            .iter()
            .map(|name| json_to_csv_cell(&record[name], ""))
            .collect()
    };
    csv_rows(entry, column_names, records.into_iter().map(row))
}

fn json_to_csv_cell(value: &Value, null_text: &str) -> String {
    match value {
        Value::Null => null_text.to_owned(),
        Value::String(text) => text.clone(),
        Value::Array(items) => {
            Vec::from_iter(items.iter().map(|item| json_to_csv_cell(item, "?"))).join(" ")
        }
        other => other.to_string(),
    }
}

/// Returns `rows` as CSV, with the extra fields of the entry's input row appended to each. For the
/// first entry, a header comes first.
pub fn csv_rows(
    entry: &InputEntry,
    column_names: &[&str],
    rows: impl Iterator<Item = Vec<String>>,
) -> String {
    let passthrough_name =
        |name: &str| match column_names.contains(&name.trim().to_lowercase().as_str()) {
            true => format!("input_{}", name.trim()),
            false => escape_csv_cell(name),
        };
    let header = (entry.index == 0).then(|| {
        let passthrough = entry
            .passthrough_fields()
            .map(|field| passthrough_name(&field.name));
        column_names
            .iter()
            .map(|&name| name.to_owned())
            .chain(passthrough)
            .collect()
    });
    let passthrough: Vec<String> = entry
        .passthrough_fields()
        .map(|field| escape_csv_cell(&field.value))
        .collect();
    csv_text(
        header
            .into_iter()
            .chain(rows.map(|row| [row, passthrough.clone()].concat())),
    )
}

pub fn csv_text(rows: impl IntoIterator<Item = Vec<String>>) -> String {
    let mut text = Vec::new();
    for row in rows {
        // A long list of moves that ends in column 0 looks like a number that a spreadsheet has
        // rounded. Quote its row, to show that the moves are text.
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
