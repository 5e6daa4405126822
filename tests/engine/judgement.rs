//! Guesses where proof runs out: how good they are, and that they never pass for verdicts.

use crate::common::{any_rules, seeded, unfinished_game};
use crate::tab::Tab;
use connect_four::computer::{Lean, survey};
use connect_four::page::state::Action;
use connect_four::page::storage::Settings;
use connect_four::rules::{Game, Rules};
use connect_four::solve::{Goal, Solver, Verdict};
use proptest::prelude::*;

/// The training never sees the book.
#[test]
fn guesses_at_openings_mostly_agree_with_the_book() {
    let (mut solver, mut leans, mut kept) = (Solver::with_book(), Vec::new(), 0);
    for seed in 0..40 {
        let position = *unfinished_game(Rules::STANDARD, 4 + seed as usize % 7, seed).position();
        let (truth, guess) = (
            solver.solve_columns(&position, Goal::Sign, || false),
            survey(&position).unwrap(),
        );
        for (open, lean) in truth.iter().zip(guess.leans) {
            if let Lean::Towards(side) = lean {
                leans.push(matches!(open.bounds.verdict(&position), Verdict::Win { winner, .. } if winner == side));
            }
        }
        let best = truth.iter().map(|open| open.bounds.sign()).max().unwrap();
        kept += usize::from(
            truth
                .iter()
                .any(|open| (open.column, open.bounds.sign()) == (guess.choice, best)),
        );
    }
    let right = leans.iter().filter(|&&is_right| is_right).count();
    assert!(
        leans.len() > 200 && 10 * right >= 9 * leans.len() && kept >= 37,
        "{right} of {}, {kept}",
        leans.len()
    );
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn near_the_end_the_guess_is_the_truth_on_every_board(rules in any_rules(), empty in 1..7_usize, seed: u64) {
        let game = unfinished_game(rules, rules.cells() - empty, seed);
        let (position, guess) = (game.position(), survey(game.position()).unwrap());
        prop_assert!(position.landing(guess.choice).is_ok());
        if game.moves().len() + empty == rules.cells() {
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
        survey(Game::new(Rules::STANDARD).position())
            .unwrap()
            .choice,
        3
    );
    let rules = Rules::new(8, 8, 4).unwrap();
    let [red, black] = connect_four::rules::Player::BOTH.map(|first| {
        survey(crate::common::game(rules.with_first(first), "4511").position()).unwrap()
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

fn hurried(address: &str) -> Tab {
    let mut tab = Tab::fresh(address);
    tab.act(Action::Configure(Settings {
        seconds: 0,
        ..tab.state.settings()
    }));
    tab
}

#[test]
fn only_what_is_not_proven_leans_and_the_choice_is_no_proven_loss() {
    let mut tab = hurried("?pos=556&size=10x10");
    tab.act(Action::Configure(Settings {
        seconds: 1,
        ..tab.state.settings()
    }));
    tab.act(Action::ToggleAnalysis);
    tab.settle();
    let columns: Vec<_> = tab
        .state
        .analysis()
        .unwrap()
        .columns
        .into_iter()
        .flatten()
        .collect();
    assert!(columns[0].is_lost && columns[3].words().starts_with("Not proven, l"));
    assert!(
        columns
            .iter()
            .all(|result| result.lean.is_some() == (result.verdict == Some(Verdict::NotProven)))
    );
    let chosen: Vec<_> = columns.iter().filter(|result| result.is_choice).collect();
    assert!(chosen.len() == 1 && !chosen[0].is_lost);
    assert!(tab.state.aside_words().contains("guesses, not proven"));

    let mut tab = Tab::fresh("?size=4x4&analyze=1");
    tab.settle();
    assert!(
        tab.state
            .analysis()
            .unwrap()
            .columns
            .iter()
            .flatten()
            .all(|result| result.lean.is_none() && !result.is_choice)
    );
}

#[test]
fn a_guess_comes_however_short_the_time_and_is_remembered() {
    let mut tab = hurried("?pos=45&size=8x8");
    tab.act(Action::ToggleAnalysis);
    tab.settle();
    let leans = |tab: &Tab| {
        Vec::from_iter(
            tab.state
                .analysis()
                .unwrap()
                .columns
                .into_iter()
                .filter_map(|result| result?.lean),
        )
    };
    let before = leans(&tab);
    assert_eq!(before.len(), 8);
    tab.go_to("4");
    assert!(leans(&tab).is_empty());
    tab.go_to("45");
    assert_eq!(leans(&tab), before);
}

#[test]
fn a_hint_says_that_its_lean_is_a_guess() {
    let mut tab = hurried("?pos=45&size=8x8");
    tab.act(Action::Hint);
    tab.act(Action::Hint);
    tab.settle();
    assert!(
        tab.state
            .remark_words()
            .contains("looks best, but is not proven. As a guess, it l"),
        "{}",
        tab.state.remark_words()
    );
}
