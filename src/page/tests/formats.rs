//! Tests that the data of each version of the stored format still loads completely.

use crate::page::testing::*;

const VERSION_1_KEY: &str = "connect-four";
/// The shared document of version 1, as release 93fe657 wrote it in Chromium.
const SHARED_DOCUMENT: &str = include_str!("../../../tests/data/storage-v1/shared.json");
/// The document that one tab of the same release kept for itself.
const TAB_DOCUMENT: &str = include_str!("../../../tests/data/storage-v1/own.json");
/// The shared document again, after more moves were played in that tab.
const LATER_SHARED_DOCUMENT: &str =
    include_str!("../../../tests/data/storage-v1/shared-later.json");
/// A document of version 1 in which every field has an unusual value.
const UNUSUAL_VALUES_DOCUMENT: &str = include_str!("../../../tests/data/storage-v1/extremes.json");

const SAVED_GAME_MOVES: [&str; 6] = ["4453", "12121232", "1212121", "4477", "4411", "j1j1j"];

fn names_levels_and_score(
    record: &GameRecord,
    tab: &Tab,
) -> ([String; 2], [Option<Level>; 2], [u32; 3]) {
    (
        Player::BOTH.map(|side| record.players().on_side(side).name.clone()),
        Player::BOTH.map(|side| record.computer_level(side)),
        tab.shared().storage.match_score(record),
    )
}

fn fixture_names() -> [String; 2] {
    ["Ann".into(), "Zoë <b>".into()]
}

#[test]
fn version_1_is_migrated_completely_and_only_once() {
    let browser = Browser::with_items([(VERSION_1_KEY, SHARED_DOCUMENT)]);
    for _ in 0..2 {
        let mut tab = Tab::open(&browser, "");
        assert_eq!((tab.moves().as_str(), tab.notice()), ("44", None));
        assert_eq!(tab.saved_game_moves(), SAVED_GAME_MOVES);
        assert_eq!(
            names_levels_and_score(tab.record(), &tab),
            (fixture_names(), [None, Some(Level::Hard)], [1, 1, 0])
        );
        assert_eq!(
            tab.settings(),
            Settings {
                take_wins: true,
                theme: Theme::Dark,
                ..Settings::default()
            }
        );
        tab.step_cursor(CursorStep::Redo);
        assert_eq!(tab.moves(), "4453");
        tab.step_cursor(CursorStep::Undo);
    }
    let scores: Vec<_> = stored_games(&browser)
        .iter()
        .map(|record| names_levels_and_score(record, &Tab::open(&browser, "")).2)
        .collect();
    assert_eq!(scores[1..3], [[1, 1, 0], [1, 0, 0]]);
    assert_eq!(browser.items.borrow()[VERSION_1_KEY], SHARED_DOCUMENT);
}

#[test]
fn every_field_of_version_1_is_migrated() {
    let tab = Tab::open(
        &Browser::with_items([(VERSION_1_KEY, UNUSUAL_VALUES_DOCUMENT)]),
        "",
    );
    assert_eq!(tab.saved_game_moves(), ["4453", "j1j1j", "1"]);
    let summaries: Vec<_> = stored_games(&tab.browser)
        .iter()
        .map(|record| names_levels_and_score(record, &tab))
        .collect();
    assert_eq!(
        summaries[0],
        (fixture_names(), [None, Some(Level::Hard)], [2, 1, 1])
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
    } = tab.settings();
    assert_eq!(
        (take_wins, method, seconds, pace, theme, shortcuts),
        (true, Method::Recursive, 60, Pace::Fast, Theme::Dark, false)
    );
}

#[test]
fn a_tab_of_version_1_that_reloads_keeps_its_own_game() {
    let own = TAB_DOCUMENT
        .replace("1820009558", "5")
        .replace("[4,4,5,3]", "[1,2,3]");
    for (own, moves, games) in [(TAB_DOCUMENT, "44", 6), (&own, "12", 7)] {
        let browser = Browser::with_items([(VERSION_1_KEY, SHARED_DOCUMENT)]);
        Tab::open(&browser, "?size=3x3");
        let tab =
            Tab::with_session_storage(&browser, Browser::with_items([(VERSION_1_KEY, own)]), "");
        assert_eq!(
            (tab.moves().as_str(), tab.saved_game_moves().len()),
            (moves, games)
        );
    }
}

