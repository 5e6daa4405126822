//! A review as a table, as JSON, and as CSV.

use super::batch::Item;
use crate::notation::write_moves;
use crate::review::{Grade, Judgement, Review};
use crate::rules::{Game, Player};
use serde::Serialize;

pub const CSV_HEADER: &str = "line,ply,side,column,score,best_score,best,grade,deciding,reason\n";

pub fn table(game: &Game, review: &Review) -> String {
    let rules = game.rules();
    if game.moves().is_empty() {
        return format!("{}\n", review.summary);
    }
    let mut text = format!(
        "{} on {}, {} in a row\n{}\n",
        write_moves(game),
        rules.size_label(),
        rules.connect(),
        review.summary
    );
    for (_, judgement) in review
        .judged()
        .filter(|&(index, _)| Some(index) == review.deciding)
    {
        text += &format!("{}\n", judgement.reason);
    }
    let [red, black] = review
        .accuracy
        .map(|share| share.map_or("not known".to_owned(), |share| format!("{share}%")));
    text += &format!("Accuracy: Red {red}, Black {black}\n\n");
    let bests = review.judged().map(|(_, judgement)| best(judgement).len());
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
            judgement.column + 1,
            or_unknown(number(judgement.score.score())),
            or_unknown(best(judgement)),
            judgement.grade.map_or("?", Grade::name),
            judgement.reason
        );
    }
    text
}

pub fn csv(line: usize, review: &Review) -> String {
    let row = |(index, judgement): (usize, &Judgement)| {
        format!(
            "{line},{},{},{},{},{},{},{},{},\"{}\"\n",
            index + 1,
            judgement.side.key(),
            judgement.column + 1,
            number(judgement.score.score()),
            number(judgement.best_score.score()),
            best(judgement),
            grade(judgement).unwrap_or_default(),
            review.deciding == Some(index),
            judgement.reason
        )
    };
    review.judged().map(row).collect()
}

fn number(score: Option<i32>) -> String {
    score.map(|score| score.to_string()).unwrap_or_default()
}

fn best(judgement: &Judgement) -> String {
    let columns = judgement.best.iter().map(|column| (column + 1).to_string());
    columns.collect::<Vec<_>>().join(" ")
}

fn grade(judgement: &Judgement) -> Option<String> {
    judgement.grade.map(|grade| grade.name().to_lowercase())
}

#[derive(Serialize)]
struct Record<'a> {
    line: usize,
    size: String,
    connect: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<&'static str>,
    moves: String,
    deciding: Option<usize>,
    summary: &'a str,
    accuracy: Accuracy,
    plies: Vec<Ply<'a>>,
}

#[derive(Serialize)]
struct Accuracy {
    red: Option<u8>,
    black: Option<u8>,
}

#[derive(Serialize)]
struct Ply<'a> {
    ply: usize,
    side: &'static str,
    column: usize,
    score: Option<i32>,
    best_score: Option<i32>,
    best: Option<Vec<usize>>,
    grade: Option<String>,
    reason: &'a str,
    idea: Option<&'static str>,
}

pub fn json(line: usize, game: &Game, review: &Review) -> serde_json::Result<String> {
    let (rules, [red, black]) = (game.rules(), review.accuracy);
    let plies = review.judged().map(|(index, judgement)| Ply {
        ply: index + 1,
        side: judgement.side.key(),
        column: judgement.column + 1,
        score: judgement.score.score(),
        best_score: judgement.best_score.score(),
        best: (!judgement.best.is_empty())
            .then(|| judgement.best.iter().map(|column| column + 1).collect()),
        grade: grade(judgement),
        reason: &judgement.reason,
        idea: judgement
            .telling
            .as_ref()
            .and_then(|telling| Some(telling.idea?.key())),
    });
    serde_json::to_string(&Record {
        line,
        size: rules.size_label(),
        connect: rules.connect(),
        first: (rules.first() == Player::Black).then_some(Player::Black.key()),
        moves: write_moves(game),
        deciding: review.deciding.map(|index| index + 1),
        summary: &review.summary,
        accuracy: Accuracy { red, black },
        plies: plies.collect(),
    })
}

pub fn json_error(item: &Item, error: &str) -> serde_json::Result<String> {
    #[derive(Serialize)]
    struct Failure<'a> {
        line: usize,
        input: &'a str,
        error: &'a str,
    }
    serde_json::to_string(&Failure {
        line: item.line(),
        input: &item.text,
        error,
    })
}
