//! Parses the output of a student's program. It expects the format of the class exercise, but
//! tolerates differences in case and spacing, and other text around the figures.

mod error;
mod labels;
mod numbers;

pub use error::ReportParseError;

use crate::notation::MAX_RECORD_BYTES;
use crate::notation::file::LineReader;
use crate::printable::QuotedExcerpt;
use crate::text::figure::Quantity;
use numbers::LabelledNumber;
use serde::{Deserialize, Serialize};

/// The maximum number of boards in one text. The exercise asks for two boards, and a student may
/// run each with and without the exercise's last step, so this leaves room to spare.
const MAX_BOARDS: usize = 8;

/// The figures that a student's program printed for one board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct StudentReport {
    pub columns: Vec<StudentColumnFigures>,
    /// The board size in the report's heading, if it has one. The width and the height may be in
    /// either order.
    pub(super) heading_size: Option<(usize, usize)>,
    /// The lines that hold a number which may be a figure, but was not understood. Each entry has
    /// the line's number and its text.
    pub(super) unrecognised_lines: Vec<(usize, QuotedExcerpt)>,
}

/// The figures that a student's report gives for one column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StudentColumnFigures {
    /// The column's number as the report writes it, which may count from 0 or from 1.
    pub column_number: usize,
    /// Each quantity with its value, which is a whole number or a word such as `NaN`.
    pub figures: Vec<(Quantity, String)>,
}

impl StudentColumnFigures {
    pub fn figure(&self, quantity: Quantity) -> Option<&str> {
        let figure = self.figures.iter().find(|(given, _)| *given == quantity);
        figure.map(|(_, value)| value.as_str())
    }
}

/// A line of the student's output that contains numbers or a board size.
struct ReportLine {
    line_number: usize,
    excerpt: QuotedExcerpt,
    heading_size: Option<(usize, usize)>,
    numbers: Vec<LabelledNumber>,
}

/// A figure whose label contains the word "total". If such a figure follows every column, each
/// belongs to the column before it. Otherwise the figure should be the sum over all the columns.
struct TotalFigure<'a> {
    line: &'a ReportLine,
    /// The number of columns that the report had listed before this figure.
    columns_before: usize,
    quantity: Quantity,
    value: String,
}

/// Parses a student's output into one report for each board. A new report begins when a column
/// number appears again.
pub fn read(source: LineReader) -> Result<Vec<StudentReport>, ReportParseError> {
    let lines = lines_with_numbers(source)?;
    let numbers = lines.iter().flat_map(|line| &line.numbers);
    let is_used = |&separator: &char| {
        numbers
            .clone()
            .any(|number| number.uses_thousands_separator(separator))
    };
    let mut parser = ReportParser {
        thousands_separators: ['.', ','].into_iter().filter(is_used).collect(),
        ..ReportParser::default()
    };
    for line in &lines {
        parser.read_line(line)?;
    }
    parser.end_report();
    let has_figures = !parser.finished_reports.is_empty();
    has_figures
        .then_some(parser.finished_reports)
        .ok_or(ReportParseError::NoFigures)
}

fn lines_with_numbers(mut source: LineReader) -> Result<Vec<ReportLine>, ReportParseError> {
    let mut lines = Vec::new();
    let mut line_number = 0;
    let mut byte_count = 0;
    while let Some(text) = source.next_line_text()? {
        line_number += 1;
        byte_count += text.len() + 1;
        if byte_count > MAX_RECORD_BYTES {
            return Err(ReportParseError::TooLong);
        }
        if text.contains('±') {
            return Err(ReportParseError::ContainsEstimate(line_number));
        }
        lines.extend(ReportLine::parse(line_number, &text));
    }
    Ok(lines)
}

impl ReportLine {
    /// Returns `None` if `text` has neither a board size nor a number that may be a figure.
    fn parse(line_number: usize, text: &str) -> Option<Self> {
        let normalised = labels::normalise_line(text);
        let mut numbers = numbers::find_numbers(&normalised);
        remove_running_times(&mut numbers);
        // A line is a heading only if it has just two numbers, for the width and the height.
        let heading_size = match numbers.len() {
            2 => labels::board_size_in_heading(&normalised),
            _ => None,
        };
        if heading_size.is_some() {
            numbers.clear();
        } else if numbers.is_empty() || is_board_row(&numbers) {
            return None;
        }
        Some(Self {
            line_number,
            excerpt: text.trim().into(),
            heading_size,
            numbers,
        })
    }
}

