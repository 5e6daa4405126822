//! Timing and reporting shared by the benchmarks.

use connect_four::rules::Game;
use std::time::Instant;

/// The result of `work`, and the seconds it took.
pub fn timed<R>(work: impl FnOnce() -> R) -> (R, f64) {
    let start = Instant::now();
    let result = work();
    (result, start.elapsed().as_secs_f64())
}

/// Runs the `sections` named on the command line, or else those marked as usual.
pub fn run_sections(sections: &[(&str, bool, fn())]) {
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for &(name, usual, section) in sections {
        if named.iter().any(|arg| arg == name) || named.is_empty() && usual {
            println!("\n== {name} ==");
            section();
        }
    }
}

/// The first `count` positions of one of Pascal Pons's sets, with their scores, if `SOLVER_SETS` names their folder.
// Only the benchmarks of the solver use it.
#[allow(dead_code)]
pub fn scored_set(name: &str, count: usize) -> Option<Vec<(Game, i32)>> {
    let Some(folder) = std::env::var_os("SOLVER_SETS").map(std::path::PathBuf::from) else {
        println!("{name} is skipped: set SOLVER_SETS (see docs/performance.md)");
        return None;
    };
    let lines = std::fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
    let scored = lines
        .lines()
        .take(count)
        .map(|line| line.split_once(' ').unwrap());
    Some(
        scored
            .map(|(moves, score)| (moves.parse().unwrap(), score.parse().unwrap()))
            .collect(),
    )
}
