//! The text that the screen for a game with a friend shows, apart from the remark under the board.

use super::{Context, Screen};
use crate::live::{Refusal, RoomAction, TakeBackRequest};
use crate::page::shared::{ConnectionProblem, Host};
use crate::rules::{Outcome, Player};

impl Screen {
    /// Returns this side's name, or its colour if the player gave no name.
    pub fn player_name(&self, side: Player, shared: Context) -> String {
        let name = (self.table.as_ref()).and_then(|table| table.names[side.index()].as_deref());
        let name = name.filter(|name| !name.is_empty());
        name.unwrap_or(shared.settings.wording().colour_name(side))
            .to_owned()
    }

    /// Returns the status above the board in two parts: a player's name, which may be empty and
    /// which the CSS may truncate, and the rest of the sentence.
    pub fn status_text(&self, shared: Context) -> [String; 2] {
        let without_name = |text: &str| [String::new(), text.to_owned()];
        let with_name = |side, rest: &str| [self.player_name(side, shared), rest.to_owned()];
        if self.shows_invitation_form() {
            return without_name("Invite a friend");
        }
        let problem = self.connection_problem(shared);
        if problem == Some(ConnectionProblem::Refused(Refusal::PageOutdated)) {
            return without_name("Please reload");
        }
        let Some(table) = &self.table else {
            return without_name(self.status_without_game(problem));
        };
        if let Some(outcome) = table.outcome() {
            return match outcome {
                Outcome::Win(side) if self.own_side == Some(side) => without_name("You win!"),
                Outcome::Win(side) => with_name(side, " wins!"),
                Outcome::Draw => without_name("Draw"),
            };
        }
        if self.cannot_continue(shared) {
            return without_name("Unfinished");
        }
        if let Some(free_seat) = table.free_seat() {
            return match self.own_side {
                Some(_) => without_name("Waiting for a friend"),
                None => with_name(free_seat.opponent(), " invites you"),
            };
        }
        if self.unsent_move(shared).is_some() {
            return match problem {
                Some(_) => without_name("Move not sent yet"),
                None => without_name("Sending your move…"),
            };
        }
        if table.to_move() == self.own_side {
            return without_name("Your turn");
        }
        with_name(table.game.position().to_move(), "'s turn")
    }

