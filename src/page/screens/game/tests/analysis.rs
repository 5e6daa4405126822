//! Tests of the Analyze button, and of the counts and verdicts that it shows.

use crate::count::Tally;
use crate::page::testing::*;
use crate::solve::Verdict;
use crate::text::figure::Quantity;

fn count_report(tab: &Tab) -> Option<crate::count::Report> {
    tab.analysis()?.count_report
}

pub(super) fn tab_with_no_thinking_time(address: &str) -> Tab {
    let mut tab = Tab::fresh(address);
    tab.configure(|settings| settings.seconds = 0);
    tab.worker_ticks_ms = [200, 20];
    tab
}

/// In this position Black has threats on even rows of column 2, and Red will run out of moves in
/// the other columns.
const ZUGZWANG_MOVES: &str = "4444466343133113161165375566";

#[test]
fn a_late_worker_reply_is_ignored_after_the_board_changes() {
    for (size, change) in [
        (Rules::STANDARD, Message::from(NEW_GAME)),
        (Rules::STANDARD, Play::Step(CursorStep::Undo).into()),
        (rules_of_size(3, 3), NEW_GAME.into()),
    ] {
        let mut tab = Tab::fresh("?pos=2&size=4x4");
        tab.act(Play::ToggleAnalysis);
        tab.act(Play::SetComputerSides([false, true]));
        tab.act(Play::SetLevel(Player::Black, Level::Medium));
        let due = tab.pending_actions.remove(0);
        tab.act(due);
        (0..50).for_each(|_| tab.step_workers());
        let late = std::mem::take(&mut tab.pending_actions);
        assert!(late.len() >= 3);
        tab.act(Action::ChooseBoard(size));
        tab.act(change);
        late.into_iter().for_each(|reply| tab.act(reply));
        assert_eq!(
            (
                tab.moves().as_str(),
                count_report(&tab).filter(|report| !report.stored),
                tab.analysis().unwrap().verdicts
            ),
            ("", None, Vec::new())
        );
    }
}

#[test]
fn going_back_to_a_position_shows_its_answers_with_no_more_work() {
    let mut tab = Tab::fresh("?pos=2&size=4x4");
    tab.act(Play::ToggleAnalysis);
    tab.run_until_idle();
    let first = tab.analysis();
    tab.click_columns("3");
    tab.run_until_idle();
    assert!(tab.analysis() != first);
    tab.step_cursor(CursorStep::Back);
    assert!(tab.analysis() == first && !tab.has_busy_worker());

    let take_wins = Settings {
        take_wins: true,
        ..tab.settings()
    };
    tab.act(Action::SetSettings(take_wins));
    assert!(count_report(&tab).is_none() && tab.has_busy_worker());
}

#[test]
fn an_analysis_that_was_cut_short_shows_what_it_had_and_goes_on() {
    let mut tab = Tab::fresh("?pos=2&size=8x8");
    tab.worker_ticks_ms = [20; 2];
    tab.act(Play::ToggleAnalysis);
    while count_report(&tab).is_none_or(|report| report.tallies().count() < 8) {
        tab.step_workers();
        tab.deliver_pending();
    }
    let first = count_report(&tab);
    tab.click_columns("3");
    tab.step_cursor(CursorStep::Back);
    assert!(count_report(&tab) == first && tab.has_busy_worker());
    tab.step_workers();
    tab.deliver_pending();
    assert_eq!(count_report(&tab).unwrap().tallies().count(), 8);
}

#[test]
fn stop_turns_analysis_off_and_leaves_its_figures_until_the_next_move() {
    let mut tab = Tab::fresh("?size=3x3");
    tab.act(Play::ToggleAnalysis);
    tab.run_until_idle();
    tab.act(Play::StopAnalysis);
    assert!(!tab.game().is_analyzing && count_report(&tab).is_some());
    tab.click_columns("1");
    assert!(!tab.game().shows_analysis() && !tab.has_busy_worker());
}

#[test]
fn a_stopped_analysis_stays_stopped_when_a_setting_changes() {
    let mut tab = Tab::fresh("?size=8x8");
    tab.act(Play::ToggleAnalysis);
    tab.act(Play::StopAnalysis);
    tab.act(Action::SetSettings(Settings {
        take_wins: true,
        seconds: 2,
        ..Settings::default()
    }));
    assert!(!tab.has_busy_worker());
}

