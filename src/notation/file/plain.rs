//! Reads plain text files, which have no named fields. Such a file holds one position, a position
//! on each line, or grids separated by blank lines.

use super::json;
use super::lines::{Line, Lines, joined};
use super::record::Record;
use super::request::{Cut, Extension, Request};
use crate::notation::error::Cause;
use crate::notation::limits::{MAX_BYTES, MOST_LINES, MOST_PICTURE_LINES};
use crate::notation::{Hints, Reading, annotations, grid, position, text};

pub(super) fn read_alone(text: &str, hints: Hints) -> Result<Reading, Cause> {
    position::read(text, hints, &[])
}

/// Reads lines into `block` until its last line satisfies `is_enough` and every bracket is closed,
/// or until the block is too large to be one position. Returns false if the end of the file was
/// reached.
pub(super) fn gather(
    lines: &mut Lines,
    block: &mut Vec<Line>,
    is_enough: fn(&Line) -> bool,
) -> Result<bool, Cause> {
    let brackets = |line: &Line| text::open_brackets(&text::plain(&line.raw));
    let mut open: isize = block.iter().map(brackets).sum();
    let most_lines = |open: isize| [MOST_PICTURE_LINES, MOST_LINES][usize::from(open > 0)];
    while block.len() < most_lines(open)
        && block.iter().map(|line| line.raw.len()).sum::<usize>() <= MAX_BYTES
        && (open > 0 || !block.last().is_some_and(is_enough))
    {
        let Some(line) = lines.next()? else {
            return Ok(false);
        };
        open += brackets(&line);
        block.push(line);
    }
    Ok(true)
}

/// Reads the lines up to the next blank line. If those lines are only a title, the paragraph after
/// them is read too.
pub(super) fn paragraph(lines: &mut Lines, hints: Hints) -> Result<Vec<Line>, Cause> {
    // A line of tabs does not count as blank, because it is a grid's row of blank cells.
    let is_blank = |line: &Line| line.bare().trim_matches(' ').is_empty();
    let is_title = |text: String| {
        let is_word = |c: char| matches!(c.to_ascii_lowercase(), 'l'..='n' | 'p' | 'q' | 's'..='w');
        text.contains(is_word) && !json::opens_object(&text) && read_alone(&text, hints).is_err()
    };
    let mut block = Vec::new();
    while block.iter().filter_map(Line::content).all(is_title)
        && block.len() <= 4
        && let Some(line) = lines.next()?
    {
        block.extend(Some(line).filter(|line| !is_blank(line)));
        gather(lines, &mut block, is_blank)?;
    }
    Ok(block)
}

/// What a block of lines turns out to be when the lines are read together.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Shape {
    Position,
    FaultyGrid,
    /// The lines do not form one position, so each is read as a record of its own.
    Separate,
}

pub(super) fn shape(block: &[Line], hints: Hints) -> Result<Shape, Cause> {
    let said: Vec<String> = block.iter().filter_map(Line::content).collect();
    let is_record = |text: &&String| json::opens_object(text);
    let alone: Vec<Reading> = said
        .iter()
        .filter_map(|text| read_alone(text, hints).ok())
        .collect();
    let is_sheet = annotations::is_score_sheet(&Vec::from_iter(said.iter().map(String::as_str)));
    let boards = alone
        .iter()
        .filter(|reading| reading.grid.is_some())
        .count();
    let whole = joined(block);
    let is_grid = || grid::read(&text::plain(&whole), hints, &[]).is_some();
    Ok(match read_alone(&whole, hints) {
        _ if said.len() < 2 && block.len() < 3 || said.is_empty() => Shape::Separate,
        _ if said.iter().filter(is_record).count() > 1 => Shape::Separate,
        _ if is_sheet || json::opens_object(&whole) => Shape::Position,
        _ if boards > 1 => Shape::Separate,
        Ok(whole) if whole.grid.is_none() && (alone.len() > 1 || said.len() < 2) => Shape::Separate,
        Ok(_) if alone.len() == said.len() && said.len() > 1 => return Err(Cause::GridOrList),
        Ok(_) => Shape::Position,
        Err(_)
            if 2 * alone.len() < said.len()
                && said.iter().any(|text| text.len() < 42 * 2)
                && is_grid() =>
        {
            Shape::FaultyGrid
        }
        Err(_) => Shape::Separate,
    })
}

pub(super) struct Reader<'a> {
    request: Request<'a>,
    /// Whether an earlier line could only be read as moves followed by a score.
    has_scores: bool,
}

impl<'a> Reader<'a> {
    pub const fn new(request: Request<'a>) -> Self {
        Self {
            request,
            has_scores: false,
        }
    }

    pub fn whole(self, lines: &mut Lines, emit: &mut dyn FnMut(Record)) -> Result<(), Cause> {
        let all: Vec<Line> =
            std::iter::from_fn(|| lines.next().transpose()).collect::<Result<_, _>>()?;
        emit(self.record(None, joined(&all)));
        Ok(())
    }

    pub fn list(mut self, lines: &mut Lines, emit: &mut dyn FnMut(Record)) -> Result<(), Cause> {
        while let Some(line) = lines.next()? {
            match (self.of_line(&line), self.request.extension) {
                (Some(record), Some(Extension::Table)) => {
                    emit(record.unless_rounded(&line.raw, lines))
                }
                (record, _) => record.into_iter().for_each(&mut *emit),
            }
        }
        Ok(())
    }

    pub fn blocks(mut self, lines: &mut Lines, emit: &mut dyn FnMut(Record)) -> Result<(), Cause> {
        loop {
            let block = paragraph(lines, self.request.hints)?;
            let Some(first) = block
                .iter()
                .find(|line| line.content().is_some())
                .or(block.first())
            else {
                return Ok(());
            };
            match shape(&block, self.request.hints) {
                Ok(Shape::Separate) => block
                    .iter()
                    .filter_map(|line| self.of_line(line))
                    .for_each(&mut *emit),
                Ok(_) => emit(self.record(Some(first.number), joined(&block))),
                Err(fault) => emit(Record::faulty(Some(first.number), &joined(&block), fault)),
            }
        }
    }

    fn of_line(&mut self, line: &Line) -> Option<Record> {
        let (number, cut) = (Some(line.number), self.request.cut);
        if line.is_too_long() {
            return Some(Record::faulty(number, &line.raw, Cause::RecordTooLong));
        }
        // A JSON record is kept as it was written, because normalising it could change the strings
        // inside it.
        let whole = || line.raw.trim().to_owned();
        let content = if json::opens_object(&line.raw) {
            Some(whole())
        } else {
            line.content()
        };
        let text = content.or_else(|| (cut == Cut::EachLine).then(whole))?;
        if cut == Cut::Auto && is_two_numbers(&text) {
            let is_moves = read_alone(&text, self.request.hints).is_ok();
            if is_moves && self.has_scores {
                return Some(Record::faulty(number, &text, Cause::MayBeScored));
            }
            self.has_scores |= is_scored(&text, self.request.hints);
        }
        Some(self.record(number, text))
    }

    fn record(&self, line: Option<usize>, text: String) -> Record {
        match json::opens_object(&text) {
            true => json::record(line, &text, self.request),
            false => Record::of_text(line, text),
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
pub(super) fn is_scored(text: &str, hints: Hints) -> bool {
    let is_score = |cause| matches!(cause, Cause::PartlySeparated(..) | Cause::NotAColumn(..));
    is_two_numbers(text) && read_alone(text, hints).is_err_and(is_score)
}
