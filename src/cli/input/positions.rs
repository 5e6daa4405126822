//! Reads the positions in an argument or a file, one after another.

use super::advice::Advised;
use super::args::InputArgs;
use super::entry::{Entry, Reader};
use super::source::Source;
use crate::notation::file::{self, Cut, Record, Request};
use std::error::Error;
use std::path::Path;

/// Where a command's positions come from, and how to read them.
pub struct Input {
    pub file: Option<&'static Path>,
    /// The position that was given as an argument. It is used only if there is no file.
    pub text: String,
    pub request: Request<'static>,
    /// A function that transforms each record before its position is parsed.
    pub prepare: fn(Record, Request) -> Record,
}

impl Input {
    pub fn of(args: &'static InputArgs) -> Self {
        Self {
            file: args.file.as_deref(),
            text: args.position.text(),
            request: args.request(),
            prepare: |record, _| record,
        }
    }

    /// Calls `emit` with each entry and, if it is known, the fraction of the file that has been
    /// read so far.
    pub fn read(&self, emit: &mut dyn FnMut(Entry, Option<f32>)) -> Result<(), Box<dyn Error>> {
        let source = self.file.map(Source::open).transpose()?;
        let request = Request {
            extension: source.as_ref().and_then(Source::named_format),
            ..self.request
        };
        let mut reader = Reader::new(request.hints);
        let share = || source.as_ref().and_then(Source::share);
        let mut pass = |record: Record, is_alone: bool| {
            let is_alone = is_alone || record.line.is_none();
            let entry = reader.entry((self.prepare)(record, request), is_alone);
            let share = entry.index.is_multiple_of(16).then(share).flatten();
            emit(entry, share);
        };
        // If reading ahead cannot block, hold back the first record until it is known whether a
        // second one follows.
        let mut holds = (source.is_none() || share().is_some()) && request.cut != Cut::EachLine;
        let mut held = None;
        let mut take = |record| match std::mem::take(&mut holds) {
            true => held = Some(record),
            false => held
                .take()
                .into_iter()
                .chain([record])
                .for_each(|record| pass(record, false)),
        };
        let text = source
            .as_ref()
            .map_or_else(|| Box::new(self.text.as_bytes()) as _, Source::text);
        let read = file::read(text, request, &mut take);
        held.into_iter().for_each(|record| pass(record, true));
        read.map_err(
            |error| match (Advised::new(error, request.hints), &source) {
                (error, Some(source)) => source.failure(error).into(),
                (error, None) => error.into(),
            },
        )
    }
}
