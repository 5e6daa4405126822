//! Reads plain text files, which have no named fields. Such a file holds one position, a position
//! on each line, or grids separated by blank lines.

use super::json;
use super::lines::{LineReader, SourceLine, join_lines};
use super::options::{FileExtension, FileOptions, SplitMode};
use super::record::{FileRecord, RecordKind};
use crate::notation::error::ErrorCause;
use crate::notation::limits::{MAX_BYTES, MAX_PICTURE_LINES, MAX_RECORD_LINES};
use crate::notation::{Hints, Reading, annotations, grid, position, text};

/// The length of a 7x6 board on one line, with a separator after each cell. Lines that are all this
/// long are not taken for the rows of one invalid grid.
const SPACED_BOARD_BYTES: usize = 42 * 2;

pub(super) fn read_without_captions(text: &str, hints: Hints) -> Result<Reading, ErrorCause> {
    position::read(text, hints, &[])
}

/// Reads lines into `block` until its last line satisfies `is_last_line` and every bracket is
/// closed, or until the block is too large to be one position. Returns false if the end of the file
/// was reached.
pub(super) fn read_lines_until(
    lines: &mut LineReader,
    block: &mut Vec<SourceLine>,
    is_last_line: fn(&SourceLine) -> bool,
) -> Result<bool, ErrorCause> {
    let brackets = |line: &SourceLine| {
        text::count_unclosed_brackets(&text::strip_ansi_and_normalise(&line.raw_text))
    };
    let mut unclosed_brackets: isize = block.iter().map(brackets).sum();
    let max_lines = |unclosed_brackets: isize| {
        if unclosed_brackets > 0 {
            MAX_RECORD_LINES
        } else {
            MAX_PICTURE_LINES
        }
    };
    while block.len() < max_lines(unclosed_brackets)
        && block.iter().map(|line| line.raw_text.len()).sum::<usize>() <= MAX_BYTES
        && (unclosed_brackets > 0 || !block.last().is_some_and(is_last_line))
    {
        let Some(line) = lines.next_line()? else {
            return Ok(false);
        };
        unclosed_brackets += brackets(&line);
        block.push(line);
    }
    Ok(true)
}

/// Reads the lines up to the next blank line. If those lines are only a title, the paragraph after
/// them is read too.
pub(super) fn read_paragraph(
    lines: &mut LineReader,
    hints: Hints,
) -> Result<Vec<SourceLine>, ErrorCause> {
    // A line of tabs does not count as blank, because it is a grid's row of blank cells.
    let is_blank = |line: &SourceLine| line.without_line_ending().trim_matches(' ').is_empty();
    let is_title = |text: String| {
        let is_non_cell_letter =
            |c: char| matches!(c.to_ascii_lowercase(), 'l'..='n' | 'p' | 'q' | 's'..='w');
        text.contains(is_non_cell_letter)
            && !json::starts_with_object(&text)
            && read_without_captions(&text, hints).is_err()
    };
    let mut block = Vec::new();
    while block.iter().filter_map(SourceLine::content).all(is_title)
        && block.len() <= 4
        && let Some(line) = lines.next_line()?
    {
        if !is_blank(&line) {
            block.push(line);
        }
        read_lines_until(lines, &mut block, is_blank)?;
    }
    Ok(block)
}

/// What a block of lines turns out to be when the lines are read together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum BlockKind {
    OnePosition,
    InvalidGrid,
    /// The lines do not form one position, so each is read as a record of its own.
    SeparateLines,
}

pub(super) fn classify_block(block: &[SourceLine], hints: Hints) -> Result<BlockKind, ErrorCause> {
    let content_lines: Vec<String> = block.iter().filter_map(SourceLine::content).collect();
    let is_too_short = content_lines.is_empty() || (content_lines.len() == 1 && block.len() < 3);
    let json_records = content_lines
        .iter()
        .filter(|text| json::starts_with_object(text));
    if is_too_short || json_records.count() > 1 {
        return Ok(BlockKind::SeparateLines);
    }
    let whole = join_lines(block);
    let is_score_sheet =
        annotations::is_score_sheet(&Vec::from_iter(content_lines.iter().map(String::as_str)));
    if is_score_sheet || json::starts_with_object(&whole) {
        return Ok(BlockKind::OnePosition);
    }
    classify_by_reading(&whole, &content_lines, hints)
}

/// Classifies a block by comparing how it reads as a `whole` with how its lines read one by one.
fn classify_by_reading(
    whole: &str,
    content_lines: &[String],
    hints: Hints,
) -> Result<BlockKind, ErrorCause> {
    let line_readings: Vec<Reading> = content_lines
        .iter()
        .filter_map(|text| read_without_captions(text, hints).ok())
        .collect();
    let one_line_grids = line_readings
        .iter()
        .filter(|reading| reading.grid.is_some());
    if one_line_grids.count() > 1 {
        return Ok(BlockKind::SeparateLines);
    }
    let line_count = content_lines.len();
    let valid_line_count = line_readings.len();
    let Ok(reading) = read_without_captions(whole, hints) else {
        let is_invalid_grid = 2 * valid_line_count < line_count
            && content_lines
                .iter()
                .any(|text| text.len() < SPACED_BOARD_BYTES)
            && grid::read(&text::strip_ansi_and_normalise(whole), hints, &[]).is_some();
        return Ok(if is_invalid_grid {
            BlockKind::InvalidGrid
        } else {
            BlockKind::SeparateLines
        });
    };
    if reading.grid.is_none() && (valid_line_count > 1 || line_count == 1) {
        return Ok(BlockKind::SeparateLines);
    }
    if line_count > 1 && valid_line_count == line_count {
        return Err(ErrorCause::AmbiguousGridOrList);
    }
    Ok(BlockKind::OnePosition)
}

