//! Searches the last few plies, where the transposition table and move ordering cost more than they
//! save.
//!
//! Every function here assumes that the side to move cannot win at once, and that the board has an
//! empty cell for each ply to be searched.

use super::node::Node;
use super::score::win_now;
use crate::rules::{Bits, Geometry};

/// The greatest depth that [`reaches_target`] can search.
pub(super) const MOST_PLIES: i32 = 6;

/// Returns the depth, in plies, that decides whether `node` scores at least `target`. If the depth
/// is odd, the side to move must win within that many plies. If it is even, the side to move must
/// avoid losing for that many.
#[inline(always)]
pub(super) fn plies<B>(node: &Node<B>, target: i32) -> i32 {
    if target > 0 {
        2 * (win_now(node.empty) - target) + 1
    } else {
        2 * (win_now(node.empty - 1) + target)
    }
}

/// Returns whether `node` scores at least `target`, and adds the positions searched to `nodes`. The
/// deciding depth must be from 4 to [`MAX_SHALLOW_PLIES`].
#[inline(always)]
pub(super) fn reaches<B: Bits>(
    geometry: &Geometry<B>,
    node: &Node<B>,
    target: i32,
    nodes: &mut u64,
) -> bool {
    match plies(node, target) {
        4 => lasts_two(geometry, node),
        5 => win_in_three(geometry, node, nodes).any(),
        _ => defends(
            geometry,
            node,
            #[inline(always)]
            |next| win_in_three(geometry, next, nodes),
        ),
    }
}

/// Returns the cell of a safe move that leaves the opponent no safe move, or an empty bitboard if
/// there is no such move.
#[inline(always)]
pub(super) fn win_in_two<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> B {
    let playable = geometry.playable(node.filled);
    // These are the only cells that one move can turn into a threat.
    let hopes = geometry.completions(node.own | playable);
    let unbarred = playable & !(hopes >> 1);
    let tries = if unbarred == unbarred.lowest() {
        // The opponent may be left with no safe column, so every move must be tried.
        playable
    } else {
        // A winning move must make a threat in another column, or lie two cells below an existing
        // threat.
        hopes | node.own_threats >> 2
    };
    for cell in (tries & node.safe_moves(geometry)).singles() {
        if !node.after(geometry, cell).safe_moves(geometry).any() {
            return cell;
        }
    }
    B::ZERO
}

#[inline(always)]
fn lasts_two<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> bool {
    defends(
        geometry,
        node,
        #[inline(always)]
        |next| win_in_two(geometry, next),
    )
}

#[inline(always)]
fn win_in_three<B: Bits>(geometry: &Geometry<B>, node: &Node<B>, nodes: &mut u64) -> B {
    for cell in node.safe_moves(geometry).singles() {
        *nodes += 1;
        if !lasts_two(geometry, &node.after(geometry, cell)) {
            return cell;
        }
    }
    B::ZERO
}

/// Returns whether the side to move has a safe move after which `find_win` finds no winning cell
/// for the opponent.
#[inline(always)]
fn defends<B: Bits>(
    geometry: &Geometry<B>,
    node: &Node<B>,
    mut win: impl FnMut(&Node<B>) -> B,
) -> bool {
    let (mut moves, mut danger) = (node.safe_moves(geometry), B::ZERO);
    while moves.any() {
        // The likeliest defence is to take the cell with which the opponent beat the last move
        // tried.
        let cell = if (moves & danger).any() {
            danger
        } else {
            moves.lowest()
        };
        danger = win(&node.after(geometry, cell));
        if !danger.any() {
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
    fn plainly_reaches(position: &Position, plies: i32) -> bool {
        let mut children = position
            .open_columns()
            .flat_map(|column| position.after(column));
        children.any(|next| {
            matches!(next.outcome(), Some(Outcome::Win(_)))
                || plies > 1 && !plainly_reaches(&next, plies - 1)
        })
    }

    #[test]
    fn every_short_question_gets_the_plain_answer() {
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
                    let node = Node::new(&geometry, &position);
                    for target in -50..=50 {
                        let plies = plies(&node, target);
                        if !(3..=MOST_PLIES.min(node.empty)).contains(&plies) {
                            continue;
                        }
                        let answer = match plies {
                            3 => win_in_two(&geometry, &node).any(),
                            _ => reaches(&geometry, &node, target, &mut 0),
                        };
                        assert_eq!(
                            answer,
                            plainly_reaches(&position, plies),
                            "{position:?}, {plies} plies"
                        );
                        seen[plies as usize - 3][usize::from(answer)] += 1;
                    }
                    let moves: Vec<_> = node.safe_moves(&geometry).singles().collect();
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
