//! This engine beside the last release's. `scripts/bench-release` builds and runs it.

#[path = "../../tests/common/mod.rs"]
mod common;
mod counting;
mod judging;
#[path = "../shared/mod.rs"]
mod shared;
mod solving;

use connect_four::computer::{Level, choose_move};
use connect_four::rules::{Game, Rules};
use connect_four::solve::Solver;
use std::time::Duration;

#[global_allocator]
static HEAP: peak_alloc::PeakAlloc = peak_alloc::PeakAlloc;

fn main() {
    shared::run_sections(&[
        ("solver", true, solving::solver),
        ("threads", true, solving::threads),
        ("counter", true, counting::counter),
        ("choices", true, judging::choices),
        ("matches", true, judging::matches),
        ("levels", true, judging::levels),
        ("leans", true, judging::leans),
        ("reach", true, counting::reach),
        ("sparse", true, counting::sparse),
        ("margins", true, counting::margins),
        ("fallback", true, counting::fallback),
        ("small", true, counting::small),
        ("label", false, judging::label),
    ]);
}

/// The same position, for the release.
fn released_position(game: &Game) -> released::rules::Position {
    let rules = game.rules();
    let rules =
        released::rules::Rules::new(rules.width(), rules.height(), rules.connect()).unwrap();
    *released::rules::Game::from_moves(rules, game.moves().iter().copied())
        .unwrap()
        .position()
}

/// Four random moves and then Hard's, which owe nothing to the learned evaluation. `None` if the game ends first.
fn middle_game(rules: Rules, checkers: usize, seed: u64) -> Option<Game> {
    let (mut game, mut solver) = (common::unfinished_game(rules, 4, seed), Solver::new(1));
    while game.moves().len() < checkers {
        let choice = choose_move(
            game.position(),
            Level::Hard,
            seed,
            &mut solver,
            Duration::ZERO,
        )?;
        game.play(choice.column).unwrap();
    }
    game.outcome().is_none().then_some(game)
}

/// Random games and middle games in turn, with each number of `checkers`.
fn mixed_games(rules: Rules, checkers: std::ops::Range<usize>) -> impl Iterator<Item = Game> {
    let pair = move |(checkers, seed)| {
        [
            Some(common::unfinished_game(rules, checkers, seed)),
            middle_game(rules, checkers, seed),
        ]
    };
    checkers.cycle().zip(5000..).flat_map(pair).flatten()
}

/// For a search that is to stop after so many `seconds` from now.
fn after(seconds: f64) -> impl FnMut() -> bool {
    let clock = connect_four::internals::clock::stopwatch();
    move || clock().as_secs_f64() >= seconds
}

fn share(part: usize, whole: usize) -> String {
    format!(
        "{part} of {whole} ({:.0}%)",
        100.0 * part as f64 / whole as f64
    )
}
