//! Reads lists of moves, such as `4453`, `4, 4, 5, 3`, `ddec` or `1. d1 d2 2. e1 c1`.

use super::error::ErrorCause;
use super::text::{count_unclosed_brackets, is_number, is_quote};
use super::{Hints, spreadsheet};
use crate::rules::Game;

pub(super) fn read(line: &str, hints: Hints) -> Result<Game, ErrorCause> {
    let mut game = Game::new(hints.rules()?);
    let mut reader = MoveListReader {
        game: &mut game,
        zero_based: hints.zero_based,
    };
    if count_unclosed_brackets(line) > 0 {
        return Err(ErrorCause::UnclosedBracket);
    }
    let line = &line.replace('\t', " ");
    let list = trim_list(line);
    if list.is_empty() || list == "-" {
        return Ok(game);
    }
    if is_rounded_by_spreadsheet(list, hints.zero_based) {
        return Err(ErrorCause::RoundedBySpreadsheet(list.into()));
    }
    if list.contains([' ', ',', ';', '.']) {
        reader.play_separated_list(list)?;
    } else {
        let is_bracketed = list.len() < line.trim_matches(is_quote).len();
        reader.play_unseparated_list(list, is_bracketed)?;
    }
    Ok(game)
}

/// Removes the quotes, brackets and spaces around a list. Also removes trailing commas and
/// semicolons, which a spreadsheet adds to pad short rows.
fn trim_list(line: &str) -> &str {
    let is_wrapping = |c| is_quote(c) || " [](){}".contains(c);
    line.trim_start_matches(is_wrapping)
        .trim_end_matches(|c| is_wrapping(c) || ",;".contains(c))
}

fn is_rounded_by_spreadsheet(list: &str, zero_based: bool) -> bool {
    // Zeros that come only at the end of the list may be a spreadsheet's rounding. A zero anywhere
    // else suggests that the columns are numbered from 0.
    let zeros_may_be_moves = zero_based || list.trim_end_matches('0').contains('0');
    spreadsheet::is_scientific(list) || (!zeros_may_be_moves && spreadsheet::looks_rounded(list))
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

/// Returns the column that a letter from a to j names, in either case.
fn column_of_letter(letter: char) -> Option<usize> {
    match letter.to_ascii_lowercase() {
        letter @ 'a'..='j' => Some(letter as usize - 'a' as usize),
        _ => None,
    }
}

/// The letter j means column 10 in a list of digits. Any other letter among digits means that the
/// list names cells, as `d1d2` does.
fn is_letter_other_than_j(c: char) -> bool {
    c.is_ascii_alphabetic() && !c.eq_ignore_ascii_case(&'j')
}

pub(super) struct MoveListReader<'a> {
    pub game: &'a mut Game,
    pub zero_based: bool,
}

