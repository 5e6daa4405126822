//! Tests of learning from the user's own mistakes.

use super::*;

/// Returns a tab that is reviewing a game played by links, in which the user's moves 5 and 7 were
/// errors.
fn tab_with_reviewed_game() -> Tab {
    play_and_review(Tab::fresh(""), "g")
}

/// Plays a game by links in which the user's moves 5 and 7 are errors, and reviews it.
fn play_and_review(mut tab: Tab, game_id: &str) -> Tab {
    tab.visit(&format!("?size=4x4&connect=3&game={game_id}"));
    for (own, reply) in [("1", "14"), ("1", "1414"), ("2", "141422")] {
        tab.click_columns(own);
        tab.visit(&format!("?pos={reply}&size=4x4&connect=3&game={game_id}"));
    }
    tab.click_columns("2");
    tab.press(Button::FinishOnThisDevice);
    tab.act_and_wait(Play::ToggleReview);
    tab
}

#[test]
fn learning_goes_through_the_persons_own_errors_and_keeps_them_for_later() {
    let mut tab = tab_with_reviewed_game();
    let errors = tab.game().mistake_indices(tab.shared().for_game());
    assert!(
        errors.contains(&4) && errors.contains(&6) && errors.iter().all(|index| index % 2 == 0)
    );
    let errors = Vec::from_iter(errors.into_iter().map(|moves| tab.board().prefix(moves)));
    tab.act(Play::LearnFromMistakes);
    for error in &errors {
        tab.run_until_idle();
        assert_eq!(exercise_board(&tab), *error);
        assert!(
            exercise(&tab).marks().is_empty()
                && tab
                    .learn()
                    .hinted_column(tab.shared().for_learn())
                    .is_none()
        );
        play_worst_move(&mut tab);
        tab.act_and_wait(Learn::Retry);
        solve_exercise(&mut tab);
        tab.act_and_wait(Learn::NextExercise);
    }
    assert_eq!(
        (tab.game().is_reviewing(), tab.move_lines()),
        (true, vec!["1414222".into()])
    );

    tab = Tab::open(&tab.browser, "#puzzles");
    for remaining in (0..=errors.len()).rev() {
        tab.act_and_wait(Learn::SetMode(LearnMode::Mistakes));
        assert_eq!(
            exercise_label(&tab),
            if remaining > 0 {
                format!("Mistake 1 of {remaining}")
            } else {
                String::new()
            }
        );
        if remaining > 0 {
            solve_exercise(&mut tab);
        }
    }
}

#[test]
fn a_reload_back_and_forward_return_to_the_same_puzzle_of_the_same_set() {
    let choices = [
        LearnMode::Mistakes,
        LearnMode::DailyPuzzle(0),
        LearnMode::OpeningDrill(None),
        LearnMode::Course("centre".into(), 1),
        LearnMode::TacticPuzzles(2),
    ]
    .map(Some);
    for set in choices.into_iter().chain([None]) {
        let mut tab = tab_with_reviewed_game();
        tab.act_and_wait(Play::LearnFromMistakes);
        tab.act(set.map_or(Learn::NextExercise, Learn::SetMode));
        let seen = |tab: &Tab| {
            (
                tab.learn().mode.clone(),
                exercise_board(tab),
                exercise_label(tab),
            )
        };
        let before = seen(&tab);
        tab = tab.reload();
        tab.deliver_pending();
        assert_eq!(seen(&tab), before);
        tab.go_in_history(-1);
        assert!(tab.game().is_reviewing());
        tab.go_in_history(1);
        assert_eq!(seen(&tab), before);
    }
}

#[test]
fn a_mistake_can_be_removed() {
    let mut tab = Tab::open(&tab_with_reviewed_game().browser, "#puzzles&set=mistakes");
    let all = tab.learn().progress.uncorrected_mistakes().len();
    assert_eq!(exercise_label(&tab), format!("Mistake 1 of {all}"));
    tab.act(Learn::RemoveMistake);
    assert_eq!(
        exercise_label(&tab.reload()),
        format!("Mistake 1 of {}", all - 1)
    );
}

#[test]
fn a_new_reviews_mistakes_are_there_when_they_are_next_opened() {
    let mut tab = Tab::fresh_and_idle("#puzzles&set=mistakes");
    assert_eq!(status_and_remark(&tab)[0], "No mistakes to correct");
    tab = play_and_review(tab, "g");
    tab.act_and_wait(LEARN);
    tab.act_and_wait(Learn::SetMode(LearnMode::Mistakes));
    assert!(exercise_label(&tab).starts_with("Mistake 1 of"));
}

#[test]
fn a_corrected_mistake_returns_if_it_is_made_again_but_not_if_it_is_reviewed_again() {
    let mut tab = tab_with_reviewed_game();
    let all = tab.uncorrected_mistakes().len();
    for game_id in ["second", "third"] {
        tab.act_and_wait(LEARN);
        tab.act_and_wait(Learn::SetMode(LearnMode::Mistakes));
        for _ in 0..all {
            solve_exercise(&mut tab);
            tab.act_and_wait(Learn::NextExercise);
        }
        tab.act_and_wait(Learn::Leave);
        tab = tab.reload();
        tab.run_until_idle();
        assert!(tab.game().review_results(tab.shared().for_game()).is_some());
        assert_eq!(tab.uncorrected_mistakes().len(), 0);
        tab = play_and_review(tab, game_id);
        assert_eq!(tab.uncorrected_mistakes().len(), all);
    }
}

#[test]
fn a_removed_mistake_can_be_put_back() {
    let mut tab = Tab::open(&tab_with_reviewed_game().browser, "#puzzles&set=mistakes");
    let (all, first) = (tab.uncorrected_mistakes().len(), exercise_board(&tab));
    for _ in 0..2 {
        (0..2).for_each(|_| tab.act(Learn::RemoveMistake));
        assert_eq!(tab.uncorrected_mistakes().len(), all - 2);
        (0..3).for_each(|_| tab.act(Learn::RestoreMistake));
        assert_eq!(
            (tab.uncorrected_mistakes().len(), exercise_board(&tab)),
            (all, first.clone())
        );
    }
}

#[test]
fn a_reload_does_not_erase_the_penalty_for_hints_or_a_wrong_move() {
    let mut tab = Tab::open(&tab_with_reviewed_game().browser, "#puzzles&set=mistakes");
    let all = tab.uncorrected_mistakes().len();
    tab.run_until_idle();
    (0..2).for_each(|_| tab.act_and_wait(Learn::Hint));
    tab = tab.reload();
    solve_exercise(&mut tab);
    assert_eq!(tab.uncorrected_mistakes().len(), all);
    tab.act_and_wait(Learn::SetMode(LearnMode::Mistakes));
    solve_exercise(&mut tab);
    assert_eq!(tab.uncorrected_mistakes().len(), all - 1);

    tab.load_opening_book();
    tab.act_and_wait(Learn::SetMode(LearnMode::OpeningDrill(None)));
    play_worst_move(&mut tab);
    tab = tab.reload();
    tab.load_opening_book();
    tab.act_and_wait(Learn::DropChecker(3));
    assert_eq!(
        (
            exercise_board(&tab).moves().len(),
            tab.learn().progress.missed_openings().len()
        ),
        (2, 1)
    );
}
