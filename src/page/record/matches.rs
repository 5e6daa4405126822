//! The results of a match's games. Each pair of players has its own score, which is counted from
//! those results.
//!
//! Copies of a match merge by union, so no tab or device can take a point away or count one twice.

use super::{GameRecord, Participant, PlayerId};
use crate::rules::Player;
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The first player's wins, the second player's wins, and the draws.
pub type MatchScore = [u32; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchResults {
    /// The result of each finished game, under the game's result key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    games: BTreeMap<String, PairScore>,
    /// The results of the games that came with a report of the match's earlier score, from a link,
    /// the server or an earlier release. Each result is under its game's result key.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    reported_games: BTreeMap<String, PairScore>,
    /// For each pair of players, the highest score that was reported with a game, or that such a
    /// game led to. Such a score may count games that this browser has never seen. The list is
    /// sorted by players.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    reported: Vec<PairScore>,
}

/// A score between two particular players.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct PairScore {
    /// The two players, in alphabetical order. A person is named by id, and a computer by level.
    /// Two computers of the same level are told apart by adding their ids.
    players: [String; 2],
    score: MatchScore,
}

impl PairScore {
    pub fn new(pair: &[Participant; 2], score: MatchScore) -> Self {
        let key = |seat: &Participant| match seat.level {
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

impl MatchResults {
    /// Returns what one game contributes to its match: its result, and any earlier scores.
    pub fn from_record(record: &GameRecord) -> Self {
        let (mut results, result) = (Self::from_earlier_scores(record), game_result(record));
        // A closed game was finished without the friend, so its result is kept out of the score
        // that is reported to the friend.
        let is_closed = record.friend_info().is_some() && record.active_friend_info().is_none();
        if record.earlier_scores.is_none() || is_closed {
            results
                .games
                .extend(result.map(|result| (record.result_key(), result)));
        } else if let Some(result) = result {
            let before = results
                .reported
                .iter()
                .filter(|other| other.players == result.players);
            let score = sum_scores(before.chain([&result]).map(|pair_score| pair_score.score));
            results.raise_reported_score(&PairScore {
                score,
                ..result.clone()
            });
            results.reported_games.insert(record.result_key(), result);
        }
        results
    }

    /// Returns the score of `pair` before the game in `record`, as it was reported with that game.
    pub fn score_before_game(record: &GameRecord, pair: &[Participant; 2]) -> MatchScore {
        Self::from_earlier_scores(record).reported_score(pair)
    }

    fn from_earlier_scores(record: &GameRecord) -> Self {
        let mut results = Self::default();
        for pair_score in record.earlier_scores.iter().flatten() {
            results.raise_reported_score(pair_score);
        }
        results
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Merges another copy of the match into this one, and returns whether this one changed.
    pub fn merge(&mut self, other: &Self) -> bool {
        let before = self.clone();
        for (own, theirs) in [
            (&mut self.games, &other.games),
            (&mut self.reported_games, &other.reported_games),
        ] {
            for (result_key, result) in theirs {
                let known = own.entry(result_key.clone()).or_insert(result.clone());
                *known = result.max(known).clone();
            }
        }
        other
            .reported
            .iter()
            .for_each(|pair_score| self.raise_reported_score(pair_score));
        *self != before
    }

    pub fn score(&self, pair: &[Participant; 2]) -> MatchScore {
        // A game is in both `games` and `reported_games` if one copy was closed while another copy
        // was finished with the friend. It must count only once.
        let games = self.games.iter();
        let games = games.filter(|(result_key, _)| !self.reported_games.contains_key(*result_key));
        let counted = score_between(pair, games.map(|(_, result)| result));
        sum_scores([self.reported_score(pair), counted])
    }

    /// Returns the score of `pair`, counting only the reported scores and the games that came with
    /// them.
    pub fn reported_score(&self, pair: &[Participant; 2]) -> MatchScore {
        let counted = score_between(pair, self.reported_games.values());
        max_of_each(counted, score_between(pair, &self.reported))
    }

    pub fn has_result_for(&self, person_id: PlayerId) -> bool {
        let mut pair_scores = self.games.values().chain(&self.reported);
        pair_scores.any(|pair_score| pair_score.players.contains(&person_id.to_string()))
    }

    fn raise_reported_score(&mut self, pair_score: &PairScore) {
        let search =
            (self.reported).binary_search_by(|known| known.players.cmp(&pair_score.players));
        match search {
            Ok(index) => {
                let known = &mut self.reported[index].score;
                *known = max_of_each(*known, pair_score.score);
            }
            Err(index) if !pair_score.is_zero() => self.reported.insert(index, pair_score.clone()),
            Err(_) => {}
        }
    }
}

/// Returns the result of a finished game, which counts for the last player to move on each side. A
/// game whose moves all came in a link counts for nobody.
fn game_result(record: &GameRecord) -> Option<PairScore> {
    let outcome = record.outcome().filter(|_| !record.is_only_from_link())?;
    let players = Player::BOTH.map(|side| record.last_player(side));
    Some(PairScore::new(
        &players,
        outcome.added_to_match_score([0; 3]),
    ))
}

/// Adds up the scores in `pair_scores` that are between the two players of `pair`. The wins in the
/// sum are in the order of `pair`.
fn score_between<'a>(
    pair: &[Participant; 2],
    pair_scores: impl IntoIterator<Item = &'a PairScore>,
) -> MatchScore {
    let PairScore { players, .. } = PairScore::new(pair, [0; 3]);
    let scores_of_pair = pair_scores
        .into_iter()
        .filter(|pair_score| pair_score.players == players);
    // The constructor swaps the wins if the players are not in alphabetical order, so calling it a
    // second time restores the order of `pair`.
    PairScore::new(
        pair,
        sum_scores(scores_of_pair.map(|pair_score| pair_score.score)),
    )
    .score
}

fn sum_scores(scores: impl IntoIterator<Item = MatchScore>) -> MatchScore {
    let add = |sum: MatchScore, score: MatchScore| {
        [0, 1, 2].map(|part| sum[part].saturating_add(score[part]))
    };
    scores.into_iter().fold([0; 3], add)
}

fn max_of_each(one: MatchScore, other: MatchScore) -> MatchScore {
    [0, 1, 2].map(|part| one[part].max(other[part]))
}
