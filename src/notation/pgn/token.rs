//! Cuts PGN into tokens. Any text can be cut, so that a fault in one game does not hide the next.

use super::MoveMark;
use super::comment::{CommentEnd, find_comment_end};
use super::result::split_result;
use super::tag::{WrittenTag, split_name, split_tag, starts_with_tag};
use crate::notation::text::is_space;
use crate::rules::Outcome;
use std::ops::Range;

/// The marks that the numeric annotation glyphs `$1` to `$6` stand for.
const GLYPHS: [(&str, MoveMark); 6] = [
    ("1", MoveMark::Good),
    ("2", MoveMark::Mistake),
    ("3", MoveMark::Brilliant),
    ("4", MoveMark::Blunder),
    ("5", MoveMark::Interesting),
    ("6", MoveMark::Dubious),
];

/// The characters of chess's signs for check and for who stands better, such as `#` and `+-`.
const SIGNS: &str = "+#=/-±∓⩲⩱∞.…";

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag(WrittenTag<'a>),
    UnclosedTag,
    /// The text between braces.
    Comment(&'a str),
    /// The text from a semicolon to the end of its line.
    LineComment(&'a str),
    UnclosedComment,
    VariationStart,
    VariationEnd,
    /// A turn number: `2.` before the turn's first move, or `2...` before its second.
    Turn {
        number: usize,
        is_second_move: bool,
    },
    /// A move, or something that stands where a move should.
    Word(&'a str),
    Mark(MoveMark),
    /// A glyph or a sign that says nothing about the game, or that no mark stands for.
    OtherSign,
    Result(Option<Outcome>),
}

impl Token<'_> {
    pub const FIRST_TURN: Self = Self::Turn {
        number: 1,
        is_second_move: false,
    };

    pub const fn is_tag(self) -> bool {
        matches!(self, Self::Tag(_) | Self::UnclosedTag)
    }

    pub const fn is_annotation(self) -> bool {
        matches!(
            self,
            Self::Comment(_) | Self::LineComment(_) | Self::Mark(_) | Self::OtherSign
        )
    }
}

/// Iterates over the tokens of a text whose lines end in LF, each with its place in the text.
#[derive(Clone)]
pub(super) struct Tokens<'a> {
    text: &'a str,
    rest: &'a str,
    has_cut_off_comment: bool,
}

/// Returns the offset of the first token in `text`, if it has one.
pub fn first_token_offset(text: &str) -> Option<usize> {
    Tokens::new(text).next().map(|(_, span)| span.start)
}

impl<'a> Tokens<'a> {
    pub const fn new(text: &'a str) -> Self {
        Self {
            text,
            rest: text,
            has_cut_off_comment: false,
        }
    }

    pub fn without_spans(self) -> impl Iterator<Item = Token<'a>> + Clone {
        self.map(|(token, _)| token)
    }

    /// Whether the tokens so far might be different if the text went on.
    pub const fn depend_on_end(&self) -> bool {
        self.rest.is_empty() || self.has_cut_off_comment
    }

    const fn offset(&self) -> usize {
        self.text.len() - self.rest.len()
    }

    fn take_while(&mut self, is_part: impl Fn(char) -> bool) -> &'a str {
        let length = self.rest.find(|c| !is_part(c)).unwrap_or(self.rest.len());
        self.take_bytes(length)
    }

    fn take_bytes(&mut self, length: usize) -> &'a str {
        let taken;
        (taken, self.rest) = self.rest.split_at(length);
        taken
    }

    fn take_line(&mut self) -> &'a str {
        self.take_while(|c| c != '\n')
    }

    /// Skips spaces, commas, Markdown's fences and lines that begin with `%` or `#`. Returns
    /// whether the next token is the first on its line.
    fn skip_gap(&mut self) -> bool {
        let mut starts_line = self.offset() == 0;
        loop {
            starts_line |= self.take_while(|c| is_space(c) || c == ',').contains('\n');
            if starts_line && self.rest.starts_with(['%', '#']) {
                self.take_line();
            } else if self.is_at_semicolon_in_list() {
                self.take_bytes(1);
            } else if !self.take_while(|c| c == '`').is_empty() {
                // A fence may name its language.
                self.take_while(|c| c.is_ascii_alphabetic() && starts_line);
            } else {
                return starts_line;
            }
        }
    }

    /// Whether a semicolon comes next that separates two numbers, as in `4;4;5`, and so opens no
    /// comment.
    fn is_at_semicolon_in_list(&self) -> bool {
        let around = &self.text.as_bytes()[self.offset().saturating_sub(1)..];
        self.offset() > 0 && matches!(around, [b'0'..=b'9', b';', b'0'..=b'9', ..])
    }

    fn take_tag(&mut self) -> Token<'a> {
        let Some((tag, rest)) = split_tag(self.rest) else {
            self.take_line();
            return Token::UnclosedTag;
        };
        self.rest = rest;
        Token::Tag(tag)
    }

    fn take_comment(&mut self) -> Token<'a> {
        match find_comment_end(self.rest) {
            CommentEnd::Closed(end) => Token::Comment(&self.take_bytes(end + 1)[1..end]),
            CommentEnd::Missing {
                resume_at,
                is_cut_off,
            } => {
                self.take_bytes(resume_at);
                self.has_cut_off_comment |= is_cut_off;
                Token::UnclosedComment
            }
        }
    }

    fn take_mark(&mut self) -> Token<'a> {
        let symbols = self.take_while(|c| "!?".contains(c));
        let is_written = |mark: &MoveMark| mark.symbol() == &symbols[..symbols.len().min(2)];
        let mark = MoveMark::ALL.into_iter().find(is_written);
        mark.map_or(Token::OtherSign, Token::Mark)
    }

    fn take_glyph(&mut self) -> Token<'a> {
        self.take_bytes(1);
        let number = self.take_while(|c| c.is_ascii_digit());
        let glyph = GLYPHS.iter().find(|(other, _)| *other == number);
        glyph.map_or(Token::OtherSign, |&(_, mark)| Token::Mark(mark))
    }

    fn take_word(&mut self, first: char) -> Token<'a> {
        // Markdown's bold type, or a line drawn between games, is not a result.
        if self.rest.starts_with("**") || self.rest.starts_with("---") {
            self.take_while(|c| c == first);
            return Token::OtherSign;
        }
        if let Some((result, rest)) = split_result(self.rest) {
            self.rest = rest;
            return Token::Result(result);
        }
        if let Some((turn, rest)) = split_turn(self.rest) {
            self.rest = rest;
            return turn;
        }
        let from_start = self.rest;
        self.take_bytes(first.len_utf8());
        self.take_while(|c| !is_space(c) && !"{}()[;$!?*,`".contains(c));
        let word = &from_start[..from_start.len() - self.rest.len()];
        // In chess, dashes alone are a pass, which must not be dropped in silence.
        if word.chars().all(|c| SIGNS.contains(c)) && word.contains(|c| c != '-') {
            return Token::OtherSign;
        }
        Token::Word(word.trim_end_matches(['+', '#']))
    }
}

