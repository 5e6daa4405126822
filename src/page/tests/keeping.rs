//! Tests of what the page stores, and that the page never loses a game.

use crate::page::testing::*;

#[test]
fn nothing_destroys_an_unfinished_game_even_without_storage() {
    let leave = [
        NEW_GAME,
        Action::Import("1 2".into()),
        Action::Visit("#pos=7".into()),
    ];
    for (action, full) in leave
        .iter()
        .flat_map(|action| [(action, false), (action, true)])
    {
        let mut tab = Tab::fresh("");
        tab.browser.is_full.set(full);
        tab.click("4453");
        assert_eq!(
            tab.notice(),
            full.then_some(Notice::Storage(StorageError::Full))
        );
        tab.act(action.clone());
        tab.settle();
        assert!(tab.export().contains("4453"));
        tab.browser.is_full.set(false);
        tab.click("1");
        assert_eq!(
            (tab.saved(), tab.notice()),
            (vec![tab.moves(), "4453".into()], None)
        );
    }
}

#[test]
fn every_game_is_kept_and_only_a_repeated_link_is_not_doubled() {
    let mut tab = Tab::fresh("");
    for _ in 0..30 {
        tab.click("1212121");
        tab.act(Play::Rematch);
    }
    assert_eq!((tab.saved().len(), tab.score()), (30, [15, 15, 0]));
    for played in ["", "", "5", ""] {
        tab.visit("?pos=44");
        tab.click(played);
    }
    assert_eq!(tab.saved()[..3], ["44", "445", "1212121"]);
}

#[test]
fn a_game_that_no_person_moved_in_is_not_saved_and_the_way_back_stays() {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetMode([true, false]));
    tab.act(Play::TogglePause);
    tab.settle();
    tab.click("4");
    let left = tab.moves();
    for side in 4..7 {
        tab.new_game_on(Rules::new(side, side, 4).unwrap());
        tab.settle();
        assert_eq!(tab.moves().len(), 1);
    }
    assert_eq!(tab.saved(), [left.as_str()]);
    tab.act(Action::BackToLastGame);
    assert_eq!(
        (tab.moves(), tab.shared().game.previous().is_some()),
        (left, false)
    );
}

#[test]
fn there_is_a_way_back_to_a_match() {
    for leave in [NEW_GAME, Action::Visit("?pos=4".into())] {
        let mut tab = Tab::fresh("");
        for _ in 0..2 {
            tab.click("1212121");
            tab.act(Play::Rematch);
        }
        let before = tab.record().players().clone();
        tab.act(leave);
        assert_eq!(tab.score(), [0; 3]);
        tab.act(Action::BackToLastGame);
        assert_eq!((tab.record().players(), tab.score()), (&before, [1, 1, 0]));
    }
}

#[test]
fn the_way_back_from_a_finished_game_outlasts_a_reload_and_a_notice_and_ends_with_a_move() {
    let mut tab = Tab::fresh("");
    tab.click("1212121");
    for (moves, after) in [("", "1212121"), ("4", "4")] {
        tab.act(NEW_GAME);
        tab.act(Action::Notify("Copied."));
        tab.click(moves);
        tab = tab.reload();
        tab.act(Action::BackToLastGame);
        assert_eq!(
            (tab.moves().as_str(), tab.shared().game.previous()),
            (after, None)
        );
    }
}

#[test]
fn the_way_back_to_a_game_knows_when_that_game_is_deleted() {
    let mut tab = Tab::fresh("?pos=445");
    tab.visit("?pos=77");
    tab.delete(1, true);
    assert!(tab.reload().shared().game.previous().unwrap().is_deleted());
}

#[test]
fn fields_that_a_later_release_adds_pass_through() {
    let tab = Tab::fresh("?pos=44");
    let (key, text) = tab.browser.games().pop_first().unwrap();
    let note = r#""note":{"stars":[1,2]}"#;
    tab.browser
        .write(&key, &text.replacen('{', &format!("{{{note},"), 1));
    tab.browser
        .write("connect-four.8f3ad1/2/setting/theme", r#""sepia""#);
    let mut tab = tab.reload();
    tab.click("5");
    tab.act(Action::Configure(Settings {
        take_wins: true,
        ..tab.settings()
    }));
    assert_eq!((tab.saved(), tab.notice()), (vec!["445".into()], None));
    assert!(
        tab.browser
            .items
            .borrow()
            .values()
            .any(|text| text.contains("sepia"))
    );
    let mut elsewhere = Tab::fresh("");
    elsewhere.import(&tab.export());
    assert!(elsewhere.browser.games()[&key].contains(note));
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
        let (key, text) = tab.browser.games().pop_first().unwrap();
        tab.browser.write(&key, &spoil(&text));
        tab.hear();
        tab.click("5");
        tab.act(SAVED_GAMES);
        assert_eq!(
            (tab.saved(), tab.list().unreadable_game_count),
            (vec!["445".into()], 1)
        );
        assert!(
            tab.browser
                .games()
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
            tab.click("4");
        }
        let browser: Rc<Browser> = tab.browser.clone();
        let before = (browser.reads.get(), browser.writes.get());
        Tab::open(&browser, "").click("1");
        (
            browser.reads.get() - before.0,
            browser.writes.get() - before.1,
        )
    };
    assert_eq!(cost(500), cost(1));
}