    fn status_without_game(&self, problem: Option<ConnectionProblem>) -> &'static str {
        match problem {
            Some(ConnectionProblem::NoServer) => "No live games here",
            Some(ConnectionProblem::Refused(Refusal::NoSuchRoom)) => "No such game",
            _ if self.room_id().is_none() => "No such game",
            _ => "Connecting…",
        }
    }

    /// Describes any problem with the connection. The text has its own line on the screen, so no
    /// other message can hide it.
    pub fn connection_problem_text(&self, shared: Context) -> Option<&'static str> {
        if self.shows_invitation_form() {
            return (*shared.rooms.host() == Host::Unreachable)
                .then_some("The server cannot be reached. Trying again…");
        }
        let is_local_invitation =
            self.invitation_link(shared).is_some() && is_localhost(&shared.env.device().site_url);
        if is_local_invitation && self.connection_problem(shared).is_none() {
            return Some(
                "Only this computer can open this link. For a friend, open the page by its network address.",
            );
        }
        let has_seat = self.own_side.is_some() && self.is_connected(shared);
        if has_seat && !shared.storage.has_stored_seat_secret() {
            return Some(
                "This browser cannot store your seat. Keep this tab open, or move the seat to another browser.",
            );
        }
        Some(match self.connection_problem(shared)? {
            ConnectionProblem::NoServer => {
                "This site has no server, so this live game cannot be opened here."
            }
            ConnectionProblem::Refused(Refusal::NoSuchRoom) if self.record.is_some() => {
                "The server no longer has this game. Your copy is in Saved games."
            }
            ConnectionProblem::Refused(Refusal::NoSuchRoom) => {
                "The link is incomplete, or nobody has played here for a week."
            }
            ConnectionProblem::Refused(Refusal::PageOutdated) => {
                "This page is older than the server. Your game is safe."
            }
            ConnectionProblem::Refused(Refusal::LimitReached) => {
                "The server cannot take this game just now. Trying again…"
            }
            ConnectionProblem::NoConnection => self.no_connection_text(shared),
        })
    }

    /// Says that there is no connection, and what that means for the user's unsent action.
    fn no_connection_text(&self, shared: Context) -> &'static str {
        let is_storage_working = shared.storage.last_error().is_none();
        match self.unsent_action(shared) {
            Some(RoomAction::Move { .. }) if is_storage_working => {
                "No connection. Your move is kept, and is sent once this site is open and connected."
            }
            Some(RoomAction::Move { .. }) => {
                "No connection. Keep this tab open, or your move will not be sent."
            }
            Some(RoomAction::Resign { .. }) => {
                "No connection, so your resignation is not sent yet. Trying again…"
            }
            Some(RoomAction::Create(_)) => {
                "No connection. The link to send comes once the server answers."
            }
            Some(_) => "No connection, so what you pressed is not sent yet. Trying again…",
            None => "No connection. Trying again…",
        }
    }

    /// Returns the two texts beside a player's name: "you", "connected" or "away", and the time on
    /// their clock. Either may be empty.
    pub fn presence_and_clock_text(&self, side: Player, shared: Context) -> [String; 2] {
        let presence = if self.own_side == Some(side) {
            "you"
        } else {
            match self.is_player_connected(side, shared) {
                Some(true) => "connected",
                Some(false) => "away",
                None => "",
            }
        };
        let seconds = self
            .time_left_ms(side, shared)
            .map(|left_ms| left_ms.div_ceil(1000));
        let clock = seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
        [presence.to_owned(), clock.unwrap_or_default()]
    }

    pub(super) fn has_no_server(&self, shared: Context) -> bool {
        self.connection_problem(shared) == Some(ConnectionProblem::NoServer)
    }

    pub(super) fn move_refusal_text(&self, shared: Context) -> &'static str {
        if self.shows_invitation_form() {
            return "Press Invite, or choose another mode.";
        }
        let Some(table) = &self.table else {
            return "There is no game here yet.";
        };
        if table.outcome().is_some() {
            "The game is over."
        } else if self.cannot_continue(shared) {
            "The game cannot go on here."
        } else if self.own_side.is_none() && self.has_invitation_to_answer(shared) {
            "Press Join first."
        } else if self.own_side.is_none() {
            "You are watching."
        } else if table.free_seat().is_some() {
            "Your friend has yet to join."
        } else if self.is_own_turn(shared) {
            "That column is full."
        } else if self.unsent_move(shared).is_some() {
            "You have moved already."
        } else if table.to_move() == self.own_side {
            "Wait for the server to answer."
        } else {
            "It is your friend's turn."
        }
    }

    pub(super) fn take_back_refusal_text(&self, shared: Context) -> &'static str {
        let (table, own_side) = (self.table.as_ref(), self.own_side.unwrap_or(Player::Red));
        match table.and_then(|table| table.take_back) {
            _ if self.unsent_action(shared).is_some() => "Wait for the server to answer.",
            Some(TakeBackRequest {
                is_declined: false, ..
            }) => "You have asked already.",
            Some(_) => "A take-back was just declined. You can ask after the next move.",
            None if table
                .and_then(|table| table.last_move_index_of(own_side))
                .is_none() =>
            {
                "You have no move to take back."
            }
            None => "Wait for the server to answer.",
        }
    }

    fn connection_problem(&self, shared: Context) -> Option<ConnectionProblem> {
        self.connection(shared)?.problem()
    }
}

/// Whether `site_url` has a host such as `localhost` or `127.0.0.1`, so that a link to it would not
/// work on another computer.
fn is_localhost(site_url: &str) -> bool {
    let authority = site_url.split('/').nth(2).unwrap_or_default();
    let host = match authority.strip_prefix('[') {
        Some(bracketed) => bracketed.split(']').next(),
        None => authority.split(':').next(),
    };
    let host = host.unwrap_or_default();
    let is_local = |address: std::net::IpAddr| address.is_loopback() || address.is_unspecified();
    host.rsplit('.').next() == Some("localhost") || host.parse().is_ok_and(is_local)
}
