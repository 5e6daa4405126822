//! The page's state stays consistent, whatever is done to it and whenever replies arrive.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::computer::Level;
use connect_four::count::{self, Tally};
use connect_four::job::{Kind, WorkerMessage};
use connect_four::rules::{Outcome, Rules};
use connect_four::solve::{Goal, Solver};
use connect_four::state::*;
use std::rc::Rc;
use tab::Tab;

fn random_action(rng: &mut fastrand::Rng, state: &State) -> Action {
    let seat = |rng: &mut fastrand::Rng| rng.choice(Level::ALL).filter(|_| rng.u8(..3) == 0);
    let steps = [
        Step::Undo,
        Step::Redo,
        Step::Back,
        Step::Forward,
        Step::To(rng.usize(..20)),
    ];
    let shelved = state.other_games().nth(rng.usize(..3)).cloned();
    match (rng.u8(..40), shelved) {
        (0..4, _) => Action::Step(rng.choice(steps).unwrap()),
        (4, _) => Action::NewGame(Rules::new(rng.usize(3..5), rng.usize(3..5), 3).unwrap()),
        (5, _) => Action::SetSeats([seat(rng), seat(rng)]),
        (6, _) => Action::ToggleAnalysis,
        (7, _) => rng
            .choice([Action::StopAnalysis, Action::TogglePause, Action::Dismiss])
            .unwrap(),
        (8, _) => rng
            .choice([Action::Hint, Action::PlayFromHere, Action::Rematch])
            .unwrap(),
        (9, _) => Action::ToggleReview,
        (10, _) => Action::TryAgain(rng.usize(..12)),
        (11, _) => Action::Import(rng.choice(["12", "9", "", "...\n...\n.r."]).unwrap().into()),
        (12, _) => Action::Configure(Settings {
            take_wins: rng.bool(),
            method: rng.choice([Method::Auto, Method::Recursive]).unwrap(),
            ..state.settings()
        }),
        (13, _) => {
            let post = rng
                .choice([
                    WorkerMessage::Failed("lost".into()),
                    WorkerMessage::BookLoaded,
                ])
                .unwrap();
            Action::FromWorker(
                rng.choice([WorkerId::Count, WorkerId::Solve]).unwrap(),
                post,
            )
        }
        (14, Some(game)) => Action::Resume(game),
        (15, Some(game)) => Action::Discard(game),
        _ => Action::Drop {
            column: rng.usize(..5),
            discs: state.game().moves().len(),
        },
    }
}

/// Checks that all on show is true of the position on show, and returns how many answers that was.
fn check(state: &State, solver: &mut Solver) -> usize {
    let (session, position) = (state.session(), state.game().position());
    assert_eq!(*state.game(), session.line.prefix(session.shown));
    assert_eq!(
        state.status_words().contains("wins"),
        matches!(position.outcome(), Some(Outcome::Win(_)))
    );
    let computer_is_due =
        state.seat_to_move().is_some() && position.outcome().is_none() && session.is_at_end();
    let move_is_coming = matches!(
        state.phase(Kind::Move),
        Some(Phase::Waiting | Phase::Running)
    );
    assert_eq!(move_is_coming, computer_is_due && !state.is_paused());
    assert!(
        state
            .hint()
            .is_none_or(|hint| position.after(hint.column).is_ok())
    );
    assert!(
        state
            .review()
            .is_none_or(|(game, points)| [0, game.moves().len() + 1].contains(&points.len()))
    );

    let mut answers = 0;
    if let Some(report) = state.count() {
        let mut options = count::Options::default();
        (options.method, options.take_wins) = (count::Method::Exact, state.settings().take_wins);
        let truth = count::net_wins(position, options);
        assert!(
            report
                .columns
                .iter()
                .map(|open| open.column)
                .eq(position.open_columns())
        );
        for (shown, truth) in report.columns.iter().zip(truth.columns) {
            if let Some(Tally::Exact(_)) = shown.tally {
                assert_eq!(*shown, truth);
                answers += 1;
            }
        }
    }
    if !state.verdicts().is_empty() {
        for (shown, truth) in
            state
                .verdicts()
                .iter()
                .zip(solver.solve_columns(position, Goal::Score, || false))
        {
            assert_eq!(shown.column, truth.column);
            assert!((shown.bounds.lower()..=shown.bounds.upper()).contains(&truth.bounds.lower()));
            answers += 1;
        }
    }
    answers
}

#[test]
fn thousands_of_random_actions_with_late_and_shuffled_replies() {
    let (mut rng, mut solver, mut answers) = (fastrand::Rng::with_seed(6), Solver::new(1), 0);
    for _ in 0..20 {
        let store = Rc::default();
        let mut tab = Tab::open(&store, "?size=4x3&connect=3");
        for _ in 0..1000 {
            let before = tab.state.session().clone();
            match rng.u8(..10) {
                0..3 => {
                    let action = random_action(&mut rng, &tab.state);
                    let leaves = matches!(
                        action,
                        Action::NewGame(_)
                            | Action::Import(_)
                            | Action::Resume(_)
                            | Action::Rematch
                    );
                    tab.act(action);
                    assert!(
                        !leaves
                            || !before.is_unfinished()
                            || store.read().unwrap().games.contains(&before)
                    );
                }
                3..6 => tab.work(),
                _ if tab.mail.is_empty() => {}
                _ => {
                    let action = tab.mail.swap_remove(rng.usize(..tab.mail.len()));
                    let was_persons_turn = tab.state.seat_to_move().is_none();
                    tab.act(action);
                    assert!(!was_persons_turn || *tab.state.session() == before);
                }
            }
            answers += check(&tab.state, &mut solver);
            assert!(store.read().unwrap().games.contains(tab.state.session()));
        }
        assert_eq!(tab.reload().state.session(), tab.state.session());
    }
    assert!(answers > 5000, "only {answers} answers were checked");
}
