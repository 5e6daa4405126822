//! A match: the results of its games. Each two players have their own score, counted from those.
//!
//! Copies of a match merge by union, so no tab or device can take a point away or count one twice.

use super::{PlayerId, Record, Seat};
use crate::rules::Player;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The first player's wins, the second's, and draws.
pub type Score = [u32; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Match {
    /// The result of each finished game, under [`Record::ending`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    games: BTreeMap<String, Pairing>,
    /// The same, for the games that came with a score of their own: see [`Record::earlier`].
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    reported_games: BTreeMap<String, Pairing>,
    /// The highest scores that those games came with. They may count games that never reached here.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reported: Vec<Pairing>,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Pairing {
    /// A person's id or the computer's level, in alphabetical order.
    players: [String; 2],
    score: Score,
}

impl Pairing {
    pub fn new(pair: &[Seat; 2], score: Score) -> Self {
        let key = |seat: &Seat| match seat.level {
            Some(level) if pair[0].level == pair[1].level => {
                format!("level {} {}", level.key(), seat.id)
            }
            Some(level) => format!("level {}", level.key()),
            None => seat.id.to_string(),
        };
        let (mut players, [first, second, draws]) = (pair.each_ref().map(key), score);
        let score = match players.is_sorted() {
            true => [first, second, draws],
            false => [second, first, draws],
        };
        players.sort();
        Self { players, score }
    }

    pub fn is_zero(&self) -> bool {
        self.score == [0; 3]
    }
}

impl Match {
    /// All that one game tells of its match.
    pub fn of(record: &Record) -> Self {
        let (mut results, result) = (Self::from_earlier_scores(record), game_result(record));
        // A game that was finished on this device alone is no part of what the friend is told.
        let is_closed = record.friend().is_some() && record.active_friend().is_none();
        if record.earlier.is_none() || is_closed {
            results
                .games
                .extend(result.map(|result| (record.ending(), result)));
        } else if let Some(result) = result {
            let before = results
                .reported
                .iter()
                .filter(|other| other.players == result.players);
            let score = sum_scores(before.chain([&result]).map(|pairing| pairing.score));
            results.raise_reported_score(&Pairing {
                score,
                ..result.clone()
            });
            results.reported_games.insert(record.ending(), result);
        }
        results
    }

    /// The score that `record` came with, between `seats`.
    pub fn before(record: &Record, pair: &[Seat; 2]) -> Score {
        Self::from_earlier_scores(record).reported_score(pair)
    }

    fn from_earlier_scores(record: &Record) -> Self {
        let mut results = Self::default();
        for pairing in record.earlier.iter().flatten() {
            results.raise_reported_score(pairing);
        }
        results
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Takes in all that another copy knows, and returns whether any of it was news.
    pub fn absorb(&mut self, other: &Self) -> bool {
        let before = self.clone();
        for (own, theirs) in [
            (&mut self.games, &other.games),
            (&mut self.reported_games, &other.reported_games),
        ] {
            for (ending, result) in theirs {
                let known = own.entry(ending.clone()).or_insert(result.clone());
                *known = result.max(known).clone();
            }
        }
        other
            .reported
            .iter()
            .for_each(|pairing| self.raise_reported_score(pairing));
        *self != before
    }

    pub fn score(&self, pair: &[Seat; 2]) -> Score {
        // A game is in both if one copy was closed while another was finished with the friend.
        let games = self.games.iter();
        let games = games.filter(|(ending, _)| !self.reported_games.contains_key(*ending));
        let counted = score_between(pair, games.map(|(_, result)| result));
        sum_scores([self.reported_score(pair), counted])
    }

    /// The score from the games that came with one.
    pub fn reported_score(&self, pair: &[Seat; 2]) -> Score {
        let counted = score_between(pair, self.reported_games.values());
        max_of_each(counted, score_between(pair, &self.reported))
    }

    pub fn has_played(&self, person: PlayerId) -> bool {
        let mut pairings = self.games.values().chain(&self.reported);
        pairings.any(|pairing| pairing.players.contains(&person.to_string()))
    }

    fn raise_reported_score(&mut self, pairing: &Pairing) {
        let search = (self.reported).binary_search_by(|known| known.players.cmp(&pairing.players));
        match search {
            Ok(index) => {
                let known = &mut self.reported[index].score;
                *known = max_of_each(*known, pairing.score);
            }
            Err(index) if !pairing.is_zero() => self.reported.insert(index, pairing.clone()),
            Err(_) => {}
        }
    }
}

/// A result goes to the two who made the last moves. A game that was only shown in a link counts for nobody.
fn game_result(record: &Record) -> Option<Pairing> {
    let outcome = record.outcome().filter(|_| !record.is_only_from_link())?;
    let players = Player::BOTH.map(|side| record.last_player(side));
    Some(Pairing::new(&players, outcome.added_to([0; 3])))
}

/// The sum of those `pairings` that are of these two, in their order.
fn score_between<'a>(pair: &[Seat; 2], pairings: impl IntoIterator<Item = &'a Pairing>) -> Score {
    let Pairing { players, .. } = Pairing::new(pair, [0; 3]);
    let theirs = pairings
        .into_iter()
        .filter(|pairing| pairing.players == players);
    // Putting a score in alphabetical order a second time puts it back.
    Pairing::new(pair, sum_scores(theirs.map(|pairing| pairing.score))).score
}

fn sum_scores(scores: impl IntoIterator<Item = Score>) -> Score {
    let add =
        |sum: Score, score: Score| [0, 1, 2].map(|part| sum[part].saturating_add(score[part]));
    scores.into_iter().fold([0; 3], add)
}

fn max_of_each(one: Score, other: Score) -> Score {
    [0, 1, 2].map(|part| one[part].max(other[part]))
}
