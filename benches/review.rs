//! Fits and checks the winning chances, and measures what reviews lead with.

mod shared;

use connect_four::computer::Level;
use connect_four::internals::Reviewer;
use connect_four::internals::puzzle::game_between;
use connect_four::review::{Judgement, Review, review};
use connect_four::rules::{Game, Outcome, Player, Rules};
use connect_four::solve::{Solver, Verdict};
use rayon::prelude::*;
use shared::{run_sections, timed};
use std::ops::Range;

const MIDDLE: [Level; 4] = [Level::Five, Level::Six, Level::Medium, Level::Eight];
const FITTED: Range<u64> = 0..4000;
const CHECKED: Range<u64> = 4000..8000;

fn main() {
    run_sections(&[("chances", true, chances), ("leads", true, leads)]);
}

/// Each game, its review, and the seconds which that took.
fn reviews(seeds: Range<u64>) -> Vec<(Game, Review, f64)> {
    let reviewed = |solver: &mut Solver, seed: u64| {
        let levels = [seed % 4, seed / 4 % 4].map(|index| MIDDLE[index as usize]);
        let game = game_between(Rules::STANDARD, levels, seed);
        let (review, seconds) = timed(|| review(&game, solver, Reviewer::USUAL_TIME));
        (game, review, seconds)
    };
    seeds
        .into_par_iter()
        .map_init(Solver::with_book, reviewed)
        .collect()
}

/// Each move that does not end its game, with what Red then scored, in percent.
fn positions(reviews: &[(Game, Review, f64)]) -> impl Iterator<Item = (&Judgement, f64)> {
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

fn chances() {
    let fitted = reviews(FITTED);
    // The winner's moves left, and what it scored.
    let won = Vec::from_iter(positions(&fitted).filter_map(|(judged, points)| {
        let Verdict::Win { winner, moves } = judged.explanation.verdict else {
            return None;
        };
        let left = moves? - usize::from(winner == judged.side);
        Some((
            left as f64,
            if winner == Player::Red {
                points
            } else {
                100.0 - points
            },
        ))
    }));
    let error = |&(per_move, farthest): &(u8, u8)| {
        let expected =
            |left: f64| (100.0 - (left - 1.0) * f64::from(per_move) / 10.0).max(farthest.into());
        won.iter()
            .map(|&(left, points)| (points - expected(left)).powi(2))
            .sum::<f64>() as u64
    };
    let pairs = (10..50).flat_map(|per_move| (50..70).map(move |farthest| (per_move, farthest)));
    let (per_move, farthest) = pairs.min_by_key(error).unwrap();
    println!(
        "The best fit is PER_MOVE = {per_move}, FARTHEST = {farthest}. As the code has them, on other games:"
    );

    let mut tenths = [(0.0, 0.0, 0.0); 10];
    for (judged, points) in positions(&reviews(CHECKED)) {
        let (count, said, scored) = &mut tenths[usize::from(judged.chances / 10).min(9)];
        (*count, *said, *scored) = (
            *count + 1.0,
            *said + f64::from(judged.chances),
            *scored + points,
        );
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

fn leads() {
    let mut reviews = reviews(CHECKED.start..CHECKED.start + 1000);
    let (mut turned, mut late, mut bare) = (0, 0, 0);
    for (_, review, _) in &reviews {
        let Some(leading) = review
            .turning_point
            .and_then(|index| review.moves[index].as_ref())
        else {
            continue;
        };
        let cost = |judged: &Judgement| judged.chances.abs_diff(judged.best_chances);
        let own = review
            .judged()
            .filter(|(_, judged)| judged.side == leading.side);
        let highest = own.map(|(_, judged)| cost(judged)).max().unwrap();
        turned += 1;
        late += usize::from(leading.own_chances()[0] <= 25 && highest >= cost(leading) + 20);
        bare += usize::from(leading.reason.starts_with("Column") && !leading.reason.contains(':'));
    }
    println!(
        "{turned} of {} games have a turning point, of which {bare} get no reason",
        reviews.len()
    );
    println!("{late} open on a move from 25% or less, while another move cost 20 points more");
    reviews.sort_by(|a, b| a.2.total_cmp(&b.2));
    let [median, high, most] =
        [50, 95, 100].map(|rank| reviews[(reviews.len() - 1) * rank / 100].2);
    println!(
        "A review takes {median:.3} s at the median, {high:.3} s at the 95th percentile, and {most:.3} s at most"
    );
    assert!(100 * late < 2 * reviews.len());
}
