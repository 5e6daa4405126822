//! Formats the result of checking one report as text, as JSON or as a row of CSV.

use super::file_checker::FileCheckResult;
use crate::check::{
    Counterexample, FeedbackPart, Findings, Frontend, MatchingSetup, MistakeSet, ReportDifference,
};
use crate::cli::records::{PositionFields, escape_csv_cell, json_line};
use crate::printable::only_printable;
use crate::rules::{Cell, Player};
use crate::text::figure::Quantity;
use crate::wording::Numbering;
use serde::Serialize;
use serde_json::{Value, json};
use std::path::Path;

pub fn to_text(file: &Path, check_result: &FileCheckResult, is_only_file: bool) -> String {
    let Ok(boards) = check_result else {
        return String::new();
    };
    let parts = boards
        .iter()
        .flat_map(|findings| findings.feedback_parts(Frontend::Terminal))
        .map(|part| match part {
            FeedbackPart::Heading(words) | FeedbackPart::Paragraph(words) => format!("\n{words}\n"),
            FeedbackPart::ExampleBoard(example) => draw_example_board(&example),
            FeedbackPart::FollowUpPosition(_) => String::new(),
        });
    // The first part needs no blank line above it.
    let text = String::from_iter(parts).split_off(1);
    match is_only_file {
        true => text,
        false => format!(
            "== {} ==\n{text}\n",
            only_printable(&file.to_string_lossy())
        ),
    }
}

/// Draws an example board. Brackets mark the winning line, or the checker that breaks the rules.
fn draw_example_board(
    Counterexample {
        game,
        line,
        illegal_checker,
    }: &Counterexample,
) -> String {
    let (rules, mut text) = (game.rules(), String::new());
    for row in (0..rules.height()).rev() {
        let cells = (0..rules.width()).map(|column| {
            let cell = Cell { column, row };
            let illegal_checker = illegal_checker
                .filter(|(at, _)| *at == cell)
                .map(|(_, side)| side);
            let letter = game
                .position()
                .disc(cell)
                .or(illegal_checker)
                .map_or('.', |side: Player| ['R', 'B'][side.index()]);
            match line.contains(&cell) || illegal_checker.is_some() {
                true => format!("[{letter}]"),
                false => format!(" {letter} "),
            }
        });
        text += &format!("  {}\n", String::from_iter(cells).trim_end());
    }
    let columns = Vec::from_iter(0..rules.width());
    format!(
        "{text}   {}\n",
        Numbering::FromZero.join_columns(&columns, "  ")
    )
}

#[derive(Serialize)]
struct JsonCheck {
    matches: bool,
    right_for: Option<Value>,
    explanations: Vec<Vec<&'static str>>,
    differences: Vec<Value>,
    #[serde(rename = "unchecked")]
    unchecked_explanations: Vec<Vec<&'static str>>,
    not_compared: Vec<String>,
    examples: Vec<Value>,
    tell_apart: Option<Value>,
    file: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<String>,
    #[serde(flatten)]
    position: PositionFields,
}

fn mistake_keys(findings: &Findings, sets: &[MistakeSet]) -> Vec<Vec<&'static str>> {
    sets.iter()
        .map(|set| set.identifiers(findings.take_wins))
        .collect()
}

const fn quantity_key(quantity: Quantity) -> &'static str {
    ["net_wins", "red_wins", "black_wins", "draws", "calls"][quantity as usize]
}

/// Returns one line of JSON for each board that `file` reports on.
pub fn to_json(
    file: &Path,
    check_result: &FileCheckResult,
    is_only_file: bool,
    student: Option<&str>,
) -> String {
    let file = file.to_string_lossy();
    match (check_result, student) {
        (Ok(boards), _) => boards
            .iter()
            .map(|findings| findings_to_json(findings, &file, student))
            .collect(),
        (Err(_), _) if is_only_file => String::new(),
        (Err((_, error)), None) => json_line(&json!({"file": file, "error": error})),
        (Err((_, error)), Some(_)) => {
            json_line(&json!({"file": file, "student": student, "error": error}))
        }
    }
}

