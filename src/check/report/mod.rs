//! Parses the output of a student's program. It expects the format of the class exercise, but
//! tolerates differences in case and spacing, and other text around the figures.

mod labels;
mod numbers;

use crate::notation::file::Lines;
use crate::notation::{MAX_RECORD_BYTES, ReadError};
use crate::printable::Quoted;
use crate::text::figure::Quantity;
use numbers::Number;

/// The maximum number of boards in one text. The exercise asks for two boards, and a student may
/// run each with and without the exercise's last step, so this leaves room to spare.
const MOST_BOARDS: usize = 8;

/// The figures that a student's program printed for one board.
#[derive(Default)]
pub struct Report {
    pub blocks: Vec<Block>,
    /// The board size in the report's heading, if it has one. The width and the height may be in
    /// either order.
    pub(super) size: Option<(usize, usize)>,
    /// The lines that hold a number which may be a figure, but was not understood. Each entry has
    /// the line's number and its text.
    pub(super) passed_over: Vec<(usize, Quoted)>,
}

/// The figures that a student's report gives for one column.
pub struct Block {
    /// The column's number as the report writes it, which may count from 0 or from 1.
    pub column: usize,
    /// Each quantity with its value, which is a whole number or a word such as `NaN`.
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
    #[error(
        "line {0}: the columns begin again, and at most {MOST_BOARDS} boards are checked at once"
    )]
    TooManyBoards(usize),
    #[error("line {0}: a figure is not a whole number, or is far too long")]
    NotWhole(usize),
    #[error("line {0}: a figure comes before any \"NetWins for column\" line")]
    BeforeColumns(usize),
    #[error("line {0}: column {1} already has this figure")]
    FigureTwice(usize, usize),
}

/// A line of the student's output that contains numbers or a board size.
struct Line {
    number: usize,
    quoted: Quoted,
    size: Option<(usize, usize)>,
    numbers: Vec<Number>,
}

/// A figure whose label contains the word "total". If one follows every column, each is that
/// column's own figure. Otherwise it should be the sum over all the columns.
struct Total<'a> {
    line: &'a Line,
    /// The number of columns that the report had listed before this figure.
    blocks: usize,
    quantity: Quantity,
    value: String,
}

/// Parses a student's output into one report for each board. A new report begins when a column
/// number appears again.
pub fn read(source: Lines) -> Result<Vec<Report>, BadReport> {
    let lines = lines_with_numbers(source)?;
    let numbers = lines.iter().flat_map(|line| &line.numbers);
    let is_used = |&sign: &char| numbers.clone().any(|number| number.groups_with(sign));
    let mut reader = Reader {
        group_signs: ['.', ','].into_iter().filter(is_used).collect(),
        ..Reader::default()
    };
    for line in &lines {
        reader.read_line(line)?;
    }
    reader.end_report();
    let has_figures = !reader.finished.is_empty();
    has_figures
        .then_some(reader.finished)
        .ok_or(BadReport::NoFigures)
}

fn lines_with_numbers(mut source: Lines) -> Result<Vec<Line>, BadReport> {
    let (mut lines, mut number, mut bytes) = (Vec::new(), 0, 0);
    while let Some(text) = source.next_text()? {
        (number, bytes) = (number + 1, bytes + text.len() + 1);
        if bytes > MAX_RECORD_BYTES {
            return Err(BadReport::TooLong);
        } else if text.contains('±') {
            return Err(BadReport::Estimate(number));
        }
        let prepared = labels::prepared(&text);
        let mut numbers = numbers::of_line(&prepared);
        // Drop running times. A time such as 0:00:01.5 is parsed as several numbers, of which only
        // the first has a label, so the unlabelled numbers after it are dropped too.
        let mut is_time = false;
        numbers.retain(|number| {
            is_time = labels::is_time(number) || is_time && number.label.is_empty();
            !is_time
        });
        // Two kinds of line have numbers that are not figures: a heading with a board size, and a
        // row of a printed board, which has only unlabelled single digits.
        let size = labels::size(&prepared).filter(|_| numbers.len() == 2);
        let is_cell = |cell: &Number| {
            cell.label.is_empty() && cell.written.trim_start_matches('-').len() == 1
        };
        if size.is_some() || numbers.len() >= 3 && numbers.iter().all(is_cell) {
            numbers.clear();
        }
        if size.is_some() || !numbers.is_empty() {
            let quoted = text.trim().into();
            lines.push(Line {
                number,
                quoted,
                size,
                numbers,
            });
        }
    }
    Ok(lines)
}

#[derive(Default)]
struct Reader<'a> {
    /// The characters that are used as thousands separators anywhere in the text.
    group_signs: Vec<char>,
    finished: Vec<Report>,
    report: Report,
    totals: Vec<Total<'a>>,
    /// The board size in the most recent heading, which will be given to the next report that
    /// begins.
    heading: Option<(usize, usize)>,
}

