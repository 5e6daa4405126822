//! Tests the stored counts, as the library returns them.

use crate::common::{counts_as_array, game};
use connect_four::count::{Counts, Method, Options, Report, Tally, net_wins};
use connect_four::internals::text::figure::Quantity;
use connect_four::rules::{Player, Rules};
use std::time::Duration;

const STORED_SIZES: [(usize, usize); 4] = [(6, 5), (6, 6), (7, 5), (7, 6)];

fn rules((width, height): (usize, usize)) -> Rules {
    Rules::new(width, height, 4).unwrap()
}

/// Counts with a time limit of zero, so that only a stored count can be exact. `change` adjusts the
/// options first.
fn report_with_no_time(rules: Rules, moves: &str, change: impl FnOnce(&mut Options)) -> Report {
    let mut options = Options::default();
    options.time = Duration::ZERO;
    change(&mut options);
    net_wins(game(rules, moves).position(), options)
}

fn stored_counts(rules: Rules, moves: &str) -> Vec<Counts> {
    let report = report_with_no_time(rules, moves, |_| {});
    assert!(report.stored && report.columns.len() == rules.width());
    let exact = |(_, tally)| match tally {
        Tally::Exact(counts) => counts,
        Tally::Estimate(_) => panic!("not exact after {moves:?}"),
    };
    report.tallies().map(exact).collect()
}

#[test]
fn the_readme_gives_the_number_of_games_on_the_standard_board() {
    let columns = stored_counts(Rules::STANDARD, "");
    let games: u128 = columns
        .iter()
        .flat_map(|counts| counts_as_array(counts).into_iter().take(3))
        .sum();
    // A separate program's count gave these last six digits.
    assert_eq!(games % 1_000_000, 426_386);
    let readme = include_str!("../../README.md").replace(',', "");
    assert!(readme.contains(&games.to_string()));
}

#[test]
fn the_smaller_boards_have_the_totals_that_the_sweep_found_on_disk() {
    for (size, red_wins, calls) in [
        (
            (6, 6),
            15_164_614_719_362_156_712_222,
            144_569_762_343_928_113_937_023,
        ),
        (
            (7, 5),
            279_978_694_437_171_814_493_660,
            2_025_585_888_002_315_826_829_808,
        ),
    ] {
        let columns = stored_counts(rules(size), "");
        let sum = |field: usize| {
            columns
                .iter()
                .map(|counts| counts_as_array(counts)[field])
                .sum::<u128>()
        };
        assert_eq!((sum(0), sum(3) + 1), (red_wins, calls));
    }
}

#[test]
fn the_replies_to_each_first_move_add_up_to_its_counts() {
    for rules in STORED_SIZES.map(rules) {
        for (column, first_move) in (1..).zip(stored_counts(rules, "")) {
            let replies = stored_counts(rules, &format!("{column}"));
            let sum = |field: usize| {
                replies
                    .iter()
                    .map(|reply| counts_as_array(reply)[field])
                    .sum::<u128>()
            };
            assert_eq!(
                counts_as_array(&first_move),
                [sum(0), sum(1), sum(2), sum(3) + 1]
            );
        }
    }
}

#[test]
fn the_estimates_agree_with_every_stored_column() {
    let (mut inside, mut all) = (0, 0);
    for rules in STORED_SIZES.map(rules) {
        let first_moves = (1..=rules.width()).map(|column| column.to_string());
        for moves in [String::new()].into_iter().chain(first_moves) {
            let estimates =
                report_with_no_time(rules, &moves, |options| options.method = Method::Estimate);
            for ((_, estimate), counts) in estimates.tallies().zip(stored_counts(rules, &moves)) {
                for quantity in Quantity::ALL {
                    let figure = estimate.figure(quantity);
                    let error = figure.to_f64() - Tally::Exact(counts).figure(quantity).to_f64();
                    assert!(
                        error.abs() < 3.0 * figure.margin(),
                        "{rules:?} after {moves}"
                    );
                    inside += usize::from(error.abs() <= figure.margin());
                    all += 1;
                }
            }
        }
    }
    assert!(
        inside * 100 >= all * 92,
        "{inside} of {all} are inside their 95% margins"
    );
}

#[test]
fn the_colours_change_places_when_black_moves_first() {
    for moves in ["", "2"] {
        let swapped = stored_counts(Rules::STANDARD.with_first(Player::Black), moves);
        for (usual, swapped) in stored_counts(Rules::STANDARD, moves).iter().zip(&swapped) {
            let [red, black, draws, calls] = counts_as_array(usual);
            assert_eq!(counts_as_array(swapped), [black, red, draws, calls]);
        }
    }
}

#[test]
fn stored_counts_are_not_used_for_other_options_positions_or_rules() {
    let standard = Rules::STANDARD;
    for report in [
        report_with_no_time(standard, "", |options| options.take_wins = true),
        report_with_no_time(standard, "", |options| options.method = Method::Estimate),
        report_with_no_time(standard, "", |options| options.method = Method::Recursive),
        report_with_no_time(standard, "", |options| options.use_stored = false),
        report_with_no_time(standard, "44", |_| {}),
        report_with_no_time(Rules::new(7, 6, 5).unwrap(), "", |_| {}),
        report_with_no_time(Rules::new(6, 7, 4).unwrap(), "", |_| {}),
    ] {
        assert!(!report.stored && report.tallies().all(|(_, tally)| !tally.is_exact()));
    }
}
