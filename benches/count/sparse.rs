//! Checks the estimate's margins on sparse trees, where nearly every line ends early and the rare
//! long lines hold most of the games. Three in a row with wins taken gives such trees.

use crate::common::unfinished_game;
use crate::shared::share_text;
use connect_four::count::{Method, Options, Tally, net_wins};
use connect_four::rules::{Game, Outcome, Rules};
use std::time::Duration;

const GAMES_PER_BOARD: usize = 3;
const ESTIMATES_PER_GAME: u64 = 8;
/// A column is left out if its exact count takes longer than this.
const EXACT_COUNT_TIMEOUT: Duration = Duration::from_secs(3);

/// One estimate's 95% interval, compared with the exact count.
struct CheckedInterval {
    contains_exact_value: bool,
    is_marked_rough: bool,
}

pub fn check_margins() {
    let mut intervals = Vec::new();
    for (width, height, checkers) in [
        (5, 7, 2),
        (5, 7, 5),
        (4, 10, 4),
        (5, 9, 4),
        (6, 6, 3),
        (6, 7, 5),
        (7, 5, 3),
        (7, 6, 6),
        (9, 4, 4),
        (5, 10, 5),
    ] {
        let rules = Rules::new(width, height, 3).unwrap();
        let games = (0..)
            .map(|seed| unfinished_game(rules, checkers, seed))
            .filter(|game| !has_winning_move(game))
            .take(GAMES_PER_BOARD);
        intervals.extend(games.flat_map(|game| check_intervals(&game)));
    }
    let coverage_text = |intervals: &[CheckedInterval]| {
        let right = intervals.iter().filter(|each| each.contains_exact_value);
        share_text(right.count(), intervals.len())
    };
    println!("{} of all intervals hold", coverage_text(&intervals));
    intervals.retain(|interval| !interval.is_marked_rough);
    println!("{} of those not marked as rough", coverage_text(&intervals));
}

fn has_winning_move(game: &Game) -> bool {
    let position = game.position();
    let outcome_after = |column| position.after(column).unwrap().outcome();
    let mut outcomes = position.open_columns().map(outcome_after);
    outcomes.any(|outcome| matches!(outcome, Some(Outcome::Win(_))))
}

/// Estimates each column several times, at the shortest time limit.
fn check_intervals(game: &Game) -> Vec<CheckedInterval> {
    let count = |method, time, seed| {
        let mut options = Options::default();
        (options.method, options.time, options.seed) = (method, time, seed);
        options.take_wins = true;
        net_wins(game.position(), options).columns
    };
    let exact_columns = count(Method::Exact, EXACT_COUNT_TIMEOUT, 1);
    let mut intervals = Vec::new();
    for seed in 0..ESTIMATES_PER_GAME {
        let estimated_columns = count(Method::Estimate, Duration::ZERO, seed);
        for (estimated, exact) in estimated_columns.iter().zip(&exact_columns) {
            match (estimated.tally, exact.tally) {
                (Some(Tally::Estimate(estimate)), Some(Tally::Exact(counts))) => {
                    let error = (counts.net_wins() as f64 - estimate.net_wins.value).abs();
                    intervals.push(CheckedInterval {
                        contains_exact_value: error <= estimate.net_wins.margin,
                        is_marked_rough: estimate.rough,
                    });
                }
                (_, None) => {}
                // The estimator counts a small enough tree exactly.
                (estimated, exact) => assert_eq!(estimated, exact),
            }
        }
    }
    intervals
}
