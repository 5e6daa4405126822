//! Tests that the data which release 4e167d4 stored still loads completely.
//! `tests/data/storage-4e167d4/README.md` describes the games in it.

use super::formats::browser_from_fixture;
use crate::page::testing::*;

const LOCAL: &str = include_str!("../../../tests/data/storage-4e167d4/local.json");
const SESSION: &str = include_str!("../../../tests/data/storage-4e167d4/session.json");
const EXPORT: &str = include_str!("../../../tests/data/storage-4e167d4/export.json");
const OTHER_EXPORT: &str = include_str!("../../../tests/data/storage-4e167d4/other-export.json");
const CYS_REPLY: &str = "?pos=332&size=7x6&connect=4&first=black&red=Ann&black=Cy&game=8815e62e111445aa-r2&you=red&tag=7f291b&score=1-0-0";

/// Each game's first moves, its row in Saved games and its match score, with the most recently
/// played game first.
const GAMES: [(&str, &str, [u32; 3]); 13] = [
    ("171", "Di | Ann | Your turn", [0, 1, 0]),
    ("66", "Ann | Di | Di resigned", [1, 0, 0]),
    ("33", "Ann | Cy | Cy's turn", [1, 0, 0]),
    ("5656565", "Ann | Cy | Ann won", [1, 0, 0]),
    ("6131116", "Eve | Computer: Random | Eve won", [2, 0, 0]),
    ("1413141", "Eve | Computer: Random | Eve won", [1, 0, 0]),
    ("4545454", "Eve | Dan | Eve won", [1, 0, 0]),
    ("3434343", "Cat | Dan | Dan won", [1, 1, 0]),
    ("2323232", "Red | Black | Red won", [1, 0, 0]),
    ("44", "Ann | Bob | Unfinished", [2, 0, 1]),
    ("1212122", "Ann | Bob | Draw", [2, 0, 1]),
    ("1212327", "Ann | Bob | Ann won", [2, 0, 0]),
    ("1212121", "Ann | Bob | Ann won", [1, 0, 0]),
];

fn check_games(tab: &mut Tab) {
    let mut kept = stored(&tab.browser);
    kept.retain(|record| !record.is_deleted());
    assert_eq!(kept.len(), GAMES.len());
    for (record, (moves, words, score)) in kept.iter().zip(GAMES) {
        tab.in_saved_games(Saved::Open(record.id.clone()));
        let shown = match &tab.page.screen {
            Screen::Friend(screen) => screen.score,
            _ => tab.score(),
        };
        assert_eq!(row(record), words);
        // The board shows the score of the whole match. The row of an earlier game shows the score
        // when that game ended.
        match crate::page::screens::saved::past_score_text(record, shown) {
            Some(then) => assert_eq!(then, format!("{} – {} after this game", score[0], score[1])),
            None => assert_eq!(shown, score),
        }
        assert!(tab.moves().starts_with(moves));
    }
    assert_eq!(tab.shared().results()[0].score, [2, 0, 0]);
}

fn open(tab: &mut Tab, moves: &str) {
    let saved = stored(&tab.browser).into_iter();
    let index = saved
        .map(|record| write_moves(record.game()))
        .position(|own| own == moves);
    tab.open_saved(index.unwrap());
}

#[test]
fn its_storage_and_its_export_open_with_every_game_and_score() {
    let (mut tab, mut elsewhere) = (
        Tab::in_session(
            &browser_from_fixture(LOCAL),
            browser_from_fixture(SESSION),
            "",
        ),
        Tab::fresh(""),
    );
    assert_eq!(tab.names(), ["Eve", "Dan"]);
    assert_eq!(tab.import(EXPORT), "0 games added. 13 games already here.");
    assert!(elsewhere.import(EXPORT).starts_with("13 games added."));
    let mut third = Tab::fresh("");
    third.import(&tab.export());
    [&mut tab, &mut elsewhere, &mut third]
        .into_iter()
        .for_each(check_games);
    assert_eq!(stored(&tab.browser).len(), 14);
    let is_old = |key: &String| key.contains("/2/game/") || key.ends_with("/2/board");
    assert!(!tab.browser.items.borrow().keys().any(is_old));
}

#[test]
fn its_matches_go_on_from_their_latest_scores() {
    let mut tab = Tab::open(&browser_from_fixture(LOCAL), "");
    open(&mut tab, "1212121");
    tab.act(Play::Rematch);
    tab.click("7676767");
    assert_eq!(tab.score(), [2, 1, 1]);
    open(&mut tab, "4545454");
    tab.act(Play::Rematch);
    tab.name("Cat", "Dan");
    assert_eq!(tab.score(), [1, 1, 0]);
    tab.visit(CYS_REPLY);
    assert_eq!(
        (tab.moves(), tab.status(), tab.told()),
        ("332".into(), "Your turn".into(), "".into())
    );
    assert_eq!((tab.friend().score, tab.saved().len()), ([1, 0, 0], 14));
}

