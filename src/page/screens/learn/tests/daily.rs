//! Tests of the daily puzzle.

use super::*;
use crate::page::shared::DAY_MS;

const DAILY: &str = "#puzzles&set=daily";
const HOUR: u64 = DAY_MS / 24;

#[test]
fn it_is_everyones_and_progress_follows_tabs_and_exports() {
    let (mut home, mut away) = (Tab::settled(DAILY), Tab::settled(DAILY));
    assert_eq!(on_board(&home), on_board(&away));
    let mut beside = Tab::open(&home.browser, "#puzzles");
    solve(&mut home);
    let expected = standing(&home);
    assert_eq!((expected.solved_streak, expected.daily_streak), (1, 1));
    beside.hear();
    assert_eq!(standing(&beside), expected);
    for _ in 0..2 {
        away.import(&home.export());
        assert_eq!(standing(&away), expected);
    }
    away.settle();
    assert!(words(&away)[1].starts_with("You have done today's puzzle."));
}

#[test]
fn it_follows_the_persons_own_date() {
    // The simulated clock starts at 08:00 UTC.
    let in_zone = |hours: i32| {
        let mut tab = Tab::on_device("#puzzles", |device| device.utc_offset_minutes = hours * 60);
        tab.settle();
        tab.act(Learn::SetMode(LearnMode::Daily(0)));
        on_board(&tab)
    };
    let (london, honolulu) = (in_zone(0), in_zone(-10));
    assert!(in_zone(13) == london && honolulu != london);
    Browser::pass(4 * HOUR);
    assert!(in_zone(-10) == london && in_zone(13) != london);
}

#[test]
fn one_that_is_finished_just_after_midnight_counts_for_its_own_day() {
    let mut tab = Tab::settled(DAILY);
    solve(&mut tab);
    Browser::pass(DAY_MS);
    tab.run(Action::CatchUpWithStorage);
    assert!(exercise(&tab).awaits_attempt());
    let second = on_board(&tab);
    fail(&mut tab);
    Browser::pass(16 * HOUR + 1);
    tab.run(Action::CatchUpWithStorage);
    solve(&mut tab);
    assert_eq!(
        (&exercise(&tab).start, standing(&tab).daily_streak),
        (&second, 2)
    );

    tab = tab.reload();
    tab.settle();
    assert_ne!(on_board(&tab), second);
    solve(&mut tab);
    assert_eq!(standing(&tab).daily_streak, 3);
}

#[test]
fn it_counts_after_a_reload_without_the_pack() {
    let first = Tab::settled(DAILY);
    let mut tab = without_files(&first.browser, first.address());
    solve(&mut tab);
    assert_eq!(standing(&tab).daily_streak, 1);

    let mut late = without_files(&Rc::default(), DAILY);
    late.run(fetched(AssetFile::Puzzles));
    assert_eq!(late.address(), first.address());
}
