//! Reads the part of a game that follows its tags: moves, marks, comments, variations and the
//! result.

use super::comment::read_comment;
use super::header::{Fault, Stated};
use super::token::{Token, Tokens};
use super::variations::distinct_variations;
use super::{Annotations, MoveMark, PgnGame};
use crate::notation::error::{ErrorCause, PgnFault};
use crate::notation::limits::{MAX_BRACKET_DEPTH, MAX_PGN_MOVES};
use crate::notation::{moves, text};
use crate::printable::sanitise_line;
use crate::rules::{Game, Outcome, Player, Rules};
use std::mem;
use std::ops::Range;

/// How a game writes its moves and turn numbers, as far as that can only be told from all of it.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// Whether the game opens with `1...`, which in chess's way says that Black moves first.
    pub opens_with_black: bool,
    /// Whether the turn numbers have no dots, as in `1 d1 d2 2 e1`.
    has_bare_turn_numbers: bool,
    /// Whether the game is one word, which may then be several moves, such as `4453`.
    is_one_word: bool,
}

impl Style {
    pub fn of(text: &str) -> Self {
        let (mut first, mut has_turns, mut has_letters, mut word_count) = (None, false, false, 0);
        for token in Tokens::new(text).without_spans() {
            match token {
                Token::Turn { .. } => has_turns = true,
                Token::Word(word) => {
                    // A lone j stands for column 10 in a list of numbers.
                    has_letters |= word != "j" && word.starts_with(char::is_alphabetic);
                    word_count += 1;
                }
                _ => continue,
            }
            first = first.or(Some(token));
        }
        let opening_of_black = Token::Turn {
            number: 1,
            is_second_move: true,
        };
        Self {
            opens_with_black: first == Some(opening_of_black),
            has_bare_turn_numbers: has_letters && !has_turns,
            is_one_word: word_count == 1,
        }
    }
}

/// Reads the moves of the game in `text`, and returns them with the result that closes them.
pub(super) fn read(
    text: &str,
    rules: Rules,
    style: Style,
    zero_based: bool,
) -> Result<(PgnGame, Stated<Outcome>), Fault> {
    let mut reader = MovetextReader {
        text,
        tokens: Tokens::new(text),
        style,
        zero_based,
        line: Line::new(Game::new(rules), 0, 0),
        outer_lines: Vec::new(),
        variations: Vec::new(),
        annotations: Annotations::new(),
        result: None,
        move_count: 0,
    };
    while let Some((token, span)) = reader.tokens.next() {
        let offset = span.start;
        (reader.read_token(token, span)).map_err(|cause| Fault(cause, offset))?;
    }
    if !reader.outer_lines.is_empty() {
        return Err(Fault(
            PgnFault::UnclosedVariation.into(),
            reader.line.offset,
        ));
    }
    let game = PgnGame {
        variations: distinct_variations(reader.line.game.moves(), &reader.variations),
        annotations: reader.annotations,
        ..reader.line.game.into()
    };
    Ok((game, reader.result))
}

/// The main line or a variation, as far as it has been read.
struct Line {
    game: Game,
    /// Whether the line has a move of its own yet.
    has_move: bool,
    /// The comments before a variation's first move, which become the start of that move's note.
    opening_note: String,
    /// Where a variation's bracket is in the text.
    offset: usize,
    /// The variation's index. A variation comes before those that are nested in it.
    index: usize,
}

impl Line {
    const fn new(game: Game, offset: usize, index: usize) -> Self {
        Self {
            game,
            has_move: false,
            opening_note: String::new(),
            offset,
            index,
        }
    }
}

struct MovetextReader<'a> {
    text: &'a str,
    tokens: Tokens<'a>,
    style: Style,
    zero_based: bool,
    line: Line,
    /// The lines that `line` is nested in, the main line first.
    outer_lines: Vec<Line>,
    variations: Vec<Vec<usize>>,
    annotations: Annotations,
    result: Stated<Outcome>,
    move_count: usize,
}

