//! Estimates differences in Elo rating from the results of matches.

use super::MatchGame;
use crate::computer::Level;
use crate::rules::{Outcome, Player};

/// The z-score of a 95% confidence interval.
pub(super) const Z_SCORE_95: f64 = 1.96;
/// The difference in Elo rating that multiplies the odds of winning by e.
pub(super) const ELO_PER_LOGIT: f64 = 400.0 / std::f64::consts::LN_10;

const LEVEL_GAP: f64 = Level::ELO_GAP as f64;

/// One player's wins, draws and losses. In a match, they are the first contestant's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct WinDrawLoss {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum EloDifference {
    /// The estimated difference in rating, and its 95% margin of error.
    About(f64, f64),
    /// The first contestant won every game, which gives only a lower bound on the difference.
    Above(f64),
    /// The first contestant lost every game, which gives only an upper bound on the difference.
    Below(f64),
}

fn elo_from_points_fraction(fraction: f64) -> f64 {
    400.0 * (fraction / (1.0 - fraction)).log10()
}

impl WinDrawLoss {
    pub fn from_games<'a>(games: impl IntoIterator<Item = &'a MatchGame>) -> Self {
        let mut score = Self::default();
        for match_game in games {
            score.add_game(match_game.outcome(), match_game.first_contestant_side);
        }
        score
    }

    pub fn add_game(&mut self, outcome: Outcome, own_side: Player) {
        match outcome {
            Outcome::Win(side) if side == own_side => self.wins += 1,
            Outcome::Win(_) => self.losses += 1,
            Outcome::Draw => self.draws += 1,
        }
    }

    pub const fn game_count(self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// Returns the wins, plus half the draws.
    pub fn points(self) -> f64 {
        self.wins as f64 + self.draws as f64 / 2.0
    }

    /// Returns the fraction of the possible points that were won.
    pub fn points_fraction(self) -> f64 {
        self.points() / self.game_count() as f64
    }

    /// Estimates the difference in Elo rating. At least one game must have been played.
    pub fn elo_difference(self) -> EloDifference {
        let (games, fraction) = (self.game_count() as f64, self.points_fraction());
        let variance = (self.wins as f64 + self.draws as f64 / 4.0) / games - fraction * fraction;
        let margin = Z_SCORE_95 * (variance / games).sqrt();
        // The normal approximation fails for scores near 0% or 100%, and when every game is drawn.
        // Use Wilson's interval in those cases.
        let [low, high] = match margin > 0.0 && margin < 0.8 * fraction.min(1.0 - fraction) {
            true => [fraction - margin, fraction + margin],
            false => {
                let spread = Z_SCORE_95
                    * (fraction * (1.0 - fraction) * games + Z_SCORE_95 * Z_SCORE_95 / 4.0).sqrt();
                [-spread, spread].map(|spread| {
                    (fraction * games + Z_SCORE_95 * Z_SCORE_95 / 2.0 + spread)
                        / (games + Z_SCORE_95 * Z_SCORE_95)
                })
            }
        }
        .map(elo_from_points_fraction);
        match self.game_count() {
            all if all == self.wins => EloDifference::Above(low),
            all if all == self.losses => EloDifference::Below(high),
            _ => EloDifference::About(elo_from_points_fraction(fraction), (high - low) / 2.0),
        }
    }
}

/// A contestant's strength, relative to the computer level that is closest to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LadderRating {
    pub nearest_level: Level,
    /// The difference from `nearest_level`, estimated from the games against all the levels.
    pub elo_difference: EloDifference,
}

impl LadderRating {
    /// Finds the rating at which the expected points against the levels equal the points that were
    /// scored. It assumes that the levels are evenly spaced.
    pub fn fit(scores: &[(Level, WinDrawLoss)]) -> Self {
        let rating = rating_that_explains(scores);
        let nearest_level = level_nearest_to(rating);
        let won_every_game = scores
            .iter()
            .all(|(_, score)| score.wins == score.game_count());
        let lost_every_game = scores
            .iter()
            .all(|(_, score)| score.losses == score.game_count());
        // No finite rating explains winning or losing every game, so give only a bound.
        let elo_difference = if (won_every_game || lost_every_game)
            && let Some((_, score)) = scores.iter().find(|(level, _)| *level == nearest_level)
        {
            score.elo_difference()
        } else {
            EloDifference::About(
                rating - level_rating(nearest_level),
                Z_SCORE_95 * standard_error(rating, scores),
            )
        };
        Self {
            nearest_level,
            elo_difference,
        }
    }
}

