//! Tests that the data which release 021184a stored still loads completely.
//! `tests/data/storage-021184a/README.md` describes the games in it.

use crate::page::testing::*;
use crate::wording::Colours;

#[test]
fn the_storage_and_export_of_release_021184a_load_completely() {
    let local = Browser::from_fixture(include_str!(
        "../../../tests/data/storage-021184a/local.json"
    ));
    let session = Browser::from_fixture(include_str!(
        "../../../tests/data/storage-021184a/session.json"
    ));
    let (mut tab, mut elsewhere) = (
        Tab::with_session_storage(&local, session, ""),
        Tab::fresh(""),
    );
    assert_eq!(
        (write_link(&tab.board()), tab.player_names()),
        (
            "?pos=443&size=7x6&connect=4&first=black".into(),
            ["Ann", "Cy"]
        )
    );
    let Settings {
        colours,
        theme,
        sound,
        threats,
        seconds,
        ..
    } = tab.settings();
    assert_eq!(
        (colours, theme, sound, threats, seconds),
        (Colours::Yellow, Theme::Dark, false, true, 2)
    );
    let file = include_str!("../../../tests/data/storage-021184a/export.json");
    assert_eq!(
        elsewhere.import(file),
        "12 games added. Your progress was added too."
    );
    assert_eq!(tab.import(file), "0 games added. 12 games already here.");
    assert_eq!(
        stored_games(&local)
            .iter()
            .filter(|record| record.is_deleted())
            .count(),
        1
    );

    let unfinished = |black| format!("Ann | {black} | Unfinished");
    let games = [
        ("443", unfinished("Cy"), [0; 3]),
        ("j9j1", unfinished("Cy"), [0; 3]),
        ("2233", unfinished("Cy"), [0; 3]),
        ("453", unfinished("Cy"), [0; 3]),
        ("334455 33127 33166", unfinished("Bob"), [0; 3]),
        ("44562 4453", unfinished("Bob"), [0; 3]),
        ("45", unfinished("Computer: Easy"), [3, 0, 1]),
        (
            "111215161",
            "Ann | Computer: Random | Ann won".into(),
            [3, 0, 1],
        ),
        ("4455336", "Ann | Bob | Ann won".into(), [2, 1, 1]),
        ("12123272", "Ann | Bob | Bob won".into(), [1, 1, 1]),
        (
            "121212212121343434434343565656656565777777",
            "Ann | Bob | Draw".into(),
            [1, 0, 1],
        ),
        ("1212121", "Ann | Bob | Ann won".into(), [1, 0, 0]),
    ];
    for tab in [&mut tab, &mut elsewhere] {
        let kept = stored_games(&tab.browser)
            .into_iter()
            .filter(|record| !record.is_deleted());
        for (record, game) in kept.zip(&games) {
            tab.act_in_saved_games(Saved::Open(record.id));
            if matches!(tab.page.screen, Screen::Friend(_)) {
                assert_eq!(tab.status_text(), "Your turn");
                tab.press(Button::FinishOnThisDevice);
            }
            let seen = |tab: &Tab| {
                (
                    tab.move_lines().join(" "),
                    row_text(tab.record()),
                    tab.match_score(),
                )
            };
            assert_eq!(seen(tab), (game.0.into(), game.1.clone(), game.2));
            // Typing a new name must not rename the players of a game that the old release stored.
            tab.act(Play::RenamePlayer(Player::Red, "Cat".into()));
            assert!(
                tab.saved_game_rows().contains(&game.1)
                    && !tab.saved_game_rows().concat().contains("Cat")
            );
        }
        assert_eq!(
            (
                tab.saved_game_moves().len(),
                tab.uncorrected_mistakes().len()
            ),
            (12, 4)
        );
        tab.act_in_saved_games(Saved::Open("67406caca377a16c".into()));
        assert_eq!(tab.record().tree.deleted_variations(), [[6]]);
        tab.act_in_saved_games(Saved::Open("08881aac5d1cad03".into()));
        tab.act(Play::SetComputerSides([false; 2]));
        tab.act(Play::RenamePlayer(Player::Red, "Ann".into()));
        assert_eq!(
            (tab.player_names(), tab.match_score()),
            (["Ann", "Bob"], [3, 1, 1])
        );
    }
}
