//! Plays scheduled games on several threads.

use super::parallel::parallel_map;
use super::{Contestant, Forfeit, Pairing};
use crate::rules::{Game, Outcome, Player};
use std::collections::HashMap;
use std::sync::{Mutex, PoisonError};
use std::thread;

/// One game of a match or a tournament.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchGame {
    /// The game's place in the schedule, counted from 1.
    pub number: usize,
    /// The indices of the first and the second contestant, in the list of all the players.
    pub players: [usize; 2],
    pub game: Game,
    /// The number of moves at the start of the game that came from the given opening.
    pub opening_plies: usize,
    /// The colour that the first contestant played.
    pub first_contestant_side: Player,
    /// Why the side to move forfeited the game, if it did.
    pub forfeit: Option<Forfeit>,
}

impl MatchGame {
    /// Returns 0 if the first contestant played `side`, and 1 if the second did.
    pub fn contestant_of(&self, side: Player) -> usize {
        usize::from(side != self.first_contestant_side)
    }

    /// Returns the index of the player of `side`, in the list of all the players.
    pub fn player_of(&self, side: Player) -> usize {
        self.players[self.contestant_of(side)]
    }

    /// Returns the index of the player who forfeited the game, and why.
    pub fn forfeiter(&self) -> Option<(usize, &Forfeit)> {
        let player = self.player_of(self.game.position().to_move());
        Some((player, self.forfeit.as_ref()?))
    }

    pub fn outcome(&self) -> Outcome {
        let forfeited = Outcome::Win(self.game.position().to_move().opponent());
        self.game.outcome().unwrap_or(forfeited)
    }
}

/// Plays the games, and returns them in the order of `pairings`.
///
/// `new_contestant` makes a copy of the player with the given index. It is called only if all that
/// player's copies are busy. `should_continue` is called with each game as it ends; if it returns
/// false, that game is dropped and its thread stops.
pub fn play_games<'a>(
    pairings: &[Pairing],
    seed: u64,
    threads: usize,
    new_contestant: impl Fn(usize) -> Box<dyn Contestant + 'a> + Sync,
    should_continue: impl Fn(&MatchGame) -> bool + Sync,
) -> Vec<MatchGame> {
    let idle_copies = Mutex::new(HashMap::<usize, Vec<_>>::new());
    let idle = || idle_copies.lock().unwrap_or_else(PoisonError::into_inner);
    let play = |(): &mut (), index: usize| {
        let pairing = &pairings[index];
        let mut contestants = pairing.players.map(|player| {
            let copy = idle().entry(player).or_default().pop();
            copy.unwrap_or_else(|| new_contestant(player))
        });
        let played = play_game(pairing, index, seed, &mut contestants);
        for (player, copy) in pairing.players.into_iter().zip(contestants) {
            idle().entry(player).or_default().push(copy);
        }
        Some(played).filter(&should_continue)
    };
    let games = parallel_map(pairings.len(), threads, || (), play);
    // A program may be slow to exit, so all are stopped at once.
    thread::scope(|scope| {
        for copy in idle().drain().flat_map(|(_, copies)| copies) {
            scope.spawn(move || drop(copy));
        }
    });
    games
}

fn play_game(
    pairing: &Pairing,
    index: usize,
    seed: u64,
    contestants: &mut [Box<dyn Contestant + '_>; 2],
) -> MatchGame {
    let mut seeds = fastrand::Rng::with_seed(seed.wrapping_add(index as u64));
    let mut played = MatchGame {
        number: index + 1,
        players: pairing.players,
        game: pairing.opening.clone(),
        opening_plies: pairing.opening.moves().len(),
        first_contestant_side: pairing.first_contestant_side,
        forfeit: None,
    };
    contestants.iter_mut().for_each(|copy| copy.begin_game());
    while played.game.outcome().is_none() && played.forfeit.is_none() {
        let contestant = &mut contestants[played.contestant_of(played.game.position().to_move())];
        match contestant.choose_column(&played.game, seeds.u64(..)) {
            Ok(column) => played
                .game
                .play(column)
                .expect("a contestant gives an open column"),
            Err(forfeit) => played.forfeit = Some(forfeit),
        }
    }
    played
}