impl<'a> Reader<'a> {
    fn read_line(&mut self, line: &'a Line) -> Result<(), BadReport> {
        self.heading = line.size.or(self.heading);
        let (mut figures, mut is_understood) = (Vec::new(), true);
        // In "Calls for column 0: 1087", the quantity is named before the column number, so
        // remember it for the number that follows.
        let mut named = None;
        for number in &line.numbers {
            let (label, own) = (number.label.as_str(), labels::quantity(&number.label));
            let last = self.report.blocks.last();
            let awaits_net =
                figures.is_empty() && last.is_some_and(|block| block.figures.is_empty());
            let unnamed = named.take().or(awaits_net.then_some(Quantity::NetWins));
            match own.or(unnamed.filter(|_| matches!(label, "" | "is"))) {
                _ if label.contains("best") || label.contains("worst") => is_understood = false,
                _ if number.is_column() => {
                    self.add_all(line, std::mem::take(&mut figures))?;
                    self.begin_column(line, number)?;
                    named = own;
                }
                Some(quantity) => figures.push((number, quantity)),
                // Ignore unknown numbers before the first column, where a program may print its
                // title or the student's ID.
                None if last.is_none() && !label.contains("win") => {}
                None => is_understood = false,
            }
        }
        if !is_understood {
            // If part of the line was not understood, its labels may follow their numbers, as in
            // "224 Red wins, 112 Blue wins", and so be paired wrongly. Keep only net wins.
            figures.retain(|&(_, quantity)| quantity == Quantity::NetWins);
            self.pass_over(line);
        }
        self.add_all(line, figures)
    }

    fn add_all(
        &mut self,
        line: &'a Line,
        figures: Vec<(&Number, Quantity)>,
    ) -> Result<(), BadReport> {
        figures
            .into_iter()
            .try_for_each(|(number, quantity)| self.add(line, number, quantity))
    }

    fn pass_over(&mut self, line: &Line) {
        self.report
            .passed_over
            .push((line.number, line.quoted.clone()));
    }

    fn begin_column(&mut self, line: &Line, number: &Number) -> Result<(), BadReport> {
        let column = number.written.parse::<u8>();
        let column = column.or(Err(BadReport::NotAColumn(line.number)))?.into();
        let blocks = &self.report.blocks;
        if blocks.last().is_some_and(|block| block.column == column) && self.heading.is_none() {
            return Ok(());
        }
        if blocks.iter().any(|block| block.column == column) {
            self.end_report();
        }
        if self.finished.len() == MOST_BOARDS {
            return Err(BadReport::TooManyBoards(line.number));
        }
        self.report.size = self.report.size.or(self.heading.take());
        self.report.blocks.push(Block {
            column,
            figures: Vec::new(),
        });
        Ok(())
    }

    fn add(
        &mut self,
        line: &'a Line,
        number: &Number,
        quantity: Quantity,
    ) -> Result<(), BadReport> {
        let value = number
            .whole(&self.group_signs)
            .ok_or(BadReport::NotWhole(line.number))?;
        let blocks = self.report.blocks.len();
        match self.report.blocks.last_mut() {
            _ if number.label.contains("total") => self.totals.push(Total {
                line,
                blocks,
                quantity,
                value,
            }),
            None => return Err(BadReport::BeforeColumns(line.number)),
            Some(block) if block.get(quantity).is_some() => {
                return Err(BadReport::FigureTwice(line.number, block.column));
            }
            Some(block) => block.figures.push((quantity, value)),
        }
        Ok(())
    }

    fn end_report(&mut self) {
        let totals = std::mem::take(&mut self.totals);
        for quantity in Quantity::ALL {
            let these = totals.iter().filter(|total| total.quantity == quantity);
            let blocks = &mut self.report.blocks;
            if these.clone().map(|total| total.blocks).eq(1..=blocks.len())
                && blocks.iter().all(|block| block.get(quantity).is_none())
            {
                for (block, total) in blocks.iter_mut().zip(these) {
                    block.figures.push((quantity, total.value.clone()));
                }
            } else {
                let wrong = Vec::from_iter(these.filter(|total| !total.is_sum_of(blocks)));
                wrong
                    .into_iter()
                    .for_each(|total| self.pass_over(total.line));
            }
        }
        let mut report = std::mem::take(&mut self.report);
        report.passed_over.sort_by_key(|&(line, _)| line);
        report.passed_over.dedup();
        if report.figures() > 0 {
            self.finished.push(report);
        }
    }
}

impl Total<'_> {
    /// Whether this total is the sum of the same quantity over `columns`. A total of calls may be
    /// one higher, because it may include the root call.
    fn is_sum_of(&self, blocks: &[Block]) -> bool {
        let add =
            |sum: i128, block: &Block| sum.checked_add(block.get(self.quantity)?.parse().ok()?);
        let excess = || {
            self.value
                .parse::<i128>()
                .ok()?
                .checked_sub(blocks.iter().try_fold(0, add)?)
        };
        excess()
            .is_some_and(|excess| excess == 0 || excess == 1 && self.quantity == Quantity::Calls)
    }
}

impl Report {
    /// Returns the number of figures in the report, over all its columns.
    pub fn figures(&self) -> usize {
        self.blocks.iter().map(|block| block.figures.len()).sum()
    }
}
