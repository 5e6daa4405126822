//! Helpers shared by the integration tests.

// Each test program uses only some of these helpers.
#![allow(dead_code)]

use connect_four::count::Counts;
use connect_four::rules::{Game, Player, Position, Rules};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::cell::Cell;
use std::time::Duration;

/// Returns a configuration for property tests with a fixed seed, so that a run can be repeated.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(4),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Returns the rules for every allowed board size and line length.
pub fn all_rules() -> Vec<Rules> {
    Rules::SIDES
        .flat_map(|width| Rules::SIDES.map(move |height| (width, height)))
        .flat_map(|(width, height)| Rules::LINES.map(move |line| Rules::new(width, height, line)))
        .flatten()
        .collect()
}

pub fn any_rules() -> impl Strategy<Value = Rules> {
    let first = proptest::sample::select(Player::BOTH.to_vec());
    (proptest::sample::select(all_rules()), first)
        .prop_map(|(rules, first)| rules.with_first(first))
}

/// Returns the game whose moves are `digits`, with one digit for each move and columns counted from
/// 1.
pub fn game(rules: Rules, digits: &str) -> Game {
    Game::from_moves(rules, digits.bytes().map(|digit| usize::from(digit - b'1'))).unwrap()
}

/// Returns a random unfinished game with `checkers` checkers. If 50 attempts find none, returns the
/// longest unfinished game that they found.
pub fn unfinished_game(rules: Rules, checkers: usize, seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut longest = Game::new(rules);
    for _ in 0..50 {
        let mut game = Game::new(rules);
        while game.moves().len() < checkers {
            let position = *game.position();
            let keeps_game_going =
                |&column: &usize| position.after(column).unwrap().outcome().is_none();
            let columns: Vec<usize> = position.open_columns().filter(keeps_game_going).collect();
            if columns.is_empty() {
                break;
            }
            game.play(columns[rng.u32(..columns.len() as u32) as usize])
                .unwrap();
        }
        if game.moves().len() == checkers {
            return game;
        }
        longest = std::cmp::max_by_key(longest, game, |game| game.moves().len());
    }
    longest
}

pub fn position_after(position: &Position, moves: &[usize]) -> Position {
    moves.iter().fold(*position, |position, &column| {
        position.after(column).unwrap()
    })
}

/// Generates positions with at most `max_empty_cells` empty cells. Random play often cannot go on
/// for that long, and such games are discarded.
pub fn late_position(max_empty_cells: usize) -> impl Strategy<Value = Position> {
    let position = move |(rules, seed): (Rules, u64)| {
        *unfinished_game(rules, rules.cells().saturating_sub(max_empty_cells), seed).position()
    };
    let is_late = move |position: &Position| {
        position.rules().cells() - position.disc_count() <= max_empty_cells
    };
    (any_rules(), any::<u64>())
        .prop_map(position)
        .prop_filter("too early", is_late)
}

/// Returns a clock that advances by `tick` each time it is read, so that a test's result does not
/// depend on the machine's speed.
pub fn ticking_clock(tick: Duration) -> impl Fn() -> Duration {
    let now = Cell::new(Duration::ZERO);
    move || now.replace(now.get() + tick)
}

/// Returns `[Red wins, Black wins, draws, calls]`.
pub fn counts_as_array(counts: &Counts) -> [u128; 4] {
    [
        counts.red_wins,
        counts.black_wins,
        counts.draws,
        counts.calls,
    ]
}
