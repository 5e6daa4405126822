//! Games by links: without a server, the friends play by sending each other a link after every
//! move.

mod receiving;

use super::{Context, ContextMut, Screen, friend_game_players};
use crate::catalogue::tr;
use crate::page::record::{
    FRIEND_GAME_PLAYER_IDS, FriendInfo, FriendStage, GameRecord, MatchResults, Players, Transport,
};
use crate::page::route::{Destination, FriendLink, FriendRoute};
use crate::page::storage::Storage;
use crate::printable::sanitise_typed_name;

/// Returns the route of the link that sends the current state of `record` to the friend.
pub fn route_for_friend(record: &GameRecord, storage: &Storage) -> Option<FriendRoute> {
    let friend = record.friend_info()?;
    let Transport::Links { tag, previous } = &friend.transport else {
        return None;
    };
    let (friends_side, players) = (friend.own_side.opponent(), friend_game_players(record));
    // The link includes the previous game only until the friend moves in this one, because by then
    // the friend has seen how the previous game ended.
    let previous = previous
        .as_ref()
        .filter(|_| record.main_line().movers_of(friends_side).next().is_none());
    let previous = previous.and_then(|id| storage.game(id));
    Some(FriendRoute::Link(Box::new(FriendLink {
        id: record.origin_id.clone(),
        game: record.game().clone(),
        setup_move_count: record.main_line().setup_move_count(),
        names: players.each_ref().map(|player| player.name().to_owned()),
        recipient_side: Some(friends_side),
        friend_tag: tag.clone(),
        earlier_score: MatchResults::score_before_game(record, &players),
        previous_game: previous.map(|last| (last.origin_id.clone(), last.game().clone())),
    })))
}

/// Returns an unfinished game of the same match that began after `previous_game` had ended.
fn unfinished_later_game(previous_game: &GameRecord, storage: &Storage) -> Option<GameRecord> {
    let games_before = |game: &GameRecord| {
        MatchResults::score_before_game(game, &friend_game_players(game))
            .map(u64::from)
            .iter()
            .sum::<u64>()
    };
    let is_later = |game: &&GameRecord| {
        game.match_id == previous_game.match_id && games_before(game) > games_before(previous_game)
    };
    storage.friend_games().iter().find(is_later).cloned()
}

impl Screen {
    /// Returns the link to the current state of the game, if it is the friend's turn or the user's
    /// move has ended the game.
    pub fn link_to_send(&self, shared: Context) -> Option<String> {
        let friend = self
            .record
            .as_ref()?
            .active_friend_info()
            .filter(|_| self.room_id().is_none())?;
        let is_friends_turn = self.board.position().to_move() != friend.own_side;
        let link = self.link_destination(shared).filter(|_| is_friends_turn)?;
        Some(shared.env.full_url(link))
    }

    /// Returns the user's name in an unfinished game by links. In any other kind of game the name
    /// cannot be changed on this screen, and the result is `None`.
    pub fn editable_own_name(&self) -> Option<&str> {
        let record = self
            .record
            .as_ref()
            .filter(|record| record.is_ongoing_friend_game() && record.friend_tag().is_some())?;
        Some(&record.players().on_side(self.own_side?).name)
    }

    pub(super) fn invite_by_link(&mut self, shared: &mut ContextMut) {
        let (own_side, mut names) = (self.form.own_side, <[String; 2]>::default());
        names[own_side.index()] = shared.storage.own_name();
        let friend = FriendInfo {
            own_side,
            stage: FriendStage::Invited,
            transport: Transport::Links {
                tag: String::new(),
                previous: None,
            },
        };
        let [id, match_id] = [(); 2].map(|()| shared.env.new_id());
        let (rules, players_and_score) = (
            shared.game.next_rules(shared.settings).with_red_first(),
            (Players::new_guests(FRIEND_GAME_PLAYER_IDS, &names), [0; 3]),
        );
        let record = GameRecord::new_friend_game(
            &id,
            match_id,
            rules,
            players_and_score,
            friend,
            shared.env.now(),
        );
        shared.friends.store(record, shared.storage);
        self.route = FriendRoute::SavedGame(id);
    }

    pub(super) fn play_move_by_link(&self, column: usize, shared: &mut ContextMut) {
        let mut game = self.board.clone();
        if game.play(column).is_ok() {
            self.edit_and_save(shared, |record, now| {
                record.set_friend_game_moves(&game, now)
            });
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        let last_mover = self.board.position().to_move().opponent();
        !self.board.moves().is_empty() && self.own_side == Some(last_mover)
    }

    pub(super) fn undo(&self, shared: &mut ContextMut) {
        let game = self.board.prefix(self.board.moves().len() - 1);
        self.edit_and_save(shared, |record, now| {
            record.set_friend_game_moves(&game, now)
        });
    }

    pub(super) fn set_own_name(&self, name: &str, shared: &mut ContextMut) {
        if let Some(own_side) = self.own_side.filter(|_| self.editable_own_name().is_some()) {
            self.edit_and_save(shared, |record, now| {
                let mut players = record.players().clone();
                players.seated[own_side.index()].name = sanitise_typed_name(name);
                record.set_players(players, now);
            });
        }
    }

    /// Starts a rematch in which the other side moves first. If the next game of the match has
    /// already begun, opens that game instead.
    pub(super) fn start_rematch_by_link(&mut self, shared: &mut ContextMut) -> Option<()> {
        let previous_game = self.record.as_ref()?;
        if let Some(next) = unfinished_later_game(previous_game, shared.storage) {
            let wording = shared.settings.wording();
            shared
                .notices
                .notify(tr!(wording, "friend-rematch-begun-already"));
            (self.route, self.table) = (FriendRoute::SavedGame(next.id), None);
            return Some(());
        }
        let friend = FriendInfo {
            own_side: self.own_side?,
            stage: FriendStage::Playing,
            transport: Transport::Links {
                tag: previous_game.friend_tag()?.to_owned(),
                previous: Some(previous_game.id.clone()),
            },
        };
        let (id, rules) = (shared.env.new_id(), previous_game.game().rules());
        let rules = rules.with_first(rules.first().opponent());
        let players_and_score = (
            Players::from_guests(friend_game_players(previous_game)),
            self.score,
        );
        let match_id = previous_game.match_id.clone();
        let record = GameRecord::new_friend_game(
            &id,
            match_id,
            rules,
            players_and_score,
            friend,
            shared.env.now(),
        );
        shared.friends.store(record, shared.storage);
        self.route = FriendRoute::SavedGame(id);
        Some(())
    }

    pub(super) fn finish_on_this_device(&self, shared: &mut ContextMut) {
        if let Some(mut record) = self.record.clone() {
            record.update_friend_info(shared.env.now(), |friend| {
                friend.stage = FriendStage::Closed
            });
            shared.open_game(record);
            shared.navigation.go_to(Destination::default());
        }
    }

    /// Applies `change` to the game and saves it. Moving or giving a name also accepts a pending
    /// invitation, and restores the game if it was deleted.
    fn edit_and_save(&self, shared: &mut ContextMut, change: impl FnOnce(&mut GameRecord, u64)) {
        if let Some(mut record) = self.record.clone() {
            change(&mut record, shared.env.now());
            if self.has_invitation_to_answer(shared.read_only()) {
                record.update_friend_info(shared.env.now(), |friend| {
                    friend.stage = FriendStage::Playing
                });
            }
            record.set_deleted(false, shared.env.now());
            shared.friends.store(record, shared.storage);
        }
    }
}
