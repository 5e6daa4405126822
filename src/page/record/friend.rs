//! What a game with a friend elsewhere keeps beside its moves.

use super::{
    Mover, Pairing, Place, Played, PlayerId, Players, Record, Role, Score, Time, Timestamped,
};
use crate::rules::{Game, Player, Rules};
use serde::{Deserialize, Serialize};

/// The ids of whoever is Red in a match's first game, and of the other. Both browsers use the same.
pub const FRIENDS_IDS: [PlayerId; 2] = [1, 2];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Friend {
    /// The visitor's side, not the friend's.
    pub own_side: Player,
    pub stage: Stage,
    #[serde(flatten)]
    pub transport: Transport,
}

/// What carries the moves.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "snake_case")]
pub enum Transport {
    Server {
        room: String,
        round: u32,
        /// As the server last gave it. A move needs it, and storage version 2 did not keep it.
        turn: Option<u32>,
    },
    Links {
        /// Tells apart two who answer one invitation. The one who is invited makes it up, so the
        /// inviter's is empty until a reply comes.
        tag: String,
        /// In a rematch that was begun here, the game before, whose end the friend may not have seen.
        previous: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    /// The invitation has yet to be accepted.
    Invited,
    /// The game is under way, or has ended in the usual way.
    Playing,
    /// It has ended, and the next may begin at any time.
    RematchAsked,
    /// The seat is not this browser's.
    Watching,
    /// The friend can make no more moves in it, so it can go on as an ordinary game.
    Closed,
}

impl Record {
    /// A game that is saved from the start. `score` is the match before it.
    pub fn with_friend(
        id: &str,
        match_id: String,
        rules: Rules,
        (players, score): (Players, Score),
        friend: Friend,
        now: Time,
    ) -> Self {
        let earlier = Some(vec![Pairing::new(&players.seated, score)]);
        let friend = Timestamped {
            at: now,
            value: Some(friend),
        };
        Self {
            revision: 1,
            earlier,
            friend,
            ..Self::empty(id.to_owned(), match_id, rules, players, now)
        }
    }

    pub const fn friend(&self) -> Option<&Friend> {
        self.friend.value.as_ref()
    }

    /// The same, unless the game has become an ordinary one.
    pub fn active_friend(&self) -> Option<&Friend> {
        self.friend().filter(|friend| friend.stage != Stage::Closed)
    }

    pub fn change_friend(&mut self, now: Time, change: impl FnOnce(&mut Friend)) {
        let mut value = self.friend.value.clone();
        value.as_mut().map(change);
        if value != self.friend.value {
            let at = self.revise(now);
            self.replace_friend(Timestamped { at, value });
        }
    }

    /// Does not count as a change of the game.
    pub fn replace_friend(&mut self, friend: Timestamped<Option<Friend>>) {
        let side = self.own_side();
        self.friend = friend;
        if self.own_side() != side {
            self.credit_moves_to_seats();
        }
    }

    /// The visitor's side against a friend.
    pub fn own_side(&self) -> Option<Player> {
        Some(self.friend()?.own_side)
    }

    /// Empty for a friend who has given none.
    pub fn friends_name(&self) -> Option<&str> {
        Some(self.players().on(self.own_side()?.opponent()).name())
    }

    /// The room of a live game, and its round there.
    pub fn room(&self) -> Option<(&str, u32)> {
        match &self.friend()?.transport {
            Transport::Server { room, round, .. } => Some((room, *round)),
            Transport::Links { .. } => None,
        }
    }

    /// The tag of a game by links.
    pub fn tag(&self) -> Option<&str> {
        match &self.friend()?.transport {
            Transport::Links { tag, .. } => Some(tag),
            Transport::Server { .. } => None,
        }
    }

    /// Whether it can go on only on the friend's screen.
    pub fn is_played_with_friend(&self) -> bool {
        self.active_friend().is_some() && self.outcome().is_none()
    }

    /// Whether the page should keep an eye on it.
    pub fn awaits_news(&self) -> bool {
        let is_rematch_asked = self
            .friend()
            .is_some_and(|friend| friend.stage == Stage::RematchAsked);
        (self.is_played_with_friend() || is_rematch_asked) && !self.is_deleted()
    }

    /// Whether the friend is waiting for the visitor's move.
    pub fn is_own_turn(&self) -> bool {
        self.friend().is_some_and(|friend| {
            let may_move = match friend.stage {
                Stage::Playing => true,
                Stage::Invited => self.tag().is_some(),
                _ => false,
            };
            may_move
                && self.outcome().is_none()
                && self.game().position().to_move() == friend.own_side
        })
    }

    /// Makes `game` the moves that the two friends have played. Any others stay as a variation.
    pub fn set_moves(&mut self, game: &Game, now: Time) {
        if game != self.game() {
            let setup_movers = &self.played().movers[..self.played().made_up()];
            let mover = |index| {
                setup_movers
                    .get(index)
                    .cloned()
                    .unwrap_or(self.friend_game_mover(index))
            };
            let main_line = Played::new(game.clone(), 0, mover);
            let at = self.revise(now);
            self.tree.set_played(Played { at, ..main_line });
            self.place = Place::end_of(game.moves());
        }
    }

    /// Gives each side's moves to whoever has its seat, since neither friend can move for the other.
    pub(super) fn credit_moves_to_seats(&mut self) {
        if self.active_friend().is_some() && self.players().are_guests {
            let setup_count = self.played().made_up();
            let movers = Vec::from_iter(
                (setup_count..self.game().moves().len()).map(|index| self.friend_game_mover(index)),
            );
            self.tree.movers_mut()[setup_count..].clone_from_slice(&movers);
        }
    }

    fn friend_game_mover(&self, index: usize) -> Mover {
        let side = self.game().rules().side_after(index);
        let is_own = self.own_side() == Some(side);
        Mover {
            role: if is_own { Role::Person } else { Role::Friend },
            ..self.players().on(side).into()
        }
    }
}
