//! The text that the screen for a game with a friend shows, apart from the buttons, the remark
//! under the board and the refusals.

use super::{Context, Screen};
use crate::catalogue::tr;
use crate::live::{Refusal, RoomAction};
use crate::page::shared::{ConnectionProblem, Host, Status};
use crate::rules::{Outcome, Player};
use crate::wording::Wording;

impl Screen {
    /// Returns this side's name, or its colour if the player gave no name. The colour is
    /// translated, so the result is only for showing, and must not be stored or sent.
    pub fn player_name(&self, side: Player, shared: Context) -> String {
        let name = (self.table.as_ref()).and_then(|table| table.names[side.index()].as_deref());
        let name = name.filter(|name| !name.is_empty());
        name.map_or_else(|| shared.settings.wording().colour(side), str::to_owned)
    }

    /// Returns the status above the board.
    pub fn status_text(&self, shared: Context) -> Status {
        let wording = shared.settings.wording();
        let name_of = |side| self.player_name(side, shared);
        if self.shows_invitation_form() {
            return tr!(wording, "friend-status-invite").into();
        }
        let problem = self.connection_problem(shared);
        if problem == Some(ConnectionProblem::Refused(Refusal::PageOutdated)) {
            return tr!(wording, "friend-status-reload").into();
        }
        let Some(table) = &self.table else {
            return self.status_without_game(problem, wording).into();
        };
        if let Some(outcome) = table.outcome() {
            return match outcome {
                Outcome::Win(side) if self.own_side == Some(side) => {
                    tr!(wording, "game-status-you-win").into()
                }
                Outcome::Win(side) => Status::with_name(&name_of(side), |name| {
                    tr!(wording, "game-status-wins", name = name)
                }),
                Outcome::Draw => tr!(wording, "game-status-draw").into(),
            };
        }
        if self.cannot_continue(shared) {
            return tr!(wording, "friend-status-unfinished").into();
        }
        if let Some(free_seat) = table.free_seat() {
            return match self.own_side {
                Some(_) => tr!(wording, "friend-status-waiting").into(),
                None => Status::with_name(&name_of(free_seat.opponent()), |name| {
                    tr!(wording, "friend-status-invited", name = name)
                }),
            };
        }
        if self.unsent_move(shared).is_some() {
            return match problem {
                Some(_) => tr!(wording, "friend-status-move-not-sent").into(),
                None => tr!(wording, "friend-status-sending-move").into(),
            };
        }
        if table.to_move() == self.own_side {
            return tr!(wording, "game-status-your-turn").into();
        }
        Status::with_name(&name_of(table.game.position().to_move()), |name| {
            tr!(wording, "game-status-turn", name = name)
        })
    }

    fn status_without_game(&self, problem: Option<ConnectionProblem>, wording: Wording) -> String {
        match problem {
            Some(ConnectionProblem::NoServer) => tr!(wording, "friend-status-no-server"),
            Some(ConnectionProblem::Refused(Refusal::NoSuchRoom)) => {
                tr!(wording, "friend-status-no-such-game")
            }
            _ if self.room_id().is_none() => tr!(wording, "friend-status-no-such-game"),
            _ => tr!(wording, "friend-status-connecting"),
        }
    }

    /// Describes any problem with the connection. The text has its own line on the screen, so no
    /// other message can hide it.
    pub fn connection_problem_text(&self, shared: Context) -> Option<String> {
        let wording = shared.settings.wording();
        if self.shows_invitation_form() {
            return (*shared.rooms.host() == Host::Unreachable)
                .then(|| tr!(wording, "friend-problem-server-unreachable"));
        }
        let is_local_invitation =
            self.invitation_link(shared).is_some() && is_localhost(&shared.env.device().site_url);
        if is_local_invitation && self.connection_problem(shared).is_none() {
            return Some(tr!(wording, "friend-problem-local-link"));
        }
        let has_seat = self.own_side.is_some() && self.is_connected(shared);
        if has_seat && !shared.storage.has_stored_seat_secret() {
            return Some(tr!(wording, "friend-problem-seat-not-stored"));
        }
        Some(match self.connection_problem(shared)? {
            ConnectionProblem::NoServer => tr!(wording, "friend-problem-no-server"),
            ConnectionProblem::Refused(Refusal::NoSuchRoom) if self.record.is_some() => {
                tr!(wording, "friend-problem-game-gone")
            }
            ConnectionProblem::Refused(Refusal::NoSuchRoom) => {
                tr!(wording, "friend-problem-no-such-game")
            }
            ConnectionProblem::Refused(Refusal::PageOutdated) => {
                tr!(wording, "friend-problem-page-outdated")
            }
            ConnectionProblem::Refused(Refusal::LimitReached) => {
                tr!(wording, "friend-problem-server-busy")
            }
            ConnectionProblem::NoConnection => self.no_connection_text(shared),
        })
    }

    /// Says that there is no connection, and what that means for the user's unsent action.
    fn no_connection_text(&self, shared: Context) -> String {
        let wording = shared.settings.wording();
        let is_storage_working = shared.storage.last_error().is_none();
        match self.unsent_action(shared) {
            Some(RoomAction::Move { .. }) if is_storage_working => {
                tr!(wording, "friend-offline-move-kept")
            }
            Some(RoomAction::Move { .. }) => tr!(wording, "friend-offline-move-not-kept"),
            Some(RoomAction::Resign { .. }) => tr!(wording, "friend-offline-resignation"),
            Some(RoomAction::Create(_)) => tr!(wording, "friend-offline-invitation"),
            Some(_) => tr!(wording, "friend-offline-button"),
            None => tr!(wording, "friend-offline"),
        }
    }

    /// Returns the two texts beside a player's name: "you", "connected" or "away", and the time on
    /// their clock. Either may be empty.
    pub fn presence_and_clock_text(&self, side: Player, shared: Context) -> [String; 2] {
        let wording = shared.settings.wording();
        let presence = if self.own_side == Some(side) {
            tr!(wording, "friend-presence-you")
        } else {
            match self.is_player_connected(side, shared) {
                Some(true) => tr!(wording, "friend-presence-connected"),
                Some(false) => tr!(wording, "friend-presence-away"),
                None => String::new(),
            }
        };
        let seconds = self
            .time_left_ms(side, shared)
            .map(|left_ms| left_ms.div_ceil(1000));
        let clock = seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
        [presence, clock.unwrap_or_default()]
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
