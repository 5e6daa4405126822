//! Reads a text line by line, in bounded memory. Lines can be put back, so that a caller can look
//! ahead.

use crate::notation::error::Cause;
use crate::notation::limits::MAX_RECORD_BYTES;
use crate::notation::{ReadError, line, spreadsheet, text};
use std::collections::VecDeque;
use std::io::{self, BufRead};

/// A line as it was written, including its line ending. A line that is too long for a record is
/// split into several pieces.
#[derive(Clone)]
pub(super) struct Line {
    pub number: usize,
    pub raw: String,
    /// Whether this is the second or a later piece of a line that was too long.
    pub is_rest: bool,
}

impl Line {
    pub fn bare(&self) -> &str {
        self.raw.trim_end_matches(['\r', '\n'])
    }

    /// Returns the line's text with a CRLF or CR ending replaced by LF.
    pub fn with_line_feed(&self) -> String {
        self.raw.replace("\r\n", "\n").replace('\r', "\n")
    }

    pub fn is_too_long(&self) -> bool {
        self.is_rest || self.raw.len() > MAX_RECORD_BYTES
    }

    /// Returns the line's normalised text, or `None` if the line is blank or a comment.
    pub fn content(&self) -> Option<String> {
        // A line that is too long counts as content even if this piece is blank, because the rest
        // of the line has not been seen.
        let whole = || self.is_too_long().then(|| self.raw.clone());
        line::content(&text::plain(self.bare()))
            .map(str::to_owned)
            .or_else(whole)
    }
}

/// Joins `lines` into one string, with LF between them.
pub(super) fn joined(lines: &[Line]) -> String {
    Vec::from_iter(lines.iter().map(Line::bare)).join("\n")
}

/// Reads lines that end in LF, CRLF or CR from a source.
pub struct Lines<'a> {
    source: Box<dyn BufRead + 'a>,
    number: usize,
    is_mid_line: bool,
    ahead: VecDeque<Line>,
    /// Whether any line so far had a number with more digits than a spreadsheet keeps. If so, no
    /// spreadsheet has rounded this file's numbers.
    pub(super) has_long_number: bool,
}

impl<'a> Lines<'a> {
    pub fn new(source: impl BufRead + 'a) -> Self {
        Self {
            source: Box::new(source),
            number: 0,
            is_mid_line: false,
            ahead: VecDeque::new(),
            has_long_number: false,
        }
    }

    /// Returns the text of the next line without its line ending, or `None` at the end of the
    /// input.
    pub fn next_text(&mut self) -> Result<Option<String>, ReadError> {
        Ok(self.next()?.map(|line| line.bare().to_owned()))
    }

    /// Returns the next line. Of a line that is too long, it returns the first piece and skips the
    /// others.
    pub(super) fn next(&mut self) -> Result<Option<Line>, Cause> {
        loop {
            match self.next_piece()? {
                Some(piece) if piece.is_rest => {}
                line => return Ok(line),
            }
        }
    }

    pub(super) fn next_piece(&mut self) -> Result<Option<Line>, Cause> {
        if let Some(line) = self.ahead.pop_front() {
            return Ok(Some(line));
        }
        let is_rest = self.is_mid_line;
        let number = self.number + usize::from(!is_rest);
        let bytes = self.read_piece().map_err(|error| Cause::Io(error.kind()))?;
        let raw = String::from_utf8(bytes)
            .ok()
            .filter(|raw| !raw.contains('\0'));
        let raw = raw.ok_or(Cause::NotText(number))?;
        self.number = number;
        self.has_long_number = self.has_long_number || spreadsheet::has_long_number(&raw);
        Ok((!raw.is_empty()).then_some(Line {
            number,
            raw,
            is_rest,
        }))
    }

    /// Puts back the most recently read `lines`, so that they are read again in the same order.
    pub(super) fn unread(&mut self, lines: Vec<Line>) {
        lines
            .into_iter()
            .rev()
            .for_each(|line| self.ahead.push_front(line));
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
