//! A game is a tree: exploring it never changes the game, and only a take-back does.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::computer::Level;
use connect_four::page::record::Step;
use connect_four::page::state::*;
use connect_four::rules::{Player, Rules};
use tab::Tab;

const FINISHED: &str = "47443256236533";

#[test]
fn a_disc_dropped_in_a_finished_game_starts_a_variation() {
    for reviewing in [false, true] {
        let mut tab = Tab::fresh("");
        tab.click(FINISHED);
        let score = tab.state.record().score();
        assert_ne!(score, [0; 3]);
        if reviewing {
            tab.act(Action::ToggleReview);
        }
        tab.go_to(&FINISHED[..7]);
        tab = tab.reload();
        tab.click("3");
        tab = tab.reload();
        assert_eq!(tab.moves(), "47443253");
        assert_eq!(tab.lines(), [FINISHED, "47443253"]);
        assert_eq!(
            (tab.saved(), tab.state.record().score()),
            (vec![FINISHED.into()], score)
        );
        tab.act(Action::BackToGame);
        assert_eq!(tab.moves(), FINISHED);
    }
}

#[test]
fn a_move_that_is_already_there_steps_forward() {
    let mut tab = Tab::fresh("?pos=4453");
    for _ in 0..2 {
        tab.step(Step::Start);
        tab.click("4");
        assert!(!tab.state.record().is_on_variation());
        tab.click("12");
    }
    assert_eq!(tab.lines(), ["4453", "412"]);
}

#[test]
fn tries_from_a_review_make_one_game_and_never_score() {
    let mut tab = Tab::fresh("?pos=1212121");
    tab.act(Action::ToggleReview);
    for moves in 0..6 {
        tab.go_to(&"1212121"[..moves]);
        tab.click("7");
    }
    tab.go_to("121212");
    tab.click("32");
    assert_eq!(tab.state.status().to_string(), "Black wins this variation");
    assert_eq!((tab.saved().len(), tab.lines().len()), (1, 8));
    assert_eq!(tab.state.record().score(), [1, 0, 0]);
    tab.act(Action::BackToGame);
    assert_eq!(tab.moves(), "121212");
}

#[test]
fn a_take_back_changes_the_game_and_keeps_the_old_moves() {
    let mut tab = Tab::fresh("");
    tab.click("4455667");
    tab.step(Step::Undo);
    tab = tab.reload();
    tab.click("1");
    assert_eq!(tab.lines(), ["4455661", "4455667"]);
    assert_eq!(tab.state.record().score(), [0; 3]);
}

#[test]
fn undo_on_an_earlier_position_is_only_a_step_back() {
    let mut tab = Tab::fresh("?pos=4455667");
    tab.go_to("445");
    tab.step(Step::Undo);
    tab.click("12");
    for (step, moves) in [(Step::Undo, "441"), (Step::Undo, "44"), (Step::Redo, "441")] {
        tab.step(step);
        assert_eq!(tab.moves(), moves);
    }
    assert_eq!(tab.lines(), ["4455667", "4412"]);
}

#[test]
fn the_computer_is_quiet_in_a_variation_and_plays_on_in_a_new_game() {
    let mut tab = Tab::fresh("?pos=44");
    tab.act(Action::SetMode([false, true]));
    tab.act(Action::SetLevel(Player::Black, Level::Easy));
    tab.step(Step::Start);
    for column in ["1", "2", "3"] {
        tab.click(column);
        tab.settle();
    }
    assert_eq!(tab.moves(), "123");
    tab.act(Action::PlayOn);
    assert_eq!(tab.state.record().seat(Player::Red), Some(Level::Easy));
    tab.click("7");
    tab.settle();
    assert_eq!(
        (tab.moves().len(), tab.saved()),
        (5, vec![tab.moves(), "44".into()])
    );
}

