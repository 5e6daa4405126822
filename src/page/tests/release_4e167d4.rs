//! Tests that the data which release 4e167d4 stored still loads completely.
//! `tests/data/storage-4e167d4/README.md` describes the games in it.

use crate::page::testing::*;

const LOCAL_STORAGE: &str = include_str!("../../../tests/data/storage-4e167d4/local.json");
const SESSION_STORAGE: &str = include_str!("../../../tests/data/storage-4e167d4/session.json");
const EXPORT: &str = include_str!("../../../tests/data/storage-4e167d4/export.json");
const OTHER_DEVICE_EXPORT: &str =
    include_str!("../../../tests/data/storage-4e167d4/other-export.json");
const REPLY_LINK_FROM_CY: &str = "?pos=332&size=7x6&connect=4&first=black&red=Ann&black=Cy&game=8815e62e111445aa-r2&you=red&tag=7f291b&score=1-0-0";

/// Each game's first moves, its row in Saved games and its match score, with the most recently
/// played game first.
const EXPECTED_GAMES: [(&str, &str, [u32; 3]); 13] = [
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
    let mut kept = stored_games(&tab.browser);
    kept.retain(|record| !record.is_deleted());
    assert_eq!(kept.len(), EXPECTED_GAMES.len());
    for (record, (moves, expected_row, score)) in kept.iter().zip(EXPECTED_GAMES) {
        tab.act_in_saved_games(Saved::Open(record.id.clone()));
        let shown = match &tab.page.screen {
            Screen::Friend(screen) => screen.score,
            _ => tab.match_score(),
        };
        assert_eq!(row_text(record), expected_row);
        // The board shows the score of the whole match. The row of an earlier game shows the score
        // when that game ended.
        match crate::page::screens::saved::past_score_text(record, shown, Default::default()) {
            Some(past_score) => assert_eq!(
                past_score,
                format!("{} – {} after this game", score[0], score[1])
            ),
            None => assert_eq!(shown, score),
        }
        assert!(tab.moves().starts_with(moves));
    }
    assert_eq!(tab.shared().results_by_level()[0].score, [2, 0, 0]);
}

fn open_game_with_moves(tab: &mut Tab, moves: &str) {
    let saved = stored_games(&tab.browser).into_iter();
    let index = saved
        .map(|record| write_moves(record.game()))
        .position(|own| own == moves);
    tab.open_saved(index.unwrap());
}

#[test]
fn old_storage_and_an_old_export_load_with_every_game_and_score() {
    let (mut tab, mut elsewhere) = (
        Tab::with_session_storage(
            &Browser::from_fixture(LOCAL_STORAGE),
            Browser::from_fixture(SESSION_STORAGE),
            "",
        ),
        Tab::fresh(""),
    );
    assert_eq!(tab.player_names(), ["Eve", "Dan"]);
    assert_eq!(tab.import(EXPORT), "0 games added. 13 games already here.");
    assert!(elsewhere.import(EXPORT).starts_with("13 games added."));
    let mut third = Tab::fresh("");
    third.import(&tab.export());
    [&mut tab, &mut elsewhere, &mut third]
        .into_iter()
        .for_each(check_games);
    assert_eq!(stored_games(&tab.browser).len(), 14);
    let is_old = |key: &String| key.contains("/2/game/") || key.ends_with("/2/board");
    assert!(!tab.browser.items.borrow().keys().any(is_old));
}

#[test]
fn old_matches_continue_from_their_latest_scores() {
    let mut tab = Tab::open(&Browser::from_fixture(LOCAL_STORAGE), "");
    open_game_with_moves(&mut tab, "1212121");
    tab.act(Play::Rematch);
    tab.click_columns("7676767");
    assert_eq!(tab.match_score(), [2, 1, 1]);
    open_game_with_moves(&mut tab, "4545454");
    tab.act(Play::Rematch);
    tab.rename_players("Cat", "Dan");
    assert_eq!(tab.match_score(), [1, 1, 0]);
    tab.visit(REPLY_LINK_FROM_CY);
    assert_eq!(
        (tab.moves(), tab.status_text(), tab.notice_text()),
        ("332".into(), "Your turn".into(), "".into())
    );
    assert_eq!(
        (tab.friend().score, tab.saved_game_moves().len()),
        ([1, 0, 0], 14)
    );
}

