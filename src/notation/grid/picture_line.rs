//! One line of a text picture of a board, split into its words, its cells and its comment.

use super::symbols;
use super::words::{self, CellRun};

pub(super) struct PictureLine<'a> {
    pub text: &'a str,
    pub words: Vec<&'a str>,
    /// The comment at the end of the line, starting at a marker such as `#` or `<-`. It is empty if
    /// there is no comment.
    pub comment: &'a str,
    pub cell_run: CellRun,
}

impl<'a> PictureLine<'a> {
    pub fn new(line: &'a str) -> Self {
        let marker_offsets = [" #", " //", " <-", " ←", " /*", "\t#"]
            .iter()
            .filter_map(|marker| line.find(marker));
        // A marker starts a comment only if at least three cells come before it. Otherwise a marker
        // such as `#` may itself be a cell.
        let end = marker_offsets
            .filter(|&at| {
                words::longest_cell_run(
                    &words::split_into_words(&line[..at]),
                    &symbols::is_standard_symbol,
                )
                .cells
                .len()
                    >= 3
            })
            .min();
        let (text, comment) = line.split_at(end.unwrap_or(line.len()));
        Self {
            text,
            words: words::split_into_words(text),
            comment,
            cell_run: CellRun::default(),
        }
    }

    /// Returns `-` or `_` if the line consists only of that character. Such a line could be either
    /// a border or a row of empty cells.
    pub fn dash_character(&self) -> Option<char> {
        ['-', '_'].into_iter().find(|&dash| {
            !self.words.is_empty()
                && self
                    .words
                    .iter()
                    .all(|word| word.chars().all(|c| c == dash))
        })
    }

    pub fn is_border(&self) -> bool {
        self.words
            .iter()
            .all(|word| word.chars().all(|c| "+-=_*~".contains(c)))
    }

    pub fn looks_like_row(&self) -> bool {
        self.cell_run.cells.len() >= 3
            && !self.is_border()
            && words::count_column_labels(&self.words) < self.cell_run.cells.len().max(3)
    }

    /// Returns the number at one end of the line, if it could be the number of a row.
    pub fn row_number(&self, end: LineEnd) -> Option<u8> {
        if self.cell_run.cells.len() < 3 || words::count_column_labels(&self.words) >= 4 {
            return None;
        }
        let word = match end {
            LineEnd::Left => self.words.first(),
            LineEnd::Right => self.words.last(),
        };
        word?.parse().ok()
    }

    pub fn remove_word_at(&mut self, end: LineEnd) {
        let index = match end {
            LineEnd::Left => 0,
            LineEnd::Right => self.words.len() - 1,
        };
        self.words.remove(index);
    }
}

#[derive(Clone, Copy)]
pub(super) enum LineEnd {
    Left,
    Right,
}
