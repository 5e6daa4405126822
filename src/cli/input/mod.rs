//! The positions that a command is given: an argument, or a file of lines, grids or CSV records.

mod args;
mod lines;
mod scored;
mod source;
mod table;

pub use args::{InputArgs, PositionArgs, RulesArgs};
pub use lines::Lines;
pub use scored::{Expected, Mark};

use crate::notation::{self, ErrorKind, Hints, Layout, ReadError, Reading};
use crate::printable::only_printable;
use crate::rules::{Game, Player};
use source::{Source, Text};
use std::collections::HashSet;
use std::io;

/// One position, or what is wrong with it.
pub struct Entry {
    /// How many came before it.
    pub index: usize,
    /// The line that it begins on, if the file holds more than one position.
    pub line: Option<usize>,
    pub input: String,
    pub read: Result<Reading, String>,
    /// The names and values of a CSV record's other fields.
    pub carried: Vec<(String, String)>,
    /// With `--check`, what the input says that the answer is.
    pub expected: Expected,
    /// How it was read, unless an earlier entry was read in the same way.
    pub note: Option<String>,
    /// Whether it is known to be the only one.
    pub is_alone: bool,
    /// Whether Black began the first position.
    pub black_led: bool,
    /// How much of the file lies before its end, if the file has a size.
    pub share: Option<f32>,
}

impl Entry {
    pub fn line_number(&self) -> usize {
        self.line.unwrap_or(1)
    }

    pub fn game(&self) -> Result<&Game, &str> {
        self.read
            .as_ref()
            .map(|reading| &reading.game)
            .map_err(String::as_str)
    }
}

pub struct Entries {
    source: Source,
    hints: Hints,
    is_checking: bool,
    count: usize,
    black_led: bool,
    /// The ways of reading a grid that a note has already reported.
    told: HashSet<String>,
    /// How many entries had one or two moves, how many were two numbers, and how many were moves and a score.
    habits: [usize; 3],
}

impl Entries {
    pub fn open(args: &InputArgs, is_checking: bool) -> Result<Self, String> {
        let hints = args.hints();
        let source = match &args.file {
            None => Source::of_text(args.position.text()),
            Some(path) => {
                let name = only_printable(&path.to_string_lossy());
                Source::open(path, name.clone(), hints, args.lines, is_checking)
                    .map_err(|error| format!("cannot read {name}: {error}"))?
            }
        };
        Ok(Self {
            source,
            hints,
            is_checking,
            count: 0,
            black_led: false,
            told: HashSet::new(),
            habits: [0; 3],
        })
    }

    pub fn next(&mut self) -> Result<Option<Entry>, String> {
        let unreadable = |name: &str, error: io::Error| format!("cannot read {name}: {error}");
        loop {
            let Some(text) = self
                .source
                .next()
                .map_err(|error| unreadable(&self.source.name, error))?
            else {
                return Ok(None);
            };
            let (read, expected) = match self.read(&text) {
                // An earlier run's error or unproven score gives nothing to check.
                (_, expected) if self.is_checking && expected == Expected::Nothing => continue,
                both => both,
            };
            let note = read.as_ref().ok().and_then(|reading| self.news_of(reading));
            self.observe(&text.text, &read);
            self.count += 1;
            return Ok(Some(Entry {
                index: self.count - 1,
                line: text.line,
                input: text.text,
                read,
                carried: text.carried,
                expected,
                note,
                is_alone: self.count == 1 && self.source.is_spent(),
                black_led: self.black_led,
                share: self.source.share(),
            }));
        }
    }

