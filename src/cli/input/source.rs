//! Cuts a file into the texts of its positions, reading ahead only while that is in doubt.

use super::Lines;
use super::table::{Header, Row};
use crate::notation::{self, Hints, MAX_BYTES};
use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::path::Path;

/// No picture has more lines than this, with every border and title,
const MOST_PICTURE_LINES: usize = 60;
/// and no array, with a line for each cell.
const MOST_ARRAY_LINES: usize = 300;

pub(super) struct Text {
    pub line: Option<usize>,
    pub text: String,
    pub record: Option<Row>,
    pub carried: Vec<(String, String)>,
}

/// A tidy line, and its number.
type Line = (usize, String);

enum Mode {
    /// Every line is a position, even a blank one.
    EachLine,
    /// Every line that says something is.
    List,
    /// Blank lines part the positions.
    Blocks,
    Table(Header),
}

pub(super) struct Source {
    pub name: String,
    lines: Option<Lines>,
    /// The size of a regular file, in which reading ahead never waits.
    size: Option<u64>,
    number: usize,
    hints: Hints,
    mode: Mode,
    /// Read, but not yet cut.
    unread: VecDeque<Line>,
    ready: VecDeque<Text>,
}

fn plain(line: Option<usize>, text: String) -> Text {
    Text {
        line,
        text,
        record: None,
        carried: Vec::new(),
    }
}

fn said((number, line): &Line) -> Option<Text> {
    Some(plain(Some(*number), notation::content(line)?.to_owned()))
}

fn joined(lines: &[Line]) -> String {
    lines
        .iter()
        .map(|(_, line)| line.as_str())
        .collect::<Vec<_>>()
        .join("\n")
}

impl Source {
    pub fn of_text(text: String) -> Self {
        let ready = [plain(None, text)].into();
        Self {
            name: String::new(),
            lines: None,
            size: None,
            number: 0,
            hints: Hints::default(),
            mode: Mode::List,
            unread: VecDeque::new(),
            ready,
        }
    }

    pub fn open(
        path: &Path,
        name: String,
        hints: Hints,
        each_line: bool,
        is_scored: bool,
    ) -> io::Result<Self> {
        let (lines, size) = match path.to_str() {
            Some("-") => (Lines::decoding(io::stdin())?, None),
            _ => {
                let file = File::open(path)?;
                let size = file
                    .metadata()
                    .ok()
                    .filter(|metadata| metadata.is_file())
                    .map(|metadata| metadata.len());
                (Lines::decoding(file)?, size)
            }
        };
        let mode = if each_line {
            Mode::EachLine
        } else {
            Mode::List
        };
        let mut source = Self {
            name,
            lines: Some(lines),
            size,
            hints,
            mode,
            ready: VecDeque::new(),
            ..Self::of_text(String::new())
        };
        if !each_line {
            source.choose_mode(is_scored)?;
        }
        Ok(source)
    }

    pub fn next(&mut self) -> io::Result<Option<Text>> {
        while self.ready.is_empty() {
            let Some(line) = self.line()? else {
                return Ok(None);
            };
            match &self.mode {
                Mode::EachLine => {
                    let whole = plain(Some(line.0), line.1.trim().to_owned());
                    self.ready.push_back(said(&line).unwrap_or(whole));
                }
                Mode::List => self.ready.extend(said(&line)),
                Mode::Blocks => self.cut_block(line)?,
                Mode::Table(_) => self.cut_record(line)?,
            }
        }
        Ok(self.ready.pop_front())
    }

    pub const fn has_records(&self) -> bool {
        matches!(self.mode, Mode::Table(_) | Mode::EachLine)
    }

    pub fn is_spent(&self) -> bool {
        let has_ended = self
            .lines
            .as_ref()
            .is_none_or(|lines| self.size.is_some_and(|size| lines.position >= size));
        has_ended && self.ready.is_empty() && self.unread.is_empty()
    }

    pub fn share(&self) -> Option<f32> {
        Some(self.lines.as_ref()?.position as f32 / self.size?.max(1) as f32)
    }

