//! Tests of which puzzle comes next, of the feedback on an attempt, and of the progress that is
//! stored.

use super::super::pack;
use super::*;
use crate::page::shared::DAY_MS;
use std::collections::HashMap;

fn puzzle_rating(tab: &Tab) -> u32 {
    pack::find_entry(&tab.shared().downloads, &exercise(tab).starting_game)
        .unwrap()
        .rating
}

#[test]
fn at_most_one_new_user_in_fifty_gets_the_same_first_puzzle() {
    let mut firsts: HashMap<String, usize> = HashMap::new();
    for _ in 0..1000 {
        let mut tab = Tab::fresh("#puzzles");
        tab.deliver_pending();
        assert!(puzzle_rating(&tab).abs_diff(700) <= 150);
        *firsts
            .entry(write_moves(&exercise_board(&tab)))
            .or_default() += 1;
    }
    let most = firsts.values().max().unwrap();
    println!("{} puzzles, and the commonest {most} times", firsts.len());
    assert!(*most <= 20);
}

#[test]
fn the_rating_follows_the_results_and_only_a_first_try_counts() {
    let mut tab = Tab::fresh_and_idle("#puzzles");
    let mut seen = Vec::new();
    for _ in 0..12 {
        let before = puzzle_stats(&tab).rating;
        assert!(
            puzzle_rating(&tab).abs_diff(before) <= 150 && !seen.contains(&exercise_board(&tab))
        );
        seen.push(exercise_board(&tab));
        solve_exercise(&mut tab);
        assert!(puzzle_stats(&tab).rating > before && status_and_remark(&tab)[0] == "Solved!");
        tab.act_and_wait(Learn::NextExercise);
    }
    let (hard, high) = (exercise_board(&tab), puzzle_stats(&tab));
    assert!(
        (1300..1900).contains(&high.rating) && high.solved_streak == 12,
        "{high:?}"
    );
    play_worst_move(&mut tab);
    let low = puzzle_stats(&tab);
    assert!(low.rating < high.rating && low.solved_streak == 0);
    tab = tab.reload();
    tab.run_until_idle();
    assert_eq!(exercise_board(&tab), hard);
    solve_exercise(&mut tab);
    assert_eq!(puzzle_stats(&tab), low);
}

#[test]
fn a_failed_puzzle_comes_back_later_until_it_is_solved() {
    let mut tab = Tab::fresh_and_idle("#puzzles");
    let failed = exercise_board(&tab);
    play_worst_move(&mut tab);
    let comes_back = |tab: &mut Tab| {
        (0..40).any(|_| {
            tab.act(Learn::NextExercise);
            exercise_board(tab) == failed
        })
    };
    assert!(!comes_back(&mut tab));
    for _ in 0..4 {
        tab.act_and_wait(Learn::NextExercise);
        solve_exercise(&mut tab);
    }
    assert!(comes_back(&mut tab));
    assert_eq!(exercise_label(&tab), "You missed this before");
    play_worst_move(&mut tab);
    solve_exercise(&mut tab);
    assert!(comes_back(&mut tab));
    solve_exercise(&mut tab);
    Browser::advance_clock(DAY_MS);
    assert!(!comes_back(&mut tab));
}

#[test]
fn the_first_hint_is_free_and_warns_that_the_second_is_not() {
    let mut tab = Tab::fresh("#puzzle=4455");
    // Two presses count as one if the first hint has not yet appeared.
    tab.act(Learn::Hint);
    tab.act_and_wait(Learn::Hint);
    assert_eq!(
        status_and_remark(&tab)[1],
        "Hint: you can make two ways to win at once. Press again for the column, which counts as a miss."
    );
    assert!(tab.shared().storage.progress_facts().is_empty());
    tab.act_and_wait(Learn::Hint);
    tab.act_and_wait(Learn::DropChecker(
        tab.learn().hinted_column(tab.shared().for_learn()).unwrap(),
    ));
    assert_eq!(
        (
            status_and_remark(&tab)[0].as_str(),
            puzzle_stats(&tab).solved_streak
        ),
        ("Solved, with help", 0)
    );
}

#[test]
fn a_refutation_is_shown_a_checker_at_a_time_and_then_its_threats_are_marked() {
    let mut tab = Tab::fresh_and_idle("#puzzle=445");
    tab.act(Learn::DropChecker(0));
    let mut boards = vec![write_moves(&exercise_board(&tab))];
    while !tab.pending_actions.is_empty() || tab.has_busy_worker() {
        assert!(exercise(&tab).marks().is_empty() || boards.len() == 2);
        tab.step_workers();
        tab.deliver_pending();
        boards.push(write_moves(&exercise_board(&tab)));
        boards.dedup();
    }
    assert_eq!(boards, ["4451", "44513"]);
    assert_eq!(
        status_and_remark(&tab),
        [
            "Column 1 loses",
            "The computer plays column 3. Now the computer can win in column 2 or 6, and only one can be blocked."
        ]
    );
    let marked = exercise(&tab)
        .marks()
        .into_iter()
        .map(|(cell, _)| cell.column);
    assert_eq!(Vec::from_iter(marked), [1, 5]);
    tab.act_and_wait(Learn::Retry);
    assert_eq!(write_moves(&exercise_board(&tab)), "445");
}

#[test]
fn a_puzzle_on_any_board_accepts_any_right_move() {
    let mut tab = Tab::fresh_and_idle("#puzzle=1717&size=7x4&connect=3&first=black");
    assert_eq!(
        status_and_remark(&tab),
        ["You play Black", "Find the move that wins."]
    );
    tab.act_and_wait(Learn::DropChecker(3));
    assert_eq!(status_and_remark(&tab)[0], "You missed a win");
    tab.act_and_wait(Learn::DropChecker(0));
    assert_eq!(status_and_remark(&tab)[0], "Solved, with help");
    assert!(tab.saved_game_moves().is_empty());

    for column in [2, 5] {
        let mut tab = Tab::fresh_and_idle("#puzzle=4455");
        tab.act_and_wait(Learn::DropChecker(column));
        assert_eq!(status_and_remark(&tab)[0], "Solved!");
    }
}

