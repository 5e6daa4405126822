//! What each release stored opens whole.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::computer::Level;
use connect_four::page::record::{Record, Step};
use connect_four::page::state::*;
use connect_four::page::storage::{Method, Pace, Settings, Theme};
use connect_four::rules::Player;
use std::rc::Rc;
use tab::{Browser, Tab, stored};

const KEY: &str = "connect-four";
/// Release 93fe657 wrote these three in Chromium: its shared document, one tab's own, and the
/// shared one again after that tab had played on.
const SHARED: &str = include_str!("data/storage-v1/shared.json");
const OWN: &str = include_str!("data/storage-v1/own.json");
const LATER: &str = include_str!("data/storage-v1/shared-later.json");
/// Every field of version 1 at a value that is not the usual one.
const EXTREMES: &str = include_str!("data/storage-v1/extremes.json");

const SAVED: [&str; 6] = ["4453", "12121232", "1212121", "4477", "4411", "j1j1j"];

fn summary(record: &Record) -> ([String; 2], [Option<Level>; 2], [u32; 3]) {
    (
        Player::BOTH.map(|side| record.players().name(side, Default::default())),
        Player::BOTH.map(|side| record.seat(side)),
        record.score(),
    )
}

fn names() -> [String; 2] {
    ["Ann".into(), "Zoë <b>".into()]
}

#[test]
fn version_1_opens_whole_and_only_once() {
    let browser = Browser::holding([(KEY, SHARED)]);
    for _ in 0..2 {
        let mut tab = Tab::open(&browser, "");
        assert_eq!((tab.moves().as_str(), tab.state.notice()), ("44", None));
        assert_eq!(tab.saved(), SAVED);
        assert_eq!(
            summary(tab.state.record()),
            (names(), [None, Some(Level::Hard)], [1, 1, 0])
        );
        assert_eq!(
            tab.state.settings(),
            Settings {
                take_wins: true,
                theme: Theme::Dark,
                ..Settings::default()
            }
        );
        tab.step(Step::Redo);
        assert_eq!(tab.moves(), "4453");
        tab.step(Step::Undo);
    }
    let scores: Vec<_> = stored(&browser).iter().map(Record::score).collect();
    assert_eq!(scores[1..3], [[1, 1, 0], [1, 0, 0]]);
    assert_eq!(browser.items.borrow()[KEY], SHARED);
}

#[test]
fn every_field_of_version_1_is_taken_over() {
    let tab = Tab::open(&Browser::holding([(KEY, EXTREMES)]), "");
    assert_eq!(tab.saved(), ["4453", "j1j1j", "1"]);
    let summaries: Vec<_> = stored(&tab.browser).iter().map(summary).collect();
    assert_eq!(
        summaries[0],
        (names(), [None, Some(Level::Hard)], [2, 1, 1])
    );
    assert_eq!(
        (summaries[1].1, summaries[1].2),
        ([Some(Level::Random), Some(Level::Perfect)], [1, 0, 0])
    );
    let Settings {
        take_wins,
        method,
        seconds,
        pace,
        theme,
        shortcuts,
        ..
    } = tab.state.settings();
    assert_eq!(
        (take_wins, method, seconds, pace, theme, shortcuts),
        (true, Method::Recursive, 60, Pace::Fast, Theme::Dark, false)
    );
}

#[test]
fn a_tab_of_version_1_that_plays_on_is_followed_and_undoes_nothing() {
    for is_open in [true, false] {
        let mut tab = Tab::open(&Browser::holding([(KEY, SHARED)]), "");
        tab.act(Action::SetDeleted {
            id: stored(&tab.browser)[2].id.clone(),
            deleted: true,
        });
        tab.act(Action::Configure(Settings {
            take_wins: false,
            ..tab.state.settings()
        }));
        tab.step(Step::Start);
        tab.click("7");
        tab.browser.write(KEY, LATER);
        if is_open {
            tab.hear();
        } else {
            tab = tab.reload();
        }
        assert_eq!(tab.lines(), ["4412", "7", "4453"]);
        assert_eq!(tab.saved(), ["4412", "12121232", "4477", "4411", "j1j1j"]);
        assert_eq!(summary(tab.state.record()).1, [None; 2]);
        assert_eq!(
            (tab.state.settings().theme, tab.state.settings().take_wins),
            (Theme::Light, false)
        );
    }
}

