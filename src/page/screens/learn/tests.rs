//! Puzzles, and learning from mistakes.

use crate::page::testing::*;

fn exercise(tab: &Tab) -> &super::Exercise {
    tab.learn().exercise.as_ref().unwrap()
}

fn on_board(tab: &Tab) -> Game {
    exercise(tab).game()
}

fn words(tab: &Tab) -> [String; 2] {
    tab.learn().words(tab.shared())
}

fn standing(tab: &Tab) -> Standing {
    tab.learn().progress.standing(tab.shared().now)
}

/// The open columns of the puzzle, from the worst to the best.
fn ranked(tab: &Tab) -> Vec<usize> {
    let mut columns = Solver::new(8).solve_columns(on_board(tab).position(), Goal::Score, || false);
    columns.sort_by_key(|open| open.bounds.lower());
    columns.iter().map(|open| open.column).collect()
}

fn solve(tab: &mut Tab) {
    while !exercise(tab).is_solved() {
        assert!(exercise(tab).is_asking());
        tab.run(Learn::Drop(*ranked(tab).last().unwrap()));
    }
}

fn fail(tab: &mut Tab) {
    tab.run(Learn::Drop(ranked(tab)[0]));
    assert!(exercise(tab).is_refuted());
}

/// The review of a game by link, in which the visitor erred with moves 5 and 7.
fn reviewed() -> Tab {
    let mut tab = Tab::fresh("?size=4x4&connect=3&game=g");
    for (own, reply) in [("1", "14"), ("1", "1414"), ("2", "141422")] {
        tab.click(own);
        tab.visit(&format!("?pos={reply}&size=4x4&connect=3&game=g"));
    }
    tab.click("2");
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
        assert_eq!(on_board(&tab).moves().len(), error.moves().len() + 1);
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
            tab.learn().label(),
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
fn a_puzzle_accepts_any_move_that_keeps_the_result_and_refutes_the_others() {
    let mut tab = Tab::settled("#puzzle=1717&size=7x4&connect=3&first=black");
    assert_eq!(words(&tab), ["Black to move", "Find a move that wins."]);
    tab.run(Learn::Drop(3));
    assert_eq!(words(&tab)[0], "Column 4 loses");
    assert!(!exercise(&tab).marks().is_empty());
    tab.run(Learn::Drop(0));
    assert_eq!(words(&tab)[0], "Solved, with help");

    // Column 4 would win at once; column 1 wins in 8.
    let mut tab = Tab::fresh("#puzzle=414141");
    tab.workers[WorkerId::Solve as usize]
        .set_book(
            include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/book-7x6.bin")).to_vec(),
        )
        .unwrap();
    tab.run(Learn::Drop(0));
    assert_eq!(on_board(&tab).moves().len(), 8);
    solve(&mut tab);
    assert!(tab.saved().is_empty());
}

#[test]
fn the_level_follows_the_results_and_only_a_first_try_counts() {
    let mut tab = Tab::settled("#puzzles");
    let mut seen = Vec::new();
    for solved in 0..7 {
        assert_eq!(exercise(&tab).rating.unwrap().1, 1 + solved / 3);
        assert!(!seen.contains(&on_board(&tab)));
        seen.push(on_board(&tab));
        solve(&mut tab);
        tab.run(Learn::Next);
    }
    assert_eq!((standing(&tab).level, standing(&tab).streak), (3, 7));
    let hard = on_board(&tab);
    fail(&mut tab);
    tab = tab.reload();
    tab.settle();
    assert_eq!(on_board(&tab), hard);
    solve(&mut tab);
    assert_eq!((standing(&tab).level, standing(&tab).streak), (2, 0));
}

#[test]
fn the_daily_puzzle_is_everyones_and_progress_follows_tabs_and_exports() {
    let daily = || Tab::settled("#puzzles&set=daily");
    let (mut home, mut away) = (daily(), daily());
    assert_eq!(on_board(&home), on_board(&away));
    let mut beside = Tab::open(&home.browser, "#puzzles");
    solve(&mut home);
    let expected = Standing {
        level: 1,
        streak: 1,
        days: 1,
    };
    beside.hear();
    assert_eq!([standing(&home), standing(&beside)], [expected; 2]);

    for _ in 0..2 {
        away.import(&home.export());
        assert_eq!(standing(&away), expected);
    }
}

#[test]
fn stored_progress_opens_whole() {
    let items: std::collections::BTreeMap<String, String> =
        serde_json::from_str(include_str!(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/tests/data/storage-v2/puzzles.json"
        )))
        .unwrap();
    let mut tab = Tab::open(&Browser::holding(items), "#puzzles");
    // The tests' clock stands at day 20833, so that run of days goes on.
    assert_eq!(
        standing(&tab),
        Standing {
            level: 2,
            streak: 3,
            days: 2
        }
    );
    tab.run(Learn::Choose(Mode::Mistakes));
    assert_eq!(
        (on_board(&tab).moves(), tab.learn().label().as_str()),
        (&[1, 3][..], "Mistake 1 of 1")
    );
}

#[test]
fn a_bad_link_or_a_missing_file_is_told_and_next_tries_again() {
    let mut tab = Tab::fresh("#puzzle=1212121");
    assert!(matches!(tab.notice(), Some(Notice::BadLink(_))));
    tab.mail.clear();
    tab.run(Action::Fetched(Some("<html>Please log in</html>".into())));
    assert_eq!(words(&tab)[0], "No puzzles");
    tab.run(Learn::Next);
    assert!(tab.learn().exercise.is_some());
}

#[test]
fn a_reload_back_and_forward_return_to_the_same_puzzle_of_the_same_set() {
    let choices = [Mode::Mistakes, Mode::Daily, Mode::Theme(2)].map(Some);
    for set in choices.into_iter().chain([None]) {
        let mut tab = reviewed();
        tab.run(Play::LearnFromMistakes);
        tab.run(set.map_or(Learn::Next, Learn::Choose));
        let seen = |tab: &Tab| (tab.learn().set.clone(), on_board(tab), tab.learn().label());
        let before = seen(&tab);
        tab = tab.reload();
        tab.settle();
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
    let all = tab.shared().progress().mistakes().len();
    assert_eq!(tab.learn().label(), format!("Mistake 1 of {all}"));
    tab.act(Learn::Remove);
    assert_eq!(
        tab.reload().learn().label(),
        format!("Mistake 1 of {}", all - 1)
    );
}

#[test]
fn a_try_that_loses_its_worker_is_taken_back_and_can_be_made_again() {
    let mut tab = Tab::fresh("#puzzle=1717&size=7x4&connect=3");
    tab.act(Learn::Drop(0));
    tab.fail(WorkerId::Solve);
    assert!(exercise(&tab).is_asking());
    assert_eq!(
        tab.notice().unwrap().words(),
        "The solving worker failed (lost)."
    );
    tab.run(Learn::Drop(0));
    assert_eq!((words(&tab)[0].as_str(), tab.notice()), ("Solved!", None));
}
