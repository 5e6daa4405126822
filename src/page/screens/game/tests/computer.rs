//! Tests of when the computer moves, and at which level.

use crate::page::testing::*;

#[test]
fn no_computer_opens_before_its_level_is_chosen_or_it_is_started() {
    for start in [
        Play::SetLevel(Player::Red, Level::Random),
        Play::TogglePause,
    ] {
        let mut tab = Tab::fresh("");
        tab.act(Play::SetMode([true, false]));
        tab.new_game_on(Rules::new(5, 4, 4).unwrap());
        tab = tab.reload();
        tab.settle();
        assert_eq!(
            (tab.moves().as_str(), tab.remark().as_str()),
            ("", "Choose a level, or press Start.")
        );
        tab.act(start);
        tab.settle();
        assert_eq!(tab.moves().len(), 1);
        tab.act(Play::SetLevel(Player::Red, Level::Easy));
        assert_eq!(tab.moves().len(), 1, "another level erases nothing");
    }
}

#[test]
fn two_computers_go_on_after_pause_undo_and_resume() {
    let mut tab = Tab::fresh("?pos=4455");
    tab.act(Play::SetMode([true; 2]));
    (0..2).for_each(|_start_and_pause| tab.act(Play::TogglePause));
    tab.step(CursorStep::Undo);
    tab.settle();
    assert_eq!(tab.moves(), "445");
    tab.act(Play::TogglePause);
    tab.settle();
    assert!(tab.record().game().outcome().is_some());
}

#[test]
fn levels_and_a_pause_outlast_a_change_of_mode_or_size() {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetMode([true; 2]));
    tab.act(Play::SetLevel(Player::Red, Level::Hard));
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    for between in [[false, false], [false, true], [true, false]] {
        tab.act(Play::SetMode(between));
        tab.act(Play::SetMode([true; 2]));
        assert_eq!(
            Player::BOTH.map(|side| tab.record().computer_level(side)),
            [Some(Level::Hard), Some(Level::Easy)]
        );
    }
    (0..2).for_each(|_start_and_pause| tab.act(Play::TogglePause));
    tab.new_game_on(Rules::new(4, 4, 4).unwrap());
    tab.settle();
    assert_eq!(tab.moves(), "");
}

#[test]
fn perfect_waits_while_the_book_is_on_its_way_and_no_longer() {
    let mut tab = Tab::fresh("");
    tab.ticks_ms = [20; 2];
    tab.workers[WorkerId::Solve as usize].is_waiting_for_book = true;
    tab.act(Play::SetLevel(Player::Red, Level::Perfect));
    let due = tab.mail.remove(0);
    tab.act(due);
    (0..200).for_each(|_| tab.work());
    assert!(tab.mail.is_empty());
    tab.workers[WorkerId::Solve as usize].is_waiting_for_book = false;
    tab.act(Action::FromWorker(
        WorkerId::Solve,
        WorkerMessage::BookFailed("lost".into()),
    ));
    tab.settle();
    assert_eq!(
        tab.remark(),
        "That move was a guess: the opening book is missing."
    );
}

#[test]
fn a_change_of_seats_keeps_the_position_and_waits_even_through_a_reload_and_in_another_tab() {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetMode([true; 2]));
    tab.act(Play::SetLevel(Player::Red, Level::Easy));
    tab.act(Play::TogglePause);
    (0..5).for_each(|_| tab.deliver());
    tab.act(Play::TogglePause);
    let watched = tab.moves();
    assert_eq!(watched.len(), 5);
    for computers in [[false, true], [true, false], [true; 2], [false, true]] {
        tab.run(Play::SetMode(computers));
        assert_eq!(tab.moves(), watched);
    }

    let mut tab = Tab::fresh("");
    tab.click("4");
    let mut other = Tab::open(&tab.browser, "");
    tab.run(Play::SetMode([false, true]));
    other.hear();
    for mut tab in [tab.reload(), other] {
        tab.settle();
        assert_eq!(
            (tab.moves(), tab.wait()),
            ("4".into(), Some(ComputerWait::LevelChoice))
        );
    }
}

#[test]
fn after_a_take_back_and_a_change_of_sides_it_opens_only_at_the_level_then_chosen() {
    let mut tab = Tab::fresh("?size=4x4");
    tab.act(Play::SetLevel(Player::Black, Level::Random));
    tab.click("1");
    tab.settle();
    tab.step(CursorStep::Undo);
    tab.run(Play::SetMode([true, false]));
    assert_eq!(
        (tab.moves(), tab.wait()),
        (String::new(), Some(ComputerWait::LevelChoice))
    );
    tab.run(Play::SetLevel(Player::Red, Level::Perfect));
    assert_eq!(tab.rows(), ["Computer: Perfect | You | Unfinished"]);
}

#[test]
fn it_does_not_move_behind_a_sheet() {
    let mut tab = Tab::fresh("?pos=4");
    tab.act(Action::ShowSheet(Some(Sheet::Settings)));
    tab.run(Play::SetLevel(Player::Black, Level::Random));
    assert_eq!(
        (tab.moves(), tab.wait()),
        ("4".into(), Some(ComputerWait::DialogOpen))
    );
    tab.run(Action::ShowSheet(None));
    assert_eq!(tab.moves().len(), 2);
}

#[test]
fn no_other_level_stands_in_for_one_whose_worker_is_late_or_has_failed() {
    for message in [
        WorkerMessage::LoadOverdue,
        WorkerMessage::Failed("lost".into()),
    ] {
        let mut tab = Tab::fresh("?pos=1&size=4x4");
        tab.act(Play::SetLevel(Player::Black, Level::Perfect));
        tab.deliver();
        tab.act(Action::FromWorker(WorkerId::Solve, message.clone()));
        tab.deliver();
        assert!(tab.moves() == "1" && tab.notice().is_some());
        if message != WorkerMessage::LoadOverdue {
            assert_eq!(
                (tab.wait(), tab.is_working()),
                (Some(ComputerWait::WorkerFailed), false)
            );
            tab.accept_offer();
        }
        tab.settle();
        assert_eq!(
            (tab.rows(), tab.notice()),
            (vec!["Red | Computer: Perfect | Unfinished".into()], None)
        );
    }
}

#[test]
fn a_first_visit_plays_random_to_the_end_with_either_colour() {
    for computers in [[false, true], [true, false]] {
        let mut tab = Tab::fresh("");
        tab.act(Play::SetMode(computers));
        if tab.wait() == Some(ComputerWait::LevelChoice) {
            tab.run(Play::TogglePause);
        }
        while let Some(column) = tab.board().position().open_columns().next() {
            assert_eq!(tab.status(), "Your turn");
            tab.click(&(column + 1).to_string());
            tab.settle();
        }
        assert!(tab.board().outcome().is_some() && tab.rows()[0].contains("Computer: Random"));
    }
}

#[test]
fn perfect_says_when_it_is_guessing() {
    let mut tab = Tab::fresh("?size=10x10");
    tab.ticks_ms = [50; 2];
    tab.run(Play::SetLevel(Player::Red, Level::Perfect));
    assert_eq!(tab.remark(), "That move was a best guess, not proven.");
}
