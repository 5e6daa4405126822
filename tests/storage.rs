//! What the page stores, and that it loses none of it.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::computer::Level;
use connect_four::rules::{Player, Rules};
use connect_four::state::*;
use std::rc::Rc;
use tab::{Store, Tab};

const FIXTURE: &str = include_str!("data/archive-v1.json");

fn holding(text: &str) -> Rc<Store> {
    let store = Rc::<Store>::default();
    store.text.replace(Some(text.into()));
    store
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