    /// What the file as a whole suggests has been misunderstood.
    pub fn warning(&self) -> Option<&'static str> {
        let [short, pairs, scored] = self.habits;
        match () {
            () if self.is_checking || self.source.has_records() => None,
            () if scored > 0 && pairs > 0 => Some(
                "some lines are moves and a score, so one such as \"4 1\" may be too, though it was read as two moves; --check reads scores",
            ),
            () if short == self.count && short >= 2 => Some(
                "every line was read as a game of one or two moves; if they are one game, put it on one line, or number its turns",
            ),
            () => None,
        }
    }

    fn read(&self, text: &Text) -> (Result<Reading, String>, Expected) {
        let interpret = |position: &str, hints| match notation::interpret(position, hints) {
            // Where a position is due, a spreadsheet's `#N/A` must not pass for the empty board.
            Ok(reading)
                if self.source.has_records()
                    && position.trim().starts_with('#')
                    && reading.grid.is_none()
                    && reading.game.moves().is_empty() =>
            {
                Err("this is a comment or a spreadsheet's error, not a position".to_owned())
            }
            read => read.map_err(|error| explain(&error, self.hints)),
        };
        let record = text
            .record
            .clone()
            .or_else(|| table::Row::from_json(&text.text));
        match record {
            Some(record) => {
                let read = record
                    .hints(self.hints)
                    .and_then(|hints| interpret(&record.position, hints));
                let expected = scored::of_record(&record);
                match (record.error, expected) {
                    (Some(error), _) => (Err(error), Expected::Nothing),
                    (None, Err(problem)) if self.is_checking => {
                        (Err(problem), Expected::Unreadable)
                    }
                    (None, expected) => (read, expected.unwrap_or(Expected::Nothing)),
                }
            }
            None if self.is_checking => {
                scored::of_line(&text.text, &|text| interpret(text, self.hints))
            }
            None => (interpret(&text.text, self.hints), Expected::Nothing),
        }
    }

    fn news_of(&mut self, reading: &Reading) -> Option<String> {
        let way = match &reading.grid {
            Some(grid) => format!(
                "{:?}",
                (
                    reading.game.rules().colour_blind(),
                    grid.layout,
                    &grid.symbols
                )
            ),
            None if reading.ignored.is_empty() => return None,
            None => "moves".to_owned(),
        };
        let grid = reading.grid.as_ref();
        let is_ambiguous = grid.is_some_and(|grid| grid.other_layout.is_some());
        let is_assumed = grid.is_some_and(|grid| grid.is_turn_assumed);
        if let Some(grid) = grid.filter(|_| !is_ambiguous) {
            self.hints.likely_layout =
                Some(grid.layout).filter(|&layout| layout != Layout::RowsFromTop);
        }
        let is_first = self.told.insert(way.clone());
        let mut note = reading.to_string();
        if is_first && self.count == 0 && self.source.is_spent() {
            note += if is_assumed {
                " --to-move decides who moves."
            } else {
                ""
            };
        } else if is_first && grid.is_some() {
            note += " Later grids of this shape are read alike; with equal counts, Red moves unless --to-move or the grid says otherwise.";
        }
        note += if is_ambiguous {
            " --layout decides the order."
        } else {
            ""
        };
        let is_first_ambiguous = is_ambiguous && self.told.insert(way + "?");
        (is_first || is_first_ambiguous).then_some(note)
    }

    fn observe(&mut self, text: &str, read: &Result<Reading, String>) {
        let words: Vec<&str> = text
            .split([' ', '\t', ',', ';'])
            .filter(|word| !word.is_empty())
            .collect();
        let is_two_numbers = words.len() == 2
            && words.iter().all(|word| {
                word.trim_start_matches('-')
                    .bytes()
                    .all(|byte| byte.is_ascii_digit())
            });
        let game = read
            .as_ref()
            .ok()
            .filter(|reading| reading.grid.is_none())
            .map(|reading| &reading.game);
        let is_short = game.is_some_and(|game| {
            (1..=2).contains(&game.moves().len()) && game.moves().len() == words.len()
        });
        for (count, applies) in self.habits.iter_mut().zip([
            is_short,
            is_two_numbers && read.is_ok(),
            is_two_numbers && read.is_err(),
        ]) {
            *count += usize::from(applies);
        }
        if self.count == 0 {
            self.black_led = read
                .as_ref()
                .is_ok_and(|reading| reading.game.rules().first() == Player::Black);
        }
    }
}

/// An error, with the option that would settle it.
pub fn explain(error: &ReadError, hints: Hints) -> String {
    let advice = match error.kind() {
        ErrorKind::ZeroBased => "; --columns-from 0 or --zero-based reads columns from 0",
        ErrorKind::Rules if error.is_cell_count() => "; --size names another",
        ErrorKind::IllegalMove if hints.zero_based => " (counting from 1)",
        _ => "",
    };
    format!("{error}{advice}")
}
