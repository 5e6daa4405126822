//! Tests that no explanation is ever false. Set `EXPLAIN_POSITIONS=10000` for the full check.

use crate::claims::sentences::ExplainedMove;
use crate::claims::{ClaimCounts, board, lines, reasons, referee_scores, reviews};
use connect_four::computer::Level::{Easy, Hard, Medium, Random};
use connect_four::internals::puzzle::play_game_between;
use connect_four::internals::{Explainer, reason_for_move};
use connect_four::rules::{Game, Player, Position, Rules};
use connect_four::solve::Solver;

const DEFAULT_POSITION_COUNT: u64 = 600;
/// One game in this many is reviewed as well.
const GAMES_PER_REVIEW: u64 = 12;

/// The kinds of claim that must each be checked at least once per 200 positions, so that the test
/// cannot pass by never meeting them. A label such as "TwoThreats Now" starts with the `Debug` name
/// of a `Tactic`.
const REQUIRED_CLAIMS: &[&str] = &[
    "threat",
    "poisoned cell",
    "threat over the other side's",
    "WinsNow Now",
    "block",
    "MustBlock Now",
    "UnderThreat Now",
    "TwoThreats Already",
    "TwoThreats Now",
    "TwoThreats Reply",
    "TwoThreats Later",
    "StackedThreats Already",
    "StackedThreats Now",
    "StackedThreats Reply",
    "StackedThreats Later",
    "ForcingMoves Now",
    "ForcingMoves Reply",
    "ForcingMoves Later",
    "Zugzwang Now",
    "Zugzwang Reply",
    "Zugzwang Later",
    "zugzwang at hand",
    "following wins",
    "following draws",
    "following in full",
    "reason agrees with the solver",
    "best line",
    "this completes a line, and wins",
    "me had to block column #, where foe can now win",
    "this blocks foe's line in column #",
    "me had no safe move left, and foe can now win in column #",
    "this lets foe win just above it, in column #",
    "this wins in # moves, counting this one, however foe may answer",
    "this lets foe win in # moves, starting in column #",
    "only this holds the draw",
    "the others lose",
    "this holds out longest, and foe can still go wrong",
    "this lets foe take the cell above it in column #, where me would have won",
    "A can win in column # or #, and only one can be blocked",
    "A can win in column #, and if that is blocked, just above it",
    "B must block column #, and keep blocking until it is too late",
    "B must not play under the winning cell in column #, but will run out of other moves",
    "B must play under a cell where A can win",
    "gives me a winning cell in column #, which foe must not play under",
    "makes foe block column #",
    "stops foe from playing column # to get two ways to win at once",
    "stops foe from playing column # to win with moves that each must be blocked",
    "foe is about to get two ways to win at once",
    "column # was better: it takes that cell",
    "column # was better: it prevents that",
    "me must not play under foe's winning cell in column #, and in the end will run out of other moves",
    "no clue",
    "you can win at once",
    "you can make two ways to win at once",
    "you can get two winning cells, one above the other",
    "you can win with moves that each must be blocked",
    "you can make the other side run out of safe moves",
    "look for where foe could win next, and block it",
    "keep out of column #, or foe can win just above you",
    "Best",
    "Good",
    "Inaccuracy",
    "Mistake",
    "Blunder",
    "me missed a win in # moves, starting in column #",
    "column # was better",
    "turning point",
    "deciding move",
];

fn seeded_game(rng: &mut fastrand::Rng, all_rules: &[Rules]) -> Game {
    // Favour the common sizes. An endgame decided by zugzwang needs a board that fills up, which is
    // rare under most other rules.
    let rules = match rng.u32(..10) {
        0..3 => Rules::STANDARD,
        3..6 => Rules::new(rng.u32(4..8) as usize, rng.u32(4..8) as usize, 4).unwrap(),
        _ => all_rules[rng.u32(..all_rules.len() as u32) as usize],
    };
    let levels = match rng.u32(..100) {
        0 => [Medium, Hard],
        1..15 => [Random, Random],
        15..35 => [Easy, Easy],
        35..50 => [Medium, Easy],
        _ => [Medium, Medium],
    };
    let first = Player::BOTH[usize::from(rng.bool())];
    play_game_between(rules.with_first(first), levels, rng.u64(..))
}

fn check_position(
    position: &Position,
    solver: &mut Solver,
    referee: &mut Solver,
    claim_counts: &mut ClaimCounts,
) {
    board::check_threats(position, claim_counts);
    let columns = referee_scores(position, referee);
    for open in &columns {
        let mut steps_left = if open.bounds.score().is_some() {
            2000
        } else {
            1
        };
        let explainer = Explainer::new(position, open.column).unwrap();
        let explanation = explainer.finish(solver, || {
            steps_left -= 1;
            steps_left == 0
        });
        assert!(crate::claims::bounds_overlap(
            explanation.bounds,
            open.bounds
        ));
        lines::check_best_line(position, &explanation, referee, claim_counts);
        if let Some(reason) = &explanation.reason {
            reasons::check_reason(position, open, &explanation.best_line, reason, claim_counts);
        }
        let explanation = explanation.ranked_among(&columns);
        let explained_move = ExplainedMove {
            position,
            columns: &columns,
            explanation: &explanation,
        };
        explained_move.check_explanation(claim_counts);
        // The page also shows the reason from `reason_for_move`, which may differ from the
        // explainer's.
        if let Some(reason) = reason_for_move(position, open.column)
            .filter(|own| Some(own) != explanation.reason.as_ref())
        {
            reasons::check_reason(position, open, &[], &reason, claim_counts);
        }
        if open.bounds.score().is_some() && open.is_best(&columns) {
            explained_move.check_clue(claim_counts);
        }
    }
}

/// Prints its text, which names the current game, if it is dropped during a panic.
struct PrintOnPanic(String);

impl Drop for PrintOnPanic {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in {}", self.0);
        }
    }
}

#[test]
fn every_claim_holds() {
    let positions = std::env::var("EXPLAIN_POSITIONS")
        .map_or(DEFAULT_POSITION_COUNT, |count| count.parse().unwrap());
    let (mut solver, mut referee) = (Solver::new(1), Solver::new(1));
    let (all_rules, mut claim_counts) = (crate::common::all_rules(), ClaimCounts::default());
    for seed in 0..positions {
        let mut rng = fastrand::Rng::with_seed(seed);
        let game = seeded_game(&mut rng, &all_rules);
        let length = game.moves().len();
        let played = game.prefix(length - 1 - rng.u32(..length.min(16) as u32) as usize);
        let link = connect_four::notation::write_link(&game);
        let _print_on_panic = PrintOnPanic(format!("{link}, after {} moves", played.moves().len()));
        check_position(
            played.position(),
            &mut solver,
            &mut referee,
            &mut claim_counts,
        );
        if seed % GAMES_PER_REVIEW == 0 {
            let reviewed = if rng.bool() { &game } else { &played };
            reviews::check_review(reviewed, &mut solver, &mut referee, &mut claim_counts);
        }
    }
    println!("{claim_counts:#?}");
    let rare: Vec<_> = REQUIRED_CLAIMS
        .iter()
        .filter(|claim| claim_counts.count(claim) < positions / 200)
        .collect();
    assert!(rare.is_empty(), "too seldom met: {rare:?}");
}
