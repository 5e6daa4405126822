//! Tests of exporting the saved games, and of importing and merging such an export.

use crate::page::testing::*;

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
