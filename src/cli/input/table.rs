//! Records with named fields: a CSV or TSV file's rows, and this program's own JSON.

use crate::notation::{self, Hints};
use serde_json::Value;

/// The names that the position's field goes by, the likeliest first.
const POSITION: [&str; 8] = [
    "moves", "position", "pos", "board", "grid", "sequence", "fen", "game",
];
/// Fields that say how to read it.
const RULES: [&str; 5] = ["size", "connect", "first", "to_move", "mark"];
/// No board has fewer cells.
const FEWEST_CELLS: usize = 9;

pub(super) struct Header {
    delimiter: u8,
    names: Vec<String>,
    /// The fields that hold the position: one, or one for each cell.
    position: std::ops::Range<usize>,
}

#[derive(Clone)]
pub(super) struct Row {
    pub position: String,
    /// Why the record is unusable, as it says itself or as its shape does.
    pub error: Option<String>,
    /// Every field, under its name in lower case.
    fields: Vec<(String, String)>,
}

fn fields(text: &str, delimiter: u8) -> Vec<String> {
    let mut reader = csv::ReaderBuilder::new()
        .has_headers(false)
        .delimiter(delimiter)
        .from_reader(text.as_bytes());
    let record = reader
        .records()
        .next()
        .and_then(Result::ok)
        .unwrap_or_default();
    record.iter().map(str::to_owned).collect()
}

fn key(name: &str) -> String {
    name.trim()
        .trim_matches('"')
        .to_lowercase()
        .replace([' ', '-'], "_")
}

impl Header {
    pub fn read(line: &str) -> Option<Self> {
        if line.contains(['{', '[', '=']) {
            return None;
        }
        let delimiter = [b'|', b';', b'\t', b',']
            .into_iter()
            .max_by_key(|&byte| line.matches(char::from(byte)).count())?;
        let names = fields(line, delimiter);
        let keys: Vec<String> = names.iter().map(|name| key(name)).collect();
        let named = POSITION
            .iter()
            .find_map(|wanted| keys.iter().position(|key| key == wanted));
        // Cells have names such as `a1` or `pos_01`, all ending in a number.
        let is_cell = |key: &String| {
            key.ends_with(|c: char| c.is_ascii_digit())
                && key.starts_with(char::is_alphabetic)
                && key.len() < 12
        };
        let cells = keys
            .iter()
            .position(is_cell)
            .map(|from| from..from + keys[from..].iter().take_while(|key| is_cell(key)).count());
        let is_moves = || notation::read(line, Hints::default()).is_ok();
        let position = cells
            .filter(|cells| cells.len() >= FEWEST_CELLS && !is_moves())
            .or(named.map(|index| index..index + 1))?;
        Some(Self {
            delimiter,
            names,
            position,
        })
    }

    /// A lone word such as `Board` may be a picture's title.
    pub fn is_certain(&self) -> bool {
        self.names
            .iter()
            .filter(|name| !name.trim().is_empty())
            .count()
            > 1
    }

    /// A row's record, and its other fields under their own names.
    pub fn split(&self, text: &str) -> (Row, Vec<(String, String)>) {
        let mut values = if self.names.len() == 1 {
            vec![text.to_owned()]
        } else {
            fields(text, self.delimiter)
        };
        let is_too_long = values
            .iter()
            .skip(self.names.len())
            .any(|value| !value.trim().is_empty());
        let error = (is_too_long || values.len() < self.position.end).then(|| {
            format!(
                "the row has {} fields, but the header has {}",
                values.len(),
                self.names.len()
            )
        });
        values.resize(self.names.len(), String::new());
        let position = match &values[self.position.clone()] {
            // A spreadsheet may have taken moves for a number.
            [only] => only
                .trim()
                .strip_suffix(".0")
                .filter(|moves| moves.bytes().all(|byte| byte.is_ascii_digit()))
                .unwrap_or(only)
                .to_owned(),
            cells => format!(
                "[{}]",
                cells
                    .iter()
                    .map(|cell| if cell.trim().is_empty() { "." } else { cell })
                    .collect::<Vec<_>>()
                    .join(", ")
            ),
        };
        let named = self
            .names
            .iter()
            .cloned()
            .zip(values)
            .enumerate()
            .filter(|(index, _)| !self.position.contains(index))
            .map(|(_, field)| field);
        let mut carried: Vec<(String, String)> = named.collect();
        let fields: Vec<(String, String)> = carried
            .iter()
            .map(|(name, value)| (key(name), value.trim().to_owned()))
            .collect();
        carried.retain(|(name, _)| !RULES[..4].contains(&key(name).as_str()));
        let record = Row {
            position,
            error,
            fields,
        };
        (
            Row {
                error: record
                    .error
                    .clone()
                    .or(record.get("error").map(str::to_owned)),
                ..record
            },
            carried,
        )
    }
}

impl Row {
    /// A line of JSON that gives moves, or an error. One that gives a board is left to `notation`.
    pub fn from_json(text: &str) -> Option<Self> {
        let Value::Object(object) = text
            .starts_with('{')
            .then(|| serde_json::from_str(text).ok())??
        else {
            return None;
        };
        let plain = |value: &Value| match value {
            Value::String(text) => text.clone(),
            Value::Array(items) => items
                .iter()
                .map(|item| item.to_string().replace('"', ""))
                .collect::<Vec<_>>()
                .join(" "),
            other => other.to_string(),
        };
        let fields: Vec<(String, String)> = object
            .iter()
            .map(|(name, value)| (key(name), plain(value)))
            .collect();
        let error = object
            .get("error")
            .and_then(Value::as_str)
            .map(str::to_owned);
        let position = object
            .get("moves")
            .map(plain)
            .or(error.as_ref().map(|_| String::new()))?;
        (!object.contains_key("board")).then_some(Self {
            position,
            error,
            fields,
        })
    }

    pub fn has(&self, name: &str) -> bool {
        self.fields.iter().any(|(key, _)| key == name)
    }

    /// A field that is not empty.
    pub fn get(&self, name: &str) -> Option<&str> {
        self.fields
            .iter()
            .find(|(key, value)| key == name && !value.is_empty())
            .map(|(_, value)| value.as_str())
    }

    /// `hints`, with what the record says in their place.
    pub fn hints(&self, mut hints: Hints) -> Result<Hints, String> {
        let [size, connect, first, to_move, mark] = RULES.map(|name| self.get(name));
        let told = |error: notation::ReadError| error.to_string();
        hints.size = size
            .map(notation::read_size)
            .transpose()
            .map_err(told)?
            .or(hints.size);
        hints.first = first
            .map(str::parse)
            .transpose()
            .map_err(told)?
            .or(hints.first);
        hints.to_move = to_move
            .or(mark)
            .map(str::parse)
            .transpose()
            .map_err(told)?
            .or(hints.to_move);
        let line = connect
            .map(|length| length.trim_end_matches(".0").parse())
            .transpose();
        hints.connect = line
            .or(Err("the field connect is not a line length"))?
            .or(hints.connect);
        Ok(hints)
    }
}
