//! The mode Friend: the invitation, and a game by links where there is no server.

use super::Screen;
use crate::live::{Deed, Request, Terms};
use crate::page::record::Record;
use crate::page::route::{Destination, Handover, LinkedGame};
use crate::page::shared::{File, Shared};
use crate::rules::Player;

/// The choices in the form for an invitation.
#[derive(Clone, Copy, Debug)]
pub struct Inviting {
    pub side: Player,
    pub minutes: u8,
    /// Invite has been pressed, and waits to learn whether there is a server.
    pub is_pressed: bool,
}

/// Whether the first game of a match by links still awaits the first move of `side`.
fn awaits_first_move(record: &Record, side: Player) -> bool {
    record.earlier.0.is_empty() && record.played().movers_of(side).next().is_none()
}

impl Screen {
    pub(super) fn start_inviting(&mut self, shared: &mut Shared) {
        if self.inviting.is_none() && !self.is_unaided(shared) {
            (self.is_analyzing, self.review) = (false, None);
            self.moment = Default::default();
            self.inviting = Some(Inviting {
                side: Player::Red,
                minutes: 0,
                is_pressed: false,
            });
        }
        shared.fetch(File::Health);
    }

    pub fn invite_if_ready(&mut self, shared: &mut Shared) {
        let is_known = !shared.file(File::Health).is_coming;
        let is_ready = |inviting: &mut Inviting| inviting.is_pressed && is_known;
        let Some(Inviting { side, minutes, .. }) = self.inviting.take_if(is_ready) else {
            return;
        };
        let Some(server) = shared.server() else {
            return shared.start_by_link(side);
        };
        let room = format!("{server}-{}", (shared.device.new_secret)());
        let deed = Deed::Create(Terms {
            name: shared.storage.own_name(),
            side,
            rules: self.board.rules().colour_blind(),
            minutes,
        });
        // The room's screen sends what it finds unsent, as it does after a reload.
        let key = shared.storage.seat_key(shared.device.new_secret);
        shared.go(Destination::Live(room.clone()));
        shared
            .storage
            .set_unsent(Some(&Request { room, key, deed }));
    }

    /// Whether Analyze, Hint and Review are off, as they are until a game with a friend ends.
    pub fn is_unaided(&self, shared: &Shared) -> bool {
        shared.record.players().friend.is_some() && shared.record.outcome().is_none()
    }

    /// Whether the move on the board is for a friend elsewhere to make.
    pub fn awaits_friend(&self, shared: &Shared) -> bool {
        let own = shared.record.players().against_friend();
        shared.record.is_in_play()
            && own == Some(self.board.rules().side_after(self.board.moves().len() + 1))
    }

    /// The link that carries a game with a friend on, while the board shows its end.
    pub fn friends_link(&self, shared: &Shared) -> Option<Destination> {
        let (record, players) = (&shared.record, shared.record.players());
        let friend = players.friend.as_ref().filter(|_| record.is_at_end())?;
        let opens = Some(LinkedGame {
            names: players.seated.each_ref().map(|seat| seat.name().to_owned()),
            id: Some(record.id_in_links().to_owned()),
            handover: Box::new(Handover {
                you: Some(friend.side),
                tag: friend.tag.clone(),
                score: record.earlier.latest(),
            }),
            ..LinkedGame::new(self.board.clone(), record.played().made_up())
        });
        Some(Destination::game(opens, false, false))
    }

    /// That link, if the friend may be waiting for it.
    pub fn to_send(&self, shared: &Shared) -> Option<String> {
        let link = self
            .friends_link(shared)
            .filter(|_| self.awaits_friend(shared));
        Some(shared.link_to(link?))
    }

    /// That link, until the invitation is answered.
    pub fn invitation(&self, shared: &Shared) -> Option<String> {
        let friend = shared.record.players().friend.as_ref()?;
        let is_open = friend.tag.is_empty() && awaits_first_move(&shared.record, friend.side);
        Some(shared.link_to(self.friends_link(shared).filter(|_| is_open)?))
    }

    /// Whether the visitor has been invited, and has yet to give a name or to move.
    pub fn is_invited(&self, shared: &Shared) -> bool {
        let players = shared.record.players();
        let is_new =
            |own| players.on(own).name().is_empty() && awaits_first_move(&shared.record, own);
        let has_answer = players
            .friend
            .as_ref()
            .is_some_and(|friend| !friend.tag.is_empty());
        !self.has_joined && has_answer && players.against_friend().is_some_and(is_new)
    }

    pub(super) fn join(&mut self, shared: &mut Shared) {
        let mut players = shared.record.players().clone();
        if let Some(own) = players.against_friend() {
            players.seat_guest(own, &shared.storage.own_name());
            shared.record.set_players(players, shared.now);
            self.has_joined = true;
        }
    }

    /// What is said under the board in this mode.
    pub(super) fn friend_words(&self, shared: &Shared) -> Option<String> {
        let (health, players) = (shared.file(File::Health), shared.record.players());
        let words = match self.inviting {
            Some(_) if health.is_coming => "Looking for a server…",
            Some(_) if shared.server().is_some() => {
                "Send one link, and play live. Nobody needs an account."
            }
            Some(_) => "There is no server here, so you play by links: one after each move.",
            None if !self.is_unaided(shared) || !shared.record.is_at_end() => return None,
            None if self.is_invited(shared) => {
                let name = players.on(players.friend.as_ref()?.side).name();
                let name = if name.is_empty() { "A friend" } else { name };
                return Some(format!(
                    "{name} invites you to play by links: one after each move."
                ));
            }
            None if self.awaits_friend(shared) => {
                "Send the link, and open the one that comes back."
            }
            None => "You play by links. Make your move, and then send it.",
        };
        Some(words.to_owned())
    }
}