/// A time such as 0:00:01.5 is parsed as several numbers, of which only the first has a label, so
/// the unlabelled numbers after a running time are removed too.
fn remove_running_times(numbers: &mut Vec<LabelledNumber>) {
    let mut is_time = false;
    numbers.retain(|number| {
        let continues_time = is_time && number.label.is_empty();
        is_time = labels::is_running_time(number) || continues_time;
        !is_time
    });
}

/// Whether `numbers` look like a row of a printed board, which has only unlabelled single digits.
fn is_board_row(numbers: &[LabelledNumber]) -> bool {
    let is_cell = |number: &LabelledNumber| {
        number.label.is_empty() && number.raw_text.trim_start_matches('-').len() == 1
    };
    numbers.len() >= 3 && numbers.iter().all(is_cell)
}

#[derive(Default)]
struct ReportParser<'a> {
    /// The characters that are used as thousands separators anywhere in the text.
    thousands_separators: Vec<char>,
    finished_reports: Vec<StudentReport>,
    current_report: StudentReport,
    totals: Vec<TotalFigure<'a>>,
    /// The board size in the most recent heading, which will be given to the next report that
    /// begins.
    pending_heading_size: Option<(usize, usize)>,
}

impl<'a> ReportParser<'a> {
    fn read_line(&mut self, line: &'a ReportLine) -> Result<(), ReportParseError> {
        self.pending_heading_size = line.heading_size.or(self.pending_heading_size);
        let mut figures = Vec::new();
        let mut is_understood = true;
        // In "Calls for column 0: 1087", the quantity is named before the column number, so
        // remember it for the number that follows.
        let mut pending_quantity = None;
        for number in &line.numbers {
            let label = number.label.as_str();
            let mut implied_quantity = pending_quantity.take();
            // Unless something names it, a column's first figure is its net wins.
            if implied_quantity.is_none() && figures.is_empty() && self.is_last_column_empty() {
                implied_quantity = Some(Quantity::NetWins);
            }
            if label.contains("best") || label.contains("worst") {
                is_understood = false;
            } else if number.is_column_number() {
                self.add_figures(line, std::mem::take(&mut figures))?;
                self.begin_column(line, number)?;
                pending_quantity = labels::quantity_for_label(label);
            } else if let Some(quantity) = labels::quantity_for_label(label) {
                figures.push((number, quantity));
            } else if matches!(label, "" | "is")
                && let Some(quantity) = implied_quantity
            {
                figures.push((number, quantity));
            } else if !self.can_ignore_unknown_label(label) {
                is_understood = false;
            }
        }
        if !is_understood {
            // If part of the line was not understood, its labels may follow their numbers, as in
            // "224 Red wins, 112 Blue wins", and so be paired wrongly. Keep only net wins.
            figures.retain(|&(_, quantity)| quantity == Quantity::NetWins);
            self.mark_unrecognised(line);
        }
        self.add_figures(line, figures)
    }

    /// Whether a column has begun, and has no figure yet.
    fn is_last_column_empty(&self) -> bool {
        let last_column = self.current_report.columns.last();
        last_column.is_some_and(|reported_column| reported_column.figures.is_empty())
    }

    /// Unknown numbers are ignored before the first column, where a program may print its title or
    /// the student's ID, unless their label speaks of wins.
    fn can_ignore_unknown_label(&self, label: &str) -> bool {
        self.current_report.columns.is_empty() && !label.contains("win")
    }

    fn add_figures(
        &mut self,
        line: &'a ReportLine,
        figures: Vec<(&LabelledNumber, Quantity)>,
    ) -> Result<(), ReportParseError> {
        figures
            .into_iter()
            .try_for_each(|(number, quantity)| self.add_figure(line, number, quantity))
    }

    fn mark_unrecognised(&mut self, line: &ReportLine) {
        self.current_report
            .unrecognised_lines
            .push((line.line_number, line.excerpt.clone()));
    }