#[test]
fn two_old_rematches_with_the_same_id_stay_two_games_with_two_results() {
    let (mut tab, mut other) = (
        Tab::open(&Browser::from_fixture(LOCAL_STORAGE), ""),
        Tab::fresh(""),
    );
    other.import(OTHER_DEVICE_EXPORT);
    assert!(
        tab.import(OTHER_DEVICE_EXPORT)
            .starts_with("2 games added.")
    );
    for _ in 0..3 {
        other.import(&tab.export());
        tab.import(&other.export());
    }
    for tab in [&mut tab, &mut other] {
        assert_eq!(tab.saved_game_moves().len(), 15);
        assert_eq!(
            tab.shared().results_by_level()[0].score.iter().sum::<u32>(),
            3
        );
        open_game_with_moves(tab, "44");
        assert_eq!(tab.match_score(), [2, 1, 1]);
    }
}

#[test]
fn a_move_that_the_old_release_left_unsent_is_still_queued() {
    let room = "a-6b2c556aa41b64b5a173b46fdf02200c";
    let tab = Tab::with_session_storage(
        &Browser::from_fixture(LOCAL_STORAGE),
        Browser::from_fixture(SESSION_STORAGE),
        &format!("#room={room}"),
    );
    let unsent = crate::live::RoomAction::Move { turn: 7, column: 1 };
    assert_eq!(tab.shared().storage.unsent_action(room), Some(unsent));
    assert_eq!(
        (tab.moves(), tab.status_text()),
        ("1712".into(), "Sending your move…".into())
    );
}

#[test]
fn old_games_are_listed_but_not_migrated_while_storage_is_full() {
    let browser = Browser::from_fixture(LOCAL_STORAGE);
    let before = browser.items.borrow().clone();
    browser.is_full.set(true);
    let mut tab = Tab::open(&browser, "#saved-games");
    assert_eq!(
        (
            tab.saved_screen().count_matches(SavedGamesFilter::All),
            &*browser.items.borrow()
        ),
        (13, &before)
    );
    assert_eq!(
        Tab::fresh("").import(&tab.export()).split('.').next(),
        Some("13 games added")
    );
    tab.act(Saved::EraseDeleted);
    assert_eq!(browser.game_items().len(), 13);
    browser.is_full.set(false);
    check_games(&mut Tab::open(&browser, ""));
}

#[test]
fn later_writes_by_a_tab_of_the_old_release_are_merged_and_damaged_games_are_kept() {
    let old = Browser::from_fixture(LOCAL_STORAGE).game_items();
    let (key, text) = old.iter().find(|(key, _)| key.ends_with("-r4")).unwrap();
    let mut tab = Tab::open(&Browser::from_fixture(LOCAL_STORAGE), "");
    tab.browser
        .write_from_other_tab(key, &text.replace(r#""moves":"44""#, r#""moves":"445""#));
    tab.browser
        .write_from_other_tab("connect-four.8f3ad1/2/game/x", &text[..50]);
    tab.receive_writes();
    tab.act(SAVED_GAMES);
    assert!(tab.saved_game_moves().contains(&"445".into()) && tab.saved_game_moves().len() == 13);
    assert_eq!(tab.saved_screen().unreadable_game_count, 1);
}

#[test]
fn a_result_from_a_tab_of_the_old_release_is_kept_even_if_the_game_was_finished_or_deleted() {
    let (key, text) = Browser::from_fixture(LOCAL_STORAGE)
        .game_items()
        .into_iter()
        .find(|(key, _)| key.ends_with("-r4"))
        .unwrap();
    let ended = text
        .replace(r#""moves":"44""#, r#""moves":"44141424""#)
        .replace("1798766909868", "1998766909868");
    for is_deleted in [false, true] {
        let mut tab = Tab::open(&Browser::from_fixture(LOCAL_STORAGE), "");
        open_game_with_moves(&mut tab, "44");
        match is_deleted {
            true => _ = tab.act_in_saved_games(Saved::SetDeleted(tab.record().id.clone(), true)),
            false => tab.click_columns("55667"),
        }
        let old_board = "connect-four.8f3ad1/2/board";
        [&key, old_board]
            .into_iter()
            .for_each(|key| tab.browser.write_from_other_tab(key, &ended));
        tab.receive_writes();
        let reloaded =
            Tab::with_session_storage(&tab.browser, Browser::with_items([(old_board, &ended)]), "");
        let bobs_wins = u32::from(!is_deleted);
        assert_eq!(
            (reloaded.moves(), reloaded.match_score()),
            ("44141424".into(), [3, bobs_wins, 1])
        );
        assert_eq!(reloaded.saved_game_moves().len(), 13 + bobs_wins as usize);
        assert_eq!(
            tab.saved_game_moves().contains(&"4455667".into()),
            !is_deleted
        );
    }
}
