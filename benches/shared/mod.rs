//! Timing and reporting shared by the benchmarks.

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

/// A measured ratio beside its target.
pub fn ratio(measured: f64, target: f64) -> String {
    let verdict = if measured >= target { "met" } else { "NOT MET" };
    format!("{measured:.2}x (target {target}x: {verdict})")
}
