//! Finds where one game ends and the next begins, even if the first cannot be read.

use super::result::split_result;
use super::tag::starts_with_tag;
use super::token::{Token, Tokens, split_turn};
use std::collections::BTreeMap;

/// Where the first game in a text ends.
pub struct GameEnd {
    pub offset: usize,
    /// Whether the game would end there whatever followed the text.
    pub is_certain: bool,
    /// Whether the game's moves close with a result.
    pub has_result: bool,
}

/// Finds the end of the first game in `text`. The next game begins at a tag that follows moves, at
/// whatever follows a result, or at a line that numbers the turns from 1 again.
pub fn find_game_end(text: &str) -> GameEnd {
    let mut tokens = Tokens::new(text);
    let (mut tag_offsets, mut last_of_movetext) = (BTreeMap::new(), None);
    let (mut game_end, mut token_end, mut paragraph_start) = (0, 0, 0);
    let offset = loop {
        let Some((token, span)) = tokens.next() else {
            break text.len();
        };
        let line_breaks = text[token_end..span.start].matches('\n').count();
        if line_breaks > 1 {
            paragraph_start = token_end;
        }
        let follows_result = matches!(last_of_movetext, Some(Token::Result(_)));
        let is_of_next_game = match token {
            _ if token.is_tag() && last_of_movetext.is_some() => true,
            // A game may have tags and nothing else. The next one then repeats a tag after a blank
            // line.
            Token::Tag(tag)
                if *tag_offsets.entry(tag.name).or_insert(span.start) < paragraph_start =>
            {
                break paragraph_start;
            }
            // A variation may close with a result of its own.
            Token::VariationEnd | Token::Result(_) => false,
            _ if token.is_annotation() => {
                follows_result && (line_breaks > 1 || game_end < token_end)
            }
            Token::FIRST_TURN if !follows_result => {
                let starts_line = line_breaks > 0 || text[..span.start].ends_with('\n');
                starts_line && last_of_movetext.is_some_and(|last| last != Token::VariationStart)
            }
            _ => follows_result,
        };
        token_end = span.end;
        // A comment alone is not a game, so it stays with this one unless another game follows.
        match token {
            _ if is_of_next_game && token.is_annotation() => continue,
            _ if is_of_next_game => break game_end,
            _ if token.is_tag() || token.is_annotation() => {}
            _ => last_of_movetext = Some(token),
        }
        game_end = span.end;
    };
    GameEnd {
        offset,
        is_certain: !tokens.depend_on_end(),
        has_result: matches!(last_of_movetext, Some(Token::Result(_))),
    }
}

pub(super) fn count_games(mut text: &str) -> usize {
    let mut count = 0;
    while !text.is_empty() {
        (text, count) = (&text[find_game_end(text).offset..], count + 1);
    }
    count
}

/// Whether `line` begins with a tag or with the first turn.
pub fn is_first_line_of_game(line: &str) -> bool {
    starts_with_tag(line) || split_turn(line).is_some_and(|(turn, _)| turn == Token::FIRST_TURN)
}

/// Returns the offset of the first later line that seems to begin a game, in a `text` that cannot
/// be cut into tokens because a comment in it is never closed.
pub(super) fn find_next_game(text: &str) -> Option<usize> {
    let mut offset = 0;
    for line in text.split_inclusive('\n') {
        if offset > 0 && is_first_line_of_game(line) {
            return Some(offset);
        }
        let last_word = line.trim_end().rsplit(' ').next().unwrap_or_default();
        if split_result(last_word).is_some_and(|(_, rest)| rest.is_empty())
            && offset + line.len() < text.len()
        {
            return Some(offset + line.trim_end().len() - last_word.len());
        }
        offset += line.len();
    }
    None
}