fn json_difference(difference: &ReportDifference) -> Value {
    match difference {
        ReportDifference::MissingColumn(column) => json!({"column": column, "problem": "missing"}),
        ReportDifference::UnplayableColumn(column) => {
            json!({"column": column, "problem": "not-open"})
        }
        ReportDifference::WrongFigure {
            column,
            quantity,
            reported,
            expected,
        } => json!({
            "column": column,
            "figure": quantity_key(*quantity),
            "given": reported,
            "expected": expected.to_string(),
        }),
    }
}

fn json_example(mistake_key: &str, example: &Counterexample) -> Value {
    let illegal_cell = example.illegal_checker.iter().map(|(cell, _)| cell);
    let cells = example.line.iter().chain(illegal_cell);
    json!({
        "mistake": mistake_key,
        "moves": Numbering::FromZero.moves_text(example.game.moves()),
        "cells": Vec::from_iter(cells.map(|cell| [cell.column, cell.row])),
    })
}

fn findings_to_json(findings: &Findings, file: &str, student: Option<&str>) -> String {
    let examples = findings
        .counterexamples
        .iter()
        .filter_map(|(mistake, example)| {
            Some(json_example(mistake.identifier(), example.as_ref()?))
        });
    let tell_apart = findings.distinguishing_test.as_ref().map(|test| {
        let mut record = json!(PositionFields::new(&test.game, Numbering::FromZero));
        record["column"] = json!(test.column);
        record["figure"] = json!(quantity_key(test.quantity));
        record["values"] = test
            .value_per_explanation
            .iter()
            .map(i128::to_string)
            .collect();
        record
    });
    let right_for = findings
        .matching_setup
        .as_ref()
        .map(|setup: &MatchingSetup| {
            let mut record = json!(PositionFields::new(&setup.game, Numbering::FromZero));
            record["take_wins"] = setup.take_wins.into();
            record["columns_from"] = setup.first_column_number.into();
            record["all_columns"] = (!setup.is_partial).into();
            record
        });
    json_line(&JsonCheck {
        matches: findings.is_fully_verified(),
        right_for,
        explanations: mistake_keys(findings, &findings.explanations),
        differences: findings.differences.iter().map(json_difference).collect(),
        unchecked_explanations: mistake_keys(findings, &findings.unchecked_explanations),
        not_compared: findings.describe_uncompared_items(),
        examples: examples.collect(),
        tell_apart,
        file: file.to_owned(),
        student: student.map(str::to_owned),
        position: PositionFields::new(&findings.game, Numbering::FromZero),
    })
}

pub const CSV_COLUMN_NAMES: [&str; 7] = [
    "file",
    "matches",
    "explanations",
    "differences",
    "unchecked",
    "not_compared",
    "error",
];

/// Returns a single CSV row that sums up all the boards in `file`.
pub fn csv_row(file: &Path, check_result: &FileCheckResult) -> Vec<String> {
    let file = escape_csv_cell(&file.to_string_lossy());
    let boards = match check_result {
        Ok(boards) => boards,
        Err((_, error)) => {
            return [file]
                .into_iter()
                .chain(["", "", "", "", "", error].map(escape_csv_cell))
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
        boards.iter().all(Findings::is_fully_verified).to_string(),
        list(csv_explanations),
        sum(|findings| findings.differences.len()),
        list(|findings| mistake_keys(findings, &findings.unchecked_explanations)),
        sum(|findings| findings.describe_uncompared_items().len()),
        String::new(),
    ]
}

/// Returns the explanations for the CSV row. CSV has no `right_for` column, so an explanation also
/// says if the report is right for another board, or for only some columns.
fn csv_explanations(findings: &Findings) -> Vec<Vec<&'static str>> {
    let mut sets = mistake_keys(findings, &findings.explanations);
    if let Some(setup) = findings
        .matching_setup
        .as_ref()
        .filter(|_| !findings.is_correct_as_asked())
    {
        let mut set = sets.concat();
        set.extend((setup.game != findings.game).then_some("another-board"));
        set.extend(setup.is_partial.then_some("some-columns"));
        sets = vec![set];
    }
    sets
}
