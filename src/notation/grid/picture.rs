//! Finds the rows of cells among a picture's borders, labels and notes. A line is a row, or plainly
//! something else, or an error.

use super::symbols::{self, Alphabet};
use super::words::{self, Run};
use crate::notation::error::Cause;
use crate::rules::Rules;

/// The rows in the order written, all of one length, and every word that is no part of them.
pub(super) struct Picture {
    pub rows: Vec<Vec<char>>,
    pub notes: Vec<String>,
}

struct Line<'a> {
    text: &'a str,
    words: Vec<&'a str>,
    /// What follows a sign such as `#` or `<-`.
    comment: &'a str,
    run: Run,
}

impl<'a> Line<'a> {
    fn new(whole: &'a str) -> Self {
        let signs = [" #", " //", " <-", " ←", " /*", "\t#"]
            .iter()
            .filter_map(|sign| whole.find(sign));
        // A sign before any row's worth of words may be a cell.
        let end = signs
            .filter(|&at| {
                words::longest_run(&words::split(&whole[..at]), &symbols::is_known)
                    .cells
                    .len()
                    >= 3
            })
            .min();
        let (text, comment) = whole.split_at(end.unwrap_or(whole.len()));
        Self {
            text,
            words: words::split(text),
            comment,
            run: Run::default(),
        }
    }

    /// The character that the line is ruled with, if it could be a border or else an empty row.
    fn dash(&self) -> Option<char> {
        ['-', '_'].into_iter().find(|&dash| {
            !self.words.is_empty()
                && self
                    .words
                    .iter()
                    .all(|word| word.chars().all(|c| c == dash))
        })
    }

    fn is_border(&self) -> bool {
        self.words
            .iter()
            .all(|word| word.chars().all(|c| "+-=_*~".contains(c)))
    }

    fn is_candidate(&self) -> bool {
        self.run.cells.len() >= 3
            && !self.is_border()
            && words::heading_length(&self.words) < self.run.cells.len().max(3)
    }
}

/// How many of `lines` hold three cells or more in a row.
pub(super) fn count_rows(lines: &[String]) -> usize {
    lines
        .iter()
        .filter(|line| {
            words::longest_run(&Line::new(line).words, &symbols::is_known)
                .cells
                .len()
                >= 3
        })
        .count()
}

/// The symbols of the lines that are most like rows, whatever their alphabet: as long as each other,
/// with at most three different symbols each.
pub(super) fn symbols_in_rows(lines: &[String]) -> Vec<char> {
    let symbols =
        |line: &String| Vec::from_iter(words::split(line).into_iter().flat_map(words::symbols_of));
    let mut rows: Vec<Vec<char>> = lines.iter().map(symbols).collect();
    rows.retain(|row| {
        (3..=Rules::MAX_SIDE).contains(&row.len()) && symbols::distinct(row).len() <= 3
    });
    let longest = rows
        .chunk_by(|a, b| a.len() == b.len())
        .max_by_key(|rows| rows.len());
    longest
        .filter(|rows| rows.len() >= 3)
        .unwrap_or_default()
        .concat()
}

