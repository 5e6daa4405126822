//! Finds a saved game by what its row shows.

use super::{date_words, result_words, side_words};
use crate::notation::write_moves;
use crate::page::record::{Record, Time, folded};
use crate::rules::Player;
use crate::text::Wording;

/// Each of these belongs with the word before it, so that "Ann won" finds no game that Ann lost.
const JOINING: [&str; 8] = [
    "won", "resigned", "ran", "out", "of", "time", "turn", "first",
];

/// Phrases that must all be found, each in one part of the row.
pub struct Query(Vec<String>);

impl Query {
    pub fn new(text: &str) -> Self {
        let mut phrases: Vec<String> = Vec::new();
        for word in plain(text).split_whitespace() {
            match phrases.last_mut() {
                Some(last) if JOINING.contains(&word) || is_small_number(word) => {
                    *last += &format!(" {word}")
                }
                _ => phrases.push(word.to_owned()),
            }
        }
        Self(phrases)
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// `texts` are from [`row_texts`].
    pub fn is_in(&self, texts: &[String]) -> bool {
        let is_found = |phrase: &String| {
            // "Level 1" is not the start of "Level 11", nor "Ann won" the end of "Joann won".
            let wanted = match phrase.rsplit_once(' ') {
                Some((_, last)) if is_small_number(last) => format!("{phrase} "),
                Some(_) => format!(" {phrase}"),
                None => phrase.clone(),
            };
            texts.iter().any(|text| text.contains(&wanted))
        };
        self.0.iter().all(is_found)
    }
}

/// The parts of a game's row, and its moves, each with a space at either end.
pub fn row_texts(record: &Record, wording: Wording, date: fn(Time, bool) -> String) -> Vec<String> {
    let [red, black] = Player::BOTH.map(|side| side_words(record, side, wording));
    let (result, game) = (result_words(record, wording), record.game());
    let (rules, date) = (game.rules().words(wording), date_words(record, date));
    let texts = [red, black, result, rules, date, write_moves(game)];
    Vec::from(texts.map(|text| format!(" {} ", plain(&text))))
}

/// Folded, without commas, and with one space between words.
fn plain(text: &str) -> String {
    let text = folded(text).replace(',', " ").replace('’', "'");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Such as a level or a day of the month. A longer number may be a year, or moves.
fn is_small_number(word: &str) -> bool {
    word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_digit())
}
