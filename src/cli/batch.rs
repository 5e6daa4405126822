//! The positions that a command is given: one argument, one grid, or a line each.

use super::args::InputArgs;
use super::lines::Lines;
use super::{Exit, complain};
use crate::notation::{self, Hints, MAX_BYTES};
use crate::printable::is_printable;
use std::collections::VecDeque;
use std::fmt::Display;
use std::fs::File;
use std::io;
use std::path::Path;

/// No grid has more lines than this, with every border and title.
const MOST_GRID_LINES: usize = 60;

/// The text of one position, and where it came from.
pub struct Item {
    pub text: String,
    line: Option<usize>,
}

impl Item {
    /// Its line number, which is 1 for an only position.
    pub fn line(&self) -> usize {
        self.line.unwrap_or(1)
    }

    /// Reports a problem with this item, under its line number if it has one.
    pub fn complain(&self, exit: Exit, problem: impl Display) -> Exit {
        match self.line {
            Some(line) => complain(exit, format_args!("line {line}: {problem}")),
            None => complain(exit, problem),
        }
    }
}

/// Calls `answer` on each item as it is read, and returns the worst ending.
pub fn for_each(
    input: &InputArgs,
    may_be_grid: bool,
    mut answer: impl FnMut(&Item) -> io::Result<Exit>,
) -> io::Result<Exit> {
    let Some(path) = &input.file else {
        let text = input.position.text();
        return answer(&Item { text, line: None });
    };
    let unreadable = |error| {
        let name: String = path
            .to_string_lossy()
            .chars()
            .filter(|&c| is_printable(c))
            .collect();
        complain(Exit::BadInput, format_args!("cannot read {name}: {error}"))
    };
    let mut batch = match Batch::open(path, input.position.hints(), may_be_grid) {
        Ok(batch) => batch,
        Err(error) => return Ok(unreadable(error)),
    };
    let mut worst = Exit::Done;
    loop {
        match batch.next() {
            Ok(Some(item)) => worst = worst.max(answer(&item)?),
            Ok(None) => return Ok(worst),
            Err(error) => return Ok(unreadable(error)),
        }
    }
}

struct Batch {
    lines: Lines,
    line_number: usize,
    /// Items read while telling a grid from a list.
    ahead: VecDeque<Item>,
}

impl Batch {
    fn open(path: &Path, hints: Hints, may_be_grid: bool) -> io::Result<Self> {
        let lines = match path.to_str() {
            Some("-") => Lines::decoding(io::stdin())?,
            _ => Lines::decoding(File::open(path)?)?,
        };
        let mut batch = Self {
            lines,
            line_number: 0,
            ahead: VecDeque::new(),
        };
        let first = batch
            .read()?
            .ok_or_else(|| io::Error::other("it holds no position"))?;
        // A plain first line is answered at once, so that a program can feed lines one by one.
        let is_plain = notation::read(&first.text, hints).is_ok()
            && !notation::may_open_grid(&first.text)
            && !notation::is_score_sheet(&[&first.text]);
        batch.ahead.push_back(first);
        while may_be_grid && !is_plain && batch.ahead.len() <= MOST_GRID_LINES {
            match batch.read()? {
                Some(item) => batch.ahead.push_back(item),
                None => return batch.join_if_one_position(hints).map(|()| batch),
            }
        }
        Ok(batch)
    }

    /// The whole file is in `ahead`; makes it one item if it is one position.
    fn join_if_one_position(&mut self, hints: Hints) -> io::Result<()> {
        let lines: Vec<&str> = self.ahead.iter().map(|item| item.text.as_str()).collect();
        if !notation::is_grid(&lines) && !notation::is_score_sheet(&lines) {
            return Ok(());
        }
        let text = lines.join("\n");
        let is_list =
            lines.len() > 1 && lines.iter().all(|line| notation::read(line, hints).is_ok());
        match (is_list, notation::read(&text, hints)) {
            (true, Ok(_)) => {
                let problem = "it could be one grid or a list of games; \
                    write a grid with r and b, or moves as letters";
                return Err(io::Error::other(problem));
            }
            (true, Err(_)) => {}
            (false, _) => self.ahead = [Item { text, line: None }].into(),
        }
        Ok(())
    }

    fn next(&mut self) -> io::Result<Option<Item>> {
        self.ahead
            .pop_front()
            .map_or_else(|| self.read(), |item| Ok(Some(item)))
    }

    /// The next line that is not blank or a comment.
    fn read(&mut self) -> io::Result<Option<Item>> {
        while let Some(raw) = self.lines.next_line()? {
            self.line_number += 1;
            let text = match raw.len() > MAX_BYTES {
                true => Some(raw),
                false => notation::content(&notation::tidy(&raw)).map(str::to_owned),
            };
            if let Some(text) = text {
                let line = Some(self.line_number);
                return Ok(Some(Item { text, line }));
            }
        }
        Ok(None)
    }
}
