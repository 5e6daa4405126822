//! The score of a match. Each two players have their own, so no point passes to whoever sits down next.

use super::{Played, Role, Seat};
use crate::rules::Player;

/// The first player's wins, the second's, and draws.
pub type Score = [u32; 3];

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Match(pub Vec<Pairing>);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pairing {
    pub players: [Seat; 2],
    pub score: Score,
}

impl Match {
    pub fn between(players: &[Seat; 2], score: Score) -> Self {
        Self::default().with_score(players, score)
    }

    /// The score of the two who played last.
    pub fn latest(&self) -> Score {
        self.0.first().map_or([0; 3], |pairing| pairing.score)
    }

    pub fn score(&self, players: &[Seat; 2]) -> Score {
        self.find(players).map_or([0; 3], |(_, score)| score)
    }

    /// The match after `played`. Its result goes to the two who made the last moves, and a game
    /// that was all played elsewhere counts for nobody.
    pub fn with(&self, played: &Played) -> Self {
        let mut roles = played.movers.iter().map(|mover| mover.role);
        let was_played_here = roles.any(|role| matches!(role, Role::Person | Role::Computer(_)));
        let Some(outcome) = played.game.outcome().filter(|_| was_played_here) else {
            return self.clone();
        };
        let players = Player::BOTH.map(|side| played.last_mover(side).seat());
        self.with_score(&players, outcome.added_to(self.score(&players)))
    }

    /// The match with the score of `players` under the names that they now have.
    pub fn claimed_by(&self, players: &[Seat; 2]) -> Self {
        self.with_score(players, self.score(players))
    }

    fn with_score(&self, players: &[Seat; 2], score: Score) -> Self {
        let mut next = self.clone();
        if let Some((index, _)) = self.find(players) {
            next.0.remove(index);
        }
        if score != [0; 3] {
            let players = players.clone();
            next.0.insert(0, Pairing { players, score });
        }
        next
    }

    /// The pairing of `players`, and its score in their order. One who played without a name is
    /// taken to be whoever gives one, unless another pairing fits better.
    fn find(&self, players: &[Seat; 2]) -> Option<(usize, Score)> {
        let misfit = |known: &Seat, seat: &Seat| {
            let is_same = known.name() == seat.name();
            (known.level == seat.level && (is_same || known.name().is_empty()))
                .then_some(u8::from(!is_same))
        };
        let orders = (0..self.0.len()).flat_map(|index| [(index, 0), (index, 1)]);
        let fitting = orders.filter_map(|(index, first)| {
            let (known, score) = (&self.0[index].players, self.0[index].score);
            let misfits =
                misfit(&known[first], &players[0])? + misfit(&known[1 - first], &players[1])?;
            Some((misfits, (index, [score[first], score[1 - first], score[2]])))
        });
        Some(fitting.min_by_key(|(misfits, _)| *misfits)?.1)
    }
}
