//! The page's state, driven as a person would.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::computer::Level;
use connect_four::page::record::Step;
use connect_four::page::state::*;
use connect_four::rules::{Player, Rules};
use connect_four::solve::{Goal, Solver};
use tab::Tab;

#[test]
fn undo_leaves_the_right_side_to_move() {
    let mut tab = Tab::fresh("?pos=123");
    tab.act(Action::Step(Step::Undo));
    tab.act(Action::Step(Step::Undo));
    assert_eq!(
        (
            tab.moves().as_str(),
            tab.state.status().to_string().as_str()
        ),
        ("1", "Black's turn")
    );
    tab.act(Action::Step(Step::Redo));
    assert_eq!(tab.moves(), "12");
}

#[test]
fn against_the_computer_undo_and_redo_stop_at_the_persons_turn() {
    let mut tab = Tab::fresh("?pos=12345");
    tab.act(Action::SetMode([true, false]));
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
    let mut tab = Tab::fresh("");
    tab.click("1122445536");
    tab.act(Action::Step(Step::Undo));
    tab.click("3");
    assert_eq!(tab.state.record().score(), [1, 0, 0]);
    tab.act(Action::Rematch);
    tab.click("12121232");
    assert_eq!(tab.reload().state.record().score(), [1, 1, 0]);
}

#[test]
fn a_second_click_on_the_same_board_is_no_move() {
    let mut tab = Tab::fresh("");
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
        let mut tab = Tab::fresh("?pos=2&size=4x4");
        tab.act(Action::ToggleAnalysis);
        tab.act(Action::SetMode([false, true]));
        tab.mail.clear();
        tab.act(Action::SetLevel(Player::Black, Level::Medium));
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
    let mut tab = Tab::fresh("?pos=1423&size=4x4&connect=3");
    tab.act(Action::SetMode([true; 2]));
    tab.settle();
    tab.act(Action::ToggleReview);
    tab.settle();
    let (game, review) = (tab.state.record().game(), tab.state.review().unwrap());
    let mut solver = Solver::new(1);
    let mut result = |position| {
        solver
            .solve(&position, Goal::Sign, || false)
            .verdict(&position)
            .outcome()
    };
    assert_eq!(review.judged().count(), game.moves().len());
    for (ply, judgement) in review.judged() {
        let position = *game.prefix(ply).position();
        assert_eq!(
            (judgement.before, judgement.after),
            (result(position), result(*game.prefix(ply + 1).position()))
        );
        assert_eq!(
            judgement.grade.unwrap().changes_result(),
            judgement.before != judgement.after
        );
        assert_eq!(
            result(position.after(judgement.best[0]).unwrap()),
            judgement.before
        );
    }
    assert!(review.deciding.is_some());
}

#[test]
fn going_back_to_a_position_shows_its_answers_with_no_more_work() {
    let mut tab = Tab::fresh("?pos=2&size=4x4");
    tab.act(Action::ToggleAnalysis);
    tab.settle();
    let first = tab.state.analysis();
    tab.click("3");
    tab.settle();
    assert!(tab.state.analysis() != first);
    tab.step(Step::Back);
    assert!(tab.state.analysis() == first && !tab.state.is_working());

    let take_wins = connect_four::page::storage::Settings {
        take_wins: true,
        ..tab.state.settings()
    };
    tab.act(Action::Configure(take_wins));
    assert!(tab.state.count().is_none() && tab.state.is_working());
}

#[test]
fn an_analysis_that_was_cut_short_shows_what_it_had_and_goes_on() {
    let mut tab = Tab::fresh("?pos=2&size=8x8");
    tab.act(Action::ToggleAnalysis);
    while tab
        .state
        .count()
        .is_none_or(|report| report.tallies().count() < 8)
    {
        tab.work();
        std::mem::take(&mut tab.mail)
            .into_iter()
            .for_each(|reply| tab.act(reply));
    }
    let first = tab.state.count().cloned();
    tab.click("3");
    tab.step(Step::Back);
    assert!(tab.state.count() == first.as_ref() && tab.state.is_working());
    tab.work();
    std::mem::take(&mut tab.mail)
        .into_iter()
        .for_each(|reply| tab.act(reply));
    assert_eq!(tab.state.count().unwrap().tallies().count(), 8);
}

#[test]
fn stop_turns_analysis_off_and_leaves_its_figures_until_the_next_move() {
    let mut tab = Tab::fresh("?size=3x3");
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
        let mut tab = Tab::fresh("?size=8x8&connect=5");
        tab.act(Action::Import(text.into()));
        tab.settle();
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
fn pasted_text_is_previewed_and_its_error_goes_when_it_changes() {
    let mut tab = Tab::fresh("");
    tab.act(Action::Import("3304".into()));
    tab.settle();
    assert!(
        tab.state
            .import_error()
            .is_some_and(|why| why.contains("add 1") && !why.contains("--"))
    );
    tab.act(Action::Draft("#4453".into()));
    assert_eq!(tab.state.preview(), None);
    tab.settle();
    assert_eq!(
        (
            tab.state.preview().unwrap().unwrap().0.to_string(),
            tab.moves()
        ),
        ("4453".into(), String::new())
    );
    tab.act(Action::Import("#4453".into()));
    assert_eq!(tab.moves(), "4453");
}