#[test]
fn the_steps_walk_every_variation() {
    let mut tab = Tab::fresh("?pos=4453");
    for (from, moves) in [("44", "12"), ("441", "7"), ("4", "66"), ("44", "3")] {
        tab.go_to(from);
        tab.click(moves);
    }
    assert_eq!(tab.lines(), ["4453", "466", "4412", "4417", "443"]);
    tab.step(Step::Start);
    for moves in ["46", "441", "4417", "443", "443"] {
        tab.step(Step::NextVariation);
        assert_eq!(tab.moves(), moves);
    }
    for (step, moves) in [
        (Step::PreviousVariation, "4417"),
        (Step::Back, "441"),
        (Step::End, "4412"),
        (Step::PreviousVariation, "46"),
        (Step::PreviousVariation, "44"),
        (Step::Forward, "445"),
    ] {
        tab.step(step);
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn a_deleted_variation_comes_back_only_when_asked_for() {
    let mut tab = Tab::fresh("?pos=44");
    for (from, moves) in [("4", "123"), ("41", "7")] {
        tab.go_to(from);
        tab.click(moves);
    }
    tab.go_to("412");
    tab.act(Action::DeleteVariation);
    assert_eq!((tab.moves(), tab.lines()), ("4".into(), vec!["44".into()]));
    tab.accept_offer();
    assert_eq!(tab.lines(), ["44", "4123", "417"]);

    tab.act(Action::DeleteVariation);
    tab = tab.reload();
    tab.click("12");
    assert_eq!(tab.lines(), ["44", "412"]);
    let deleted = tab
        .state
        .record()
        .tree
        .deleted_variations()
        .map(<[usize]>::to_vec)
        .collect();
    tab.act(Action::RestoreVariations(deleted));
    assert_eq!(tab.lines(), ["44", "4123", "417"]);
}

#[test]
fn two_computers_go_on_after_pause_undo_and_resume() {
    let mut tab = Tab::fresh("?pos=4455");
    tab.act(Action::SetMode([true; 2]));
    tab.act(Action::TogglePause);
    tab.step(Step::Undo);
    tab.settle();
    assert_eq!(tab.moves(), "445");
    tab.act(Action::TogglePause);
    tab.settle();
    assert!(tab.state.record().game().outcome().is_some());
}

#[test]
fn a_name_and_its_points_follow_the_player() {
    let mut tab = Tab::fresh("");
    tab.act(Action::Rename(Player::Red, "Ann".into()));
    tab.act(Action::Rename(Player::Black, "Bob".into()));
    tab.click("1212121");
    let seated = |tab: &Tab| {
        let players = tab.state.record().players();
        (
            Player::BOTH
                .map(|side| players.name(side, Default::default()))
                .join(" "),
            tab.state.record().score(),
        )
    };
    for (computers, names, score) in [
        ([false, true], "Ann Computer: Random", [1, 0, 0]),
        ([true, false], "Computer: Random Ann", [0, 1, 0]),
        ([false, false], "Bob Ann", [0, 1, 0]),
    ] {
        tab.act(Action::SetMode(computers));
        tab = tab.reload();
        assert_eq!(seated(&tab), (names.into(), score));
    }
    let finished = &tab::stored(&tab.browser)[0];
    assert_eq!(
        (
            finished.players().name(Player::Red, Default::default()),
            finished.score()
        ),
        ("Ann".into(), [1, 0, 0])
    );
}

#[test]
fn levels_and_a_pause_outlast_a_change_of_mode_or_size() {
    let mut tab = Tab::fresh("");
    tab.act(Action::SetMode([true; 2]));
    tab.act(Action::SetLevel(Player::Red, Level::Hard));
    tab.act(Action::SetLevel(Player::Black, Level::Easy));
    for between in [[false, false], [false, true], [true, false]] {
        tab.act(Action::SetMode(between));
        tab.act(Action::SetMode([true; 2]));
        assert_eq!(
            Player::BOTH.map(|side| tab.state.record().seat(side)),
            [Some(Level::Hard), Some(Level::Easy)]
        );
    }
    (0..2).for_each(|_start_and_pause| tab.act(Action::TogglePause));
    tab.act(Action::NewGame(Rules::new(4, 4, 4).unwrap()));
    tab.settle();
    assert_eq!(tab.moves(), "");
}

#[test]
fn black_may_begin_against_the_computer() {
    let mut tab = Tab::fresh("?first=black");
    tab.act(Action::SetMode([true, false]));
    tab.settle();
    assert_eq!(tab.state.status().to_string(), "Your turn");
    tab.click("4");
    tab.settle();
    tab = tab.reload();
    tab.step(Step::Undo);
    assert_eq!(
        (tab.moves().as_str(), tab.state.game().rules().first()),
        ("", Player::Black)
    );
}

#[test]
fn undo_in_a_review_takes_nothing_back() {
    let mut tab = Tab::fresh("?pos=4455667");
    tab.act(Action::ToggleReview);
    tab.step(Step::Undo);
    tab.click("1");
    assert_eq!(tab.lines(), ["4455667", "4455661"]);
}