#[test]
fn only_unproven_columns_have_a_lean_and_the_best_guess_is_not_a_proven_loss() {
    let mut tab = tab_with_no_thinking_time("?pos=556&size=10x10");
    tab.act(Action::SetSettings(Settings {
        seconds: 1,
        ..tab.settings()
    }));
    tab.act(Play::ToggleAnalysis);
    tab.run_until_idle();
    let columns: Vec<_> = tab
        .analysis()
        .unwrap()
        .results
        .columns
        .into_iter()
        .flatten()
        .collect();
    assert!(columns[0].is_lost);
    assert_eq!(
        columns[3].ranked_verdict_text(Default::default()),
        "Not proven, unclear"
    );
    assert!(
        columns
            .iter()
            .all(|result| result.lean.is_some() == (result.verdict == Some(Verdict::NotProven)))
    );
    let chosen: Vec<_> = columns
        .iter()
        .filter(|result| result.is_guessed_best)
        .collect();
    assert!(chosen.len() == 1 && !chosen[0].is_lost);
    assert!(!tab.fallback_remark().contains("force a win"));

    let mut tab = Tab::fresh("?size=4x4&analyze=1");
    tab.run_until_idle();
    assert!(
        tab.analysis()
            .unwrap()
            .results
            .columns
            .iter()
            .flatten()
            .all(|result| result.lean.is_none() && !result.is_guessed_best)
    );
}

#[test]
fn leans_are_given_however_short_the_time_limit_and_are_cached() {
    let mut tab = tab_with_no_thinking_time("?pos=45&size=8x8");
    tab.act(Play::ToggleAnalysis);
    tab.run_until_idle();
    let leans = |tab: &Tab| {
        Vec::from_iter(
            tab.analysis()
                .unwrap()
                .results
                .columns
                .into_iter()
                .filter_map(|result| result?.lean),
        )
    };
    let before = leans(&tab);
    assert_eq!(before.len(), 8);
    tab.go_to_position("4");
    assert!(leans(&tab).is_empty());
    tab.go_to_position("45");
    assert_eq!(leans(&tab), before);
}

#[test]
fn an_inspected_column_has_its_reason_drawn_and_its_line_can_be_kept() {
    let mut tab = Tab::fresh_and_idle(&format!("?pos={ZUGZWANG_MOVES}&analyze=1"));
    tab.act_and_wait(Play::InspectColumn(Some(6)));
    assert!(tab.remark_text().contains("will run out of other moves"));
    assert!(tab.game().marks(tab.shared().for_game()).contains(&(
        Cell { column: 1, row: 1 },
        Mark::DecisiveThreat(Player::Black)
    )));

    tab.act(Play::ShowBestLineMoves(Some(2)));
    assert_eq!(
        tab.game().marks(tab.shared().for_game())[0],
        (Cell { column: 6, row: 1 }, Mark::LineMove(Player::Red, 1))
    );
    assert_eq!(tab.game().marks(tab.shared().for_game()).len(), 2);
    tab.act(Play::KeepLineAsVariation);
    assert_eq!(
        (tab.moves().len(), tab.saved_game_moves()),
        (ZUGZWANG_MOVES.len() + 2, vec![ZUGZWANG_MOVES.into()])
    );
    tab = tab.reload();
    tab.step_cursor(CursorStep::End);
    assert_eq!(tab.status_text(), "Black wins this variation");
}

#[test]
fn numbering_from_0_applies_to_text_and_imports_but_not_to_links() {
    let mut tab = Tab::fresh_and_idle("?pos=12121&size=4x4&columns-from=0&analyze=1").reload();
    tab.act(Play::Hint);
    tab.act(Play::Hint);
    tab.run_until_idle();
    assert!(
        tab.remark_text()
            .starts_with("Hint: column 0. This blocks Red's line in column 0."),
        "{}",
        tab.remark_text()
    );
    tab.click_columns("11");
    let (column, reason) = tab.game().position_state.refusal.unwrap();
    assert_eq!(
        (
            column,
            reason.describe(column, tab.shared().settings.wording())
        ),
        (0, "Column 0 is full.".into())
    );
    tab.act(Action::NewGame);
    tab.configure(|settings| settings.numbering = crate::wording::Numbering::FromZero);
    for (text, moves) in [("0031", "1142"), ("?pos=12&size=4x4", "12")] {
        tab.act(Action::ImportPosition(text.into()));
        tab.run_until_idle();
        assert_eq!(tab.moves(), moves);
    }
}

