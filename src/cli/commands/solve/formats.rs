//! A solved position as text, as JSON, and as CSV.

use super::args::{SolveArgs, SolveFormat};
use super::solution::{Mark, Solution, spaced};
use crate::cli::input::Entry;
use crate::cli::records::{Heading, csv_error, csv_records, json_error, json_line, or_dash};
use crate::rules::Game;
use crate::solve::{Bounds, Goal, Verdict};
use serde::Serialize;
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{self, IsTerminal};

pub fn write(entry: &Entry, game: &Game, solution: &Solution, args: &SolveArgs) -> String {
    let record = || record(entry, game, solution, args);
    match args.format {
        SolveFormat::Text => text(game, solution, args),
        SolveFormat::Json => json_line(&record()),
        SolveFormat::Csv => {
            let mut row = json!(record());
            row["first"] = game.rules().first().key().into();
            row["scores"] = spaced(&solution.marks(game)).into();
            csv_records(entry, &csv_names(args), [row])
        }
    }
}

/// What stands in the place of a position that could not be read.
pub fn failure(entry: &Entry, error: &dyn Display, args: &SolveArgs) -> String {
    match args.format {
        SolveFormat::Text if args.input.lines => "? ?\n".to_owned(),
        SolveFormat::Text => String::new(),
        SolveFormat::Json => json_error(entry, error),
        SolveFormat::Csv => csv_error(entry, &csv_names(args), error),
    }
}

pub fn word(columns: &[usize], args: &SolveArgs) -> String {
    or_dash(args.input.numbering().moves(columns))
}

fn text(game: &Game, solution: &Solution, args: &SolveArgs) -> String {
    let scores = solution.marks(game);
    let mut text = format!("{} {}", word(game.moves(), args), spaced(&scores));
    if let Some(line) = &solution.line {
        text += &format!(
            " {}",
            line.as_ref()
                .map_or("?".to_owned(), |line| word(line, args))
        );
    }
    let words = |bounds: Option<Bounds>| match bounds.map(|bounds| bounds.verdict(game.position()))
    {
        None => "not open".to_owned(),
        Some(Verdict::Win { winner, .. }) if solution.goal == Goal::Sign => {
            format!("{winner} wins")
        }
        Some(verdict) => verdict.to_string(),
    };
    if io::stdout().is_terminal() && args.all {
        for (index, bounds) in solution.each(game).into_iter().enumerate() {
            let column = args.input.numbering().column(index);
            text += &format!(
                "\n  column {column:>2}: {:>3}  {}",
                scores[index],
                words(bounds)
            );
        }
    } else if io::stdout().is_terminal() {
        text += &format!("  {}", words(Some(solution.bounds)));
    }
    text + "\n"
}

#[derive(Serialize)]
struct JsonSolution {
    line: usize,
    #[serde(flatten)]
    heading: Heading,
    to_move: &'static str,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    weak: bool,
    score: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    scores: Option<Vec<Value>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best: Option<Option<Vec<usize>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    best_line: Option<Option<String>>,
}

fn record(entry: &Entry, game: &Game, solution: &Solution, args: &SolveArgs) -> JsonSolution {
    let numbering = args.input.numbering();
    let value = |mark| match mark {
        Mark::Score(score) => Value::from(score),
        Mark::Full => "full".into(),
        Mark::Unproven => Value::Null,
    };
    JsonSolution {
        line: entry.line(),
        heading: Heading::new(game, numbering),
        to_move: game.position().to_move().key(),
        weak: args.weak,
        score: solution.bounds.answer(solution.goal),
        scores: args
            .all
            .then(|| solution.marks(game).into_iter().map(value).collect()),
        best: args.all.then(|| {
            Some(
                solution
                    .best()?
                    .into_iter()
                    .map(|column| numbering.column(column))
                    .collect(),
            )
        }),
        best_line: solution
            .line
            .as_ref()
            .map(|line| Some(numbering.moves(line.as_ref()?))),
    }
}

fn csv_names(args: &SolveArgs) -> Vec<&'static str> {
    let asked = [
        ("weak", args.weak),
        ("scores", args.all),
        ("best", args.all),
        ("best_line", args.line),
    ];
    let asked = asked
        .into_iter()
        .filter_map(|(name, is_asked)| is_asked.then_some(name));
    [
        "line", "size", "connect", "first", "moves", "to_move", "score",
    ]
    .into_iter()
    .chain(asked)
    .chain(["error"])
    .collect()
}
