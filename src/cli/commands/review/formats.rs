//! Formats a review as a table, as JSON or as CSV.

use crate::cli::input::InputEntry;
use crate::cli::records::{PositionFields, csv_records, json_line};
use crate::computer::Lean;
use crate::review::{Grade, Judgement, Review};
use crate::rules::Game;
use crate::wording::Numbering;
use serde::Serialize;
use serde_json::json;

pub const CSV_COLUMN_NAMES: [&str; 11] = [
    "line",
    "ply",
    "side",
    "column",
    "score",
    "best_score",
    "best",
    "grade",
    "deciding",
    "reason",
    "error",
];

pub fn to_table(game: &Game, review: &Review, numbering: Numbering) -> String {
    let rules = game.rules();
    if review.judged().next().is_none() {
        return format!("{}\n", review.summary_text(numbering.into()));
    }
    let mut text = format!(
        "{} on {}, {} in a row\n{}\n",
        numbering.moves_text(game.moves()),
        rules.size_label(),
        rules.connect(),
        review.summary_text(numbering.into())
    );
    if let Some(judgement) = review
        .turning_point
        .and_then(|index| review.judgements[index].as_ref())
    {
        text += &format!("{}\n", judgement.reason_text(numbering.into()));
    }
    if let Some(index) = review
        .deciding
        .filter(|&index| Some(index) != review.turning_point)
    {
        text += &format!(
            "With perfect play, move {} would have decided it.\n",
            index + 1
        );
    }
    text += &format!("{}\n", review.accuracy_text(numbering.into()));
    text += "Chances are Red's, estimated from games between computer levels.\n\n";
    let best = |judgement: &Judgement| match &judgement.best[..] {
        [] => "?".to_owned(),
        columns => numbering.join_columns(columns, " "),
    };
    let best_text_lengths = review.judged().map(|(_, judgement)| best(judgement).len());
    let width = best_text_lengths.fold("Best".len(), usize::max);
    text += &format!(
        "Move  Side   Column  Score  {:width$}  Grade       Chances  Reason\n",
        "Best"
    );
    for (index, judgement) in review.judged() {
        text += &format!(
            "{:>4}  {:5}  {:>6}  {:>5}  {:width$}  {:10}  {:>7}  {}\n",
            index + 1,
            judgement.side.to_string(),
            numbering.column_number(judgement.column),
            judgement
                .score
                .score()
                .map_or("?".to_owned(), |score| score.to_string()),
            best(judgement),
            judgement
                .grade
                .map_or("?".to_owned(), |grade| grade.to_string()),
            format!(
                "{}%{}",
                judgement.chances,
                if judgement.is_guess { "?" } else { "" }
            ),
            judgement.reason_text(numbering.into())
        );
    }
    text
}

pub fn to_csv(entry: &InputEntry, review: &Review, numbering: Numbering) -> String {
    let row = |ply: JsonPly| {
        let mut row = json!(ply);
        row["line"] = entry.line_number().into();
        row["deciding"] = (review.deciding == Some(ply.ply - 1)).into();
        row
    };
    csv_records(
        entry,
        &CSV_COLUMN_NAMES,
        json_plies(review, numbering).map(row),
    )
}

#[derive(Serialize)]
struct JsonReview {
    line: usize,
    #[serde(flatten)]
    position: PositionFields,
    deciding: Option<usize>,
    turning_point: Option<usize>,
    summary: String,
    accuracy: BySide<Option<u8>>,
    graded: BySide<usize>,
    plies: Vec<JsonPly>,
}

#[derive(Serialize)]
struct BySide<T> {
    red: T,
    black: T,
}

impl<T> From<[T; 2]> for BySide<T> {
    fn from([red, black]: [T; 2]) -> Self {
        Self { red, black }
    }
}

#[derive(Serialize)]
struct JsonPly {
    ply: usize,
    side: &'static str,
    column: usize,
    score: Option<i32>,
    best_score: Option<i32>,
    best: Option<Vec<usize>>,
    chances: u8,
    grade: Option<&'static str>,
    reason: String,
    idea: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lean: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<usize>,
}

fn json_plies(review: &Review, numbering: Numbering) -> impl Iterator<Item = JsonPly> {
    review.judged().map(move |(index, judgement)| JsonPly {
        ply: index + 1,
        side: judgement.side.lowercase_name(),
        column: numbering.column_number(judgement.column),
        score: judgement.score.score(),
        best_score: judgement.best_score.score(),
        best: (!judgement.best.is_empty()).then(|| {
            judgement
                .best
                .iter()
                .map(|&column| numbering.column_number(column))
                .collect()
        }),
        chances: judgement.chances,
        grade: judgement.grade.map(Grade::key),
        reason: judgement.reason_text(numbering.into()),
        lean: judgement.lean.map(Lean::key),
        guess: judgement
            .guess
            .map(|column| numbering.column_number(column)),
        idea: judgement
            .explanation_behind_reason()
            .stated_reason()
            .map(|reason| reason.tactic.key()),
    })
}

pub fn to_json(entry: &InputEntry, game: &Game, review: &Review, numbering: Numbering) -> String {
    json_line(&JsonReview {
        line: entry.line_number(),
        position: PositionFields::new(game, numbering),
        deciding: review.deciding.map(|index| index + 1),
        turning_point: review.turning_point.map(|index| index + 1),
        summary: review.summary_text(numbering.into()),
        accuracy: review.accuracy.into(),
        graded: review.graded.into(),
        plies: json_plies(review, numbering).collect(),
    })
}
