//! Tests of when the computer moves, and at which level.

use crate::page::testing::*;

#[test]
fn no_computer_opens_before_its_level_is_chosen_or_it_is_started() {
    for start in [
        Play::SetLevel(Player::Red, Level::Random),
        Play::TogglePause,
    ] {
        let mut tab = Tab::fresh("");
        tab.act(Play::SetComputerSides([true, false]));
        tab.new_game_on(Rules::new(5, 4, 4).unwrap());
        tab = tab.reload();
        tab.run_until_idle();
        assert_eq!(
            (tab.moves().as_str(), tab.remark_text().as_str()),
            ("", "Choose a level, or press Start.")
        );
        tab.act(start);
        tab.run_until_idle();
        assert_eq!(tab.moves().len(), 1);
        tab.act(Play::SetLevel(Player::Red, Level::Easy));
        assert_eq!(tab.moves().len(), 1, "another level erases nothing");
    }
}

#[test]
fn two_computers_go_on_after_pause_undo_and_resume() {
    let mut tab = Tab::fresh("?pos=4455");
    tab.act(Play::SetComputerSides([true; 2]));
    (0..2).for_each(|_start_and_pause| tab.act(Play::TogglePause));
    tab.step_cursor(CursorStep::Undo);
    tab.run_until_idle();
    assert_eq!(tab.moves(), "445");
    tab.act(Play::TogglePause);
    tab.run_until_idle();
    assert!(tab.record().game().outcome().is_some());
}

#[test]
fn levels_and_a_pause_outlast_a_change_of_mode_or_size() {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetComputerSides([true; 2]));
    tab.act(Play::SetLevel(Player::Red, Level::Hard));
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    for between in [[false, false], [false, true], [true, false]] {
        tab.act(Play::SetComputerSides(between));
        tab.act(Play::SetComputerSides([true; 2]));
        assert_eq!(
            Player::BOTH.map(|side| tab.record().computer_level(side)),
            [Some(Level::Hard), Some(Level::Easy)]
        );
    }
    (0..2).for_each(|_start_and_pause| tab.act(Play::TogglePause));
    tab.new_game_on(Rules::new(4, 4, 4).unwrap());
    tab.run_until_idle();
    assert_eq!(tab.moves(), "");
}

#[test]
fn perfect_waits_for_the_opening_book_and_guesses_if_the_download_fails() {
    let mut tab = Tab::fresh("");
    tab.worker_ticks_ms = [20; 2];
    tab.workers[WorkerId::Solve as usize].is_waiting_for_book = true;
    tab.act(Play::SetLevel(Player::Red, Level::Perfect));
    let due = tab.pending_actions.remove(0);
    tab.act(due);
    (0..200).for_each(|_| tab.step_workers());
    assert!(tab.pending_actions.is_empty());
    tab.workers[WorkerId::Solve as usize].is_waiting_for_book = false;
    tab.act(Action::FromWorker(
        WorkerId::Solve,
        WorkerMessage::BookFailed(BookFailure::Other("lost".into())),
    ));
    tab.run_until_idle();
    assert_eq!(
        tab.remark_text(),
        "That move was a guess: the opening book is missing."
    );
}

#[test]
fn a_change_of_mode_keeps_the_position_and_the_computer_waits_even_after_a_reload_or_in_another_tab()
 {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetComputerSides([true; 2]));
    tab.act(Play::SetLevel(Player::Red, Level::Easy));
    tab.act(Play::TogglePause);
    (0..5).for_each(|_| tab.deliver_pending());
    tab.act(Play::TogglePause);
    let watched = tab.moves();
    assert_eq!(watched.len(), 5);
    for computers in [[false, true], [true, false], [true; 2], [false, true]] {
        tab.act_and_wait(Play::SetComputerSides(computers));
        assert_eq!(tab.moves(), watched);
    }

    let mut tab = Tab::fresh("");
    tab.click_columns("4");
    let mut other = Tab::open(&tab.browser, "");
    tab.act_and_wait(Play::SetComputerSides([false, true]));
    other.receive_writes();
    for mut tab in [tab.reload(), other] {
        tab.run_until_idle();
        assert_eq!(
            (tab.moves(), tab.computer_wait()),
            ("4".into(), Some(ComputerWait::LevelChoice))
        );
    }
}