#[test]
fn a_version_1_match_with_an_empty_board_keeps_its_players_and_score() {
    let text = SHARED_DOCUMENT.replace(r#""moves":[4,4,5,3],"shown":2"#, r#""moves":[],"shown":0"#);
    let browser = Browser::with_items([(VERSION_1_KEY, text)]);
    for _ in 0..2 {
        let tab = Tab::open(&browser, "");
        assert_eq!(
            names_levels_and_score(tab.record(), &tab),
            (fixture_names(), [None, Some(Level::Hard)], [1, 1, 0])
        );
    }
}

#[test]
fn version_1_is_migrated_later_if_storage_is_full() {
    let browser = Browser::with_items([(VERSION_1_KEY, SHARED_DOCUMENT)]);
    browser.is_full.set(true);
    let mut tab = Tab::open(&browser, "#saved-games");
    assert_eq!(tab.saved_screen().count_matches(SavedGamesFilter::All), 6);
    browser.is_full.set(false);
    tab = tab.reload();
    assert_eq!(
        (tab.saved_game_moves(), tab.settings().theme),
        (SAVED_GAME_MOVES.map(String::from).to_vec(), Theme::Dark)
    );
}

#[test]
fn a_damaged_document_is_reported_once_another_apps_data_is_not_and_neither_is_changed() {
    for (text, notice, games) in [
        (
            SHARED_DOCUMENT[..200].to_owned(),
            Some(Notice::OldGamesDamaged),
            0,
        ),
        (
            SHARED_DOCUMENT.replace("[4,4,7,7]", "[4,0,7,7]"),
            Some(Notice::OldGamesDamaged),
            5,
        ),
        (r#"{"version":1,"games":[1]}"#.into(), None, 0),
        (r#"{"version":7}"#.into(), None, 0),
        ("high score: 12".into(), None, 0),
    ] {
        let browser: Rc<Browser> = Browser::with_items([(VERSION_1_KEY, &text)]);
        assert_eq!(Tab::open(&browser, "").notice(), notice);
        let mut tab = Tab::open(&browser, "?size=4x4");
        tab.click_columns("44");
        assert_eq!(
            (tab.notice(), tab.saved_game_moves().len()),
            (None, games + 1)
        );
        assert_eq!(browser.items.borrow()[VERSION_1_KEY], text);
    }
}

#[test]
fn games_that_version_1_stores_after_the_migration_are_added_at_the_next_start() {
    let mut tab = Tab::open(&Browser::with_items([(VERSION_1_KEY, SHARED_DOCUMENT)]), "");
    tab.set_game_deleted(2, true);
    tab.configure(|settings| settings.take_wins = false);
    tab.browser
        .write_from_other_tab(VERSION_1_KEY, LATER_SHARED_DOCUMENT);
    tab = tab.reload();
    assert_eq!(
        tab.saved_game_moves(),
        ["4412", "4453", "12121232", "4477", "4411", "j1j1j"]
    );
    assert!(!tab.settings().take_wins);
}

#[test]
fn version_2_loads_completely_from_storage_and_from_an_export() {
    let browser = Browser::from_fixture(include_str!("../../../tests/data/storage-v2/shared.json"));
    let mut tab = Tab::open(&browser, "");
    assert_eq!(
        (tab.moves(), tab.move_lines()),
        ("41".into(), vec!["4453".into(), "412".to_owned()])
    );
    assert_eq!(tab.board().rules().first(), Player::Black);
    assert_eq!(
        names_levels_and_score(tab.record(), &tab),
        (
            [String::new(), "Ann".into()],
            [Some(Level::Hard), None],
            [0, 1, 0]
        )
    );
    assert_eq!(
        (tab.saved_game_moves(), stored_games(&tab.browser).len()),
        (vec!["4453".into(), "1212121".into()], 3)
    );
    assert_eq!(tab.settings().theme, Theme::Dark);

    let mut elsewhere = Tab::fresh("");
    elsewhere.import(include_str!("../../../tests/data/storage-v2/export.json"));
    assert_eq!(
        stored_games(&elsewhere.browser),
        stored_games(&tab.browser)[..2]
    );
    tab.act(Action::RestoreVariations(vec![vec![6]]));
    assert_eq!(tab.move_lines(), ["4453", "7", "412"]);
}

#[test]
fn version_2_played_by_applies_only_to_the_moves_that_it_shares_with_the_game() {
    let old = Browser::from_fixture(include_str!("../../../tests/data/storage-v2/history.json"));
    let (key, text) = old.game_items().pop_last().unwrap();
    // A release that does not know `played_by` writes the field back unchanged. This is what such a
    // release would store after a take-back and three new moves.
    let changed = text.replacen(r#""moves":"44""#, r#""moves":"4121""#, 1);
    let record = &stored_games(&Tab::open(&Browser::with_items([(key, changed)]), "").browser)[0];
    let roles = record.main_line().movers.iter().map(|mover| mover.role);
    assert!(roles.eq([Role::Nobody, Role::Person, Role::Person, Role::Person]));
}

#[test]
fn version_2_movers_pair_scores_and_previous_game_load_completely() {
    let mut tab = Tab::open(
        &Browser::from_fixture(include_str!("../../../tests/data/storage-v2/history.json")),
        "",
    );
    assert_eq!(
        (row_text(tab.record()), tab.player_names()),
        ("Red | Pen | Unfinished".into(), ["", "Pen"])
    );
    assert_eq!(
        (
            tab.record().main_line().setup_move_count(),
            tab.settings().black_first
        ),
        (1, true)
    );
    assert_eq!(tab.shared().own_players().on_side(Player::Red).name, "Ann");
    tab.act(Action::BackToLastGame);
    assert_eq!(
        (row_text(tab.record()), tab.match_score()),
        ("Ann | Bob, then Computer: Easy | Unfinished".into(), [0; 3])
    );
    tab.act(Play::SetComputerSides([false; 2]));
    assert_eq!(
        (tab.player_names(), tab.match_score()),
        (["Ann", "Bob"], [1, 0, 0])
    );
}

#[test]
fn a_game_against_a_numbered_level_is_imported_with_its_result() {
    let mut tab = Tab::fresh("");
    tab.import(include_str!("../../../tests/data/storage-v2/levels.json"));
    assert_eq!(tab.saved_game_rows(), ["You | Computer: Level 5 | You won"]);
    assert_eq!(
        tab.shared().results_by_level()[Level::Five as usize].score,
        [1, 0, 0]
    );
}

/// The page wrote both fixtures in Chromium. The last move of the live game in them had not been
/// sent to the server.
#[test]
fn version_3_loads_completely_from_storage_and_from_an_export() {
    let browser = Browser::from_fixture(include_str!("../../../tests/data/storage-v3/local.json"));
    let (mut tab, mut elsewhere) = (Tab::open(&browser, "#saved-games"), Tab::fresh(""));
    elsewhere.import(include_str!("../../../tests/data/storage-v3/export.json"));
    assert!(crate::page::shared::has_unsent_move(
        &stored_games(&browser)[1],
        &tab.shared().storage
    ));
    for tab in [&mut tab, &mut elsewhere] {
        let scores = stored_games(&tab.browser).into_iter();
        let scores = Vec::from_iter(scores.map(|record| tab.shared().storage.match_score(&record)));
        assert_eq!(
            tab.saved_game_rows(),
            [
                "Cy | Ann | Cy's turn",
                "Bob | Ann | Your turn",
                "Ann | Bob | Bob resigned",
                "Cath | Bob, then Eve | Unfinished",
                "Cat | Bob | Cat won",
            ]
        );
        assert_eq!(scores, [[0; 3], [0, 1, 0], [1, 0, 0], [0; 3], [1, 0, 0]]);
    }
}
