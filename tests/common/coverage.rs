//! Measures how often an estimate's 95% interval contains the exact value, when the estimate is
//! given the least possible time.

use crate::common::unfinished_game;
use connect_four::count::{Method, Options, Tally, net_wins};
use connect_four::rules::{Game, Rules};
use std::fmt;
use std::time::Duration;

/// A position whose estimate is compared with its exact count.
pub struct Case {
    game: Game,
    take_wins: bool,
}

/// Returns empty boards and random middle games, most of which favour one side heavily. The cases
/// with three in a row or with `take_wins` are hard to estimate: nearly every line of play ends
/// early, and the rare long lines hold most of the games.
pub fn cases() -> Vec<Case> {
    let case = |(width, height, connect, checkers, seed, take_wins)| Case {
        game: unfinished_game(Rules::new(width, height, connect).unwrap(), checkers, seed),
        take_wins,
    };
    [
        (4, 4, 4, 0, 0, false),
        (5, 4, 4, 0, 0, false),
        (5, 4, 4, 0, 0, true),
        (4, 6, 4, 0, 0, false),
        (5, 5, 4, 0, 0, false),
        (5, 5, 4, 0, 0, true),
        (6, 4, 4, 2, 1, false),
        (5, 4, 3, 0, 0, false),
        (5, 5, 3, 0, 0, false),
        (5, 5, 3, 0, 0, true),
        (6, 4, 3, 0, 0, false),
        (6, 5, 3, 4, 2, false),
        (7, 6, 4, 18, 0, false),
        (7, 6, 4, 18, 2, false),
        (7, 6, 4, 16, 1, true),
        (7, 6, 4, 18, 3, true),
        (7, 6, 4, 20, 4, false),
        (7, 6, 4, 20, 5, false),
        (7, 6, 4, 22, 6, false),
        (7, 6, 4, 14, 3, true),
        (8, 8, 4, 40, 1, false),
        (9, 6, 5, 34, 1, false),
        (10, 10, 5, 78, 1, false),
        (3, 10, 4, 0, 0, true),
    ]
    .map(case)
    .into()
}

impl Case {
    /// Estimates each column once for each seed below `seeds`. Returns how many intervals contained
    /// the exact net wins, and how many intervals there were.
    pub fn coverage(&self, seeds: u64) -> (u32, u32) {
        let mut options = Options::default();
        options.take_wins = self.take_wins;
        options.method = Method::Exact;
        options.time = Duration::MAX;
        let exact = net_wins(self.game.position(), options);
        options.method = Method::Estimate;
        options.time = Duration::ZERO;
        options.threads = 2;
        let (mut held, mut intervals) = (0, 0);
        for seed in 0..seeds {
            options.seed = seed;
            let estimated = net_wins(self.game.position(), options);
            for (exact, estimated) in exact.columns.iter().zip(&estimated.columns) {
                let (Some(Tally::Exact(counts)), Some(Tally::Estimate(estimate))) =
                    (exact.tally, estimated.tally)
                else {
                    assert_eq!(exact.tally, estimated.tally);
                    continue;
                };
                let net = estimate.net_wins;
                assert!(net.margin > 0.0);
                held += u32::from((net.value - counts.net_wins() as f64).abs() <= net.margin);
                intervals += 1;
            }
        }
        (held, intervals)
    }
}

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rules, checkers) = (self.game.rules(), self.game.moves().len());
        let rule = if self.take_wins { ", wins taken" } else { "" };
        write!(
            f,
            "{} connect {}, {checkers} checkers{rule}",
            rules.size_label(),
            rules.connect()
        )
    }
}
