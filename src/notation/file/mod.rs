//! Reads files that hold many positions. The format is detected once, from the first lines. After
//! that, each line is part of a record, is blank or a comment, or is reported as an error.

mod fields;
mod format;
#[cfg(feature = "files")]
mod header;
mod json;
mod lines;
mod options;
mod pgn;
mod pgn_detection;
mod plain;
mod record;
mod replay;
#[cfg(feature = "files")]
mod table;
mod whole_game;

pub use fields::RecordField;
pub use lines::LineReader;
pub use options::{FileExtension, FileOptions, SplitMode};
pub use record::FileRecord;

use super::ReadError;
use super::error::ErrorCause;
use format::FileFormat;
use std::io::BufRead;

/// Reads `source` as UTF-8 and calls `emit` with each record. Memory use does not grow with the
/// number of records. If an error is returned, the rest of the file has not been read.
pub fn read(
    source: impl BufRead,
    options: FileOptions,
    emit: &mut dyn FnMut(FileRecord),
) -> Result<(), ReadError> {
    let lines = &mut LineReader::new(source);
    let plain = plain::PlainTextReader::new(options);
    let mut is_empty = options.split_mode != SplitMode::EachLine;
    let emit = &mut |record| {
        is_empty = false;
        emit(record);
    };
    match format::detect_format(lines, options)? {
        FileFormat::SinglePosition => plain.read_single_position(lines, emit),
        FileFormat::RecordPerLine => plain.read_record_per_line(lines, emit),
        FileFormat::GridBlocks => plain.read_grid_blocks(lines, emit),
        FileFormat::Pgn => pgn::read(lines, options, emit),
        FileFormat::Json => json::read(lines, options, emit),
        #[cfg(feature = "files")]
        FileFormat::Table(header) => table::read(lines, header, options, emit),
    }?;
    match is_empty {
        true => Err(ErrorCause::EmptyFile.into()),
        false => Ok(()),
    }
}