    fn line(&mut self) -> io::Result<Option<Line>> {
        if let Some(line) = self.unread.pop_front() {
            return Ok(Some(line));
        }
        let Some(raw) = self
            .lines
            .as_mut()
            .map(Lines::next_line)
            .transpose()?
            .flatten()
        else {
            self.lines = None;
            return Ok(None);
        };
        self.number += 1;
        // Tidying could bring a line that was cut off back under the limit.
        Ok(Some((
            self.number,
            if raw.len() > MAX_BYTES {
                raw
            } else {
                notation::tidy(&raw)
            },
        )))
    }

    /// Adds lines to `lines` until `is_enough`, or until they are too many for one position.
    fn gather(
        &mut self,
        lines: &mut Vec<Line>,
        is_enough: impl Fn(&str) -> bool,
    ) -> io::Result<()> {
        let depth = |line: &str| {
            line.matches(['[', '{']).count() as isize - line.matches([']', '}']).count() as isize
        };
        let (mut open, mut count) = (
            lines.iter().map(|(_, line)| depth(line)).sum::<isize>(),
            lines.len(),
        );
        while count
            <= if open > 0 {
                MOST_ARRAY_LINES
            } else {
                MOST_PICTURE_LINES
            }
            && lines
                .last()
                .is_none_or(|(_, last)| open > 0 || !is_enough(last))
            && let Some(line) = self.line()?
        {
            (open, count) = (open + depth(&line.1), count + 1);
            lines.push(line);
        }
        Ok(())
    }

    /// A plain first line is answered at once, so that a program can feed lines one by one.
    fn choose_mode(&mut self, is_scored: bool) -> io::Result<()> {
        let mut lines = Vec::new();
        let first = loop {
            let line = self
                .line()?
                .ok_or_else(|| io::Error::other("it holds no position"))?;
            let text = said(&line);
            // Lines that say nothing may be a grid's empty rows, but not more than a grid has.
            lines.drain(..lines.len().saturating_sub(10));
            lines.push(line);
            if let Some(text) = text {
                break text.text;
            }
        };
        let is_header =
            |line: &Line| Header::read(&line.1).is_some_and(|header| header.is_certain());
        let is_plain = if is_scored {
            first.starts_with(|c: char| c.is_ascii_digit() || "-{?".contains(c))
        } else {
            !may_open_grid(&first, self.hints)
        };
        if !is_plain && !lines.last().is_some_and(is_header) {
            self.gather(&mut lines, |_| false)?;
            self.mode = if is_scored { Mode::List } else { Mode::Blocks };
            if !is_scored && self.lines.is_none() && self.is_one_position(&lines)? {
                self.ready.push_back(plain(None, joined(&lines)));
                return Ok(());
            }
        }
        // A spreadsheet may have a title over its header.
        let titles = lines.iter().take_while(|(_, line)| {
            notation::content(line).is_none_or(|line| notation::read(line, self.hints).is_err())
        });
        let header = titles
            .enumerate()
            .find_map(|(index, (_, line))| Some((index, Header::read(line)?)));
        let is_followed = |(index, header): &(usize, Header)| {
            let next = lines[index + 1..].iter().find_map(said);
            header.is_certain() || next.is_some_and(|next| !may_open_grid(&next.text, self.hints))
        };
        if let Some((index, header)) = header.filter(is_followed) {
            lines.drain(..=index);
            self.mode = Mode::Table(header);
        }
        self.unread = lines.into();
        Ok(())
    }

    fn is_one_position(&self, lines: &[Line]) -> io::Result<bool> {
        let texts: Vec<String> = lines
            .iter()
            .filter_map(said)
            .map(|text| text.text)
            .collect();
        let alone: Vec<_> = texts
            .iter()
            .filter_map(|text| notation::interpret(text, self.hints).ok())
            .collect();
        let is_sheet =
            notation::is_score_sheet(&texts.iter().map(String::as_str).collect::<Vec<_>>());
        let positions = alone
            .iter()
            .filter(|reading| !reading.game.moves().is_empty() || reading.grid.is_some());
        match notation::interpret(&joined(lines), self.hints) {
            _ if texts.len() < 2 && lines.len() < 3 => Ok(false),
            _ if is_sheet => Ok(true),
            _ if positions
                .clone()
                .filter(|reading| reading.grid.is_some())
                .count()
                > 1 =>
            {
                Ok(false)
            }
            Ok(whole) if whole.grid.is_none() => Ok(positions.count() < 2),
            Ok(_) if alone.len() == texts.len() && texts.len() > 1 => Err(io::Error::other(
                "it could be one grid or a list of games; add --lines for a list, or write a grid with r and b",
            )),
            whole => Ok(whole.is_ok()),
        }
    }

