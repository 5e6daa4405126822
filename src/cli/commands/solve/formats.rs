//! Formats a solved position as text, as JSON or as CSV.

use super::args::{SolveArgs, SolveFormat};
use super::solution::{Mark, Solution, spaced};
use crate::cli::input::Entry;
use crate::cli::records::{Heading, csv_error, csv_records, json_error, json_line, or_dash};
use crate::computer::Lean;
use crate::rules::Game;
use crate::solve::{Bounds, Goal, Verdict, is_published_loss, published_words};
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
            row["guesses"] = spaced(&Vec::from_iter(
                leans(game, solution).map(|lean| lean.unwrap_or("-")),
            ))
            .into();
            csv_records(entry, &csv_names(args), [row])
        }
    }
}

/// Returns the output for a position that could not be parsed.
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
    let published = published_words(game.position())
        .filter(|_| !args.all || is_published_loss(game.position()));
    let words = |bounds: Option<Bounds>| match bounds.map(|bounds| bounds.verdict(game.position()))
    {
        None => "not open".to_owned(),
        Some(Verdict::Win { winner, .. }) if solution.goal == Goal::Sign => {
            format!("{winner} wins")
        }
        Some(open @ Verdict::NotProven) => published.clone().unwrap_or(open.to_string()),
        Some(verdict) => verdict.to_string(),
    };
    let guess = |lean: Option<Lean>| lean.map_or(String::new(), |lean| format!("; guess: {lean}"));
    if io::stdout().is_terminal() && args.all {
        for (index, bounds) in solution.each(game).into_iter().enumerate() {
            let column = args.input.numbering().column(index);
            text += &format!(
                "\n  column {column:>2}: {:>3}  {}{}",
                scores[index],
                words(bounds),
                guess(solution.leans[index])
            );
        }
    } else if io::stdout().is_terminal() {
        text += &format!("  {}{}", words(Some(solution.bounds)), guess(solution.lean));
    } else if args.all && leans(game, solution).any(|lean| lean.is_some()) {
        let words = solution.leans[..scores.len()]
            .iter()
            .map(|lean| lean.map_or("-".to_owned(), |lean| lean.to_string()));
        text += &format!("  # guesses: {}", Vec::from_iter(words).join(", "));
    } else if let Some(lean) = solution.lean {
        text += &format!("  # guess: {lean}");
    }
    text + "\n"
}

/// Returns each column's heuristic guess, by the name that it has in JSON and CSV.
fn leans(game: &Game, solution: &Solution) -> impl Iterator<Item = Option<&'static str>> {
    let columns = solution.leans.into_iter().take(game.rules().width());
    columns.map(|lean| lean.map(Lean::key))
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
    #[serde(skip_serializing_if = "Option::is_none")]
    guess: Option<Option<&'static str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    guesses: Option<Vec<Option<&'static str>>>,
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
        guess: args.guess.then(|| solution.lean.map(Lean::key)),
        guesses: (args.guess && args.all).then(|| leans(game, solution).collect()),
    }
}

fn csv_names(args: &SolveArgs) -> Vec<&'static str> {
    let asked = [
        ("weak", args.weak),
        ("scores", args.all),
        ("best", args.all),
        ("best_line", args.line),
        ("guess", args.guess),
        ("guesses", args.guess && args.all),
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
