//! Tests of the board editor.

use crate::page::testing::*;

fn editor_status(tab: &Tab) -> String {
    tab.editor().status_text(tab.shared().for_editor())
}

fn place_checker(tab: &mut Tab, side: Player, column: usize, row: usize) {
    tab.act(Edit::SelectBrush(Some(side)));
    tab.act_and_wait(Edit::TapCell(Cell { column, row }));
}

#[test]
fn the_editor_says_why_a_board_cannot_arise() {
    for (cells, expected_reason, names_cell) in [
        (
            "---r",
            "column 1, row 2 from the bottom, floats over an empty cell.",
            true,
        ),
        ("rr", "Red has 2 and Black has 0", false),
        ("rb-rb-rb", "both sides have a line", false),
        ("rrrbb-b", "play went on after Red's win", true),
        (
            "b--r",
            "no order of alternating moves builds this board",
            true,
        ),
    ] {
        let mut tab = Tab::fresh_and_idle(&format!("#edit={cells}&size=3x3"));
        let (status, faulty_cell) = (
            editor_status(&tab),
            tab.editor().faulty_cell(tab.shared().for_editor()),
        );
        assert!(status.contains(expected_reason), "{status}");
        assert_eq!(faulty_cell.is_some(), names_cell, "{status}");
        assert!(
            !names_cell
                || status.contains(&format!(
                    "column {}, row {}",
                    faulty_cell.unwrap().column + 1,
                    faulty_cell.unwrap().row + 1
                ))
        );
        tab.act(Edit::UseBoard);
        assert!(matches!(tab.page.screen, Screen::Editor(_)));
    }
}

#[test]
fn an_edited_board_survives_a_reload_and_either_colour_may_move() {
    let mut tab = Tab::fresh("?pos=1&size=3x3");
    tab.act(EDITOR);
    tab.act(Edit::TapCell(Cell { column: 2, row: 0 }));
    tab.act(Edit::SetToMove(Player::Black));
    let mut tab = tab.reload();
    tab.run_until_idle();
    assert_eq!(editor_status(&tab), "This board can arise. Black to move.");
    tab.act(Edit::UseBoard);
    assert_eq!(
        write_link(&tab.board()),
        "?pos=31&size=3x3&connect=3&first=black"
    );
    assert_eq!(tab.saved_game_moves(), ["31", "1"]);
    tab.act(Action::NewGame);
    tab.act_and_wait(Play::ToggleAnalysis);
    let tallies = tab.analysis().unwrap().count_report.unwrap();
    let net_wins = tallies.tallies().map(|(_, tally)| {
        tally
            .figure(crate::text::figure::Quantity::NetWins)
            .machine_text()
    });
    assert_eq!(net_wins.collect::<Vec<_>>(), ["112", "6", "112"]);
}

#[test]
fn the_side_with_fewer_checkers_moves_and_the_chosen_side_moves_when_counts_are_equal() {
    let mut tab = Tab::fresh("#edit");
    tab.act(Edit::SetToMove(Player::Black));
    for (side, column, to_move) in [
        (Player::Black, 0, "Red"),
        (Player::Red, 1, "Black"),
        (Player::Black, 2, "Red"),
        (Player::Red, 3, "Black"),
    ] {
        place_checker(&mut tab, side, column, 0);
        tab = tab.reload();
        tab.run_until_idle();
        assert_eq!(
            editor_status(&tab),
            format!("This board can arise. {to_move} to move.")
        );
        assert_eq!(tab.editor().to_move().to_string(), to_move);
    }
    assert_eq!(
        editor_status(&Tab::fresh_and_idle("#edit=r&to-move=red")),
        "This board can arise. Black to move."
    );
}

#[test]
fn resizing_back_or_undoing_a_clear_restores_the_checkers_and_line_length() {
    let mut tab = Tab::fresh("#edit=r-----b&size=7x6&connect=5");
    let original_address = tab.address().to_owned();
    tab.act(Edit::Resize([4, 6, 5]));
    tab.act(Edit::Resize([4, 4, 5]));
    assert!(tab.address().starts_with("#edit=r&size=4x4&connect=4"));
    tab.act(Edit::Resize([7, 6, 4]));
    assert_eq!(tab.address(), original_address);
    tab.act(Edit::Clear);
    assert!(tab.address().starts_with("#edit=&"));
    tab.act(Edit::Undo);
    assert_eq!(tab.address(), original_address);

    let mut tab = Tab::fresh("#edit=&size=3x3");
    tab.act(Edit::Resize([5, 3, 3]));
    assert_eq!(tab.editor().visible_board().rules.connect(), 3);
}

#[test]
fn text_left_in_the_import_box_does_not_reach_the_editor() {
    let mut tab = Tab::fresh("");
    tab.act_and_wait(Action::SetImportText("4453".into()));
    tab.act_and_wait(Action::GoTo(Destination::Editor(tab.page.board_to_edit())));
    assert_eq!(editor_status(&tab), "This board can arise. Red to move.");
}

#[test]
fn a_damaged_link_and_a_failed_worker_get_different_messages() {
    let mut tab = Tab::fresh(&format!("#edit={}", "ér".repeat(200)));
    tab.fail_worker(WorkerId::Solve);
    assert_eq!(editor_status(&tab), "This board could not be checked.");
    tab.press_notice_button();
    tab.run_until_idle();
    assert!(editor_status(&tab).starts_with("This board cannot be used"));
}