#[test]
fn plain_recursion_that_runs_out_of_time_says_so_and_is_tried_again() {
    let mut tab = tab_with_no_thinking_time("?size=4x4");
    tab.configure(|settings| settings.method = Method::Recursive);
    tab.act_and_wait(Play::ToggleAnalysis);
    assert!(
        tab.analysis()
            .unwrap()
            .count_status_text(Default::default())
            .contains("time limit")
    );
    (0..2).for_each(|_| tab.act(Play::ToggleAnalysis));
    assert!(tab.analysis().unwrap().is_counting);
}

#[test]
fn a_worker_that_failed_is_not_started_again_by_each_move() {
    let mut tab = Tab::fresh("?size=3x3&analyze=1");
    tab.fail_worker(WorkerId::Count);
    tab.click_columns("1");
    tab.run_until_idle();
    let analysis = tab.analysis().unwrap();
    assert!(
        analysis.was_count_stopped
            && analysis.count_report.is_none()
            && analysis.verdicts.len() == 3
    );
    tab.press_notice_button();
    tab.run_until_idle();
    assert!(count_report(&tab).unwrap().is_exact());
}

#[test]
fn a_phone_counts_in_less_memory() {
    let memory_mb = |is_phone| {
        let tab = Tab::on_device("", |device| device.hardware.is_phone = is_phone);
        let shared = tab.shared();
        shared.settings.count_options(&shared.env).memory_mb
    };
    assert_eq!((memory_mb(false), memory_mb(true)), (256, 96));
}

#[test]
fn the_counting_worker_gets_helpers_for_the_cores_that_the_solver_is_not_using() {
    for (cores, is_phone, helpers_while_solving, helpers_when_alone) in [
        (0, false, 0, 0),
        (2, false, 0, 1),
        (4, false, 1, 3),
        (16, false, 3, 3),
        (8, true, 1, 1),
    ] {
        let hardware = crate::page::jobs::Hardware { cores, is_phone };
        let mut tab = Tab::on_device("?pos=44", |device| device.hardware = hardware);
        let helpers = |tab: &Tab| tab.workers[WorkerId::Count as usize].wanted_helper_count();
        tab.act(Play::ToggleAnalysis);
        (0..12).for_each(|_| tab.step_workers());
        assert_eq!(helpers(&tab), helpers_while_solving);
        tab.load_opening_book();
        while tab.workers[WorkerId::Solve as usize].is_busy() {
            tab.step_workers();
        }
        tab.deliver_pending();
        assert_eq!(helpers(&tab), helpers_when_alone);
    }
}

#[test]
fn analysis_stays_on_from_move_to_move() {
    let mut tab = Tab::fresh("?size=3x3&analyze=1");
    tab.click_columns("2");
    tab.run_until_idle();
    let net_wins = |(_, tally): (_, Tally)| tally.figure(Quantity::NetWins).machine_text();
    assert!(
        count_report(&tab)
            .unwrap()
            .tallies()
            .map(net_wins)
            .eq(["14", "-22", "14"])
    );
}

#[test]
fn the_longest_of_several_losses_gets_no_star_and_equal_losses_have_no_longest() {
    let tab = Tab::fresh_and_idle("?pos=223&size=4x4&connect=3&analyze=1");
    for (_, result) in tab.analysis().unwrap().results.open_columns() {
        assert_eq!(
            result.ranked_verdict_text(Default::default()),
            "Red wins in 1"
        );
    }
    let tab = Tab::fresh_and_idle("?pos=233&size=4x4&connect=3&analyze=1");
    let columns = tab
        .analysis()
        .unwrap()
        .results
        .columns
        .into_iter()
        .flatten();
    let verdict_texts =
        String::from_iter(columns.map(|result| result.ranked_verdict_text(Default::default())));
    assert!(
        verdict_texts.contains("the longest") && !verdict_texts.contains('★'),
        "{verdict_texts}"
    );
}

#[test]
fn a_defensive_best_move_is_explained_by_what_it_stops_or_what_other_moves_allow() {
    let mut tab = Tab::fresh_and_idle("?pos=22553416171115455122427323&analyze=1");
    tab.act_and_wait(Play::InspectColumn(Some(2)));
    assert_eq!(
        tab.remark_text(),
        "This stops Black from playing column 3 to get two ways to win at once."
    );
    let mut tab = Tab::fresh_and_idle("?pos=34445544463655556661&analyze=1");
    tab.act_and_wait(Play::InspectColumn(Some(1)));
    assert_eq!(
        tab.remark_text(),
        "This holds the draw. After columns 1, 3 and 7, Black can force a win."
    );
}