pub(super) struct PlainTextReader<'a> {
    options: FileOptions<'a>,
    /// Whether an earlier line could only be read as moves followed by a score.
    has_seen_scores: bool,
}

impl<'a> PlainTextReader<'a> {
    pub const fn new(options: FileOptions<'a>) -> Self {
        Self {
            options,
            has_seen_scores: false,
        }
    }

    pub fn read_single_position(
        self,
        lines: &mut LineReader,
        emit: &mut dyn FnMut(FileRecord),
    ) -> Result<(), ErrorCause> {
        let all: Vec<SourceLine> =
            std::iter::from_fn(|| lines.next_line().transpose()).collect::<Result<_, _>>()?;
        emit(self.record_from_text(None, join_lines(&all)));
        Ok(())
    }

    pub fn read_record_per_line(
        mut self,
        lines: &mut LineReader,
        emit: &mut dyn FnMut(FileRecord),
    ) -> Result<(), ErrorCause> {
        while let Some(line) = lines.next_line()? {
            match (self.record_from_line(&line), self.options.extension) {
                (Some(record), Some(FileExtension::CsvOrTsv)) => {
                    emit(record.reject_if_rounded(&line.raw_text, lines))
                }
                (record, _) => record.into_iter().for_each(&mut *emit),
            }
        }
        Ok(())
    }

    pub fn read_grid_blocks(
        mut self,
        lines: &mut LineReader,
        emit: &mut dyn FnMut(FileRecord),
    ) -> Result<(), ErrorCause> {
        loop {
            let block = read_paragraph(lines, self.options.hints)?;
            let Some(first) = block
                .iter()
                .find(|line| line.content().is_some())
                .or(block.first())
            else {
                return Ok(());
            };
            match classify_block(&block, self.options.hints) {
                Ok(BlockKind::SeparateLines) => block
                    .iter()
                    .filter_map(|line| self.record_from_line(line))
                    .for_each(&mut *emit),
                Ok(_) => emit(self.record_from_text(Some(first.number), join_lines(&block))),
                Err(cause) => emit(FileRecord::from_error(
                    Some(first.number),
                    &join_lines(&block),
                    cause,
                )),
            }
        }
    }

    fn record_from_line(&mut self, line: &SourceLine) -> Option<FileRecord> {
        let (line_number, split_mode) = (Some(line.number), self.options.split_mode);
        if line.is_too_long() {
            return Some(FileRecord::from_error(
                line_number,
                &line.raw_text,
                ErrorCause::RecordTooLong,
            ));
        }
        // A JSON record is kept as it was written, because normalising it could change the strings
        // inside it.
        let whole = || line.raw_text.trim().to_owned();
        let content = if json::starts_with_object(&line.raw_text) {
            Some(whole())
        } else {
            line.content()
        };
        let text = content.or_else(|| (split_mode == SplitMode::EachLine).then(whole))?;
        if split_mode == SplitMode::Auto && is_two_numbers(&text) {
            let is_moves = read_without_captions(&text, self.options.hints).is_ok();
            if is_moves && self.has_seen_scores {
                return Some(FileRecord::from_error(
                    line_number,
                    &text,
                    ErrorCause::AmbiguousMoveOrScore,
                ));
            }
            self.has_seen_scores |= is_moves_and_score(&text, self.options.hints);
        }
        let has_comment = text.contains('{') && !json::starts_with_object(&text);
        let mut record = self.record_from_text(line_number, text);
        if has_comment {
            record.kind = RecordKind::CommentedLine {
                as_written: whole(),
            };
        }
        Some(record)
    }

    fn record_from_text(&self, line_number: Option<usize>, text: String) -> FileRecord {
        match json::starts_with_object(&text) {
            true => json::parse_record(line_number, &text, self.options),
            false => FileRecord::from_text(line_number, text),
        }
    }
}

pub(super) fn is_two_numbers(text: &str) -> bool {
    let words = text
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty());
    let are_numbers = words.map(|word| text::is_number(word.trim_start_matches('-')));
    are_numbers.take(3).eq([true, true])
}

/// Whether `text` is two numbers that cannot both be moves, such as `4453 -2`, and so must be moves
/// followed by a score.
pub(super) fn is_moves_and_score(text: &str, hints: Hints) -> bool {
    let is_score = |cause| {
        matches!(
            cause,
            ErrorCause::PartlySeparatedMoves(..) | ErrorCause::NotAColumn(..)
        )
    };
    is_two_numbers(text) && read_without_captions(text, hints).is_err_and(is_score)
}
