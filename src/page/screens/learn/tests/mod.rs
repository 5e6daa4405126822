//! Tests of the Learn screen, with a file for each mode.

mod course;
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

fn on_board(tab: &Tab) -> Game {
    exercise(tab).game()
}

fn words(tab: &Tab) -> [String; 2] {
    tab.learn().status_and_remark(tab.shared().for_learn())
}

fn label(tab: &Tab) -> String {
    tab.learn().exercise_label(tab.shared().for_learn())
}

fn standing(tab: &Tab) -> PuzzleStats {
    tab.learn().progress.puzzle_stats(tab.shared().for_learn())
}

/// Solves every open column, and returns the columns in order from the worst to the best.
fn scored(game: &Game) -> Vec<ColumnBounds> {
    let mut solver = Solver::new(8);
    let book = include_bytes!("../../../../../assets/book-7x6.bin");
    solver.set_book(crate::solve::Book::from_bytes(book.to_vec()).unwrap());
    let mut columns = solver.solve_columns(game.position(), Goal::Score, || false);
    columns.sort_by_key(|open| open.bounds.lower());
    columns
}

fn ranked(tab: &Tab) -> Vec<usize> {
    Vec::from_iter(
        scored(&exercise(tab).accepted_game)
            .iter()
            .map(|open| open.column),
    )
}

fn solve(tab: &mut Tab) {
    while !exercise(tab).is_solved() {
        tab.run(Learn::DropChecker(*ranked(tab).last().unwrap()));
        assert!(!exercise(tab).is_attempt_rejected(), "{:?}", words(tab));
    }
}

fn fail(tab: &mut Tab) {
    tab.run(Learn::DropChecker(ranked(tab)[0]));
    assert!(exercise(tab).is_attempt_rejected());
}

/// Opens `address` in a tab whose downloads of the course and the puzzles have not arrived.
fn without_files(browser: &Rc<Browser>, address: &str) -> Tab {
    let mut tab = Tab::open(browser, address);
    tab.mail.clear();
    tab.settle();
    tab
}
