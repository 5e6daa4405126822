//! The positions of an argument or a file, in turn.

use super::advice::Advised;
use super::args::InputArgs;
use super::entry::{Entry, Reader};
use super::source::Source;
use crate::notation::file::{self, Cut, Record, Request};
use std::error::Error;
use std::path::Path;

/// The positions to answer.
pub struct Input {
    pub file: Option<&'static Path>,
    /// The position, if there is no file.
    pub text: String,
    pub request: Request<'static>,
    /// Changes each record before it is read.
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

    /// Gives `emit` each entry, and the share of the file that has been read by then, if that is known.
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
        // Where reading on never waits, the first record is held until it is known whether it is the only one.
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
