//! Adds up and ranks the results of a tournament.

use crate::arena::{MatchGame, Rating, WinDrawLoss, fit_ratings};
use crate::cli::contest::{Contest, PlayerSpec, forfeits_by, no_rating_error};
use crate::rules::Player;

pub struct Standings<'a> {
    pub contest: &'a Contest<'a>,
    pub games: &'a [MatchGame],
    /// The players from the best to the worst, with any that have no rating last.
    pub rows: Vec<Standing<'a>>,
}

pub struct Standing<'a> {
    /// The player's index among the entrants.
    pub index: usize,
    pub spec: &'a PlayerSpec,
    pub total: WinDrawLoss,
    /// The player's score against each entrant, by index.
    pub scores: Vec<WinDrawLoss>,
    pub forfeit_count: usize,
    pub rating: Option<Rating>,
    /// Why there is no rating, if the player never made a legal move.
    pub error: Option<String>,
}

impl<'a> Standings<'a> {
    pub fn new(contest: &'a Contest<'a>, games: &'a [MatchGame]) -> Self {
        let entrants = &contest.entrants;
        let new_row = |index: usize| Standing {
            index,
            spec: entrants[index].spec,
            total: WinDrawLoss::default(),
            scores: vec![WinDrawLoss::default(); entrants.len()],
            forfeit_count: forfeits_by(games, index).len(),
            rating: None,
            error: no_rating_error(entrants, games, index),
        };
        let mut rows = Vec::from_iter((0..entrants.len()).map(new_row));
        for played in games {
            for side in Player::BOTH {
                let row = &mut rows[played.player_of(side)];
                row.total.add_game(played.outcome(), side);
                row.scores[played.player_of(side.opponent())].add_game(played.outcome(), side);
            }
        }
        add_ratings(&mut rows, |player| entrants[player].has_moved());
        let elo = |row: &Standing| {
            row.rating
                .map_or(f64::NEG_INFINITY, |rating| rating.elo.round())
        };
        rows.sort_by(|a, b| {
            elo(b)
                .total_cmp(&elo(a))
                .then(b.total.points().total_cmp(&a.total.points()))
        });
        Self {
            contest,
            games,
            rows,
        }
    }
}

/// Rates the players from their games against each other. A player who never moved is left out,
/// with its games, since they say nothing about anyone's strength.
fn add_ratings(rows: &mut [Standing], has_moved: impl Fn(usize) -> bool) {
    let movers = Vec::from_iter((0..rows.len()).filter(|&player| has_moved(player)));
    let has_met_mover = |player: &usize| {
        movers
            .iter()
            .any(|&opponent| rows[*player].scores[opponent].game_count() > 0)
    };
    let rated = Vec::from_iter(movers.iter().copied().filter(has_met_mover));
    if rated.is_empty() {
        return;
    }
    let ratings = fit_ratings(rated.len(), |player, opponent| {
        rows[rated[player]].scores[rated[opponent]]
    });
    for (player, rating) in rated.into_iter().zip(ratings) {
        rows[player].rating = Some(rating);
    }
}
