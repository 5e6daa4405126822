//! Tests of the daily puzzle.

use super::*;
use crate::page::shared::DAY_MS;

const DAILY_ADDRESS: &str = "#puzzles&set=daily";
const HOUR_MS: u64 = DAY_MS / 24;

#[test]
fn everyone_gets_the_same_daily_puzzle_and_progress_reaches_other_tabs_and_exports() {
    let (mut home, mut away) = (
        Tab::fresh_and_idle(DAILY_ADDRESS),
        Tab::fresh_and_idle(DAILY_ADDRESS),
    );
    assert_eq!(exercise_board(&home), exercise_board(&away));
    let mut beside = Tab::open(&home.browser, "#puzzles");
    solve_exercise(&mut home);
    let expected = puzzle_stats(&home);
    assert_eq!((expected.solved_streak, expected.daily_streak), (1, 1));
    beside.receive_writes();
    assert_eq!(puzzle_stats(&beside), expected);
    for _ in 0..2 {
        away.import(&home.export());
        assert_eq!(puzzle_stats(&away), expected);
    }
    away.run_until_idle();
    assert!(status_and_remark(&away)[1].starts_with("You have done today's puzzle."));
}

#[test]
fn the_daily_puzzle_depends_on_the_users_local_date() {
    // The simulated clock starts at 08:00 UTC.
    let in_zone = |hours: i32| {
        let mut tab = Tab::on_device("#puzzles", |device| device.utc_offset_minutes = hours * 60);
        tab.run_until_idle();
        tab.act(Learn::SetMode(LearnMode::DailyPuzzle(0)));
        exercise_board(&tab)
    };
    let (london, honolulu) = (in_zone(0), in_zone(-10));
    assert!(in_zone(13) == london && honolulu != london);
    Browser::advance_clock(4 * HOUR_MS);
    assert!(in_zone(-10) == london && in_zone(13) != london);
}

#[test]
fn a_daily_puzzle_finished_just_after_midnight_counts_for_its_own_day() {
    let mut tab = Tab::fresh_and_idle(DAILY_ADDRESS);
    solve_exercise(&mut tab);
    Browser::advance_clock(DAY_MS);
    tab.act_and_wait(Action::CatchUpWithStorage);
    assert!(exercise(&tab).awaits_attempt());
    let second = exercise_board(&tab);
    play_worst_move(&mut tab);
    Browser::advance_clock(16 * HOUR_MS + 1);
    tab.act_and_wait(Action::CatchUpWithStorage);
    solve_exercise(&mut tab);
    assert_eq!(
        (
            &exercise(&tab).starting_game,
            puzzle_stats(&tab).daily_streak
        ),
        (&second, 2)
    );

    tab = tab.reload();
    tab.run_until_idle();
    assert_ne!(exercise_board(&tab), second);
    solve_exercise(&mut tab);
    assert_eq!(puzzle_stats(&tab).daily_streak, 3);
}

#[test]
fn the_daily_puzzle_counts_after_a_reload_without_the_puzzle_file() {
    let first = Tab::fresh_and_idle(DAILY_ADDRESS);
    let mut tab = tab_without_asset_files(&first.browser, first.address());
    solve_exercise(&mut tab);
    assert_eq!(puzzle_stats(&tab).daily_streak, 1);

    let mut late = tab_without_asset_files(&Rc::default(), DAILY_ADDRESS);
    late.act_and_wait(file_fetched_action(AssetFile::Puzzles));
    assert_eq!(late.address(), first.address());
}
