//! All games, their matches and the puzzle progress, as one file.

use super::{Storage, format};
use serde_json::{Map, Value, json};

pub(super) const FORMAT: &str = "connect-four-games";

/// Whether `text` is an export, or a piece of one.
pub fn is_export(text: &str) -> bool {
    text.contains(&format!("\"{FORMAT}\""))
}

impl Storage {
    pub fn export(&self) -> String {
        let (mut games, mut matches) = (Vec::new(), Map::new());
        for game in self.games() {
            match game {
                Ok(record) if record.is_deleted() => {}
                Ok(record) => {
                    games.push(format::write(&record));
                    let id = record.match_id;
                    (matches.entry(&id)).or_insert_with(|| json!(self.match_with(&id)));
                }
                // A later release may be able to read it.
                Err(text) if text.parse().is_ok_and(|json: Value| json.is_object()) => {
                    games.push(text)
                }
                Err(_) => {}
            }
        }
        matches.retain(|_, results| *results != json!({}));
        format!(
            r#"{{"format":"{FORMAT}","version":{},"games":[{}],"matches":{},"puzzles":{}}}"#,
            format::VERSION,
            games.join(","),
            Value::Object(matches),
            Value::Object(Map::from_iter(self.progress()))
        )
    }
}
