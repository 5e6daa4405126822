//! Estimates differences in Elo rating from the results of matches.

use super::Played;
use crate::computer::Level;
use crate::rules::Outcome;

/// The z-score of a 95% confidence interval.
const Z: f64 = 1.96;

/// The first contestant's wins, draws and losses in a match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: usize,
    pub draws: usize,
    pub losses: usize,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Elo {
    /// The estimated difference in rating, and its 95% margin of error.
    About(f64, f64),
    /// The first contestant won every game, which gives only a lower bound on the difference.
    Above(f64),
    /// The first contestant lost every game, which gives only an upper bound on the difference.
    Below(f64),
}

fn elo_of(share: f64) -> f64 {
    400.0 * (share / (1.0 - share)).log10()
}

impl Score {
    pub fn of<'a>(games: impl IntoIterator<Item = &'a Played>) -> Self {
        let mut score = Self::default();
        for played in games {
            *match played.outcome() {
                Outcome::Win(side) if side == played.side => &mut score.wins,
                Outcome::Win(_) => &mut score.losses,
                Outcome::Draw => &mut score.draws,
            } += 1;
        }
        score
    }

    pub const fn games(self) -> usize {
        self.wins + self.draws + self.losses
    }

    /// Returns the fraction of the possible points that were won, with a draw counted as half a
    /// win.
    pub fn share(self) -> f64 {
        (self.wins as f64 + self.draws as f64 / 2.0) / self.games() as f64
    }

    /// Estimates the difference in Elo rating. At least one game must have been played.
    pub fn elo(self) -> Elo {
        let (games, share) = (self.games() as f64, self.share());
        let variance = (self.wins as f64 + self.draws as f64 / 4.0) / games - share * share;
        let margin = Z * (variance / games).sqrt();
        // The normal approximation fails for scores near 0% or 100%, and when every game is drawn.
        // Use Wilson's interval in those cases.
        let [low, high] = match margin > 0.0 && margin < 0.8 * share.min(1.0 - share) {
            true => [share - margin, share + margin],
            false => {
                let spread = Z * (share * (1.0 - share) * games + Z * Z / 4.0).sqrt();
                [-spread, spread]
                    .map(|spread| (share * games + Z * Z / 2.0 + spread) / (games + Z * Z))
            }
        }
        .map(elo_of);
        match self.games() {
            all if all == self.wins => Elo::Above(low),
            all if all == self.losses => Elo::Below(high),
            _ => Elo::About(elo_of(share), (high - low) / 2.0),
        }
    }
}

/// A contestant's strength, relative to the computer level that is closest to it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LadderRating {
    pub nearest: Level,
    /// The difference from `nearest_level`, estimated from the games against all the levels.
    pub elo: Elo,
}

impl LadderRating {
    /// Finds the rating at which the expected points against the levels equal the points that were
    /// scored. It assumes that the levels are evenly spaced.
    pub fn fit(scores: &[(Level, Score)]) -> Self {
        let gap = f64::from(Level::ELO_GAP);
        let strength_of = |level: Level| gap * level.number() as f64;
        let sum = |strength: f64, of: &dyn Fn(f64, Score) -> f64| -> f64 {
            let chance = |level| 1.0 / (1.0 + 10_f64.powf((strength_of(level) - strength) / 400.0));
            scores
                .iter()
                .map(|&(level, score)| score.games() as f64 * of(chance(level), score))
                .sum()
        };
        let (mut low, mut high) = (-10.0 * gap, 23.0 * gap);
        while high - low > 0.1 {
            let middle = f64::midpoint(low, high);
            *if sum(middle, &|chance, score| chance - score.share()) < 0.0 {
                &mut low
            } else {
                &mut high
            } = middle;
        }
        let number = (low / gap).round().clamp(1.0, Level::ALL.len() as f64);
        let nearest = Level::ALL[number as usize - 1];
        let error = 400.0 / 10_f64.ln() / sum(low, &|chance, _| chance * (1.0 - chance)).sqrt();
        let is_whole = |part: fn(Score) -> usize| {
            scores
                .iter()
                .all(|&(_, score)| part(score) == score.games())
        };
        let own = scores.iter().find(|(level, _)| *level == nearest);
        let elo =
            match own.filter(|_| is_whole(|score| score.wins) || is_whole(|score| score.losses)) {
                Some((_, score)) => score.elo(),
                None => Elo::About(low - strength_of(nearest), Z * error),
            };
        Self { nearest, elo }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn score(wins: usize, draws: usize, losses: usize) -> Score {
        Score {
            wins,
            draws,
            losses,
        }
    }

    #[test]
    fn the_margin_holds_the_true_difference_about_nineteen_times_in_twenty() {
        let mut rng = fastrand::Rng::with_seed(1);
        for (win, draw) in [(0.45, 0.1), (0.6, 0.3), (0.88, 0.04), (0.05, 0.0)] {
            let truth = elo_of(win + draw / 2.0);
            let holds = (0..2000).filter(|_| {
                let luck = Vec::from_iter((0..40).map(|_| rng.f64()));
                let [wins, unbeaten] =
                    [win, win + draw].map(|most| luck.iter().filter(|&&luck| luck < most).count());
                match score(wins, unbeaten - wins, 40 - unbeaten).elo() {
                    Elo::About(elo, margin) => (elo - truth).abs() <= margin,
                    Elo::Above(least) => truth > least,
                    Elo::Below(most) => truth < most,
                }
            });
            let held = holds.count();
            assert!((1860..=1990).contains(&held), "{win}: {held}");
        }
    }

    #[test]
    fn known_scores_have_known_ratings_and_none_is_infinite_or_certain() {
        let rounded = |score: Score| format!("{:.0?}", score.elo());
        assert_eq!(rounded(score(14, 3, 23)), "About(-80, 110)");
        assert_eq!(rounded(score(0, 10, 0)), "About(0, 204)");
        assert_eq!(rounded(score(40, 0, 0)), "Above(407)");
        assert_eq!(rounded(score(0, 0, 40)), "Below(-407)");
    }

    #[test]
    fn a_player_who_beats_the_levels_below_one_and_loses_to_those_above_is_nearest_it() {
        let against = |own: usize, level: Level| match level.number().cmp(&own) {
            std::cmp::Ordering::Less => (level, score(10, 0, 0)),
            std::cmp::Ordering::Equal => (level, score(4, 2, 4)),
            std::cmp::Ordering::Greater => (level, score(0, 0, 10)),
        };
        for own in 0..=13 {
            let rating = LadderRating::fit(&Level::ALL.map(|level| against(own, level)));
            assert_eq!(rating.nearest.number(), own.clamp(1, 12));
            assert_eq!(
                matches!(rating.elo, Elo::About(..)),
                (1..=12).contains(&own)
            );
        }
    }
}
