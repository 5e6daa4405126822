//! Checks the invariants of the visible screen.

use crate::count::{self, Tally};
use crate::job::{Answer, JobSpec};
use crate::page::testing::*;
use crate::rules::{Outcome, Position};

/// Checks that everything on the screen is true of the visible position. Returns how many counts
/// and verdicts were checked.
pub fn check_screen(tab: &Tab, solver: &mut Solver) -> usize {
    let (shared, record) = (tab.shared(), tab.record());
    assert!(record.tree.contains_visible(&record.cursor.line) && !record.is_deleted());
    assert!(!record.is_ongoing_friend_game());
    assert_eq!(Route::parse(tab.address()), (tab.page.route(), None));
    let forbidden_jobs: &[JobKind] = match tab.page.screen {
        Screen::Game(_) => &[],
        Screen::Openings(_) => &[JobKind::ComputerMove],
        _ => &[JobKind::ComputerMove, JobKind::Verdicts, JobKind::Review],
    };
    assert!(
        !forbidden_jobs
            .iter()
            .any(|&kind| shared.jobs.is_running(kind))
    );
    match &tab.page.screen {
        Screen::Game(_) => return check_game_screen(tab, solver),
        Screen::Tree(tree) => {
            let children = tree.open_nodes(shared.for_tree()).pop().unwrap().children;
            return children
                .iter()
                .map(|(_, position, tally)| check_count(*tally, position, tab))
                .sum();
        }
        Screen::Editor(editor) => {
            if let Some(Ok(game)) = editor.game_or_error(shared.for_editor()) {
                assert_eq!(
                    crate::page::route::DrawnBoard::from(&game).checkers,
                    editor.visible_board().checkers
                );
                assert!(game.outcome().is_some() || game.position().to_move() == editor.to_move());
            }
        }
        Screen::Openings(openings) => {
            let found = openings.common_mistakes(shared.for_openings());
            for mistake in found.iter().flat_map(|found| &found.mistakes) {
                assert_eq!(mistake.game.rules(), openings.board.rules());
                assert!((1..=mistake.game_count).contains(&mistake.count));
            }
            assert!(!openings.summary_text(Default::default()).is_empty());
        }
        Screen::Learn(learn) => {
            let (board, hinted) = (
                learn.game_on_board(),
                learn.hinted_column(shared.for_learn()),
            );
            assert!(hinted.is_none_or(|column| board.position().after(column).is_ok()));
            assert!(!learn.status_and_remark(shared.for_learn())[0].is_empty());
        }
        Screen::Friend(friend) => {
            assert!(!tab.status_text().is_empty() && !shared.jobs.is_running(JobKind::Count));
            assert!(!friend.is_own_turn(shared.for_friend()) || tab.status_text() == "Your turn");
        }
        Screen::Saved(list) => {
            assert!(list.current_page().0.iter().all(|record| record.is_saved()))
        }
    }
    0
}

/// Checks `tally` against a fresh count of the games that continue from `position`. Only an exact
/// tally is checked, so this returns 1 for an exact tally and 0 otherwise.
fn check_count(tally: Option<Tally>, position: &Position, tab: &Tab) -> usize {
    let Some(Tally::Exact(_)) = tally else {
        return 0;
    };
    let mut options = count::Options::default();
    (options.method, options.take_wins) = (count::Method::Exact, tab.settings().take_wins);
    let truth = || {
        count::play::total_tally(
            position,
            options.take_wins,
            &count::net_wins(position, options),
        )
    };
    assert_eq!(tally, count::play::finished_tally(position).or_else(truth));
    1
}

/// Returns the column that should have the review's star, on a board where the game is not over.
///
/// This works from the worker's review and from what else the screen shows, and never asks the
/// screen about its star. A review stars the better alternative to the last move, unless that move
/// is in a variation, or an analysis, a hint or a line of play is pointing at the next move.
pub fn expected_starred_column(tab: &Tab) -> Option<usize> {
    let (screen, shared, record) = (tab.game(), tab.shared().for_game(), tab.record());
    let (wanted_jobs, marks) = (screen.wanted_jobs(shared), screen.marks(shared));
    let shows_hint = wanted_jobs
        .iter()
        .any(|job| job.spec.kind() == JobKind::Hint);
    let shows_line = marks
        .iter()
        .any(|(_, mark)| matches!(mark, Mark::LineMove(..)));
    let points_at_next_move = tab.analysis().is_some() || shows_hint || shows_line;
    let moves = record.cursor.moves();
    if !screen.is_reviewing() || points_at_next_move || !record.game().moves().starts_with(moves) {
        return None;
    }
    let from = record.main_line().setup_move_count();
    let Answer::Review(review) = shared.jobs.answer(
        record.game(),
        JobSpec::Review {
            first_move_index: from,
        },
    )?
    else {
        return None;
    };
    let judgement = review.judgements[moves.len().checked_sub(1)?].as_ref()?;
    Some(judgement.better_move.as_ref()?.column)
}

fn check_game_screen(tab: &Tab, solver: &mut Solver) -> usize {
    let (game, shared, record) = (tab.game(), tab.shared(), tab.record());
    let position = game.board.position();
    assert_eq!(game.board, record.game_at_cursor());
    assert_eq!(
        tab.status_text().contains("win"),
        matches!(position.outcome(), Some(Outcome::Win(_)))
    );
    let is_due = record.computer_level(position.to_move()).is_some()
        && position.outcome().is_none()
        && record.is_playing_main_line();
    match tab.computer_wait() {
        None => assert_eq!(shared.jobs.is_running(JobKind::ComputerMove), is_due),
        Some(wait) => {
            assert!(is_due && !shared.jobs.is_running(JobKind::ComputerMove));
            assert!(
                shared.effects.is_timer_running()
                    || !matches!(
                        wait,
                        ComputerWait::MoveDelay | ComputerWait::OtherTabReplying
                    )
            );
        }
    }
    assert!(
        game.hinted_column(shared.for_game())
            .is_none_or(|column| position.after(column).is_ok())
    );
    assert!(
        game.review_results(shared.for_game())
            .is_none_or(|review| review.judgements.len() == record.game().moves().len())
    );
    assert!(
        game.explanation(shared.for_game())
            .is_none_or(|why| position.after(why.column).is_ok())
    );
    for (cell, mark) in game.marks(shared.for_game()) {
        assert!(
            position.disc(cell).is_none() || matches!(mark, Mark::Grade(_) | Mark::BetterMove),
            "{mark:?} covers a checker"
        );
    }

    if position.outcome().is_none() {
        let marks = game.marks(shared.for_game());
        let star = marks.iter().find(|(_, mark)| *mark == Mark::BetterMove);
        assert_eq!(
            star.map(|(cell, _)| cell.column),
            expected_starred_column(tab)
        );
    }

    let Some(analysis) = tab.analysis() else {
        return 0;
    };
    let mut answers = 0;
    if let Some(report) = &analysis.count_report {
        assert!(
            report
                .columns
                .iter()
                .map(|open| open.column)
                .eq(position.open_columns())
        );
        for open in &report.columns {
            answers += check_count(open.tally, &position.after(open.column).unwrap(), tab);
        }
    }
    if !analysis.verdicts.is_empty() {
        for (shown, truth) in
            analysis
                .verdicts
                .iter()
                .zip(solver.solve_columns(position, Goal::Score, || false))
        {
            assert_eq!(shown.column, truth.column);
            assert!((shown.bounds.lower()..=shown.bounds.upper()).contains(&truth.bounds.lower()));
            answers += 1;
        }
    }
    answers
}