/// If `text` begins with a turn number, returns it and the text after its dots.
pub(super) fn split_turn(text: &str) -> Option<(Token<'static>, &str)> {
    let after_number = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let number = text[..text.len() - after_number.len()].parse().ok()?;
    let rest = (after_number.strip_prefix(['.', '…'])?).trim_start_matches(['.', '…', ' ']);
    let dots = &after_number[..after_number.len() - rest.len()];
    let turn = Token::Turn {
        number,
        is_second_move: dots.trim_end() != ".",
    };
    Some((turn, rest))
}

impl<'a> Iterator for Tokens<'a> {
    type Item = (Token<'a>, Range<usize>);

    fn next(&mut self) -> Option<Self::Item> {
        let starts_line = self.skip_gap();
        let start = self.offset();
        let token = match self.rest.chars().next()? {
            '[' if starts_with_tag(self.rest) || starts_line && split_name(self.rest).is_some() => {
                self.take_tag()
            }
            '{' => self.take_comment(),
            ';' => Token::LineComment(self.take_line().trim_start_matches(';')),
            '(' | ')' => match self.take_bytes(1) {
                "(" => Token::VariationStart,
                _ => Token::VariationEnd,
            },
            '!' | '?' => self.take_mark(),
            '$' => self.take_glyph(),
            first => self.take_word(first),
        };
        Some((token, start..self.offset()))
    }
}
