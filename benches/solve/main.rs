//! Benchmarks of the solver. The rival that they compare it with is the `connect-four-ai` crate.
//!
//! `SOLVER_SETS` names a folder with Pascal Pons's benchmark sets.

mod leans;
#[path = "../shared/mod.rs"]
mod shared;

use connect_four::notation::write_moves;
use connect_four::rules::{Game, Rules};
use connect_four::solve::{Book, Goal, Solver};
use shared::common::unfinished_game;
use shared::{random_and_middle_games, run_sections, solver_boards, timed, timed_solve};
use std::path::PathBuf;
use std::time::{Duration, Instant};

fn main() {
    run_sections(
        &[
            ("sets", compare_with_rival),
            ("verdicts", time_rival_verdicts),
            ("threads", compare_one_and_two_threads),
            ("leans", leans::compare_with_proofs),
        ],
        &[("book", check_book_against_search)],
    );
}

/// Returns the first `count` positions of one of Pascal Pons's sets, with their scores, or `None` if
/// `SOLVER_SETS` is not set.
fn read_scored_set(name: &str, count: usize) -> Option<Vec<(Game, i32)>> {
    let Some(folder) = std::env::var_os("SOLVER_SETS").map(PathBuf::from) else {
        println!("{name} is skipped: set SOLVER_SETS (see docs/performance.md)");
        return None;
    };
    let text = std::fs::read_to_string(folder.join(format!("{name}.txt"))).unwrap();
    let parse = |line: &str| {
        let (moves, score) = line.split_once(' ').unwrap();
        (moves.parse().unwrap(), score.parse().unwrap())
    };
    Some(text.lines().take(count).map(parse).collect())
}

fn rival_position(game: &Game) -> connect_four_ai::Position {
    connect_four_ai::Position::from_moves(&write_moves(game)).unwrap()
}

/// Each solver has no book, one thread and a 64 MB transposition table, which is cleared before the
/// timing of each position starts.
fn compare_with_rival() {
    let (mut ours, mut rival) = (Solver::default(), connect_four_ai::Solver::empty());
    for (name, count) in [
        ("middle-medium", 1000),
        ("begin-medium", 200),
        ("begin-hard", 10),
    ] {
        let Some(set) = read_scored_set(name, count) else {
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

/// Times the rival on all columns of each position, with the rival's own book. The positions, scores
/// and times go to a file for `benches/browser.mjs`, which times the page's worker on those positions.
fn time_rival_verdicts() {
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

/// Spends a fixed time on each board, on positions that take one thread from 0.5 to 2.5 seconds.
fn compare_one_and_two_threads() {
    const TIME_PER_BOARD: Duration = Duration::from_secs(25);
    let [mut one_thread, mut two_threads] = [Solver::default(), Solver::default()];
    two_threads.set_threads(2);
    for (rules, checkers) in solver_boards() {
        let deadline = Instant::now() + TIME_PER_BOARD;
        let games = random_and_middle_games(rules, checkers - 2..checkers + 2);
        let (mut positions, mut one_thread_total, mut two_thread_total) = (0, 0.0, 0.0);
        for game in games.take_while(|_| Instant::now() < deadline) {
            let (score, one_thread_seconds) = timed_solve(&mut one_thread, &game, 2.5);
            if score.is_none() || one_thread_seconds < 0.5 {
                continue;
            }
            let (found, two_thread_seconds) = timed_solve(&mut two_threads, &game, f64::INFINITY);
            assert_eq!(found, score, "{game}");
            positions += 1;
            one_thread_total += one_thread_seconds;
            two_thread_total += two_thread_seconds;
        }
        println!(
            "{}, {} to {} checkers, {positions} positions: {one_thread_total:.1} s -> {two_thread_total:.1} s on two threads, {:.2}x",
            rules.size_label(),
            checkers - 2,
            checkers + 1,
            one_thread_total / two_thread_total
        );
    }
}

fn check_book_against_search() {
    let (book, mut solver) = (Book::embedded(), Solver::default());
    let (mut checked, mut seed) = (0, 0);
    while checked < 1000 {
        seed += 1;
        let game = unfinished_game(Rules::STANDARD, if seed % 10 == 0 { 10 } else { 12 }, seed);
        let position = game.position();
        // Skip a position that is solved without any search, since the book leaves out immediate wins.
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
