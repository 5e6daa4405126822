//! Saved games on their way to another device: export, import and merge.

#![cfg(not(target_family = "wasm"))]

#[path = "common/saved_games.rs"]
mod saved_games;
#[path = "common/tab.rs"]
mod tab;

use connect_four::page::record::Step;
use connect_four::page::state::*;
use connect_four::page::storage::{ImportError, Problem};
use saved_games::{delete, export, import};
use tab::{Tab, stored};

#[test]
fn an_export_moves_to_another_device_without_doubles() {
    let mut home = Tab::fresh("?pos=1212121");
    home.act(Action::Visit("?pos=44&size=8x8&first=black".into()));
    home.step(Step::Back);
    home.click("1");
    home.act(Action::BackToGame);
    let file = export(&mut home);
    let mut away = Tab::fresh("?pos=7");
    assert_eq!(import(&mut away, &file), Ok([2, 0, 0, 0]));
    assert_eq!(
        import(&mut away, &format!("\u{feff}{file}\r\n")),
        Ok([0, 0, 2, 0])
    );
    assert_eq!(stored(&away.browser)[1..], stored(&home.browser));

    away.act(Action::Open(stored(&away.browser)[1].clone().into()));
    away.click("5");
    assert_eq!(import(&mut away, &file), Ok([0, 0, 2, 0]));
    delete(&mut home, 1, true);
    assert_eq!(import(&mut home, &export(&mut away)), Ok([2, 1, 0, 0]));
    assert_eq!((home.moves(), home.saved()), ("445".into(), away.saved()));
}

#[test]
fn a_bad_file_is_refused_by_its_cause() {
    let file = export(&mut Tab::fresh("?pos=44"));
    let mut tab = Tab::fresh("");
    for (text, outcome) in [
        ("4453".to_owned(), Err(ImportError::OtherFile)),
        (r#"{"games":[]}"#.into(), Err(ImportError::OtherFile)),
        ("[".repeat(100_000), Err(ImportError::OtherFile)),
        (file[..100].into(), Err(ImportError::Damaged)),
        (
            file.replace(r#""version":2"#, r#""version":3"#),
            Err(ImportError::Newer),
        ),
        (
            file.replace(r#""moves":"44""#, r#""moves":"48""#),
            Ok([0, 0, 0, 1]),
        ),
    ] {
        assert_eq!(import(&mut tab, &text), outcome);
    }
    assert!(tab.saved().is_empty());
}

#[test]
fn a_merge_keeps_a_result_from_a_copy_that_lagged_and_from_an_older_deletion() {
    let mut home = Tab::fresh("?pos=44");
    home.step(Step::Start);
    home.click("1");
    let mut away = Tab::fresh("");
    import(&mut away, &export(&mut home)).unwrap();
    away.act(Action::Open(stored(&away.browser)[0].clone().into()));
    home.act(Action::DeleteVariation);
    home.act(Action::BackToGame);
    away.act(Action::BackToGame);

    away.click("55667");
    home.click("5");
    import(&mut home, &export(&mut away)).unwrap();
    assert_eq!(home.lines(), ["4455667"]);

    (0..7).for_each(|_| away.step(Step::Undo));
    away.click("1212121");
    home.step(Step::Undo);
    home.click("3");
    import(&mut home, &export(&mut away)).unwrap();
    assert_eq!(home.lines(), ["4455663", "1212121", "4455667"]);
}

#[test]
fn an_import_says_when_storage_is_full_and_brings_later_fields_to_a_game_already_here() {
    let mut tab = Tab::fresh("?pos=44");
    let file = export(&mut tab).replace(r#""moves":"44""#, r#""moves":"44","note":1"#);
    import(&mut tab, &file).unwrap();
    assert!(export(&mut tab).contains(r#""note":1"#));
    assert_eq!(
        import(
            &mut tab,
            &file.replace(r#""revision":1"#, r#""revision":4503599627370495"#)
        ),
        Ok([0, 0, 0, 1])
    );
    tab.browser.is_full.set(true);
    tab.act(Action::ImportGames(export(&mut Tab::fresh("?pos=1"))));
    assert_eq!(tab.state.notice(), Some(Notice::Storage(Problem::Full)));
}
