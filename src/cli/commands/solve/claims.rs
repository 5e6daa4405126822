//! Parses the scores that `solve --check` is to verify, in every format that `solve` itself writes.

use super::solution::PrintedScore;
use crate::notation::file::{FileOptions, FileRecord, RecordField};
use crate::notation::{self, Hints};
use crate::printable::QuotedExcerpt;

/// No score on any board is further from 0 than this.
const MAX_ABSOLUTE_SCORE: i32 = 50;

const VALUE_SEPARATORS: [char; 4] = [' ', '\t', ',', ';'];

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

    /// Returns the position's score, followed by the columns' scores.
    pub fn all_scores(&self) -> impl Iterator<Item = PrintedScore> {
        let column_scores = self.column_scores.iter().flatten().copied();
        self.score.into_iter().chain(column_scores)
    }
}

/// Returns the names of the fields that look like results but are not checked. Such a field holds
/// numbers or a boolean, or has a name like "result", and is not a label such as an id.
fn unchecked_result_fields(record: &FileRecord) -> Vec<QuotedExcerpt> {
    let column_scores_name = if record.field_value("scores").is_some() {
        "scores"
    } else {
        "movescore"
    };
    let mut names_to_compare = vec!["score", column_scores_name, "best", "bestline"];
    let mut unchecked_names = Vec::new();
    for field in &record.fields {
        if field.value.trim().is_empty() {
            continue;
        }
        let name = field.normalised_name.as_str();
        // Only the first field with each of these names is compared, so a duplicate counts as
        // unchecked.
        if let Some(index) = names_to_compare.iter().position(|&other| other == name) {
            names_to_compare.remove(index);
            continue;
        }
        if !is_label_name(name) && (holds_numbers_or_boolean(&field.value) || is_result_name(name))
        {
            unchecked_names.push(field.name.as_str().into());
        }
    }
    unchecked_names
}

/// Whether a field with this normalised name describes the record, as an id or a board size does,
/// and so is not a result.
fn is_label_name(name: &str) -> bool {
    const LABEL_NAMES: &str = "line size connect inarow columns cols width rows height mark first \
        tomove weak further game name student no n";
    const LABEL_ENDINGS: [&str; 4] = ["id", "index", "number", "line"];
    // pandas writes its index column with no name, and calls it "Unnamed: 0" after reading it back.
    let is_pandas_index = name.is_empty() || name.starts_with("unnamed");
    let has_label_ending =
        LABEL_ENDINGS.iter().any(|ending| name.ends_with(ending)) && !name.ends_with("valid");
    is_pandas_index
        || (has_label_ending && !is_result_name(name))
        || LABEL_NAMES.split(' ').any(|label| label == name)
}

fn is_result_name(name: &str) -> bool {
    const RESULT_NAME_PARTS: [&str; 6] = ["score", "best", "result", "win", "outcome", "verdict"];
    RESULT_NAME_PARTS.iter().any(|part| name.contains(part))
}

/// Whether `value` is a number or a list of numbers, a JSON object or array with a digit in it, or
/// a boolean.
fn holds_numbers_or_boolean(value: &str) -> bool {
    let is_number =
        |word: &str| word.parse().is_ok_and(f64::is_finite) || parse_score(word).is_some();
    split_values(value.trim_matches(['[', ']'])).all(is_number)
        || (value.starts_with(['{', '[']) && value.contains(char::is_numeric))
        || value.trim().to_lowercase().parse::<bool>().is_ok()
}

fn split_values(text: &str) -> impl DoubleEndedIterator<Item = &str> {
    text.split(VALUE_SEPARATORS).filter(|word| !word.is_empty())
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
    if !record.fields.is_empty() {
        return record;
    }
    let text = record.position_text.as_str();
    let line = text.split_once(" #").map_or(text, |(line, _comment)| line);
    let values: Vec<&str> = split_values(line).collect();
    if let Some(split) = choose_split(line, &values, read_options.hints) {
        record.fields = vec![
            RecordField::new(split.scores_field_name, &split.scores.join(" ")),
            RecordField::new("further", &split.further.join(" ")),
        ];
        record.position_text = split.moves.to_owned();
    }
    record
}

/// One way to divide a line of plain text into moves, scores and further text.
#[derive(Clone, Copy)]
struct LineSplit<'a> {
    moves: &'a str,
    /// `score` for the position's score, or `scores` for a score for each column.
    scores_field_name: &'static str,
    scores: &'a [&'a str],
    further: &'a [&'a str],
}

impl LineSplit<'_> {
    /// Whether every value in `scores` is a score. A lone `-` is not, because `solve` writes that
    /// for the moves of the empty board.
    fn has_valid_scores(&self) -> bool {
        self.scores.iter().all(|word| parse_score(word).is_some()) && self.scores != ["-"]
    }
}

/// Of the splits of `line` whose scores are valid, returns the first whose moves can be read, or
/// else simply the first. `values` are the values in `line`.
fn choose_split<'a>(line: &'a str, values: &'a [&'a str], hints: Hints) -> Option<LineSplit<'a>> {
    let [first, second, ..] = *values else {
        return None;
    };
    let read_moves = |moves: &str| notation::read(moves, hints).ok();
    let last_index = values.len() - 1;
    // The moves may have separators between them, as in `4 4 5 -2`.
    let score_last = LineSplit {
        moves: line
            .trim_end_matches(VALUE_SEPARATORS)
            .strip_suffix(values[last_index])
            .unwrap_or_default(),
        scores_field_name: "score",
        scores: &values[last_index..],
        further: &[],
    };
    let score_for_each_column = read_moves(first).and_then(|game| {
        let (scores, further) = values[1..].split_at_checked(game.rules().width())?;
        Some(LineSplit {
            moves: first,
            scores_field_name: "scores",
            scores,
            further,
        })
    });
    let score_second = LineSplit {
        moves: first,
        scores_field_name: "score",
        scores: &values[1..2],
        further: &values[2..],
    };
    let score_first = LineSplit {
        moves: second,
        scores_field_name: "score",
        scores: &values[..1],
        further: &values[2..],
    };
    let splits = [
        Some(score_last),
        score_for_each_column,
        Some(score_second),
        Some(score_first),
    ];
    let mut valid_splits = splits
        .into_iter()
        .flatten()
        .filter(LineSplit::has_valid_scores);
    valid_splits
        .clone()
        .find(|split| read_moves(split.moves).is_some())
        .or_else(|| valid_splits.next())
}
