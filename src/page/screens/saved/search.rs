//! Searches the saved games by the text that their rows show, and by their moves and notes.

use super::{date_text, players_text, result_text};
use crate::catalogue::{Language, tr};
use crate::notation::write_moves;
use crate::page::record::{GameRecord, Millis, fold_case_and_accents};
use crate::rules::{Player, Rules};
use crate::wording::Wording;

/// The words that a row may put next to a player's name, such as "won". A search keeps them in one
/// phrase with the name, so that "Ann won" does not find a game that Ann lost.
#[derive(Default)]
pub struct NamePhrases {
    words_before_name: Vec<String>,
    words_after_name: Vec<String>,
}

impl NamePhrases {
    /// Takes the words from the rows' own messages, since each language has its own word order.
    pub fn new(wording: Wording) -> Self {
        let name = wording.colour(Player::Black);
        let rules = Rules::default().with_first(Player::Black).describe(wording);
        let black_first = rules.rsplit(',').next().unwrap_or_default();
        let examples = [
            tr!(wording, "saved-won", name = &name),
            tr!(wording, "game-resigned", name = &name),
            tr!(wording, "game-out-of-time", name = &name),
            tr!(wording, "game-lost", name = &name),
            tr!(wording, "game-status-turn", name = &name),
            black_first.to_owned(),
        ];
        let words = |text| Vec::from_iter(normalise(text).split_whitespace().map(str::to_owned));
        let mut phrases = Self::default();
        for (before, after) in examples.iter().filter_map(|text| text.split_once(&name)) {
            phrases.words_before_name.extend(words(before));
            phrases.words_after_name.extend(words(after));
        }
        phrases
    }

    /// Whether `word` belongs to the same phrase as the word before it.
    fn joins(&self, previous: &str, word: &str) -> bool {
        self.words_before_name.iter().any(|known| known == previous)
            || self.words_after_name.iter().any(|known| known == word)
    }
}

/// The phrases of a search. A game matches if every phrase occurs within one of the texts of its
/// row.
pub struct SearchQuery(Vec<String>);

impl SearchQuery {
    pub fn new(text: &str, name_phrases: &NamePhrases) -> Self {
        let mut phrases: Vec<String> = Vec::new();
        let (text, mut previous) = (normalise(text), "");
        for word in text.split_whitespace() {
            match phrases.last_mut() {
                Some(last) if name_phrases.joins(previous, word) || is_small_number(word) => {
                    *last += &format!(" {word}")
                }
                _ => phrases.push(word.to_owned()),
            }
            previous = word;
        }
        Self(phrases)
    }

    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether every phrase occurs in one of `texts`, which come from [`searchable_texts`].
    pub fn matches(&self, texts: &[String]) -> bool {
        let is_found = |phrase: &String| {
            // A phrase of several words is padded with a space, so that "Level 1" does not match
            // "Level 11" and "Ann won" does not match "Joann won". A single word matches anywhere.
            let padded = match phrase.rsplit_once(' ') {
                Some((_, last)) if is_small_number(last) => format!("{phrase} "),
                Some(_) => format!(" {phrase}"),
                None => phrase.clone(),
            };
            texts.iter().any(|text| text.contains(&padded))
        };
        self.0.iter().all(is_found)
    }
}

/// Returns the normalised texts of a game's row, its moves and its notes. Each has a space at both ends, so
/// that a search can match word boundaries.
pub fn searchable_texts(
    record: &GameRecord,
    wording: Wording,
    format_date: fn(Language, Millis, bool) -> String,
) -> Vec<String> {
    let [red, black] = Player::BOTH.map(|side| players_text(record, side, wording));
    let (result, game) = (result_text(record, wording), record.game());
    let (rules, date) = (
        game.rules().describe(wording),
        date_text(record, wording, format_date),
    );
    let texts = [
        red,
        black,
        result,
        rules,
        date,
        write_moves(game),
        record.title(),
    ];
    let notes = (record.annotations().into_values()).map(|annotation| annotation.note);
    let pad = |text: String| format!(" {} ", normalise(&text));
    texts.into_iter().chain(notes).map(pad).collect()
}

/// Prepares text for comparison: folds its case and accents, removes commas and brackets,
/// straightens apostrophes, and leaves one space between words.
fn normalise(text: &str) -> String {
    let text = fold_case_and_accents(text)
        .replace([',', '(', ')'], " ")
        .replace('’', "'");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// Whether `word` is a number of one or two digits, such as a level or a day of the month. A longer
/// number may be a year or a list of moves.
fn is_small_number(word: &str) -> bool {
    word.len() <= 2 && word.bytes().all(|byte| byte.is_ascii_digit())
}
