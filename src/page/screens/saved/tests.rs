//! Tests of the list of saved games, and of exporting and importing games.

use super::search::{NamePhrases, SearchQuery, searchable_texts};
use crate::catalogue::{Language, NumberFormat};
use crate::page::testing::*;
use crate::text::Wording;

#[test]
fn every_deletion_can_be_undone_and_a_row_returns_once() {
    let mut tab = Tab::fresh("");
    for moves in ["1", "2", "3"] {
        tab.click_columns(moves);
        tab.act(NEW_GAME);
    }
    (0..3).for_each(|index| tab.set_game_deleted(index, true));
    tab = tab.reload();
    assert!(tab.saved_game_moves().is_empty());
    tab.click_columns("7");
    for index in [1, 3, 1, 2] {
        tab.set_game_deleted(index, false);
    }
    assert_eq!(tab.moves(), "7");
    assert_eq!(tab.saved_game_moves(), ["7", "3", "2", "1"]);
}

#[test]
fn the_list_shows_a_page_at_a_time_and_a_deleted_row_keeps_its_place() {
    let mut tab = Tab::fresh("");
    for _ in 0..45 {
        tab.click_columns("4");
        tab.act(NEW_GAME);
    }
    tab.act(SAVED_GAMES);
    let rows = |tab: &Tab| {
        Vec::from_iter(
            tab.saved_screen()
                .current_page()
                .0
                .iter()
                .map(|row| row.id.clone()),
        )
    };
    let before = rows(&tab);
    tab.set_game_deleted(3, true);
    assert_eq!((rows(&tab), before.len()), (before, 20));
    for (filter, page, count) in [
        (SavedGamesFilter::All, 2, 4),
        (SavedGamesFilter::Deleted, 2, 1),
        (SavedGamesFilter::Finished, 0, 0),
    ] {
        tab.act(Saved::SetFilter(filter));
        tab.act(Saved::GoToPage(page));
        assert_eq!(rows(&tab).len(), count);
    }
}

#[test]
fn erasing_removes_only_what_was_deleted() {
    let mut tab = Tab::fresh("?pos=1");
    tab.visit("?pos=2");
    tab.set_game_deleted(1, true);
    tab.act_in_saved_games(Saved::EraseDeleted);
    assert_eq!(
        (tab.browser.game_items().len(), tab.saved_game_moves()),
        (1, vec!["2".into()])
    );
}

#[test]
fn a_merge_keeps_every_result_and_does_not_restore_a_deleted_variation() {
    let mut home = Tab::fresh("?pos=44");
    home.step_cursor(CursorStep::Start);
    home.click_columns("1");
    let mut away = Tab::fresh("");
    away.import(&home.export());
    away.open_saved(0);
    home.act(Play::DeleteVariation);
    home.act(Play::BackToGame);
    away.act(Play::BackToGame);

    away.click_columns("55667");
    home.click_columns("5");
    home.import(&away.export());
    assert_eq!(home.move_lines(), ["4455667"]);

    let (mut home, mut away) = (Tab::fresh("?pos=445566"), Tab::fresh(""));
    away.import(&home.export());
    away.open_saved(0);
    (0..6).for_each(|_| away.step_cursor(CursorStep::Undo));
    away.click_columns("1212121");
    home.click_columns("3");
    home.import(&away.export());
    assert_eq!(home.move_lines(), ["4455663"]);
    assert_eq!(
        home.import(&away.export()),
        "0 games added. 1 game already here."
    );
    assert_eq!(
        home.saved_game_moves(),
        ["4455663", "1212121"],
        "two results are two games"
    );
}

#[test]
fn a_move_made_elsewhere_does_not_turn_a_win_into_a_variation() {
    let (mut home, mut away) = (Tab::fresh("?pos=121212"), Tab::fresh(""));
    away.import(&home.export());
    home.click_columns("1");
    away.open_saved(0);
    away.click_columns("7");
    home.import(&away.export());
    away.import(&home.export());
    assert_eq!(
        [home.move_lines(), away.move_lines()],
        [["1212121", "1212127"]; 2]
    );
}

