//! The puzzle generator, and the lessons and puzzles that are shipped.

use crate::common::game;
use connect_four::explain::{Idea, When, of_move};
use connect_four::puzzle::{Generator, Puzzle};
use connect_four::rules::{Cell, Player, Position, Rules};
use connect_four::solve::{ColumnBounds, Goal, Solver, Verdict};
use std::collections::{HashMap, HashSet};

const LESSONS: &str = include_str!("../../assets/lessons.txt");
const PACK: &str = include_str!("../../assets/puzzles.txt");

/// The one column that wins or, failing that, draws. The game must end soon after it.
#[track_caller]
fn only_move(position: &Position, solver: &mut Solver) -> usize {
    let columns = solver.solve_columns(position, Goal::Sign, || false);
    let best = columns.iter().filter_map(|open| open.bounds.sign()).max();
    let right: Vec<&ColumnBounds> = columns
        .iter()
        .filter(|open| open.bounds.sign() == best)
        .collect();
    assert!(
        columns.len() >= 2 && right.len() == 1 && best >= Some(0),
        "{columns:?}"
    );
    match solver
        .solve(position, Goal::Score, || false)
        .verdict(position)
    {
        Verdict::Win { moves, .. } => assert!(moves.unwrap() <= 10),
        _ => assert!(position.rules().cells() - position.disc_count() <= 16),
    }
    right[0].column
}

/// Whether neither `position` nor its mirror image was `seen` before.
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
fn every_shipped_puzzle_has_one_right_move() {
    let puzzles = PACK
        .strip_prefix(LESSONS)
        .expect("run scripts/build-puzzles");
    let (mut solver, mut seen) = (Solver::default(), HashSet::new());
    let mut stock: HashMap<&str, usize> = HashMap::new();
    for line in puzzles.lines() {
        let [moves, theme, difficulty] = line.split('|').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        let position = *game(Rules::STANDARD, moves).position();
        assert!(moves.len() >= 12 && is_new(&position, &mut seen), "{line}");
        only_move(&position, &mut solver);
        for shelf in [theme, difficulty] {
            *stock.entry(shelf).or_default() += 1;
        }
    }
    assert!(seen.len() >= 2100);
    assert_eq!(stock.len(), 7 + 5);
    for shelf in Idea::ALL
        .map(Idea::key)
        .into_iter()
        .chain(["1", "2", "3", "4", "5"])
    {
        assert!(stock[shelf] >= 150, "{stock:?}");
    }
}

#[test]
fn each_lesson_shows_its_idea() {
    assert_eq!(LESSONS.lines().count(), Idea::ALL.len());
    for (line, idea) in LESSONS.lines().zip(Idea::ALL) {
        let ["lesson", key, _, moves, text] = line.split('|').collect::<Vec<_>>()[..] else {
            panic!("{line}");
        };
        assert_eq!(key, idea.key());
        assert!((2..=4).contains(&text.matches('.').count()), "{text}");
        let (example, last) = (game(Rules::STANDARD, moves), moves.len() - 1);
        let reason = of_move(example.prefix(last).position(), example.moves()[last]).unwrap();
        assert_eq!((reason.idea, reason.when), (idea, When::Now));
        for cell in reason.cells.iter().filter(|_| idea != Idea::WinsNow) {
            assert!(
                text.contains(&format!("column {{{}}}", cell.column + 1)),
                "{text}"
            );
        }
    }
}

#[test]
fn puzzles_on_any_board_are_sound_and_distinct() {
    let mut solver = Solver::new(8);
    for (width, height, connect) in [(4, 4, 3), (5, 4, 4), (6, 5, 4), (7, 6, 4), (8, 5, 5)] {
        let rules = Rules::new(width, height, connect)
            .unwrap()
            .with_first(Player::BOTH[width % 2]);
        let mut seen = HashSet::new();
        for puzzle in Generator::new(rules, None, 3).take(25) {
            let mut position = *puzzle.game.position();
            assert!(position.rules() == rules && is_new(&position, &mut seen));
            assert_eq!(puzzle.solution[0], only_move(&position, &mut solver));
            assert!((1..=5).contains(&puzzle.difficulty));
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

/// Whether `idea` is the reason for one of the solver's first two moves, or for a wrong first move.
fn turns_on(puzzle: &Puzzle, idea: Idea) -> bool {
    let position = *puzzle.game.position();
    let shows = |position: &Position, column| {
        of_move(position, column).is_some_and(|reason| reason.idea == idea)
    };
    position
        .open_columns()
        .any(|column| shows(&position, column))
        || matches!(puzzle.solution[..], [first, reply, second, ..] if shows(&position.after(first).unwrap().after(reply).unwrap(), second))
}

#[test]
fn a_theme_can_be_asked_for() {
    for idea in Idea::ALL {
        let puzzles: Vec<Puzzle> = Generator::new(Rules::STANDARD, Some(idea), 2)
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
