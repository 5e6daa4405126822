//! Each level's score against the one below.

mod shared;

use connect_four::computer::Level;
use connect_four::internals::arena::{Match, Score, computer};
use connect_four::rules::{Game, Rules};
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
fn ladder(rules: Rules, games: usize, time: Duration) -> Vec<f64> {
    let (openings, threads) = (&[Game::new(rules)], rayon::current_num_threads());
    let step = |pair: &[Level]| {
        let contestants = || [pair[1], pair[0]].map(|level| computer(level, time));
        let (played, seconds) = timed(|| {
            Match {
                openings,
                games,
                seed: 0,
                threads,
            }
            .play(contestants, || true)
        });
        let score = 100.0 * Score::of(&played).share();
        println!(
            "{:8} scores {score:4.1}% against {:8} ({seconds:.0} s)",
            pair[1], pair[0]
        );
        score
    };
    Level::ALL.windows(2).map(step).collect()
}
