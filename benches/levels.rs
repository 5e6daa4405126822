//! Plays each level of the computer against the level below it.

mod shared;

use connect_four::computer::Level;
use connect_four::internals::arena::{Computer, Contestant, WinDrawLoss, gauntlet, play_games};
use connect_four::rules::{Game, Rules};
use shared::{run_sections, timed};
use std::time::Duration;

fn main() {
    run_sections(&[("7x6", play_on_7x6), ("8x8", play_on_8x8)], &[]);
}

fn play_on_7x6() {
    let scores = scores_against_level_below(Rules::STANDARD, 400, Duration::from_millis(1400));
    assert!(scores.iter().all(|score| (55.0..=85.0).contains(score)));
}

/// The time for a move is short, because on 8x8 the level Perfect can prove little and uses all of
/// its time on every move.
fn play_on_8x8() {
    let scores = scores_against_level_below(
        Rules::new(8, 8, 4).unwrap(),
        200,
        Duration::from_millis(100),
    );
    assert!(scores.iter().all(|&score| score > 50.0));
}

/// Returns the scores in percent. A draw is half a win, and the two levels take turns to move first.
fn scores_against_level_below(rules: Rules, game_count: usize, move_time: Duration) -> Vec<f64> {
    let (openings, threads) = (&[Game::new(rules)], rayon::current_num_threads());
    let play_match = |pair: &[Level]| {
        let new_contestant = |player: usize| -> Box<dyn Contestant> {
            Box::new(Computer::new(pair[1 - player], move_time))
        };
        let pairings = gauntlet(1, game_count, openings);
        let (played, seconds) =
            timed(|| play_games(&pairings, 0, threads, new_contestant, |_| true));
        let score = 100.0 * WinDrawLoss::from_games(&played).points_fraction();
        println!(
            "{:8} scores {score:4.1}% against {:8} ({seconds:.0} s)",
            pair[1], pair[0]
        );
        score
    };
    Level::ALL.windows(2).map(play_match).collect()
}
