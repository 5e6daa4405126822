//! A game with a friend elsewhere, carried by links.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::page::record::Step;
use connect_four::page::state::*;
use connect_four::rules::Player;
use tab::Tab;

fn open_link(from: &Tab, to: &Tab) -> Tab {
    assert!(from.state.can_send());
    Tab::open(&to.browser, &from.state.record().letter())
}

fn names(tab: &Tab) -> [String; 2] {
    tab.state
        .record()
        .players()
        .seated
        .clone()
        .map(|entrant| entrant.name)
}

#[test]
fn a_whole_game_goes_back_and_forth_as_one_saved_game_on_each_side() {
    let (mut ann, mut bob) = (Tab::fresh("?size=5x4&first=black"), Tab::fresh(""));
    ann.act(Action::Rename(Player::Black, "A&n+n #1 ❤".into()));
    for _ in 0..3 {
        ann.click("1");
        bob = open_link(&ann, &bob);
        assert!(bob.state.just_dropped() && !bob.state.can_send());
        bob.act(Action::Rename(Player::Red, "Bob".into()));
        bob.click("2");
        ann = open_link(&bob, &ann);
        assert_eq!(ann.state.notice(), None);
    }
    ann.click("1");
    assert_eq!(ann.state.next_step(), Some(NextStep::Send));
    bob = open_link(&ann, &bob);
    assert_eq!(bob.state.next_step(), Some(NextStep::Rematch));
    for tab in [&ann, &bob] {
        assert_eq!(
            (tab.saved(), names(tab)),
            (
                vec!["1212121".into()],
                ["Bob".into(), "A&n+n #1 ❤".to_owned()]
            )
        );
    }
}

#[test]
fn an_old_link_loses_no_move_and_says_that_it_is_old() {
    let mut ann = Tab::fresh("");
    ann.click("4");
    let old = ann.state.record().letter();
    ann.click("45");
    let again = Tab::open(&ann.browser, &old);
    assert_eq!((again.moves(), again.saved().len()), ("445".into(), 1));
    assert!(
        again
            .state
            .notice()
            .unwrap()
            .words(Default::default())
            .contains("older")
    );
}

#[test]
fn a_link_that_contradicts_the_saved_game_is_a_second_game_that_goes_on() {
    let (mut ann, mut bob) = (Tab::fresh(""), Tab::fresh(""));
    ann.click("4");
    bob = open_link(&ann, &bob);
    bob.click("4");
    ann.step(Step::Undo);
    ann.click("1");
    ann = open_link(&bob, &ann);
    assert!(
        ann.state
            .notice()
            .unwrap()
            .words(Default::default())
            .contains("separate game")
    );
    ann.click("5");
    bob = open_link(&ann, &bob);
    bob.click("3");
    ann = open_link(&bob, &ann);
    assert_eq!(
        (ann.state.notice(), ann.saved(), bob.saved()),
        (None, vec!["4453".into(), "1".into()], vec!["4453".into()])
    );
}

#[test]
fn a_link_written_by_hand_gives_names_and_goes_on_with_the_same_players() {
    let mut tab = Tab::fresh("?red=Ann&black=%1B%5BBob");
    assert_eq!(names(&tab), ["Ann", "[Bob"]);
    tab.click("4");
    for (link, games) in [
        ("?pos=44&red=Ann&black=[Bob", 1),
        ("?pos=445&red=Ann&black=Cy&game=../x", 2),
    ] {
        tab.act(Action::Visit(link.into()));
        assert_eq!(tab.saved().len(), games);
    }
}