impl MovetextReader<'_> {
    fn read_token(&mut self, token: Token, span: Range<usize>) -> Result<(), ErrorCause> {
        let written = self.text[span.clone()].trim_end();
        match token {
            Token::UnclosedTag => return Err(PgnFault::UnclosedTag.into()),
            Token::UnclosedComment => return Err(PgnFault::UnclosedComment.into()),
            Token::Word("}") => return Err(PgnFault::UnopenedBracket(written.into()).into()),
            Token::Comment(inside) => {
                self.add_note(&read_comment(inside, &self.text[..=span.start]))
            }
            Token::LineComment(comment) => self.add_note(sanitise_line(comment).trim()),
            Token::VariationStart => self.start_variation(span.start)?,
            Token::VariationEnd => self.end_variation()?,
            Token::Turn { number, .. } => self
                .check_turn(number, written)
                .map_err(|cause| self.in_line(cause))?,
            Token::Word(word) => {
                self.count_move()?;
                self.read_word(word).map_err(|cause| self.in_line(cause))?;
            }
            Token::Mark(mark) => self.set_mark(mark),
            Token::Result(Some(result)) if self.outer_lines.is_empty() => {
                if let Some((other, _)) = self.result.filter(|&(other, _)| other != result) {
                    return Err(PgnFault::ConflictingResults(other, result).into());
                }
                self.result = Some((result, span.start));
            }
            Token::Tag(_) | Token::OtherSign | Token::Result(_) => {}
        }
        Ok(())
    }

    /// Adds to `cause` that it was found in a variation, if it was.
    fn in_line(&self, cause: ErrorCause) -> ErrorCause {
        match self.outer_lines.is_empty() {
            true => cause,
            false => ErrorCause::InVariation(cause.into()),
        }
    }

    fn count_move(&mut self) -> Result<(), ErrorCause> {
        self.move_count += 1;
        if self.move_count > MAX_PGN_MOVES {
            return Err(PgnFault::TooManyMoves.into());
        }
        Ok(())
    }

    /// Returns the number of the next move's turn, and whether the move is the second of that turn.
    fn next_turn(&self) -> (usize, bool) {
        let game = &self.line.game;
        let skips_red = self.style.opens_with_black && game.rules().first() == Player::Black;
        let ply = game.moves().len() + usize::from(skips_red);
        (ply / 2 + 1, ply % 2 == 1)
    }

    /// A turn number may count pairs of moves, as in chess, or single moves. Any other number means
    /// that a move was left out or written twice.
    fn check_turn(&self, turn: usize, written: &str) -> Result<(), ErrorCause> {
        let number = self.line.game.moves().len() + 1;
        if turn == self.next_turn().0 || turn == number {
            return Ok(());
        }
        let written = written.into();
        Err(ErrorCause::WrongTurnNumber { number, written })
    }

    fn read_word(&mut self, word: &str) -> Result<(), ErrorCause> {
        let word = &text::normalise(word);
        if self.style.has_bare_turn_numbers
            && let Ok(turn) = word.parse()
        {
            return self.check_turn(turn, word);
        }
        let mut reader = moves::MoveListReader {
            game: &mut self.line.game,
            zero_based: self.zero_based,
        };
        match reader.play_written_move(word) {
            Err(ErrorCause::PartlySeparatedMoves(..)) if self.style.is_one_word => {
                reader.play_unseparated_list(word, false)?
            }
            played => played?,
        }
        self.line.has_move = true;
        let opening_note = mem::take(&mut self.line.opening_note);
        self.add_note(&opening_note);
        Ok(())
    }

    fn add_note(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let note = if self.line.has_move || self.outer_lines.is_empty() {
            let moves = self.line.game.moves().to_vec();
            &mut self.annotations.entry(moves).or_default().note
        } else {
            &mut self.line.opening_note
        };
        if !note.is_empty() {
            note.push(' ');
        }
        note.push_str(text);
    }

    fn set_mark(&mut self, mark: MoveMark) {
        if self.line.has_move {
            let moves = self.line.game.moves().to_vec();
            self.annotations.entry(moves).or_default().mark = Some(mark);
        }
    }

    /// Starts a variation in place of the last move. It starts after that move instead if its turn
    /// number says so.
    fn start_variation(&mut self, offset: usize) -> Result<(), ErrorCause> {
        if self.outer_lines.len() == MAX_BRACKET_DEPTH {
            return Err(ErrorCause::BracketsTooDeep);
        }
        let (number, is_second_move) = self.next_turn();
        let next_turn = Token::Turn {
            number,
            is_second_move,
        };
        let first_token =
            (self.tokens.clone().without_spans()).find(|token| !token.is_annotation());
        let replaces_move = self.line.has_move && first_token != Some(next_turn);
        let ply = self.line.game.moves().len() - usize::from(replaces_move);
        let variation = Line::new(self.line.game.prefix(ply), offset, self.variations.len());
        self.variations.push(Vec::new());
        self.outer_lines
            .push(mem::replace(&mut self.line, variation));
        Ok(())
    }

    fn end_variation(&mut self) -> Result<(), ErrorCause> {
        let outer = self
            .outer_lines
            .pop()
            .ok_or(PgnFault::UnopenedBracket(")".into()))?;
        let variation = mem::replace(&mut self.line, outer);
        // Brackets without a move count as one, so that the limit bounds the work.
        if !variation.has_move {
            self.count_move()?;
        }
        self.variations[variation.index] = variation.game.moves().to_vec();
        self.add_note(&variation.opening_note);
        Ok(())
    }
}