#[test]
fn a_slower_win_is_not_held_against_the_person() {
    let mut tab = Tab::fresh("#puzzle=4455");
    tab.load_opening_book();
    tab.act_and_wait(Learn::DropChecker(3));
    assert_eq!(status_and_remark(&tab)[0], "There is a quicker win");
    tab.act_and_wait(Learn::DropChecker(2));
    assert_eq!(
        (
            status_and_remark(&tab)[0].as_str(),
            puzzle_stats(&tab).solved_streak
        ),
        ("Solved!", 1)
    );
}

#[test]
fn a_puzzle_solved_before_the_puzzle_file_arrives_is_rated_afterwards() {
    let mut first = Tab::fresh_and_idle("#puzzles");
    let mut tab = tab_without_asset_files(&Rc::default(), first.address());
    solve_exercise(&mut first);
    solve_exercise(&mut tab);
    assert_eq!(puzzle_stats(&tab).rating, 700);
    tab = tab.reload();
    tab.run_until_idle();
    assert_eq!(puzzle_stats(&tab), puzzle_stats(&first));
    assert!(puzzle_stats(&tab).rating > 700);
}

#[test]
fn a_bad_link_or_a_missing_file_is_reported_and_next_tries_again() {
    let mut tab = tab_without_asset_files(&Rc::default(), "#puzzle=1212121");
    assert_eq!(tab.notice(), Some(Notice::PuzzleLinkIsOver));
    // An earlier release's puzzle file had lines in this format, which the page cannot read.
    tab.act_and_wait(Action::FileFetched(
        AssetFile::Puzzles,
        "4455|two-threats|2".into(),
    ));
    assert_eq!(status_and_remark(&tab)[0], "Nothing to show");
    tab.act_and_wait(Learn::NextExercise);
    assert!(tab.learn().exercise.is_some() && tab.notice().is_none());

    solve_exercise(&mut tab);
    tab.visit("#puzzle=99");
    assert!(exercise(&tab).awaits_attempt() && tab.notice().is_some());
}

#[test]
fn a_theme_gives_only_its_own_puzzles() {
    for theme in 0..7 {
        let mut tab = Tab::fresh(&format!("#puzzles&set=theme-{theme}"));
        tab.deliver_pending();
        for _ in 0..5 {
            assert_eq!(
                pack::find_entry(&tab.shared().downloads, &exercise_board(&tab))
                    .unwrap()
                    .theme_index,
                theme
            );
            tab.act(Learn::NextExercise);
        }
    }
}

#[test]
fn an_attempt_whose_worker_fails_is_taken_back_and_can_be_made_again() {
    let mut tab = Tab::fresh("#puzzle=1717&size=7x4&connect=3");
    tab.act(Learn::DropChecker(0));
    tab.fail_worker(WorkerId::Solve);
    assert!(exercise(&tab).awaits_attempt());
    assert_eq!(tab.notice_text(), "The solving worker failed (lost).");
    tab.act_and_wait(Learn::DropChecker(0));
    assert_eq!(
        (status_and_remark(&tab)[0].as_str(), tab.notice()),
        ("Solved!", None)
    );
}

#[test]
fn an_attempt_that_cannot_be_judged_in_time_is_taken_back() {
    let mut tab = Tab::fresh("#puzzle=55&size=10x10");
    tab.worker_ticks_ms = [500; 2];
    tab.run_until_idle();
    assert_eq!(
        status_and_remark(&tab)[1],
        "This position could not be solved in the time allowed."
    );
    tab.act_and_wait(Learn::DropChecker(4));
    assert!(exercise(&tab).awaits_attempt() && tab.notice().is_some());
    assert!(tab.shared().storage.progress_facts().is_empty());
}

fn tab_from_fixture(fixture: &str, address: &str) -> Tab {
    let mut tab = Tab::open(&Browser::from_fixture(fixture), address);
    tab.deliver_pending();
    tab
}

#[test]
fn stored_progress_loads_completely() {
    let mut tab = tab_from_fixture(
        include_str!("../../../../../tests/data/storage-v2/puzzles.json"),
        "#puzzles",
    );
    // The fixture holds one failure and three successes, all at difficulty 1. The simulated clock
    // starts on day 20833.
    let expected = PuzzleStats {
        rating: 805,
        solved_streak: 3,
        daily_streak: 2,
    };
    assert_eq!(puzzle_stats(&tab), expected);
    assert_eq!(
        Vec::from_iter(
            tab.learn()
                .progress
                .puzzles_due_for_retry(tab.shared().env.now())
                .iter()
                .map(write_moves)
        ),
        ["112"]
    );
    tab.act(Learn::SetMode(LearnMode::Mistakes));
    assert_eq!(
        (exercise_board(&tab).moves(), exercise_label(&tab).as_str()),
        (&[1, 3][..], "Mistake 1 of 1")
    );

    let tab = tab_from_fixture(
        include_str!("../../../../../tests/data/storage-v2/learn.json"),
        "#course",
    );
    assert_eq!(tab.address(), "#course=wins-now&step=3");
    assert_eq!(
        (puzzle_stats(&tab).rating, puzzle_stats(&tab).solved_streak),
        (840, 2)
    );
    let missed = tab.learn().progress.missed_openings();
    assert_eq!(Vec::from_iter(missed.iter().map(write_moves)), ["43", "44"]);
}
