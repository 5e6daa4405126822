//! Times both solvers on exact scores, with one thread, no book and a 64 MB transposition table.

use crate::released_position;
use crate::shared::{random_and_middle_games, solver_boards, stop_after, timed, timed_solve};
use connect_four::rules::Game;
use connect_four::solve::Solver;

/// A position is left out as too hard if neither solver proves it within this time.
const MAX_SOLVE_SECONDS: f64 = 1.0;
/// A position is left out as too easy if both solvers prove it within this time.
const MIN_SOLVE_SECONDS: f64 = 0.01;
const POSITIONS_PER_BOARD: usize = 40;

pub fn compare_solvers() {
    let (mut released, mut current) = (released::solve::Solver::default(), Solver::default());
    for (rules, checkers) in solver_boards() {
        let (released_times, current_times): (Vec<f64>, Vec<f64>) =
            random_and_middle_games(rules, checkers..checkers + 4)
                .filter_map(|game| time_both_solvers(&mut released, &mut current, &game))
                .take(POSITIONS_PER_BOARD)
                .unzip();
        let [before, now] = [released_times, current_times].map(|times| times.iter().sum::<f64>());
        println!(
            "{}, {checkers} to {} checkers, {POSITIONS_PER_BOARD} positions: {before:.1} s -> {now:.1} s, {:.2}x",
            rules.size_label(),
            checkers + 3,
            before / now
        );
    }
}

/// Returns the seconds that the released and the current solver take on `game`, or `None` if the
/// position is too easy or too hard.
fn time_both_solvers(
    released: &mut released::solve::Solver,
    current: &mut Solver,
    game: &Game,
) -> Option<(f64, f64)> {
    let mut before = timed_released_solve(released, game, MAX_SOLVE_SECONDS);
    let mut now = timed_solve(current, game, MAX_SOLVE_SECONDS);
    // If only one solver ran out of time, that solver runs again without a limit.
    match (before.0, now.0) {
        (None, None) => return None,
        (None, Some(_)) => before = timed_released_solve(released, game, f64::INFINITY),
        (Some(_), None) => now = timed_solve(current, game, f64::INFINITY),
        (Some(_), Some(_)) => {}
    }
    assert_eq!(before.0, now.0, "{game}");
    (before.1.max(now.1) >= MIN_SOLVE_SECONDS).then_some((before.1, now.1))
}

/// Does what [`timed_solve`] does, with the last release's solver.
fn timed_released_solve(
    solver: &mut released::solve::Solver,
    game: &Game,
    max_seconds: f64,
) -> (Option<i32>, f64) {
    solver.clear();
    let (position, goal) = (released_position(game), released::solve::Goal::Score);
    let (bounds, seconds) = timed(|| solver.solve(&position, goal, stop_after(max_seconds)));
    (bounds.score(), seconds)
}
