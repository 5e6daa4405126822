//! The figures that `--check` is given, in every form that `solve` writes them.

use super::solution::Mark;
use crate::notation::file::{Field, Record, Request};
use crate::notation::{self, Quoted};

/// No score is further from 0.
const HIGHEST: i32 = 50;

#[derive(Debug, thiserror::Error)]
pub enum BadClaim {
    #[error("expected moves and then a score, or a field called score")]
    Missing,
    #[error("{0} is not a score")]
    NotAScore(Quoted),
}

/// What a record says of its position.
pub struct Claims {
    pub score: Option<Mark>,
    pub scores: Option<Vec<Mark>>,
    /// Columns, as written.
    pub best: Option<Vec<Mark>>,
    pub are_signs: bool,
}

impl Claims {
    pub fn of(record: &Record) -> Result<Self, BadClaim> {
        if !record
            .fields
            .iter()
            .any(|field| ["score", "scores"].contains(&field.key.as_str()))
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
                .map(one)
                .transpose()?
                .filter(|&score| score != Mark::Unproven),
            scores: list("scores")?,
            best: list("best")?,
            are_signs: record
                .get("weak")
                .is_some_and(|weak| weak.eq_ignore_ascii_case("true")),
        })
    }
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

/// Gives a plain line the fields that JSON would have. It is moves and a score, either way round, or
/// moves and a score for each column. What follows those is put in `further`.
pub fn with_fields(mut record: Record, request: Request) -> Record {
    let line = record.text.clone();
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