#[test]
fn restoring_the_deleted_current_game_puts_it_back_on_the_board_with_its_score() {
    let mut tab = Tab::fresh("");
    tab.click_columns("1212121");
    tab.act(Play::Rematch);
    tab.click_columns("44");
    tab.act(SAVED_GAMES);
    tab.set_game_deleted(0, true);
    assert_eq!(tab.moves(), "");
    tab.set_game_deleted(0, false);
    assert_eq!(
        (tab.moves(), tab.match_score(), tab.notice()),
        ("44".into(), [1, 0, 0], None)
    );
}

#[test]
fn a_search_finds_names_levels_results_sizes_and_moves_and_survives_a_reload() {
    let mut tab = Tab::fresh("?pos=1212121&red=Zoë&black=Bob");
    tab.visit("?pos=4453&red=Ann&black=Bob&size=8x8");
    tab.act(NEW_GAME);
    tab.click_columns("7");
    tab.act_and_wait(Play::SetLevel(Player::Black, Level::Easy));
    tab.act(SAVED_GAMES);
    for (search, found) in [
        ("", 3),
        (" BOB ", 2),
        ("ZOË won", 1),
        ("easy", 1),
        ("bob 8x8", 1),
        ("445", 1),
        ("a&b=c. ", 0),
    ] {
        tab.act(Saved::Search(search.into()));
        tab = tab.reload();
        assert_eq!(
            (
                tab.saved_screen().current_page().0.len(),
                tab.saved_screen().count_matches(SavedGamesFilter::All),
                tab.saved_screen().route.search.as_str()
            ),
            (found, found, search)
        );
    }
}

#[test]
fn a_search_finds_what_the_rows_show_and_nothing_else() {
    let mut tab = Tab::fresh("?pos=1212121&red=Zoë&black=Ann");
    tab.visit("?pos=2121212&red=Ann&black=Joann");
    tab.visit("?pos=3121212&red=Joann&black=Cy");
    Browser::advance_clock(crate::page::shared::DAY_MS);
    for level in [Level::Two, Level::Eleven] {
        tab.act(NEW_GAME);
        tab.act(Play::SetLevel(Player::Black, level));
        tab.click_columns("1");
    }
    tab.act(SAVED_GAMES);
    let day =
        (tab.shared().env.device().format_date)(Default::default(), tab.shared().env.now(), true)
            .to_lowercase();
    for (search, found) in [
        ("level 1", 0),
        ("level 11", 1),
        ("Level 2", 1),
        ("Ann won", 1),
        ("won", 2),
        ("zoe", 1),
        ("zoe ann", 1),
        (day.split(',').next().unwrap(), 2),
        ("dec 2026 1:05 pm", 5),
    ] {
        tab.act(Saved::Search(search.into()));
        assert_eq!(
            tab.saved_screen().count_matches(SavedGamesFilter::All),
            found,
            "{search}"
        );
    }
}

#[test]
fn a_search_follows_a_change_of_wording() {
    let mut tab = Tab::fresh("?pos=12121232");
    tab.act(SAVED_GAMES);
    tab.act(Saved::Search("yellow won".into()));
    assert_eq!(tab.saved_screen().count_matches(SavedGamesFilter::All), 0);
    tab.configure(|settings| settings.colours = crate::text::Colours::Yellow);
    assert_eq!(tab.saved_screen().count_matches(SavedGamesFilter::All), 1);
}

#[test]
fn a_search_keeps_a_result_with_its_name_in_any_word_order() {
    struct PlainNumbers;
    impl NumberFormat for PlainNumbers {
        fn format_decimal(_: &str, decimal: &str) -> String {
            decimal.to_owned()
        }
    }
    let tab = Tab::fresh("?pos=1212121&red=Zoë&black=Ann");
    for (message, winner, loser) in [
        ("Ganó { $name }", "gano zoe", "gano ann"),
        (
            "{ $name } hat gewonnen",
            "Zoë hat gewonnen",
            "Ann hat gewonnen",
        ),
    ] {
        let wording = Wording {
            language: Language::load::<PlainNumbers>("en", &format!("saved-won = {message}")),
            ..Wording::default()
        };
        let texts = searchable_texts(tab.record(), wording, tab.shared().env.device().format_date);
        let finds = |search| SearchQuery::new(search, &NamePhrases::new(wording)).matches(&texts);
        assert!(finds(winner) && !finds(loser), "{message}");
    }
}

