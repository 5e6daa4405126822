//! Plays games of the network against itself, to produce training examples.

use crate::rules::{Bits, Geometry, Position, Rules};
use crate::solve::learned::{Network, approximate_exp};
use crate::solve::{SearchNode, Solver};

const GAMES_PER_BATCH: usize = 50;
/// A game ends early if the solver proves its outcome within this many nodes.
const PROOF_NODE_BUDGET: u64 = 100;
/// The solver is tried at every choice of move once the board has this many empty cells or fewer.
const MAX_EMPTY_CELLS_FOR_PROOF: i32 = 12;
/// With more empty cells, the solver is tried at one move in four if the best move's value is at
/// least this far from 0.
const DECISIVE_VALUE: f32 = 0.93;
/// The lambda of TD(lambda) learning: the share of an example's target value that comes from the
/// rest of the game. The remainder comes from the network's value of the best move.
const TD_LAMBDA: f32 = 0.7;
/// Each game picks its moves by softmax, with a random temperature of up to about this. A move
/// whose value is lower by the temperature is played about a third as often.
const MAX_TEMPERATURE: f32 = 0.15;

/// A position with at least two safe moves, and the value that the network should learn for it.
pub(super) struct TrainingExample {
    pub rules: Rules,
    pub node: SearchNode<u128>,
    pub target_value: f32,
    /// Whether the move played was the best-looking one, or nearly so. Only then does the rest of
    /// the game affect the target value.
    played_best_move: bool,
}

pub(super) fn play_batch(network: &Network, seed: u64) -> Vec<TrainingExample> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let (rules, mut solver) = (random_rules(&mut rng), Solver::new(0).without_network());
    let play = if rules.fits_u64() {
        play_game::<u64>
    } else {
        play_game::<u128>
    };
    (0..GAMES_PER_BATCH)
        .flat_map(|_| back_up_values(play(network, rules, &mut solver, &mut rng)))
        .collect()
}

/// Picks the rules for a batch of games. Just over half the batches use the most popular sizes:
/// 7x6, 8x8 and 9x7.
fn random_rules(rng: &mut fastrand::Rng) -> Rules {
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
fn play_game<B: Bits>(
    network: &Network,
    rules: Rules,
    solver: &mut Solver,
    rng: &mut fastrand::Rng,
) -> Vec<TrainingExample> {
    let (geometry, geometry_u128) = (Geometry::<B>::new(rules), Geometry::new(rules));
    // A game starts with random moves, because searches evaluate many positions that good play
    // never reaches.
    let random_plies = rng
        .u32(..rules.cells() as u32 / 3)
        .min(rng.u32(..rules.cells() as u32));
    let temperature = MAX_TEMPERATURE * rng.f32() + 0.01;
    let (mut position, mut examples) = (Position::new(rules), Vec::new());
    let mut node = SearchNode::new(&geometry, &position);
    for ply in 0.. {
        let safe = node.safe_moves(&geometry);
        let Some(mut cell) = safe
            .single_bits()
            .nth(rng.u32(..safe.count_ones().max(1)) as usize)
        else {
            break;
        };
        if cell != safe && ply >= random_plies {
            let moves: Vec<(B, f32)> = safe
                .single_bits()
                .map(|cell| (cell, network.value_of_move(&geometry, &node, cell).0))
                .collect();
            let best_value = moves.iter().map(|&(_, value)| value).fold(-1.0, f32::max);
            let may_end = node.empty_count <= MAX_EMPTY_CELLS_FOR_PROOF
                || best_value.abs() >= DECISIVE_VALUE && rng.u8(..4) == 0;
            let proven = may_end
                .then(|| solver.try_prove_sign(&position, PROOF_NODE_BUDGET))
                .flatten();
            let played_value;
            (cell, played_value) = pick_weighted(
                &moves,
                |value| approximate_exp(((value - best_value) / temperature).max(-30.0)),
                rng,
            );
            let target_value = proven.map_or(best_value, |sign| sign as f32);
            examples.push(TrainingExample {
                rules,
                node: SearchNode::new(&geometry_u128, &position),
                target_value,
                played_best_move: played_value >= best_value - 0.02,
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
fn pick_weighted<B: Copy>(
    moves: &[(B, f32)],
    weight: impl Fn(f32) -> f32,
    rng: &mut fastrand::Rng,
) -> (B, f32) {
    let mut remaining_weight =
        rng.f32() * moves.iter().map(|&(_, value)| weight(value)).sum::<f32>();
    let mut reaches = |&&(_, value): &&(B, f32)| {
        remaining_weight -= weight(value);
        remaining_weight < 0.0
    };
    *moves.iter().find(&mut reaches).unwrap_or(&moves[0])
}

/// Moves each example's target value towards that of the next example in the game, working back
/// from the end.
fn back_up_values(mut examples: Vec<TrainingExample>) -> Vec<TrainingExample> {
    for later in (1..examples.len()).rev() {
        let later_empty_count = examples[later].node.empty_count;
        let value = examples[later].target_value;
        let example = &mut examples[later - 1];
        if example.played_best_move {
            let value = if (example.node.empty_count - later_empty_count) % 2 == 0 {
                value
            } else {
                -value
            };
            example.target_value += TD_LAMBDA * (value - example.target_value);
        }
    }
    examples
}
