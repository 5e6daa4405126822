//! Lines of text in any common encoding, read in constant memory.

use crate::notation::MAX_BYTES;
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::io::{self, BufRead, BufReader, Read};

/// Lines ended by LF, CRLF or CR. A line longer than the reader of positions accepts is cut one
/// byte past that limit, so that it is still refused.
pub struct Lines {
    source: Box<dyn BufRead + Send>,
    /// How much has been read, in bytes of UTF-8.
    pub position: u64,
    after_cr: bool,
}

impl Lines {
    /// Reads UTF-8.
    pub fn new(source: impl BufRead + Send + 'static) -> Self {
        Self {
            source: Box::new(source),
            after_cr: false,
            position: 0,
        }
    }

    /// Reads UTF-8 or UTF-16, with or without a byte-order mark.
    pub fn decoding(source: impl Read + Send + 'static) -> io::Result<Self> {
        let mut source = BufReader::new(source);
        let start = source.fill_buf()?;
        // UTF-16 has zeros, but none of the other codes that no text has.
        let odd = start
            .iter()
            .filter(|byte| matches!(byte, 1..=8 | 14..=25))
            .count();
        let zeros = start.iter().filter(|&&byte| byte == 0).count();
        let is_marked = matches!(start, [0xff, 0xfe, ..] | [0xfe, 0xff, ..]);
        if !is_marked
            && (odd > start.len() / 50 + 2
                || zeros > 2 && !(30..=51).contains(&(100 * zeros / start.len())))
        {
            return Err(io::Error::other("it is not text"));
        }
        let encoding = match start {
            [0xff, 0xfe, ..] | [1..=255, 0, ..] => encoding_rs::UTF_16LE,
            [0xfe, 0xff, ..] | [0, 1..=255, ..] => encoding_rs::UTF_16BE,
            _ => return Ok(Self::new(source)),
        };
        let decoded = DecodeReaderBytesBuilder::new()
            .encoding(Some(encoding))
            .build(source);
        Ok(Self::new(BufReader::new(decoded)))
    }

    pub fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        loop {
            let chunk = self.source.fill_buf()?;
            if chunk.is_empty() {
                return Ok((!line.is_empty()).then(|| decode(&line)));
            }
            if std::mem::take(&mut self.after_cr) && chunk[0] == b'\n' {
                self.source.consume(1);
                continue;
            }
            let end = chunk.iter().position(|byte| b"\r\n".contains(byte));
            let length = end.unwrap_or(chunk.len());
            line.extend(chunk[..length].iter().take(MAX_BYTES + 1 - line.len()));
            self.position += length as u64 + 1;
            self.after_cr = chunk.get(length) == Some(&b'\r');
            self.source.consume(length + usize::from(end.is_some()));
            if end.is_some() {
                return Ok(Some(decode(&line)));
            }
        }
    }
}

/// What is not UTF-8 is most likely from an older Windows program.
fn decode(line: &[u8]) -> String {
    match std::str::from_utf8(line) {
        Ok(text) => text.to_owned(),
        Err(_) => encoding_rs::WINDOWS_1252
            .decode_without_bom_handling(line)
            .0
            .into_owned(),
    }
}
