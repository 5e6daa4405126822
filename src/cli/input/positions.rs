//! Reads the positions in an argument or a file, one after another.

use super::args::InputArgs;
use super::entry::{EntryParser, InputEntry};
use super::error::ReadErrorWithAdvice;
use super::source::InputFile;
use crate::notation::file::{self, FileExtension, FileOptions, FileRecord, SplitMode};
use std::error::Error;
use std::path::Path;

/// Where a command's positions come from, and how to read them.
pub struct PositionInput {
    pub file: Option<&'static Path>,
    /// The position that was given as an argument. It is used only if there is no file.
    pub argument_text: String,
    pub read_options: FileOptions<'static>,
    /// A function that transforms each record before its position is parsed.
    pub preprocess_record: fn(FileRecord, FileOptions) -> FileRecord,
}

impl PositionInput {
    pub fn from_args(args: &'static InputArgs) -> Self {
        Self {
            file: args.file.as_deref(),
            argument_text: args.position.text(),
            read_options: args.file_read_options(),
            preprocess_record: |record, _| record,
        }
    }

    pub fn from_file(path: &'static Path, read_options: FileOptions<'static>) -> Self {
        Self {
            file: Some(path),
            argument_text: String::new(),
            read_options,
            preprocess_record: |record, _| record,
        }
    }

    /// Calls `emit` with each entry. Every 16th entry comes with the fraction of the file that has
    /// been read so far, if that is known.
    pub fn for_each_entry(
        &self,
        emit: &mut dyn FnMut(InputEntry, Option<f32>),
    ) -> Result<(), Box<dyn Error>> {
        let input_file = self.file.map(InputFile::open).transpose()?;
        let read_options = FileOptions {
            extension: self.file.and_then(FileExtension::of_path),
            ..self.read_options
        };
        let mut parser = EntryParser::new(read_options.hints);
        let fraction_read = || input_file.as_ref().and_then(InputFile::fraction_read);
        let mut emit_record = |record: FileRecord, is_only_entry: bool| {
            let is_only_entry = is_only_entry || record.line_number.is_none();
            let entry = parser.parse_record(
                (self.preprocess_record)(record, read_options),
                is_only_entry,
            );
            let fraction_read = entry.index.is_multiple_of(16).then(fraction_read).flatten();
            emit(entry, fraction_read);
        };
        // If reading ahead cannot block, hold back the first record until it is known whether a
        // second one follows.
        let mut should_hold_first = (input_file.is_none() || fraction_read().is_some())
            && read_options.split_mode != SplitMode::EachLine;
        let mut first_record = None;
        let mut handle_record = |record| {
            if std::mem::take(&mut should_hold_first) {
                first_record = Some(record);
                return;
            }
            if let Some(first) = first_record.take() {
                emit_record(first, false);
            }
            emit_record(record, false);
        };
        let text = input_file.as_ref().map_or_else(
            || Box::new(self.argument_text.as_bytes()) as _,
            InputFile::text_reader,
        );
        let read = file::read(text, read_options, &mut handle_record);
        if let Some(only) = first_record {
            emit_record(only, true);
        }
        read.map_err(|error| {
            let error = ReadErrorWithAdvice::new(error, read_options.hints);
            match &input_file {
                Some(input_file) => input_file.read_error(error).into(),
                None => error.into(),
            }
        })
    }
}
