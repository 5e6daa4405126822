//! Why a worker, or its opening book, could not be used. The page puts these reasons into words.

use crate::solve::BookError;
use serde::{Deserialize, Serialize};

/// Why a worker cannot be used again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum WorkerFailure {
    /// The browser refused to start the worker, or to send it a request.
    NotStarted,
    /// The worker's script could not be loaded.
    NotLoaded,
    /// The page could not decode a message from the worker.
    UnreadableReply,
    /// The text of an unexpected error, such as the browser's own. It is quoted untranslated.
    Other(String),
}

/// Why the opening book could not be loaded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BookFailure {
    /// The download continues, but jobs no longer wait for it.
    Slow,
    /// The download was aborted, because no more data arrived.
    Stalled,
    /// The server answered with this HTTP status instead of the file.
    HttpStatus(u16),
    NotABook,
    /// The file has this format version, which this release cannot read.
    Version(u32),
    Damaged,
    /// The text of the browser's own error. It is quoted untranslated.
    Other(String),
}

impl From<BookError> for BookFailure {
    fn from(error: BookError) -> Self {
        match error {
            BookError::NotABook => Self::NotABook,
            BookError::Version(version) => Self::Version(version),
            BookError::Damaged => Self::Damaged,
        }
    }
}
