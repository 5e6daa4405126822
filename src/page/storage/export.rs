//! Writes all games, their matches and the puzzle progress as one file, and reads such a file.

use super::{Storage, format};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

/// The value of an export's `format` field, which tells an export from any other JSON file.
const FORMAT_NAME: &str = "connect-four-games";

/// The file that "Export all games" writes. The games and matches stay as plain JSON here, so that
/// a damaged game or match does not make the others unreadable.
#[derive(Serialize, Deserialize)]
pub(super) struct ExportFile {
    pub format: String,
    pub version: u64,
    /// This field is optional so that a file of a later version is recognised even without it.
    pub games: Option<Vec<Box<RawValue>>>,
    /// The results of each match, by the match's id.
    #[serde(default)]
    pub matches: Map<String, Value>,
    /// The facts of progress, by name. They include the results against the computer.
    #[serde(default)]
    pub puzzles: Map<String, Value>,
}

/// Whether `text` is an export, or the start of one.
pub fn is_export(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '\u{feff}');
    start.starts_with('{') && text.contains(&format!("\"{FORMAT_NAME}\""))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ExportError {
    /// The file is cut off or damaged.
    Damaged,
    /// The file is from a newer version of the page.
    NewerVersion,
}

pub(super) fn read_export(text: &str) -> Result<ExportFile, ExportError> {
    let without_byte_order_mark = text.trim_start_matches('\u{feff}');
    match serde_json::from_str::<ExportFile>(without_byte_order_mark) {
        Ok(file) if file.version > format::CURRENT_VERSION => Err(ExportError::NewerVersion),
        Ok(file) if file.format == FORMAT_NAME => Ok(file),
        _ => Err(ExportError::Damaged),
    }
}

impl Storage {
    pub fn export(&self) -> String {
        let (mut games, mut matches) = (Vec::new(), Map::new());
        for game in self.games() {
            let text = match game {
                Ok(record) if record.is_deleted() => continue,
                Ok(record) => {
                    let results = || json!(self.match_results(&record.match_id));
                    matches.entry(&record.match_id).or_insert_with(results);
                    format::write_game(&record)
                }
                // An unreadable game is exported too, since a later release may be able to read it.
                Err(text) if text.parse().is_ok_and(|json: Value| json.is_object()) => text,
                Err(_) => continue,
            };
            games.push(RawValue::from_string(text).expect("the text is JSON"));
        }
        matches.retain(|_, results| *results != json!({}));
        format::to_json(&ExportFile {
            format: FORMAT_NAME.to_owned(),
            version: format::CURRENT_VERSION,
            games: Some(games),
            matches,
            puzzles: self.progress_facts().into_iter().collect(),
        })
    }
}