impl MoveListReader<'_> {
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

    fn has_column_ten(&self) -> bool {
        self.game.rules().width() == 10 && !self.zero_based
    }

    /// Plays a list such as `4, 4, 5, 3` or `1. d1 d2`.
    fn play_separated_list(&mut self, list: &str) -> Result<(), ErrorCause> {
        for field in list.split([',', ';']) {
            if field.trim().is_empty() {
                return Err(ErrorCause::MissingMove(self.move_number()));
            }
            for word in field.split_whitespace() {
                self.play_word(word.trim_matches(is_quote))?;
            }
        }
        // Reject a list that ends like `1 2.`. The full stop may just end a sentence, so the 2 may
        // be a move, and must not be silently dropped as a turn number.
        let last = list.rsplit([' ', ',', ';']).next().unwrap_or(list);
        if last.ends_with('.') {
            let (number, written) = (self.move_number(), last.into());
            return Err(ErrorCause::WrongTurnNumber { number, written });
        }
        if has_mixed_separators(list) {
            return Err(ErrorCause::MixedSeparators);
        }
        Ok(())
    }

    /// Plays a list of moves that has no separators, such as `4453` or `d1d2`. If the list was in
    /// brackets and the board has ten columns, `[10]` is a single move in column 10.
    pub fn play_unseparated_list(
        &mut self,
        list: &str,
        is_bracketed: bool,
    ) -> Result<(), ErrorCause> {
        if self.has_column_ten() && is_bracketed && list == "10" {
            return self.play_word(list);
        }
        let names_cells = list.starts_with(char::is_alphabetic)
            && list.contains(|c: char| c.is_ascii_digit())
            && list.contains(is_letter_other_than_j);
        if names_cells {
            self.play_unseparated_cells(list)
        } else {
            self.play_each_character(list)
        }
    }

    /// Plays a list such as `d1d2`, in which each letter must be followed by a row.
    fn play_unseparated_cells(&mut self, list: &str) -> Result<(), ErrorCause> {
        let mut rest = list;
        while let Some(letter) = rest.chars().next() {
            let after_cell =
                rest[letter.len_utf8()..].trim_start_matches(|c: char| c.is_ascii_digit());
            let cell = &rest[..rest.len() - after_cell.len()];
            if cell.len() == 1 {
                return Err(ErrorCause::NotAColumn(self.move_number(), rest.into()));
            }
            self.play_word(cell)?;
            rest = after_cell;
        }
        Ok(())
    }

    /// Plays a list such as `4453` or `ddec`, in which each character is a move.
    fn play_each_character(&mut self, list: &str) -> Result<(), ErrorCause> {
        let has_digits = list.contains(|c: char| c.is_ascii_digit());
        for (at, symbol) in list.char_indices() {
            if symbol == '0' && self.has_column_ten() && list[..at].ends_with('1') {
                return Err(ErrorCause::AmbiguousColumnZeroOrTen(self.move_number()));
            }
            if let Some(digit) = symbol.to_digit(10) {
                self.play_written_column(digit as usize)?;
            } else if let Some(column) = column_of_letter(symbol)
                && !(has_digits && is_letter_other_than_j(symbol))
            {
                self.play(column)?;
            } else {
                let found = &list[at..at + symbol.len_utf8()];
                return Err(ErrorCause::NotAColumn(self.move_number(), found.into()));
            }
        }
        Ok(())
    }

    /// Plays one word of a list that has separators. The word is a move (`d1`), a turn number
    /// (`2.`), or both (`2.d1`).
    fn play_word(&mut self, word: &str) -> Result<(), ErrorCause> {
        let Some((turn, rest)) = split_turn_number(word) else {
            return self.play_written_move(word);
        };
        if !self.is_current_turn(turn) {
            let (number, written) = (self.move_number(), word.into());
            return Err(ErrorCause::WrongTurnNumber { number, written });
        }
        if rest.is_empty() {
            return Ok(());
        }
        self.play_written_move(rest)
    }

    /// A turn number may count pairs of moves, as in chess, or single moves.
    fn is_current_turn(&self, turn: &str) -> bool {
        let number = self.move_number();
        let counts_pairs = number % 2 == 1 && turn.parse() == Ok(number.div_ceil(2));
        counts_pairs || turn.parse() == Ok(number)
    }

    /// Plays one move, which is a column's number (`4`), its letter (`d`) or a cell (`d1`).
    pub fn play_written_move(&mut self, word: &str) -> Result<(), ErrorCause> {
        let number = self.move_number();
        if is_number(word) {
            return match word.parse() {
                Ok(written) if word.len() == 1 || word == "10" => self.play_written_column(written),
                _ => Err(ErrorCause::PartlySeparatedMoves(number, word.into())),
            };
        }
        let mut symbols = word.chars();
        let Some(column) = symbols.next().and_then(column_of_letter) else {
            return Err(ErrorCause::NotAColumn(number, word.into()));
        };
        let after_letter = symbols.as_str();
        if after_letter.is_empty() {
            self.play(column)
        } else if is_number(after_letter) {
            self.play_cell(column, after_letter, word)
        } else if after_letter.chars().all(|c| column_of_letter(c).is_some()) {
            Err(ErrorCause::PartlySeparatedMoves(number, word.into()))
        } else {
            Err(ErrorCause::NotAColumn(number, word.into()))
        }
    }

    /// Plays in `column`, and checks that the checker lands in the `row` that `word` gives.
    fn play_cell(&mut self, column: usize, row: &str, word: &str) -> Result<(), ErrorCause> {
        let number = self.move_number();
        self.play(column)?;
        match self.game.last_move().map(|cell| cell.row + 1) {
            Some(landed) if row.parse() != Ok(landed) => Err(ErrorCause::WrongRow {
                number,
                row: landed,
                written: word.into(),
            }),
            _ => Ok(()),
        }
    }
}
