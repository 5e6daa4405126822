//! Fits and checks the formula for winning chances, and measures the turning points that reviews pick.

mod shared;

use connect_four::computer::Level;
use connect_four::internals::Reviewer;
use connect_four::internals::puzzle::play_game_between;
use connect_four::review::{Judgement, Review, review};
use connect_four::rules::{Game, Outcome, Player, Rules};
use connect_four::solve::{Solver, Verdict};
use rayon::prelude::*;
use shared::{run_sections, timed};
use std::ops::Range;

const MIDDLE_LEVELS: [Level; 4] = [Level::Five, Level::Six, Level::Medium, Level::Eight];
/// The seeds of the games that the formula is fitted to.
const TRAINING_SEEDS: Range<u64> = 0..4000;
/// The seeds of the games that the formula is checked on.
const TEST_SEEDS: Range<u64> = 4000..8000;

fn main() {
    run_sections(
        &[
            ("chances", fit_and_check_chances),
            ("leads", measure_turning_points),
        ],
        &[],
    );
}

/// Plays a game for each seed, and returns the game, its review and the seconds that the review took.
fn play_and_review(seeds: Range<u64>) -> Vec<(Game, Review, f64)> {
    let reviewed = |solver: &mut Solver, seed: u64| {
        let levels = [seed % 4, seed / 4 % 4].map(|index| MIDDLE_LEVELS[index as usize]);
        let game = play_game_between(Rules::STANDARD, levels, seed);
        let (review, seconds) = timed(|| review(&game, solver, Reviewer::DEFAULT_TIME_PER_MOVE));
        (game, review, seconds)
    };
    seeds
        .into_par_iter()
        .map_init(Solver::with_book, reviewed)
        .collect()
}

/// Returns each move but a game's last, with Red's final score: 100 for a win, 50 for a draw, or 0.
fn moves_with_final_score(
    reviews: &[(Game, Review, f64)],
) -> impl Iterator<Item = (&Judgement, f64)> {
    reviews.iter().flat_map(|(game, review, _)| {
        let points = match game.outcome() {
            Some(Outcome::Win(winner)) => 100.0 * f64::from(u8::from(winner == Player::Red)),
            _ => 50.0,
        };
        review
            .judged()
            .rev()
            .skip(1)
            .map(move |(_, judged)| (judged, points))
    })
}

fn fit_and_check_chances() {
    let fitted = play_and_review(TRAINING_SEEDS);
    // For each proven win, this holds the moves that the winning side still needed, and that side's
    // final score.
    let proven_wins = Vec::from_iter(moves_with_final_score(&fitted).filter_map(
        |(judged, points)| {
            let Verdict::Win { winner, moves } = judged.explanation.verdict else {
                return None;
            };
            let moves_left = moves? - usize::from(winner == judged.side);
            Some((
                moves_left as f64,
                if winner == Player::Red {
                    points
                } else {
                    100.0 - points
                },
            ))
        },
    ));
    let squared_error = |&(permille_per_move, min_percent): &(u8, u8)| {
        let expected = |moves_left: f64| {
            (100.0 - (moves_left - 1.0) * f64::from(permille_per_move) / 10.0)
                .max(min_percent.into())
        };
        proven_wins
            .iter()
            .map(|&(moves_left, points)| (points - expected(moves_left)).powi(2))
            .sum::<f64>() as u64
    };
    let pairs = (10..50).flat_map(|permille_per_move| {
        (50..70).map(move |min_percent| (permille_per_move, min_percent))
    });
    let (permille_per_move, min_percent) = pairs.min_by_key(squared_error).unwrap();
    println!(
        "In the best fit, a win's chances fall by {permille_per_move} per mille a move, down to {min_percent}%. With the constants of src/explain/chances.rs, on other games:"
    );

    let mut tenths = [(0.0, 0.0, 0.0); 10];
    for (judged, points) in moves_with_final_score(&play_and_review(TEST_SEEDS)) {
        let (count, said, scored) = &mut tenths[usize::from(judged.chances / 10).min(9)];
        *count += 1.0;
        *said += f64::from(judged.chances);
        *scored += points;
    }
    for (count, said, scored) in tenths {
        println!(
            "{count:6} positions: said {:4.1}, scored {:4.1}",
            said / count,
            scored / count
        );
        assert!((said - scored).abs() / count <= 7.0);
    }
}

fn measure_turning_points() {
    let mut reviews = play_and_review(TEST_SEEDS.start..TEST_SEEDS.start + 1000);
    let (mut turning_points, mut too_late, mut without_reason) = (0, 0, 0);
    for (_, review, _) in &reviews {
        let Some(turning_point) = review
            .turning_point
            .and_then(|index| review.judgements[index].as_ref())
        else {
            continue;
        };
        let cost = |judged: &Judgement| judged.chances.abs_diff(judged.best_chances);
        let same_side_moves = review
            .judged()
            .filter(|(_, judged)| judged.side == turning_point.side);
        let highest_cost = same_side_moves
            .map(|(_, judged)| cost(judged))
            .max()
            .unwrap();
        turning_points += 1;
        too_late += usize::from(
            turning_point.own_chances()[0] <= 25 && highest_cost >= cost(turning_point) + 20,
        );
        without_reason += usize::from(
            turning_point.reason.starts_with("Column") && !turning_point.reason.contains(':'),
        );
    }
    println!(
        "{turning_points} of {} games have a turning point, of which {without_reason} get no reason",
        reviews.len()
    );
    println!("{too_late} open on a move from 25% or less, while another move cost 20 points more");
    reviews.sort_by(|a, b| a.2.total_cmp(&b.2));
    let [median, high, slowest] =
        [50, 95, 100].map(|rank| reviews[(reviews.len() - 1) * rank / 100].2);
    println!(
        "A review takes {median:.3} s at the median, {high:.3} s at the 95th percentile, and {slowest:.3} s at most"
    );
    assert!(100 * too_late < 2 * reviews.len());
}
