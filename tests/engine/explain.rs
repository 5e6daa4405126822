//! Tests that no explanation is ever false. Set `EXPLAIN_POSITIONS=10000` for the full check.

use crate::claims::sentences::Move;
use crate::claims::{Met, board, lines, reasons, reviews, scores};
use connect_four::computer::Level::{Easy, Hard, Medium, Random};
use connect_four::internals::puzzle::play_game_between;
use connect_four::internals::{Explainer, reason_for_move};
use connect_four::rules::{Game, Player, Position, Rules};
use connect_four::solve::Solver;

const SAMPLE: u64 = 600;
/// One game in this many is reviewed as well.
const REVIEW_EVERY: u64 = 12;

/// The kinds of claim that must each be checked at least once per 200 positions, so that the test
/// cannot pass by never meeting them. A label such as "TwoThreats Now" starts with the `Debug` name
/// of a `Tactic`.
const CLAIMS: &[&str] = &[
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
    "Stacked Already",
    "Stacked Now",
    "Stacked Reply",
    "Stacked Later",
    "ForcingRun Now",
    "ForcingRun Reply",
    "ForcingRun Later",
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
    "no nudge",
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

fn check(position: &Position, solver: &mut Solver, referee: &mut Solver, met: &mut Met) {
    board::check_threats(position, met);
    let columns = scores(position, referee);
    for open in &columns {
        let mut pieces = if open.bounds.score().is_some() {
            2000
        } else {
            1
        };
        let explainer = Explainer::new(position, open.column).unwrap();
        let explanation = explainer.finish(solver, || {
            pieces -= 1;
            pieces == 0
        });
        assert!(crate::claims::agree(explanation.bounds, open.bounds));
        lines::check_line(position, &explanation, referee, met);
        if let Some(reason) = &explanation.reason {
            reasons::check(position, open, &explanation.best_line, reason, met);
        }
        let explanation = explanation.ranked_among(&columns);
        let said = Move {
            position,
            columns: &columns,
            why: &explanation,
        };
        said.check_explanation(met);
        // The page also shows the reason from `reason_for_move`, which may differ from the
        // explainer's.
        if let Some(reason) = reason_for_move(position, open.column)
            .filter(|own| Some(own) != explanation.reason.as_ref())
        {
            reasons::check(position, open, &[], &reason, met);
        }
        if open.bounds.score().is_some() && open.is_best(&columns) {
            said.check_nudge(met);
        }
    }
}

/// Prints its text, which names the current game, if it is dropped during a panic.
struct InHand(String);

impl Drop for InHand {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("in {}", self.0);
        }
    }
}

#[test]
fn every_claim_holds() {
    let positions =
        std::env::var("EXPLAIN_POSITIONS").map_or(SAMPLE, |count| count.parse().unwrap());
    let (mut solver, mut referee) = (Solver::new(1), Solver::new(1));
    let (all_rules, mut met) = (crate::common::all_rules(), Met::default());
    for seed in 0..positions {
        let mut rng = fastrand::Rng::with_seed(seed);
        let game = seeded_game(&mut rng, &all_rules);
        let length = game.moves().len();
        let played = game.prefix(length - 1 - rng.u32(..length.min(16) as u32) as usize);
        let link = connect_four::notation::write_link(&game);
        let _in_hand = InHand(format!("{link}, after {} moves", played.moves().len()));
        check(played.position(), &mut solver, &mut referee, &mut met);
        if seed % REVIEW_EVERY == 0 {
            let reviewed = if rng.bool() { &game } else { &played };
            reviews::check(reviewed, &mut solver, &mut referee, &mut met);
        }
    }
    println!("{met:#?}");
    let rare: Vec<_> = CLAIMS
        .iter()
        .filter(|claim| met.count(claim) < positions / 200)
        .collect();
    assert!(rare.is_empty(), "too seldom met: {rare:?}");
}
