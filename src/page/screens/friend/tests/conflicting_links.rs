//! Tests of a friend's links that are out of date, that both players send at once, or that
//! contradict the saved game.

use super::links::{inviter_tab, joined_tab, link_to_send, open_link_from, shown_names};
use super::*;

#[test]
fn a_link_that_adds_moves_for_the_users_side_shows_a_warning() {
    let ann = inviter_tab("1");
    let mut bob = joined_tab(&ann, "Bob");
    bob.click_columns("2");
    let forged = link_to_send(&bob).unwrap().replace("pos=12", "pos=1272");
    assert!(
        Tab::open(&ann.browser, &forged)
            .notice_text()
            .contains("moves for your side")
    );
}

#[test]
fn a_reply_to_a_move_that_was_then_taken_back_goes_on_with_the_same_game() {
    let mut ann = inviter_tab("4");
    let mut bob = joined_tab(&ann, "Bob");
    bob.click_columns("4");
    ann.press(Button::Undo);
    ann.click_columns("1");
    let ann = open_link_from(&bob, &ann);
    assert!(ann.notice_text().contains("so that move stands") && ann.saved_game_moves() == ["44"]);
    let saved = &stored_games(&ann.browser)[0];
    assert!(saved.tree.contains_visible(&[0]) && saved.main_line().movers[0].role == Role::Person);
}

#[test]
fn two_friends_who_give_one_invitation_the_same_answer_have_a_game_each() {
    let mut ann = inviter_tab("4");
    let (mut bob, mut cy) = (joined_tab(&ann, "Bob"), joined_tab(&ann, "Cy"));
    for (friend, own, notice) in [(&mut bob, "1", ""), (&mut cy, "2", "Another friend")] {
        friend.click_columns("4");
        ann = open_link_from(friend, &ann);
        assert_eq!(ann.notice_text().split(" has").next(), Some(notice));
        ann.click_columns(own);
        *friend = open_link_from(&ann, friend);
        friend.click_columns("7");
    }
    for friend in [&bob, &cy] {
        ann = open_link_from(friend, &ann);
        assert_eq!(
            (ann.notice_text(), shown_names(&ann)),
            ("".into(), shown_names(friend))
        );
    }
    assert_eq!(ann.saved_game_moves(), ["4427", "4417"]);
}

#[test]
fn an_old_link_loses_no_move_and_says_that_it_is_old() {
    let ann = inviter_tab("4");
    let mut bob = joined_tab(&ann, "Bob");
    bob.click_columns("4");
    let again = open_link_from(&ann, &bob);
    assert_eq!(
        (again.moves(), again.saved_game_moves().len()),
        ("44".into(), 1)
    );
    assert!(again.notice_text().contains("older"));
}

#[test]
fn a_move_that_has_been_answered_stands_even_if_the_links_cross() {
    let mut ann = inviter_tab("4");
    let mut bob = joined_tab(&ann, "Bob");
    bob.click_columns("4");
    ann.press(Button::Undo);
    ann.click_columns("1");
    let late = link_to_send(&ann).unwrap();
    (ann, bob) = (open_link_from(&bob, &ann), open_link_from(&ann, &bob));
    assert!(bob.notice_text().contains("your game stands"));
    ann.click_columns("3");
    bob = open_link_from(&ann, &bob);
    bob.visit(&late);
    assert!(bob.notice_text().contains("older"));
    assert_eq!(
        [ann.saved_game_moves(), bob.saved_game_moves()],
        [["443"]; 2]
    );
}

/// Returns the tabs of Ann and Bob, after Bob has opened a link from Ann whose first two moves
/// differ from those of his saved game.
fn tabs_after_contradicting_link() -> (Tab, Tab) {
    let mut bob = joined_tab(&inviter_tab("4"), "Bob");
    bob.click_columns("4");
    let reply = link_to_send(&bob).unwrap().replace("pos=44", "pos=12");
    let mut ann = Tab::fresh(&reply);
    ann.click_columns("1");
    let bob = open_link_from(&ann, &bob);
    assert!(bob.notice_text().contains("separate game"));
    (ann, bob)
}

#[test]
fn a_link_that_contradicts_the_saved_game_is_a_second_game_that_goes_on() {
    let (mut ann, mut bob) = tabs_after_contradicting_link();
    bob.click_columns("5");
    ann = open_link_from(&bob, &ann);
    ann.click_columns("3");
    bob = open_link_from(&ann, &bob);
    assert_eq!(
        (bob.notice_text(), bob.saved_game_moves()),
        ("".into(), vec!["12153".into(), "44".into()])
    );
    assert_eq!(ann.saved_game_moves(), ["12153"]);
}

#[test]
fn a_move_that_is_changed_before_it_is_answered_goes_on_with_the_same_game() {
    let mut ann = inviter_tab("4");
    let (first_link, bob) = (link_to_send(&ann).unwrap(), joined_tab(&ann, "Bob"));
    ann.press(Button::Undo);
    ann.click_columns("1");
    let mut bob = open_link_from(&ann, &bob);
    assert!(bob.notice_text().contains("taken their last move back"));
    bob.visit(&first_link);
    assert!(bob.notice_text().contains("older") && bob.saved_game_moves() == ["1"]);
}

#[test]
fn a_contradicted_game_is_never_mistaken_for_the_rematch() {
    let (mut ann, mut bob) = tabs_after_contradicting_link();
    for _ in 0..2 {
        bob.click_columns("2");
        ann = open_link_from(&bob, &ann);
        ann.click_columns("1");
        bob = open_link_from(&ann, &bob);
    }
    ann.press(Button::Rematch);
    assert_eq!(
        open_link_from(&ann, &bob).saved_game_moves(),
        ["", "1212121", "44"]
    );
}

#[test]
fn a_rematch_reports_no_result_if_the_winning_move_replaced_one_that_was_answered() {
    let mut ann = inviter_tab("1");
    let mut bob = joined_tab(&ann, "Bob");
    for anns_move in ["1", "1", "7"] {
        bob.click_columns("2");
        ann = open_link_from(&bob, &ann);
        ann.click_columns(anns_move);
        bob = open_link_from(&ann, &bob);
    }
    bob.click_columns("7");
    ann.press(Button::Undo);
    ann.click_columns("1");
    ann.press(Button::Rematch);
    let bob = open_link_from(&ann, &bob);
    assert_eq!(bob.notice_text(), "This is the rematch.");
}
