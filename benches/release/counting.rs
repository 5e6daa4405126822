//! The counter's speed and reach, its margins, and what `auto` adds to a small count.

use crate::common::unfinished_game;
use crate::shared::timed;
use crate::{HEAP, mixed_games, released_position, share};
use connect_four::count::Method;
use connect_four::rules::{Game, Outcome, Position, Rules};
use std::time::Duration;

/// One column's net wins.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Net {
    Exact(i128),
    Estimate {
        value: f64,
        margin: f64,
        is_rough: bool,
    },
}

#[derive(Clone, Copy)]
struct Asked {
    method: Method,
    take_wins: bool,
    seconds: u64,
    seed: u64,
    memory_mb: u32,
}

const USUAL: Asked = Asked {
    method: Method::Auto,
    take_wins: false,
    seconds: 10,
    seed: 1,
    memory_mb: 256,
};

/// The two crates' types are alike, but not the same.
macro_rules! counter {
    ($engine:ident, $position:expr) => {
        |game: &Game, asked: Asked| {
            use $engine::count::{Method as Own, Options, Tally, net_wins};
            let mut options = Options::default();
            options.method = match asked.method {
                Method::Exact => Own::Exact,
                Method::Estimate => Own::Estimate,
                _ => Own::Auto,
            };
            (options.take_wins, options.time, options.seed) = (
                asked.take_wins,
                Duration::from_secs(asked.seconds),
                asked.seed,
            );
            options.memory_mb = asked.memory_mb;
            let net = |tally| match tally {
                Tally::Exact(counts) => Net::Exact(counts.net_wins()),
                Tally::Estimate(estimate) => Net::Estimate {
                    value: estimate.net_wins.value,
                    margin: estimate.net_wins.margin,
                    is_rough: estimate.rough,
                },
            };
            net_wins(&$position(game), options)
                .columns
                .iter()
                .map(|column| column.tally.map(net))
                .collect()
        }
    };
}

type Counter = fn(&Game, Asked) -> Vec<Option<Net>>;
const COUNTERS: [(&str, Counter); 2] = [
    ("released", counter!(released, released_position)),
    (
        "now",
        counter!(connect_four, |game: &Game| *game.position()),
    ),
];

fn is_exact(net: &Option<Net>) -> bool {
    matches!(net, Some(Net::Exact(_)))
}

/// Exact counts with all the memory they like. Memory is the heap's peak.
pub fn counter() {
    let asked = Asked {
        method: Method::Exact,
        seconds: 3600,
        memory_mb: 16_000,
        ..USUAL
    };
    // By checkers, and then in all: the seconds and the megabytes, of the release and now.
    let mut totals = [[[0.0; 2]; 2]; 6];
    for game in mixed_games(Rules::STANDARD, 12..17).take(60) {
        let [before, now] = [0, 1].map(|engine| {
            HEAP.reset_peak_usage();
            let (columns, seconds) = timed(|| COUNTERS[engine].1(&game, asked));
            for row in [game.moves().len() - 12, 5] {
                totals[row][0][engine] += seconds;
                totals[row][1][engine] += f64::from(HEAP.peak_usage_as_mb());
            }
            columns
        });
        assert!(before == now && now.iter().all(is_exact), "{game}");
    }
    for (name, [seconds, memory]) in ["12", "13", "14", "15", "16", "12 to 16"]
        .into_iter()
        .zip(totals)
    {
        println!(
            "7x6, {name} checkers: {:.1} s -> {:.1} s, {:.2}x; {:.0} MB -> {:.0} MB, {:.2} of it",
            seconds[0],
            seconds[1],
            seconds[0] / seconds[1],
            memory[0],
            memory[1],
            memory[1] / memory[0]
        );
    }
}

pub fn reach() {
    let mut exact = [0; 2];
    for seed in 0..20 {
        let game = unfinished_game(Rules::STANDARD, 14, seed);
        let [before, now] = COUNTERS.map(|(_, count)| count(&game, USUAL));
        for pair in before.iter().zip(&now) {
            match pair {
                (Some(Net::Exact(a)), Some(Net::Exact(b))) => assert_eq!(a, b),
                (Some(Net::Exact(truth)), Some(Net::Estimate { value, margin, .. }))
                | (Some(Net::Estimate { value, margin, .. }), Some(Net::Exact(truth))) => {
                    assert!((*truth as f64 - value).abs() < 4.0 * margin)
                }
                _ => {}
            }
        }
        for (exact, columns) in exact.iter_mut().zip([before, now]) {
            *exact += usize::from(columns.iter().all(is_exact));
        }
    }
    println!(
        "7x6, 14 checkers, exact: {} -> {}",
        share(exact[0], 20),
        share(exact[1], 20)
    );
}

