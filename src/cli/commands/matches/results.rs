//! The results of a match: its scores, rating and review.

use crate::arena::{
    EloDifference, LadderRating, MatchGame, Misplay, MisplayKind, MisplayReport, WinDrawLoss,
};
use crate::cli::contest::{Contest, PlayerSpec, distinct_examples, no_rating_error};

pub struct MatchReport<'a> {
    pub contest: &'a Contest<'a>,
    pub games: &'a [MatchGame],
    /// Each opponent that has been played, with the first player's score against it.
    pub scores: Vec<(&'a PlayerSpec, WinDrawLoss)>,
    /// Why there is no rating, if a program never made a legal move.
    pub error: Option<String>,
    /// The first player, unless only the opponent is an external program.
    pub reviewed_player: &'a PlayerSpec,
    pub misplays: MisplayReport,
}

impl<'a> MatchReport<'a> {
    /// Adds up and reviews `games`, of which there must be at least one.
    pub fn new(contest: &'a Contest<'a>, games: &'a [MatchGame]) -> Self {
        let spec = |player: usize| contest.entrants[player].spec;
        let scores = games
            .chunk_by(|earlier, later| earlier.players == later.players)
            .map(|games| (spec(games[0].players[1]), WinDrawLoss::from_games(games)));
        let reviewed = usize::from(spec(0).level().is_some() && spec(1).level().is_none());
        let count_game = contest.progress_counter("Reviewed", games.len());
        Self {
            contest,
            games,
            scores: scores.collect(),
            error: (0..2).find_map(|player| no_rating_error(&contest.entrants, games, player)),
            reviewed_player: spec(reviewed),
            misplays: MisplayReport::for_contestant(games, reviewed, contest.threads, count_game),
        }
    }

    pub fn total_score(&self) -> WinDrawLoss {
        WinDrawLoss::from_games(self.games)
    }

    /// Returns the player's rating among the computer's levels, or `None` if there was only one
    /// opponent or there is no rating.
    pub fn ladder_rating(&self) -> Option<LadderRating> {
        let scores = self.scores.iter();
        let scores = scores.filter_map(|(opponent, score)| Some((opponent.level()?, *score)));
        (self.scores.len() > 1 && self.error.is_none())
            .then(|| LadderRating::fit(&Vec::from_iter(scores)))
    }

    pub fn elo_difference(&self) -> EloDifference {
        self.ladder_rating().map_or_else(
            || self.total_score().elo_difference(),
            |rating| rating.elo_difference,
        )
    }

    /// Returns a few examples of this kind of misplay, each from a different position.
    pub fn misplay_examples(&self, kind: MisplayKind) -> Vec<&Misplay> {
        distinct_examples(&self.misplays.misplays[kind as usize], |misplay| {
            &misplay.game_before_move
        })
    }
}
