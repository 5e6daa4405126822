//! Writes a game as PGN.

use super::header::{CONNECT, FIRST, RESULT, SETUP_MOVE_COUNT, SIZE};
use super::result::result_symbol;
use super::tag::write_tag;
use super::variations::Branch;
use super::{Annotations, MoveMark, PgnGame, comment};
use crate::rules::Player;
use std::fmt;

/// The width, in characters, at which the moves are wrapped. A note is never wrapped.
const LINE_WIDTH: usize = 80;

/// Writes the game, ending in a line break. A blank line should go between two games.
impl fmt::Display for PgnGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, result) = (self.game.rules(), self.game.outcome().or(self.result));
        let mut write = |name: &str, value: &str| writeln!(f, "{}", write_tag(name, value));
        for (name, value) in &self.tags {
            write(name, value)?;
        }
        write(RESULT, result_symbol(result))?;
        write(SIZE, &rules.size_label())?;
        write(CONNECT, &rules.connect().to_string())?;
        if rules.first() == Player::Black {
            write(FIRST, Self::name_tag(Player::Black))?;
        }
        if self.setup_move_count > 0 {
            write(SETUP_MOVE_COUNT, &self.setup_move_count.to_string())?;
        }
        let mut writer = MovetextWriter {
            annotations: &self.annotations,
            text: String::new(),
            needs_turn_number: true,
        };
        writer.write_main_line(self.game.moves(), &self.variations);
        writer.write_word(result_symbol(result));
        writeln!(f, "\n{}", writer.text)
    }
}

struct MovetextWriter<'a> {
    annotations: &'a Annotations,
    text: String,
    /// Whether a comment or a bracket stands between the last move and the next.
    needs_turn_number: bool,
}

impl MovetextWriter<'_> {
    fn write_main_line(&mut self, main_line: &[usize], variations: &[Vec<usize>]) {
        self.write_note(&[]);
        let mut branch = Branch::root(main_line, variations);
        for _ in main_line {
            branch = self.write_next_move(&branch).unwrap_or(branch);
        }
        // A variation takes the place of the move before it. So one that goes on past the end of
        // the main line repeats the last move, if there is one.
        for child in branch.children() {
            self.write_variation(main_line, child);
        }
    }

    /// Writes the first of the moves that follow `branch`, and then the others as variations.
    /// Returns the branch of that first move.
    fn write_next_move<'a>(&mut self, branch: &Branch<'a>) -> Option<Branch<'a>> {
        let mut children = branch.children().into_iter();
        let first = children.next()?;
        self.write_annotated_move("", first.moves);
        for other in children {
            self.write_variation(&[], other);
        }
        Some(first)
    }

    /// Writes `branch` in brackets, after the last of the moves in `repeated`, if it has any.
    fn write_variation(&mut self, repeated: &[usize], mut branch: Branch) {
        self.needs_turn_number = true;
        if repeated.is_empty() {
            self.write_annotated_move("(", branch.moves);
        } else {
            self.write_move("(", repeated, None);
            self.write_annotated_move("", branch.moves);
        }
        while let Some(next) = self.write_next_move(&branch) {
            branch = next;
        }
        self.text.push(')');
        self.needs_turn_number = true;
    }

    fn write_annotated_move(&mut self, bracket: &str, moves: &[usize]) {
        let mark = self
            .annotations
            .get(moves)
            .and_then(|annotation| annotation.mark);
        self.write_move(bracket, moves, mark);
        self.write_note(moves);
    }

    /// Writes the last of `moves` as the cell in which its checker lands.
    fn write_move(&mut self, bracket: &str, moves: &[usize], mark: Option<MoveMark>) {
        let ply = moves.len() - 1;
        let turn = match (ply % 2, std::mem::take(&mut self.needs_turn_number)) {
            (0, _) => format!("{}. ", ply / 2 + 1),
            (_, true) => format!("{}... ", ply / 2 + 1),
            (_, false) => String::new(),
        };
        let letter = char::from(b'a' + moves[ply] as u8);
        let row = moves.iter().filter(|&&column| column == moves[ply]).count();
        let mark = mark.map_or("", MoveMark::symbol);
        self.write_word(&format!("{bracket}{turn}{letter}{row}{mark}"));
    }

    fn write_note(&mut self, moves: &[usize]) {
        let annotation = self.annotations.get(moves);
        let note = comment::escape(annotation.map_or("", |annotation| &annotation.note));
        if let Some(first_line) = note.lines().next() {
            self.make_room(first_line.chars().count() + "{}".len());
            comment::enclose(&note, &mut self.text);
            self.needs_turn_number = true;
        }
    }

    fn write_word(&mut self, word: &str) {
        self.make_room(word.len());
        self.text.push_str(word);
    }

    /// Writes a space, or a line break if `width` more characters would not fit on the line.
    fn make_room(&mut self, width: usize) {
        let used = self.text.chars().rev().take_while(|&c| c != '\n').count();
        if used > 0 {
            self.text.push(if used + 1 + width > LINE_WIDTH {
                '\n'
            } else {
                ' '
            });
        }
    }
}
