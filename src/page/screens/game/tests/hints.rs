//! Tests of the Hint button.

use super::analysis::tab_with_no_thinking_time;
use crate::page::testing::*;

#[test]
fn a_hint_that_is_not_proven_says_that_it_is_a_guess() {
    let mut tab = tab_with_no_thinking_time("?pos=45&size=8x8");
    tab.act(Play::Hint);
    tab.act(Play::Hint);
    tab.run_until_idle();
    assert!(
        tab.remark_text().contains("a guess"),
        "{}",
        tab.remark_text()
    );
}

#[test]
fn a_hint_speaks_of_you_and_the_computer_in_plain_words() {
    for (moves, presses, expected_hint) in [
        (
            "",
            2,
            "Hint: column 4. Start in the centre: it is part of the most lines.",
        ),
        ("4", 1, "Hint: column 4."),
        (
            "445",
            1,
            "Hint: the computer is about to get two ways to win at once. Press again for the column.",
        ),
        (
            "445",
            2,
            "Hint: column 3. This stops the computer from playing column 3 to get two ways to win at once.",
        ),
        (
            "121212",
            1,
            "Hint: you can win at once. Press again for the column.",
        ),
        (
            "12121",
            2,
            "Hint: column 1. This blocks the computer's line in column 1.",
        ),
    ] {
        let mut tab = Tab::fresh(&format!("?pos={moves}"));
        tab.load_opening_book();
        tab.act(Play::SetLevel(
            tab.board().position().to_move().opponent(),
            Level::Easy,
        ));
        (0..presses).for_each(|_| tab.act_and_wait(Play::Hint));
        assert_eq!(tab.remark_text(), expected_hint);
    }
}

#[test]
fn a_hint_gives_a_clue_first_and_then_the_column() {
    let mut tab = Tab::fresh("?pos=4455&size=8x8");
    tab.act_and_wait(Play::Hint);
    assert!(tab.remark_text().contains("two ways to win"));
    assert!(
        tab.game().hinted_column(tab.shared().for_game()).is_none()
            && !tab.remark_text().contains(char::is_numeric)
    );
    tab.act(Play::Hint);
    assert!(matches!(
        tab.game().hinted_column(tab.shared().for_game()),
        Some(2 | 5)
    ));
}

#[test]
fn a_hint_replaces_the_message_about_a_full_column() {
    let mut tab = Tab::fresh("?pos=1111&size=4x4");
    tab.click_columns("1");
    assert!(tab.game().position_state.refusal.is_some());
    tab.act_and_wait(Play::Hint);
    assert!(tab.game().position_state.refusal.is_none() && tab.remark_text().starts_with("Hint:"));
}

#[test]
fn in_a_review_the_computers_win_is_not_called_yours() {
    let mut tab = Tab::fresh("");
    tab.load_opening_book();
    tab.act(Play::SetLevel(Player::Black, Level::Hard));
    for column in ["1", "1", "7", "7", "1", "7", "2", "2"] {
        if tab.board().outcome().is_none() {
            tab.click_columns(column);
            tab.run_until_idle();
        }
    }
    assert_eq!(
        tab.board().outcome(),
        Some(crate::rules::Outcome::Win(Player::Black))
    );
    tab.act_and_wait(Play::ToggleReview);
    tab.act_and_wait(Play::Step(CursorStep::End));
    tab.act_and_wait(Play::Step(CursorStep::Back));
    tab.act_and_wait(Play::Hint);
    let column = tab.game().hinted_column(tab.shared().for_game()).unwrap() + 1;
    assert_eq!(
        tab.remark_text(),
        format!("Hint: column {column}. This completes a line, and wins.")
    );
}
