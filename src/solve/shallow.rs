//! Searches the last few plies, where the transposition table and move ordering cost more than they
//! save.
//!
//! Every function here assumes that the side to move cannot win at once, and that the board has an
//! empty cell for each ply to be searched.

use super::node::SearchNode;
use super::score::immediate_win_score;
use crate::rules::{Bits, Geometry};

/// The greatest depth that [`reaches_target`] can search.
pub(super) const MAX_SHALLOW_PLIES: i32 = 6;

/// Returns the depth, in plies, that decides whether `node` scores at least `target`. If the depth
/// is odd, the side to move must win within that many plies. If it is even, the side to move must
/// avoid losing for that many.
#[inline(always)]
pub(super) fn deciding_depth<B>(node: &SearchNode<B>, target: i32) -> i32 {
    if target > 0 {
        2 * (immediate_win_score(node.empty_count) - target) + 1
    } else {
        2 * (immediate_win_score(node.empty_count - 1) + target)
    }
}

/// Returns whether `node` scores at least `target`, and adds the positions searched to `nodes`. The
/// deciding depth must be from 4 to [`MAX_SHALLOW_PLIES`].
#[inline(always)]
pub(super) fn reaches_target<B: Bits>(
    geometry: &Geometry<B>,
    node: &SearchNode<B>,
    target: i32,
    nodes: &mut u64,
) -> bool {
    match deciding_depth(node, target) {
        4 => survives_two_moves(geometry, node),
        5 => find_win_in_three(geometry, node, nodes).any(),
        _ => has_defence(
            geometry,
            node,
            #[inline(always)]
            |next| find_win_in_three(geometry, next, nodes),
        ),
    }
}

/// Returns the cell of a safe move that leaves the opponent no safe move, or an empty bitboard if
/// there is no such move.
#[inline(always)]
pub(super) fn find_win_in_two<B: Bits>(geometry: &Geometry<B>, node: &SearchNode<B>) -> B {
    let playable = geometry.playable_cells(node.filled);
    // These are the only cells that one move can turn into a threat.
    let possible_threats = geometry.completing_cells(node.own_checkers | playable);
    let not_under_threat = playable & !(possible_threats >> 1);
    let candidates = if not_under_threat == not_under_threat.lowest_bit() {
        // The opponent may be left with no safe column, so every move must be tried.
        playable
    } else {
        // A winning move must make a threat in another column, or lie two cells below an existing
        // threat.
        possible_threats | node.own_threats >> 2
    };
    for cell in (candidates & node.safe_moves(geometry)).single_bits() {
        if !node.after(geometry, cell).safe_moves(geometry).any() {
            return cell;
        }
    }
    B::ZERO
}

#[inline(always)]
fn survives_two_moves<B: Bits>(geometry: &Geometry<B>, node: &SearchNode<B>) -> bool {
    has_defence(
        geometry,
        node,
        #[inline(always)]
        |next| find_win_in_two(geometry, next),
    )
}

#[inline(always)]
fn find_win_in_three<B: Bits>(geometry: &Geometry<B>, node: &SearchNode<B>, nodes: &mut u64) -> B {
    for cell in node.safe_moves(geometry).single_bits() {
        *nodes += 1;
        if !survives_two_moves(geometry, &node.after(geometry, cell)) {
            return cell;
        }
    }
    B::ZERO
}

/// Returns whether the side to move has a safe move after which `find_win` finds no winning cell
/// for the opponent.
#[inline(always)]
fn has_defence<B: Bits>(
    geometry: &Geometry<B>,
    node: &SearchNode<B>,
    mut find_win: impl FnMut(&SearchNode<B>) -> B,
) -> bool {
    let (mut moves, mut winning_reply) = (node.safe_moves(geometry), B::ZERO);
    while moves.any() {
        // The likeliest defence is to take the cell with which the opponent beat the last move
        // tried.
        let cell = if (moves & winning_reply).any() {
            winning_reply
        } else {
            moves.lowest_bit()
        };
        winning_reply = find_win(&node.after(geometry, cell));
        if !winning_reply.any() {
            return true;
        }
        moves ^= cell;
    }
    false
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Outcome, Position, Rules};

    /// Returns whether the side to move wins within an odd number of `plies`, or survives an even
    /// number, by brute force.
    fn reaches_by_brute_force(position: &Position, plies: i32) -> bool {
        let mut children = position
            .open_columns()
            .flat_map(|column| position.after(column));
        children.any(|next| {
            matches!(next.outcome(), Some(Outcome::Win(_)))
                || plies > 1 && !reaches_by_brute_force(&next, plies - 1)
        })
    }

    #[test]
    fn shallow_search_agrees_with_brute_force() {
        let mut rng = fastrand::Rng::with_seed(1);
        let mut seen = [[0; 2]; 4];
        for (width, height, connect) in [
            (7, 6, 4),
            (4, 9, 4),
            (5, 5, 3),
            (6, 6, 5),
            (3, 8, 3),
            (8, 8, 4),
        ] {
            let rules = Rules::new(width, height, connect).unwrap();
            let geometry = Geometry::<u128>::new(rules);
            // The games use only safe moves, so that they last until one side has no safe move
            // left.
            for _ in 0..40 {
                let mut position = Position::new(rules);
                loop {
                    let node = SearchNode::new(&geometry, &position);
                    for target in -50..=50 {
                        let plies = deciding_depth(&node, target);
                        if !(3..=MAX_SHALLOW_PLIES.min(node.empty_count)).contains(&plies) {
                            continue;
                        }
                        let answer = match plies {
                            3 => find_win_in_two(&geometry, &node).any(),
                            _ => reaches_target(&geometry, &node, target, &mut 0),
                        };
                        assert_eq!(
                            answer,
                            reaches_by_brute_force(&position, plies),
                            "{position:?}, {plies} plies"
                        );
                        seen[plies as usize - 3][usize::from(answer)] += 1;
                    }
                    let moves: Vec<_> = node.safe_moves(&geometry).single_bits().collect();
                    let Some(cell) = rng.choice(moves) else { break };
                    position = position.after(geometry.column_of(cell)).unwrap();
                }
            }
        }
        assert!(
            seen.as_flattened().iter().all(|&count| count > 100),
            "{seen:?}"
        );
    }
}
