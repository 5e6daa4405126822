//! Reads a text line by line, in bounded memory. Lines can be put back, so that a caller can look
//! ahead.

use crate::notation::error::ErrorCause;
use crate::notation::limits::MAX_RECORD_BYTES;
use crate::notation::{ReadError, line, spreadsheet, text};
use std::collections::VecDeque;
use std::io::{self, BufRead};

/// A line as it was written, including its line ending. A line that is too long for a record is
/// split into several pieces.
#[derive(Clone)]
pub(super) struct SourceLine {
    pub number: usize,
    pub raw_text: String,
    /// Whether this is the second or a later piece of a line that was too long.
    pub is_continuation: bool,
}

impl SourceLine {
    pub fn without_line_ending(&self) -> &str {
        self.raw_text.trim_end_matches(['\r', '\n'])
    }

    /// Returns the line's text with a CRLF or CR ending replaced by LF.
    pub fn with_lf_ending(&self) -> String {
        self.raw_text.replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn is_too_long(&self) -> bool {
        self.is_continuation || self.raw_text.len() > MAX_RECORD_BYTES
    }

    /// Returns the line's normalised text, or `None` if the line is blank or a comment.
    pub fn content(&self) -> Option<String> {
        // A line that is too long counts as content even if this piece is blank, because the rest
        // of the line has not been seen.
        let whole = || self.is_too_long().then(|| self.raw_text.clone());
        line::content(&text::strip_ansi_and_normalise(self.without_line_ending()))
            .map(str::to_owned)
            .or_else(whole)
    }
}

/// Joins `lines` into one string, with LF between them.
pub(super) fn join_lines(lines: &[SourceLine]) -> String {
    Vec::from_iter(lines.iter().map(SourceLine::without_line_ending)).join("\n")
}

/// Reads lines that end in LF, CRLF or CR from a source.
pub struct LineReader<'a> {
    source: Box<dyn BufRead + 'a>,
    line_number: usize,
    is_mid_line: bool,
    put_back_lines: VecDeque<SourceLine>,
    /// Whether any line so far had a number with more digits than a spreadsheet keeps. If so, no
    /// spreadsheet has rounded this file's numbers.
    pub(super) has_seen_unrounded_number: bool,
}

impl<'a> LineReader<'a> {
    pub fn new(source: impl BufRead + 'a) -> Self {
        Self {
            source: Box::new(source),
            line_number: 0,
            is_mid_line: false,
            put_back_lines: VecDeque::new(),
            has_seen_unrounded_number: false,
        }
    }

    /// Returns the text of the next line without its line ending, or `None` at the end of the
    /// input.
    pub fn next_line_text(&mut self) -> Result<Option<String>, ReadError> {
        Ok(self
            .next_line()?
            .map(|line| line.without_line_ending().to_owned()))
    }

    /// Returns the next line. If the line is too long, this returns its first piece and skips the
    /// others.
    pub(super) fn next_line(&mut self) -> Result<Option<SourceLine>, ErrorCause> {
        loop {
            match self.next_piece()? {
                Some(piece) if piece.is_continuation => {}
                line => return Ok(line),
            }
        }
    }

    /// Returns the next line, or the next piece of a line that is too long.
    pub(super) fn next_piece(&mut self) -> Result<Option<SourceLine>, ErrorCause> {
        if let Some(line) = self.put_back_lines.pop_front() {
            return Ok(Some(line));
        }
        let is_continuation = self.is_mid_line;
        let number = self.line_number + usize::from(!is_continuation);
        let bytes = self
            .read_piece()
            .map_err(|error| ErrorCause::Io(error.kind()))?;
        let raw_text = String::from_utf8(bytes)
            .ok()
            .filter(|raw_text| !raw_text.contains('\0'));
        let raw_text = raw_text.ok_or(ErrorCause::NotUtf8(number))?;
        self.line_number = number;
        self.has_seen_unrounded_number =
            self.has_seen_unrounded_number || spreadsheet::has_unrounded_long_number(&raw_text);
        Ok((!raw_text.is_empty()).then_some(SourceLine {
            number,
            raw_text,
            is_continuation,
        }))
    }

    /// Puts back the most recently read `lines`, so that they are read again in the same order.
    pub(super) fn unread(&mut self, lines: Vec<SourceLine>) {
        lines
            .into_iter()
            .rev()
            .for_each(|line| self.put_back_lines.push_front(line));
    }

    fn read_piece(&mut self) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.is_mid_line = true;
        while self.is_mid_line && bytes.len() <= MAX_RECORD_BYTES {
            let chunk = self.source.fill_buf()?;
            let end = chunk.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.map_or(chunk.len(), |end| end + 1);
            bytes.extend(&chunk[..length]);
            self.is_mid_line = end.is_none() && length > 0;
            self.source.consume(length);
        }
        // Read any remaining UTF-8 continuation bytes, so that a piece never ends in the middle of
        // a character.
        while self.is_mid_line
            && bytes.len() < 2 * MAX_RECORD_BYTES
            && let [byte @ 0x80..0xc0, ..] = *self.source.fill_buf()?
        {
            bytes.push(byte);
            self.source.consume(1);
        }
        if bytes.ends_with(b"\r") && self.source.fill_buf()?.starts_with(b"\n") {
            self.source.consume(1);
            bytes.push(b'\n');
        }
        Ok(bytes)
    }
}
