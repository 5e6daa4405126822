//! The form for inviting a friend, and the invitation link that it creates.

use super::{Context, ContextMut, Screen};
use crate::live::{GameTable, RoomAction, RoomOptions};
use crate::page::record::{FriendStage, GameRecord};
use crate::page::route::FriendRoute;
use crate::page::shared::{Host, new_live_game, queue_room_action};
use crate::rules::Player;
use std::time::Duration;

/// While the server is unreachable, the form checks for it again at this interval.
const SERVER_RETRY_INTERVAL: Duration = Duration::from_secs(2);

/// The choices that the user has made in the invitation form.
#[derive(Clone, Copy, Debug)]
pub struct InvitationForm {
    pub own_side: Player,
    pub clock_minutes: u8,
    /// Whether Invite has been pressed. The invitation is created as soon as the page knows whether
    /// there is a server.
    pub is_submitted: bool,
}

impl Default for InvitationForm {
    fn default() -> Self {
        Self {
            own_side: Player::Red,
            clock_minutes: 0,
            is_submitted: false,
        }
    }
}

impl Screen {
    pub fn shows_invitation_form(&self) -> bool {
        self.route == FriendRoute::Invite
    }

    /// Returns the invitation link, until a friend has accepted it. For a live game, it returns
    /// `None` until the server has created the room.
    pub fn invitation_link(&self, shared: Context) -> Option<String> {
        let is_invitation_open = match self.room_id() {
            Some(_) => {
                self.own_side.is_some() && self.free_seat().is_some() && self.room_exists(shared)
            }
            None => {
                self.stage() == Some(FriendStage::Invited)
                    && self.record.as_ref().and_then(GameRecord::friend_tag) == Some("")
            }
        };
        let destination = self.link_destination(shared)?;
        is_invitation_open.then(|| shared.env.full_url(destination))
    }

    /// Looks for the server again, if the invitation form is showing.
    pub fn handle_timer(&self, shared: &mut ContextMut) {
        if self.shows_invitation_form() {
            shared.rooms.check_health(shared.effects);
        }
    }

    /// Creates the submitted invitation once the page knows whether there is a server. If the
    /// server is unreachable, sets the timer to look for it again.
    pub(super) fn sync_invitation(&mut self, shared: &mut ContextMut) {
        match shared.rooms.host().clone() {
            _ if !self.shows_invitation_form() => {}
            Host::Server(name) if self.form.is_submitted => self.invite_to_room(&name, shared),
            Host::Static if self.form.is_submitted => self.invite_by_link(shared),
            Host::Unreachable if !shared.effects.is_timer_running() => {
                shared.effects.start_timer(SERVER_RETRY_INTERVAL)
            }
            _ => {}
        }
    }

    fn invite_to_room(&mut self, server_name: &str, shared: &mut ContextMut) {
        let room = format!("{server_name}-{}", shared.env.new_secret());
        let options = RoomOptions {
            game_id: shared.env.new_id(),
            name: shared.storage.own_name(),
            side: self.form.own_side,
            rules: shared.game.next_rules(shared.settings).with_red_first(),
            minutes: self.form.clock_minutes,
        };
        let table = GameTable::new(&options);
        let record = new_live_game(
            &room,
            &table,
            options.side,
            FriendStage::Invited,
            shared.env.now(),
        );
        // Store the request before the game, so that another tab that sees the new game already
        // knows that its room has yet to be created.
        queue_room_action(
            &room,
            &RoomAction::Create(options),
            shared.storage,
            shared.env,
        );
        shared.friends.store(record, shared.storage);
        self.route = FriendRoute::room(&room);
    }
}
