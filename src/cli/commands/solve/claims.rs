//! Parses the scores that `solve --check` is to verify, in every format that `solve` itself writes.

use super::solution::PrintedScore;
use crate::notation;
use crate::notation::file::{FileOptions, FileRecord, RecordField};
use crate::printable::QuotedExcerpt;

/// No score on any board is further from 0 than this.
const MAX_ABSOLUTE_SCORE: i32 = 50;

#[derive(Debug, thiserror::Error)]
pub enum ClaimError {
    #[error("expected moves and then a score, or a field called score")]
    MissingScore,
    #[error("{0} is not a score")]
    NotAScore(QuotedExcerpt),
}

/// The results that an input record claims for its position.
pub struct ClaimedResults {
    pub score: Option<PrintedScore>,
    pub column_scores: Option<Vec<PrintedScore>>,
    /// The columns that are claimed to be best, numbered as they are in the input.
    pub best_columns: Option<Vec<PrintedScore>>,
    pub are_signs_only: bool,
    /// The names of the record's other fields that look like results, but cannot be checked.
    pub unchecked_field_names: Vec<QuotedExcerpt>,
}

impl ClaimedResults {
    pub fn from_record(record: &FileRecord) -> Result<Self, ClaimError> {
        if !record
            .fields
            .iter()
            .any(|field| ["score", "scores", "movescore"].contains(&field.normalised_name.as_str()))
        {
            return Err(ClaimError::MissingScore);
        }
        let parse_one =
            |word: &str| parse_score(word).ok_or_else(|| ClaimError::NotAScore(word.into()));
        let list = |key| {
            record
                .field_value(key)
                .map(|list| {
                    split_values(list.trim_matches(['[', ']']))
                        .map(parse_one)
                        .collect()
                })
                .transpose()
        };
        Ok(Self {
            score: record
                .field_value("score")
                .map(|score| parse_one(&score.replace(',', ".")).or_else(|_| parse_one(score)))
                .transpose()?,
            // A Kaggle data set has the columns' scores in a field whose key is `movescore`.
            column_scores: list("scores")?.or(list("movescore")?),
            unchecked_field_names: unchecked_result_fields(record),
            best_columns: list("best")?,
            are_signs_only: record
                .field_value("weak")
                .is_some_and(|weak| weak.eq_ignore_ascii_case("true")),
        })
    }
}

/// Returns the names of the fields that look like results but are not checked. Such a field holds
/// numbers or a boolean, or has a name like "result", and is not a label such as an id.
fn unchecked_result_fields(record: &FileRecord) -> Vec<QuotedExcerpt> {
    const LABEL_FIELD_NAMES: &str = "line size connect inarow columns cols width rows height mark first \
        tomove weak further game name student no n";
    const RESULT_FIELD_NAME_PARTS: [&str; 6] =
        ["score", "best", "result", "win", "outcome", "verdict"];
    let scores = if record.field_value("scores").is_some() {
        "scores"
    } else {
        "movescore"
    };
    let mut compared = vec!["score", scores, "best", "bestline"];
    let mut is_unchecked_result = |field: &&RecordField| {
        let key = field.normalised_name.as_str();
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
            || LABEL_FIELD_NAMES.split(' ').any(|label| label == key);
        let is_figure = split_values(field.value.trim_matches(['[', ']']))
            .all(|word| word.parse().is_ok_and(f64::is_finite) || parse_score(word).is_some())
            || field.value.starts_with(['{', '[']) && field.value.contains(char::is_numeric)
            || field.value.trim().to_lowercase().parse::<bool>().is_ok();
        !is_label
            && (is_figure
                || RESULT_FIELD_NAME_PARTS
                    .iter()
                    .any(|part| key.contains(part)))
    };
    let given = record
        .fields
        .iter()
        .filter(|field| !field.value.trim().is_empty());
    given
        .filter(&mut is_unchecked_result)
        .map(|field| field.name.as_str().into())
        .collect()
}

fn split_values(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split([' ', '\t', ',', ';'])
        .filter(|word| !word.is_empty())
}

fn parse_score(word: &str) -> Option<PrintedScore> {
    let word = word.trim_matches('"').replace('−', "-");
    let whole = word
        .split_once('.')
        .filter(|(_, zeros)| zeros.bytes().all(|byte| byte == b'0'));
    match whole.map_or(&word[..], |(whole, _)| whole) {
        "-" | "full" => Some(PrintedScore::FullColumn),
        "?" | "null" => Some(PrintedScore::Unproven),
        number => number
            .parse()
            .ok()
            .filter(|score| (-MAX_ABSOLUTE_SCORE..=MAX_ABSOLUTE_SCORE).contains(score))
            .map(PrintedScore::Score),
    }
}

/// Splits a line of plain text into the fields that its JSON form would have. The line holds either
/// moves and a score, in either order, or moves and a score for each column. Any text after those
/// goes into a field called `further`.
pub fn split_plain_line_into_fields(
    mut record: FileRecord,
    read_options: FileOptions,
) -> FileRecord {
    let line = record
        .position_text
        .split(" #")
        .next()
        .unwrap_or_default()
        .to_owned();
    let values: Vec<&str> = split_values(&line).collect();
    let ([], [first, second, ..]) = (&record.fields[..], &values[..]) else {
        return record;
    };
    let read = |moves: &str| notation::read(moves, read_options.hints).ok();
    let last = values.len() - 1;
    let before_last = line
        .trim_end_matches([' ', '\t', ',', ';'])
        .strip_suffix(values[last])
        .unwrap_or_default();
    let width = read(first).map_or(usize::MAX - 1, |game| game.rules().width());
    let layouts = [
        (before_last, "score", last..last + 1, last + 1),
        (*first, "scores", 1..width + 1, width + 1),
        (*first, "score", 1..2, 2),
        (*second, "score", 0..1, 2),
    ];
    let are_scores =
        |words: &[&str]| words.iter().all(|word| parse_score(word).is_some()) && words != ["-"];
    let mut layouts = layouts
        .into_iter()
        .filter(|(.., score_range, _)| values.get(score_range.clone()).is_some_and(are_scores));
    if let Some((moves, name, score_range, end)) = layouts
        .clone()
        .find(|layout| read(layout.0).is_some())
        .or_else(|| layouts.next())
    {
        record.position_text = moves.to_owned();
        record.fields = vec![
            RecordField::new(name, &values[score_range].join(" ")),
            RecordField::new("further", &values[end..].join(" ")),
        ];
    }
    record
}
