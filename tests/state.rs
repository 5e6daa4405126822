//! The page's state, driven as a person would and at random.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::count::{self, Tally};
use connect_four::job::{Kind, Post};
use connect_four::player::Level;
use connect_four::rules::{Outcome, Player, Rules};
use connect_four::solve::{Goal, Solver};
use connect_four::state::*;
use std::rc::Rc;
use tab::{Store, Tab};

const FIXTURE: &str = include_str!("data/archive-v1.json");

fn fresh(address: &str) -> Tab {
    Tab::open(&Rc::default(), address)
}

fn holding(text: &str) -> Rc<Store> {
    let store = Rc::<Store>::default();
    store.text.replace(Some(text.into()));
    store
}

#[test]
fn undo_leaves_the_right_side_to_move() {
    let mut tab = fresh("?pos=123");
    tab.act(Action::Step(Step::Undo));
    tab.act(Action::Step(Step::Undo));
    assert_eq!(
        (tab.moves().as_str(), tab.state.status_words().as_str()),
        ("1", "Black's turn")
    );
    tab.act(Action::Step(Step::Redo));
    assert_eq!(tab.moves(), "12");
}

#[test]
fn against_the_computer_undo_and_redo_stop_at_the_persons_turn() {
    let mut tab = fresh("?pos=12345");
    tab.act(Action::SetSeats([Some(Level::Random), None]));
    for (step, moves) in [
        (Step::Undo, "123"),
        (Step::Undo, "1"),
        (Step::Undo, "1"),
        (Step::Redo, "123"),
    ] {
        tab.act(Action::Step(step));
        tab.settle();
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn a_game_scores_once_and_the_score_runs_across_rematches() {
    let mut tab = fresh("");
    tab.click("1122445536");
    tab.act(Action::Step(Step::Undo));
    tab.click("3");
    assert_eq!(tab.state.session().score(), [1, 0, 0]);
    tab.act(Action::Rematch);
    tab.click("12121232");
    assert_eq!(tab.reload().state.session().score(), [1, 1, 0]);
}

#[test]
fn a_second_click_on_the_same_board_is_no_move() {
    let mut tab = fresh("");
    tab.act(Action::Drop {
        column: 3,
        discs: 0,
    });
    tab.act(Action::Drop {
        column: 3,
        discs: 0,
    });
    assert_eq!(tab.moves(), "4");
}

#[test]
fn an_old_reply_never_lands_on_a_new_board() {
    let small = Action::NewGame(Rules::new(3, 3, 3).unwrap());
    for change in [
        Action::NewGame(Rules::STANDARD),
        Action::Step(Step::Undo),
        small,
    ] {
        let mut tab = fresh("?pos=2&size=4x4");
        tab.act(Action::ToggleAnalysis);
        tab.act(Action::SetSeats([None, Some(Level::Medium)]));
        let due = tab.mail.remove(0);
        tab.act(due);
        (0..50).for_each(|_| tab.work());
        let late = std::mem::take(&mut tab.mail);
        assert!(late.len() >= 3);
        tab.act(change);
        late.into_iter().for_each(|reply| tab.act(reply));
        assert_eq!(
            (
                tab.moves().as_str(),
                tab.state.count(),
                tab.state.verdicts()
            ),
            ("", None, &[][..])
        );
    }
}

#[test]
fn a_review_finds_each_slip_and_a_column_that_keeps_the_result() {
    let mut tab = fresh("?pos=1423&size=4x4&connect=3");
    tab.act(Action::SetSeats([Some(Level::Random); 2]));
    tab.settle();
    tab.act(Action::ToggleReview);
    tab.settle();
    let (game, points) = tab.state.review().unwrap();
    let mut solver = Solver::new(1);
    let mut result = |position| {
        solver
            .solve(&position, Goal::Sign, || false)
            .verdict(&position)
            .outcome()
    };
    for (ply, point) in points.iter().enumerate() {
        let position = *game.prefix(ply).position();
        assert_eq!(point.result, result(position));
        let slipped = point.result != result(*game.prefix(ply + 1).position());
        let kept = point
            .better
            .map(|column| result(position.after(column).unwrap()));
        assert_eq!(kept, slipped.then_some(point.result));
    }
    assert!(points.iter().any(|point| point.better.is_some()));
}

#[test]
fn nothing_destroys_an_unfinished_game_even_without_storage() {
    let leave = [
        Action::NewGame(Rules::STANDARD),
        Action::NewGame(Rules::new(8, 8, 4).unwrap()),
        Action::Import("1 2".into()),
        Action::Visit("#pos=7".into()),
    ];
    for (action, full) in leave
        .iter()
        .flat_map(|action| [(action, false), (action, true)])
    {
        let store = Rc::<Store>::default();
        store.full.set(full);
        let mut tab = Tab::open(&store, "");
        tab.click("4453");
        tab.act(action.clone());
        store.full.set(false);
        tab.click("1");
        assert_eq!(tab.shelved(), ["4453"]);
        assert_eq!(Tab::open(&store, "").shelved(), ["4453"]);
    }
}

#[test]
fn a_saved_game_outlives_one_that_passes_through_it_and_another_tabs_delete() {
    let store = Rc::default();
    let mut tab = Tab::open(&store, "?pos=44");
    tab.act(Action::NewGame(Rules::STANDARD));
    tab.click("445");
    assert_eq!(tab.shelved(), ["44"]);
    Tab::open(&store, "?pos=1").act(Action::Discard(tab.state.session().clone()));
    tab.act(Action::NewGame(Rules::STANDARD));
    assert_eq!(tab.shelved(), ["445", "1", "44"]);
}

#[test]
fn trying_again_keeps_both_the_game_and_the_try() {
    let mut tab = fresh("?pos=1212121");
    tab.act(Action::ToggleReview);
    tab.act(Action::TryAgain(5));
    tab.click("1");
    assert_eq!(tab.shelved(), ["1212121"]);
    tab.act(Action::TryAgain(1));
    assert_eq!(
        (tab.moves().as_str(), tab.shelved()[0].as_str()),
        ("1", "121211")
    );
}

#[test]
fn stop_turns_analysis_off_and_leaves_its_figures_until_the_next_move() {
    let mut tab = fresh("?size=3x3");
    tab.act(Action::ToggleAnalysis);
    tab.settle();
    tab.act(Action::StopAnalysis);
    assert!(!tab.state.is_analyzing() && tab.state.count().is_some());
    tab.click("1");
    assert!(!tab.state.shows_analysis() && !tab.state.is_working());
}

#[test]
fn a_pasted_position_is_played_on_the_board_unless_it_names_its_own() {
    for (text, size, connect) in [
        ("88", "8x8", 5),
        ("?pos=4", "7x6", 4),
        ("...\n...\n.r.", "3x3", 3),
        (&("........\n".repeat(7) + "r......."), "8x8", 5),
    ] {
        let mut tab = fresh("?size=8x8&connect=5");
        tab.act(Action::Import(text.into()));
        let rules = tab.state.game().rules();
        assert_eq!(
            (
                tab.state.import_error(),
                rules.size_label().as_str(),
                rules.connect()
            ),
            (None, size, connect)
        );
    }
}

#[test]
fn two_tabs_keep_both_games_and_each_others_settings() {
    let store = Rc::default();
    let mut first = Tab::open(&store, "?pos=44");
    let mut second = Tab::open(&store, "");
    second.click("1");
    second.act(Action::Configure(Settings {
        theme: Theme::Dark,
        ..Settings::default()
    }));
    first.click("77");
    let take_wins = Settings {
        take_wins: true,
        ..Settings::default()
    };
    first.act(Action::Configure(take_wins));
    assert_eq!(
        [first.reload().moves(), second.reload().moves()],
        ["4477", "441"]
    );
    let later = Tab::open(&store, "");
    assert_eq!(
        (later.moves(), later.shelved()),
        ("441".into(), vec!["4477".into()])
    );
    assert_eq!(
        later.state.settings(),
        Settings {
            theme: Theme::Dark,
            ..take_wins
        }
    );
}

#[test]
fn version_1_opens_whole() {
    assert_eq!(
        Archive::parse(Some(FIXTURE)).unwrap().to_text(),
        FIXTURE.trim_end()
    );
    let tab = Tab::open(&holding(FIXTURE), "");
    let session = tab.state.session();
    assert_eq!(
        (tab.moves().as_str(), session.line.moves()),
        ("44", &[3, 3, 4, 2][..])
    );
    assert_eq!(
        (session.name(Player::Black).as_str(), session.score()),
        ("Zoë <b>", [2, 1, 1])
    );
    assert_eq!(session.seats, [None, Some(Level::Hard)]);
    assert_eq!(tab.shelved(), ["j1j1j", "1"]);
    let settings = tab.state.settings();
    assert_eq!(
        (settings.method, settings.seconds, settings.take_wins),
        (Method::Recursive, 60, true)
    );
}

#[test]
fn unreadable_data_is_reported_and_left_alone() {
    for (text, problem) in [
        (
            FIXTURE.replace("\"version\":1", "\"version\":2"),
            StorageProblem::Newer,
        ),
        (FIXTURE[..200].to_owned(), StorageProblem::Damaged),
        (
            FIXTURE.replace("[4,4,5,3]", "[4,0,5,3]"),
            StorageProblem::Damaged,
        ),
        (
            FIXTURE.replace("\"shown\":2", "\"shown\":9"),
            StorageProblem::Damaged,
        ),
        (String::new(), StorageProblem::Damaged),
    ] {
        for address in ["", "?pos=1", "?pos=9"] {
            let store = holding(&text);
            let mut tab = Tab::open(&store, address);
            tab.click("44");
            assert_eq!(tab.state.notice(), Some(Notice::Storage(problem)));
            assert!(tab.moves().ends_with("44"));
            assert_eq!(store.text.take().as_ref(), Some(&text));
        }
    }
}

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
                .choice([Post::Failed("lost".into()), Post::BookLoaded])
                .unwrap();
            Action::Heard(rng.choice([Lane::Count, Lane::Solve]).unwrap(), post)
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
