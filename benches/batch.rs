//! Times `connect4` on many positions: generating them, and solving them on one core and on all.

use connect_four::rules::{Game, Rules};
use std::process::Command;
use std::time::Instant;

fn main() {
    time_positions_command();
    time_solve_command();
}

fn time_positions_command() {
    println!("\n== connect4 positions: 10,000, and 100,000 ==");
    let run = |count: usize| {
        let start = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_connect4"));
        let output = command
            .args(["positions", "--seed", "1", "--count", &count.to_string()])
            .output()
            .unwrap();
        assert_eq!(
            output.stdout.iter().filter(|&&byte| byte == b'\n').count(),
            count
        );
        start.elapsed().as_secs_f64()
    };
    for _ in 0..3 {
        let (few, many) = (run(10_000), run(100_000));
        println!("{few:.2} s -> {many:.2} s  {:.1}x", many / few);
        assert!(many <= 10.0);
    }
}

fn time_solve_command() {
    let mut rng = fastrand::Rng::with_seed(12);
    let random = || Game::from_moves(Rules::STANDARD, (0..15).map(|_| rng.usize(..7))).ok();
    let games = std::iter::repeat_with(random)
        .flatten()
        .filter(|game| game.outcome().is_none());
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("batch.txt");
    std::fs::write(
        &file,
        games
            .take(4000)
            .map(|game| format!("{game}\n"))
            .collect::<String>(),
    )
    .unwrap();

    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let run = |threads: usize| {
        let start = Instant::now();
        let mut command = Command::new(env!("CARGO_BIN_EXE_connect4"));
        let output = command
            .args([
                "solve",
                "--all",
                "--threads",
                &threads.to_string(),
                "--file",
            ])
            .arg(&file)
            .output()
            .unwrap();
        assert!(output.status.success());
        (start.elapsed().as_secs_f64(), output.stdout)
    };
    println!(
        "\n== all columns of 4,000 random positions of 15 checkers: one thread, and {cores} =="
    );
    for _ in 0..3 {
        let ((one, expected), (all, found)) = (run(1), run(cores));
        assert!(found == expected, "the answers differ");
        println!("{one:.2} s -> {all:.2} s  {:.2}x", one / all);
    }
}
