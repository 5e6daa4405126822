//! Tests of the review, and of which mistakes it saves for the user to learn from.

use crate::page::testing::*;

#[test]
fn a_review_finds_each_slip_and_a_column_that_keeps_the_result() {
    let mut tab = Tab::fresh("?pos=1423&size=4x4&connect=3");
    tab.act(Play::SetMode([true; 2]));
    tab.act(Play::TogglePause);
    tab.settle();
    tab.act(Play::ToggleReview);
    tab.settle();
    let (game, review) = (
        tab.record().game(),
        tab.game().review(tab.shared().for_game()).unwrap(),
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
        WorkerMessage::Failed("lost".into()),
    ));
    tab.settle();
    assert!(tab.game().review(tab.shared().for_game()).is_none());
    tab.accept_offer();
    tab.settle();
    assert_eq!(
        tab.game()
            .review(tab.shared().for_game())
            .unwrap()
            .judged()
            .count(),
        7
    );
}

/// Runs a review, and returns the numbers, from 1, of the moves that are then listed under My
/// mistakes.
fn kept_mistakes(tab: &mut Tab) -> Vec<usize> {
    tab.run(Play::ToggleReview);
    assert!(
        !tab.game()
            .review(tab.shared().for_game())
            .unwrap()
            .summary
            .is_empty()
    );
    let mistakes = tab.mistakes();
    mistakes.iter().map(|game| game.moves().len() + 1).collect()
}

#[test]
fn only_the_visitors_own_errors_become_their_mistakes() {
    let board = "?size=4x4&connect=3";
    let (mut stranger, mut together) =
        (Tab::fresh(&format!("{board}&pos=1144")), Tab::fresh(board));
    together.click("1144");
    for tab in [&mut stranger, &mut together] {
        assert!(kept_mistakes(tab).is_empty());
        assert_eq!(tab.game().mistake_indices(tab.shared().for_game()), [3, 2]);
    }

    let mut tab = Tab::fresh(&format!("{board}&pos=1&game=g"));
    tab.click("1");
    tab.visit(&format!("{board}&pos=114&game=g"));
    tab.click("4");
    tab.press(Button::FinishOnThisDevice);
    assert_eq!(kept_mistakes(&mut tab), [4]);
}

#[test]
fn moves_that_the_page_made_up_are_not_judged_even_after_a_reload_or_in_a_link() {
    let mut tab = Tab::settled("#edit=r--rb--b&size=4x4&connect=3");
    tab.act(Edit::UseBoard);
    tab.click("2");
    for mut tab in [Tab::fresh(&tab.link()), tab.reload()] {
        assert!(kept_mistakes(&mut tab).iter().all(|&number| number == 5));
        let judged = tab.game().review(tab.shared().for_game()).unwrap().judged();
        assert_eq!(judged.map(|(index, _)| index).collect::<Vec<_>>(), [4]);
    }
}

#[test]
fn a_review_survives_a_reload_and_ends_with_the_next_move() {
    let mut tab = Tab::fresh("?pos=1144&size=4x4");
    tab.act(Play::ToggleReview);
    tab = tab.reload();
    assert!(tab.game().is_reviewing());
    tab.click("2");
    assert_eq!((tab.game().is_reviewing(), tab.address()), (false, ""));
}

#[test]
fn a_take_back_outlasts_a_review_with_a_reload_and_another_screen_in_it() {
    let mut tab = Tab::fresh("?pos=1234&size=5x4");
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    tab.step(CursorStep::Undo);
    tab.act(Play::ToggleReview);
    tab = tab.reload();
    tab.act(SAVED_GAMES);
    tab.act(Action::BackToBoard);
    tab.act(Play::ToggleReview);
    assert_eq!(
        (tab.moves(), tab.status()),
        ("12".into(), "Your turn".into())
    );
    for stale in ["3", "998"] {
        tab.step(CursorStep::End);
        tab.visit(&format!("#review=1&undone-to={stale}"));
        tab.run(Play::ToggleReview);
        assert_eq!(
            (tab.moves(), tab.lines()),
            ("1234".into(), vec!["1234".into()])
        );
    }
}

/// Returns a tab that is reviewing a game which the user, as Red, lost to Easy.
fn lost_to_the_computer() -> Tab {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    let mut record = tab.record().clone();
    for column in columns("2454444542616363") {
        record.play(column, 0);
    }
    record.mark_saved();
    store(&tab.browser, record);
    tab.hear();
    tab.give_book();
    tab.run(Play::ToggleReview);
    tab
}

