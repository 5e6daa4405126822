//! Tests of a friend's links that are out of date, that both players send at once, or that
//! contradict the saved game.

use super::links::{inviter, joined, names, open_link, to_send};
use super::*;

#[test]
fn a_link_with_moves_for_the_visitors_side_says_so() {
    let ann = inviter("1");
    let mut bob = joined(&ann, "Bob");
    bob.click("2");
    let forged = to_send(&bob).unwrap().replace("pos=12", "pos=1272");
    assert!(
        Tab::open(&ann.browser, &forged)
            .told()
            .contains("moves for your side")
    );
}

#[test]
fn a_reply_to_a_move_that_was_then_taken_back_goes_on_with_the_same_game() {
    let mut ann = inviter("4");
    let mut bob = joined(&ann, "Bob");
    bob.click("4");
    ann.press(Button::Undo);
    ann.click("1");
    let ann = open_link(&bob, &ann);
    assert!(ann.told().contains("so that move stands") && ann.saved() == ["44"]);
    let saved = &stored(&ann.browser)[0];
    assert!(saved.tree.contains_visible(&[0]) && saved.main_line().movers[0].role == Role::Person);
}

#[test]
fn two_friends_who_give_one_invitation_the_same_answer_have_a_game_each() {
    let mut ann = inviter("4");
    let (mut bob, mut cy) = (joined(&ann, "Bob"), joined(&ann, "Cy"));
    for (friend, own, notice) in [(&mut bob, "1", ""), (&mut cy, "2", "Another friend")] {
        friend.click("4");
        ann = open_link(friend, &ann);
        assert_eq!(ann.told().split(" has").next(), Some(notice));
        ann.click(own);
        *friend = open_link(&ann, friend);
        friend.click("7");
    }
    for friend in [&bob, &cy] {
        ann = open_link(friend, &ann);
        assert_eq!((ann.told(), names(&ann)), ("".into(), names(friend)));
    }
    assert_eq!(ann.saved(), ["4427", "4417"]);
}

#[test]
fn an_old_link_loses_no_move_and_says_that_it_is_old() {
    let ann = inviter("4");
    let mut bob = joined(&ann, "Bob");
    bob.click("4");
    let again = open_link(&ann, &bob);
    assert_eq!((again.moves(), again.saved().len()), ("44".into(), 1));
    assert!(again.told().contains("older"));
}

#[test]
fn a_move_that_has_been_answered_stands_even_if_the_links_cross() {
    let mut ann = inviter("4");
    let mut bob = joined(&ann, "Bob");
    bob.click("4");
    ann.press(Button::Undo);
    ann.click("1");
    let late = to_send(&ann).unwrap();
    (ann, bob) = (open_link(&bob, &ann), open_link(&ann, &bob));
    assert!(bob.told().contains("your game stands"));
    ann.click("3");
    bob = open_link(&ann, &bob);
    bob.visit(&late);
    assert!(bob.told().contains("older"));
    assert_eq!([ann.saved(), bob.saved()], [["443"]; 2]);
}

/// Returns the tabs of Ann and Bob, after Bob has opened a link from Ann whose first two moves
/// differ from those of his saved game.
fn contradicted() -> (Tab, Tab) {
    let mut bob = joined(&inviter("4"), "Bob");
    bob.click("4");
    let reply = to_send(&bob).unwrap().replace("pos=44", "pos=12");
    let mut ann = Tab::fresh(&reply);
    ann.click("1");
    let bob = open_link(&ann, &bob);
    assert!(bob.told().contains("separate game"));
    (ann, bob)
}

#[test]
fn a_link_that_contradicts_the_saved_game_is_a_second_game_that_goes_on() {
    let (mut ann, mut bob) = contradicted();
    bob.click("5");
    ann = open_link(&bob, &ann);
    ann.click("3");
    bob = open_link(&ann, &bob);
    assert_eq!(
        (bob.told(), bob.saved()),
        ("".into(), vec!["12153".into(), "44".into()])
    );
    assert_eq!(ann.saved(), ["12153"]);
}

#[test]
fn a_move_that_is_changed_before_it_is_answered_goes_on_with_the_same_game() {
    let mut ann = inviter("4");
    let (first_link, bob) = (to_send(&ann).unwrap(), joined(&ann, "Bob"));
    ann.press(Button::Undo);
    ann.click("1");
    let mut bob = open_link(&ann, &bob);
    assert!(bob.told().contains("taken their last move back"));
    bob.visit(&first_link);
    assert!(bob.told().contains("older") && bob.saved() == ["1"]);
}

#[test]
fn a_game_that_was_contradicted_is_never_taken_for_the_rematch() {
    let (mut ann, mut bob) = contradicted();
    for _ in 0..2 {
        bob.click("2");
        ann = open_link(&bob, &ann);
        ann.click("1");
        bob = open_link(&ann, &bob);
    }
    ann.press(Button::Rematch);
    assert_eq!(open_link(&ann, &bob).saved(), ["", "1212121", "44"]);
}