#[test]
fn two_rematches_that_it_gave_one_id_are_two_games_and_two_results() {
    let (mut tab, mut other) = (Tab::open(&browser_from_fixture(LOCAL), ""), Tab::fresh(""));
    other.import(OTHER_EXPORT);
    assert!(tab.import(OTHER_EXPORT).starts_with("2 games added."));
    for _ in 0..3 {
        other.import(&tab.export());
        tab.import(&other.export());
    }
    for tab in [&mut tab, &mut other] {
        assert_eq!(tab.saved().len(), 15);
        assert_eq!(tab.shared().results()[0].score.iter().sum::<u32>(), 3);
        open(tab, "44");
        assert_eq!(tab.score(), [2, 1, 1]);
    }
}

#[test]
fn a_move_that_it_left_unsent_is_still_to_send() {
    let room = "a-6b2c556aa41b64b5a173b46fdf02200c";
    let tab = Tab::in_session(
        &browser_from_fixture(LOCAL),
        browser_from_fixture(SESSION),
        &format!("#room={room}"),
    );
    let unsent = crate::live::RoomAction::Move { turn: 7, column: 1 };
    assert_eq!(tab.shared().storage.unsent_action(room), Some(unsent));
    assert_eq!(
        (tab.moves(), tab.status()),
        ("1712".into(), "Sending your move…".into())
    );
}

#[test]
fn with_storage_full_its_games_stay_where_they_are_until_there_is_room() {
    let browser = browser_from_fixture(LOCAL);
    let before = browser.items.borrow().clone();
    browser.is_full.set(true);
    let mut tab = Tab::open(&browser, "#saved-games");
    assert_eq!(
        (
            tab.list().count_matches(SavedGamesFilter::All),
            &*browser.items.borrow()
        ),
        (13, &before)
    );
    assert_eq!(
        Tab::fresh("").import(&tab.export()).split('.').next(),
        Some("13 games added")
    );
    tab.act(Saved::EraseDeleted);
    assert_eq!(browser.games().len(), 13);
    browser.is_full.set(false);
    check_games(&mut Tab::open(&browser, ""));
}

#[test]
fn what_its_open_tab_stores_later_is_added_and_what_is_damaged_is_kept() {
    let old = browser_from_fixture(LOCAL).games();
    let (key, text) = old.iter().find(|(key, _)| key.ends_with("-r4")).unwrap();
    let mut tab = Tab::open(&browser_from_fixture(LOCAL), "");
    tab.browser
        .write(key, &text.replace(r#""moves":"44""#, r#""moves":"445""#));
    tab.browser
        .write("connect-four.8f3ad1/2/game/x", &text[..50]);
    tab.hear();
    tab.act(SAVED_GAMES);
    assert!(tab.saved().contains(&"445".into()) && tab.saved().len() == 13);
    assert_eq!(tab.list().unreadable_game_count, 1);
}

#[test]
fn a_game_that_its_open_tab_ends_another_way_keeps_both_results_even_if_it_was_deleted() {
    let (key, text) = browser_from_fixture(LOCAL)
        .games()
        .into_iter()
        .find(|(key, _)| key.ends_with("-r4"))
        .unwrap();
    let ended = text
        .replace(r#""moves":"44""#, r#""moves":"44141424""#)
        .replace("1798766909868", "1998766909868");
    for is_deleted in [false, true] {
        let mut tab = Tab::open(&browser_from_fixture(LOCAL), "");
        open(&mut tab, "44");
        match is_deleted {
            true => _ = tab.in_saved_games(Saved::SetDeleted(tab.record().id.clone(), true)),
            false => tab.click("55667"),
        }
        let old_board = "connect-four.8f3ad1/2/board";
        [&key, old_board]
            .into_iter()
            .for_each(|key| tab.browser.write(key, &ended));
        tab.hear();
        let reloaded = Tab::in_session(&tab.browser, Browser::holding([(old_board, &ended)]), "");
        let bobs_wins = u32::from(!is_deleted);
        assert_eq!(
            (reloaded.moves(), reloaded.score()),
            ("44141424".into(), [3, bobs_wins, 1])
        );
        assert_eq!(reloaded.saved().len(), 13 + bobs_wins as usize);
        assert_eq!(tab.saved().contains(&"4455667".into()), !is_deleted);
    }
}