fn level_rating(level: Level) -> f64 {
    LEVEL_GAP * level.number() as f64
}

fn level_nearest_to(rating: f64) -> Level {
    let number = (rating / LEVEL_GAP)
        .round()
        .clamp(1.0, Level::ALL.len() as f64);
    Level::ALL[number as usize - 1]
}

/// Returns the fraction of the points that a contestant with `rating` is expected to win against
/// `level`.
fn expected_points_fraction(rating: f64, level: Level) -> f64 {
    1.0 / (1.0 + 10_f64.powf((level_rating(level) - rating) / 400.0))
}

/// Finds by bisection the rating whose expected points equal the points in `scores`.
fn rating_that_explains(scores: &[(Level, WinDrawLoss)]) -> f64 {
    const TOLERANCE: f64 = 0.1;
    // The search reaches 11 levels beyond each end of the levels 1 to 12.
    let (mut low, mut high) = (-10.0 * LEVEL_GAP, 23.0 * LEVEL_GAP);
    while high - low > TOLERANCE {
        let middle = f64::midpoint(low, high);
        if expected_minus_scored_points(middle, scores) < 0.0 {
            low = middle;
        } else {
            high = middle;
        }
    }
    low
}

fn expected_minus_scored_points(rating: f64, scores: &[(Level, WinDrawLoss)]) -> f64 {
    let differences = scores.iter().map(|&(level, score)| {
        let expected = expected_points_fraction(rating, level);
        score.game_count() as f64 * (expected - score.points_fraction())
    });
    differences.sum()
}

/// Returns the standard error, in Elo points, of a `rating` that was fitted to `scores`.
fn standard_error(rating: f64, scores: &[(Level, WinDrawLoss)]) -> f64 {
    let variances = scores.iter().map(|&(level, score)| {
        let expected = expected_points_fraction(rating, level);
        score.game_count() as f64 * (expected * (1.0 - expected))
    });
    ELO_PER_LOGIT / variances.sum::<f64>().sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(wins: usize, draws: usize, losses: usize) -> WinDrawLoss {
        WinDrawLoss {
            wins,
            draws,
            losses,
        }
    }

    #[test]
    fn the_margin_contains_the_true_difference_about_nineteen_times_in_twenty() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (win, draw) in [(0.45, 0.1), (0.6, 0.3), (0.88, 0.04), (0.05, 0.0)] {
            let true_difference = elo_from_points_fraction(win + draw / 2.0);
            let holds = (0..2000).filter(|_| {
                let samples = Vec::from_iter((0..40).map(|_| rng.f64()));
                let [wins, unbeaten] = [win, win + draw]
                    .map(|threshold| samples.iter().filter(|&&sample| sample < threshold).count());
                match score(wins, unbeaten - wins, 40 - unbeaten).elo_difference() {
                    EloDifference::About(elo, margin) => (elo - true_difference).abs() <= margin,
                    EloDifference::Above(lower_bound) => true_difference > lower_bound,
                    EloDifference::Below(upper_bound) => true_difference < upper_bound,
                }
            });
            let held = holds.count();
            assert!((1860..=1990).contains(&held), "{win}: {held}");
        }
    }

    #[test]
    fn known_scores_have_known_ratings_and_none_is_infinite_or_certain() {
        let rounded = |score: WinDrawLoss| format!("{:.0?}", score.elo_difference());
        assert_eq!(rounded(score(14, 3, 23)), "About(-80, 110)");
        assert_eq!(rounded(score(0, 10, 0)), "About(0, 204)");
        assert_eq!(rounded(score(40, 0, 0)), "Above(407)");
        assert_eq!(rounded(score(0, 0, 40)), "Below(-407)");
    }

    #[test]
    fn a_player_who_beats_all_lower_levels_and_loses_to_all_higher_is_rated_at_the_level_between() {
        let against = |own_level: usize, level: Level| match level.number().cmp(&own_level) {
            std::cmp::Ordering::Less => (level, score(10, 0, 0)),
            std::cmp::Ordering::Equal => (level, score(4, 2, 4)),
            std::cmp::Ordering::Greater => (level, score(0, 0, 10)),
        };
        for own_level in 0..=13 {
            let rating = LadderRating::fit(&Level::ALL.map(|level| against(own_level, level)));
            assert_eq!(rating.nearest_level.number(), own_level.clamp(1, 12));
            assert_eq!(
                matches!(rating.elo_difference, EloDifference::About(..)),
                (1..=12).contains(&own_level)
            );
        }
    }
}