/// Three in a row with wins taken, from positions in which neither side can win at once.
pub fn sparse() {
    let is_quiet = |position: &Position| {
        position.open_columns().all(|column| {
            !matches!(
                position.after(column).unwrap().outcome(),
                Some(Outcome::Win(_))
            )
        })
    };
    let mut cases = Vec::new();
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
        let games = (0..)
            .map(|seed| unfinished_game(Rules::new(width, height, 3).unwrap(), checkers, seed));
        for game in games.filter(|game| is_quiet(game.position())).take(3) {
            let truth = COUNTERS[1].1(
                &game,
                Asked {
                    method: Method::Exact,
                    take_wins: true,
                    seconds: 3,
                    ..USUAL
                },
            );
            cases.push((game, truth));
        }
    }
    for (name, count) in COUNTERS {
        let (mut intervals, mut exact) = (Vec::new(), 0);
        for (game, truth) in &cases {
            for seed in 0..8 {
                for pair in count(
                    game,
                    Asked {
                        method: Method::Estimate,
                        take_wins: true,
                        seconds: 0,
                        seed,
                        ..USUAL
                    },
                )
                .iter()
                .zip(truth)
                {
                    match pair {
                        (
                            Some(Net::Estimate {
                                value,
                                margin,
                                is_rough,
                            }),
                            Some(Net::Exact(truth)),
                        ) => intervals.push(((*truth as f64 - value).abs() <= *margin, *is_rough)),
                        (_, None) => {}
                        (net, truth) => {
                            assert_eq!(net, truth);
                            exact += 1;
                        }
                    }
                }
            }
        }
        let held = |intervals: &[(bool, bool)]| {
            share(
                intervals.iter().filter(|(holds, _)| *holds).count(),
                intervals.len(),
            )
        };
        let all = held(&intervals);
        intervals.retain(|(_, is_rough)| !is_rough);
        println!(
            "{name}: {all} of all intervals hold, and {} of the unmarked; {exact} columns were exact",
            held(&intervals)
        );
    }
}

pub fn margins() {
    for rules in [Rules::STANDARD, Rules::new(8, 8, 4).unwrap()] {
        let estimates = COUNTERS.map(|(_, count)| {
            match count(
                &Game::new(rules),
                Asked {
                    method: Method::Estimate,
                    seconds: 3,
                    ..USUAL
                },
            )[3]
            {
                Some(Net::Estimate { value, margin, .. }) => (value, margin),
                other => panic!("{other:?}"),
            }
        });
        let [(a, before), (b, now)] = estimates;
        assert!((a - b).abs() < 2.0 * (before + now));
        println!(
            "empty {}, column 4: ± {before:.2e} -> ± {now:.2e}",
            rules.size_label()
        );
    }
}

/// The margins that `auto` is left with where it tries the exact count in vain.
pub fn fallback() {
    let mut ratios = Vec::new();
    for (checkers, seed) in (11..14).cycle().zip(0..18) {
        let game = unfinished_game(Rules::STANDARD, checkers, seed);
        let [before, now] = COUNTERS.map(|(_, count)| count(&game, USUAL));
        for pair in before.iter().zip(&now) {
            if let (
                Some(Net::Estimate { margin: before, .. }),
                Some(Net::Estimate { margin: now, .. }),
            ) = pair
            {
                ratios.push(now / before);
            }
        }
    }
    ratios.sort_by(f64::total_cmp);
    let [median, ninth, widest] = [5, 9, 10].map(|tenths| ratios[(ratios.len() - 1) * tenths / 10]);
    println!(
        "7x6, 11 to 13 checkers, {} estimates, margin over the release's: median {median:.2}x, 90th percentile {ninth:.2}x, at most {widest:.2}x",
        ratios.len()
    );
}

pub fn small() {
    for (checkers, count) in [(28..37, 2000), (22..28, 200), (18..22, 20)] {
        let games: Vec<Game> = checkers
            .clone()
            .cycle()
            .zip(0..count)
            .map(|(checkers, seed)| unfinished_game(Rules::STANDARD, checkers, seed))
            .collect();
        let [before, now] = COUNTERS.map(|(_, count)| {
            let [auto, exact] = [Method::Auto, Method::Exact].map(|method| {
                timed(|| {
                    Vec::from_iter(
                        games
                            .iter()
                            .map(|game| count(game, Asked { method, ..USUAL })),
                    )
                })
            });
            assert_eq!(auto.0, exact.0);
            auto.1 / exact.1
        });
        println!(
            "{count} positions of {} to {} checkers, auto's time over exact's: {before:.2}x -> {now:.2}x",
            checkers.start,
            checkers.end - 1
        );
    }
}
