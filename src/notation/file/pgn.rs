//! Cuts a PGN file into a record for each game.

use super::fields::RecordField;
use super::lines::{LineReader, SourceLine};
use super::options::{FileOptions, SplitMode};
use super::record::{FileRecord, RecordKind};
use crate::notation::error::{ErrorCause, PgnFault};
use crate::notation::limits::MAX_PGN_BYTES;
use crate::notation::pgn;
use crate::notation::text::strip_ansi;

/// Reads the games of a file one at a time, and calls `emit` with each.
pub(super) fn read(
    lines: &mut LineReader,
    options: FileOptions,
    emit: &mut dyn FnMut(FileRecord),
) -> Result<(), ErrorCause> {
    let mut games = GameTexts::new(lines);
    let mut is_before_first_game = true;
    while let Some((line_number, text)) = games.next()? {
        // A file may have a title, and a pasted game may have words on both sides of it.
        let may_be_prose = is_before_first_game || options.split_mode == SplitMode::SinglePosition;
        if !(may_be_prose && pgn::is_prose(&text)) {
            is_before_first_game = false;
            emit(record_from_game(line_number, text));
        }
    }
    Ok(())
}

fn record_from_game(line_number: usize, text: String) -> FileRecord {
    let tags = pgn::read_tags(&text).into_iter();
    let mut record = FileRecord {
        line_number: Some(line_number),
        fields: tags
            .map(|tag| RecordField::new(&tag.name, &tag.value))
            .collect(),
        kind: RecordKind::Pgn,
        ..FileRecord::default()
    };
    if text.len() > MAX_PGN_BYTES {
        return record.with_error(&text, PgnFault::GameTooLong.into());
    }
    record.position_text = text;
    record
}

/// Cuts a file into the texts of its games. It holds little more of the file than its longest game.
struct GameTexts<'a, 'b> {
    lines: &'a mut LineReader<'b>,
    buffer: String,
    /// The offset in `buffer` of the text that has not been returned yet, and its line's number.
    offset: usize,
    line_number: usize,
    /// How the file ended, once it has.
    ending: Option<Result<(), ErrorCause>>,
    /// Whether the lines that come next are the rest of a game that is too long.
    is_skipping: bool,
}

impl<'a, 'b> GameTexts<'a, 'b> {
    const fn new(lines: &'a mut LineReader<'b>) -> Self {
        Self {
            lines,
            buffer: String::new(),
            offset: 0,
            line_number: 1,
            ending: None,
            is_skipping: false,
        }
    }

    /// Returns the number of the next game's first line, and its text. Of a game that is too long,
    /// it returns only enough to show that.
    fn next(&mut self) -> Result<Option<(usize, String)>, ErrorCause> {
        loop {
            let rest = &self.buffer[self.offset..];
            let end = pgn::find_game_end(rest);
            let is_full = rest.len() > MAX_PGN_BYTES;
            match &self.ending {
                _ if end.is_certain || is_full => {}
                None => {
                    self.read_more();
                    continue;
                }
                Some(Ok(())) if rest.is_empty() => return Ok(None),
                Some(Err(cause)) if end.offset == rest.len() && !end.has_result => {
                    return Err(cause.clone());
                }
                Some(_) => {}
            }
            self.is_skipping |= is_full && end.offset == rest.len();
            let (text, line_number) = (&rest[..end.offset], self.line_number);
            self.offset += text.len();
            self.line_number += text.matches('\n').count();
            if let Some(start) = pgn::first_token_offset(text) {
                let line_number = line_number + text[..start].matches('\n').count();
                let text = if is_full && self.is_skipping {
                    text
                } else {
                    text[start..].trim_end()
                };
                return Ok(Some((line_number, text.to_owned())));
            }
        }
    }

    /// Doubles the text in the buffer, because it is searched from its start again each time.
    fn read_more(&mut self) {
        self.buffer.drain(..std::mem::take(&mut self.offset));
        let wanted = (2 * self.buffer.len()).min(MAX_PGN_BYTES);
        while self.buffer.len() <= wanted && self.ending.is_none() {
            match self.lines.next_piece() {
                Ok(Some(piece)) => self.append(&piece),
                ending => self.ending = Some(ending.map(|_| ())),
            }
        }
    }

    fn append(&mut self, piece: &SourceLine) {
        self.is_skipping &= piece.is_continuation || !pgn::is_first_line_of_game(&piece.raw_text);
        if self.buffer.is_empty() {
            self.line_number = piece.number;
        }
        if !self.is_skipping {
            self.buffer += &strip_ansi(&piece.with_lf_ending());
        }
    }
}
