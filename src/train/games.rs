//! Plays games of the network against itself, to produce training examples.

use crate::rules::{Bits, Geometry, Position, Rules};
use crate::solve::learned::{Network, exponential};
use crate::solve::{Node, Solver};

const GAMES: usize = 50;
/// A game ends early if the solver proves its outcome within this many nodes.
const PROOF_NODES: u64 = 100;
/// The solver is tried at every choice of move once the board has this many empty cells or fewer.
const FEW_CELLS: i32 = 12;
/// With more empty cells, the solver is tried at one move in four if the best move's value is at
/// least this far from 0.
const CLEAR: f32 = 0.93;
/// The lambda of TD(lambda) learning: the share of an example's target value that comes from the
/// rest of the game. The remainder comes from the network's value of the best move.
const TRUST: f32 = 0.7;
/// Each game picks its moves by softmax, with a random temperature of up to about this. A move
/// whose value is lower by the temperature is played about a third as often.
const WHIM: f32 = 0.15;

/// A position with at least two safe moves, and the value that the network should learn for it.
pub(super) struct Example {
    pub rules: Rules,
    pub node: Node<u128>,
    pub value: f32,
    /// Whether the move played was the best-looking one, or nearly so. Only then does the rest of
    /// the game affect the target value.
    is_followed: bool,
}

pub(super) fn batch(network: &Network, seed: u64) -> Vec<Example> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (rules, mut solver) = (board(&mut rng), Solver::new(0).without_network());
    let play = if rules.fits_u64() {
        play::<u64>
    } else {
        play::<u128>
    };
    (0..GAMES)
        .flat_map(|_| with_hindsight(play(network, rules, &mut solver, &mut rng)))
        .collect()
}

/// Picks the rules for a batch of games. Just over half the batches use the most popular sizes:
/// 7x6, 8x8 and 9x7.
fn board(rng: &mut fastrand::Rng) -> Rules {
    loop {
        let (width, height, connect) = match rng.u8(..20) {
            0..4 => (7, 6, 4),
            4..9 => (8, 8, 4),
            9..11 => (9, 7, 4),
            11..16 => (rng.u8(5..=10), rng.u8(5..=10), 4),
            16..18 => (rng.u8(6..=10), rng.u8(5..=10), 5),
            _ => (rng.u8(3..=10), rng.u8(3..=10), rng.u8(3..=6)),
        };
        if let Ok(rules) = Rules::new(width.into(), height.into(), connect.into()) {
            return rules;
        }
    }
}

/// Plays one game and returns its examples. Each example's target is the value of its best-looking
/// move, or its outcome if the solver proved that.
fn play<B: Bits>(
    network: &Network,
    rules: Rules,
    solver: &mut Solver,
    rng: &mut fastrand::Rng,
) -> Vec<Example> {
    let (geometry, wide) = (Geometry::<B>::new(rules), Geometry::new(rules));
    // A game starts with random moves, because searches evaluate many positions that good play
    // never reaches.
    let opening = rng
        .u32(..rules.cells() as u32 / 3)
        .min(rng.u32(..rules.cells() as u32));
    let whim = WHIM * rng.f32() + 0.01;
    let (mut position, mut examples) = (Position::new(rules), Vec::new());
    let mut node = Node::new(&geometry, &position);
    for ply in 0.. {
        let safe = node.safe_moves(&geometry);
        let Some(mut cell) = safe
            .singles()
            .nth(rng.u32(..safe.count_ones().max(1)) as usize)
        else {
            break;
        };
        if cell != safe && ply >= opening {
            let moves: Vec<(B, f32)> = safe
                .singles()
                .map(|cell| (cell, network.value_of_move(&geometry, &node, cell).0))
                .collect();
            let best = moves.iter().map(|&(_, value)| value).fold(-1.0, f32::max);
            let may_end = node.empty <= FEW_CELLS || best.abs() >= CLEAR && rng.u8(..4) == 0;
            let proven = may_end
                .then(|| solver.glance(&position, PROOF_NODES))
                .flatten();
            let played;
            (cell, played) = pick(
                &moves,
                |value| exponential(((value - best) / whim).max(-30.0)),
                rng,
            );
            let value = proven.map_or(best, |sign| sign as f32);
            examples.push(Example {
                rules,
                node: Node::new(&wide, &position),
                value,
                is_followed: played >= best - 0.02,
            });
            if proven.is_some() || may_end && rng.u8(..3) == 0 {
                break;
            }
        }
        let Ok(next) = position.after(geometry.column_of(cell)) else {
            break;
        };
        (position, node) = (next, node.after(&geometry, cell));
    }
    examples
}

/// Picks one of `moves` at random, with a chance that is proportional to the `weight` of its value.
fn pick<B: Copy>(
    moves: &[(B, f32)],
    weight: impl Fn(f32) -> f32,
    rng: &mut fastrand::Rng,
) -> (B, f32) {
    let mut left = rng.f32() * moves.iter().map(|&(_, value)| weight(value)).sum::<f32>();
    let mut reaches = |&&(_, value): &&(B, f32)| {
        left -= weight(value);
        left < 0.0
    };
    *moves.iter().find(&mut reaches).unwrap_or(&moves[0])
}

/// Moves each example's target value towards that of the next example in the game, working back
/// from the end.
fn with_hindsight(mut examples: Vec<Example>) -> Vec<Example> {
    for later in (1..examples.len()).rev() {
        let (empty, value) = (examples[later].node.empty, examples[later].value);
        let example = &mut examples[later - 1];
        if example.is_followed {
            let value = if (example.node.empty - empty) % 2 == 0 {
                value
            } else {
                -value
            };
            example.value += TRUST * (value - example.value);
        }
    }
    examples
}
