//! Exact scores without the book: the release, this solver, and this solver on two threads.

use crate::shared::{scored_set, timed};
use crate::{after, mixed_games, released_position};
use connect_four::rules::{Game, Rules};
use connect_four::solve::{Goal, Solver};

/// A position counts if either solver proves it in this many seconds on one thread,
const MOST_SECONDS: f64 = 2.0;
/// and it is too easy to count if both take less than this.
const LEAST_SECONDS: f64 = 0.01;
const POSITIONS: usize = 60;

fn boards() -> impl Iterator<Item = (Rules, usize)> {
    let boards = [(7, 6, 8), (8, 8, 25), (9, 5, 13), (9, 6, 20)];
    boards
        .into_iter()
        .map(|(width, height, checkers)| (Rules::new(width, height, 4).unwrap(), checkers))
}

/// Each table has 64 MB, and is cleared, untimed, before each position.
fn solve(solver: &mut Solver, game: &Game, limit: f64) -> (Option<i32>, f64) {
    solver.clear();
    timed(|| {
        solver
            .solve(game.position(), Goal::Score, after(limit))
            .score()
    })
}

pub fn solver() {
    if let Some(set) = scored_set("begin-hard", 20) {
        compare(
            "begin-hard",
            set.into_iter().map(|(game, score)| (game, Some(score))),
        );
    }
    for (rules, checkers) in boards() {
        let name = format!(
            "{}, {checkers} to {} checkers",
            rules.size_label(),
            checkers + 3
        );
        compare(
            &name,
            mixed_games(rules, checkers..checkers + 4).map(|game| (game, None)),
        );
    }
}

fn compare(name: &str, games: impl Iterator<Item = (Game, Option<i32>)>) {
    let (mut old, mut new) = (released::solve::Solver::default(), Solver::default());
    let measure = |(game, expected): (Game, Option<i32>)| {
        let mut run = |is_new: bool, limit| match is_new {
            true => solve(&mut new, &game, limit),
            false => {
                old.clear();
                let (position, goal) = (released_position(&game), released::solve::Goal::Score);
                timed(|| old.solve(&position, goal, after(limit)).score())
            }
        };
        let tries = [false, true].map(|is_new| run(is_new, MOST_SECONDS));
        let score = expected.or(tries[0].0).or(tries[1].0)?;
        let seconds = [false, true].map(|is_new| {
            let proven = Some(tries[usize::from(is_new)]).filter(|(score, _)| score.is_some());
            let (found, seconds) = proven.unwrap_or_else(|| run(is_new, f64::INFINITY));
            assert_eq!(found, Some(score), "{game}");
            seconds
        });
        (seconds[0].max(seconds[1]) >= LEAST_SECONDS).then_some(seconds)
    };
    let times = Vec::from_iter(games.filter_map(measure).take(POSITIONS));
    let [before, now] = [0, 1].map(|index| times.iter().map(|pair| pair[index]).sum::<f64>());
    println!(
        "{name}, {} positions: {before:.1} s -> {now:.1} s, {:.2}x",
        times.len(),
        before / now
    );
}

/// On positions that take one thread from one to five seconds.
pub fn threads() {
    let [mut one, mut two] = [Solver::default(), Solver::default()];
    two.set_threads(2);
    for (rules, checkers) in boards() {
        let measure = |game: Game| {
            let (score, alone) = solve(&mut one, &game, 5.0);
            score.filter(|_| alone > 1.0)?;
            let (found, together) = solve(&mut two, &game, f64::INFINITY);
            assert_eq!(found, score, "{game}");
            Some([alone, together])
        };
        let times = Vec::from_iter(
            mixed_games(rules, checkers - 4..checkers)
                .filter_map(measure)
                .take(5),
        );
        let [alone, together] =
            [0, 1].map(|index| times.iter().map(|pair| pair[index]).sum::<f64>());
        println!(
            "{}: {alone:.1} s -> {together:.1} s on two threads, {:.2}x",
            rules.size_label(),
            alone / together
        );
    }
}
