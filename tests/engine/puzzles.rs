//! Tests the puzzle generator and the puzzles that ship with the page.

use crate::common::game;
use connect_four::explain::Tactic;
use connect_four::internals::Explainer;
use connect_four::internals::puzzle::{Puzzle, PuzzleGenerator, difficulty};
use connect_four::rules::{Cell, Game, Player, Position, Rules};
use connect_four::solve::{ColumnBounds, Goal, Solver};
use std::collections::{HashMap, HashSet};

/// Returns each shipped puzzle's game, theme, objective ("win" or "defend") and rating.
pub fn pack() -> impl Iterator<Item = (Game, &'static str, &'static str, u32)> {
    include_str!("../../assets/puzzles.txt")
        .lines()
        .map(|line| {
            let [moves, theme, aim, rating] = line.split('|').collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            (
                game(Rules::STANDARD, moves),
                theme,
                aim,
                rating.parse().unwrap(),
            )
        })
}

/// Returns the only column that wins or, if none wins, the only column that draws. Panics if there
/// is no such column, or if too few columns are open.
#[track_caller]
pub fn only_move(position: &Position, solver: &mut Solver) -> usize {
    let columns = solver.solve_columns(position, Goal::Sign, || false);
    let best = columns.iter().filter_map(|open| open.bounds.sign()).max();
    let right: Vec<&ColumnBounds> = columns
        .iter()
        .filter(|open| open.bounds.sign() == best)
        .collect();
    let fewest = (position.rules().width() - 1).min(4);
    assert!(
        columns.len() >= fewest && right.len() == 1 && best >= Some(0),
        "{columns:?}"
    );
    right[0].column
}

/// Adds `position` to `seen`. Returns false if it or its mirror image was already there.
fn is_new(position: &Position, seen: &mut HashSet<Vec<Vec<Option<Player>>>>) -> bool {
    let rules = position.rules();
    let column = |column| {
        (0..rules.height())
            .map(|row| position.disc(Cell { column, row }))
            .collect()
    };
    let mirrored: Vec<_> = (0..rules.width()).rev().map(column).collect();
    !seen.contains(&mirrored) && seen.insert((0..rules.width()).map(column).collect())
}

#[test]
fn every_shipped_puzzle_has_four_open_columns_and_one_right_move() {
    let (mut solver, mut seen) = (Solver::with_book(), HashSet::new());
    for (game, ..) in pack() {
        assert!(is_new(game.position(), &mut seen), "{game:?}");
        only_move(game.position(), &mut solver);
    }
    assert!(seen.len() >= 2000);
}

#[test]
fn the_pack_is_easy_to_read_and_has_every_kind() {
    let mut checkers = Vec::from_iter(pack().map(|(game, ..)| game.moves().len()));
    checkers.sort_unstable();
    assert!(checkers[checkers.len() / 10] < 12 && checkers[checkers.len() / 2] <= 22);

    let mut stock: HashMap<&str, usize> = HashMap::new();
    for (_, theme, aim, rating) in pack() {
        for shelf in [
            theme,
            aim,
            ["1", "2", "3", "4", "5"][difficulty(rating) as usize - 1],
        ] {
            *stock.entry(shelf).or_default() += 1;
        }
    }
    for shelf in Tactic::ALL
        .map(Tactic::key)
        .into_iter()
        .chain(["win", "defend"])
    {
        assert!(stock[shelf] >= 140, "{stock:?}");
    }
    assert!(
        ["1", "2", "3", "4", "5"]
            .iter()
            .all(|band| stock[band] >= 25),
        "{stock:?}"
    );
}

#[test]
fn a_deeper_idea_has_a_higher_rating() {
    let mean = |wanted: Tactic| {
        let of_it = pack().filter(|&(_, theme, ..)| theme == wanted.key());
        let ratings = Vec::from_iter(of_it.map(|(.., rating)| rating));
        ratings.iter().sum::<u32>() / ratings.len() as u32
    };
    assert!(
        [Tactic::WinsNow, Tactic::TwoThreats, Tactic::ForcingMoves]
            .map(mean)
            .is_sorted_by(|a, b| a + 100 < *b)
    );
}

#[test]
fn puzzles_on_any_board_are_sound_and_distinct() {
    let mut solver = Solver::with_book();
    for (width, height, connect) in [(4, 4, 3), (5, 4, 4), (6, 5, 4), (7, 6, 4), (8, 5, 5)] {
        let rules = Rules::new(width, height, connect)
            .unwrap()
            .with_first(Player::BOTH[width % 2]);
        let mut seen = HashSet::new();
        for puzzle in PuzzleGenerator::new(rules, None, 3, Solver::with_book()).take(25) {
            let mut position = *puzzle.game.position();
            assert!(position.rules() == rules && is_new(&position, &mut seen));
            assert_eq!(puzzle.solution[0], only_move(&position, &mut solver));
            assert!((300..=2500).contains(&puzzle.rating));
            let mut score = solver.solve(&position, Goal::Score, || false).lower();
            for &column in &puzzle.solution {
                (position, score) = (position.after(column).unwrap(), -score);
                assert_eq!(
                    solver.solve(&position, Goal::Score, || false).score(),
                    Some(score)
                );
            }
            assert!(position.outcome().is_some());
        }
        assert_eq!(seen.len(), 25, "{rules:?}");
    }
}

/// Returns whether `tactic` explains the result of some move in the puzzle, whether the right move
/// or a wrong one.
fn turns_on(puzzle: &Puzzle, idea: Tactic) -> bool {
    let (position, mut solver) = (puzzle.game.position(), Solver::with_book());
    position.open_columns().any(|column| {
        let why = Explainer::new(position, column)
            .unwrap()
            .finish(&mut solver, || false);
        why.reason.is_some_and(|reason| reason.tactic == idea)
    })
}

#[test]
fn a_theme_can_be_asked_for() {
    for idea in Tactic::ALL {
        let puzzles: Vec<Puzzle> =
            PuzzleGenerator::new(Rules::STANDARD, Some(idea), 2, Solver::with_book())
                .take(2)
                .collect();
        assert_eq!(puzzles.len(), 2);
        assert!(
            puzzles
                .iter()
                .all(|puzzle| puzzle.theme == idea && turns_on(puzzle, idea))
        );
    }
}
