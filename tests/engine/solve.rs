//! Tests the solver against plain minimax, an independent program and published results.

use crate::common::{any_rules, game, seeded, unfinished_game};
use connect_four::notation::{self, Hints};
use connect_four::rules::{Outcome, Position, Rules};
use connect_four::solve::{Goal, Solver};
use proptest::prelude::*;
use std::collections::HashMap;

fn score(solver: &mut Solver, position: &Position) -> i32 {
    solver
        .solve(position, Goal::Score, || false)
        .score()
        .unwrap()
}

fn minimax(position: &Position, seen: &mut HashMap<Position, i32>) -> i32 {
    let score = match position.outcome() {
        Some(Outcome::Draw) => 0,
        Some(Outcome::Win(_)) => -1 - (position.rules().cells() - position.disc_count()) as i32 / 2,
        None if seen.contains_key(position) => seen[position],
        None => {
            let next = position
                .open_columns()
                .flat_map(|column| position.after(column));
            next.map(|next| -minimax(&next, seen)).max().unwrap()
        }
    };
    seen.insert(*position, score);
    score
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn agrees_with_plain_minimax(rules in any_rules(), empty in 1..=15_usize, seed: u64) {
        let position = *unfinished_game(rules, rules.cells().saturating_sub(empty), seed).position();
        prop_assume!(rules.cells() - position.disc_count() <= 15);
        let (mut solver, mut seen) = (Solver::new(1), HashMap::new());
        let expected = minimax(&position, &mut seen);
        prop_assert_eq!(solver.solve(&position, Goal::Sign, || false).sign(), Some(expected.signum()));
        prop_assert_eq!(score(&mut solver, &position), expected);
        let columns = solver.solve_columns(&position, Goal::Score, || false);
        for open in &columns {
            let column_score = -seen[&position.after(open.column).unwrap()];
            prop_assert_eq!(open.bounds.score(), Some(column_score));
            prop_assert_eq!(open.is_best(&columns), column_score == expected);
        }
    }
}

#[test]
fn other_boards_match_the_independent_table() {
    let mut solver = Solver::new(8);
    let rows: Vec<&str> = include_str!("../data/other-boards.tsv")
        .lines()
        .skip(1)
        .collect();
    assert_eq!(rows.len(), 40);
    for row in rows {
        let [size, connect, moves, expected] =
            row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let link = format!("?pos={moves}&size={size}&connect={connect}");
        let game = notation::read(&link, Hints::default()).unwrap();
        assert_eq!(
            score(&mut solver, game.position()).to_string(),
            expected,
            "{link}"
        );
    }
}

/// The results are by John Tromp and Christophe Steininger. A score of -1 means that Black wins
/// with the last checker.
#[test]
fn empty_boards_match_the_published_results() {
    let draws = [
        (4, 4),
        (5, 4),
        (7, 4),
        (4, 5),
        (5, 5),
        (6, 5),
        (7, 5),
        (4, 6),
        (5, 6),
    ];
    let boards = draws
        .map(|size| (size, 0))
        .into_iter()
        .chain([((6, 4), -1), ((6, 6), -1)]);
    let mut solver = Solver::default();
    for ((width, height), expected) in boards {
        let position = Position::new(Rules::new(width, height, 4).unwrap());
        assert_eq!(score(&mut solver, &position), expected, "{width}x{height}");
    }
}

#[test]
fn bits_do_not_overflow_on_a_larger_board() {
    let tall = game(
        Rules::new(7, 8, 4).unwrap(),
        "44444442222222655656666646552711111137735771",
    );
    let bounds = Solver::new(1).solve(tall.position(), Goal::Score, || false);
    assert_eq!(bounds.score(), Some(6));
    assert_eq!(bounds.verdict(tall.position()).to_string(), "Red wins in 1");
}

#[test]
fn a_verdict_names_the_side_and_counts_its_moves() {
    let mut solver = Solver::new(1);
    for (moves, verdict_text) in [
        ("4455", "Red wins in 2"),
        ("44553", "Red wins in 1"),
        ("4455336", "Red has won"),
        ("1455714", "Not proven"),
    ] {
        let game = game(Rules::STANDARD, moves);
        let bounds = solver.solve(game.position(), Goal::Score, || {
            verdict_text == "Not proven"
        });
        assert_eq!(
            bounds.verdict(game.position()).to_string(),
            verdict_text,
            "{moves}"
        );
    }
    let black = game(Rules::STANDARD, "14157");
    let bounds = solver.solve(black.position(), Goal::Score, || false);
    assert_eq!(
        bounds.verdict(black.position()).to_string(),
        "Black wins in 2"
    );
}

