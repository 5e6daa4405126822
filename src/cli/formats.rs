//! A count as a table, as JSON, and in the classic layout.

use super::board::column_numbers;
use super::records::json_line;
use crate::count::{Limit, Report, Status, Tally};
use crate::notation::grid_with;
use crate::present::Numbering;
use crate::present::figure::Quantity;
use crate::rules::{Game, Outcome, Player};
use serde::Serialize;

pub fn table(game: &Game, take_wins: bool, report: &Report, numbering: Numbering) -> String {
    let (rules, position) = (game.rules(), game.position());
    let state = match game.outcome() {
        None => format!("{} to move", position.to_move()),
        Some(Outcome::Win(side)) => format!("the game is over: {side} wins"),
        Some(Outcome::Draw) => "the game is over: a draw".to_owned(),
    };
    let rule = if take_wins { ", wins are taken" } else { "" };
    let mut text = format!(
        "{}, {} in a row{rule}; {state}\n\n",
        rules.size_label(),
        rules.connect()
    );
    text += &format!(
        "{}\n{}",
        column_numbers(game, " ", numbering),
        grid_with(position, ['r', 'b'])
    );

    let mut rows = vec![(
        "Column".to_owned(),
        Quantity::ALL.map(|quantity| quantity.label().to_owned()),
    )];
    rows.extend(report.tallies().map(|(column, tally)| {
        (
            numbering.column(column).to_string(),
            Quantity::ALL.map(|quantity| tally.figure(quantity).readable()),
        )
    }));
    if rows.len() == 1 {
        return text;
    }
    let width = |field: usize| {
        rows.iter()
            .map(|(_, cells)| cells[field].chars().count())
            .max()
    };
    for (label, cells) in &rows {
        text += &format!("\n{label:>6}");
        for (field, cell) in cells.iter().enumerate() {
            text += &format!("  {cell:>0$}", width(field).unwrap_or(0));
        }
    }
    text += "\n\nNet wins: the games Red wins minus the games Black wins, over every way play can go on.\n";
    text += "It does not show the best move; connect4 solve --all does.\n";
    text += match report.is_exact() {
        true => "These counts are exact.\n",
        false => "Figures with ± are estimates, with their 95% margins; e26 means times 10^26.\n",
    };
    if report.is_rough() {
        text +=
            "These estimates are rough: a few rare lines carry most of the games, so the true\n";
        text += "values may lie outside the margins. A longer --time helps.\n";
    }
    text
}

pub fn classic(report: &Report) -> String {
    let block = |(column, tally): (usize, Tally)| {
        let [net, red, black, _, calls] = Quantity::ALL.map(|quantity| {
            let figure = tally.figure(quantity);
            match figure.plain_margin() {
                Some(margin) => format!("{} ± {margin} (estimate)", figure.plain()),
                None => figure.plain(),
            }
        });
        format!(
            "NetWins for column {column}: {net}\nNumber of recursion calls: {calls}\n\
             Red Wins:{red} Blue Wins: {black}\n******************\n"
        )
    };
    report.tallies().map(block).collect()
}

#[derive(Serialize)]
struct JsonPosition {
    size: String,
    connect: usize,
    moves: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    first: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    take_wins: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
    columns: Vec<JsonColumn>,
}

#[derive(Serialize)]
struct JsonColumn {
    column: usize,
    exact: bool,
    net_wins: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<String>,
    red_wins: String,
    black_wins: String,
    draws: String,
    calls: String,
    #[serde(flatten)]
    estimate: Option<JsonEstimate>,
}

#[derive(Serialize)]
struct JsonEstimate {
    red_wins_margin: Option<String>,
    black_wins_margin: Option<String>,
    draws_margin: Option<String>,
    calls_margin: Option<String>,
    rough: bool,
}

pub fn json(game: &Game, take_wins: bool, report: &Report, numbering: Numbering) -> String {
    let column = |(column, tally): (usize, Tally)| {
        let [net, red, black, draws, calls] = Quantity::ALL.map(|quantity| tally.figure(quantity));
        JsonColumn {
            column: numbering.column(column),
            exact: tally.is_exact(),
            net_wins: net.plain(),
            margin: net.plain_margin(),
            red_wins: red.plain(),
            black_wins: black.plain(),
            draws: draws.plain(),
            calls: calls.plain(),
            estimate: (!tally.is_exact()).then(|| JsonEstimate {
                red_wins_margin: red.plain_margin(),
                black_wins_margin: black.plain_margin(),
                draws_margin: draws.plain_margin(),
                calls_margin: calls.plain_margin(),
                rough: tally.is_rough(),
            }),
        }
    };
    let position = JsonPosition {
        size: game.rules().size_label(),
        connect: game.rules().connect(),
        moves: numbering.moves(game.moves()),
        first: (game.rules().first() == Player::Black).then_some(Player::Black.key()),
        take_wins,
        limit: match report.status {
            Status::Limited(Limit::Time) => Some("time"),
            Status::Limited(Limit::Memory) => Some("memory"),
            Status::Limited(Limit::Overflow) => Some("overflow"),
            _ => None,
        },
        columns: report.tallies().map(column).collect(),
    };
    json_line(&position)
}
