//! Timing, reporting and test positions that the benchmarks share.

// Each benchmark uses only some of these items.
#![allow(dead_code)]

#[path = "../../tests/common/mod.rs"]
pub mod common;

use common::unfinished_game;
use connect_four::computer::{Level, choose_move};
use connect_four::rules::{Game, Rules};
use connect_four::solve::{Goal, Solver};
use std::ops::Range;
use std::time::{Duration, Instant};

/// A part of a benchmark, with the name that selects it on the command line.
pub type Section = (&'static str, fn());

/// Runs the sections that the command line names, or the `default` sections if it names none.
pub fn run_sections(default: &[Section], only_if_named: &[Section]) {
    let is_name = |argument: &String| !argument.starts_with('-');
    let names = Vec::from_iter(std::env::args().skip(1).filter(is_name));
    let mut sections = default.to_vec();
    if !names.is_empty() {
        sections.extend(only_if_named);
        sections.retain(|(name, _)| names.iter().any(|wanted| wanted == name));
    }
    for (name, run) in sections {
        println!("\n== {name} ==");
        run();
    }
}

/// Returns the result of `work`, and the seconds that it took.
pub fn timed<R>(work: impl FnOnce() -> R) -> (R, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}

/// Returns a stop condition for the solver, which becomes true `seconds` from now.
pub fn stop_after(seconds: f64) -> impl FnMut() -> bool {
    let start = Instant::now();
    move || start.elapsed().as_secs_f64() >= seconds
}

/// Returns the exact score of `game`, or `None` if that is not found within `max_seconds`, and the
/// seconds that the search took. The transposition table is cleared before the timing starts.
pub fn timed_solve(solver: &mut Solver, game: &Game, max_seconds: f64) -> (Option<i32>, f64) {
    solver.clear();
    let (bounds, seconds) =
        timed(|| solver.solve(game.position(), Goal::Score, stop_after(max_seconds)));
    (bounds.score(), seconds)
}

/// Returns a text such as `3 of 4 (75%)`.
pub fn share_text(part: usize, whole: usize) -> String {
    let percent = 100.0 * part as f64 / whole as f64;
    format!("{part} of {whole} ({percent:.0}%)")
}

/// Plays four random moves and then the moves of the level Hard, until the board holds `checkers`.
/// Hard does not use the learned evaluation, so these positions do not favour that evaluation.
/// Returns `None` if the game ends.
pub fn middle_game(rules: Rules, checkers: usize, seed: u64) -> Option<Game> {
    let (mut game, mut solver) = (unfinished_game(rules, 4, seed), Solver::new(1));
    while game.moves().len() < checkers {
        let position = game.position();
        let choice = choose_move(position, Level::Hard, seed, &mut solver, Duration::ZERO)?;
        game.play(choice.column).unwrap();
    }
    game.outcome().is_none().then_some(game)
}

/// Returns random games and middle games in turn, without end, cycling through the numbers of
/// `checkers`.
pub fn random_and_middle_games(rules: Rules, checkers: Range<usize>) -> impl Iterator<Item = Game> {
    let pair = move |(checkers, seed)| {
        [
            Some(unfinished_game(rules, checkers, seed)),
            middle_game(rules, checkers, seed),
        ]
    };
    checkers.cycle().zip(5000..).flat_map(pair).flatten()
}

/// Returns the boards on which the solver is timed, each with a number of checkers at which a
/// position usually takes less than a second to solve.
pub fn solver_boards() -> [(Rules, usize); 4] {
    [(7, 6, 8), (8, 8, 25), (9, 5, 13), (9, 6, 20)]
        .map(|(width, height, checkers)| (Rules::new(width, height, 4).unwrap(), checkers))
}
