//! Writes a counted tree as a Graphviz digraph, with a small board for each node and an edge for
//! each move.

use super::counted::Counted;
use super::formats::ON_ESTIMATES;
use crate::count::tree::Node;
use crate::notation::grid_with;
use crate::rules::{Outcome, Player};
use crate::text::figure::Quantity;

pub fn write(counted: &Counted) -> String {
    let root = &counted.root;
    let tallies = || root.all().into_iter().filter_map(|node| node.tally);
    let mut title = crate::text::title(counted.game, counted.take_wins)
        + "\\nr is Red, b is Black. Net wins is Red's wins minus Black's.";
    if !tallies().all(|tally| tally.is_exact()) {
        title += &format!("\\n{ON_ESTIMATES}");
    }
    let mut text = format!(
        "digraph net_wins {{\n  label=\"{title}\"; labelloc=t; fontname=Helvetica; ordering=out;\n  \
         node [shape=box, style=\"rounded,filled\", fontname=Courier];\n  edge [fontname=Helvetica];\n"
    );
    let tried = crate::count::play::moves(&root.position, counted.take_wins);
    for node in root.all() {
        text += &format!(
            "  {} [label=\"{}\", fillcolor=\"{}\"];\n",
            id(&node.path),
            label(node),
            colour(node)
        );
        if let Some((&column, parent)) = node.path.split_last() {
            // With take wins, a winning move at the root excludes the other columns from the root's
            // total, so their edges are dashed.
            let is_tried = !parent.is_empty() || tried.iter().any(|&(tried, _)| tried == column);
            let style = if is_tried { "" } else { ", style=dashed" };
            let number = counted.numbering.column(column);
            text += &format!(
                "  {} -> {} [label=\"{number}\"{style}];\n",
                id(parent),
                id(&node.path)
            );
        }
    }
    text + "}\n"
}

fn id(path: &[usize]) -> String {
    path.iter()
        .fold("n".to_owned(), |id, column| format!("{id}{column}"))
}

fn label(node: &Node) -> String {
    let figures = match (node.position.outcome(), node.tally) {
        (Some(Outcome::Win(Player::Red)), _) => "Red wins: +1".to_owned(),
        (Some(Outcome::Win(Player::Black)), _) => "Black wins: -1".to_owned(),
        (Some(Outcome::Draw), _) => "Draw: 0".to_owned(),
        (None, None) => "not counted".to_owned(),
        (None, Some(tally)) => {
            let [net, calls] = [Quantity::NetWins, Quantity::Calls]
                .map(|quantity| tally.figure(quantity).readable());
            format!(
                "net {net}\ncalls {calls}{}",
                if tally.is_rough() { "\n(rough)" } else { "" }
            )
        }
    };
    (grid_with(&node.position, ['r', 'b']) + &figures).replace('\n', "\\n")
}

fn colour(node: &Node) -> &'static str {
    match node.position.outcome() {
        None => "white",
        Some(Outcome::Win(Player::Red)) => "#ffd9d4",
        Some(Outcome::Win(Player::Black)) => "#c9cfdc",
        Some(Outcome::Draw) => "#fff3c4",
    }
}
