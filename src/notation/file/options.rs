//! The options for reading a file of positions.

use crate::notation::Hints;
use serde::{Deserialize, Serialize};
use std::path::Path;

/// How a text is split into positions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SplitMode {
    /// Detect how many positions the text holds.
    #[default]
    Auto,
    /// The whole text is one position, as in a command-line argument or pasted text.
    SinglePosition,
    /// Every line is one position, even a blank line. No lines are read ahead.
    EachLine,
    /// Detect the format as `Auto` does, but expect each plain line to have scores after its
    /// position.
    AutoWithScores,
}

/// The format that a file's extension suggests.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum FileExtension {
    /// A CSV or TSV table, with or without a header.
    CsvOrTsv,
    Json,
    /// A JSON record on each line.
    JsonLines,
    Pgn,
}

impl FileExtension {
    /// Returns the format that the extension of `path` implies, if any.
    pub fn of_path(path: &Path) -> Option<Self> {
        match path.extension()?.to_str()?.to_ascii_lowercase().as_str() {
            "csv" | "tsv" => Some(Self::CsvOrTsv),
            "json" => Some(Self::Json),
            "jsonl" | "ndjson" => Some(Self::JsonLines),
            "pgn" => Some(Self::Pgn),
            _ => None,
        }
    }
}

/// The options for reading a file of positions.
#[derive(Clone, Copy, Debug, Default)]
pub struct FileOptions<'a> {
    pub hints: Hints,
    pub split_mode: SplitMode,
    pub extension: Option<FileExtension>,
    /// The name of the field that holds the position. If this is `None`, the usual names are tried.
    pub position_field: Option<&'a str>,
}
