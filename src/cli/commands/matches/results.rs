//! The results of a match: its games, forfeits, rating and review.

use super::args::Entrant;
use crate::arena::{Elo, LadderRating, Played, Score, Slip, SlipKind, Slips};
use crate::rules::Rules;

/// The number of examples that are shown for each kind of misplay, and for forfeits.
const MOST_SHOWN: usize = 3;

pub struct Results<'a> {
    pub rules: Rules,
    pub seed: u64,
    pub player: &'a Entrant,
    /// Each opponent, with the games that were played against it.
    pub rounds: Vec<(&'a Entrant, Vec<Played>)>,
    /// The contestant whose moves were reviewed, and its misplays. This is the first player, unless
    /// only the opponent is an external program.
    pub reviewed: (&'a Entrant, Slips),
}

pub struct Forfeit<'a> {
    /// The game's number, counted from 1, which is also its line in the `--save` file.
    pub number: usize,
    pub by: &'a Entrant,
    pub played: &'a Played,
    pub cause: &'a str,
}

impl Results<'_> {
    pub fn score(&self) -> Score {
        Score::of(self.rounds.iter().flat_map(|(_, games)| games))
    }

    /// Returns the player's rating among the computer's levels, or `None` if there was only one
    /// opponent.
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

    /// Returns a few examples of this kind of misplay, each from a different position.
    pub fn examples(&self, kind: SlipKind) -> Vec<&Slip> {
        few_different(&self.reviewed.1.made[kind as usize], |slip| &slip.before)
    }
}

/// Returns the first [`MAX_EXAMPLES`] items that have distinct keys.
pub fn few_different<'a, T, K: PartialEq>(all: &'a [T], key: impl Fn(&'a T) -> K) -> Vec<&'a T> {
    let mut shown: Vec<&T> = Vec::new();
    for item in all {
        if shown.len() < MOST_SHOWN && shown.iter().all(|&other| key(other) != key(item)) {
            shown.push(item);
        }
    }
    shown
}
