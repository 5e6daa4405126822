//! Formats the result of checking one report as text, as JSON or as a row of CSV.

use super::marker::Checked;
use crate::check::{Difference, Example, Findings, Mistakes, Part, Reader, RightFor};
use crate::cli::records::{Heading, as_text, json_line};
use crate::printable::only_printable;
use crate::rules::{Cell, Player};
use crate::text::Numbering;
use crate::text::figure::Quantity;
use serde::Serialize;
use serde_json::{Value, json};
use std::path::Path;

pub fn text(file: &Path, checked: &Checked, is_alone: bool) -> String {
    let Ok(boards) = checked else {
        return String::new();
    };
    let parts = boards
        .iter()
        .flat_map(|findings| findings.parts(Reader::Terminal))
        .map(|part| match part {
            Part::Heading(words) | Part::Words(words) => format!("\n{words}\n"),
            Part::Board(example) => board(&example),
            Part::Deeper(_) => String::new(),
        });
    let text = String::from_iter(parts).split_off(1);
    match is_alone {
        true => text,
        false => format!(
            "== {} ==\n{text}\n",
            only_printable(&file.to_string_lossy())
        ),
    }
}

/// Draws an example board. Brackets mark the winning line, or the checker that breaks the rules.
fn board(Example { game, line, stray }: &Example) -> String {
    let (rules, mut text) = (game.rules(), String::new());
    for row in (0..rules.height()).rev() {
        let cells = (0..rules.width()).map(|column| {
            let cell = Cell { column, row };
            let stray = stray.filter(|(at, _)| *at == cell).map(|(_, side)| side);
            let letter = game
                .position()
                .disc(cell)
                .or(stray)
                .map_or('.', |side: Player| ['R', 'B'][side.index()]);
            match line.contains(&cell) || stray.is_some() {
                true => format!("[{letter}]"),
                false => format!(" {letter} "),
            }
        });
        text += &format!("  {}\n", String::from_iter(cells).trim_end());
    }
    let columns = Vec::from_iter(0..rules.width());
    format!("{text}   {}\n", Numbering::FromZero.list(&columns, "  "))
}

#[derive(Serialize)]
struct JsonCheck {
    matches: bool,
    right_for: Option<Value>,
    explanations: Vec<Vec<&'static str>>,
    differences: Vec<Value>,
    unchecked: Vec<Vec<&'static str>>,
    not_compared: Vec<String>,
    examples: Vec<Value>,
    tell_apart: Option<Value>,
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<String>,
    #[serde(flatten)]
    heading: Heading,
}

fn keys(findings: &Findings, sets: &[Mistakes]) -> Vec<Vec<&'static str>> {
    sets.iter()
        .map(|set| set.keys(findings.take_wins))
        .collect()
}

const fn figure(quantity: Quantity) -> &'static str {
    ["net_wins", "red_wins", "black_wins", "draws", "calls"][quantity as usize]
}

/// Returns one line of JSON for each board that `file` reports on.
pub fn json(file: &Path, checked: &Checked, is_alone: bool, student: Option<&str>) -> String {
    let file = file.to_string_lossy();
    match (checked, student) {
        (Ok(boards), _) => boards
            .iter()
            .map(|findings| record(findings, &file, student))
            .collect(),
        (Err(_), _) if is_alone => String::new(),
        (Err((_, error)), None) => json_line(&json!({"file": file, "error": error})),
        (Err((_, error)), Some(_)) => {
            json_line(&json!({"file": file, "student": student, "error": error}))
        }
    }
}

fn record(findings: &Findings, file: &str, student: Option<&str>) -> String {
    let difference = |difference: &Difference| match difference {
        Difference::Missing(column) => json!({"column": column, "problem": "missing"}),
        Difference::Stray(column) => json!({"column": column, "problem": "not-open"}),
        Difference::Figure {
            column,
            quantity,
            given,
            expected,
        } => {
            json!({"column": column, "figure": figure(*quantity), "given": given, "expected": expected.to_string()})
        }
    };
    let examples = findings.examples.iter().filter_map(|(fault, example)| {
        let Example { game, line, stray } = example.as_ref()?;
        let cells = line.iter().chain(stray.iter().map(|(cell, _)| cell));
        let cells = Vec::from_iter(cells.map(|cell| [cell.column, cell.row]));
        Some(json!({"mistake": fault.key(), "moves": Numbering::FromZero.moves(game.moves()), "cells": cells}))
    });
    let tell_apart = findings.probe.as_ref().map(|probe| {
        let mut record = json!(Heading::new(&probe.game, Numbering::FromZero));
        (record["column"], record["figure"]) = (json!(probe.column), json!(figure(probe.quantity)));
        record["values"] = probe.values.iter().map(i128::to_string).collect();
        record
    });
    let right_for = findings.right_for.as_ref().map(|right: &RightFor| {
        let mut record = json!(Heading::new(&right.game, Numbering::FromZero));
        record["take_wins"] = right.take_wins.into();
        record["columns_from"] = right.first_column.into();
        record["all_columns"] = (!right.is_partial).into();
        record
    });
    json_line(&JsonCheck {
        matches: findings.matches(),
        right_for,
        explanations: keys(findings, &findings.explanations),
        differences: findings.differences.iter().map(difference).collect(),
        unchecked: keys(findings, &findings.unchecked),
        not_compared: findings.not_compared(),
        examples: examples.collect(),
        tell_apart,
        file: file.to_owned(),
        student: student.map(str::to_owned),
        heading: Heading::new(&findings.game, Numbering::FromZero),
    })
}

pub const CSV_NAMES: [&str; 7] = [
    "file",
    "matches",
    "explanations",
    "differences",
    "unchecked",
    "not_compared",
    "error",
];

/// Returns a single CSV row that sums up all the boards in `file`.
pub fn csv_row(file: &Path, checked: &Checked) -> Vec<String> {
    let file = as_text(&file.to_string_lossy());
    let boards = match checked {
        Ok(boards) => boards,
        Err((_, error)) => {
            return [file]
                .into_iter()
                .chain(["", "", "", "", "", error].map(as_text))
                .collect();
        }
    };
    let sum = |count: fn(&Findings) -> usize| boards.iter().map(count).sum::<usize>().to_string();
    let list = |sets: fn(&Findings) -> Vec<Vec<&'static str>>| {
        let mut all = Vec::from_iter(boards.iter().flat_map(sets).map(|set| set.join("+")));
        all.dedup();
        all.join(" ")
    };
    vec![
        file,
        boards.iter().all(Findings::matches).to_string(),
        list(explanations),
        sum(|findings| findings.differences.len()),
        list(|findings| keys(findings, &findings.unchecked)),
        sum(|findings| findings.not_compared().len()),
        String::new(),
    ]
}

/// Returns the explanations for the CSV row. CSV has no `right_for` column, so they also say if the
/// report is right for another board, or for only some columns.
fn explanations(findings: &Findings) -> Vec<Vec<&'static str>> {
    let mut sets = keys(findings, &findings.explanations);
    if let Some(right) = findings
        .right_for
        .as_ref()
        .filter(|_| !findings.is_as_asked())
    {
        let mut set = sets.concat();
        set.extend((right.game != findings.game).then_some("another-board"));
        set.extend(right.is_partial.then_some("some-columns"));
        sets = vec![set];
    }
    sets
}
