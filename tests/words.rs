//! What the page says and offers to the person who is playing.

#![cfg(not(target_family = "wasm"))]

#[path = "common/tab.rs"]
mod tab;

use connect_four::computer::Level;
use connect_four::job::WorkerMessage;
use connect_four::page::state::*;
use connect_four::page::storage::Settings;
use connect_four::rules::{Player, Rules};
use connect_four::text::Colours;
use tab::Tab;

#[test]
fn no_computer_opens_before_its_level_is_chosen_or_it_is_started() {
    for start in [
        Action::SetLevel(Player::Red, Level::Random),
        Action::TogglePause,
    ] {
        let mut tab = Tab::fresh("");
        tab.act(Action::SetMode([true, false]));
        tab.act(Action::NewGame(Rules::new(5, 4, 4).unwrap()));
        tab = tab.reload();
        tab.settle();
        assert_eq!(
            (tab.moves().as_str(), tab.state.remark_words().as_str()),
            ("", "Choose a level, or press Start.")
        );
        tab.act(start);
        tab.settle();
        assert_eq!(tab.moves().len(), 1);
        tab.act(Action::SetLevel(Player::Red, Level::Easy));
        assert_eq!(tab.moves(), "", "another level opens afresh");
    }
}

#[test]
fn a_win_speaks_to_the_person_and_offers_the_next_level() {
    for (level, next) in [
        (Level::Hard, NextStep::Level(Player::Black, Level::Perfect)),
        (Level::Perfect, NextStep::Rematch),
    ] {
        let mut tab = Tab::fresh("?pos=121212");
        tab.act(Action::SetLevel(Player::Black, level));
        assert_eq!(tab.state.status().to_string(), "Your turn");
        tab.click("1");
        assert_eq!(
            (
                tab.state.status().to_string().as_str(),
                tab.state.next_step()
            ),
            ("You win!", Some(next))
        );
        assert_eq!(tab.cues, [Cue::Drop(3, Some(Ending::Win))]);
    }
}

#[test]
fn a_loss_is_told_and_heard_as_one_unless_sound_is_off() {
    for sound in [true, false] {
        let mut tab = Tab::fresh("?pos=121212");
        tab.act(Action::Configure(Settings {
            sound,
            ..Settings::default()
        }));
        tab.act(Action::SetLevel(Player::Black, Level::Easy));
        tab.click("7");
        tab.settle();
        assert_eq!(
            (
                tab.state.status().to_string().as_str(),
                tab.state.next_step()
            ),
            ("The computer wins!", Some(NextStep::Rematch))
        );
        assert_eq!(
            tab.cues.last(),
            sound.then_some(&Cue::Drop(3, Some(Ending::Loss)))
        );
    }
}

#[test]
fn yellow_is_named_everywhere_but_in_a_persons_name() {
    let mut tab = Tab::fresh("?pos=1&red=Blackbeard&size=3x3");
    tab.act(Action::Configure(Settings {
        colours: Colours::Yellow,
        ..Settings::default()
    }));
    assert_eq!(tab.state.status().to_string(), "Yellow's turn");
    tab.click("2");
    assert_eq!(tab.state.speech().1, "Yellow played column 2, row 1.");
    assert_eq!(tab.state.status().to_string(), "Blackbeard's turn (Red)");
}

#[test]
fn a_hint_says_what_its_move_leads_to() {
    for (address, words) in [
        ("?pos=4664454417646623533", "loses"),
        ("?pos=121212", "wins"),
        ("?size=4x4", "draw"),
    ] {
        let mut tab = Tab::fresh(address);
        (0..2).for_each(|_| tab.act(Action::Hint));
        tab.settle();
        assert!(
            tab.state.remark_words().contains(words),
            "{}",
            tab.state.remark_words()
        );
    }
}

#[test]
fn a_stopped_analysis_stays_stopped_when_a_setting_changes() {
    let mut tab = Tab::fresh("?size=8x8");
    tab.act(Action::ToggleAnalysis);
    tab.act(Action::StopAnalysis);
    tab.act(Action::Configure(Settings {
        take_wins: true,
        seconds: 2,
        ..Settings::default()
    }));
    assert!(!tab.state.is_working() && !tab.workers.iter().any(|worker| worker.is_busy()));
}

#[test]
fn a_review_that_lost_its_worker_can_be_tried_again() {
    let mut tab = Tab::fresh("?pos=1212121&size=4x4");
    tab.act(Action::ToggleReview);
    tab.act(Action::FromWorker(
        WorkerId::Solve,
        WorkerMessage::Failed("lost".into()),
    ));
    tab.settle();
    assert!(tab.state.review().is_none());
    tab.accept_offer();
    tab.settle();
    assert_eq!(tab.state.review().unwrap().judged().count(), 7);
}

#[test]
fn perfect_waits_while_the_book_is_on_its_way_and_no_longer() {
    let mut tab = Tab::fresh("");
    tab.workers[WorkerId::Solve as usize].awaits_book = true;
    tab.act(Action::SetLevel(Player::Red, Level::Perfect));
    let due = tab.mail.remove(0);
    tab.act(due);
    (0..200).for_each(|_| tab.work());
    assert!(tab.mail.is_empty());
    tab.workers[WorkerId::Solve as usize].awaits_book = false;
    tab.act(Action::FromWorker(
        WorkerId::Solve,
        WorkerMessage::BookFailed("lost".into()),
    ));
    tab.settle();
    assert_eq!(
        tab.state.remark_words(),
        "That move was a guess: the opening book is missing."
    );
}
