//! Tests of importing a position from pasted text.

use crate::page::testing::*;

#[test]
fn a_pasted_position_uses_the_current_board_size_unless_it_gives_a_size() {
    for (text, size, connect) in [
        ("88", "8x8", 5),
        ("?pos=4", "7x6", 4),
        ("...\n...\n.r.", "3x3", 3),
        (&("........\n".repeat(7) + "r......."), "8x8", 5),
    ] {
        let mut tab = Tab::fresh("?size=8x8&connect=5");
        tab.act(Action::ImportPosition(text.into()));
        tab.run_until_idle();
        let rules = tab.board().rules();
        assert_eq!(
            (
                tab.shared().import_preview(),
                rules.size_label().as_str(),
                rules.connect()
            ),
            (None, size, connect)
        );
    }
}

#[test]
fn pasted_text_is_previewed_and_editing_it_clears_its_error() {
    let mut tab = Tab::fresh("");
    tab.act_and_wait(Action::ImportPosition("3304".into()));
    let error_text = tab.import_error();
    assert!(error_text.contains("add 1") && !error_text.contains("--"));
    tab.act(Action::SetImportText("#4453".into()));
    assert_eq!(tab.shared().import_preview(), None);
    tab.run_until_idle();
    let (read, _) = tab.shared().import_preview().unwrap().unwrap();
    assert_eq!(
        (write_moves(&read.game), tab.moves()),
        ("4453".into(), String::new())
    );
    tab.act(Action::ImportPosition("#4453".into()));
    assert_eq!(
        (tab.moves(), tab.shared().notices.dialog()),
        ("4453".into(), None)
    );
}

#[test]
fn importing_a_link_to_any_screen_opens_its_board() {
    for (link, board, setup_move_count) in [
        (
            "https://example.org/#edit=rb&size=3x3&to-move=red",
            "?pos=12&size=3x3&connect=3",
            2,
        ),
        (
            "https://example.org/#puzzle=445",
            "?pos=445&size=7x6&connect=4",
            0,
        ),
        ("#tree=1&pos=2&size=3x3", "?pos=2&size=3x3&connect=3", 0),
        ("...\n...\n.r.", "?pos=2&size=3x3&connect=3", 1),
    ] {
        let mut tab = Tab::fresh("#saved-games");
        tab.act_and_wait(Action::ImportPosition(link.into()));
        assert_eq!(
            (
                write_link(&tab.game().board),
                tab.record().main_line().setup_move_count()
            ),
            (board.into(), setup_move_count)
        );
    }
}

#[test]
fn pasting_an_export_directs_the_user_to_import_games() {
    let mut tab = Tab::fresh("?pos=4");
    let file = tab.export();
    tab.act_and_wait(Action::ImportPosition(file));
    assert!(tab.import_error().contains("Import games"));
}

#[test]
fn an_import_whose_worker_failed_can_be_tried_again() {
    let mut tab = Tab::fresh("");
    tab.act(Action::ImportPosition("4453".into()));
    tab.fail_worker(WorkerId::Solve);
    assert!(tab.import_error().contains("could not be loaded"));
    (0..2).for_each(|_| tab.act(Action::ImportPosition("4453".into())));
    tab.run_until_idle();
    assert_eq!(tab.saved_game_moves(), ["4453"]);
}

#[test]
fn the_page_reads_a_kaggle_replay_and_a_coloured_printout_as_the_terminal_does() {
    for (text, moves) in [
        (
            include_str!("../../../tests/data/files/episode.json"),
            "4453",
        ),
        (
            include_str!("../../../tests/data/files/ansi-colours.txt"),
            "44536",
        ),
    ] {
        let mut tab = Tab::fresh("");
        tab.act_and_wait(Action::ImportPosition(text.to_owned()));
        assert_eq!(
            tab.board().position(),
            moves.parse::<Game>().unwrap().position()
        );
    }
}
