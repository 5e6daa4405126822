//! Reads files that hold many positions. The format is detected once, from the first lines. After
//! that, each line is part of a record, is blank or a comment, or is reported as an error.

mod fields;
mod format;
#[cfg(feature = "files")]
mod header;
mod json;
mod lines;
mod plain;
mod record;
mod replay;
mod request;
#[cfg(feature = "files")]
mod table;

pub use fields::Field;
pub use lines::Lines;
pub use record::Record;
pub use request::{Cut, Extension, Request};

use super::ReadError;
use super::error::Cause;
use format::Format;
use std::io::BufRead;

/// Reads `source` as UTF-8 and calls `emit` with each record. Memory use does not grow with the
/// number of records. If an error is returned, the rest of the file has not been read.
pub fn read(
    source: impl BufRead,
    request: Request,
    emit: &mut dyn FnMut(Record),
) -> Result<(), ReadError> {
    let lines = &mut Lines::new(source);
    let plain = plain::Reader::new(request);
    let mut is_empty = request.cut != Cut::EachLine;
    let emit = &mut |record| {
        is_empty = false;
        emit(record);
    };
    match format::decide(lines, request)? {
        Format::Whole => plain.whole(lines, emit),
        Format::List => plain.list(lines, emit),
        Format::Blocks => plain.blocks(lines, emit),
        Format::Json => json::read(lines, request, emit),
        #[cfg(feature = "files")]
        Format::Table(header) => table::read(lines, header, request, emit),
    }?;
    match is_empty {
        true => Err(Cause::Empty.into()),
        false => Ok(()),
    }
}
