//! Analyses a game as a coach would, with the verdict, best moves, threats and a review.
//!
//! Run it with `cargo run --example coach -- 4455`.

use connect_four::computer::{Level, choose_move};
use connect_four::explain::{best_line, threats};
use connect_four::review::review;
use connect_four::rules::Game;
use connect_four::solve::{Goal, Solver};
use std::time::Duration;

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game: Game = std::env::args()
        .nth(1)
        .unwrap_or_else(|| "44553".into())
        .parse()?;
    let (position, time_limit) = (game.position(), Duration::from_secs(1));
    let mut solver = Solver::with_book();
    println!("{position}");

    // The solver calls the last argument from time to time, and stops if it returns true. Columns
    // count from 0.
    println!(
        "{}",
        solver
            .solve(position, Goal::Score, || false)
            .verdict(position)
    );
    println!(
        "Best moves: {:?}",
        solver.best_moves(position, || false).unwrap_or_default()
    );
    println!(
        "Best line: {:?}",
        best_line(position, &mut solver, || false).unwrap_or_default()
    );
    for threat in threats(position) {
        println!(
            "{} threatens column {}, row {}",
            threat.side, threat.cell.column, threat.cell.row
        );
    }
    if let Some(choice) = choose_move(position, Level::Medium, 1, &mut solver, time_limit) {
        println!("{} would play {}", Level::Medium, choice.column);
    }
    println!("{}", review(&game, &mut solver, time_limit).summary);
    Ok(())
}
