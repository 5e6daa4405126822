//! What the commands' JSON and CSV have in common.

use super::input::Entry;
use crate::rules::{Game, Player};
use crate::text::Numbering;
use serde::Serialize;

/// The fields that say which position a record is about.
#[derive(Serialize)]
pub struct Heading {
    pub line: usize,
    pub size: String,
    pub connect: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<&'static str>,
    pub moves: String,
}

impl Heading {
    pub fn new(line: usize, game: &Game, numbering: Numbering) -> Self {
        let rules = game.rules();
        Self {
            line,
            size: rules.size_label(),
            connect: rules.connect(),
            first: (rules.first() == Player::Black).then_some(Player::Black.key()),
            moves: numbering.moves(game.moves()),
        }
    }
}

pub fn json_line(record: &impl Serialize) -> String {
    serde_json::to_string(record).expect("a record holds only numbers, text and lists") + "\n"
}

pub fn json_error(entry: &Entry, error: &str) -> String {
    #[derive(Serialize)]
    struct Failure<'a> {
        line: usize,
        input: &'a str,
        error: &'a str,
    }
    json_line(&Failure {
        line: entry.line_number(),
        input: &entry.input,
        error,
    })
}

fn csv_line(fields: impl IntoIterator<Item = impl AsRef<[u8]>>) -> String {
    let mut writer = csv::Writer::from_writer(Vec::new());
    writer
        .write_record(fields)
        .expect("memory takes any record");
    String::from_utf8_lossy(&writer.into_inner().unwrap_or_default()).into_owned()
}

/// A person's text, which a spreadsheet must not run as a formula.
pub fn as_text(field: &str) -> String {
    let is_formula = field.trim_start().starts_with(['=', '+', '-', '@'])
        && field.trim().len() > 1
        && field.trim().parse::<f64>().is_err();
    let field = field
        .chars()
        .filter(|&c| crate::printable::is_printable(c) || "\n\t".contains(c));
    is_formula
        .then_some('\'')
        .into_iter()
        .chain(field)
        .collect()
}

/// `rows` under `names`, each followed by the entry's own other fields. The first entry's come under a header.
pub fn csv_rows(entry: &Entry, names: &[&str], rows: Vec<Vec<String>>) -> String {
    let own_name =
        |(name, _): &(String, String)| match names.contains(&name.trim().to_lowercase().as_str()) {
            true => format!("input_{}", name.trim()),
            false => as_text(name),
        };
    let header = (entry.index == 0).then(|| {
        csv_line(
            names
                .iter()
                .map(|&name| name.to_owned())
                .chain(entry.carried.iter().map(own_name)),
        )
    });
    let row = |mut row: Vec<String>| {
        row.resize(names.len(), String::new());
        csv_line(
            row.into_iter()
                .chain(entry.carried.iter().map(|(_, value)| as_text(value))),
        )
    };
    header
        .into_iter()
        .chain(rows.into_iter().map(row))
        .collect()
}
