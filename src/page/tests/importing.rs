//! Tests of importing a position from pasted text.

use crate::page::testing::*;

#[test]
fn a_pasted_position_is_played_on_the_board_unless_it_names_its_own() {
    for (text, size, connect) in [
        ("88", "8x8", 5),
        ("?pos=4", "7x6", 4),
        ("...\n...\n.r.", "3x3", 3),
        (&("........\n".repeat(7) + "r......."), "8x8", 5),
    ] {
        let mut tab = Tab::fresh("?size=8x8&connect=5");
        tab.act(Action::Import(text.into()));
        tab.settle();
        let rules = tab.board().rules();
        assert_eq!(
            (
                tab.shared().preview(),
                rules.size_label().as_str(),
                rules.connect()
            ),
            (None, size, connect)
        );
    }
}

#[test]
fn pasted_text_is_previewed_and_its_error_goes_when_it_changes() {
    let mut tab = Tab::fresh("");
    tab.run(Action::Import("3304".into()));
    let why = tab.shared().preview().unwrap().unwrap_err();
    assert!(why.contains("add 1") && !why.contains("--"));
    tab.act(Action::SetDraft("#4453".into()));
    assert_eq!(tab.shared().preview(), None);
    tab.settle();
    let (read, _) = tab.shared().preview().unwrap().unwrap();
    assert_eq!(
        (write_moves(&read.game), tab.moves()),
        ("4453".into(), String::new())
    );
    tab.act(Action::Import("#4453".into()));
    assert_eq!(
        (tab.moves(), tab.shared().notices.sheet()),
        ("4453".into(), None)
    );
}

#[test]
fn a_link_to_any_screen_gives_its_board() {
    for (link, board, made_up) in [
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
        tab.run(Action::Import(link.into()));
        assert_eq!(
            (
                write_link(&tab.game().board),
                tab.record().main_line().setup_move_count()
            ),
            (board.into(), made_up)
        );
    }
}

#[test]
fn an_export_is_pointed_to_where_it_belongs() {
    let mut tab = Tab::fresh("?pos=4");
    let file = tab.export();
    tab.run(Action::Import(file));
    assert!(
        tab.shared()
            .preview()
            .unwrap()
            .unwrap_err()
            .contains("Import games")
    );
}

#[test]
fn an_import_whose_reader_failed_can_be_tried_again() {
    let mut tab = Tab::fresh("");
    tab.act(Action::Import("4453".into()));
    tab.fail(WorkerId::Solve);
    assert!(
        tab.shared()
            .preview()
            .unwrap()
            .unwrap_err()
            .contains("could not be loaded")
    );
    (0..2).for_each(|_| tab.act(Action::Import("4453".into())));
    tab.settle();
    assert_eq!(tab.saved(), ["4453"]);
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
        tab.run(Action::Import(text.to_owned()));
        assert_eq!(
            tab.board().position(),
            moves.parse::<Game>().unwrap().position()
        );
    }
}
