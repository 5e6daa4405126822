//! The form for an invitation, and the link that it leads to.

use super::Screen;
use crate::live::{Deed, Table, Terms};
use crate::page::record::{Record, Stage, new_id};
use crate::page::route::FriendRoute;
use crate::page::shared::{Host, Shared};
use crate::rules::Player;
use std::time::Duration;

/// While the server cannot be reached, the form looks for it this often.
const RETRY: Duration = Duration::from_secs(2);

/// The choices in the form.
#[derive(Clone, Copy, Debug)]
pub struct Form {
    pub side: Player,
    pub minutes: u8,
    /// Invite has been pressed, and waits to learn whether there is a server.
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

    /// The link to send, until a friend has answered it. A room must exist before anyone is sent there.
    pub fn invitation(&self, shared: &Shared) -> Option<String> {
        let is_open = match self.room() {
            Some(_) => self.own.is_some() && self.free_seat().is_some() && self.room_exists(shared),
            None => {
                self.stage() == Some(Stage::Invited)
                    && self.record.as_ref().and_then(Record::tag) == Some("")
            }
        };
        Some(shared.link_to(self.link(shared).filter(|_| is_open)?))
    }

    pub fn handle_timer(&self, shared: &mut Shared) {
        if self.has_form() {
            shared.check_health();
        }
    }

    pub(super) fn settle_invitation(&mut self, shared: &mut Shared) {
        match shared.rooms.host().clone() {
            _ if !self.has_form() => {}
            Host::Server(name) if self.form.is_pressed => self.invite_to_room(&name, shared),
            Host::Static if self.form.is_pressed => self.invite_by_link(shared),
            Host::Unreachable if shared.timer.is_none() => shared.wait(RETRY),
            _ => {}
        }
    }

    fn invite_to_room(&mut self, server: &str, shared: &mut Shared) {
        let room = format!("{server}-{}", (shared.device.new_secret)());
        let terms = Terms {
            game_id: new_id(&mut shared.seeds),
            name: shared.storage.own_name(),
            side: self.form.side,
            rules: shared.next_rules().colour_blind(),
            minutes: self.form.minutes,
        };
        let record = shared.new_live_game(&room, &Table::new(&terms), terms.side, Stage::Invited);
        // In this order, a tab that hears of the game already knows that its room must be made.
        shared.request(&room, &Deed::Create(terms));
        shared.store(record);
        self.route = FriendRoute::room(&room);
    }
}
