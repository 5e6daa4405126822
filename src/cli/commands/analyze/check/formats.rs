//! One report's findings as text, JSON or a row of CSV.

use crate::check::{Difference, Example, Findings, Mistakes, Part, Reader};
use crate::cli::exit::Exit;
use crate::cli::records::{Heading, as_text, csv_text, json_line};
use crate::printable::only_printable;
use crate::rules::{Cell, Player};
use crate::text::Numbering;
use crate::text::figure::Quantity;
use serde::Serialize;
use serde_json::{Value, json};
use std::path::Path;

/// The findings, or why there are none.
pub type Checked = Result<Findings, (Exit, String)>;

pub fn text(file: &Path, checked: &Checked, is_alone: bool) -> String {
    let Ok(findings) = checked else {
        return String::new();
    };
    let parts = findings
        .parts(Reader::Terminal)
        .into_iter()
        .map(|part| match part {
            Part::Heading(words) | Part::Words(words) => format!("\n{words}\n"),
            Part::Board(example) => board(&example),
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

/// Brackets mark the line, or the checker that breaks the rules.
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
    explanations: Vec<Vec<&'static str>>,
    differences: Vec<Value>,
    unchecked: Vec<Vec<&'static str>>,
    not_compared: Vec<String>,
    examples: Vec<Value>,
    tell_apart: Option<Value>,
    file: String,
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

pub fn json(file: &Path, checked: &Checked, is_alone: bool) -> String {
    let file = file.to_string_lossy().into_owned();
    let findings = match checked {
        Ok(findings) => findings,
        Err(_) if is_alone => return String::new(),
        Err((_, error)) => return json_line(&json!({"file": file, "error": error})),
    };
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
    json_line(&JsonCheck {
        matches: findings.differences.is_empty(),
        explanations: keys(findings, &findings.explanations),
        differences: findings.differences.iter().map(difference).collect(),
        unchecked: keys(findings, &findings.unchecked),
        not_compared: findings.not_compared(),
        examples: examples.collect(),
        tell_apart,
        file,
        heading: Heading::new(&findings.game, Numbering::FromZero),
    })
}

pub fn csv_header() -> String {
    "file,matches,explanations,differences,unchecked,not_compared,error\n".to_owned()
}

pub fn csv(file: &Path, checked: &Checked) -> String {
    let mut row = vec![as_text(&file.to_string_lossy())];
    match checked {
        Ok(findings) => {
            let sets = |sets| {
                Vec::from_iter(keys(findings, sets).iter().map(|set| set.join("+"))).join(" ")
            };
            let differences = findings.differences.len();
            row.extend([
                (differences == 0).to_string(),
                sets(&findings.explanations),
                differences.to_string(),
            ]);
            row.extend([
                sets(&findings.unchecked),
                findings.not_compared().len().to_string(),
                String::new(),
            ]);
        }
        Err((_, error)) => row.extend(["", "", "", "", "", error].map(as_text)),
    }
    csv_text([row])
}
