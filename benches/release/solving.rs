//! Exact scores without the book: the release, this solver, and this solver on two threads.

use crate::shared::{scored_set, timed};
use crate::{after, middle_game, released_position};
use connect_four::rules::{Game, Rules};
use connect_four::solve::{Goal, Solver};

/// An 8x8 position counts if either solver proves it in this many seconds on one thread.
const MOST_SECONDS: f64 = 4.0;

pub fn solver() {
    for (name, count) in [("begin-medium", 300), ("begin-hard", 30)] {
        if let Some(set) = scored_set(name, count) {
            compare(
                name,
                set.into_iter().map(|(game, score)| (game, Some(score))),
                f64::INFINITY,
            );
        }
    }
    let rules = Rules::new(8, 8, 4).unwrap();
    let games = (0..).filter_map(|seed| middle_game(rules, 24 + seed as usize % 5, seed));
    compare(
        "8x8, 24 to 28 checkers",
        games.take(40).map(|game| (game, None)),
        MOST_SECONDS,
    );
}

/// Each table has 64 MB, and is cleared, untimed, before each position.
fn compare(name: &str, games: impl Iterator<Item = (Game, Option<i32>)>, limit: f64) {
    let (mut old, mut solvers) = (
        released::solve::Solver::default(),
        [Solver::default(), Solver::default()],
    );
    solvers[1].set_threads(2);
    let (mut totals, mut count) = ([0.0; 3], 0);
    for (game, expected) in games {
        let mut run = |index: usize, limit| match index {
            0 => {
                old.clear();
                timed(|| {
                    old.solve(
                        &released_position(&game),
                        released::solve::Goal::Score,
                        after(limit),
                    )
                    .score()
                })
            }
            _ => {
                solvers[index - 1].clear();
                timed(|| {
                    solvers[index - 1]
                        .solve(game.position(), Goal::Score, after(limit))
                        .score()
                })
            }
        };
        let tries = [run(0, limit), run(1, limit)];
        let Some(score) = expected.or(tries[0].0).or(tries[1].0) else {
            continue;
        };
        for (index, total) in totals.iter_mut().enumerate() {
            let proven = tries
                .get(index)
                .copied()
                .filter(|(score, _)| score.is_some());
            let (found, seconds) = proven.unwrap_or_else(|| run(index, f64::INFINITY));
            assert_eq!(found, Some(score), "{game}");
            *total += seconds;
        }
        count += 1;
    }
    let [before, one, two] = totals;
    println!(
        "{name}, {count} positions: {before:.1} s -> {one:.1} s, {:.2}x; two threads {two:.1} s, {:.2}x more",
        before / one,
        one / two
    );
}
