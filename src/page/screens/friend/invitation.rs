//! The form for inviting a friend, and the invitation link that it creates.

use super::{Context, ContextMut, Screen};
use crate::live::{Deed, Table, Terms};
use crate::page::record::{Record, Stage};
use crate::page::route::FriendRoute;
use crate::page::shared::{Host, new_live_game, queue_request};
use crate::rules::Player;
use std::time::Duration;

/// While the server is unreachable, the form checks for it again at this interval.
const RETRY: Duration = Duration::from_secs(2);

/// The choices that the user has made in the invitation form.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub side: Player,
    pub minutes: u8,
    /// Whether Invite has been pressed. The invitation is created as soon as the page knows whether
    /// there is a server.
    pub is_pressed: bool,
}

impl Default for Form {
    fn default() -> Self {
        Self {
            side: Player::Red,
            minutes: 0,
            is_pressed: false,
        }
    }
}

impl Screen {
    pub fn has_form(&self) -> bool {
        self.route == FriendRoute::Invite
    }

    /// Returns the invitation link, until a friend has accepted it. For a live game, it returns
    /// `None` until the server has created the room.
    pub fn invitation(&self, shared: Context) -> Option<String> {
        let is_open = match self.room() {
            Some(_) => self.own.is_some() && self.free_seat().is_some() && self.room_exists(shared),
            None => {
                self.stage() == Some(Stage::Invited)
                    && self.record.as_ref().and_then(Record::tag) == Some("")
            }
        };
        Some(shared.env.full_url(self.link(shared).filter(|_| is_open)?))
    }

    /// Looks for the server again, if the invitation form is showing.
    pub fn handle_timer(&self, shared: &mut ContextMut) {
        if self.has_form() {
            shared.rooms.check_health(shared.effects);
        }
    }

    pub(super) fn settle_invitation(&mut self, shared: &mut ContextMut) {
        match shared.rooms.host().clone() {
            _ if !self.has_form() => {}
            Host::Server(name) if self.form.is_pressed => self.invite_to_room(&name, shared),
            Host::Static if self.form.is_pressed => self.invite_by_link(shared),
            Host::Unreachable if !shared.effects.is_timer_running() => {
                shared.effects.start_timer(RETRY)
            }
            _ => {}
        }
    }

    fn invite_to_room(&mut self, server: &str, shared: &mut ContextMut) {
        let room = format!("{server}-{}", shared.env.new_secret());
        let terms = Terms {
            game_id: shared.env.new_id(),
            name: shared.storage.own_name(),
            side: self.form.side,
            rules: shared.game.next_rules(shared.settings).colour_blind(),
            minutes: self.form.minutes,
        };
        let table = Table::new(&terms);
        let record = new_live_game(&room, &table, terms.side, Stage::Invited, shared.env.now());
        // Store the request before the game, so that another tab that sees the new game already
        // knows that its room has yet to be created.
        queue_request(&room, &Deed::Create(terms), shared.storage, shared.env);
        shared.friends.store(record, shared.storage);
        self.route = FriendRoute::room(&room);
    }
}
