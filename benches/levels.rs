//! Each level's score against the one below.

mod shared;

use connect_four::computer::{Level, choose_move};
use connect_four::rules::{Game, Outcome, Player, Rules};
use connect_four::solve::Solver;
use rayon::prelude::*;
use shared::{run_sections, timed};
use std::time::Duration;

fn main() {
    run_sections(&[("7x6", true, standard), ("8x8", true, large)]);
}

fn standard() {
    let scores = ladder(Rules::STANDARD, 400, Duration::from_millis(1400));
    assert!(scores.iter().all(|score| (55.0..=85.0).contains(score)));
}

/// Perfect can prove little here, and would spend all its time on every move.
fn large() {
    let scores = ladder(
        Rules::new(8, 8, 4).unwrap(),
        200,
        Duration::from_millis(100),
    );
    assert!(scores.iter().all(|&score| score > 50.0));
}

/// In percent. A draw is half a win, and the two take turns to begin.
fn ladder(rules: Rules, games: u64, time: Duration) -> Vec<f64> {
    let step = |pair: &[Level]| {
        let points = |solver: &mut Solver, seed: u64| {
            let strong = Player::BOTH[seed as usize % 2];
            let (mut game, mut seeds) = (Game::new(rules), fastrand::Rng::with_seed(seed));
            while game.outcome().is_none() {
                let level = pair[usize::from(game.position().to_move() == strong)];
                let choice = choose_move(game.position(), level, seeds.u64(..), solver, time);
                game.play(choice.unwrap().column).unwrap();
            }
            match game.outcome() {
                Some(Outcome::Win(winner)) => f64::from(u8::from(winner == strong)),
                _ => 0.5,
            }
        };
        let seeds = (0..games).into_par_iter();
        let (total, seconds) = timed(|| seeds.map_init(Solver::with_book, points).sum::<f64>());
        let score = 100.0 * total / games as f64;
        println!(
            "{:8} scores {score:4.1}% against {:8} ({seconds:.0} s)",
            pair[1], pair[0]
        );
        score
    };
    Level::ALL.windows(2).map(step).collect()
}
