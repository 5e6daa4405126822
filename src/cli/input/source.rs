//! Opens a file or standard input, and decodes it as text.

use crate::cli::exit::printable_path;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::error::Error;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Seek};
use std::path::{Path, PathBuf};

/// The error for a file that could not be opened or read to its end.
#[derive(Debug, thiserror::Error)]
#[error("cannot read {}: {cause}", printable_path(.path))]
pub struct FileReadError {
    path: PathBuf,
    cause: Box<dyn Error + Send + Sync>,
}

/// The file extensions of spreadsheets and data frames that are not text, and are refused.
const BINARY_EXTENSIONS: [&str; 7] = ["xlsx", "xls", "ods", "numbers", "parquet", "npy", "pkl"];

pub struct InputFile {
    path: PathBuf,
    /// The open file, or `None` for standard input.
    file: Option<File>,
}

impl InputFile {
    /// Opens the file at `path`, or standard input if `path` is `-`.
    pub fn open(path: &Path) -> Result<Self, FileReadError> {
        let input_file = Self {
            path: path.into(),
            file: None,
        };
        if BINARY_EXTENSIONS.contains(&lowercase_extension(path).as_str()) {
            return Err(input_file
                .read_error("it is not a text file; save it as CSV (in Excel, \"CSV UTF-8\")"));
        }
        let file = (path != Path::new("-"))
            .then(|| File::open(path))
            .transpose();
        Ok(Self {
            file: file.map_err(|error| input_file.read_error(error))?,
            ..input_file
        })
    }

    /// Returns a reader of the file's text. The file may be UTF-8, or UTF-16 with a byte-order
    /// mark.
    pub fn text_reader(&self) -> Box<dyn BufRead + '_> {
        let mut bytes: Box<dyn BufRead> = match &self.file {
            Some(file) => Box::new(BufReader::new(file)),
            None => Box::new(io::stdin().lock()),
        };
        // Skip the decoder if the first byte is ASCII, since no byte-order mark starts that way.
        // The decoder waits for three bytes, which would block on a pipe whose first line is
        // shorter.
        if bytes
            .fill_buf()
            .is_ok_and(|start| start.first().is_some_and(u8::is_ascii))
        {
            return bytes;
        }
        let mut decoder = DecodeReaderBytesBuilder::new();
        Box::new(BufReader::new(
            decoder.utf8_passthru(true).strip_bom(true).build(bytes),
        ))
    }

    /// Returns the fraction of the file that has been read. It is `None` for anything but a regular
    /// file, so `Some` also means that reading ahead cannot block.
    pub fn fraction_read(&self) -> Option<f32> {
        let mut file = self.file.as_ref()?;
        let size = file
            .metadata()
            .ok()
            .filter(|metadata| metadata.is_file())?
            .len();
        Some(file.stream_position().ok()? as f32 / size.max(1) as f32)
    }

    pub fn read_error(&self, cause: impl Into<Box<dyn Error + Send + Sync>>) -> FileReadError {
        FileReadError {
            path: self.path.clone(),
            cause: cause.into(),
        }
    }
}

fn lowercase_extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default();
    extension.to_string_lossy().to_ascii_lowercase()
}
