//! Reads the classic layout as students' programs print it: in any case, spacing and company.

use crate::notation::file::Lines;
use crate::notation::{MAX_RECORD_BYTES, ReadError, plain};
use crate::printable::Quoted;
use crate::text::figure::Quantity;

#[derive(Default)]
pub struct Report {
    pub blocks: Vec<Block>,
    /// The lines with a number that is none of the figures.
    pub(super) passed_over: Vec<(usize, Quoted)>,
}

/// What a report says of one column.
pub struct Block {
    /// As written.
    pub column: usize,
    /// Each is a whole number, or a word such as `NaN`.
    pub figures: Vec<(Quantity, String)>,
}

impl Block {
    pub fn get(&self, quantity: Quantity) -> Option<&str> {
        let figure = self.figures.iter().find(|(given, _)| *given == quantity);
        figure.map(|(_, value)| value.as_str())
    }
}

#[derive(Debug, thiserror::Error)]
pub enum BadReport {
    #[error(transparent)]
    Text(#[from] ReadError),
    #[error("it is over {} MB, where one report takes a few lines", MAX_RECORD_BYTES >> 20)]
    TooLong,
    #[error("no line such as \"NetWins for column 0: 112\" was found")]
    NoFigures,
    #[error("line {0}: this is an estimate, and only exact counts can be checked")]
    Estimate(usize),
    #[error("line {0}: no column has that number")]
    NotAColumn(usize),
    #[error("line {0}: column {1} comes a second time; give one report, of one board")]
    ColumnTwice(usize, usize),
    #[error("line {0}: a figure is not a whole number, or is far too long")]
    NotWhole(usize),
    #[error("line {0}: a figure comes before any \"NetWins for column\" line")]
    BeforeColumns(usize),
    #[error("line {0}: column {1} already has this figure")]
    FigureTwice(usize, usize),
}

/// What programs print in place of a number.
const NOT_NUMBERS: [&str; 6] = ["NaN", "Infinity", "inf", "undefined", "null", "None"];

/// How the label of each figure but net wins may end, in lower case and without spaces.
const LABELS: [(&str, Quantity); 7] = [
    ("calls", Quantity::Calls),
    ("redwins", Quantity::RedWins),
    ("bluewins", Quantity::BlackWins),
    ("blackwins", Quantity::BlackWins),
    ("yellowwins", Quantity::BlackWins),
    ("draws", Quantity::Draws),
    ("ties", Quantity::Draws),
];

pub fn read(mut lines: Lines) -> Result<Report, BadReport> {
    let (mut report, mut number, mut bytes) = (Report::default(), 0, 0);
    // "Total calls" in every column's block is that column's. Otherwise it is a sum, which is not checked.
    let mut totals: Vec<(usize, usize, Quantity, String, Quoted)> = Vec::new();
    while let Some(line) = lines.next_text()? {
        (number, bytes) = (number + 1, bytes + line.len() + 1);
        if bytes > MAX_RECORD_BYTES {
            return Err(BadReport::TooLong);
        } else if line.contains('±') {
            return Err(BadReport::Estimate(number));
        }
        let line = plain(&line).replace(['−', '–'], "-");
        for (label, value) in labelled_numbers(&line.to_lowercase()) {
            let awaits_net = report
                .blocks
                .last()
                .is_some_and(|block| block.figures.is_empty());
            match LABELS.iter().find(|(ending, _)| label.ends_with(ending)) {
                _ if label.contains("netwin")
                    && (label.ends_with("column") || label.ends_with("col")) =>
                {
                    report.begin(number, &value)?
                }
                Some(&(_, quantity)) if label.contains("total") => {
                    totals.push((
                        number,
                        report.blocks.len(),
                        quantity,
                        value,
                        line.trim().into(),
                    ));
                }
                Some(&(_, quantity)) => {
                    report.add(number, report.blocks.len(), quantity, &value)?
                }
                None if awaits_net && matches!(label.as_str(), "" | "is") => {
                    report.add(number, report.blocks.len(), Quantity::NetWins, &value)?;
                }
                None => report.passed_over.push((number, line.trim().into())),
            }
        }
    }
    for quantity in Quantity::ALL {
        let these = totals.iter().filter(|total| total.2 == quantity);
        let are_own = these
            .clone()
            .map(|total| total.1)
            .eq(1..=report.blocks.len())
            && report
                .blocks
                .iter()
                .all(|block| block.get(quantity).is_none());
        for (line, block, _, value, words) in these {
            match are_own {
                true => report.add(*line, *block, quantity, value)?,
                false => report.passed_over.push((*line, words.clone())),
            }
        }
    }
    report.passed_over.sort_by_key(|&(line, _)| line);
    report.passed_over.dedup();
    let has_figures = report.blocks.iter().any(|block| !block.figures.is_empty());
    has_figures.then_some(report).ok_or(BadReport::NoFigures)
}

impl Report {
    fn begin(&mut self, line: usize, column: &str) -> Result<(), BadReport> {
        let column = column
            .parse::<u8>()
            .or(Err(BadReport::NotAColumn(line)))?
            .into();
        if self.blocks.iter().any(|block| block.column == column) {
            return Err(BadReport::ColumnTwice(line, column));
        }
        self.blocks.push(Block {
            column,
            figures: Vec::new(),
        });
        Ok(())
    }

