//! Tests of what the page stores, and that the page never loses a game.

use crate::page::testing::*;

#[test]
fn nothing_destroys_an_unfinished_game_even_without_storage() {
    let leave = [
        NEW_GAME,
        Action::ImportPosition("1 2".into()),
        Action::VisitAddress("#pos=7".into()),
    ];
    for (action, is_full) in leave
        .iter()
        .flat_map(|action| [(action, false), (action, true)])
    {
        let mut tab = Tab::fresh("");
        tab.browser.is_full.set(is_full);
        tab.click_columns("4453");
        assert_eq!(
            tab.notice(),
            is_full.then_some(Notice::StorageProblem(StorageError::Full))
        );
        tab.act(action.clone());
        tab.run_until_idle();
        assert!(tab.export().contains("4453"));
        tab.browser.is_full.set(false);
        tab.click_columns("1");
        assert_eq!(
            (tab.saved_game_moves(), tab.notice()),
            (vec![tab.moves(), "4453".into()], None)
        );
    }
}

#[test]
fn identical_games_are_all_saved_but_reopening_a_link_saves_no_copy() {
    let mut tab = Tab::fresh("");
    for _ in 0..30 {
        tab.click_columns("1212121");
        tab.act(Play::Rematch);
    }
    assert_eq!(
        (tab.saved_game_moves().len(), tab.match_score()),
        (30, [15, 15, 0])
    );
    for played in ["", "", "5", ""] {
        tab.visit("?pos=44");
        tab.click_columns(played);
    }
    assert_eq!(tab.saved_game_moves()[..3], ["44", "445", "1212121"]);
}

#[test]
fn a_game_that_no_person_moved_in_is_not_saved_and_does_not_become_the_previous_game() {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetComputerSides([true, false]));
    tab.act(Play::TogglePause);
    tab.run_until_idle();
    tab.click_columns("4");
    let previous_moves = tab.moves();
    for side in 4..7 {
        tab.new_game_on(Rules::new(side, side, 4).unwrap());
        tab.run_until_idle();
        assert_eq!(tab.moves().len(), 1);
    }
    assert_eq!(tab.saved_game_moves(), [previous_moves.as_str()]);
    tab.act(Action::BackToLastGame);
    assert_eq!(
        (tab.moves(), tab.shared().game.previous_game().is_some()),
        (previous_moves, false)
    );
}

#[test]
fn back_to_last_game_restores_a_matchs_players_and_score() {
    for leave in [NEW_GAME, Action::VisitAddress("?pos=4".into())] {
        let mut tab = Tab::fresh("");
        for _ in 0..2 {
            tab.click_columns("1212121");
            tab.act(Play::Rematch);
        }
        let before = tab.record().players().clone();
        tab.act(leave);
        assert_eq!(tab.match_score(), [0; 3]);
        tab.act(Action::BackToLastGame);
        assert_eq!(
            (tab.record().players(), tab.match_score()),
            (&before, [1, 1, 0])
        );
    }
}

#[test]
fn a_finished_previous_game_survives_a_reload_and_a_notice_but_not_a_move() {
    let mut tab = Tab::fresh("");
    tab.click_columns("1212121");
    for (moves, after) in [("", "1212121"), ("4", "4")] {
        tab.act(NEW_GAME);
        tab.act(Action::Notify("Copied.".into()));
        tab.click_columns(moves);
        tab = tab.reload();
        tab.act(Action::BackToLastGame);
        assert_eq!(
            (tab.moves().as_str(), tab.shared().game.previous_game()),
            (after, None)
        );
    }
}

#[test]
fn deleting_the_previous_game_marks_it_deleted_after_a_reload() {
    let mut tab = Tab::fresh("?pos=445");
    tab.visit("?pos=77");
    tab.set_game_deleted(1, true);
    assert!(
        tab.reload()
            .shared()
            .game
            .previous_game()
            .unwrap()
            .is_deleted()
    );
}

#[test]
fn unknown_fields_from_a_later_release_are_preserved() {
    let tab = Tab::fresh("?pos=44");
    let (key, text) = tab.browser.game_items().pop_first().unwrap();
    let note = r#""note":{"stars":[1,2]}"#;
    tab.browser
        .write_from_other_tab(&key, &text.replacen('{', &format!("{{{note},"), 1));
    tab.browser
        .write_from_other_tab("connect-four.8f3ad1/2/setting/theme", r#""sepia""#);
    let mut tab = tab.reload();
    tab.click_columns("5");
    tab.act(Action::SetSettings(Settings {
        take_wins: true,
        ..tab.settings()
    }));
    assert_eq!(
        (tab.saved_game_moves(), tab.notice()),
        (vec!["445".into()], None)
    );
    assert!(
        tab.browser
            .items
            .borrow()
            .values()
            .any(|text| text.contains("sepia"))
    );
    let mut elsewhere = Tab::fresh("");
    elsewhere.import(&tab.export());
    assert!(elsewhere.browser.game_items()[&key].contains(note));
}

#[test]
fn a_game_that_cannot_be_read_is_counted_and_never_overwritten() {
    let spoil: [fn(&str) -> String; 4] = [
        |text| text[..40].into(),
        |text| text.replace(r#""version":3"#, r#""version":4"#),
        |text| text.replace(r#""moves":"44""#, r#""moves":"4444444""#),
        |text| text.replace(r#""revision":1"#, r#""revision":18446744073709551615"#),
    ];
    for spoil in spoil {
        let mut tab = Tab::fresh("?pos=44");
        let (key, text) = tab.browser.game_items().pop_first().unwrap();
        tab.browser.write_from_other_tab(&key, &spoil(&text));
        tab.receive_writes();
        tab.click_columns("5");
        tab.act(SAVED_GAMES);
        assert_eq!(
            (
                tab.saved_game_moves(),
                tab.saved_screen().unreadable_game_count
            ),
            (vec!["445".into()], 1)
        );
        assert!(
            tab.browser
                .game_items()
                .values()
                .any(|stored| *stored == spoil(&text))
        );
    }
}

#[test]
fn a_start_and_a_move_touch_as_many_keys_with_many_games_as_with_one() {
    let cost = |games: usize| {
        let mut tab = Tab::fresh("");
        for _ in 0..games {
            tab.act(NEW_GAME);
            tab.click_columns("4");
        }
        let browser: Rc<Browser> = tab.browser.clone();
        let before = (browser.read_count.get(), browser.write_count.get());
        Tab::open(&browser, "").click_columns("1");
        (
            browser.read_count.get() - before.0,
            browser.write_count.get() - before.1,
        )
    };
    assert_eq!(cost(500), cost(1));
}
