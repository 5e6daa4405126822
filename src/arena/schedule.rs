//! Decides who plays whom, from which opening, and with which colour.

use crate::rules::{Game, Player};

/// A game that is to be played.
#[derive(Clone, Copy, Debug)]
pub struct Pairing<'a> {
    /// The indices of the first and the second contestant, in the list of all the players.
    pub players: [usize; 2],
    pub first_contestant_side: Player,
    pub opening: &'a Game,
}

/// Pairs player 0 with each of `opponent_count` others in turn, for `game_count` games each.
///
/// Each opening is played twice in a row, with the colours swapped. Each opponent gets new
/// openings for as long as they last.
pub fn gauntlet(opponent_count: usize, game_count: usize, openings: &[Game]) -> Vec<Pairing<'_>> {
    let against = |opponent: usize| {
        let first_opening = (opponent - 1) * game_count.div_ceil(2);
        (0..game_count).map(move |index| Pairing {
            players: [0, opponent],
            first_contestant_side: Player::BOTH[index % 2],
            opening: &openings[(first_opening + index / 2) % openings.len()],
        })
    };
    (1..=opponent_count).flat_map(against).collect()
}

/// Pairs every two players for `game_count` games, all on the same openings, each of which is
/// played with both colours. Every pair plays once before any plays again, so that the standings
/// are fair if the tournament is cut short.
pub fn round_robin(player_count: usize, game_count: usize, openings: &[Game]) -> Vec<Pairing<'_>> {
    let pairs = pairs_by_round(player_count);
    let cycle = |index: usize| {
        pairs.iter().map(move |&players| Pairing {
            players,
            // If the number of games is odd, this shares out the extra games as Red evenly.
            first_contestant_side: Player::BOTH[(index + players[0] + players[1]) % 2],
            opening: &openings[index / 2 % openings.len()],
        })
    };
    (0..game_count).flat_map(cycle).collect()
}

/// Returns every pair of players, in rounds in which nobody plays twice. Games that run at the same
/// time then seldom share a player, so that few copies of each program are needed.
fn pairs_by_round(player_count: usize) -> Vec<[usize; 2]> {
    let with_later = |first| (first + 1..player_count).map(move |second| [first, second]);
    let mut pairs = Vec::from_iter((0..player_count).flat_map(with_later));
    pairs.sort_by_key(|[first, second]| (first + second) % player_count);
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Rules;
    use std::collections::HashSet;

    fn openings() -> Vec<Game> {
        let opening = |column| Game::from_moves(Rules::STANDARD, [column]).unwrap();
        (0..3).map(opening).collect()
    }

    #[test]
    fn every_pair_plays_every_opening_once_with_each_colour() {
        let openings = openings();
        for players in 2..=13 {
            let pairings = round_robin(players, 6, &openings);
            let key = |game: &Pairing| {
                (
                    game.players,
                    game.first_contestant_side,
                    game.opening.clone(),
                )
            };
            let distinct: HashSet<_> = pairings.iter().map(key).collect();
            let game_count = 6 * players * (players - 1) / 2;
            assert_eq!([pairings.len(), distinct.len()], [game_count; 2]);
            assert!(
                pairings
                    .iter()
                    .all(|game| game.players[0] < game.players[1])
            );
        }
    }

    #[test]
    fn with_one_game_a_pair_everyone_is_red_about_half_the_time() {
        let openings = openings();
        for players in 2..=13 {
            let mut games_as_red = vec![0; players];
            for game in round_robin(players, 1, &openings) {
                games_as_red[game.players[game.first_contestant_side.index()]] += 1;
            }
            let fair = (players - 1) / 2..=players / 2;
            assert!(games_as_red.iter().all(|count| fair.contains(count)));
        }
    }
}
