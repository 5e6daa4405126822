//! Play and guesses where proof runs out.

use crate::common::unfinished_game;
use crate::{after, middle_game, released_position, share};
use connect_four::internals::arena::{Match, Score, computer};
use connect_four::computer::{Lean, Level, choose_move};
use connect_four::internals::{survey};
use connect_four::rules::{Game, Rules};
use connect_four::solve::{Goal, Solver};
use rayon::prelude::*;
use std::time::Duration;

const MOVE_TIME: Duration = Duration::from_millis(100);

fn eight_by_eight() -> Rules {
    Rules::new(8, 8, 4).unwrap()
}

fn new_move(game: &Game, level: Level, seed: u64, solver: &mut Solver) -> usize {
    choose_move(game.position(), level, seed, solver, MOVE_TIME)
        .unwrap()
        .column
}

fn released_move(
    game: &Game,
    level: Level,
    seed: u64,
    solver: &mut released::solve::Solver,
) -> usize {
    let level = level.to_string().parse().unwrap();
    released::computer::choose_move(&released_position(game), level, seed, solver, MOVE_TIME)
        .unwrap()
        .column
}

/// Prints the lines of `choices-8x8.txt`: positions of 15 to 20 checkers where the choice matters,
/// and whose columns take the release over a second and this solver under 12, with each column's sign.
pub fn label() {
    (0..130_u64).par_bridge().for_each(|seed| {
        let Some(game) = middle_game(eight_by_eight(), 15 + seed as usize % 6, 1000 + seed) else {
            return;
        };
        let columns = Solver::new(256).solve_columns(game.position(), Goal::Sign, after(12.0));
        let Some(signs) = columns
            .iter()
            .map(|open| open.bounds.sign())
            .collect::<Option<Vec<i32>>>()
        else {
            return;
        };
        // A choice that Medium's three moves ahead could settle is none.
        let last_move_score = (64 - game.moves().len() as i32) / 2;
        let real = columns
            .iter()
            .zip(&signs)
            .filter(|(open, _)| open.bounds.upper() > 2 - last_move_score);
        let is_hard = || {
            let columns = released::solve::Solver::default().solve_columns(
                &released_position(&game),
                released::solve::Goal::Sign,
                after(1.0),
            );
            columns.iter().any(|open| open.bounds.sign().is_none())
        };
        if real
            .into_iter()
            .any(|(_, sign)| Some(sign) != signs.iter().max())
            && is_hard()
        {
            println!(
                "{game} {}",
                signs
                    .iter()
                    .map(i32::to_string)
                    .collect::<Vec<_>>()
                    .join(" ")
            );
        }
    });
}

/// Each position, with its open columns and their signs.
fn labelled() -> impl Iterator<Item = (Game, Vec<(usize, i32)>)> {
    include_str!("choices-8x8.txt").lines().map(|line| {
        let mut words = line.split(' ');
        let game: Game = words.next().unwrap().parse().unwrap();
        let signs = game
            .position()
            .open_columns()
            .zip(words.map(|sign| sign.parse().unwrap()))
            .collect();
        (game, signs)
    })
}

pub fn choices() {
    let mut kept = [0; 3];
    for (game, signs) in labelled() {
        let best = signs.iter().map(|&(_, sign)| sign).max().unwrap();
        let released = |level| released_move(&game, level, 1, &mut Default::default());
        let columns = [
            released(Level::Hard),
            released(Level::Perfect),
            new_move(&game, Level::Perfect, 1, &mut Solver::default()),
        ];
        for (kept, column) in kept.iter_mut().zip(columns) {
            *kept += usize::from(signs.contains(&(column, best)));
        }
    }
    let [hard, before, now] = kept.map(|kept| share(kept, labelled().count()));
    println!(
        "the best result is kept by Hard in {hard}, by the released Perfect in {before}, and by Perfect in {now}"
    );
}

/// Each opening of four random moves is played twice, with the colours swapped.
pub fn matches() {
    for rules in [eight_by_eight(), Rules::new(9, 7, 4).unwrap()] {
        let openings = &Vec::from_iter((0..20).map(|seed| unfinished_game(rules, 4, seed)));
        let contestants = || {
            let mut solver = Default::default();
            let old =
                move |game: &Game, seed| Ok(released_move(game, Level::Perfect, seed, &mut solver));
            [computer(Level::Perfect, MOVE_TIME), Box::new(old)]
        };
        let threads = rayon::current_num_threads();
        let forty = Match {
            openings,
            games: 40,
            seed: 0,
            threads,
        };
        let score = Score::of(&forty.play(contestants, || true));
        println!(
            "{}: {score:?}: {:.0}%",
            rules.size_label(),
            100.0 * score.share()
        );
    }
}

pub fn levels() {
    let (mut new, mut old) = (Solver::new(1), released::solve::Solver::new(1));
    for seed in 0..100 {
        let rules = Rules::new(5 + seed as usize % 5, 5 + seed as usize % 4, 4).unwrap();
        let game = unfinished_game(rules, seed as usize % 19, seed);
        for level in [Level::Random, Level::Easy, Level::Medium, Level::Hard] {
            assert_eq!(
                new_move(&game, level, seed, &mut new),
                released_move(&game, level, seed, &mut old),
                "{level} in {game}"
            );
        }
    }
    println!("the lower levels play as released in 100 positions");
}

/// Columns that a moment does not prove, but the book or two seconds do.
pub fn leans() {
    let report = |name: String, cases: Vec<(Game, Vec<(usize, i32)>)>| {
        let mut tallies = [[0; 2]; 2];
        for (game, signs) in cases {
            let (position, leans) = (game.position(), survey(game.position()).unwrap().leans);
            let quick = Solver::new(8).solve_columns(position, Goal::Sign, after(0.02));
            for (open, lean) in quick
                .iter()
                .zip(leans)
                .filter(|(open, _)| open.bounds.sign().is_none())
            {
                let Some(&(_, sign)) = signs.iter().find(|(column, _)| *column == open.column)
                else {
                    continue;
                };
                let guessed = match lean {
                    Lean::Towards(side) if side == position.to_move() => 1,
                    Lean::Towards(_) => -1,
                    _ => 0,
                };
                let tally = &mut tallies[usize::from(guessed == 0)];
                *tally = [tally[0] + usize::from(guessed == sign), tally[1] + 1];
            }
        }
        let [sided, close] = tallies.map(|[right, all]| share(right, all));
        println!(
            "{name}: a lean to one side is right in {sided}; an unclear one is a draw in {close}"
        );
    };
    for (width, height, connect, checkers) in [
        (7, 6, 4, 4),
        (8, 7, 4, 16),
        (9, 7, 4, 21),
        (10, 10, 4, 40),
        (9, 6, 5, 22),
    ] {
        let rules = Rules::new(width, height, connect).unwrap();
        let prove = |seed: u64| {
            let game = middle_game(rules, checkers + seed as usize % 6, 2000 + seed)?;
            let columns =
                Solver::with_book().solve_columns(game.position(), Goal::Sign, after(2.0));
            let signs = columns
                .iter()
                .filter_map(|open| Some((open.column, open.bounds.sign()?)));
            Some((game, signs.collect()))
        };
        report(
            format!("{rules}, {checkers} to {} checkers", checkers + 5),
            (0..40).into_par_iter().filter_map(prove).collect(),
        );
    }
    report("8x8, 15 to 20 checkers".to_owned(), labelled().collect());
}
