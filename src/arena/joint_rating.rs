//! Rates all the players of a tournament together, by the Bradley–Terry model.

use super::WinDrawLoss;
use super::rating::{ELO_PER_LOGIT, Z_SCORE_95};
use nalgebra::{DMatrix, DVector};

/// The standard deviation of the normal prior on each rating. Without a prior, a player who won
/// every game would be rated infinite. This one is wide enough to move other ratings very little.
const PRIOR_ELO: f64 = 1000.0;
const PRIOR_VARIANCE: f64 = (PRIOR_ELO / ELO_PER_LOGIT) * (PRIOR_ELO / ELO_PER_LOGIT);
/// The fit ends when no rating changes by more than this many logits.
const TOLERANCE: f64 = 1e-5;
const MAX_STEPS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// The difference in Elo rating from the average of all the players.
    pub elo: f64,
    /// The 95% margin of error of `elo`.
    pub margin: f64,
}

/// Finds the most probable ratings by Newton's method. `score` returns one player's results against
/// another, and a draw counts as half a win.
pub fn fit_ratings(
    player_count: usize,
    score: impl Fn(usize, usize) -> WinDrawLoss,
) -> Vec<Rating> {
    let mut logits = DVector::zeros(player_count);
    let mut covariance = DMatrix::zeros(player_count, player_count);
    for _ in 0..MAX_STEPS {
        let (gradient, information) = derivatives(&logits, &score);
        let factors = information.cholesky();
        covariance = factors
            .expect("the prior makes it positive definite")
            .inverse();
        let step = &covariance * gradient;
        // A step of more than one logit could overshoot.
        logits += &step / step.amax().max(1.0);
        if step.amax() < TOLERANCE {
            break;
        }
    }
    // The games say nothing about the average rating, so its variance is not part of a margin.
    let variance_of_average = PRIOR_VARIANCE / player_count as f64;
    let rating = |player: usize| Rating {
        elo: ELO_PER_LOGIT * logits[player],
        margin: Z_SCORE_95
            * ELO_PER_LOGIT
            * (covariance[(player, player)] - variance_of_average).sqrt(),
    };
    (0..player_count).map(rating).collect()
}

/// Returns the gradient of the log posterior at `logits`, and the negative of its Hessian.
fn derivatives(
    logits: &DVector<f64>,
    score: impl Fn(usize, usize) -> WinDrawLoss,
) -> (DVector<f64>, DMatrix<f64>) {
    let count = logits.len();
    let mut gradient = -logits / PRIOR_VARIANCE;
    let mut information = DMatrix::identity(count, count) / PRIOR_VARIANCE;
    for player in 0..count {
        for opponent in (0..count).filter(|&opponent| opponent != player) {
            let score = score(player, opponent);
            let games = score.game_count() as f64;
            let expected = 1.0 / (1.0 + (logits[opponent] - logits[player]).exp());
            let variance = games * expected * (1.0 - expected);
            gradient[player] += score.points() - games * expected;
            information[(player, player)] += variance;
            information[(player, opponent)] -= variance;
        }
    }
    (gradient, information)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Fits ratings to `wins`, which has each player's wins against each other.
    fn fit(wins: &[Vec<usize>]) -> Vec<Rating> {
        fit_ratings(wins.len(), |player, opponent| WinDrawLoss {
            wins: wins[player][opponent],
            draws: 0,
            losses: wins[opponent][player],
        })
    }

    #[test]
    fn odds_of_three_to_one_are_191_points_and_multiply() {
        let wins = [
            vec![0, 7500, 9000],
            vec![2500, 0, 7500],
            vec![1000, 2500, 0],
        ];
        let elos = fit(&wins).into_iter().map(|rating| rating.elo.round());
        assert_eq!(Vec::from_iter(elos), [191.0, 0.0, -191.0]);
    }

    #[test]
    fn winning_every_game_gives_a_finite_rating_with_a_wide_margin() {
        for games in [1, 20, 100_000] {
            let ratings = fit(&[vec![0, games], vec![0, 0]]);
            assert!((100.0..2000.0).contains(&ratings[0].elo), "{ratings:?}");
            assert!((300.0..1400.0).contains(&ratings[0].margin), "{ratings:?}");
        }
    }

    #[test]
    fn the_margins_contain_the_true_ratings_about_nineteen_times_in_twenty() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (players, games, gap) in [
            (3, 20, 100.0),
            (12, 6, 40.0),
            (12, 6, 200.0),
            (5, 40, 200.0),
        ] {
            let true_elo = |player: usize| gap * (player as f64 - (players - 1) as f64 / 2.0);
            let mut held = 0;
            for _ in 0..200 {
                let mut wins = vec![vec![0; players]; players];
                for (player, opponent) in (0..players).flat_map(|a| (0..a).map(move |b| (a, b))) {
                    let odds = 10_f64.powf((true_elo(player) - true_elo(opponent)) / 400.0);
                    let won = (0..games)
                        .filter(|_| rng.f64() < odds / (1.0 + odds))
                        .count();
                    (wins[player][opponent], wins[opponent][player]) = (won, games - won);
                }
                for (player, rating) in fit(&wins).iter().enumerate() {
                    held += usize::from((rating.elo - true_elo(player)).abs() <= rating.margin);
                }
            }
            let share = held as f64 / (200 * players) as f64;
            assert!((0.93..0.99).contains(&share), "{players}, {gap}: {share}");
        }
    }
}
