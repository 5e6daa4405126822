//! Tests how accurate the computer's guesses are, which stand in for verdicts that the solver
//! cannot prove in time.

use crate::common::{any_rules, seeded, unfinished_game};
use connect_four::computer::Lean;
use connect_four::internals::guess_position;
use connect_four::rules::{Game, Rules};
use connect_four::solve::{Goal, Solver, Verdict};
use proptest::prelude::*;

/// The network is never trained on the book, so the book is an independent test of it.
#[test]
fn guesses_at_openings_mostly_agree_with_the_book() {
    let (mut solver, mut leans, mut best_choice_count) = (Solver::with_book(), Vec::new(), 0);
    for seed in 0..40 {
        let position = *unfinished_game(Rules::STANDARD, 4 + seed as usize % 7, seed).position();
        let (truth, guess) = (
            solver.solve_columns(&position, Goal::Sign, || false),
            guess_position(&position).unwrap(),
        );
        for (open, lean) in truth.iter().zip(guess.leans) {
            if let Lean::Towards(side) = lean {
                leans.push(matches!(open.bounds.verdict(&position), Verdict::Win { winner, .. } if winner == side));
            }
        }
        let best = truth.iter().map(|open| open.bounds.sign()).max().unwrap();
        best_choice_count += usize::from(
            truth
                .iter()
                .any(|open| (open.column, open.bounds.sign()) == (guess.choice, best)),
        );
    }
    let right = leans.iter().filter(|&&is_right| is_right).count();
    assert!(
        leans.len() > 200 && 10 * right >= 9 * leans.len() && best_choice_count >= 37,
        "{right} of {}, {best_choice_count}",
        leans.len()
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn near_the_end_the_guess_is_the_truth_on_every_board(rules in any_rules(), empty_cells in 1..7_usize, seed: u64) {
        let game = unfinished_game(rules, rules.cells() - empty_cells, seed);
        let (position, guess) = (game.position(), guess_position(game.position()).unwrap());
        prop_assert!(position.landing(guess.choice).is_ok());
        if game.moves().len() + empty_cells == rules.cells() {
            for (open, lean) in Solver::new(1).solve_columns(position, Goal::Sign, || false).iter().zip(guess.leans) {
                let truth = match open.bounds.verdict(position) {
                    Verdict::Win { winner, .. } => Lean::Towards(winner),
                    _ => Lean::Even,
                };
                prop_assert_eq!(lean, truth);
            }
        }
    }
}

#[test]
fn the_engine_opens_in_the_middle_and_whoever_begins_is_judged_alike() {
    assert_eq!(
        guess_position(Game::new(Rules::STANDARD).position())
            .unwrap()
            .choice,
        3
    );
    let rules = Rules::new(8, 8, 4).unwrap();
    let [red, black] = connect_four::rules::Player::BOTH.map(|first| {
        guess_position(crate::common::game(rules.with_first(first), "4511").position()).unwrap()
    });
    let swapped = |lean: &Lean| match lean {
        Lean::Towards(side) => Lean::Towards(side.opponent()),
        other => *other,
    };
    assert_eq!(
        (red.choice, red.leans),
        (black.choice, black.leans.iter().map(swapped).collect())
    );
}
