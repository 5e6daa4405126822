//! Plays matches between computer levels or external programs, for `connect4 match` and the
//! benchmarks.

mod misplays;
mod openings;
mod rating;

pub use misplays::{Misplay, MisplayKind, MisplayReport};
pub use openings::fair_openings;
pub use rating::{EloDifference, LadderRating, WinDrawLoss};

use crate::computer::{Level, choose_move};
use crate::rules::{Game, Outcome, Player};
use crate::solve::Solver;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

/// A player in a match. Given the game so far and a random seed, it returns a column, or forfeits.
pub type Contestant<'a> = Box<dyn FnMut(&Game, u64) -> Result<usize, Forfeit> + 'a>;

/// Why a contestant gave up a game.
#[derive(Clone, Debug, PartialEq)]
pub struct Forfeit {
    pub cause: String,
    /// Whether the contestant ran out of time. Otherwise it broke a rule.
    pub is_timeout: bool,
}

impl Forfeit {
    pub const fn broken_rule(cause: String) -> Self {
        Self {
            cause,
            is_timeout: false,
        }
    }
}

/// Returns a contestant that plays at `level`. `time_limit` applies to each of the Perfect level's
/// searches.
pub fn computer_contestant(level: Level, time_limit: Duration) -> Contestant<'static> {
    let mut solver = Solver::with_book();
    Box::new(move |game, seed| {
        let choice = choose_move(game.position(), level, seed, &mut solver, time_limit);
        Ok(choice.expect("the game is not over").column)
    })
}

/// One game of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchGame {
    pub game: Game,
    /// The number of moves at the start of the game that came from the given opening.
    pub opening_plies: usize,
    /// The colour that the first contestant played.
    pub first_contestant_side: Player,
    /// Why the side to move forfeited the game, if it did.
    pub forfeit: Option<Forfeit>,
}

impl MatchGame {
    /// Returns the index, 0 or 1, of the contestant whose turn it is in the game's last position.
    pub fn contestant_to_move(&self) -> usize {
        usize::from(self.game.position().to_move() != self.first_contestant_side)
    }

    pub fn outcome(&self) -> Outcome {
        let forfeited = Outcome::Win(self.game.position().to_move().opponent());
        self.game.outcome().unwrap_or(forfeited)
    }
}

/// The settings of a match. Each opening is played twice in a row, with the colours swapped. The
/// openings are reused if there are more games than that.
pub struct MatchPlan<'a> {
    pub openings: &'a [Game],
    pub game_count: usize,
    pub seed: u64,
    pub threads: usize,
}

impl MatchPlan<'_> {
    /// Plays the match, and returns its games in order. Each thread calls `make_contestants` to get
    /// a pair of its own. `should_continue` is called after each game; if it returns false, that
    /// game is dropped and the match ends.
    pub fn play<'a>(
        &self,
        make_contestants: impl Fn() -> [Contestant<'a>; 2] + Sync,
        should_continue: impl Fn() -> bool + Sync,
    ) -> Vec<MatchGame> {
        let play =
            |pair: &mut _, index| Some(self.play_game(index, pair)).filter(|_| should_continue());
        parallel_map(self.game_count, self.threads, make_contestants, play)
    }

    fn play_game(&self, index: usize, contestants: &mut [Contestant; 2]) -> MatchGame {
        let game = self.openings[index / 2 % self.openings.len()].clone();
        let mut seeds = fastrand::Rng::with_seed(self.seed.wrapping_add(index as u64));
        let mut match_game = MatchGame {
            opening_plies: game.moves().len(),
            first_contestant_side: Player::BOTH[index % 2],
            forfeit: None,
            game,
        };
        while match_game.game.outcome().is_none() && match_game.forfeit.is_none() {
            let column =
                contestants[match_game.contestant_to_move()](&match_game.game, seeds.u64(..));
            match_game.forfeit = column
                .and_then(|column| {
                    match_game
                        .game
                        .play(column)
                        .map_err(|error| Forfeit::broken_rule(error.to_string()))
                })
                .err();
        }
        match_game
    }
}

/// Runs `work` on several threads for each index below `count`, and returns the results in order.
/// Each thread calls `make_state` to make its own working state, and stops when `work` returns
/// `None`.
fn parallel_map<T, R: Send>(
    count: usize,
    threads: usize,
    make_state: impl Fn() -> T + Sync,
    work: impl Fn(&mut T, usize) -> Option<R> + Sync,
) -> Vec<R> {
    let next = AtomicUsize::new(0);
    let run = || {
        let mut state = make_state();
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Relaxed))
            .take_while(|&index| index < count);
        Vec::from_iter(indices.map_while(|index| Some((index, work(&mut state, index)?))))
    };
    let mut results = std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..threads.min(count)).map(|_| scope.spawn(run)));
        let joined = threads.into_iter().map(|thread| {
            thread
                .join()
                .unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        Vec::from_iter(joined.flatten())
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
