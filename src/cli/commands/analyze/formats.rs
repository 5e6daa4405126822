//! Formats a counted tree as a table, as JSON or as CSV.

use super::counted_tree::CountedTree;
use crate::cli::board::column_numbers_text;
use crate::cli::input::InputEntry;
use crate::cli::records::{PositionFields, csv_rows, json_line};
use crate::count::tree::CountNode;
use crate::count::{Limit, Tally};
use crate::notation::write_grid_with_symbols;
use crate::rules::Game;
use crate::text::figure::Quantity;
use crate::text::{csv, sums};
use serde::Serialize;

pub const ESTIMATES_LEGEND: &str =
    "Figures with ± are estimates, with their 95% margins; e26 means times 10^26.";

pub fn to_table(tree: &CountedTree) -> String {
    let &CountedTree {
        game,
        take_wins,
        numbering,
        depth,
        ref root,
        ..
    } = tree;
    let mut text = format!(
        "{}\n\n{}\n{}",
        crate::text::count_heading(tree.game, tree.take_wins),
        column_numbers_text(game, " ", numbering),
        write_grid_with_symbols(game.position(), ['r', 'b'])
    );
    let cells = |tally: Tally| Quantity::ALL.map(|quantity| tally.figure(quantity).readable_text());
    let heading = if depth > 1 { "Path" } else { "Column" };
    let mut rows = vec![(
        heading.to_owned(),
        Quantity::ALL.map(|quantity| quantity.label(tree.numbering.into())),
    )];
    rows.extend(
        tree.counted_paths()
            .map(|(node, tally)| (numbering.join_columns(&node.path, " "), cells(tally))),
    );
    if rows.len() == 1 {
        return text;
    }
    rows.extend(root.tally.map(|total| ("Total".to_owned(), cells(total))));
    let label_width = rows.iter().map(|(label, _)| label.len()).max().unwrap_or(0);
    let widths = [0, 1, 2, 3, 4].map(|field| {
        let lengths = rows.iter().map(|(_, cells)| cells[field].chars().count());
        lengths.max().unwrap_or(0)
    });
    for (label, cells) in &rows {
        text += &match depth {
            1 => format!("\n{label:>label_width$}"),
            _ => format!("\n{label:<label_width$}"),
        };
        for (cell, width) in cells.iter().zip(widths) {
            text += &format!("  {cell:>width$}");
        }
    }
    text += "\n\nNet wins: the games Red wins minus the games Black wins, over every way play can go on.\n";
    text += "It does not show the best move; connect4 solve --all does.\n";
    if root.tally.is_some() {
        text += &sums::total_explanation(game.position(), take_wins);
        text += "\n";
    }
    text += match tree.counted_paths().all(|(_, tally)| tally.is_exact()) {
        true if tree.is_from_stored_counts => {
            "These counts are exact, and stored; --no-book counts afresh."
        }
        true => "These counts are exact.",
        false => ESTIMATES_LEGEND,
    };
    text += "\n";
    if tree.counted_paths().any(|(_, tally)| tally.is_rough()) {
        text +=
            "These estimates are rough: a few rare lines carry most of the games, so the true\n";
        text += "values may lie outside the margins. A longer --time helps.\n";
    }
    text
}

#[derive(Serialize)]
struct JsonPosition {
    #[serde(flatten)]
    position: PositionFields,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    take_wins: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    limit: Option<&'static str>,
    columns: Vec<JsonColumn>,
    total: Option<JsonTally>,
}

#[derive(Serialize)]
struct JsonColumn {
    column: usize,
    #[serde(flatten)]
    tally: JsonTally,
    #[serde(skip_serializing_if = "Option::is_none")]
    children: Option<Vec<JsonColumn>>,
}

#[derive(Serialize)]
struct JsonTally {
    exact: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    stored: bool,
    net_wins: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    margin: Option<String>,
    red_wins: String,
    black_wins: String,
    draws: String,
    calls: String,
    #[serde(flatten)]
    estimate: Option<JsonEstimateMargins>,
}

#[derive(Serialize)]
struct JsonEstimateMargins {
    red_wins_margin: Option<String>,
    black_wins_margin: Option<String>,
    draws_margin: Option<String>,
    calls_margin: Option<String>,
    rough: bool,
}

fn json_tally(tally: Tally, is_stored: bool) -> JsonTally {
    let [net, red, black, draws, calls] = Quantity::ALL.map(|quantity| tally.figure(quantity));
    JsonTally {
        exact: tally.is_exact(),
        stored: is_stored,
        net_wins: net.machine_text(),
        margin: net.margin_machine_text(),
        red_wins: red.machine_text(),
        black_wins: black.machine_text(),
        draws: draws.machine_text(),
        calls: calls.machine_text(),
        estimate: (!tally.is_exact()).then(|| JsonEstimateMargins {
            red_wins_margin: red.margin_machine_text(),
            black_wins_margin: black.margin_machine_text(),
            draws_margin: draws.margin_machine_text(),
            calls_margin: calls.margin_machine_text(),
            rough: tally.is_rough(),
        }),
    }
}

/// Returns the counted children of `parent`, each with its own descendants down to the requested
/// depth.
fn json_columns(parent: &CountNode, tree: &CountedTree) -> Vec<JsonColumn> {
    let column = |node: &CountNode| {
        Some(JsonColumn {
            column: tree.numbering.column_number(node.column()),
            tally: json_tally(node.tally?, tree.is_from_stored_counts),
            children: (node.path.len() < tree.depth).then(|| json_columns(node, tree)),
        })
    };
    parent.children.iter().filter_map(column).collect()
}

pub fn to_json(tree: &CountedTree) -> String {
    let &CountedTree {
        game,
        take_wins,
        numbering,
        limit_reached,
        is_from_stored_counts,
        ref root,
        ..
    } = tree;
    let position = JsonPosition {
        position: PositionFields::new(game, numbering),
        take_wins,
        limit: limit_reached.map(|limit| match limit {
            Limit::Time => "time",
            Limit::Memory | Limit::Allocation => "memory",
            Limit::Overflow => "overflow",
        }),
        columns: json_columns(root, tree),
        total: root
            .tally
            .map(|total| json_tally(total, is_from_stored_counts)),
    };
    json_line(&position)
}

/// Returns one CSV row for each path. A row describes the path's last move, in the position before
/// that move.
pub fn to_csv(
    entry: &InputEntry,
    tree: Option<&CountedTree>,
    depth: usize,
    layout: csv::CsvLayout,
) -> String {
    let mut names = layout.column_names();
    if depth > 1 {
        names.extend(["depth", "path"]);
    }
    let row = |tree: &CountedTree, node: &CountNode, tally| {
        let moves = tree
            .game
            .moves()
            .iter()
            .chain(&node.path[..node.path.len() - 1]);
        let before =
            Game::from_moves(tree.game.rules(), moves.copied()).expect("a tree's paths are legal");
        let mut fields = layout.row_fields(&before, tree.take_wins, node.column(), tally);
        if depth > 1 {
            fields.extend([
                node.path.len().to_string(),
                tree.numbering.join_columns(&node.path, " "),
            ]);
        }
        fields
    };
    let rows = tree.iter().flat_map(|tree| {
        tree.counted_paths()
            .map(move |(node, tally)| row(tree, node, tally))
    });
    csv_rows(entry, &names, rows)
}