#[test]
fn a_search_keeps_the_side_that_began_in_one_phrase() {
    let mut tab = Tab::fresh("?pos=44&first=black");
    tab.act(SAVED_GAMES);
    for (search, found) in [("black first", 1), ("red first", 0)] {
        tab.act(Saved::Search(search.into()));
        assert_eq!(
            tab.saved_screen().count_matches(SavedGamesFilter::All),
            found
        );
    }
}

#[test]
fn an_export_moves_games_to_another_device_without_duplicates() {
    let mut home = Tab::fresh("?pos=1212121");
    home.visit("?pos=44&size=8x8&first=black");
    home.step_cursor(CursorStep::Back);
    home.click_columns("1");
    home.act(Play::BackToGame);
    let (file, known) = (home.export(), "0 games added. 2 games already here.");
    let mut away = Tab::fresh("?pos=7");
    assert_eq!(away.import(&file), "2 games added.");
    assert_eq!(away.import(&format!("\u{feff}{file}\r\n")), known);
    assert_eq!(
        stored_games(&away.browser)[1..],
        stored_games(&home.browser)
    );

    away.open_saved(1);
    away.click_columns("5");
    assert_eq!(away.import(&file), known);
    home.set_game_deleted(1, true);
    assert_eq!(
        home.import(&away.export()),
        "2 games added. 1 game brought up to date."
    );
    assert_eq!(
        (home.moves(), home.saved_game_moves()),
        ("445".into(), away.saved_game_moves())
    );
}

#[test]
fn a_bad_file_is_refused_with_the_reason() {
    let file = Tab::fresh("?pos=44").export();
    let mut tab = Tab::fresh("");
    for (text, expected_message) in [
        (String::new(), "The file was not imported: "),
        (
            r#"{"games":[]}"#.into(),
            "0 games added. 1 game could not be read.",
        ),
        (
            "[".repeat(100_000),
            "0 games added. 1 game could not be read.",
        ),
        ("4453\n".repeat(20_001), "more than 20000 games"),
        (file[..100].into(), "cut off or damaged"),
        (
            file.replace(r#""version":3"#, r#""version":4"#),
            "newer version",
        ),
        (
            file.replace(r#""moves":"44""#, r#""moves":"48""#),
            "0 games added. 1 game could not be read.",
        ),
        (
            file.replace(r#""revision":1"#, r#""revision":4503599627370495"#),
            "0 games added. 1 game could not be read.",
        ),
    ] {
        assert!(
            tab.import(&text).contains(expected_message),
            "{expected_message}"
        );
    }
    assert!(tab.saved_game_moves().is_empty());
}

#[test]
fn an_import_adds_a_later_releases_fields_to_a_game_that_is_already_saved() {
    let mut tab = Tab::fresh("?pos=44");
    let file = tab
        .export()
        .replace(r#""width":7"#, r#""width":7,"note":1"#);
    tab.import(&file);
    assert!(tab.export().contains(r#""note":1"#));
}

#[test]
fn an_import_stops_when_storage_is_full_and_says_what_it_stored() {
    let mut home = Tab::fresh("");
    for _ in 0..50 {
        home.click_columns("4");
        home.act(NEW_GAME);
    }
    let mut tab = Tab::fresh("#saved-games");
    tab.browser
        .max_keys
        .set(Some(tab.browser.items.borrow().len() + 20));
    assert_eq!(
        tab.import(&home.export()),
        "20 games added. Storage is full, so the import stopped with 30 games not stored. Keep the file."
    );
    assert_eq!(
        (
            tab.saved_game_moves().len(),
            tab.saved_screen().count_matches(SavedGamesFilter::All),
            tab.browser.refused_writes.get()
        ),
        (20, 20, 1)
    );
    tab.browser.max_keys.set(None);
    assert_eq!(
        tab.import(&home.export()),
        "30 games added. 20 games already here."
    );
}

#[test]
fn a_game_finished_in_two_ways_stays_two_games_after_repeated_exports_and_imports() {
    let (mut home, mut away) = (Tab::fresh("?pos=121212"), Tab::fresh(""));
    away.import(&home.export());
    away.open_saved(0);
    home.click_columns("1");
    away.click_columns("32");
    for _ in 0..3 {
        away.import(&home.export());
        home.import(&away.export());
        assert_eq!(
            [home.saved_game_moves(), away.saved_game_moves()],
            [["12121232", "1212121"]; 2]
        );
    }
}
