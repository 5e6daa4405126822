//! The solver beside the `connect-four-ai` crate, and the book beside the solver.
//!
//! `SOLVER_SETS` names a folder with Pascal Pons's benchmark sets.

#[path = "../tests/common/mod.rs"]
mod common;
mod shared;

use common::unfinished_game;
use connect_four::notation::write_moves;
use connect_four::rules::{Game, Rules};
use connect_four::solve::{Book, Goal, Solver};
use shared::{run_sections, scored_set, timed};

fn main() {
    run_sections(&[
        ("sets", true, sets),
        ("verdicts", true, verdicts),
        ("book", false, book),
    ]);
}

fn rival_position(game: &Game) -> connect_four_ai::Position {
    connect_four_ai::Position::from_moves(&write_moves(game)).unwrap()
}

/// No book, one thread, 64 MB each, and both tables cleared, untimed, before each position.
fn sets() {
    let (mut ours, mut rival) = (Solver::default(), connect_four_ai::Solver::empty());
    for (name, count) in [
        ("middle-medium", 1000),
        ("begin-medium", 200),
        ("begin-hard", 10),
    ] {
        let Some(set) = scored_set(name, count) else {
            continue;
        };
        let (mut our_time, mut rival_time) = (0.0, 0.0);
        for (game, score) in set {
            ours.clear();
            let (found, seconds) = timed(|| ours.solve(game.position(), Goal::Score, || false));
            assert_eq!(found.score(), Some(score), "{game}");
            our_time += seconds;
            rival.reset();
            let position = rival_position(&game);
            let (found, seconds) = timed(|| rival.solve(&position));
            assert_eq!(i32::from(found), score, "{game}");
            rival_time += seconds;
        }
        let faster = rival_time / our_time;
        println!("{name}, {count} positions: {rival_time:.1} s -> {our_time:.2} s  {faster:.1}x");
    }
}

/// The rival's side of the browser benchmark: all columns, with its own book. The positions,
/// scores and times go to a file for `benches/browser.mjs`, which times the worker on them.
fn verdicts() {
    let mut rival = connect_four_ai::Solver::new();
    let mut rows = Vec::new();
    for seed in 0..140 {
        let game = unfinished_game(Rules::STANDARD, 8 + seed as usize % 7, seed);
        rival.reset();
        let (scores, seconds) = timed(|| rival.get_all_move_scores(&rival_position(&game)));
        rows.push(
            serde_json::json!({ "moves": game.moves(), "scores": scores, "seconds": seconds }),
        );
    }
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/rival-verdicts.json");
    std::fs::write(path, serde_json::to_string(&rows).unwrap()).unwrap();
    println!(
        "timed the rival on {} positions of 8 to 14 checkers",
        rows.len()
    );
}

fn book() {
    let (book, mut solver) = (Book::embedded(), Solver::default());
    let (mut checked, mut seed) = (0, 0);
    while checked < 1000 {
        seed += 1;
        let game = unfinished_game(Rules::STANDARD, if seed % 10 == 0 { 10 } else { 12 }, seed);
        let position = game.position();
        // A position that is won at once has no entry.
        if solver
            .solve(position, Goal::Score, || true)
            .score()
            .is_none()
        {
            let searched = solver.solve(position, Goal::Score, || false).score();
            assert_eq!(book.score(position), searched, "{}", write_moves(&game));
            checked += 1;
        }
    }
    println!("{checked} random entries agree with the search");
}
