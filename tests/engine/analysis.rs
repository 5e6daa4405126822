//! Tests that every figure and sentence that Analyze shows is true, using the checks in
//! `claims::analysis`.

use crate::claims::analysis::AnalysisUnderTest;
use crate::claims::{ClaimCounts, stop_after_steps};
use crate::common::unfinished_game;
use connect_four::count::{Method, Options, net_wins};
use connect_four::internals::analysis::{Analysis, AnalysisInputs};
use connect_four::notation::{self, Hints};
use connect_four::rules::{Player, Position, Rules};
use connect_four::solve::{Goal, Solver};
use connect_four::wording::Wording;
use std::time::Duration;

/// Analyses `position` with random settings, and checks the result.
fn check_analysis(
    position: &Position,
    is_exact: bool,
    rng: &mut fastrand::Rng,
    solver: &mut Solver,
    claim_counts: &mut ClaimCounts,
) {
    let mut options = Options::default();
    (options.take_wins, options.seed) = (rng.u8(..5) == 0, rng.u64(..));
    (options.method, options.time) = match is_exact {
        true => (Method::Exact, Duration::MAX),
        false => (Method::Estimate, Duration::ZERO),
    };
    let report = net_wins(position, options);
    let scores = match rng.u8(..8) {
        0 => Vec::new(),
        _ => solver.solve_columns(position, Goal::Score, stop_after_steps(position, 2)),
    };
    let as_percentages = rng.u8(..4) == 0;
    let analysis = Analysis::new(AnalysisInputs {
        position,
        take_wins: options.take_wins,
        as_percentages,
        count_report: Some(&report),
        column_bounds: &scores,
        guess: None,
        is_solver_running: false,
    });
    let user_side = [None, None, Some(Player::Red), Some(Player::Black)][rng.usize(..4)];
    let shown = AnalysisUnderTest {
        analysis: &analysis,
        report: &report,
        scores: &scores,
        as_percentages,
        wording: Wording {
            user_side,
            ..Wording::default()
        },
    };
    shown.check(claim_counts);
}

#[test]
fn every_figure_and_sentence_is_true_of_5000_positions() {
    let (mut rng, mut solver, mut claim_counts) = (
        fastrand::Rng::with_seed(30),
        Solver::new(16),
        ClaimCounts::default(),
    );
    let boards = [
        (4, 4, 3),
        (4, 4, 4),
        (5, 4, 3),
        (5, 4, 4),
        (6, 5, 4),
        (7, 6, 4),
        (8, 8, 4),
        (10, 10, 5),
    ];
    let mut checked = 0;
    while checked < 5000 {
        let (width, height, connect) = boards[rng.usize(..boards.len())];
        let first = Player::BOTH[usize::from(rng.u8(..4) == 0)];
        let rules = Rules::new(width, height, connect)
            .unwrap()
            .with_first(first);
        let is_exact = checked % 5 > 0;
        let checkers = match is_exact {
            true => rules.cells() - rng.usize(2..=14),
            false => rng.usize(..rules.cells() / 3),
        };
        let game = unfinished_game(rules, checkers, rng.u64(..));
        // Skip a game that came out shorter than requested, because its tree may be too large to
        // count quickly.
        if game.moves().len() == checkers {
            check_analysis(
                game.position(),
                is_exact,
                &mut rng,
                &mut solver,
                &mut claim_counts,
            );
            checked += 1;
        }
    }
    for claim in [
        "they win at once",
        "they have the best net wins for me",
        "they seem to have the best net wins for me",
        "me win more games, but badly played ones count too",
        "foe win more games, but badly played ones count too",
        "foe seem to win more games, but badly played ones count too",
        "these estimates are too rough to compare",
        "the leading estimates are too close to compare",
        "it loses with perfect play",
        "it only draws with perfect play",
        "me can force a win by playing column #",
        "foe can force a win after any column",
        "with perfect play it is a draw",
        "that need not be the best move",
        "the longest",
        "Some(GoodMove)",
        "Some(Loses)",
        "Some(OnlyDraws)",
    ] {
        assert!(
            claim_counts.count(claim) > 0,
            "never met: {claim}\n{claim_counts:#?}"
        );
    }
}

#[test]
fn every_figure_and_sentence_is_true_where_the_total_and_the_top_column_disagree() {
    let (mut rng, mut solver, mut claim_counts) = (
        fastrand::Rng::with_seed(31),
        Solver::new(16),
        ClaimCounts::default(),
    );
    for (link, is_exact) in [
        ("?size=4x4&connect=3&pos=1", true),
        ("?size=4x4&pos=121212", true),
        ("?pos=751266663125545231771336712163", true),
        ("?pos=424434", false),
        ("?size=8x8&pos=465152784428488748144", false),
        ("?size=8x8&pos=46515278445", false),
    ] {
        let game = notation::read(link, Hints::default()).unwrap();
        for _ in 0..8 {
            check_analysis(
                game.position(),
                is_exact,
                &mut rng,
                &mut solver,
                &mut claim_counts,
            );
        }
    }
    assert!(claim_counts.count("an exact figure") > 0 && claim_counts.count("an estimate") > 0);
}
