//! What a match has found.

use super::args::Entrant;
use crate::arena::{Elo, LadderRating, Played, Score, Slip, SlipKind, Slips};
use crate::rules::Rules;

/// Of each kind of slip, and of forfeits.
const MOST_SHOWN: usize = 3;

pub struct Results<'a> {
    pub rules: Rules,
    pub seed: u64,
    pub player: &'a Entrant,
    /// Each opponent's games.
    pub rounds: Vec<(&'a Entrant, Vec<Played>)>,
    /// The review of the player; or, if only the opponent is a program, of that.
    pub reviewed: (&'a Entrant, Slips),
}

pub struct Forfeit<'a> {
    /// From 1, as the lines of the saved file.
    pub number: usize,
    pub by: &'a Entrant,
    pub played: &'a Played,
    pub cause: &'a str,
}

impl Results<'_> {
    pub fn score(&self) -> Score {
        Score::of(self.rounds.iter().flat_map(|(_, games)| games))
    }

    /// `None` unless there were several opponents.
    pub fn ladder(&self) -> Option<LadderRating> {
        let scores = self
            .rounds
            .iter()
            .filter_map(|(opponent, games)| match opponent {
                Entrant::Level(level) => Some((*level, Score::of(games))),
                Entrant::Command(_) => None,
            });
        (self.rounds.len() > 1).then(|| LadderRating::fit(&Vec::from_iter(scores)))
    }

    pub fn elo(&self) -> Elo {
        self.ladder()
            .map_or_else(|| self.score().elo(), |rating| rating.elo)
    }

    pub fn forfeits(&self) -> Vec<Forfeit<'_>> {
        let games = self
            .rounds
            .iter()
            .flat_map(|(opponent, games)| games.iter().map(move |played| (*opponent, played)));
        let forfeited = games.zip(1..).filter_map(|((opponent, played), number)| {
            let (by, cause) = (
                [self.player, opponent][played.to_move()],
                played.forfeit.as_deref()?,
            );
            Some(Forfeit {
                number,
                by,
                played,
                cause,
            })
        });
        forfeited.collect()
    }

    /// A few different ones.
    pub fn examples(&self, kind: SlipKind) -> Vec<&Slip> {
        few_different(&self.reviewed.1.made[kind as usize], |slip| &slip.before)
    }
}

/// The first few that differ in `key`.
pub fn few_different<'a, T, K: PartialEq>(all: &'a [T], key: impl Fn(&'a T) -> K) -> Vec<&'a T> {
    let mut shown: Vec<&T> = Vec::new();
    for item in all {
        if shown.len() < MOST_SHOWN && shown.iter().all(|&other| key(other) != key(item)) {
            shown.push(item);
        }
    }
    shown
}
