//! What the reader of a file is told beside the file.

use crate::notation::Hints;

/// How many positions a text is expected to hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cut {
    /// As many as it seems to.
    #[default]
    Auto,
    /// One, as an argument or a pasted text does.
    Whole,
    /// One on each line, even a blank one. Nothing is read ahead.
    EachLine,
    /// As `Auto`, but a plain line has scores after its position.
    Scored,
}

/// What a file's extension says that it holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extension {
    /// CSV or TSV, with or without a header.
    Table,
    Json,
    /// A JSON record on each line.
    JsonLines,
}

/// How to read a file.
#[derive(Clone, Copy, Debug, Default)]
pub struct Request<'a> {
    pub hints: Hints,
    pub cut: Cut,
    pub extension: Option<Extension>,
    /// The field that holds the position, in place of the usual names.
    pub field: Option<&'a str>,
}
