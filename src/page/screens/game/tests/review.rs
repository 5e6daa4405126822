//! Tests of the review, and of which mistakes it saves for the user to learn from.

use crate::page::testing::*;

#[test]
fn a_review_finds_each_error_and_a_column_that_keeps_the_outcome() {
    let mut tab = Tab::fresh("?pos=1423&size=4x4&connect=3");
    tab.act(Play::SetComputerSides([true; 2]));
    tab.act(Play::TogglePause);
    tab.run_until_idle();
    tab.act(Play::ToggleReview);
    tab.run_until_idle();
    let (game, review) = (
        tab.record().game(),
        tab.game().review_results(tab.shared().for_game()).unwrap(),
    );
    let mut solver = Solver::new(1);
    let mut result = |position| {
        solver
            .solve(&position, Goal::Sign, || false)
            .verdict(&position)
            .outcome()
    };
    assert_eq!(review.judged().count(), game.moves().len());
    for (ply, judgement) in review.judged() {
        let position = *game.prefix(ply).position();
        assert_eq!(
            (judgement.before, judgement.after),
            (result(position), result(*game.prefix(ply + 1).position()))
        );
        assert!(judgement.grade.unwrap().is_error() || judgement.before == judgement.after);
        assert_eq!(
            result(position.after(judgement.best[0]).unwrap()),
            judgement.before
        );
    }
    assert!(review.deciding.is_some());
}

#[test]
fn a_review_that_lost_its_worker_can_be_tried_again() {
    let mut tab = Tab::fresh("?pos=1212121&size=4x4");
    tab.act(Play::ToggleReview);
    tab.act(Action::FromWorker(
        WorkerId::Solve,
        WorkerMessage::Failed(WorkerFailure::Other("lost".into())),
    ));
    tab.run_until_idle();
    assert!(tab.game().review_results(tab.shared().for_game()).is_none());
    tab.press_notice_button();
    tab.run_until_idle();
    assert_eq!(
        tab.game()
            .review_results(tab.shared().for_game())
            .unwrap()
            .judged()
            .count(),
        7
    );
}

/// Runs a review, and returns the numbers, from 1, of the moves that are then listed under My
/// mistakes.
fn review_and_list_mistakes(tab: &mut Tab) -> Vec<usize> {
    tab.act_and_wait(Play::ToggleReview);
    assert!(
        tab.game()
            .review_results(tab.shared().for_game())
            .unwrap()
            .is_complete()
    );
    let mistakes = tab.uncorrected_mistakes();
    mistakes.iter().map(|game| game.moves().len() + 1).collect()
}

#[test]
fn only_the_users_own_errors_are_saved_as_mistakes() {
    let board = "?size=4x4&connect=3";
    let (mut stranger, mut together) =
        (Tab::fresh(&format!("{board}&pos=1144")), Tab::fresh(board));
    together.click_columns("1144");
    for tab in [&mut stranger, &mut together] {
        assert!(review_and_list_mistakes(tab).is_empty());
        assert_eq!(tab.game().mistake_indices(tab.shared().for_game()), [3, 2]);
    }

    let mut tab = Tab::fresh(&format!("{board}&pos=1&game=g"));
    tab.click_columns("1");
    tab.visit(&format!("{board}&pos=114&game=g"));
    tab.click_columns("4");
    tab.press(Button::FinishOnThisDevice);
    assert_eq!(review_and_list_mistakes(&mut tab), [4]);
}

#[test]
fn setup_moves_are_not_judged_even_after_a_reload_or_in_a_link() {
    let mut tab = Tab::fresh_and_idle("#edit=r--rb--b&size=4x4&connect=3");
    tab.act(Edit::UseBoard);
    tab.click_columns("2");
    for mut tab in [Tab::fresh(&tab.share_link()), tab.reload()] {
        assert!(
            review_and_list_mistakes(&mut tab)
                .iter()
                .all(|&number| number == 5)
        );
        let judged = tab
            .game()
            .review_results(tab.shared().for_game())
            .unwrap()
            .judged();
        assert_eq!(judged.map(|(index, _)| index).collect::<Vec<_>>(), [4]);
    }
}

#[test]
fn a_review_survives_a_reload_and_ends_with_the_next_move() {
    let mut tab = Tab::fresh("?pos=1144&size=4x4");
    tab.act(Play::ToggleReview);
    tab = tab.reload();
    assert!(tab.game().is_reviewing());
    tab.click_columns("2");
    assert_eq!((tab.game().is_reviewing(), tab.address()), (false, ""));
}

#[test]
fn a_take_back_survives_a_review_a_reload_and_a_visit_to_another_screen() {
    let mut tab = Tab::fresh("?pos=1234&size=5x4");
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    tab.step_cursor(CursorStep::Undo);
    tab.act(Play::ToggleReview);
    tab = tab.reload();
    tab.act(SAVED_GAMES);
    tab.act(Action::BackToBoard);
    tab.act(Play::ToggleReview);
    assert_eq!(
        (tab.moves(), tab.status_text()),
        ("12".into(), "Your turn".into())
    );
    for stale in ["3", "998"] {
        tab.step_cursor(CursorStep::End);
        tab.visit(&format!("#review=1&undone-to={stale}"));
        tab.act_and_wait(Play::ToggleReview);
        assert_eq!(
            (tab.moves(), tab.move_lines()),
            ("1234".into(), vec!["1234".into()])
        );
    }
}

