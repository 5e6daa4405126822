//! The answers that `--check` is given, in every form that `solve` writes them.

use super::table::Row;
use crate::notation::Reading;

/// No score is further from 0.
const HIGHEST: i32 = 50;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expected {
    Nothing,
    /// The input has no score where it should.
    Unreadable,
    Score(i32),
    /// The same, as 1, 0 or -1.
    Sign(i32),
    /// One for each column, and whether they are signs.
    Columns(Vec<Mark>, bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Score(i32),
    Full,
    Unproven,
}

fn mark(word: &str) -> Option<Mark> {
    let word = word.trim_matches('"').replace('−', "-");
    let whole = word
        .split_once('.')
        .filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'))
        .map_or(&word[..], |(whole, _)| whole);
    match whole {
        "-" | "full" => Some(Mark::Full),
        "?" | "null" => Some(Mark::Unproven),
        number => number
            .parse()
            .ok()
            .filter(|score: &i32| (-HIGHEST..=HIGHEST).contains(score))
            .map(Mark::Score),
    }
}

fn single(mark: Mark, is_sign: bool) -> Option<Expected> {
    match mark {
        Mark::Score(score) if is_sign => Some(Expected::Sign(score)),
        Mark::Score(score) => Some(Expected::Score(score)),
        Mark::Unproven => Some(Expected::Nothing),
        Mark::Full => None,
    }
}

pub(super) fn of_record(record: &Row) -> Result<Expected, String> {
    let is_sign = record.get("weak") == Some("true");
    let read = match (record.get("scores"), record.get("score")) {
        (Some(scores), _) => scores
            .split(' ')
            .map(mark)
            .collect::<Option<_>>()
            .map(|marks| Expected::Columns(marks, is_sign)),
        (None, Some(score)) => mark(score).and_then(|mark| single(mark, is_sign)),
        (None, None) => record.has("score").then_some(Expected::Nothing),
    };
    read.ok_or_else(|| "expected a score in a field called score".to_owned())
}

/// Moves and a score, either way round, perhaps with further fields; or moves and a score for each column.
pub(super) fn of_line(
    line: &str,
    read: &dyn Fn(&str) -> Result<Reading, String>,
) -> (Result<Reading, String>, Expected) {
    let words: Vec<&str> = line
        .split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty())
        .collect();
    let unscored = (
        Err("expected moves and then a score".to_owned()),
        Expected::Unreadable,
    );
    let [first, second, ..] = words[..] else {
        return unscored;
    };
    if first == "?" {
        return (unscored.0, Expected::Nothing);
    }
    let scored = |moves: &str, score: &str| Some((read(moves), single(mark(score)?, false)?));
    let all_columns = || {
        let reading = read(first).ok()?;
        let marks = words
            .get(1..=reading.game.rules().width())?
            .iter()
            .map(|word| mark(word))
            .collect::<Option<_>>()?;
        Some((Ok(reading), Expected::Columns(marks, false)))
    };
    let last = words[words.len() - 1];
    let before_last = line
        .trim_end_matches([' ', '\t', ',', ';'])
        .strip_suffix(last)
        .unwrap_or_default();
    let readings = [
        scored(before_last, last),
        all_columns(),
        scored(first, second),
        scored(second, first),
    ];
    let mut readings = readings.into_iter().flatten();
    readings
        .clone()
        .find(|(read, _)| read.is_ok())
        .or_else(|| readings.next())
        .unwrap_or(unscored)
}
