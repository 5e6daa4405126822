//! Learning from one's own mistakes.

use super::*;

/// The review of a game by link, in which the visitor erred with moves 5 and 7.
fn reviewed() -> Tab {
    review_in(Tab::fresh(""))
}

fn review_in(mut tab: Tab) -> Tab {
    tab.visit("?size=4x4&connect=3&game=g");
    for (own, reply) in [("1", "14"), ("1", "1414"), ("2", "141422")] {
        tab.click(own);
        tab.visit(&format!("?pos={reply}&size=4x4&connect=3&game=g"));
    }
    tab.click("2");
    tab.press(Button::FinishHere);
    tab.run(Play::ToggleReview);
    tab
}

#[test]
fn learning_goes_through_the_persons_own_errors_and_keeps_them_for_later() {
    let mut tab = reviewed();
    let errors = tab.game().errors(tab.shared());
    assert!(
        errors.contains(&4) && errors.contains(&6) && errors.iter().all(|index| index % 2 == 0)
    );
    let errors = Vec::from_iter(errors.into_iter().map(|moves| tab.board().prefix(moves)));
    tab.act(Play::LearnFromMistakes);
    for error in &errors {
        tab.settle();
        assert_eq!(on_board(&tab), *error);
        assert!(
            exercise(&tab).marks().is_empty() && tab.learn().hinted_column(tab.shared()).is_none()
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
        tab.run(Learn::Choose(Mode::Mistakes));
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
        Mode::Mistakes,
        Mode::Daily(0),
        Mode::Opening,
        Mode::Course("centre".into(), 1),
        Mode::Theme(2),
    ]
    .map(Some);
    for set in choices.into_iter().chain([None]) {
        let mut tab = reviewed();
        tab.run(Play::LearnFromMistakes);
        tab.act(set.map_or(Learn::Next, Learn::Choose));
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
    let all = tab.learn().progress.mistakes().len();
    assert_eq!(label(&tab), format!("Mistake 1 of {all}"));
    tab.act(Learn::Remove);
    assert_eq!(label(&tab.reload()), format!("Mistake 1 of {}", all - 1));
}

#[test]
fn a_new_reviews_mistakes_are_there_when_they_are_next_opened() {
    let mut tab = Tab::settled("#puzzles&set=mistakes");
    assert_eq!(words(&tab)[0], "No mistakes to mend");
    tab = review_in(tab);
    tab.run(LEARN);
    tab.run(Learn::Choose(Mode::Mistakes));
    assert!(label(&tab).starts_with("Mistake 1 of"));
}