    fn cut_block(&mut self, first: Line) -> io::Result<()> {
        let is_blank = |line: &str| line.trim_matches(' ').is_empty();
        if is_blank(&first.1) {
            return Ok(());
        }
        let mut lines = vec![first];
        self.gather(&mut lines, is_blank)?;
        // A title with a blank line under it belongs to what follows.
        let is_title = |text: &Text| {
            text.text.contains(
                |c: char| matches!(c.to_ascii_lowercase(), 'l'..='n' | 'p' | 'q' | 's'..='w'),
            ) && notation::read(&text.text, self.hints).is_err()
        };
        if lines.iter().filter_map(said).all(|text| is_title(&text)) && lines.len() <= 3 {
            lines.extend(self.line()?);
            self.gather(&mut lines, is_blank)?;
        }
        let texts: Vec<Text> = lines.iter().filter_map(said).collect();
        let good = texts
            .iter()
            .filter(|text| notation::read(&text.text, self.hints).is_ok())
            .count();
        let is_grid = || {
            notation::is_grid(&joined(&lines))
                && 2 * good < texts.len()
                && lines.len() <= MOST_PICTURE_LINES
                && texts.len() > 1
        };
        if self.is_one_position(&lines)?
            || is_grid() && !texts.iter().all(|text| text.text.len() > 41)
        {
            self.ready.push_back(plain(
                texts.first().and_then(|text| text.line),
                joined(&lines),
            ));
        } else {
            if good > 1 && lines.len() > MOST_PICTURE_LINES {
                self.mode = Mode::List;
            }
            self.ready.extend(texts);
        }
        Ok(())
    }

    fn cut_record(&mut self, (number, mut text): Line) -> io::Result<()> {
        // A row may begin with `#N/A` or `#12`; a comment has a space there.
        let is_row = text.contains('"')
            || text
                .strip_prefix('#')
                .is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
        if notation::content(&text).is_none() && !is_row {
            return Ok(());
        }
        // A quoted field may hold a grid, over several lines.
        while text.matches('"').count() % 2 == 1
            && text.contains([',', ';', '\t']) | text.starts_with('"')
            && text.len() <= MAX_BYTES
            && let Some((_, more)) = self.line()?
        {
            text = format!("{text}\n{more}");
        }
        if let Mode::Table(header) = &self.mode {
            let (record, carried) = header.split(&text);
            self.ready.push_back(Text {
                line: Some(number),
                text: record.position.clone(),
                record: Some(record),
                carried,
            });
        }
        Ok(())
    }
}

/// Whether more lines might make `line` part of one position.
fn may_open_grid(line: &str, hints: Hints) -> bool {
    let symbols: String = line
        .to_ascii_lowercase()
        .chars()
        .filter(|c| !" \t,;|[]".contains(*c))
        .collect();
    let is_like_a_row =
        (3..=12).contains(&symbols.len()) && symbols.chars().skip(1).all(|c| "012b".contains(c));
    let is_heading = ["123", "abc", "0123"]
        .iter()
        .any(|start| symbols.starts_with(start));
    let is_whole = symbols.bytes().all(|byte| byte.is_ascii_digit())
        || line.starts_with('{') && line.ends_with('}')
        || notation::read(line, hints).is_ok();
    let is_unclosed = line.matches(['[', '{']).count() > line.matches([']', '}']).count();
    is_like_a_row || is_heading || is_unclosed || !is_whole || notation::is_score_sheet(&[line])
}
