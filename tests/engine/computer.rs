//! Tests the computer's levels.

use crate::common::{any_rules, game, seeded, ticking_clock, unfinished_game};
use connect_four::computer::{Choice, Level};
use connect_four::internals::MoveChooser;
use connect_four::rules::{Game, Outcome, Player, Position, Rules};
use connect_four::solve::{Book, Solver};
use proptest::prelude::*;
use std::collections::HashSet;
use std::time::Duration;

/// Returns the computer's choice. The clock advances by `tick` each time it is read, so that the
/// result depends only on the seed and not on the machine's speed.
fn choose(
    solver: &mut Solver,
    position: &Position,
    level: Level,
    seed: u64,
    tick: Duration,
) -> Choice {
    MoveChooser::new(position, level, seed)
        .unwrap()
        .run_to_end(solver, &ticking_clock(tick))
}

/// Roughly the time that one step of the solver takes.
const CLOCK_TICK: Duration = Duration::from_millis(1);

fn play_game(solver: &mut Solver, levels: [Level; 2], seed: u64) -> Game {
    let mut seeds = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Rules::STANDARD);
    while game.outcome().is_none() {
        let level = levels[game.moves().len() % 2];
        game.play(choose(solver, game.position(), level, seeds.u64(..), CLOCK_TICK).column)
            .unwrap();
    }
    game
}

#[test]
fn each_level_beats_the_one_below_and_perfect_always_wins_as_red() {
    let mut solver = Solver::default();
    solver.set_book(Book::embedded());
    for pair in Level::ALL.windows(2) {
        let (weak, strong) = (pair[0], pair[1]);
        let (mut half_points, mut distinct) = (0, HashSet::new());
        // The levels above Eight are slow, so they play fewer games. `cargo bench --bench levels`
        // plays 400 games for each pair.
        let games = if strong <= Level::Eight { 400 } else { 30 };
        for seed in 0..games {
            let side = Player::BOTH[seed as usize % 2];
            let game = play_game(
                &mut solver,
                if side == Player::Red {
                    [strong, weak]
                } else {
                    [weak, strong]
                },
                seed,
            );
            let won = game.outcome() == Some(Outcome::Win(side));
            assert!(won || (strong, side) != (Level::Perfect, Player::Red));
            half_points += 2 * u32::from(won) + u32::from(game.outcome() == Some(Outcome::Draw));
            distinct.insert(game);
        }
        let percent = 50 * u64::from(half_points) / games;
        let wanted = if games == 400 { 55..=85 } else { 51..=100 };
        assert!(wanted.contains(&percent), "{strong} scores {percent}%");
        assert!(
            4 * distinct.len() as u64 >= 3 * games,
            "{strong}: {} different games",
            distinct.len()
        );
    }
}

#[test]
fn random_picks_evenly_among_open_columns() {
    let position = *game(Rules::STANDARD, "111111").position();
    let (mut solver, mut picks) = (Solver::new(1), [0; 7]);
    for seed in 0..6000 {
        picks[choose(&mut solver, &position, Level::Random, seed, CLOCK_TICK).column] += 1;
    }
    assert_eq!(picks[0], 0);
    assert!(
        picks[1..].iter().all(|count| (900..1100).contains(count)),
        "{picks:?}"
    );
}

#[test]
fn the_weakest_levels_miss_a_diagonal_before_a_row_and_a_row_before_a_column() {
    let mut solver = Solver::new(1);
    for level in [Level::Two, Level::Three] {
        let blocks = [("12121", 0), ("11223", 3), ("12233744374", 3)].map(|(moves, column)| {
            let position = *game(Rules::STANDARD, moves).position();
            (0..400)
                .filter(|&seed| {
                    choose(&mut solver, &position, level, seed, CLOCK_TICK).column == column
                })
                .count()
        });
        assert!(
            blocks[0] > blocks[1] + 40 && blocks[1] > blocks[2] + 40,
            "{level}: {blocks:?}"
        );
    }
}

#[test]
fn perfect_varies_its_opening_defence_among_the_moves_that_lose_slowest() {
    let (mut solver, position) = (Solver::with_book(), *game(Rules::STANDARD, "4").position());
    let answers = HashSet::from_iter(
        (0..50).map(|seed| choose(&mut solver, &position, Level::Perfect, seed, CLOCK_TICK).column),
    );
    assert_eq!(answers, HashSet::from([1, 2, 3, 4, 5]));
}

#[test]
fn perfect_says_when_it_is_guessing() {
    let mut solver = Solver::new(8);
    let mut proven = |side| {
        let position = Position::new(Rules::new(side, side, 4).unwrap());
        choose(&mut solver, &position, Level::Perfect, 1, 10 * CLOCK_TICK).proven
    };
    assert!(proven(4));
    assert!(!proven(10));
}

#[test]
fn every_level_from_easy_up_blocks_one_of_two_threats_when_all_is_lost() {
    let position = *game(Rules::STANDARD, "44553").position();
    for level in &Level::ALL[Level::Easy as usize..] {
        let column = choose(&mut Solver::new(1), &position, *level, 1, CLOCK_TICK).column;
        assert!([1, 5].contains(&column), "{level:?}");
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn every_level_from_easy_up_wins_and_blocks_at_once(rules in any_rules(), percent_filled in 20..100_usize, seed: u64) {
        let position = *unfinished_game(rules, rules.cells() * percent_filled / 100, seed).position();
        let wins_in = |position: &Position| -> Vec<usize> {
            let wins = |&column: &usize| matches!(position.after(column).unwrap().outcome(), Some(Outcome::Win(_)));
            position.open_columns().filter(wins).collect()
        };
        // Collect the columns in which the opponent could win at once if the computer played
        // elsewhere.
        let threats: Vec<usize> = position
            .open_columns()
            .flat_map(|ours| wins_in(&position.after(ours).unwrap()).into_iter().filter(move |&theirs| theirs != ours))
            .collect();
        let wanted = [wins_in(&position), threats, position.open_columns().collect()];
        let wanted = wanted.iter().find(|columns| !columns.is_empty()).unwrap();
        for level in &Level::ALL[Level::Easy as usize..] {
            let column = choose(&mut Solver::new(1), &position, *level, seed, 100 * CLOCK_TICK).column;
            prop_assert!(wanted.contains(&column), "{:?} played {}", level, column);
        }
    }
}
