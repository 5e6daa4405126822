//! Tests of learning from the user's own mistakes.

use super::*;

/// Returns a tab that is reviewing a game played by links, in which the user's moves 5 and 7 were
/// errors.
fn reviewed() -> Tab {
    play_and_review(Tab::fresh(""), "g")
}

/// Plays a game by links in which the user's moves 5 and 7 are errors, and reviews it.
fn play_and_review(mut tab: Tab, id: &str) -> Tab {
    tab.visit(&format!("?size=4x4&connect=3&game={id}"));
    for (own, reply) in [("1", "14"), ("1", "1414"), ("2", "141422")] {
        tab.click(own);
        tab.visit(&format!("?pos={reply}&size=4x4&connect=3&game={id}"));
    }
    tab.click("2");
    tab.press(Button::FinishOnThisDevice);
    tab.run(Play::ToggleReview);
    tab
}

#[test]
fn learning_goes_through_the_persons_own_errors_and_keeps_them_for_later() {
    let mut tab = reviewed();
    let errors = tab.game().mistake_indices(tab.shared().for_game());
    assert!(
        errors.contains(&4) && errors.contains(&6) && errors.iter().all(|index| index % 2 == 0)
    );
    let errors = Vec::from_iter(errors.into_iter().map(|moves| tab.board().prefix(moves)));
    tab.act(Play::LearnFromMistakes);
    for error in &errors {
        tab.settle();
        assert_eq!(on_board(&tab), *error);
        assert!(
            exercise(&tab).marks().is_empty()
                && tab
                    .learn()
                    .hinted_column(tab.shared().for_learn())
                    .is_none()
        );
        fail(&mut tab);
        tab.run(Learn::Retry);
        solve(&mut tab);
        tab.run(Learn::Next);
    }
    assert_eq!(
        (tab.game().is_reviewing(), tab.lines()),
        (true, vec!["1414222".into()])
    );

    tab = Tab::open(&tab.browser, "#puzzles");
    for left in (0..=errors.len()).rev() {
        tab.run(Learn::SetMode(LearnMode::Mistakes));
        assert_eq!(
            label(&tab),
            if left > 0 {
                format!("Mistake 1 of {left}")
            } else {
                String::new()
            }
        );
        if left > 0 {
            solve(&mut tab);
        }
    }
}

#[test]
fn a_reload_back_and_forward_return_to_the_same_puzzle_of_the_same_set() {
    let choices = [
        LearnMode::Mistakes,
        LearnMode::Daily(0),
        LearnMode::OpeningDrill,
        LearnMode::Course("centre".into(), 1),
        LearnMode::Theme(2),
    ]
    .map(Some);
    for set in choices.into_iter().chain([None]) {
        let mut tab = reviewed();
        tab.run(Play::LearnFromMistakes);
        tab.act(set.map_or(Learn::Next, Learn::SetMode));
        let seen = |tab: &Tab| (tab.learn().mode.clone(), on_board(tab), label(tab));
        let before = seen(&tab);
        tab = tab.reload();
        tab.deliver();
        assert_eq!(seen(&tab), before);
        tab.travel(-1);
        assert!(tab.game().is_reviewing());
        tab.travel(1);
        assert_eq!(seen(&tab), before);
    }
}

#[test]
fn a_mistake_can_be_removed() {
    let mut tab = Tab::open(&reviewed().browser, "#puzzles&set=mistakes");
    let all = tab.learn().progress.uncorrected_mistakes().len();
    assert_eq!(label(&tab), format!("Mistake 1 of {all}"));
    tab.act(Learn::RemoveMistake);
    assert_eq!(label(&tab.reload()), format!("Mistake 1 of {}", all - 1));
}

#[test]
fn a_new_reviews_mistakes_are_there_when_they_are_next_opened() {
    let mut tab = Tab::settled("#puzzles&set=mistakes");
    assert_eq!(words(&tab)[0], "No mistakes to mend");
    tab = play_and_review(tab, "g");
    tab.run(LEARN);
    tab.run(Learn::SetMode(LearnMode::Mistakes));
    assert!(label(&tab).starts_with("Mistake 1 of"));
}

fn left_to_mend(tab: &Tab) -> usize {
    super::super::LearnProgress::load(&tab.shared().storage)
        .uncorrected_mistakes()
        .len()
}

#[test]
fn a_mistake_that_is_made_again_comes_back_but_not_one_that_is_reviewed_again() {
    let mut tab = reviewed();
    let all = left_to_mend(&tab);
    for id in ["second", "third"] {
        tab.run(LEARN);
        tab.run(Learn::SetMode(LearnMode::Mistakes));
        for _ in 0..all {
            solve(&mut tab);
            tab.run(Learn::Next);
        }
        tab.run(Learn::Leave);
        tab = tab.reload();
        tab.settle();
        assert!(tab.game().review(tab.shared().for_game()).is_some());
        assert_eq!(left_to_mend(&tab), 0);
        tab = play_and_review(tab, id);
        assert_eq!(left_to_mend(&tab), all);
    }
}

#[test]
fn a_removed_mistake_can_be_put_back() {
    let mut tab = Tab::open(&reviewed().browser, "#puzzles&set=mistakes");
    let (all, first) = (left_to_mend(&tab), on_board(&tab));
    for _ in 0..2 {
        (0..2).for_each(|_| tab.act(Learn::RemoveMistake));
        assert_eq!(left_to_mend(&tab), all - 2);
        (0..3).for_each(|_| tab.act(Learn::RestoreMistake));
        assert_eq!((left_to_mend(&tab), on_board(&tab)), (all, first.clone()));
    }
}

#[test]
fn a_reload_does_not_make_up_for_hints_or_a_slip() {
    let mut tab = Tab::open(&reviewed().browser, "#puzzles&set=mistakes");
    let all = left_to_mend(&tab);
    tab.settle();
    (0..2).for_each(|_| tab.run(Learn::Hint));
    tab = tab.reload();
    solve(&mut tab);
    assert_eq!(left_to_mend(&tab), all);
    tab.run(Learn::SetMode(LearnMode::Mistakes));
    solve(&mut tab);
    assert_eq!(left_to_mend(&tab), all - 1);

    tab.give_book();
    tab.run(Learn::SetMode(LearnMode::OpeningDrill));
    fail(&mut tab);
    tab = tab.reload();
    tab.give_book();
    tab.run(Learn::DropChecker(3));
    assert_eq!(
        (
            on_board(&tab).moves().len(),
            tab.learn().progress.missed_openings().len()
        ),
        (2, 1)
    );
}
