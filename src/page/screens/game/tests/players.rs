//! Tests that a change of name, side or level applies only to later moves and games.

use crate::page::testing::*;

/// Returns a tab in which the user has beaten Random, on a board where the first player can force a
/// win.
fn tab_after_beating_random() -> Tab {
    let mut tab = Tab::fresh("?size=7x4&connect=3");
    tab.act(Play::SetLevel(Player::Black, Level::Random));
    while tab.board().outcome().is_none() {
        let columns = Solver::new(1).solve_columns(tab.board().position(), Goal::Score, || false);
        let best = columns
            .iter()
            .max_by_key(|open| open.bounds.lower())
            .unwrap();
        tab.click_columns(&(best.column + 1).to_string());
        tab.run_until_idle();
    }
    tab
}

#[test]
fn a_new_player_inherits_neither_the_previous_players_win_nor_their_score() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click_columns("1212121");
    tab.rename_players("Cat", "Bob");
    assert_eq!(tab.status_text(), "Ann wins!");
    tab.act(Play::Rematch);
    tab = tab.reload();
    assert_eq!(
        (tab.saved_game_rows(), tab.match_score()),
        (vec!["Ann | Bob | Ann won".into()], [0; 3])
    );
    tab.rename_players("Bob", "Ann");
    assert_eq!(tab.match_score(), [0, 1, 0]);
}

/// Replaces Red's name one keystroke at a time, and leaves Settings open.
fn retype_red_name(tab: &mut Tab, name: &str) {
    let old = tab.player_names()[0].to_owned();
    tab.act(Action::ShowDialog(Some(DialogKind::Settings)));
    let kept = old
        .bytes()
        .zip(name.bytes())
        .take_while(|(old, new)| old == new)
        .count();
    let erased = (kept..old.len()).rev().map(|length| &old[..length]);
    for text in erased.chain((kept + 1..=name.len()).map(|length| &name[..length])) {
        tab.act(Play::RenamePlayer(Player::Red, text.into()));
    }
}

fn name_change_note(tab: &Tab) -> String {
    tab.game()
        .name_change_note(Player::Red, tab.shared().for_game())
        .unwrap()
        .text
}

#[test]
fn a_corrected_name_keeps_the_score_and_a_new_person_starts_at_0() {
    for (name, is_same) in [
        ("Cath", true),
        ("Kat", true),
        ("cat", true),
        ("Dr Cat", true),
        ("Eve", false),
        ("Dan", false),
        ("", false),
    ] {
        let mut tab = Tab::fresh("?red=Cat&black=Bob");
        tab.click_columns("1212121");
        let seen = |tab: &Tab| (tab.saved_game_rows().remove(0), tab.match_score());
        let same = (
            format!(
                "{0} | Bob | {0} won",
                if name.is_empty() { "Red" } else { name }
            ),
            [1, 0, 0],
        );
        let outcomes = [("Cat | Bob | Cat won".into(), [0; 3]), same];
        retype_red_name(&mut tab, name);
        assert_eq!(seen(&tab), outcomes[usize::from(is_same)], "{name}");
        assert_eq!(name_change_note(&tab).contains("is a new player"), !is_same);
        tab.act(Play::SetSamePerson(Player::Red, !is_same));
        assert_eq!(seen(&tab.reload()), outcomes[usize::from(!is_same)]);
    }
}

#[test]
fn a_player_comes_back_under_the_name_that_they_had_before_a_correction() {
    let mut tab = Tab::fresh("?red=Bob&black=Ann");
    tab.click_columns("1212121");
    tab.act(Play::Rematch);
    tab.rename_players("Bobby", "Ann");
    tab.rename_players("Carl", "Ann");
    retype_red_name(&mut tab, "Bob");
    assert_eq!(
        (name_change_note(&tab), tab.match_score()),
        ("Bob is back, with their own score.".into(), [1, 0, 0])
    );
    for (is_known, score) in [(false, [0; 3]), (true, [1, 0, 0])] {
        tab.act(Play::SetSamePerson(Player::Red, is_known));
        assert_eq!(tab.match_score(), score);
    }
}

#[test]
fn names_typed_after_unnamed_games_are_new_players_unless_the_user_says_otherwise() {
    let mut tab = Tab::fresh("");
    tab.click_columns("1212121");
    tab.act(Play::Rematch);
    tab.rename_players("Cat", "Dan");
    assert_eq!(tab.match_score(), [0; 3]);
    tab = tab.reload();
    tab.rename_players("", "");
    assert_eq!(tab.match_score(), [1, 0, 0]);
    retype_red_name(&mut tab, "Cat");
    assert_eq!(
        name_change_note(&tab),
        "Cat is a new player, and starts at 0."
    );
    tab.act(Play::SetSamePerson(Player::Red, true));
    assert_eq!(tab.match_score(), [1, 0, 0]);
}

