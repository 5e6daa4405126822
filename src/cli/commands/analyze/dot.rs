//! Writes a counted tree as a Graphviz digraph, with a small board for each node and an edge for
//! each move.

use super::counted_tree::CountedTree;
use super::formats::ESTIMATES_LEGEND;
use crate::count::tree::CountNode;
use crate::notation::write_grid_with_symbols;
use crate::rules::{Outcome, Player};
use crate::text::figure::Quantity;

pub fn to_dot(tree: &CountedTree) -> String {
    let root = &tree.root;
    let tallies = || {
        root.nodes_in_preorder()
            .into_iter()
            .filter_map(|node| node.tally)
    };
    let mut title = crate::text::count_heading(tree.game, tree.take_wins)
        + "\\nr is Red, b is Black. Net wins is Red's wins minus Black's.";
    if !tallies().all(|tally| tally.is_exact()) {
        title += &format!("\\n{ESTIMATES_LEGEND}");
    }
    let mut text = format!(
        "digraph net_wins {{\n  label=\"{title}\"; labelloc=t; fontname=Helvetica; ordering=out;\n  \
         node [shape=box, style=\"rounded,filled\", fontname=Courier];\n  edge [fontname=Helvetica];\n"
    );
    let tried = crate::count::play::tried_moves(&root.position, tree.take_wins);
    for node in root.nodes_in_preorder() {
        text += &format!(
            "  {} [label=\"{}\", fillcolor=\"{}\"];\n",
            node_id(&node.path),
            node_label(node),
            node_fill_colour(node)
        );
        if let Some((&column, parent)) = node.path.split_last() {
            // With take wins, a winning move at the root excludes the other columns from the root's
            // total, so their edges are dashed.
            let is_tried = !parent.is_empty() || tried.iter().any(|&(tried, _)| tried == column);
            let style = if is_tried { "" } else { ", style=dashed" };
            let number = tree.numbering.column_number(column);
            text += &format!(
                "  {} -> {} [label=\"{number}\"{style}];\n",
                node_id(parent),
                node_id(&node.path)
            );
        }
    }
    text + "}\n"
}

fn node_id(path: &[usize]) -> String {
    path.iter()
        .fold("n".to_owned(), |id, column| format!("{id}{column}"))
}

fn node_label(node: &CountNode) -> String {
    let figures = match (node.position.outcome(), node.tally) {
        (Some(Outcome::Win(Player::Red)), _) => "Red wins: +1".to_owned(),
        (Some(Outcome::Win(Player::Black)), _) => "Black wins: -1".to_owned(),
        (Some(Outcome::Draw), _) => "Draw: 0".to_owned(),
        (None, None) => "not counted".to_owned(),
        (None, Some(tally)) => {
            let [net, calls] = [Quantity::NetWins, Quantity::Calls]
                .map(|quantity| tally.figure(quantity).readable_text());
            format!(
                "net {net}\ncalls {calls}{}",
                if tally.is_rough() { "\n(rough)" } else { "" }
            )
        }
    };
    (write_grid_with_symbols(&node.position, ['r', 'b']) + &figures).replace('\n', "\\n")
}

fn node_fill_colour(node: &CountNode) -> &'static str {
    match node.position.outcome() {
        None => "white",
        Some(Outcome::Win(Player::Red)) => "#ffd9d4",
        Some(Outcome::Win(Player::Black)) => "#c9cfdc",
        Some(Outcome::Draw) => "#fff3c4",
    }
}
