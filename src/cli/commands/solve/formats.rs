//! Formats a solved position as text, as JSON or as CSV.

use super::args::{SolveArgs, SolveFormat};
use super::solution::{PrintedScore, Solution, join_with_spaces};
use crate::cli::input::InputEntry;
use crate::cli::records::{
    PositionFields, csv_error, csv_records, dash_if_empty, json_error, json_line,
};
use crate::computer::Lean;
use crate::rules::Game;
use crate::solve::{Bounds, Goal, Verdict, is_published_loss, published_result_text};
use serde::Serialize;
use serde_json::{Value, json};
use std::fmt::Display;
use std::io::{self, IsTerminal};

pub fn format_solution(
    entry: &InputEntry,
    game: &Game,
    solution: &Solution,
    args: &SolveArgs,
) -> String {
    let record = || to_json_solution(entry, game, solution, args);
    match args.format {
        SolveFormat::Text => to_text(game, solution, args),
        SolveFormat::Json => json_line(&record()),
        SolveFormat::Csv => {
            let mut row = json!(record());
            row["first"] = game.rules().first().lowercase_name().into();
            row["scores"] = join_with_spaces(&solution.printed_scores(game)).into();
            row["guesses"] = join_with_spaces(&Vec::from_iter(
                column_lean_keys(game, solution).map(|lean| lean.unwrap_or("-")),
            ))
            .into();
            csv_records(entry, &csv_column_names(args), [row])
        }
    }
}

/// Returns the output for a position that could not be parsed.
pub fn format_error(entry: &InputEntry, error: &dyn Display, args: &SolveArgs) -> String {
    match args.format {
        SolveFormat::Text if args.input.lines => "? ?\n".to_owned(),
        SolveFormat::Text => String::new(),
        SolveFormat::Json => json_error(entry, error),
        SolveFormat::Csv => csv_error(entry, &csv_column_names(args), error),
    }
}

pub fn format_moves(columns: &[usize], args: &SolveArgs) -> String {
    dash_if_empty(args.input.numbering().moves_text(columns))
}

fn to_text(game: &Game, solution: &Solution, args: &SolveArgs) -> String {
    let scores = solution.printed_scores(game);
    let mut text = format!(
        "{} {}",
        format_moves(game.moves(), args),
        join_with_spaces(&scores)
    );
    if let Some(best_line) = &solution.best_line {
        text += " ";
        match best_line {
            Some(moves) => text += &format_moves(moves, args),
            None => text += "?",
        }
    }
    if !io::stdout().is_terminal() {
        text += &guess_comment(game, solution, scores.len(), args);
    } else if args.all {
        text += &column_verdict_lines(game, solution, &scores, args);
    } else {
        let verdict = verdict_text(solution.bounds, game, solution.goal, args);
        text += &format!("  {verdict}{}", guess_suffix(solution.lean));
    }
    text + "\n"
}

/// Returns a line for each column, with its score, verdict and guess. Each line begins with a line
/// break.
fn column_verdict_lines(
    game: &Game,
    solution: &Solution,
    scores: &[PrintedScore],
    args: &SolveArgs,
) -> String {
    let mut lines = String::new();
    for (index, bounds) in solution.bounds_to_print(game).into_iter().enumerate() {
        let column = args.input.numbering().column_number(index);
        let score = scores[index];
        let verdict = match bounds {
            Some(bounds) => verdict_text(bounds, game, solution.goal, args),
            None => "not open".to_owned(),
        };
        let guess = guess_suffix(solution.column_leans[index]);
        lines += &format!("\n  column {column:>2}: {score:>3}  {verdict}{guess}");
    }
    lines
}

/// Describes the result that `bounds` prove, for the position or, with `--all`, for one column. If
/// they prove none, the published result is given where it applies.
fn verdict_text(bounds: Bounds, game: &Game, goal: Goal, args: &SolveArgs) -> String {
    let position = game.position();
    match bounds.verdict(position) {
        Verdict::Win { winner, .. } if goal == Goal::Sign => format!("{winner} wins"),
        // A published result is for the whole position. Only a loss holds for every column too.
        Verdict::NotProven if !args.all || is_published_loss(position) => {
            published_result_text(position).unwrap_or_else(|| Verdict::NotProven.to_string())
        }
        verdict => verdict.to_string(),
    }
}

fn guess_suffix(lean: Option<Lean>) -> String {
    lean.map_or(String::new(), |lean| format!("; guess: {lean}"))
}

/// Returns the guesses as a `#` comment, which `--check` ignores, or nothing if there are none.
fn guess_comment(game: &Game, solution: &Solution, score_count: usize, args: &SolveArgs) -> String {
    if args.all && column_lean_keys(game, solution).any(|lean| lean.is_some()) {
        let lean_texts = solution.column_leans[..score_count]
            .iter()
            .map(|lean| lean.map_or("-".to_owned(), |lean| lean.to_string()));
        return format!("  # guesses: {}", Vec::from_iter(lean_texts).join(", "));
    }
    solution
        .lean
        .map_or(String::new(), |lean| format!("  # guess: {lean}"))
}

/// Returns each column's heuristic guess, by the name that it has in JSON and CSV.
fn column_lean_keys(
    game: &Game,
    solution: &Solution,
) -> impl Iterator<Item = Option<&'static str>> {
    let columns = solution.column_leans.into_iter().take(game.rules().width());
    columns.map(|lean| lean.map(Lean::key))
}

#[derive(Serialize)]
struct JsonSolution {
    line: usize,
    #[serde(flatten)]
    position: PositionFields,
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

fn to_json_solution(
    entry: &InputEntry,
    game: &Game,
    solution: &Solution,
    args: &SolveArgs,
) -> JsonSolution {
    let numbering = args.input.numbering();
    let value = |printed_score| match printed_score {
        PrintedScore::Score(score) => Value::from(score),
        PrintedScore::FullColumn => "full".into(),
        PrintedScore::Unproven => Value::Null,
    };
    JsonSolution {
        line: entry.line_number(),
        position: PositionFields::new(game, numbering),
        to_move: game.position().to_move().lowercase_name(),
        weak: args.weak,
        score: solution.bounds.answer(solution.goal),
        scores: args.all.then(|| {
            solution
                .printed_scores(game)
                .into_iter()
                .map(value)
                .collect()
        }),
        best: args.all.then(|| {
            Some(
                solution
                    .best_columns()?
                    .into_iter()
                    .map(|column| numbering.column_number(column))
                    .collect(),
            )
        }),
        best_line: solution
            .best_line
            .as_ref()
            .map(|line| Some(numbering.moves_text(line.as_ref()?))),
        guess: args.guess.then(|| solution.lean.map(Lean::key)),
        guesses: (args.guess && args.all).then(|| column_lean_keys(game, solution).collect()),
    }
}

fn csv_column_names(args: &SolveArgs) -> Vec<&'static str> {
    let optional_columns = [
        ("weak", args.weak),
        ("scores", args.all),
        ("best", args.all),
        ("best_line", args.line),
        ("guess", args.guess),
        ("guesses", args.guess && args.all),
    ];
    let optional_columns = optional_columns
        .into_iter()
        .filter_map(|(name, is_asked)| is_asked.then_some(name));
    [
        "line", "size", "connect", "first", "moves", "to_move", "score",
    ]
    .into_iter()
    .chain(optional_columns)
    .chain(["error"])
    .collect()
}
