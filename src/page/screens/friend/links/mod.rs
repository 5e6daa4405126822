//! Games by links: without a server, the friends play by sending each other a link after every
//! move.

mod receiving;

use super::{Context, ContextMut, Screen, seats};
use crate::page::record::{FRIENDS_IDS, Friend, Match, Players, Record, Stage, Transport};
use crate::page::route::{Destination, FriendLink, FriendRoute};
use crate::page::storage::Storage;
use crate::printable::typed_name;

/// Returns the route of the link that sends the current state of `record` to the friend.
pub fn link_to(record: &Record, storage: &Storage) -> Option<FriendRoute> {
    let friend = record.friend()?;
    let Transport::Links { tag, previous } = &friend.transport else {
        return None;
    };
    let (theirs, seats) = (friend.own_side.opponent(), seats(record));
    // The link includes the previous game only until the friend moves in this one, because by then
    // the friend has seen how it ended.
    let previous = previous
        .as_ref()
        .filter(|_| record.played().movers_of(theirs).next().is_none());
    let previous = previous.and_then(|id| storage.game(id));
    Some(FriendRoute::Link(Box::new(FriendLink {
        id: record.origin.clone(),
        game: record.game().clone(),
        made_up: record.played().made_up(),
        names: seats.each_ref().map(|seat| seat.name().to_owned()),
        you: Some(theirs),
        tag: tag.clone(),
        score: Match::before(record, &seats),
        previous: previous.map(|last| (last.origin.clone(), last.game().clone())),
    })))
}

/// Returns an unfinished game of the same match that began after `last` had ended.
fn game_under_way(last: &Record, storage: &Storage) -> Option<Record> {
    let games_before = |game: &Record| {
        Match::before(game, &seats(game))
            .map(u64::from)
            .iter()
            .sum::<u64>()
    };
    let is_later =
        |game: &&Record| game.match_id == last.match_id && games_before(game) > games_before(last);
    storage.friend_games().iter().find(is_later).cloned()
}

impl Screen {
    /// Returns the link to the current state of the game, if it is the friend's turn or the user's
    /// move has ended the game.
    pub fn to_send(&self, shared: Context) -> Option<String> {
        let friend = self
            .record
            .as_ref()?
            .active_friend()
            .filter(|_| self.room().is_none())?;
        let is_theirs = self.board.rules().side_after(self.board.moves().len()) != friend.own_side;
        let link = self.link(shared).filter(|_| is_theirs)?;
        Some(shared.env.full_url(link))
    }

    /// Returns the user's name in an unfinished game by links, which is the only kind of game in
    /// which it can be changed here.
    pub fn own_name(&self) -> Option<&str> {
        let record = self
            .record
            .as_ref()
            .filter(|record| record.is_played_with_friend() && record.tag().is_some())?;
        Some(&record.players().on(self.own?).name)
    }

    pub(super) fn invite_by_link(&mut self, shared: &mut ContextMut) {
        let (own_side, mut names) = (self.form.side, <[String; 2]>::default());
        names[own_side.index()] = shared.storage.own_name();
        let friend = Friend {
            own_side,
            stage: Stage::Invited,
            transport: Transport::Links {
                tag: String::new(),
                previous: None,
            },
        };
        let [id, match_id] = [(); 2].map(|()| shared.env.new_id());
        let (rules, start) = (
            shared.game.next_rules(shared.settings).colour_blind(),
            (Players::guests(FRIENDS_IDS, &names), [0; 3]),
        );
        let record = Record::with_friend(&id, match_id, rules, start, friend, shared.env.now());
        shared.friends.store(record, shared.storage);
        self.route = FriendRoute::Saved(id);
    }

    pub(super) fn play_by_link(&self, column: usize, shared: &mut ContextMut) {
        let mut game = self.board.clone();
        if game.play(column).is_ok() {
            self.change(shared, |record, now| record.set_moves(&game, now));
        }
    }

    pub(super) fn can_undo(&self) -> bool {
        let last = self.board.moves().len().checked_sub(1);
        last.is_some_and(|last| Some(self.board.rules().side_after(last)) == self.own)
    }

    pub(super) fn undo(&self, shared: &mut ContextMut) {
        let game = self.board.prefix(self.board.moves().len() - 1);
        self.change(shared, |record, now| record.set_moves(&game, now));
    }

    pub(super) fn rename(&self, name: &str, shared: &mut ContextMut) {
        if let Some(own) = self.own.filter(|_| self.own_name().is_some()) {
            self.change(shared, |record, now| {
                let mut players = record.players().clone();
                players.seated[own.index()].name = typed_name(name);
                record.set_players(players, now);
            });
        }
    }

    /// Starts a rematch in which the other side moves first. If the next game of the match has
    /// already begun, opens that game instead.
    pub(super) fn start_rematch_by_link(&mut self, shared: &mut ContextMut) -> Option<()> {
        let last = self.record.as_ref()?;
        if let Some(next) = game_under_way(last, shared.storage) {
            shared
                .notices
                .notify("Your rematch had begun already, and this is it.");
            (self.route, self.table) = (FriendRoute::Saved(next.id), None);
            return Some(());
        }
        let friend = Friend {
            own_side: self.own?,
            stage: Stage::Playing,
            transport: Transport::Links {
                tag: last.tag()?.to_owned(),
                previous: Some(last.id.clone()),
            },
        };
        let (id, rules) = (shared.env.new_id(), last.game().rules());
        let (rules, start) = (
            rules.with_first(rules.first().opponent()),
            (Players::guests_in(seats(last)), self.score),
        );
        let match_id = last.match_id.clone();
        let record = Record::with_friend(&id, match_id, rules, start, friend, shared.env.now());
        shared.friends.store(record, shared.storage);
        self.route = FriendRoute::Saved(id);
        Some(())
    }

    pub(super) fn finish_here(&self, shared: &mut ContextMut) {
        if let Some(mut record) = self.record.clone() {
            record.change_friend(shared.env.now(), |friend| friend.stage = Stage::Closed);
            shared.open_game(record);
            shared.navigation.go(Destination::default());
        }
    }

    /// Applies `change` to the game and saves it. Moving or giving a name also accepts a pending
    /// invitation, and restores the game if it was deleted.
    fn change(&self, shared: &mut ContextMut, change: impl FnOnce(&mut Record, u64)) {
        if let Some(mut record) = self.record.clone() {
            change(&mut record, shared.env.now());
            if self.is_invited(shared.read_only()) {
                record.change_friend(shared.env.now(), |friend| friend.stage = Stage::Playing);
            }
            record.set_deleted(false, shared.env.now());
            shared.friends.store(record, shared.storage);
        }
    }
}
