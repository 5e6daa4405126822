//! Tests every method of counting net wins, against an independent program and against the other
//! methods.

use crate::by_hand::by_hand;
use crate::common::{counts_as_array, late_position, seeded, ticking_clock, unfinished_game};
use connect_four::count::{Counter, Limit, Method, Options, Report, Status, Tally, net_wins};
use connect_four::notation::{self, Hints};
use connect_four::rules::{Position, Rules};
use proptest::prelude::*;
use std::time::Duration;

fn options(method: Method, take_wins: bool) -> Options {
    let mut options = Options::default();
    options.method = method;
    options.take_wins = take_wins;
    options.time = if method == Method::Estimate {
        Duration::ZERO
    } else {
        Duration::MAX
    };
    options
}

fn empty_board(width: usize, height: usize, connect: usize) -> Position {
    Position::new(Rules::new(width, height, connect).unwrap())
}

/// Returns `[Red wins, Black wins, draws, calls]` for each column. Panics unless every column is
/// exact.
fn exact_counts(report: &Report) -> Vec<[u128; 4]> {
    assert_eq!(report.status, Status::Complete);
    let fields = |tally| match tally {
        Some(Tally::Exact(counts)) => counts_as_array(&counts),
        other => panic!("not exact: {other:?}"),
    };
    report
        .columns
        .iter()
        .map(|column| fields(column.tally))
        .collect()
}

fn total_games(report: &Report) -> u128 {
    exact_counts(report)
        .iter()
        .flat_map(|counts| &counts[..3])
        .sum()
}

#[test]
fn counts_match_every_row_of_the_independent_table() {
    let table = include_str!("../data/net-wins.tsv").lines().skip(1);
    let rows: Vec<Vec<&str>> = table.map(|row| row.split('\t').collect()).collect();
    assert!(rows.len() > 80);
    for rows in rows.chunk_by(|a, b| a[..4] == b[..4]) {
        let [size, connect, take_wins, moves] = rows[0][..4].try_into().unwrap();
        let link = format!("?pos={moves}&size={size}&connect={connect}");
        let game = notation::read(&link, Hints::default()).unwrap();
        let numbers = |row: &Vec<&str>| [5, 6, 7, 8].map(|field| row[field].parse().unwrap());
        let expected: Vec<[u128; 4]> = rows.iter().map(numbers).collect();
        let small = expected.iter().all(|counts| counts[3] < 20_000_000);
        let methods = [Method::Auto, Method::Exact, Method::Recursive];
        for &method in &methods[..2 + usize::from(small)] {
            let report = net_wins(game.position(), options(method, take_wins == "1"));
            assert_eq!(exact_counts(&report), expected, "{link} {method:?}");
            let columns = report
                .columns
                .iter()
                .map(|answer| (answer.column + 1).to_string());
            assert!(columns.eq(rows.iter().map(|row| row[4])));
        }
    }
}

/// The published totals are sequence A342329 in the OEIS.
#[test]
fn totals_match_the_published_ones() {
    let total = |position| total_games(&net_wins(&position, options(Method::Exact, false)));
    assert_eq!(total(empty_board(4, 3, 4)), 356_232);
    assert_eq!(total(empty_board(5, 4, 4)), 152_505_051_772);
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_recursion_follows_the_definition(position in late_position(9), take_wins: bool) {
        let below = |column| by_hand(&position.after(column).unwrap(), take_wins);
        let expected: Vec<_> = position.open_columns().map(below).collect();
        prop_assert_eq!(exact_counts(&net_wins(&position, options(Method::Recursive, take_wins))), expected);
    }

    #[test]
    fn the_sweep_agrees_with_the_recursion(position in late_position(13), take_wins: bool, threads in 1..=2_usize) {
        let mut fast = options(Method::Exact, take_wins);
        fast.threads = threads;
        let expected = net_wins(&position, options(Method::Recursive, take_wins));
        prop_assert_eq!(net_wins(&position, fast), expected);
    }
}

#[test]
fn counts_beyond_64_bits_do_not_overflow() {
    // Few lines of six fit on this board, so the sweep has few states to store, although there are
    // very many games.
    let position = *crate::common::game(Rules::new(8, 4, 6).unwrap(), "45").position();
    let report = net_wins(&position, options(Method::Exact, false));
    let estimated = net_wins(&position, options(Method::Estimate, false));
    for (counts, (_, tally)) in exact_counts(&report).iter().zip(estimated.tallies()) {
        let Tally::Estimate(estimate) = tally else {
            panic!("{tally:?}")
        };
        assert!(counts[2] > u128::from(u64::MAX));
        assert!((counts[2] as f64 - estimate.draws.value).abs() < 3.0 * estimate.draws.margin);
    }
}

#[test]
fn little_memory_counts_column_by_column_and_too_little_reports_the_limit() {
    let position = *unfinished_game(Rules::STANDARD, 18, 2).position();
    let mut tight = options(Method::Exact, false);
    let expected = net_wins(&position, tight);
    tight.memory_mb = 8;
    let mut counter = Counter::new(&position, tight);
    let clock = ticking_clock(Duration::from_secs(1));
    let mut partly_done = false;
    while counter.step(&clock).is_running() {
        partly_done |= counter.report().tallies().count() > 1;
    }
    assert!(partly_done);
    assert_eq!(counter.report(), expected);
    tight.memory_mb = 1;
    assert_eq!(
        net_wins(&position, tight).status,
        Status::Limited(Limit::Memory)
    );
}

