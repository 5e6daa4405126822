//! The last few moves of a search, where a table and a move order cost more than they save.
//!
//! In every node here, the side to move cannot win at once, and there is a cell for each ply.

use super::node::Node;
use super::score::win_now;
use crate::rules::{Bits, Geometry};

/// The most plies that [`reaches`] can search.
pub(super) const MOST_PLIES: i32 = 6;

/// The moves, by both sides, that decide whether `node` scores `target`. The last is the winner's:
/// an odd number asks whether the side to move can win in time, and an even one whether it can last.
#[inline(always)]
pub(super) fn plies<B>(node: &Node<B>, target: i32) -> i32 {
    if target > 0 {
        2 * (win_now(node.empty) - target) + 1
    } else {
        2 * (win_now(node.empty - 1) + target)
    }
}

/// Whether `node` scores `target`, which 4 to [`MOST_PLIES`] plies decide. It adds its work to `nodes`.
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

/// The cell of a safe move that leaves the opponent none, or no cell.
#[inline(always)]
pub(super) fn win_in_two<B: Bits>(geometry: &Geometry<B>, node: &Node<B>) -> B {
    let playable = geometry.playable(node.filled);
    // No single move can make a threat anywhere else.
    let hopes = geometry.completions(node.own | playable);
    let unbarred = playable & !(hopes >> 1);
    let tries = if unbarred == unbarred.lowest() {
        // The opponent may run out of moves.
        playable
    } else {
        // The move must make a threat in another column, or lie two cells under an old one.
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

/// Whether some safe move leaves the opponent no `win`.
#[inline(always)]
fn defends<B: Bits>(
    geometry: &Geometry<B>,
    node: &Node<B>,
    mut win: impl FnMut(&Node<B>) -> B,
) -> bool {
    let (mut moves, mut danger) = (node.safe_moves(geometry), B::ZERO);
    while moves.any() {
        // Taking the cell that has just won is the likeliest cure.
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

    /// The question of [`plies`], answered by the rules alone.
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
            // Games of safe moves last long enough for a side to run out of them.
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
