//! The extra state of a game against a friend on another device.

use super::{
    Cursor, GameRecord, MainLine, MatchScore, Millis, Mover, PairScore, PlayerId, Players, Role,
    Timestamped,
};
use crate::rules::{Game, Player, Rules};
use serde::{Deserialize, Serialize};

/// The player ids in a match against a friend: first the id of whoever is Red in the first game,
/// and then the opponent's. Both browsers use the same ids.
pub const FRIEND_GAME_PLAYER_IDS: [PlayerId; 2] = [1, 2];

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct FriendInfo {
    /// The user's side, not the friend's.
    pub own_side: Player,
    pub stage: FriendStage,
    #[serde(flatten)]
    pub transport: Transport,
}

/// How the moves travel between the two friends.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(tag = "by", rename_all = "snake_case")]
pub enum Transport {
    Server {
        room: String,
        /// The number of this game among the games played in the room.
        round: u32,
        /// The turn number that the server last sent, which a move must quote. It is `None` in a
        /// game migrated from storage version 2.
        turn: Option<u32>,
    },
    Links {
        /// A random text that tells apart two people who answer the same invitation. The invited
        /// player generates the tag, so the inviter's copy is empty until a reply arrives.
        tag: String,
        /// In a rematch that this device began, the id of the previous game, whose end the friend
        /// may not have seen yet.
        previous: Option<String>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum FriendStage {
    /// The invitation has yet to be accepted.
    Invited,
    /// The game is under way, or has ended in the usual way.
    Playing,
    /// The game has ended and a rematch has been requested, so the next game may begin at any time.
    RematchAsked,
    /// This browser has no seat in the game, and is only a spectator.
    Watching,
    /// The friend can make no more moves, so the game can continue as an ordinary game on this
    /// device.
    Closed,
}

impl GameRecord {
    /// Makes a game against a friend, which is saved even before its first move. `score` is the
    /// match's score before this game.
    pub fn new_friend_game(
        id: &str,
        match_id: String,
        rules: Rules,
        (players, score): (Players, MatchScore),
        friend_info: FriendInfo,
        now: Millis,
    ) -> Self {
        let earlier_scores = Some(vec![PairScore::new(&players.seated, score)]);
        let friend_info = Timestamped {
            at: now,
            value: Some(friend_info),
        };
        Self {
            revision: 1,
            earlier_scores,
            friend_info,
            ..Self::empty(id.to_owned(), match_id, rules, players, now)
        }
    }

    pub const fn friend_info(&self) -> Option<&FriendInfo> {
        self.friend_info.value.as_ref()
    }

    /// Returns the state of the game against a friend, unless the game has been closed and so has
    /// become an ordinary one.
    pub fn active_friend_info(&self) -> Option<&FriendInfo> {
        self.friend_info()
            .filter(|friend| friend.stage != FriendStage::Closed)
    }

    pub fn update_friend_info(&mut self, now: Millis, change: impl FnOnce(&mut FriendInfo)) {
        let mut value = self.friend_info.value.clone();
        if let Some(friend) = &mut value {
            change(friend);
        }
        if value != self.friend_info.value {
            let at = self.bump_revision(now);
            self.replace_friend_info(Timestamped { at, value });
        }
    }

    /// Replaces the state of the game against a friend, without raising the record's revision.
    pub fn replace_friend_info(&mut self, friend: Timestamped<Option<FriendInfo>>) {
        let side = self.own_side();
        self.friend_info = friend;
        if self.own_side() != side {
            self.credit_moves_to_seats();
        }
    }

    /// Returns the user's side in a game against a friend.
    pub fn own_side(&self) -> Option<Player> {
        Some(self.friend_info()?.own_side)
    }

    /// Returns the friend's name, which is empty if the friend has not given one.
    pub fn friend_name(&self) -> Option<&str> {
        Some(self.players().on_side(self.own_side()?.opponent()).name())
    }

    /// Returns the room of a live game, and the game's round in that room.
    pub fn room_and_round(&self) -> Option<(&str, u32)> {
        match &self.friend_info()?.transport {
            Transport::Server { room, round, .. } => Some((room, *round)),
            Transport::Links { .. } => None,
        }
    }

    /// Returns the tag that identifies the friend in a game played by links.
    pub fn friend_tag(&self) -> Option<&str> {
        match &self.friend_info()?.transport {
            Transport::Links { tag, .. } => Some(tag),
            Transport::Server { .. } => None,
        }
    }

    /// Whether this is an unfinished game against a friend, which only the friend's screen can
    /// continue.
    pub fn is_ongoing_friend_game(&self) -> bool {
        self.active_friend_info().is_some() && self.outcome().is_none()
    }

    /// Whether the page should watch for the friend's next move, or for a rematch.
    pub fn needs_friend_updates(&self) -> bool {
        let is_rematch_asked = self
            .friend_info()
            .is_some_and(|friend| friend.stage == FriendStage::RematchAsked);
        (self.is_ongoing_friend_game() || is_rematch_asked) && !self.is_deleted()
    }

    /// Whether the friend is waiting for the user's move.
    pub fn is_own_turn(&self) -> bool {
        self.friend_info().is_some_and(|friend| {
            let may_move = match friend.stage {
                FriendStage::Playing => true,
                FriendStage::Invited => self.friend_tag().is_some(),
                _ => false,
            };
            may_move
                && self.outcome().is_none()
                && self.game().position().to_move() == friend.own_side
        })
    }

    /// Makes `game` the main line of a game against a friend. Any moves that it replaces stay as a
    /// variation.
    pub fn set_friend_game_moves(&mut self, game: &Game, now: Millis) {
        if game != self.game() {
            let setup_movers = &self.main_line().movers[..self.main_line().setup_move_count()];
            let mover = |index| {
                setup_movers
                    .get(index)
                    .cloned()
                    .unwrap_or(self.friend_game_mover(index))
            };
            let main_line = MainLine::new(game.clone(), 0, mover);
            let changed_at = self.bump_revision(now);
            self.tree.set_main_line(MainLine {
                changed_at,
                ..main_line
            });
            self.cursor = Cursor::end_of(game.moves());
        }
    }

    /// In a game against a friend, credits each side's moves to that side's seated player, since
    /// neither friend can move for the other.
    pub(super) fn credit_moves_to_seats(&mut self) {
        if self.active_friend_info().is_some() && self.players().are_guests {
            let setup_count = self.main_line().setup_move_count();
            let movers = Vec::from_iter(
                (setup_count..self.game().moves().len()).map(|index| self.friend_game_mover(index)),
            );
            self.tree.movers_mut()[setup_count..].clone_from_slice(&movers);
        }
    }

    fn friend_game_mover(&self, index: usize) -> Mover {
        let side = self.game().rules().side_to_move_after(index);
        let is_own = self.own_side() == Some(side);
        Mover {
            role: if is_own { Role::Person } else { Role::Friend },
            ..self.players().on_side(side).into()
        }
    }
}