#[test]
fn a_tab_of_version_1_that_reloads_keeps_its_own_game() {
    let own = OWN
        .replace("1820009558", "5")
        .replace("[4,4,5,3]", "[1,2,3]");
    for (own, moves, games) in [(OWN, "44", 6), (&own, "12", 7)] {
        let browser = Browser::holding([(KEY, SHARED)]);
        Tab::open(&browser, "?size=3x3");
        let tab = Tab::in_session(&browser, Browser::holding([(KEY, own)]), "");
        assert_eq!((tab.moves().as_str(), tab.saved().len()), (moves, games));
    }
}

#[test]
fn a_match_of_version_1_with_an_empty_board_goes_on() {
    let text = SHARED.replace(r#""moves":[4,4,5,3],"shown":2"#, r#""moves":[],"shown":0"#);
    let browser = Browser::holding([(KEY, text)]);
    for _ in 0..2 {
        assert_eq!(
            summary(Tab::open(&browser, "").state.record()),
            (names(), [None, Some(Level::Hard)], [1, 1, 0])
        );
    }
}

#[test]
fn version_1_is_taken_over_later_if_storage_is_full() {
    let browser = Browser::holding([(KEY, SHARED)]);
    browser.is_full.set(true);
    let mut tab = Tab::open(&browser, "#saved-games");
    assert_eq!(tab.state.saved_games().unwrap().count(Filter::All), 6);
    browser.is_full.set(false);
    tab = tab.reload();
    assert_eq!(
        (tab.saved(), tab.state.settings().theme),
        (SAVED.map(String::from).to_vec(), Theme::Dark)
    );
}

#[test]
fn damage_is_told_once_another_apps_data_never_and_both_are_left_alone() {
    for (text, notice, games) in [
        (SHARED[..200].to_owned(), Some(Notice::Damaged), 0),
        (
            SHARED.replace("[4,4,7,7]", "[4,0,7,7]"),
            Some(Notice::Damaged),
            5,
        ),
        (r#"{"version":1,"games":[1]}"#.into(), None, 0),
        (r#"{"version":7}"#.into(), None, 0),
        ("high score: 12".into(), None, 0),
    ] {
        let browser: Rc<Browser> = Browser::holding([(KEY, &text)]);
        assert_eq!(Tab::open(&browser, "").state.notice(), notice);
        let mut tab = Tab::open(&browser, "?size=4x4");
        tab.click("44");
        assert_eq!((tab.state.notice(), tab.saved().len()), (None, games + 1));
        assert_eq!(browser.items.borrow()[KEY], text);
    }
}

#[test]
fn version_2_opens_whole_from_storage_and_from_an_export() {
    let items: std::collections::BTreeMap<String, String> =
        serde_json::from_str(include_str!("data/storage-v2/shared.json")).unwrap();
    let mut tab = Tab::open(&Browser::holding(items), "");
    assert_eq!(
        (tab.moves(), tab.lines()),
        ("41".into(), vec!["4453".into(), "412".to_owned()])
    );
    assert_eq!(tab.state.game().rules().first(), Player::Black);
    assert_eq!(
        summary(tab.state.record()),
        (
            ["Computer: Hard".into(), "Ann".into()],
            [Some(Level::Hard), None],
            [0, 1, 0]
        )
    );
    assert_eq!(
        (tab.saved(), stored(&tab.browser).len()),
        (vec!["4453".into(), "1212121".into()], 3)
    );
    assert_eq!(tab.state.settings().theme, Theme::Dark);

    let mut elsewhere = Tab::fresh("");
    elsewhere.act(Action::ImportGames(
        include_str!("data/storage-v2/export.json").into(),
    ));
    assert_eq!(stored(&elsewhere.browser), stored(&tab.browser)[..2]);
    tab.act(Action::RestoreVariations(vec![vec![6]]));
    assert_eq!(tab.lines(), ["4453", "7", "412"]);
}

#[test]
fn of_two_entries_with_one_id_each_goes_on_as_itself() {
    let mut tab = Tab::open(&Browser::holding([(KEY, SHARED)]), "");
    let later = SHARED
        .replace("[4,4,7,7]", "[4,4,1,1,2]")
        .replace("[4,4,1,1],", "[4,4,7,7,3],");
    tab.browser.write(KEY, &later);
    tab.hear();
    assert_eq!(tab.saved().len(), 6);
    assert!(
        stored(&tab.browser)
            .iter()
            .all(|record| record.tree.lines().is_empty())
    );
}