    /// Adds a figure to the last of the first so many `blocks`.
    fn add(
        &mut self,
        line: usize,
        blocks: usize,
        quantity: Quantity,
        value: &str,
    ) -> Result<(), BadReport> {
        let value = match value.strip_suffix(".0").unwrap_or(value).parse::<i128>() {
            Ok(number) => number.to_string(),
            Err(_) if NOT_NUMBERS.contains(&value) => value.to_owned(),
            Err(_) => return Err(BadReport::NotWhole(line)),
        };
        let block = self.blocks[..blocks]
            .last_mut()
            .ok_or(BadReport::BeforeColumns(line))?;
        if block.get(quantity).is_some() {
            return Err(BadReport::FigureTwice(line, block.column));
        }
        block.figures.push((quantity, value));
        Ok(())
    }
}

/// Each number of `line`, without its thousands separators, after the letters that lie between it and the last.
fn labelled_numbers(line: &str) -> Vec<(String, String)> {
    let line: Vec<char> = line.chars().collect();
    let digits_at = |from: usize| {
        line.iter()
            .skip(from)
            .take_while(|c| c.is_ascii_digit())
            .count()
    };
    let (mut found, mut label, mut at) = (Vec::new(), String::new(), 0);
    while at < line.len() {
        let is_here = |word: &&&str| {
            let is_letter = |at: Option<usize>| {
                at.and_then(|at| line.get(at))
                    .is_some_and(|c| c.is_alphabetic())
            };
            let written = line[at..].iter().copied().take(word.len());
            written.eq(word.chars().map(|c| c.to_ascii_lowercase()))
                && !is_letter(at.checked_sub(1))
                && !is_letter(Some(at + word.len()))
        };
        if let Some(word) = NOT_NUMBERS.iter().find(is_here) {
            found.push((std::mem::take(&mut label), (*word).to_owned()));
            at += word.len();
            continue;
        } else if digits_at(at) == 0 {
            label.extend(Some(line[at]).filter(|c| c.is_alphabetic()));
            at += 1;
            continue;
        }
        // A dash that follows a label, and stands apart from the number, is no sign.
        let before: String = line[..at].iter().rev().take(8).collect();
        let rest = before.trim_start().strip_prefix('-').map(str::trim_start);
        let is_negative =
            before.starts_with('-') || rest.is_some_and(|rest| rest.starts_with([':', '=']));
        let mut number = String::from(if is_negative { "-" } else { "" });
        let is_column = label.ends_with("column") || label.ends_with("col");
        loop {
            let digits = digits_at(at);
            number.extend(&line[at..at + digits]);
            at += digits;
            match (line.get(at), digits_at(at + 1)) {
                (Some(',' | '.' | '_' | '\'' | '’' | ' '), 3) if !is_column => {}
                (Some(&mark @ ('.' | 'e')), 1..) => number.push(mark),
                _ => break,
            }
            at += 1;
        }
        found.push((std::mem::take(&mut label), number));
    }
    found
}