#[test]
fn a_player_who_gives_a_name_during_their_first_game_stays_the_same_player() {
    let mut tab = Tab::fresh("");
    tab.click_columns("12");
    tab.rename_players("Ann", "");
    tab.click_columns("12121");
    assert_eq!(
        (tab.saved_game_rows(), tab.match_score()),
        (vec!["Ann | Black | Ann won".into()], [1, 0, 0])
    );
}

#[test]
fn switching_the_mode_back_returns_each_side_to_its_earlier_player() {
    for moves in ["4", "445"] {
        let mut tab = Tab::fresh("?red=Ann&black=Bob");
        tab.click_columns(moves);
        tab.act(Play::SetComputerSides([false, true]));
        tab = tab.reload();
        tab.act(Play::SetComputerSides([true, false]));
        assert_eq!(tab.player_names(), ["", "Bob"]);
        tab.act(Play::SetComputerSides([false; 2]));
        assert_eq!(tab.player_names(), ["Ann", "Bob"]);
    }

    let mut tab = Tab::fresh("");
    tab.act(Play::SetComputerSides([true; 2]));
    tab.act(Play::SetLevel(Player::Red, Level::Easy));
    tab.act(Play::SetLevel(Player::Black, Level::Hard));
    tab.act(Play::TogglePause);
    tab.deliver_pending();
    tab.act(Play::TogglePause);
    tab.act(Play::SetComputerSides([false, true]));
    tab.act(Play::SetComputerSides([true, false]));
    assert_eq!(tab.record().computer_level(Player::Red), Some(Level::Easy));
}

#[test]
fn a_finished_game_keeps_its_winner_after_the_players_change() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click_columns("1212121");
    retype_red_name(&mut tab, "Eve");
    tab.act(Action::ShowDialog(None));
    tab.step_cursor(CursorStep::Undo);
    tab.act(Play::SetComputerSides([false, true]));
    tab.step_cursor(CursorStep::Redo);
    assert_eq!(
        (tab.status_text(), tab.saved_game_rows()),
        ("Ann wins!".into(), vec!["Ann | Bob | Ann won".into()])
    );
}

#[test]
fn a_game_that_does_not_count_in_the_results_against_a_level_says_so() {
    let mut tab = Tab::fresh("");
    tab.click_columns("1212");
    tab.act(Play::SetLevel(Player::Black, Level::Easy));
    while tab.board().outcome().is_none() {
        let column = tab.board().position().open_columns().next().unwrap();
        tab.click_columns(&(column + 1).to_string());
        tab.run_until_idle();
    }
    assert!(
        tab.fallback_remark()
            .starts_with("This game is not in your record")
    );
}

#[test]
fn a_name_follows_its_player_and_each_two_players_have_their_own_score() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob");
    tab.click_columns("1212121");
    for (computers, names, score) in [
        ([false, true], ["Ann", ""], [0; 3]),
        ([true, false], ["", "Ann"], [0; 3]),
        ([false, false], ["Bob", "Ann"], [0, 1, 0]),
    ] {
        tab.act(Play::SetComputerSides(computers));
        tab = tab.reload();
        assert_eq!((tab.player_names(), tab.match_score()), (names, score));
    }
    assert_eq!(
        (
            tab.saved_game_rows(),
            tab.shared()
                .storage
                .match_score(&stored_games(&tab.browser)[0])
        ),
        (vec!["Ann | Bob | Ann won".into()], [1, 0, 0])
    );
}

#[test]
fn a_win_against_one_level_does_not_count_against_another() {
    let mut tab = tab_after_beating_random();
    assert_eq!(tab.match_score(), [1, 0, 0]);
    tab.step_cursor(CursorStep::Undo);
    tab.act_and_wait(Play::SetLevel(Player::Black, Level::Perfect));
    assert_eq!(tab.match_score(), [0; 3]);
    tab.act(NEW_GAME);
    assert_eq!(tab.saved_game_rows(), ["You | Computer: Random | You won"]);
}

#[test]
fn a_game_that_changed_hands_names_everyone_who_moved() {
    let mut tab = Tab::fresh("?red=Ann&black=Bob&size=4x4");
    tab.click_columns("123");
    tab.act_and_wait(Play::SetLevel(Player::Black, Level::Easy));
    assert_eq!(
        tab.reload().saved_game_rows(),
        ["Ann | Bob, then Computer: Easy | Unfinished"]
    );
}

#[test]
fn a_game_between_computers_scores_for_no_person_and_can_be_reopened() {
    let mut tab = Tab::fresh("?size=4x4&connect=3");
    tab.act(Play::SetComputerSides([true; 2]));
    tab.act_and_wait(Play::TogglePause);
    let watched = tab.moves();
    assert_ne!(tab.match_score(), [0; 3]);
    for leave in [
        Message::from(Play::SetComputerSides([false, true])),
        NEW_GAME.into(),
    ] {
        tab.act(leave);
        assert_eq!((tab.moves(), tab.match_score()), (String::new(), [0; 3]));
        tab = tab.reload();
        tab.act(Action::BackToLastGame);
        assert_eq!(tab.moves(), watched);
    }
}
