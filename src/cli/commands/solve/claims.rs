//! Parses the scores that `solve --check` is to verify, in every format that `solve` itself writes.

use super::solution::Mark;
use crate::notation;
use crate::notation::file::{Field, Record, Request};
use crate::printable::Quoted;

/// No score on any board is further from 0 than this.
const HIGHEST: i32 = 50;

#[derive(Debug, thiserror::Error)]
pub enum BadClaim {
    #[error("expected moves and then a score, or a field called score")]
    Missing,
    #[error("{0} is not a score")]
    NotAScore(Quoted),
}

/// The results that an input record claims for its position.
pub struct Claims {
    pub score: Option<Mark>,
    pub scores: Option<Vec<Mark>>,
    /// The columns that are claimed to be best, numbered as they are in the input.
    pub best: Option<Vec<Mark>>,
    pub are_signs: bool,
    /// The names of the record's other fields that look like results, but cannot be checked.
    pub others: Vec<Quoted>,
}

impl Claims {
    pub fn of(record: &Record) -> Result<Self, BadClaim> {
        if !record
            .fields
            .iter()
            .any(|field| ["score", "scores", "movescore"].contains(&field.key.as_str()))
        {
            return Err(BadClaim::Missing);
        }
        let one = |word: &str| mark(word).ok_or_else(|| BadClaim::NotAScore(word.into()));
        let list = |key| {
            record
                .get(key)
                .map(|list| words(list.trim_matches(['[', ']'])).map(one).collect())
                .transpose()
        };
        Ok(Self {
            score: record
                .get("score")
                .map(|score| one(&score.replace(',', ".")).or_else(|_| one(score)))
                .transpose()?,
            // A Kaggle data set has the columns' scores in a field whose key is `movescore`.
            scores: list("scores")?.or(list("movescore")?),
            others: others(record),
            best: list("best")?,
            are_signs: record
                .get("weak")
                .is_some_and(|weak| weak.eq_ignore_ascii_case("true")),
        })
    }
}

/// Returns the names of the fields that look like results but are not checked. Such a field holds
/// numbers or a boolean, or has a name like "result", and is not a label such as an id.
fn others(record: &Record) -> Vec<Quoted> {
    const LABELS: &str = "line size connect inarow columns cols width rows height mark first \
        tomove weak further game name student no n";
    const RESULTS: [&str; 6] = ["score", "best", "result", "win", "outcome", "verdict"];
    let scores = if record.get("scores").is_some() {
        "scores"
    } else {
        "movescore"
    };
    let mut compared = vec!["score", scores, "best", "bestline"];
    let mut is_other = |field: &&Field| {
        let key = field.key.as_str();
        // Only the first field with each of these names is compared, so a duplicate counts as
        // unchecked.
        if let Some(at) = compared.iter().position(|name| *name == key) {
            compared.remove(at);
            return false;
        }
        // Treat pandas' index column as a label. pandas writes it with no name, and calls it
        // "Unnamed: 0" after reading it back.
        let is_label = key.is_empty()
            || key.starts_with("unnamed")
            || ["id", "index", "number", "line"]
                .iter()
                .any(|end| key.ends_with(end))
                && !key.contains("best")
            || LABELS.split(' ').any(|label| label == key);
        let is_figure = words(field.value.trim_matches(['[', ']']))
            .all(|word| word.parse().is_ok_and(f64::is_finite) || mark(word).is_some())
            || field.value.starts_with(['{', '[']) && field.value.contains(char::is_numeric)
            || field.value.trim().to_lowercase().parse::<bool>().is_ok();
        !is_label && (is_figure || RESULTS.iter().any(|part| key.contains(part)))
    };
    let given = record
        .fields
        .iter()
        .filter(|field| !field.value.trim().is_empty());
    given
        .filter(&mut is_other)
        .map(|field| field.name.as_str().into())
        .collect()
}

fn words(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty())
}

fn mark(word: &str) -> Option<Mark> {
    let word = word.trim_matches('"').replace('−', "-");
    let whole = word
        .split_once('.')
        .filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'));
    match whole.map_or(&word[..], |(whole, _)| whole) {
        "-" | "full" => Some(Mark::Full),
        "?" | "null" => Some(Mark::Unproven),
        number => number
            .parse()
            .ok()
            .filter(|score| (-HIGHEST..=HIGHEST).contains(score))
            .map(Mark::Score),
    }
}

/// Splits a line of plain text into the fields that its JSON form would have. The line holds either
/// moves and a score, in either order, or moves and a score for each column. Any text after those
/// goes into a field called `further`.
pub fn with_fields(mut record: Record, request: Request) -> Record {
    let line = record
        .text
        .split(" #")
        .next()
        .unwrap_or_default()
        .to_owned();
    let all: Vec<&str> = words(&line).collect();
    let ([], [first, second, ..]) = (&record.fields[..], &all[..]) else {
        return record;
    };
    let read = |moves: &str| notation::read(moves, request.hints).ok();
    let last = all.len() - 1;
    let before_last = line
        .trim_end_matches([' ', '\t', ',', ';'])
        .strip_suffix(all[last])
        .unwrap_or_default();
    let width = read(first).map_or(usize::MAX - 1, |game| game.rules().width());
    let ways = [
        (before_last, "score", last..last + 1, last + 1),
        (*first, "scores", 1..width + 1, width + 1),
        (*first, "score", 1..2, 2),
        (*second, "score", 0..1, 2),
    ];
    let are_marks =
        |words: &[&str]| words.iter().all(|word| mark(word).is_some()) && words != ["-"];
    let mut ways = ways
        .into_iter()
        .filter(|(.., marks, _)| all.get(marks.clone()).is_some_and(are_marks));
    if let Some((moves, name, marks, end)) = ways
        .clone()
        .find(|way| read(way.0).is_some())
        .or_else(|| ways.next())
    {
        record.text = moves.to_owned();
        record.fields = vec![
            Field::new(name, &all[marks].join(" ")),
            Field::new("further", &all[end..].join(" ")),
        ];
    }
    record
}
