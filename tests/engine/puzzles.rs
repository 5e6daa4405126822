//! Tests the puzzle generator and the puzzles that ship with the page.

use crate::common::game;
use connect_four::explain::Tactic;
use connect_four::internals::Explainer;
use connect_four::internals::puzzle::{Puzzle, PuzzleGenerator, difficulty};
use connect_four::rules::{Cell, Game, Player, Position, Rules};
use connect_four::solve::{ColumnBounds, Goal, Solver};
use std::collections::{HashMap, HashSet};

/// Returns each shipped puzzle's game, theme, objective ("win" or "defend") and rating.
pub fn shipped_puzzles() -> impl Iterator<Item = (Game, &'static str, &'static str, u32)> {
    include_str!("../../assets/puzzles.txt")
        .lines()
        .map(|line| {
            let [moves, theme, objective, rating] = line.split('|').collect::<Vec<_>>()[..] else {
                panic!("{line}");
            };
            (
                game(Rules::STANDARD, moves),
                theme,
                objective,
                rating.parse().unwrap(),
            )
        })
}

/// Returns the only column that wins or, if none wins, the only column that draws. Panics if there
/// is no such column, or if too few columns are open.
#[track_caller]
pub fn only_right_column(position: &Position, solver: &mut Solver) -> usize {
    let columns = solver.solve_columns(position, Goal::Sign, || false);
    let best = columns.iter().filter_map(|open| open.bounds.sign()).max();
    let right: Vec<&ColumnBounds> = columns
        .iter()
        .filter(|open| open.bounds.sign() == best)
        .collect();
    let min_open_columns = (position.rules().width() - 1).min(4);
    assert!(
        columns.len() >= min_open_columns && right.len() == 1 && best >= Some(0),
        "{columns:?}"
    );
    right[0].column
}

/// Adds `position` to `seen`. Returns false if it or its mirror image was already there.
fn insert_if_new(position: &Position, seen: &mut HashSet<Vec<Vec<Option<Player>>>>) -> bool {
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
    for (game, ..) in shipped_puzzles() {
        assert!(insert_if_new(game.position(), &mut seen), "{game:?}");
        only_right_column(game.position(), &mut solver);
    }
    assert!(seen.len() >= 2000);
}

#[test]
fn shipped_puzzles_have_few_checkers_and_cover_every_theme_and_difficulty() {
    let mut checkers = Vec::from_iter(shipped_puzzles().map(|(game, ..)| game.moves().len()));
    checkers.sort_unstable();
    assert!(checkers[checkers.len() / 10] < 12 && checkers[checkers.len() / 2] <= 22);

    let mut puzzle_counts: HashMap<&str, usize> = HashMap::new();
    for (_, theme, objective, rating) in shipped_puzzles() {
        for category in [
            theme,
            objective,
            ["1", "2", "3", "4", "5"][difficulty(rating) as usize - 1],
        ] {
            *puzzle_counts.entry(category).or_default() += 1;
        }
    }
    for category in Tactic::ALL
        .map(Tactic::key)
        .into_iter()
        .chain(["win", "defend"])
    {
        assert!(puzzle_counts[category] >= 140, "{puzzle_counts:?}");
    }
    assert!(
        ["1", "2", "3", "4", "5"]
            .iter()
            .all(|band| puzzle_counts[band] >= 25),
        "{puzzle_counts:?}"
    );
}

#[test]
fn a_harder_tactic_has_a_higher_mean_rating() {
    let mean = |wanted: Tactic| {
        let with_theme = shipped_puzzles().filter(|&(_, theme, ..)| theme == wanted.key());
        let ratings = Vec::from_iter(with_theme.map(|(.., rating)| rating));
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
            assert!(position.rules() == rules && insert_if_new(&position, &mut seen));
            assert_eq!(
                puzzle.solution[0],
                only_right_column(&position, &mut solver)
            );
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
fn involves_tactic(puzzle: &Puzzle, tactic: Tactic) -> bool {
    let (position, mut solver) = (puzzle.game.position(), Solver::with_book());
    position.open_columns().any(|column| {
        let explanation = Explainer::new(position, column)
            .unwrap()
            .finish(&mut solver, || false);
        explanation
            .reason
            .is_some_and(|reason| reason.tactic == tactic)
    })
}

#[test]
fn a_theme_can_be_asked_for() {
    for tactic in Tactic::ALL {
        let puzzles: Vec<Puzzle> =
            PuzzleGenerator::new(Rules::STANDARD, Some(tactic), 2, Solver::with_book())
                .take(2)
                .collect();
        assert_eq!(puzzles.len(), 2);
        assert!(
            puzzles
                .iter()
                .all(|puzzle| puzzle.theme == tactic && involves_tactic(puzzle, tactic))
        );
    }
}