#[test]
fn after_a_take_back_and_a_change_of_sides_the_computer_waits_for_a_level_before_it_opens() {
    let mut tab = Tab::fresh("?size=4x4");
    tab.act(Play::SetLevel(Player::Black, Level::Random));
    tab.click_columns("1");
    tab.run_until_idle();
    tab.step_cursor(CursorStep::Undo);
    tab.act_and_wait(Play::SetComputerSides([true, false]));
    assert_eq!(
        (tab.moves(), tab.computer_wait()),
        (String::new(), Some(ComputerWait::LevelChoice))
    );
    tab.act_and_wait(Play::SetLevel(Player::Red, Level::Perfect));
    assert_eq!(
        tab.saved_game_rows(),
        ["Computer: Perfect | You | Unfinished"]
    );
}

#[test]
fn the_computer_does_not_move_while_a_dialog_is_open() {
    let mut tab = Tab::fresh("?pos=4");
    tab.act(Action::ShowDialog(Some(DialogKind::Settings)));
    tab.act_and_wait(Play::SetLevel(Player::Black, Level::Random));
    assert_eq!(
        (tab.moves(), tab.computer_wait()),
        ("4".into(), Some(ComputerWait::DialogOpen))
    );
    tab.act_and_wait(Action::ShowDialog(None));
    assert_eq!(tab.moves().len(), 2);
}

#[test]
fn no_other_level_stands_in_for_one_whose_worker_is_late_or_has_failed() {
    for message in [
        WorkerMessage::LoadOverdue,
        WorkerMessage::Failed(WorkerFailure::Other("lost".into())),
    ] {
        let mut tab = Tab::fresh("?pos=1&size=4x4");
        tab.act(Play::SetLevel(Player::Black, Level::Perfect));
        tab.deliver_pending();
        tab.act(Action::FromWorker(WorkerId::Solve, message.clone()));
        tab.deliver_pending();
        assert!(tab.moves() == "1" && tab.notice().is_some());
        if message != WorkerMessage::LoadOverdue {
            assert_eq!(
                (tab.computer_wait(), tab.has_busy_worker()),
                (Some(ComputerWait::WorkerFailed), false)
            );
            tab.press_notice_button();
        }
        tab.run_until_idle();
        assert_eq!(
            (tab.saved_game_rows(), tab.notice()),
            (vec!["Red | Computer: Perfect | Unfinished".into()], None)
        );
    }
}

#[test]
fn a_new_user_can_play_a_whole_game_against_random_with_either_colour() {
    for computers in [[false, true], [true, false]] {
        let mut tab = Tab::fresh("");
        tab.act(Play::SetComputerSides(computers));
        if tab.computer_wait() == Some(ComputerWait::LevelChoice) {
            tab.act_and_wait(Play::TogglePause);
        }
        while let Some(column) = tab.board().position().open_columns().next() {
            assert_eq!(tab.status_text(), "Your turn");
            tab.click_columns(&(column + 1).to_string());
            tab.run_until_idle();
        }
        assert!(
            tab.board().outcome().is_some()
                && tab.saved_game_rows()[0].contains("Computer: Random")
        );
    }
}

#[test]
fn perfect_says_when_it_is_guessing() {
    let mut tab = Tab::fresh("?size=10x10");
    tab.worker_ticks_ms = [50; 2];
    tab.act_and_wait(Play::SetLevel(Player::Red, Level::Perfect));
    assert_eq!(tab.remark_text(), "That move was a best guess, not proven.");
}
