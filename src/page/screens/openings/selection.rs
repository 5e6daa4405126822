//! The games that pass the filters, and the choices that the filters offer.

use super::index::{GameIndex, IndexedGame, IndexedPlayer};
use crate::job::{EARLY_MOVE_COUNT, EarlyMoves};
use crate::page::route::{OpeningsFilters, PlayerFilter};
use crate::rules::{Outcome, Player, Rules};
use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::rc::Rc;

/// A drop-down list offers at most this many players, those with the most games.
const MAX_LISTED_PLAYERS: usize = 100;

pub struct Selection {
    /// The player whose games these are. It is a default if the filters name nobody.
    pub player: PlayerFilter,
    pub player_choices: Vec<PlayerFilter>,
    pub opponent_choices: Vec<PlayerFilter>,
    pub board_choices: Vec<Rules>,
    /// The games that pass the filters, the latest first.
    pub games: Vec<SelectedGame>,
    /// How many games on this board do not pass the filters.
    pub left_out_count: usize,
    /// Whether both sides of some game pass the filters.
    pub has_game_with_both_sides: bool,
}

pub struct SelectedGame {
    pub game: Rc<IndexedGame>,
    /// The number of moves at the start of the game that do not count.
    pub skipped_move_count: usize,
    /// The one or two sides that pass the filters. The game's result counts for the first.
    sides: Vec<Player>,
}

/// How a game went for the chosen player, in the order of the segments of a bar.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
    Unfinished,
}

impl Selection {
    pub fn new(index: &GameIndex, rules: Rules, filters: &OpeningsFilters) -> Self {
        let all_games = index.games_on(rules);
        let everyone = || all_games.iter().flat_map(|(game, _)| &game.players);
        let mut player_choices = most_frequent_first(everyone());
        if everyone().any(|player| player.is_user) {
            player_choices.insert(0, PlayerFilter::You);
        }
        let player = (filters.player.clone()).unwrap_or_else(|| default_player(&player_choices));

        let (mut games, mut opponents) = (Vec::new(), Vec::new());
        for &(game, skipped_move_count) in &all_games {
            let opponent = |side: Player| &game.players[side.opponent().index()];
            let mut sides = Player::BOTH.to_vec();
            sides.retain(|side| game.players[side.index()].matches(&player));
            opponents.extend(sides.iter().map(|&side| opponent(side)));
            sides.retain(|&side| {
                filters.side.is_none_or(|wanted| wanted == side)
                    && opponent(side).matches(&filters.opponent)
            });
            if !sides.is_empty() {
                games.push(SelectedGame {
                    game: game.clone(),
                    skipped_move_count,
                    sides,
                });
            }
        }
        let mut opponent_choices = most_frequent_first(opponents.into_iter());
        opponent_choices.sort();
        opponent_choices.insert(0, PlayerFilter::Anyone);
        player_choices.push(PlayerFilter::Anyone);
        Self {
            player_choices: including(player_choices, &player),
            opponent_choices: including(opponent_choices, &filters.opponent),
            board_choices: including(index.boards(), &rules),
            player,
            left_out_count: all_games.len() - games.len(),
            has_game_with_both_sides: games.iter().any(|game| game.sides.len() > 1),
            games,
        }
    }
}

impl SelectedGame {
    pub fn result(&self) -> GameResult {
        match self.game.outcome {
            Some(Outcome::Win(winner)) if winner == self.sides[0] => GameResult::Won,
            Some(Outcome::Win(_)) => GameResult::Lost,
            Some(Outcome::Draw) => GameResult::Drawn,
            None => GameResult::Unfinished,
        }
    }

    /// Returns the chosen player's early moves, for the worker to judge. It leaves out a position in
    /// which a friend is waiting, because the worker would name a better column.
    pub fn early_moves(&self, index: &GameIndex) -> EarlyMoves {
        let game = &self.game;
        let moves = Vec::from_iter(game.moves.iter().copied().take(EARLY_MOVE_COUNT));
        let own_indices =
            (self.sides.iter()).flat_map(|side| &game.players[side.index()].move_indices);
        let judged_indices = own_indices.copied().filter(|&move_index| {
            (self.skipped_move_count..moves.len()).contains(&move_index)
                && !index.is_move_awaited_in(&game.positions[move_index])
        });
        EarlyMoves {
            judged_indices: judged_indices.collect(),
            moves,
        }
    }
}

fn most_frequent_first<'a>(players: impl Iterator<Item = &'a IndexedPlayer>) -> Vec<PlayerFilter> {
    let mut counts = BTreeMap::<&PlayerFilter, usize>::new();
    players.for_each(|player| *counts.entry(&player.identity).or_default() += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|&(_, count)| Reverse(count));
    let listed = counts.into_iter().take(MAX_LISTED_PLAYERS);
    listed.map(|(identity, _)| identity.clone()).collect()
}

/// Returns the user if they have any games, or else the most frequent name, or else anyone.
fn default_player(choices: &[PlayerFilter]) -> PlayerFilter {
    let is_person =
        |choice: &&PlayerFilter| matches!(choice, PlayerFilter::You | PlayerFilter::Name(_));
    choices.iter().find(is_person).cloned().unwrap_or_default()
}

/// Adds `chosen` to `choices` if it is missing, because an address can name any player or board.
fn including<T: Clone + PartialEq>(mut choices: Vec<T>, chosen: &T) -> Vec<T> {
    if !choices.contains(chosen) {
        choices.push(chosen.clone());
    }
    choices
}
