//! What the page stores, and that it loses none of it.

#![cfg(not(target_family = "wasm"))]

#[path = "common/saved_games.rs"]
mod saved_games;
#[path = "common/tab.rs"]
mod tab;

use connect_four::page::state::*;
use connect_four::page::storage::{Problem, Settings};
use connect_four::rules::Rules;
use saved_games::{NEW_GAME, delete, export, import};
use std::rc::Rc;
use tab::{Browser, Tab};

#[test]
fn nothing_destroys_an_unfinished_game_even_without_storage() {
    let leave = [
        NEW_GAME,
        Action::NewGame(Rules::new(8, 8, 4).unwrap()),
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
            tab.state.notice(),
            full.then_some(Notice::Storage(Problem::Full))
        );
        tab.act(action.clone());
        tab.settle();
        assert!(export(&mut tab).contains("4453"));
        tab.browser.is_full.set(false);
        tab.click("1");
        assert_eq!(
            (tab.saved(), tab.state.notice()),
            (vec![tab.moves(), "4453".into()], None)
        );
    }
}

#[test]
fn every_game_is_kept_and_only_a_repeated_link_is_not_doubled() {
    let mut tab = Tab::fresh("");
    for _ in 0..30 {
        tab.click("1212121");
        tab.act(Action::Rematch);
    }
    assert_eq!(
        (tab.saved().len(), tab.state.record().score()),
        (30, [30, 0, 0])
    );
    for played in ["", "", "5", ""] {
        tab.act(Action::Visit("?pos=44".into()));
        tab.click(played);
    }
    assert_eq!(tab.saved()[..3], ["44", "445", "1212121"]);
}

#[test]
fn a_game_that_no_person_moved_in_is_not_saved_and_the_way_back_stays() {
    let mut tab = Tab::fresh("");
    tab.act(Action::SetMode([true, false]));
    tab.act(Action::TogglePause);
    tab.settle();
    tab.click("4");
    let left = tab.moves();
    for side in 4..7 {
        tab.act(Action::NewGame(Rules::new(side, side, 4).unwrap()));
        tab.settle();
        assert_eq!(tab.moves().len(), 1);
    }
    assert_eq!(tab.saved(), [left.as_str()]);
    tab.accept_offer();
    assert_eq!((tab.moves(), tab.state.notice()), (left, None));
}

#[test]
fn there_is_a_way_back_to_a_match() {
    for leave in [NEW_GAME, Action::Visit("?pos=4".into())] {
        let mut tab = Tab::fresh("");
        for _ in 0..2 {
            tab.click("1212121");
            tab.act(Action::Rematch);
        }
        tab.act(Action::SetMode([false, true]));
        let before = tab.state.record().players().clone();
        tab.act(leave);
        assert_eq!(tab.state.record().score(), [0; 3]);
        tab.accept_offer();
        assert_eq!(
            (tab.state.record().players(), tab.state.record().score()),
            (&before, [2, 0, 0])
        );
    }
}

#[test]
fn every_deletion_can_be_undone_and_a_row_returns_once() {
    let mut tab = Tab::fresh("");
    for moves in ["1", "2", "3"] {
        tab.click(moves);
        tab.act(NEW_GAME);
    }
    (0..3).for_each(|index| delete(&mut tab, index, true));
    tab = tab.reload();
    assert!(tab.saved().is_empty());
    tab.click("7");
    for index in [1, 3, 1, 2] {
        delete(&mut tab, index, false);
    }
    assert_eq!(tab.moves(), "7");
    assert_eq!(tab.saved(), ["7", "3", "2", "1"]);
}

#[test]
fn the_list_shows_a_page_at_a_time_and_a_deleted_row_keeps_its_place() {
    let mut tab = Tab::fresh("");
    for _ in 0..45 {
        tab.click("4");
        tab.act(NEW_GAME);
    }
    tab.act(Action::Show(Screen::SavedGames));
    let rows = |tab: &Tab| {
        tab.state
            .saved_games()
            .unwrap()
            .rows()
            .map(|row| row.id.clone())
            .collect::<Vec<_>>()
    };
    let before = rows(&tab);
    delete(&mut tab, 3, true);
    assert_eq!((rows(&tab), before.len()), (before, 20));
    for (filter, page, count) in [
        (Filter::All, 2, 4),
        (Filter::Deleted, 2, 1),
        (Filter::Finished, 0, 0),
    ] {
        tab.act(Action::Browse { filter, page });
        assert_eq!(rows(&tab).len(), count);
    }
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
        ..tab.state.settings()
    }));
    assert_eq!(
        (tab.saved(), tab.state.notice()),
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
    import(&mut elsewhere, &export(&mut tab)).unwrap();
    assert!(elsewhere.browser.games()[&key].contains(note));
}

#[test]
fn a_game_that_cannot_be_read_is_counted_and_never_overwritten() {
    let spoil: [fn(&str) -> String; 4] = [
        |text| text[..40].into(),
        |text| text.replace(r#""version":2"#, r#""version":3"#),
        |text| text.replace(r#""moves":"44""#, r#""moves":"4444444""#),
        |text| text.replace(r#""revision":1"#, r#""revision":18446744073709551615"#),
    ];
    for spoil in spoil {
        let mut tab = Tab::fresh("?pos=44");
        let (key, text) = tab.browser.games().pop_first().unwrap();
        tab.browser.write(&key, &spoil(&text));
        tab.hear();
        tab.click("5");
        tab.act(Action::Show(Screen::SavedGames));
        assert_eq!(
            (tab.saved(), tab.state.saved_games().unwrap().unreadable),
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

#[test]
fn erasing_removes_only_what_was_deleted() {
    let mut tab = Tab::fresh("?pos=1");
    tab.act(Action::Visit("?pos=2".into()));
    delete(&mut tab, 1, true);
    tab.act(Action::EraseDeleted);
    assert_eq!(
        (tab.browser.games().len(), tab.saved()),
        (1, vec!["2".into()])
    );
}

#[test]
fn the_way_back_to_a_game_goes_when_that_game_is_deleted() {
    let mut tab = Tab::fresh("?pos=445");
    tab.act(Action::Visit("?pos=77".into()));
    assert!(tab.state.notice().is_some());
    delete(&mut tab, 1, true);
    assert_eq!(tab.state.notice(), None);
}
