//! A solved position as text, as JSON, and as CSV.

use super::args::{SolveArgs, SolveFormat};
use crate::cli::input::{Entry, Mark};
use crate::cli::records::{Heading, as_text, csv_rows, json_error, json_line};
use crate::rules::Game;
use crate::solve::{Bounds, ColumnBounds, Goal, Verdict};
use serde::Serialize;
use serde_json::Value;
use std::io::{self, IsTerminal};

pub struct Solution {
    pub goal: Goal,
    pub bounds: Bounds,
    /// With `--all`.
    pub columns: Option<Vec<ColumnBounds>>,
    /// With `--line`; the inner `None` if it is not proven.
    pub line: Option<Option<Vec<usize>>>,
}

impl Solution {
    pub fn is_proven(&self) -> bool {
        let mut all = self
            .columns
            .iter()
            .flatten()
            .map(|open| open.bounds)
            .chain([self.bounds]);
        all.all(|bounds| bounds.answer(self.goal).is_some()) && self.line != Some(None)
    }

    /// The position's score, or with `--all` each column's.
    pub fn marks(&self, game: &Game) -> Vec<Mark> {
        let mark = |bounds: Bounds| bounds.answer(self.goal).map_or(Mark::Unproven, Mark::Score);
        self.each(game)
            .into_iter()
            .map(|bounds| bounds.map_or(Mark::Full, mark))
            .collect()
    }

    fn each(&self, game: &Game) -> Vec<Option<Bounds>> {
        let Some(columns) = &self.columns else {
            return vec![Some(self.bounds)];
        };
        let bounds = |column| {
            columns
                .iter()
                .find(|open| open.column == column)
                .map(|open| open.bounds)
        };
        (0..game.rules().width()).map(bounds).collect()
    }

    /// Every column with the best score, or with `--weak` the best result, if all of those are known.
    fn best(&self) -> Option<Vec<usize>> {
        let best = self.bounds.answer(self.goal)?;
        let reach = |bounds: Bounds| {
            if self.goal == Goal::Sign {
                bounds.upper().signum()
            } else {
                bounds.upper()
            }
        };
        let contenders = self
            .columns
            .as_ref()?
            .iter()
            .filter(|open| reach(open.bounds) >= best);
        contenders
            .map(|open| open.bounds.answer(self.goal).map(|_| open.column))
            .collect()
    }
}

pub fn marks(marks: &[Mark]) -> String {
    let word = |mark: &Mark| match mark {
        Mark::Score(score) => score.to_string(),
        Mark::Full => "-".to_owned(),
        Mark::Unproven => "?".to_owned(),
    };
    marks.iter().map(word).collect::<Vec<_>>().join(" ")
}

/// Moves as one word, so that a line keeps its fields when there are none.
fn word(columns: &[usize], args: &SolveArgs) -> String {
    if columns.is_empty() {
        "-".to_owned()
    } else {
        args.input.numbering().moves(columns)
    }
}

pub fn moves(game: &Game, args: &SolveArgs) -> String {
    word(game.moves(), args)
}

pub fn text(game: &Game, solution: &Solution, args: &SolveArgs) -> String {
    let scores = solution.marks(game);
    let mut text = format!("{} {}", moves(game, args), marks(&scores));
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
                marks(&scores[index..=index]),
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
        heading: Heading::new(entry.line_number(), game, numbering),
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

pub fn json(entry: &Entry, game: &Game, solution: &Solution, args: &SolveArgs) -> String {
    json_line(&record(entry, game, solution, args))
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

pub fn csv(entry: &Entry, game: &Game, solution: &Solution, args: &SolveArgs) -> String {
    let record = record(entry, game, solution, args);
    let spaced = |columns: Vec<usize>| {
        columns
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let mut row = vec![
        record.heading.line.to_string(),
        record.heading.size,
        record.heading.connect.to_string(),
        game.rules().first().key().to_owned(),
        record.heading.moves,
        record.to_move.to_owned(),
        record
            .score
            .map(|score| score.to_string())
            .unwrap_or_default(),
    ];
    row.extend(args.weak.then(|| "true".to_owned()));
    row.extend(args.all.then(|| marks(&solution.marks(game))));
    row.extend(record.best.map(|best| best.map(spaced).unwrap_or_default()));
    row.extend(record.best_line.map(Option::unwrap_or_default));
    csv_rows(entry, &csv_names(args), vec![row])
}

/// What stands in the place of a position that could not be read.
pub fn failure(entry: &Entry, error: &str, args: &SolveArgs) -> String {
    match args.format {
        SolveFormat::Text if args.input.lines => "? ?\n".to_owned(),
        SolveFormat::Text => String::new(),
        SolveFormat::Json => json_error(entry, error),
        SolveFormat::Csv => {
            let names = csv_names(args);
            let field = |&name: &&str| match name {
                "line" => entry.line_number().to_string(),
                "moves" => as_text(&entry.input),
                "error" => as_text(error),
                _ => String::new(),
            };
            csv_rows(entry, &names, vec![names.iter().map(field).collect()])
        }
    }
}
