//! Reads lists of moves, such as `4453`, `4, 4, 5, 3`, `ddec` or `1. d1 d2 2. e1 c1`.

use super::error::Cause;
use super::text::{is_number, is_quote, open_brackets};
use super::{Hints, spreadsheet};
use crate::rules::Game;

pub(super) fn read(line: &str, hints: Hints) -> Result<Game, Cause> {
    let mut reader = Reader {
        game: Game::new(hints.rules()?),
        zero_based: hints.zero_based,
    };
    if open_brackets(line) > 0 {
        return Err(Cause::Unclosed);
    }
    let line = &line.replace('\t', " ");
    let is_wrapping = |c| is_quote(c) || " [](){}".contains(c);
    // Ignore trailing commas and semicolons, which a spreadsheet adds to pad short rows.
    let list = line.trim_start_matches(is_wrapping);
    let list = list.trim_end_matches(|c| is_wrapping(c) || ",;".contains(c));
    if list.is_empty() || list == "-" {
        return Ok(reader.game);
    }
    // Zeros that come only at the end of the list may be a spreadsheet's rounding. A zero anywhere
    // else suggests that the columns are numbered from 0.
    let has_stray_zeros = !hints.zero_based && !list.trim_end_matches('0').contains('0');
    if spreadsheet::is_scientific(list) || has_stray_zeros && spreadsheet::looks_rounded(list) {
        return Err(Cause::Rounded(list.into()));
    }
    if !list.contains([' ', ',', ';', '.']) {
        reader.unseparated(list, list.len() < line.trim_matches(is_quote).len())?;
        return Ok(reader.game);
    }
    for field in list.split([',', ';']) {
        if field.trim().is_empty() {
            return Err(Cause::MissingMove(reader.number()));
        }
        for word in field.split_whitespace() {
            reader.word(word.trim_matches(is_quote))?;
        }
    }
    // Reject a list that ends like `1 2.`. The full stop may just end a sentence, so the 2 may be a
    // move, and must not be silently dropped as a turn number.
    let last = list.rsplit([' ', ',', ';']).next().unwrap_or(list);
    if last.ends_with('.') {
        let (number, written) = (reader.number(), last.into());
        return Err(Cause::WrongTurn { number, written });
    }
    if is_grouped(list) {
        return Err(Cause::Grouped);
    }
    Ok(reader.game)
}

/// If `word` starts with a turn number, as `12.d4` does, returns the number and the text after the
/// full stop.
fn turn_number(word: &str) -> Option<(&str, &str)> {
    let (number, rest) = word.split_once('.')?;
    // `4.4` and `4453.0` are not turn numbers.
    (is_number(number) && !rest.starts_with(|c: char| c.is_ascii_digit())).then_some((number, rest))
}

/// Whether `list` holds only numbers, with more than one kind of separator, such as `6,4; 6,5` or
/// `6,4 6,5`. Such numbers are probably pairs of coordinates rather than moves.
fn is_grouped(list: &str) -> bool {
    let gaps = list.split(|c: char| c.is_ascii_digit());
    let mut gaps = gaps.filter(|gap| !gap.is_empty()).map(str::trim);
    let first = gaps.next();
    list.chars()
        .all(|c| c.is_ascii_digit() || " ,;".contains(c))
        && gaps.any(|gap| Some(gap) != first)
}

fn letter_column(letter: char) -> Option<usize> {
    letter
        .is_ascii_alphabetic()
        .then(|| letter.to_ascii_lowercase() as usize - 'a' as usize)
}

struct Reader {
    game: Game,
    zero_based: bool,
}

impl Reader {
    /// The number of the move that is being read, counted from 1.
    fn number(&self) -> usize {
        self.game.moves().len() + 1
    }

    fn play(&mut self, column: usize) -> Result<(), Cause> {
        let number = self.number();
        self.game
            .play(column)
            .map_err(|error| Cause::Move(number, error))
    }

    fn play_number(&mut self, written: usize) -> Result<(), Cause> {
        let column = written.checked_sub(usize::from(!self.zero_based));
        self.play(column.ok_or(Cause::Zero(self.number()))?)
    }

    /// Plays a list of moves that has no separators, such as `4453` or `d1d2`. If the list was
    /// `bracketed` and the board has ten columns, `[10]` is a single move in column 10.
    fn unseparated(&mut self, list: &str, bracketed: bool) -> Result<(), Cause> {
        let has_ten = self.game.rules().width() == 10 && !self.zero_based;
        if has_ten && bracketed && list == "10" {
            return self.word(list);
        }
        // The letter j means column 10 in a list of digits. Any other letter among digits means
        // that the list names cells, as `d1d2` does.
        let is_letter = |c: char| c.is_ascii_alphabetic() && !c.eq_ignore_ascii_case(&'j');
        let has_digits = list.contains(|c: char| c.is_ascii_digit());
        if has_digits && list.contains(is_letter) && list.starts_with(char::is_alphabetic) {
            let mut rest = list;
            while let Some(first) = rest.chars().next() {
                let row = rest[first.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
                let (cell, after) = rest.split_at(rest.len() - row.len());
                if cell.len() == 1 {
                    return Err(Cause::NotAColumn(self.number(), rest.into()));
                }
                self.word(cell)?;
                rest = after;
            }
            return Ok(());
        }
        let mut after_one = false;
        for (at, symbol) in list.char_indices() {
            match (symbol.to_digit(10), letter_column(symbol)) {
                (Some(0), _) if has_ten && after_one => {
                    return Err(Cause::ZeroOrTen(self.number()));
                }
                (Some(digit), _) => self.play_number(digit as usize)?,
                (_, Some(column)) if column < 10 && !(has_digits && is_letter(symbol)) => {
                    self.play(column)?;
                }
                _ => {
                    let found = &list[at..at + symbol.len_utf8()];
                    return Err(Cause::NotAColumn(self.number(), found.into()));
                }
            }
            after_one = symbol == '1';
        }
        Ok(())
    }

    /// Plays one word of a list that has separators. The word is a move (`d1`), a turn number
    /// (`2.`), or both (`2.d1`).
    fn word(&mut self, mut word: &str) -> Result<(), Cause> {
        let number = self.number();
        if let Some((turn, rest)) = turn_number(word) {
            // A turn number may count pairs of moves, as in chess, or single moves.
            let by_pairs = number % 2 == 1 && turn.parse() == Ok(number.div_ceil(2));
            if !by_pairs && turn.parse() != Ok(number) {
                let written = word.into();
                return Err(Cause::WrongTurn { number, written });
            }
            if rest.is_empty() {
                return Ok(());
            }
            word = rest;
        }
        if is_number(word) {
            return match word.parse() {
                Ok(written) if word.len() == 1 || word == "10" => self.play_number(written),
                _ => Err(Cause::PartlySeparated(number, word.into())),
            };
        }
        let mut symbols = word.chars();
        let column = symbols
            .next()
            .and_then(letter_column)
            .filter(|&column| column < 10);
        let row = symbols.as_str();
        match column {
            Some(column) if row.is_empty() || is_number(row) => self.play(column)?,
            Some(_)
                if row
                    .chars()
                    .all(|c| letter_column(c).is_some_and(|column| column < 10)) =>
            {
                return Err(Cause::PartlySeparated(number, word.into()));
            }
            _ => return Err(Cause::NotAColumn(number, word.into())),
        }
        match self.game.last_move().map(|cell| cell.row + 1) {
            Some(landed) if !row.is_empty() && row.parse() != Ok(landed) => Err(Cause::WrongRow {
                number,
                row: landed,
                written: word.into(),
            }),
            _ => Ok(()),
        }
    }
}
