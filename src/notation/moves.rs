//! Reads lists of moves, such as `4453`, `4, 4, 5, 3`, `ddec` or `1. d1 d2 2. e1 c1`.

use super::error::ErrorCause;
use super::text::{count_unclosed_brackets, is_number, is_quote};
use super::{Hints, spreadsheet};
use crate::rules::Game;

pub(super) fn read(line: &str, hints: Hints) -> Result<Game, ErrorCause> {
    let mut reader = MoveListReader {
        game: Game::new(hints.rules()?),
        zero_based: hints.zero_based,
    };
    if count_unclosed_brackets(line) > 0 {
        return Err(ErrorCause::UnclosedBracket);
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
    let has_no_inner_zeros = !hints.zero_based && !list.trim_end_matches('0').contains('0');
    if spreadsheet::is_scientific(list) || has_no_inner_zeros && spreadsheet::looks_rounded(list) {
        return Err(ErrorCause::RoundedBySpreadsheet(list.into()));
    }
    if !list.contains([' ', ',', ';', '.']) {
        reader.play_unseparated_list(list, list.len() < line.trim_matches(is_quote).len())?;
        return Ok(reader.game);
    }
    for field in list.split([',', ';']) {
        if field.trim().is_empty() {
            return Err(ErrorCause::MissingMove(reader.move_number()));
        }
        for word in field.split_whitespace() {
            reader.play_word(word.trim_matches(is_quote))?;
        }
    }
    // Reject a list that ends like `1 2.`. The full stop may just end a sentence, so the 2 may be a
    // move, and must not be silently dropped as a turn number.
    let last = list.rsplit([' ', ',', ';']).next().unwrap_or(list);
    if last.ends_with('.') {
        let (number, written) = (reader.move_number(), last.into());
        return Err(ErrorCause::WrongTurnNumber { number, written });
    }
    if has_mixed_separators(list) {
        return Err(ErrorCause::MixedSeparators);
    }
    Ok(reader.game)
}

/// If `word` starts with a turn number, as `12.d4` does, returns the number and the text after the
/// full stop.
fn split_turn_number(word: &str) -> Option<(&str, &str)> {
    let (number, rest) = word.split_once('.')?;
    // `4.4` and `4453.0` are not turn numbers.
    (is_number(number) && !rest.starts_with(|c: char| c.is_ascii_digit())).then_some((number, rest))
}

/// Whether `list` holds only numbers, with more than one kind of separator, such as `6,4; 6,5` or
/// `6,4 6,5`. Such numbers are probably pairs of coordinates rather than moves.
fn has_mixed_separators(list: &str) -> bool {
    let gaps = list.split(|c: char| c.is_ascii_digit());
    let mut gaps = gaps.filter(|gap| !gap.is_empty()).map(str::trim);
    let first = gaps.next();
    list.chars()
        .all(|c| c.is_ascii_digit() || " ,;".contains(c))
        && gaps.any(|gap| Some(gap) != first)
}

fn column_of_letter(letter: char) -> Option<usize> {
    letter
        .is_ascii_alphabetic()
        .then(|| letter.to_ascii_lowercase() as usize - 'a' as usize)
}

struct MoveListReader {
    game: Game,
    zero_based: bool,
}

impl MoveListReader {
    /// The number of the move that is being read, counted from 1.
    fn move_number(&self) -> usize {
        self.game.moves().len() + 1
    }

    fn play(&mut self, column: usize) -> Result<(), ErrorCause> {
        let number = self.move_number();
        self.game
            .play(column)
            .map_err(|error| ErrorCause::IllegalMove(number, error))
    }

    fn play_written_column(&mut self, column_number: usize) -> Result<(), ErrorCause> {
        let column = column_number.checked_sub(usize::from(!self.zero_based));
        self.play(column.ok_or(ErrorCause::ColumnZero(self.move_number()))?)
    }

    /// Plays a list of moves that has no separators, such as `4453` or `d1d2`. If the list was in
    /// brackets and the board has ten columns, `[10]` is a single move in column 10.
    fn play_unseparated_list(&mut self, list: &str, is_bracketed: bool) -> Result<(), ErrorCause> {
        let has_column_ten = self.game.rules().width() == 10 && !self.zero_based;
        if has_column_ten && is_bracketed && list == "10" {
            return self.play_word(list);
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
                    return Err(ErrorCause::NotAColumn(self.move_number(), rest.into()));
                }
                self.play_word(cell)?;
                rest = after;
            }
            return Ok(());
        }
        let mut follows_digit_one = false;
        for (at, symbol) in list.char_indices() {
            match (symbol.to_digit(10), column_of_letter(symbol)) {
                (Some(0), _) if has_column_ten && follows_digit_one => {
                    return Err(ErrorCause::AmbiguousColumnZeroOrTen(self.move_number()));
                }
                (Some(digit), _) => self.play_written_column(digit as usize)?,
                (_, Some(column)) if column < 10 && !(has_digits && is_letter(symbol)) => {
                    self.play(column)?;
                }
                _ => {
                    let found = &list[at..at + symbol.len_utf8()];
                    return Err(ErrorCause::NotAColumn(self.move_number(), found.into()));
                }
            }
            follows_digit_one = symbol == '1';
        }
        Ok(())
    }

    /// Plays one word of a list that has separators. The word is a move (`d1`), a turn number
    /// (`2.`), or both (`2.d1`).
    fn play_word(&mut self, mut word: &str) -> Result<(), ErrorCause> {
        let number = self.move_number();
        if let Some((turn, rest)) = split_turn_number(word) {
            // A turn number may count pairs of moves, as in chess, or single moves.
            let by_pairs = number % 2 == 1 && turn.parse() == Ok(number.div_ceil(2));
            if !by_pairs && turn.parse() != Ok(number) {
                let written = word.into();
                return Err(ErrorCause::WrongTurnNumber { number, written });
            }
            if rest.is_empty() {
                return Ok(());
            }
            word = rest;
        }
        if is_number(word) {
            return match word.parse() {
                Ok(written) if word.len() == 1 || word == "10" => self.play_written_column(written),
                _ => Err(ErrorCause::PartlySeparatedMoves(number, word.into())),
            };
        }
        let mut symbols = word.chars();
        let column = symbols
            .next()
            .and_then(column_of_letter)
            .filter(|&column| column < 10);
        let row = symbols.as_str();
        match column {
            Some(column) if row.is_empty() || is_number(row) => self.play(column)?,
            Some(_)
                if row
                    .chars()
                    .all(|c| column_of_letter(c).is_some_and(|column| column < 10)) =>
            {
                return Err(ErrorCause::PartlySeparatedMoves(number, word.into()));
            }
            _ => return Err(ErrorCause::NotAColumn(number, word.into())),
        }
        match self.game.last_move().map(|cell| cell.row + 1) {
            Some(landed) if !row.is_empty() && row.parse() != Ok(landed) => {
                Err(ErrorCause::WrongRow {
                    number,
                    row: landed,
                    written: word.into(),
                })
            }
            _ => Ok(()),
        }
    }
}
