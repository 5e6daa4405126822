//! Tests of the opening drill.

use super::*;
use std::collections::HashSet;

fn drill(address: &str) -> Tab {
    let mut tab = Tab::fresh(address);
    assert!(tab.workers[WorkerId::Solve as usize].is_busy());
    tab.work();
    assert!(tab.workers[WorkerId::Solve as usize].wants_book());
    tab.give_book();
    tab.settle();
    tab
}

#[test]
fn the_defences_vary_among_the_stubborn_ones() {
    let mut tab = drill("#puzzles&set=opening");
    let mut replies = HashSet::new();
    for _ in 0..40 {
        tab.run(Learn::DropChecker(3));
        replies.insert(on_board(&tab).moves()[1] + 1);
        tab.run(Learn::Next);
    }
    assert_eq!(replies, HashSet::from([2, 3, 4, 5, 6]));
}

#[test]
fn any_winning_move_goes_on_to_the_end_of_the_book_and_to_a_plain_win() {
    let mut tab = drill("#puzzles&set=opening");
    for _ in 0..6 {
        let before = on_board(&tab);
        let slowest = scored(&before)
            .into_iter()
            .find(|open| open.bounds.lower() > 0)
            .unwrap();
        tab.run(Learn::DropChecker(slowest.column));
        assert!(exercise(&tab).awaits_attempt());
        let kept = scored(&on_board(&tab)).last().unwrap().bounds.lower();
        assert!((0..=1).contains(&(kept - slowest.bounds.lower())));
    }
    assert!(words(&tab)[1].contains("You have kept the win through the opening!"));
    solve(&mut tab);
    assert!(tab.shared().storage.progress_facts().is_empty());
}

#[test]
fn a_slip_is_stopped_and_met_again_until_it_is_got_right() {
    let mut tab = drill("#puzzle=42&set=opening");
    tab.run(Learn::DropChecker(3));
    assert_eq!(words(&tab)[0], "Column 4 only draws");
    assert!(words(&tab)[1].ends_with("Columns 2 and 6 would have kept it."));
    // A right move does not count as a correction if the user has just been shown the answer.
    tab.run(Learn::DropChecker(5));
    let moves = write_moves(&on_board(&tab));
    tab = tab.reload();
    tab.give_book();
    tab.settle();
    assert_eq!((write_moves(&on_board(&tab)), moves.len()), (moves, 4));

    let meets_it = |tab: &mut Tab| {
        (0..30).any(|_| {
            tab.act(Learn::Next);
            write_moves(&on_board(tab)) == "42"
        })
    };
    for _ in 0..2 {
        assert!(meets_it(&mut tab));
        assert_eq!(label(&tab), "You missed this before");
        tab.run(Learn::DropChecker(1));
        assert!(!meets_it(&mut tab));
        tab.visit("#puzzle=42&set=opening");
        fail(&mut tab);
    }
}
