//! Tests of moves and take-backs, and of the status text that describes them.

use crate::page::testing::*;

#[test]
fn undo_leaves_the_right_side_to_move() {
    let mut tab = Tab::fresh("?pos=123");
    tab.act(Play::Step(CursorStep::Undo));
    tab.act(Play::Step(CursorStep::Undo));
    assert_eq!(
        (tab.moves().as_str(), tab.status_text().as_str()),
        ("1", "Black's turn")
    );
    tab.act(Play::Step(CursorStep::Redo));
    assert_eq!(tab.moves(), "12");
}

#[test]
fn against_the_computer_undo_and_redo_stop_at_the_persons_turn() {
    let mut tab = Tab::fresh("?pos=12345");
    tab.act(Play::SetComputerSides([true, false]));
    for (step, moves) in [
        (CursorStep::Undo, "123"),
        (CursorStep::Undo, "1"),
        (CursorStep::Undo, "1"),
        (CursorStep::Redo, "123"),
    ] {
        tab.act(Play::Step(step));
        tab.run_until_idle();
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn a_game_scores_once_and_the_score_runs_across_rematches() {
    let mut tab = Tab::fresh("");
    tab.click_columns("1122445536");
    tab.act(Play::Step(CursorStep::Undo));
    tab.click_columns("3");
    assert_eq!(tab.match_score(), [1, 0, 0]);
    tab.act(Play::Rematch);
    assert_eq!(tab.status_text(), "Black's turn");
    tab.click_columns("1212121");
    assert_eq!(tab.reload().match_score(), [1, 1, 0]);
}

#[test]
fn a_second_click_before_the_board_is_redrawn_is_ignored() {
    let mut tab = Tab::fresh("");
    tab.act(Play::DropChecker {
        column: 3,
        checkers_on_board: 0,
    });
    tab.act(Play::DropChecker {
        column: 3,
        checkers_on_board: 0,
    });
    assert_eq!(tab.moves(), "4");
}

#[test]
fn a_win_says_you_win_and_suggests_the_next_level() {
    for (level, next) in [
        (
            Level::Hard,
            NextGameSuggestion::HarderLevel(Player::Black, Level::Eleven),
        ),
        (Level::Perfect, NextGameSuggestion::Rematch),
    ] {
        let mut tab = Tab::fresh("?pos=121212");
        tab.act(Play::SetLevel(Player::Black, level));
        assert_eq!(tab.status_text(), "Your turn");
        tab.click_columns("1");
        assert_eq!(
            (
                tab.status_text().as_str(),
                tab.game().next_game_suggestion(tab.shared().for_game())
            ),
            ("You win!", Some(next))
        );
        assert_eq!(
            tab.played_sounds,
            [Sound::CheckerDrop(3, Some(GameEnding::Win))]
        );
    }
}

#[test]
fn a_loss_is_announced_and_plays_the_losing_sound_unless_sound_is_off() {
    for sound in [true, false] {
        let mut tab = Tab::fresh("?pos=121212");
        tab.act(Action::SetSettings(Settings {
            sound,
            ..Settings::default()
        }));
        tab.act(Play::SetLevel(Player::Black, Level::Easy));
        tab.click_columns("7");
        tab.run_until_idle();
        assert_eq!(
            (
                tab.status_text().as_str(),
                tab.game().next_game_suggestion(tab.shared().for_game())
            ),
            ("The computer wins!", Some(NextGameSuggestion::Rematch))
        );
        assert_eq!(
            tab.played_sounds.last(),
            sound.then_some(&Sound::CheckerDrop(3, Some(GameEnding::Loss)))
        );
    }
}

#[test]
fn yellow_replaces_black_in_all_text_except_a_players_name() {
    let mut tab = Tab::fresh("?pos=1&red=Blackbeard&size=3x3");
    tab.act(Action::SetSettings(Settings {
        colours: crate::wording::Colours::Yellow,
        ..Settings::default()
    }));
    assert_eq!(tab.status_text(), "Yellow's turn");
    tab.click_columns("2");
    assert_eq!(
        tab.shared().notices.announcement(),
        "Yellow played column 2, row 1."
    );
    assert_eq!(tab.status_text(), "Blackbeard's turn (Red)");
}

#[test]
fn black_may_begin_against_the_computer() {
    let mut tab = Tab::fresh("?first=black");
    tab.act(Play::SetComputerSides([true, false]));
    tab.run_until_idle();
    assert_eq!(tab.status_text(), "Your turn");
    tab.click_columns("4");
    tab.run_until_idle();
    tab = tab.reload();
    tab.step_cursor(CursorStep::Undo);
    assert_eq!(
        (tab.moves().as_str(), tab.board().rules().first()),
        ("", Player::Black)
    );
}

#[test]
fn a_take_back_stays_in_effect_after_the_arrows_or_a_review() {
    let arrows = [CursorStep::Undo, CursorStep::Undo, CursorStep::Forward]
        .map(Play::Step)
        .to_vec();
    let back = [CursorStep::Undo, CursorStep::Back, CursorStep::Forward]
        .map(Play::Step)
        .to_vec();
    let review = vec![
        Play::Step(CursorStep::Undo),
        Play::ToggleReview,
        Play::Step(CursorStep::Start),
        Play::ToggleReview,
    ];
    for messages in [arrows, back, review] {
        let mut tab = Tab::fresh("?pos=1234&size=5x4");
        tab.act(Play::SetLevel(Player::Black, Level::Easy));
        messages
            .into_iter()
            .for_each(|message| tab.act_and_wait(message));
        assert_eq!(tab.moves(), "12");
        tab.click_columns("5");
        tab.run_until_idle();
        assert!(
            tab.saved_game_moves()[0].starts_with("125") && tab.saved_game_moves()[0].len() == 4
        );
    }
}

#[test]
fn choosing_the_current_board_again_changes_nothing() {
    let mut tab = Tab::fresh("");
    tab.click_columns("1212121");
    tab.act(Action::ChooseBoard(Rules::STANDARD));
    tab.act(Action::ChooseFirstPlayer(Player::Red));
    tab.step_cursor(CursorStep::Undo);
    tab.act(Play::SetComputerSides([false, true]));
    tab.act(Play::SetComputerSides([false; 2]));
    assert_eq!(
        (tab.moves(), tab.match_score()),
        ("121212".into(), [1, 0, 0])
    );
}

#[test]
fn the_user_and_not_a_link_chooses_who_begins_a_new_game() {
    let mut tab = Tab::fresh("?pos=1&first=black");
    tab.act(NEW_GAME);
    assert_eq!(tab.status_text(), "Red's turn");
    tab.act(Action::ChooseFirstPlayer(Player::Black));
    tab = tab.reload();
    tab.act(Action::ChooseBoard(rules_of_size(3, 3)));
    assert_eq!(tab.status_text(), "Black's turn");
}

#[test]
fn a_name_is_kept_as_it_is_typed() {
    let mut tab = Tab::fresh("?pos=44");
    tab.act(Play::RenamePlayer(Player::Red, " Alex ".into()));
    tab = tab.reload();
    assert_eq!(tab.record().players().on_side(Player::Red).name, " Alex ");
    assert_eq!(tab.status_text(), "Alex's turn (Red)");
}

#[test]
fn a_name_that_is_the_players_colour_is_not_followed_by_that_colour() {
    let mut tab = Tab::fresh("?pos=44&red=Red&black=Red");
    assert_eq!(tab.status_text(), "Red's turn");
    tab.click_columns("1");
    assert_eq!(tab.status_text(), "Red's turn (Black)");
}

#[test]
fn the_last_checker_may_win_or_draw() {
    for (address, column, status) in [
        (
            "?pos=21113141657234567765432765432234567765432",
            "1",
            "Black wins!",
        ),
        ("?size=4x3&pos=11122233344", "4", "Draw"),
    ] {
        let mut tab = Tab::fresh(address);
        tab.click_columns(column);
        assert_eq!(tab.status_text(), status);
    }
}

#[test]
fn a_bad_link_says_what_is_wrong_and_offers_a_new_game() {
    let mut tab = Tab::fresh("?pos=1111111");
    assert!(tab.notice_text().contains("move 7: column 1 is full"));
    tab.press_notice_button();
    tab.click_columns("1");
    assert_eq!((tab.moves(), tab.notice()), ("1".into(), None));
}

#[test]
fn resizing_updates_a_default_line_length_and_keeps_a_custom_length_that_fits() {
    let mut tab = Tab::fresh("?size=3x3");
    for (wanted, line) in [
        ([7, 3, 3], 4),
        ([7, 3, 6], 6),
        ([10, 3, 6], 6),
        ([5, 3, 6], 5),
    ] {
        tab.act(Action::ResizeBoard(wanted));
        assert_eq!(tab.board().rules(), Rules::new(wanted[0], 3, line).unwrap());
    }
}

#[test]
fn rematches_take_turns_to_begin_and_choosing_who_does_keeps_the_score() {
    let mut tab = Tab::fresh("");
    for first in [Player::Black, Player::Red, Player::Black] {
        tab.click_columns("1212121");
        tab.act(Play::Rematch);
        assert_eq!(tab.board().rules().first(), first);
    }
    tab.act(Action::ChooseFirstPlayer(Player::Red));
    assert_eq!(
        (tab.status_text(), tab.match_score()),
        ("Red's turn".into(), [2, 1, 0])
    );
}

/// Plays the leftmost open column until the game is over.
fn play_badly(tab: &mut Tab) {
    tab.run_until_idle();
    while tab.board().outcome().is_none() {
        let column = tab.board().position().open_columns().next().unwrap();
        tab.click_columns(&(column + 1).to_string());
        tab.run_until_idle();
    }
}

#[test]
fn each_level_has_a_record_and_two_losses_suggest_the_level_below() {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetLevel(Player::Black, Level::Eight));
    play_badly(&mut tab);
    assert_eq!(
        tab.game().next_game_suggestion(tab.shared().for_game()),
        Some(NextGameSuggestion::Rematch)
    );
    tab.act(Play::Rematch);
    play_badly(&mut tab);
    let easier = NextGameSuggestion::EasierLevel(Player::Black, Level::Medium);
    assert_eq!(
        tab.game().next_game_suggestion(tab.shared().for_game()),
        Some(easier)
    );
    assert_eq!(
        tab.fallback_remark(),
        "Your games against Level 8: won 0, lost 2, drawn 0."
    );

    // A game that began from a link's position does not count in the results against a level.
    tab.visit("?pos=121212");
    tab.act(Play::SetLevel(Player::Black, Level::Eight));
    tab.click_columns("1");
    let mut other_device = Tab::fresh("");
    other_device.import(&tab.export());
    for tab in [tab.reload(), other_device] {
        let scores = tab.shared().results_by_level().map(|results| results.score);
        assert_eq!(scores[Level::Eight as usize], [0, 2, 0]);
        assert_eq!(scores.concat().iter().sum::<u32>(), 2);
    }
}

#[test]
fn a_replayed_ending_is_not_recorded_again_and_a_level_that_never_played_suggests_nothing() {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetLevel(Player::Black, Level::Eight));
    play_badly(&mut tab);
    tab.step_cursor(CursorStep::Undo);
    tab.act(Play::PlayOnAgainstComputer);
    play_badly(&mut tab);
    assert_eq!(
        tab.shared().results_by_level()[Level::Eight as usize].score,
        [0, 1, 0]
    );

    let mut tab = Tab::fresh("");
    tab.click_columns("1212121");
    tab.step_cursor(CursorStep::Undo);
    tab.act(Play::SetLevel(Player::Black, Level::Hard));
    tab.step_cursor(CursorStep::Redo);
    assert_eq!(
        tab.game().next_game_suggestion(tab.shared().for_game()),
        Some(NextGameSuggestion::Rematch)
    );
}

#[test]
fn the_result_counts_against_a_level_chosen_after_the_computers_opening_move() {
    let mut tab = Tab::fresh("");
    tab.act(Play::SetLevel(Player::Red, Level::Random));
    tab.run_until_idle();
    tab.act(Play::SetLevel(Player::Red, Level::Eight));
    play_badly(&mut tab);
    assert_eq!(
        tab.shared().results_by_level()[Level::Eight as usize].score,
        [0, 1, 0]
    );
}
