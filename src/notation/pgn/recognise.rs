//! Tells PGN from other text: a list of moves, prose, or a game of chess.

use super::token::{Token, Tokens};

/// Whether `text` begins with the first turn and a move, apart from comments.
pub fn begins_like_movetext(text: &str) -> bool {
    let tokens = Tokens::new(text).without_spans();
    let mut tokens =
        tokens.filter(|token| !token.is_annotation() && *token != Token::VariationStart);
    matches!(tokens.next(), Some(Token::Turn { number: 1, .. }))
        && matches!(tokens.next(), Some(Token::Word(_)))
}

/// Whether `text` has anything that a plain list of moves on one line does not have.
pub fn has_pgn_syntax(text: &str) -> bool {
    let continues_game = !begins_like_movetext(text);
    Tokens::new(text).any(|(token, span)| {
        match token {
            // A list of moves may be separated by semicolons.
            Token::LineComment(text) => text.contains(|c: char| c.is_alphabetic() && c > 'j'),
            Token::Turn { is_second_move, .. } => is_second_move || continues_game,
            Token::Mark(_) => {
                text[span.clone()].starts_with('$') || text[..span.start].ends_with(' ')
            }
            Token::Result(_) => continues_game,
            Token::OtherSign => text[span].starts_with('$'),
            Token::Word(_) => false,
            _ => true,
        }
    })
}

/// Whether `text` is words about games, such as a heading, and no part of a game.
pub fn is_prose(text: &str) -> bool {
    let mut tokens = Tokens::new(text).without_spans();
    let is_word = |token| matches!(token, Token::Word(word) if word.chars().filter(|c| c.is_alphabetic()).count() > 2);
    let is_of_game = |token| match token {
        Token::Word(word) => matches!(word.as_bytes(), [b'a'..=b'j', b'1'..=b'9']),
        Token::Tag(_) | Token::UnclosedTag | Token::FIRST_TURN | Token::Result(_) => true,
        _ => false,
    };
    tokens.clone().any(is_word) && !tokens.any(is_of_game)
}

/// Whether `text`, which could not be read, is a game of chess.
pub(super) fn is_chess(text: &str) -> bool {
    let mut tokens = Tokens::new(text).without_spans();
    let names_white =
        (tokens.clone()).any(|token| matches!(token, Token::Tag(tag) if tag.name == "White"));
    let mut words = tokens.by_ref().filter_map(|token| match token {
        Token::Word(word) => Some(word),
        _ => None,
    });
    let first = words.next().unwrap_or_default();
    let opens_with_pawn = matches!(first.as_bytes(), [b'a'..=b'h', b'3' | b'4']);
    is_chess_move(first) || opens_with_pawn && (names_white || words.any(is_chess_move))
}

/// Whether `word` is a move that only chess has, such as `Nf3`, `exd5` or `O-O`.
fn is_chess_move(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [
            b'K' | b'Q' | b'R' | b'B' | b'N',
            ..,
            b'a'..=b'h',
            b'1'..=b'8'
        ] | [b'a'..=b'h', b'x', b'a'..=b'h', b'1'..=b'8']
            | [b'O', b'-', b'O', ..]
    )
}
