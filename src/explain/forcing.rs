//! Looks for a win by moves that each threaten to win at once, so that every reply is forced.

use crate::rules::{Bits, Geometry};
use crate::solve::Node;

/// Runs rarely branch, so this is reached only on large boards with short lines.
const MOST_NODES: u32 = 5000;

/// The cells that both sides play in the shortest such run for the side to move, up to the move
/// that cannot be answered. That side cannot win at once.
pub(super) fn run(geometry: &Geometry<u128>, node: &Node<u128>) -> Option<Vec<u128>> {
    let mut runs = vec![(*node, Vec::new())];
    let mut nodes = 0;
    while !runs.is_empty() && nodes < MOST_NODES {
        for (node, cells) in std::mem::take(&mut runs) {
            for cell in node.safe_moves(geometry).singles() {
                nodes += 1;
                let next = node.after(geometry, cell);
                let block = geometry.playable(next.filled) & next.other_threats;
                if !block.any() {
                    continue;
                }
                let mut cells = [&cells[..], &[cell]].concat();
                if !next.safe_moves(geometry).any() {
                    return Some(cells);
                }
                cells.push(block);
                runs.push((next.after(geometry, block), cells));
            }
        }
    }
    None
}