/// Returns a tab that is reviewing a game which the user, as Red, lost to Easy.
fn tab_reviewing_a_loss() -> Tab {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    let mut record = tab.record().clone();
    for column in parse_columns("2454444542616363") {
        record.play(column, 0);
    }
    record.mark_saved();
    store_game(&tab.browser, record);
    tab.receive_writes();
    tab.load_opening_book();
    tab.act_and_wait(Play::ToggleReview);
    tab
}

#[test]
fn a_review_opens_at_the_turning_point_and_closing_it_returns_to_the_last_move() {
    let mut tab = tab_reviewing_a_loss();
    assert_eq!(
        (tab.moves().len(), tab.status_text()),
        (11, "Move 11: Turning point".into())
    );
    assert_eq!(
        tab.remark_text(),
        "This lets the computer win in 3 moves, starting in column 1. Column 1 was better: it takes that cell."
    );
    assert_eq!(tab.game().mistake_indices(tab.shared().for_game())[0], 10);
    tab.step_cursor(CursorStep::Back);
    tab.act(Action::CatchUpWithStorage);
    assert_eq!(tab.moves().len(), 10);
    tab.act(Play::ToggleReview);
    assert_eq!(tab.status_text(), "The computer wins!");
}

#[test]
fn learn_from_mistakes_calls_the_opponent_the_computer() {
    let mut tab = tab_reviewing_a_loss();
    tab.act_and_wait(Play::LearnFromMistakes);
    tab.act_and_wait(Learn::DropChecker(5));
    let [_, why] = tab.learn().status_and_remark(tab.shared().for_learn());
    assert!(
        why.starts_with("The computer plays column") && why.contains("Now the computer can win"),
        "{why}"
    );
}

#[test]
fn show_me_draws_the_line_a_checker_at_a_time() {
    let mut tab = tab_reviewing_a_loss();
    tab.act(Play::PlayBestLine);
    assert_eq!(tab.remark_text(), "The computer would play column 1.");
    for checkers in 1..=5 {
        assert_eq!(tab.game().marks(tab.shared().for_game()).len(), checkers);
        tab.deliver_pending();
    }
    assert_eq!(
        tab.remark_text(),
        "The computer would play column 3, and win."
    );
    assert_eq!(tab.move_lines(), ["2454444542616363"]);
}

#[test]
fn a_tap_on_the_better_move_plays_it_and_play_goes_on_from_the_persons_own_side() {
    let mut tab = tab_reviewing_a_loss();
    tab.click_columns("1");
    assert_eq!(tab.move_lines(), ["2454444542616363", "24544445421"]);
    // The user's winning chances are 30%, so no remark says that the game is lost.
    assert_eq!(tab.remark_text(), "");
    assert!(!tab.game().best_line(tab.shared().for_game()).is_empty());
    tab.act_and_wait(Play::PlayOnAgainstComputer);
    assert_eq!(
        (tab.moves().len(), tab.status_text()),
        (12, "Your turn".into())
    );
    assert_eq!(tab.match_score(), [0, 1, 0]);
}

#[test]
fn a_missed_block_can_be_learnt_from_on_a_large_board_and_in_a_lost_game() {
    for (address, wrong, right) in [("?pos=4545454&size=8x8", 0, 3), ("?pos=5152535", 2, 4)] {
        let mut tab = Tab::fresh(address);
        tab.load_opening_book();
        tab.worker_ticks_ms = [200, 20];
        tab.act_and_wait(Play::ToggleReview);
        assert_eq!(tab.game().mistake_indices(tab.shared().for_game()), [5]);
        tab.act_and_wait(Play::LearnFromMistakes);
        tab.act_and_wait(Learn::DropChecker(wrong));
        assert!(tab.learn().exercise.as_ref().unwrap().is_attempt_rejected());
        tab.act_and_wait(Learn::DropChecker(right));
        assert!(tab.learn().exercise.as_ref().unwrap().is_solved());
    }
}

#[test]
fn a_tap_on_a_column_that_a_hint_or_analyze_points_at_is_the_next_move() {
    for pointer in [Play::Hint, Play::ToggleAnalysis] {
        let mut tab = Tab::fresh("?pos=12121321&size=4x4");
        tab.act_and_wait(Play::ToggleReview);
        tab.go_to_position("121213");
        tab.act_and_wait(pointer);
        let marks = tab.game().marks(tab.shared().for_game());
        assert!(marks.iter().all(|&(_, mark)| mark != Mark::BetterMove));
        tab.click_columns("1");
        assert_eq!(tab.moves(), "1212131");
    }
}

#[test]
fn the_computer_does_not_move_during_a_review() {
    let mut tab = Tab::fresh("?pos=1234&size=4x4");
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    tab.click_columns("1");
    tab.act_and_wait(Play::ToggleReview);
    assert!(tab.game().is_reviewing() && tab.record().game().moves().len() == 5);
    tab.act_and_wait(Play::ToggleReview);
    assert_eq!(tab.moves().len(), 6);
}

#[test]
fn play_on_against_the_computer_waits_for_a_level_even_after_a_reload() {
    let mut tab = Tab::fresh("?pos=1212131&size=4x4");
    tab.act_and_wait(Play::ToggleReview);
    tab.act(Play::TryBetterMove);
    tab.act_and_wait(Play::PlayOnAgainstComputer);
    assert_eq!(tab.computer_wait(), Some(ComputerWait::LevelChoice));
    tab = tab.reload();
    tab.run_until_idle();
    assert_eq!(
        (tab.moves(), tab.computer_wait()),
        ("121211".into(), Some(ComputerWait::LevelChoice))
    );
}
