//! The results of a match: its games, forfeits, rating and review.

use super::args::PlayerSpec;
use crate::arena::{
    EloDifference, LadderRating, MatchGame, Misplay, MisplayKind, MisplayReport, WinDrawLoss,
};
use crate::rules::Rules;

/// The number of examples that are shown for each kind of misplay, and for forfeits.
const MAX_EXAMPLES: usize = 3;

pub struct MatchReport<'a> {
    pub rules: Rules,
    pub seed: u64,
    pub player: &'a PlayerSpec,
    /// Each opponent, with the games that were played against it.
    pub games_by_opponent: Vec<(&'a PlayerSpec, Vec<MatchGame>)>,
    /// The contestant whose moves were reviewed, and its misplays. This is the first player, unless
    /// only the opponent is an external program.
    pub reviewed_player_and_misplays: (&'a PlayerSpec, MisplayReport),
}

pub struct ForfeitedGame<'a> {
    /// The game's number, counted from 1, which is also its place in the `--save` file.
    pub game_number: usize,
    pub forfeited_by: &'a PlayerSpec,
    pub match_game: &'a MatchGame,
    pub cause: &'a str,
}

impl MatchReport<'_> {
    /// Returns every game in order, each with its first and second contestant.
    pub fn games(&self) -> impl Iterator<Item = ([&PlayerSpec; 2], &MatchGame)> {
        self.games_by_opponent
            .iter()
            .flat_map(|(opponent, games)| games.iter().map(|game| ([self.player, *opponent], game)))
    }

    pub fn total_score(&self) -> WinDrawLoss {
        WinDrawLoss::from_games(self.games_by_opponent.iter().flat_map(|(_, games)| games))
    }

    /// Returns the player's rating among the computer's levels, or `None` if there was only one
    /// opponent.
    pub fn ladder_rating(&self) -> Option<LadderRating> {
        let scores = self
            .games_by_opponent
            .iter()
            .filter_map(|(opponent, games)| match opponent {
                PlayerSpec::Level(level) => Some((*level, WinDrawLoss::from_games(games))),
                PlayerSpec::Command(_) => None,
            });
        (self.games_by_opponent.len() > 1).then(|| LadderRating::fit(&Vec::from_iter(scores)))
    }

    pub fn elo_difference(&self) -> EloDifference {
        self.ladder_rating().map_or_else(
            || self.total_score().elo_difference(),
            |rating| rating.elo_difference,
        )
    }

    pub fn forfeits(&self) -> Vec<ForfeitedGame<'_>> {
        let forfeited =
            self.games()
                .zip(1..)
                .filter_map(|((contestants, match_game), game_number)| {
                    let (forfeited_by, cause) = (
                        contestants[match_game.contestant_to_move()],
                        &match_game.forfeit.as_ref()?.cause,
                    );
                    Some(ForfeitedGame {
                        game_number,
                        forfeited_by,
                        match_game,
                        cause,
                    })
                });
        forfeited.collect()
    }

    /// Returns a few examples of this kind of misplay, each from a different position.
    pub fn misplay_examples(&self, kind: MisplayKind) -> Vec<&Misplay> {
        distinct_examples(
            &self.reviewed_player_and_misplays.1.misplays[kind as usize],
            |misplay| &misplay.game_before_move,
        )
    }
}

/// Returns the first [`MAX_EXAMPLES`] items that have distinct keys.
pub fn distinct_examples<'a, T, K: PartialEq>(
    items: &'a [T],
    key: impl Fn(&'a T) -> K,
) -> Vec<&'a T> {
    let mut shown: Vec<&T> = Vec::new();
    for item in items {
        if shown.len() < MAX_EXAMPLES && shown.iter().all(|&other| key(other) != key(item)) {
            shown.push(item);
        }
    }
    shown
}