#[test]
fn a_stopped_search_claims_nothing_it_has_not_proven_yet_finds_short_wins() {
    let rules = Rules::new(10, 10, 4).unwrap();
    let mut steps = 0..300;
    let columns = Solver::new(8).solve_columns(game(rules, "556").position(), Goal::Score, || {
        steps.next().is_none()
    });
    let verdict_text = |column: usize| {
        columns[column]
            .bounds
            .verdict(game(rules, "556").position())
            .to_string()
    };
    assert_eq!(verdict_text(0), "Red wins in 2");
    assert_eq!(verdict_text(3), "Not proven");
}

/// The node count detects any change in the search. Update the number only when a change is meant
/// to alter the search.
#[test]
fn the_node_count_is_unchanged_and_the_table_is_reused_between_searches() {
    let mut solver = Solver::default();
    let positions: Vec<_> = (0..30)
        .map(|seed| *unfinished_game(Rules::STANDARD, 14, seed).position())
        .collect();
    let mut solve_all = || {
        let scores: Vec<i32> = positions
            .iter()
            .map(|position| score(&mut solver, position))
            .collect();
        (scores, solver.nodes())
    };
    let (scores, nodes) = solve_all();
    assert_eq!(nodes, 243_864);
    let (again, more_nodes) = solve_all();
    assert_eq!(again, scores);
    assert!(more_nodes - nodes < nodes / 20);
}

#[test]
fn two_threads_find_the_same_scores() {
    let (mut alone, mut together) = (Solver::default(), Solver::default());
    together.set_threads(2);
    // These boards cover 64-bit and 128-bit keys, each with a height that the solver is specialised
    // for and with another height.
    for (width, height, checkers) in [(7, 6, 9), (6, 8, 16), (8, 8, 30), (9, 7, 30)] {
        let rules = Rules::new(width, height, 4).unwrap();
        let mut long_searches = 0;
        for seed in 0.. {
            let position = *unfinished_game(rules, checkers, seed).position();
            let (mut steps, before) = (0..400, together.nodes());
            if let Some(expected) = alone
                .solve(&position, Goal::Score, || steps.next().is_none())
                .score()
            {
                assert_eq!(
                    score(&mut together, &position),
                    expected,
                    "{rules}, seed {seed}"
                );
                long_searches += usize::from(together.nodes() > before + 30_000);
            }
            if long_searches == 3 {
                break;
            }
        }
    }
}

#[test]
fn the_first_steps_with_a_large_table_search_only_a_few_nodes_each() {
    let (mut solver, mut steps) = (Solver::new(1024), 0..10);
    solver.solve(
        &Position::new(Rules::new(10, 10, 4).unwrap()),
        Goal::Score,
        || steps.next().is_none(),
    );
    assert!((1..=20).contains(&solver.nodes()));
}

#[test]
fn published_results_are_for_empty_boards_and_agree_with_our_own_proofs() {
    use connect_four::rules::{Outcome, Player};
    use connect_four::solve::published_result;
    let empty = |width, height, connect| Position::new(Rules::new(width, height, connect).unwrap());
    let mut solver = Solver::default();
    // The solver has no book here, and proves each of these boards within a few seconds.
    let first_player_wins = [(7, 6), (8, 5), (6, 7)];
    let second_player_wins = [(6, 4), (8, 4)];
    let draws = [(4, 4), (5, 4), (7, 4), (4, 5), (5, 5), (4, 6)];
    for (width, height) in [&first_player_wins[..], &second_player_wins, &draws].concat() {
        let position = empty(width, height, 4);
        let proven = solver
            .solve(&position, Goal::Sign, || false)
            .verdict(&position);
        assert_eq!(
            published_result(&position),
            Some(proven.outcome().unwrap()),
            "{width}x{height}"
        );
    }
    assert_eq!(
        published_result(&empty(8, 8, 4)),
        Some(Outcome::Win(Player::Black))
    );
    for position in [
        empty(8, 8, 5),
        empty(10, 10, 4),
        empty(8, 8, 4).after(3).unwrap(),
    ] {
        assert_eq!(published_result(&position), None);
    }
}