    fn begin_column(
        &mut self,
        line: &ReportLine,
        number: &LabelledNumber,
    ) -> Result<(), ReportParseError> {
        let column_number = number.raw_text.parse::<u8>();
        let column_number = column_number
            .or(Err(ReportParseError::InvalidColumnNumber(line.line_number)))?
            .into();
        let columns = &self.current_report.columns;
        if columns
            .last()
            .is_some_and(|reported_column| reported_column.column_number == column_number)
            && self.pending_heading_size.is_none()
        {
            return Ok(());
        }
        if columns
            .iter()
            .any(|reported_column| reported_column.column_number == column_number)
        {
            self.end_report();
        }
        if self.finished_reports.len() == MAX_BOARDS {
            return Err(ReportParseError::TooManyBoards(line.line_number));
        }
        self.current_report.heading_size = self
            .current_report
            .heading_size
            .or(self.pending_heading_size.take());
        self.current_report.columns.push(StudentColumnFigures {
            column_number,
            figures: Vec::new(),
        });
        Ok(())
    }

    fn add_figure(
        &mut self,
        line: &'a ReportLine,
        number: &LabelledNumber,
        quantity: Quantity,
    ) -> Result<(), ReportParseError> {
        let value = number
            .to_integer_text(&self.thousands_separators)
            .ok_or(ReportParseError::NotAWholeNumber(line.line_number))?;
        let columns_before = self.current_report.columns.len();
        match self.current_report.columns.last_mut() {
            _ if number.label.contains("total") => self.totals.push(TotalFigure {
                line,
                columns_before,
                quantity,
                value,
            }),
            None => return Err(ReportParseError::FigureBeforeFirstColumn(line.line_number)),
            Some(reported_column) if reported_column.figure(quantity).is_some() => {
                return Err(ReportParseError::DuplicateFigure(
                    line.line_number,
                    reported_column.column_number,
                ));
            }
            Some(reported_column) => reported_column.figures.push((quantity, value)),
        }
        Ok(())
    }

    fn end_report(&mut self) {
        let totals = std::mem::take(&mut self.totals);
        for quantity in Quantity::ALL {
            let quantity_totals = totals.iter().filter(|total| total.quantity == quantity);
            let columns = &mut self.current_report.columns;
            if quantity_totals
                .clone()
                .map(|total| total.columns_before)
                .eq(1..=columns.len())
                && columns
                    .iter()
                    .all(|reported_column| reported_column.figure(quantity).is_none())
            {
                for (reported_column, total) in columns.iter_mut().zip(quantity_totals) {
                    reported_column
                        .figures
                        .push((quantity, total.value.clone()));
                }
            } else {
                let wrong =
                    Vec::from_iter(quantity_totals.filter(|total| !total.is_sum_of(columns)));
                wrong
                    .into_iter()
                    .for_each(|total| self.mark_unrecognised(total.line));
            }
        }
        let mut report = std::mem::take(&mut self.current_report);
        report.unrecognised_lines.sort_by_key(|&(line, _)| line);
        report.unrecognised_lines.dedup();
        if report.figure_count() > 0 {
            self.finished_reports.push(report);
        }
    }
}

impl TotalFigure<'_> {
    /// Whether this total is the sum of the same quantity over `columns`. A total of calls may be
    /// one higher, because it may include the root call.
    fn is_sum_of(&self, columns: &[StudentColumnFigures]) -> bool {
        let add = |sum: i128, reported_column: &StudentColumnFigures| {
            sum.checked_add(reported_column.figure(self.quantity)?.parse().ok()?)
        };
        let excess = || {
            self.value
                .parse::<i128>()
                .ok()?
                .checked_sub(columns.iter().try_fold(0, add)?)
        };
        excess()
            .is_some_and(|excess| excess == 0 || excess == 1 && self.quantity == Quantity::Calls)
    }
}

impl StudentReport {
    /// Returns the number of figures in the report, over all its columns.
    pub fn figure_count(&self) -> usize {
        self.columns
            .iter()
            .map(|reported_column| reported_column.figures.len())
            .sum()
    }
}