#[test]
fn by_default_every_board_gets_an_answer_for_every_column() {
    for position in [
        empty_board(7, 6, 4),
        empty_board(8, 8, 4),
        empty_board(10, 10, 6),
        empty_board(10, 10, 3),
    ] {
        let mut hurried = Options::default();
        (hurried.time, hurried.use_stored) = (Duration::ZERO, false);
        let report = net_wins(&position, hurried);
        assert_eq!(report.status, Status::Limited(Limit::Memory));
        assert_eq!(report.tallies().count(), position.rules().width());
        for (_, tally) in report.tallies() {
            let Tally::Estimate(estimate) = tally else {
                panic!("{tally:?}")
            };
            assert!(estimate.net_wins.value.is_finite() && estimate.net_wins.margin > 0.0);
            assert!(estimate.draws.margin > 0.0);
            assert!(estimate.rough || position.rules().connect() > 3);
        }
    }
}

#[test]
fn the_recursion_gives_up_on_a_tree_it_cannot_finish() {
    let mut patient = options(Method::Recursive, false);
    patient.time = Duration::from_secs(86_400);
    let report = net_wins(&empty_board(7, 6, 4), patient);
    assert_eq!(
        (report.status, report.tallies().count()),
        (Status::Limited(Limit::Time), 0)
    );
}

#[test]
fn a_seed_fixes_the_samples_on_any_number_of_threads() {
    let estimate = |seed, threads| {
        let mut options = options(Method::Estimate, false);
        (options.seed, options.threads) = (seed, threads);
        net_wins(&empty_board(7, 6, 4), options)
    };
    assert_eq!(estimate(1, 1), estimate(1, 2));
    assert_ne!(estimate(1, 1), estimate(2, 1));
}

#[test]
fn margins_contain_the_true_value_about_95_times_in_100() {
    let cases = crate::coverage::cases();
    let results = cases.iter().map(|case| case.coverage(8));
    let (held, intervals) = results.fold((0, 0), |sum, case| (sum.0 + case.0, sum.1 + case.1));
    assert!(cases.len() >= 20 && intervals > 800);
    assert!(
        (92 * intervals..=98 * intervals).contains(&(100 * held)),
        "{held} of {intervals}"
    );
}

#[test]
fn rare_long_games_are_sampled_or_the_estimate_is_marked_rough() {
    for (link, column, truth, seed) in [
        ("?size=5x7&connect=3&pos=34531", 1, 5_299, 9),
        ("?size=4x10&connect=3&pos=2341", 3, 1_007_173, 11),
    ] {
        let mut options = options(Method::Estimate, true);
        options.seed = seed;
        match net_wins(
            notation::read(link, Hints::default()).unwrap().position(),
            options,
        )
        .tally(column)
        .unwrap()
        {
            Tally::Exact(counts) => assert_eq!(counts.net_wins(), truth),
            Tally::Estimate(estimate) => assert!(
                (estimate.net_wins.value - truth as f64).abs() <= estimate.net_wins.margin,
                "{estimate:?}"
            ),
        }
    }
    // On this board the sampling runs agree with each other, but they have seen too little of the
    // tree, so the estimate must still be marked as rough.
    let report = net_wins(&empty_board(6, 9, 3), options(Method::Estimate, true));
    assert!(report.tallies().all(|(_, tally)| tally.is_rough()));
    assert!(report.tallies().any(|(_, tally)| matches!(tally, Tally::Estimate(estimate) if estimate.calls.margin < 0.3 * estimate.calls.value)));
}

#[test]
fn auto_counts_a_small_tree_without_estimating_it_first() {
    let mut counter = Counter::new(&empty_board(4, 4, 4), Options::default());
    let clock = ticking_clock(Duration::from_millis(1));
    while counter.step(&clock).is_running() {
        assert!(
            counter
                .report()
                .tallies()
                .all(|(_, tally)| tally.is_exact())
        );
    }
    assert_eq!(counter.report().status, Status::Complete);
}

#[test]
fn auto_leaves_time_for_the_estimate_only_if_the_sweep_is_far_too_slow() {
    let position = *unfinished_game(Rules::STANDARD, 18, 2).position();
    // `run` returns the final status and the time of the last counting step, on a clock that
    // advances each time it is read.
    let run = |time| {
        let mut tight = options(Method::Auto, false);
        (tight.memory_mb, tight.threads, tight.time) = (6, 1, time);
        let mut counter = Counter::new(&position, tight);
        let clock = ticking_clock(Duration::from_millis(1));
        let mut counted_until = Duration::ZERO;
        loop {
            match counter.step(&clock) {
                Status::Counting => counted_until = clock(),
                Status::Estimating => {}
                ending => return (ending, counted_until),
            }
        }
    };
    let (_, needed) = run(Duration::MAX);
    assert_eq!(run(needed * 11 / 10).0, Status::Complete);
    let allowed = needed / 3;
    let (ending, counted_until) = run(allowed);
    assert_eq!(ending, Status::Limited(Limit::Time));
    assert!(
        counted_until < allowed * 3 / 4,
        "{counted_until:?} of {allowed:?}"
    );
}
