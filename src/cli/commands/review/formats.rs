//! A review as a table, as JSON, and as CSV.

use crate::cli::input::Entry;
use crate::cli::records::{Heading, as_text, csv_rows, json_line};
use crate::computer::Lean;
use crate::explain::Idea;
use crate::review::{Grade, Judgement, Review};
use crate::rules::Game;
use crate::text::Numbering;
use serde::Serialize;

const CSV_NAMES: [&str; 11] = [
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

pub fn table(game: &Game, review: &Review, numbering: Numbering) -> String {
    let rules = game.rules();
    if game.moves().is_empty() {
        return format!("{}\n", review.words(numbering.into()));
    }
    let mut text = format!(
        "{} on {}, {} in a row\n{}\n",
        numbering.moves(game.moves()),
        rules.size_label(),
        rules.connect(),
        review.words(numbering.into())
    );
    for (_, judgement) in review
        .judged()
        .filter(|&(index, _)| Some(index) == review.deciding)
    {
        text += &format!("{}\n", judgement.words(numbering.into()));
    }
    let [red, black] = review
        .accuracy
        .map(|share| share.map_or("not known".to_owned(), |share| format!("{share}%")));
    text += &format!("Accuracy: Red {red}, Black {black}\n\n");
    let bests = review
        .judged()
        .map(|(_, judgement)| best(judgement, numbering).len());
    let width = bests.fold("Best".len(), usize::max);
    text += &format!(
        "Move  Side   Column  Score  {:width$}  Grade       Reason\n",
        "Best"
    );
    for (index, judgement) in review.judged() {
        let or_unknown = |field: String| {
            if field.is_empty() {
                "?".to_owned()
            } else {
                field
            }
        };
        text += &format!(
            "{:>4}  {:5}  {:>6}  {:>5}  {:width$}  {:10}  {}\n",
            index + 1,
            judgement.side.to_string(),
            numbering.column(judgement.column),
            or_unknown(number(judgement.score.score())),
            or_unknown(best(judgement, numbering)),
            judgement.grade.map_or("?", Grade::name),
            judgement.words(numbering.into())
        );
    }
    text
}

pub fn csv(entry: &Entry, review: &Review, numbering: Numbering) -> String {
    let row = |(index, judgement): (usize, &Judgement)| {
        vec![
            entry.line_number().to_string(),
            (index + 1).to_string(),
            judgement.side.key().to_owned(),
            numbering.column(judgement.column).to_string(),
            number(judgement.score.score()),
            number(judgement.best_score.score()),
            best(judgement, numbering),
            grade(judgement).unwrap_or_default(),
            (review.deciding == Some(index)).to_string(),
            judgement.words(numbering.into()),
        ]
    };
    csv_rows(entry, &CSV_NAMES, review.judged().map(row).collect())
}

pub fn csv_error(entry: &Entry, error: &str) -> String {
    let mut row = vec![String::new(); CSV_NAMES.len()];
    (row[0], row[CSV_NAMES.len() - 1]) = (entry.line_number().to_string(), as_text(error));
    csv_rows(entry, &CSV_NAMES, vec![row])
}

fn number(score: Option<i32>) -> String {
    score.map(|score| score.to_string()).unwrap_or_default()
}

fn best(judgement: &Judgement, numbering: Numbering) -> String {
    let columns = judgement
        .best
        .iter()
        .map(|&column| numbering.column(column).to_string());
    columns.collect::<Vec<_>>().join(" ")
}

fn grade(judgement: &Judgement) -> Option<String> {
    judgement.grade.map(|grade| grade.name().to_lowercase())
}

#[derive(Serialize)]
struct JsonReview {
    #[serde(flatten)]
    heading: Heading,
    deciding: Option<usize>,
    summary: String,
    accuracy: Accuracy,
    plies: Vec<Ply>,
}

#[derive(Serialize)]
struct Accuracy {
    red: Option<u8>,
    black: Option<u8>,
}

#[derive(Serialize)]
struct Ply {
    ply: usize,
    side: &'static str,
    column: usize,
    score: Option<i32>,
    best_score: Option<i32>,
    best: Option<Vec<usize>>,
    grade: Option<String>,
    reason: String,
    idea: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lean: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<usize>,
}

pub fn json(line: usize, game: &Game, review: &Review, numbering: Numbering) -> String {
    let [red, black] = review.accuracy;
    let plies = review.judged().map(|(index, judgement)| Ply {
        ply: index + 1,
        side: judgement.side.key(),
        column: numbering.column(judgement.column),
        score: judgement.score.score(),
        best_score: judgement.best_score.score(),
        best: (!judgement.best.is_empty()).then(|| {
            judgement
                .best
                .iter()
                .map(|&column| numbering.column(column))
                .collect()
        }),
        grade: grade(judgement),
        reason: judgement.words(numbering.into()),
        lean: judgement.lean.map(|lean| match lean {
            Lean::Towards(side) => side.key(),
            Lean::Even => "even",
        }),
        guess: judgement.guess.map(|column| numbering.column(column)),
        idea: judgement.explanation.idea().map(Idea::key),
    });
    json_line(&JsonReview {
        heading: Heading::new(line, game, numbering),
        deciding: review.deciding.map(|index| index + 1),
        summary: review.words(numbering.into()),
        accuracy: Accuracy { red, black },
        plies: plies.collect(),
    })
}