/// In an array, the language's own words may stand between the rows. With no `alphabet`, the nearest
/// of the usual ones is taken.
pub(super) fn read(
    texts: &[String],
    is_array: bool,
    alphabet: Option<Alphabet>,
) -> Result<Picture, Cause> {
    let mut lines: Vec<Line> = texts.iter().map(|text| Line::new(text)).collect();
    lines.retain(|line| !line.words.is_empty());
    find_runs(&mut lines, &symbols::is_known);
    drop_labels(&mut lines);
    let seen: Vec<char> = lines
        .iter()
        .filter(|line| line.is_candidate())
        .flat_map(|line| line.run.cells.clone())
        .collect();
    let alphabet = alphabet.unwrap_or_else(|| Alphabet::nearest(&seen));
    find_runs(&mut lines, &|symbol| alphabet.has(symbol));

    let drawn: Vec<&Line> = lines.iter().filter(|line| line.is_candidate()).collect();
    let is_all_dashes = drawn.is_empty();
    let drawn = if is_all_dashes {
        lines.iter().filter(|line| line.dash().is_some()).collect()
    } else {
        drawn
    };
    let lengths: Vec<usize> = drawn.iter().map(|line| line.run.cells.len()).collect();
    let width = *lengths
        .iter()
        .max_by_key(|&length| {
            (
                lengths.iter().filter(|&other| other == length).count(),
                length,
            )
        })
        .ok_or(Cause::NoGrid)?;
    // A line of dashes is an empty row only in a grid that has no other empty cells, and if it is shaped like the rows.
    let is_shaped_like_rows = |line: &Line| {
        let length = |line: &Line| line.text.trim().chars().count();
        let is_spaced = line.words.len() > 1 && line.words.iter().all(|word| word.len() == 1);
        let is_as_long = |row: &&Line| {
            length(row).abs_diff(length(line)) <= 2 || row.run.words.len() < row.words.len()
        };
        is_spaced
            || is_array
            || is_all_dashes
            || line.run.cells.len().abs_diff(width) <= 1 && drawn.iter().any(is_as_long)
    };
    let is_empty_row = |line: &Line| {
        let is_other_empty =
            |&symbol: &char| alphabet.is_empty(symbol) && Some(symbol) != line.dash();
        line.dash().is_some()
            && !drawn
                .iter()
                .any(|row| row.run.cells.iter().any(is_other_empty))
            && is_shaped_like_rows(line)
    };
    let is_row =
        |line: &Line| line.run.cells.len() == width && (line.is_candidate() || is_empty_row(line));
    let first = lines.iter().position(is_row).unwrap_or(0);
    let last = lines.iter().rposition(is_row).unwrap_or(0);
    if !is_all_dashes && !is_array && lines[last].dash().is_some() && lines[first].dash().is_some()
    {
        return Err(Cause::BorderOrRow);
    }

    let mut picture = Picture {
        rows: Vec::new(),
        notes: Vec::new(),
    };
    for (index, line) in lines.iter().enumerate() {
        let row = picture.rows.len() + 1;
        if is_row(line) {
            let beside = [
                &line.words[..line.run.words.start],
                &line.words[line.run.words.end..],
            ];
            if beside.iter().any(|words| {
                words::longest_run(words, &|symbol| alphabet.has(symbol))
                    .cells
                    .len()
                    >= width
            }) {
                return Err(Cause::SideBySide(row));
            }
            picture.rows.push(line.run.cells.clone());
            let notes = beside.into_iter().map(|words| words.join(" "));
            // A number beside a row is its label.
            picture
                .notes
                .extend(notes.filter(|note| note.parse::<u8>().is_err()));
        } else if line.is_border() && !is_empty_row(line)
            || words::heading_length(&line.words) >= width
        {
        } else if words::could_be_row(&line.words, width.max(3), &alphabet)
            || (first..last).contains(&index) && !is_array && !is_comment(line.text)
        {
            return Err(fault(line, row, width, &alphabet));
        } else {
            picture.notes.push(line.text.trim().to_owned());
        }
        picture.notes.push(line.comment.trim().to_owned());
    }
    picture.notes.retain(|note| !note.is_empty());
    Ok(picture)
}

fn is_comment(text: &str) -> bool {
    ["#", "//", "/*"]
        .iter()
        .any(|sign| text.trim_start().starts_with(sign))
}

fn find_runs(lines: &mut [Line], is_cell: &dyn Fn(char) -> bool) {
    lines
        .iter_mut()
        .for_each(|line| line.run = words::longest_run(&line.words, is_cell));
}

/// Takes off row numbers, at either end. 0, 1 and 2 may be cells, so the numbers must go beyond them.
fn drop_labels(lines: &mut [Line]) {
    for at_start in [true, false] {
        let label = |line: &Line| {
            if at_start {
                line.words.first()
            } else {
                line.words.last()
            }?
            .parse::<u8>()
            .ok()
        };
        let is_labelled = |line: &Line| {
            line.run.cells.len() >= 3
                && words::heading_length(&line.words) < 4
                && label(line).is_some()
        };
        let labels: Vec<u8> = lines
            .iter()
            .filter(|line| is_labelled(line))
            .filter_map(label)
            .collect();
        if labels.len() >= 3
            && labels.contains(&3)
            && labels.windows(2).all(|pair| pair[0].abs_diff(pair[1]) == 1)
        {
            for line in lines.iter_mut().filter(|line| is_labelled(line)) {
                line.words
                    .remove(if at_start { 0 } else { line.words.len() - 1 });
            }
            find_runs(lines, &symbols::is_known);
        }
    }
}

/// What is wrong with a line that is not a row, but cannot be passed over.
fn fault(line: &Line, row: usize, width: usize, alphabet: &Alphabet) -> Cause {
    let cells: Vec<char> = line
        .words
        .iter()
        .flat_map(|word| words::symbols_of(word))
        .collect();
    match cells.iter().find(|&&symbol| !alphabet.has(symbol)) {
        Some(&symbol) if symbols::is_known(symbol) && cells.len() == width => Cause::MixedMarks {
            row,
            found: symbols::spelling(symbol).as_str().into(),
        },
        Some(symbol) => Cause::NotACell {
            row,
            found: symbol.to_string().as_str().into(),
        },
        None => Cause::Ragged {
            row,
            cells: cells.len(),
            width,
        },
    }
}
