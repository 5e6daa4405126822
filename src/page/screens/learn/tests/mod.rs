//! Tests of the Learn screen, with a file for each mode, and checks of the course's contents.

mod course;
mod course_files;
mod daily;
mod lessons;
mod mistakes;
mod opening;
mod puzzles;

use super::Exercise;
use super::progress::PuzzleStats;
use crate::page::testing::*;
use crate::solve::ColumnBounds;

fn exercise(tab: &Tab) -> &Exercise {
    tab.learn().exercise.as_ref().unwrap()
}

fn exercise_board(tab: &Tab) -> Game {
    exercise(tab).game_on_board()
}

fn status_and_remark(tab: &Tab) -> [String; 2] {
    tab.learn().status_and_remark(tab.shared().for_learn())
}

fn exercise_label(tab: &Tab) -> String {
    tab.learn().exercise_label(tab.shared().for_learn())
}

fn puzzle_stats(tab: &Tab) -> PuzzleStats {
    tab.learn().progress.puzzle_stats(tab.shared().for_learn())
}

/// Solves every open column, and returns the columns in order from the worst to the best.
fn scored_columns(game: &Game) -> Vec<ColumnBounds> {
    let mut solver = Solver::new(8);
    let book = include_bytes!("../../../../../assets/book-7x6.bin");
    solver.set_book(crate::solve::Book::from_bytes(book.to_vec()).unwrap());
    let mut columns = solver.solve_columns(game.position(), Goal::Score, || false);
    columns.sort_by_key(|open| open.bounds.lower());
    columns
}

fn columns_worst_to_best(tab: &Tab) -> Vec<usize> {
    Vec::from_iter(
        scored_columns(&exercise(tab).accepted_game)
            .iter()
            .map(|open| open.column),
    )
}

fn solve_exercise(tab: &mut Tab) {
    while !exercise(tab).is_solved() {
        play_best_move(tab);
        assert!(
            !exercise(tab).is_attempt_rejected(),
            "{:?}",
            status_and_remark(tab)
        );
    }
}

fn play_best_move(tab: &mut Tab) {
    tab.act_and_wait(Learn::DropChecker(
        *columns_worst_to_best(tab).last().unwrap(),
    ));
}

fn play_worst_move(tab: &mut Tab) {
    tab.act_and_wait(Learn::DropChecker(columns_worst_to_best(tab)[0]));
    assert!(exercise(tab).is_attempt_rejected());
}

/// Opens `address` in a tab whose downloads of the course and the puzzles have not arrived.
fn tab_without_asset_files(browser: &Rc<Browser>, address: &str) -> Tab {
    let mut tab = Tab::open(browser, address);
    tab.pending_actions.clear();
    tab.run_until_idle();
    tab
}
