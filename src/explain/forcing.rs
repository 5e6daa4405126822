//! Looks for a win by moves that each threaten to win at once, so that every reply is forced.

use crate::rules::{Bits, Geometry};
use crate::solve::SearchNode;

/// The search gives up after this many nodes. Forcing sequences rarely branch, so only large boards
/// with short lines reach the limit.
const MAX_NODES: u32 = 5000;

/// Finds the shortest win by forcing moves for the side to move, which must not be able to win at
/// once. Returns the cells that both sides play, ending with the move that cannot be answered.
pub(super) fn shortest_forcing_win(
    geometry: &Geometry<u128>,
    node: &SearchNode<u128>,
) -> Option<Vec<u128>> {
    let mut sequences = vec![(*node, Vec::new())];
    let mut nodes = 0;
    while !sequences.is_empty() && nodes < MAX_NODES {
        for (node, cells) in std::mem::take(&mut sequences) {
            for cell in node.safe_moves(geometry).single_bits() {
                nodes += 1;
                let next = node.after(geometry, cell);
                let block = geometry.playable_cells(next.filled) & next.opponent_threats;
                if !block.any() {
                    continue;
                }
                let mut cells = [&cells[..], &[cell]].concat();
                if !next.safe_moves(geometry).any() {
                    return Some(cells);
                }
                cells.push(block);
                sequences.push((next.after(geometry, block), cells));
            }
        }
    }
    None
}