#[test]
fn a_review_opens_on_its_turning_point_speaks_to_the_person_and_closes_at_the_end() {
    let mut tab = lost_to_the_computer();
    assert_eq!(
        (tab.moves().len(), tab.status()),
        (11, "Move 11: Turning point".into())
    );
    assert_eq!(
        tab.remark(),
        "This lets the computer win in 3 moves, starting in column 1. Column 1 was better: it takes that cell."
    );
    assert_eq!(tab.game().mistake_indices(tab.shared().for_game())[0], 10);
    tab.step(CursorStep::Back);
    tab.act(Action::CatchUpWithStorage);
    assert_eq!(tab.moves().len(), 10);
    tab.act(Play::ToggleReview);
    assert_eq!(tab.status(), "The computer wins!");
}

#[test]
fn learning_from_the_mistakes_speaks_to_the_person_too() {
    let mut tab = lost_to_the_computer();
    tab.run(Play::LearnFromMistakes);
    tab.run(Learn::DropChecker(5));
    let [_, why] = tab.learn().status_and_remark(tab.shared().for_learn());
    assert!(
        why.starts_with("The computer plays column") && why.contains("Now the computer can win"),
        "{why}"
    );
}

#[test]
fn show_me_draws_the_line_a_checker_at_a_time() {
    let mut tab = lost_to_the_computer();
    tab.act(Play::PlayBestLine);
    assert_eq!(tab.remark(), "The computer would play column 1.");
    for checkers in 1..=5 {
        assert_eq!(tab.game().marks(tab.shared().for_game()).len(), checkers);
        tab.deliver();
    }
    assert_eq!(tab.remark(), "The computer would play column 3, and win.");
    assert_eq!(tab.lines(), ["2454444542616363"]);
}

#[test]
fn a_tap_on_the_better_move_plays_it_and_play_goes_on_from_the_persons_own_side() {
    let mut tab = lost_to_the_computer();
    tab.click("1");
    assert_eq!(tab.lines(), ["2454444542616363", "24544445421"]);
    // The user's winning chances are 30%, so no remark says that the game is lost.
    assert_eq!(tab.remark(), "");
    assert!(!tab.game().best_line(tab.shared().for_game()).is_empty());
    tab.run(Play::PlayOnAgainstComputer);
    assert_eq!((tab.moves().len(), tab.status()), (12, "Your turn".into()));
    assert_eq!(tab.score(), [0, 1, 0]);
}

#[test]
fn a_missed_block_can_be_learnt_from_on_a_large_board_and_in_a_lost_game() {
    for (address, wrong, right) in [("?pos=4545454&size=8x8", 0, 3), ("?pos=5152535", 2, 4)] {
        let mut tab = Tab::fresh(address);
        tab.give_book();
        tab.ticks_ms = [200, 20];
        tab.run(Play::ToggleReview);
        assert_eq!(tab.game().mistake_indices(tab.shared().for_game()), [5]);
        tab.run(Play::LearnFromMistakes);
        tab.run(Learn::DropChecker(wrong));
        assert!(tab.learn().exercise.as_ref().unwrap().is_attempt_rejected());
        tab.run(Learn::DropChecker(right));
        assert!(tab.learn().exercise.as_ref().unwrap().is_solved());
    }
}

#[test]
fn a_tap_on_a_column_that_a_hint_or_analyze_points_at_is_the_next_move() {
    for pointer in [Play::Hint, Play::ToggleAnalysis] {
        let mut tab = Tab::fresh("?pos=12121321&size=4x4");
        tab.run(Play::ToggleReview);
        tab.go_to("121213");
        tab.run(pointer);
        let marks = tab.game().marks(tab.shared().for_game());
        assert!(marks.iter().all(|&(_, mark)| mark != Mark::BetterMove));
        tab.click("1");
        assert_eq!(tab.moves(), "1212131");
    }
}

#[test]
fn the_computer_waits_for_a_review() {
    let mut tab = Tab::fresh("?pos=1234&size=4x4");
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    tab.click("1");
    tab.run(Play::ToggleReview);
    assert!(tab.game().is_reviewing() && tab.record().game().moves().len() == 5);
    tab.run(Play::ToggleReview);
    assert_eq!(tab.moves().len(), 6);
}

#[test]
fn a_computer_that_play_on_seats_waits_for_its_level_even_after_a_reload() {
    let mut tab = Tab::fresh("?pos=1212131&size=4x4");
    tab.run(Play::ToggleReview);
    tab.act(Play::TryBetterMove);
    tab.run(Play::PlayOnAgainstComputer);
    assert_eq!(tab.wait(), Some(ComputerWait::LevelChoice));
    tab = tab.reload();
    tab.settle();
    assert_eq!(
        (tab.moves(), tab.wait()),
        ("121211".into(), Some(ComputerWait::LevelChoice))
    );
}
