//! The text that the screen for a game with a friend shows.

use super::server::TakeBackOutcome;
use super::{Context, FriendPrompt, Screen};
use crate::live::{GameTable, Refusal, RoomAction, TakeBackRequest, seat_code};
use crate::page::record::FriendStage;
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
        let table = match (self.connection_problem(shared), &self.table) {
            _ if self.shows_invitation_form() => return without_name("Invite a friend"),
            (Some(ConnectionProblem::Refused(Refusal::PageOutdated)), _) => {
                return without_name("Please reload");
            }
            (Some(ConnectionProblem::NoServer), None) => return without_name("No live games here"),
            (Some(ConnectionProblem::Refused(Refusal::NoSuchRoom)), None) => {
                return without_name("No such game");
            }
            (_, None) if self.room_id().is_none() => return without_name("No such game"),
            (_, None) => return without_name("Connecting…"),
            (_, Some(table)) => table,
        };
        match (table.free_seat(), table.outcome()) {
            (_, Some(Outcome::Win(side))) if self.own_side == Some(side) => {
                without_name("You win!")
            }
            (_, Some(Outcome::Win(side))) => with_name(side, " wins!"),
            (_, Some(Outcome::Draw)) => without_name("Draw"),
            _ if self.is_permanently_disconnected(shared)
                || self.stage() == Some(FriendStage::Closed) =>
            {
                without_name("Unfinished")
            }
            (Some(_), _) if self.own_side.is_some() => without_name("Waiting for a friend"),
            (Some(free), _) => with_name(free.opponent(), " invites you"),
            _ if self.unsent_move(shared).is_some()
                && self.connection_problem(shared).is_some() =>
            {
                without_name("Move not sent yet")
            }
            _ if self.unsent_move(shared).is_some() => without_name("Sending your move…"),
            _ if table.to_move() == self.own_side => without_name("Your turn"),
            _ => with_name(table.game.position().to_move(), "'s turn"),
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
        let is_storage_working = shared.storage.last_error().is_none();
        Some(
            match (self.connection_problem(shared)?, self.unsent_action(shared)) {
                (ConnectionProblem::NoServer, _) => {
                    "This site has no server, so this live game cannot be opened here."
                }
                (ConnectionProblem::Refused(Refusal::NoSuchRoom), _) if self.record.is_some() => {
                    "The server no longer has this game. Your copy is in Saved games."
                }
                (ConnectionProblem::Refused(Refusal::NoSuchRoom), _) => {
                    "The link is incomplete, or nobody has played here for a week."
                }
                (ConnectionProblem::Refused(Refusal::PageOutdated), _) => {
                    "This page is older than the server. Your game is safe."
                }
                (ConnectionProblem::Refused(Refusal::LimitReached), _) => {
                    "The server has no room just now. Trying again…"
                }
                (_, Some(RoomAction::Move { .. })) if is_storage_working => {
                    "No connection. Your move is kept, and is sent once this site is open and connected."
                }
                (_, Some(RoomAction::Move { .. })) => {
                    "No connection. Keep this tab open, or your move will not be sent."
                }
                (_, Some(RoomAction::Resign { .. })) => {
                    "No connection, so your resignation is not sent yet. Trying again…"
                }
                (_, Some(RoomAction::Create(_))) => {
                    "No connection. The link to send comes once the server answers."
                }
                (_, Some(_)) => "No connection, so what you pressed is not sent yet. Trying again…",
                (_, None) => "No connection. Trying again…",
            },
        )
    }

    /// Returns the message under the board, which says what has just happened or what to do next.
    /// It may be empty.
    pub fn remark_text(&self, shared: Context) -> String {
        let text = match (&self.prompt, &self.table) {
            _ if self.shows_invitation_form() => match shared.rooms.host() {
                Host::Unknown => "Looking for a server…",
                Host::Server(_) => "Send one link, and play live. Nobody needs an account.",
                Host::Static => {
                    "There is no server here, so you play by links: one after each move."
                }
                Host::Unreachable if self.form.is_submitted => {
                    "Your invitation is made once it answers."
                }
                Host::Unreachable => "",
            },
            _ if self.is_permanently_disconnected(shared) => "",
            (Some(FriendPrompt::ConfirmResign), _) => "Resign, and lose this game?",
            (Some(FriendPrompt::ShowSeatCode { .. }), _)
                if self.seat_code_and_link(shared).is_none() =>
            {
                "Waiting for the code…"
            }
            (Some(FriendPrompt::ShowSeatCode { .. }), _) => {
                "Open this game in the other browser, and give it this code. It works once, for ten minutes."
            }
            (Some(FriendPrompt::EnterSeatCode { is_sent: true, .. }), _) => {
                "If nothing happens, that code is wrong, or no longer works. Ask your other browser for a new one."
            }
            (Some(FriendPrompt::EnterSeatCode { typed_code, .. }), _)
                if seat_code::parse(typed_code).is_some() =>
            {
                "Press Take my seat to play on in this browser."
            }
            (Some(FriendPrompt::EnterSeatCode { .. }), _) => {
                "In the browser that has your seat, press Move my seat to get a code."
            }
            (None, Some(table)) if self.room_id().is_some() => {
                return self.live_game_remark(table, shared);
            }
            (None, Some(table)) => return self.game_by_links_remark(table, shared),
            (None, None) if self.room_id().is_some() => "",
            (None, None) => {
                "This game is not saved in this browser. Open the latest link from your friend."
            }
        };
        text.to_owned()
    }

    /// Returns the two texts beside a player's name: "you", "connected" or "away", and the time on
    /// their clock. Either may be empty.
    pub fn presence_and_clock_text(&self, side: Player, shared: Context) -> [String; 2] {
        let presence = match self
            .latest_room_view(shared)
            .filter(|_| self.is_connected(shared))
        {
            _ if self.own_side == Some(side) => "you",
            Some(view) if view.is_connected[side.index()] => "connected",
            Some(_) => "away",
            None => "",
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
        match &self.table {
            _ if self.shows_invitation_form() => "Press Invite, or choose another mode.",
            None => "There is no game here yet.",
            Some(table) if table.outcome().is_some() => "The game is over.",
            Some(_)
                if self.is_permanently_disconnected(shared)
                    || self.stage() == Some(FriendStage::Closed) =>
            {
                "The game cannot go on here."
            }
            Some(_) if self.own_side.is_none() && self.has_invitation_to_answer(shared) => {
                "Press Join first."
            }
            Some(_) if self.own_side.is_none() => "You are watching.",
            Some(table) if table.free_seat().is_some() => "Your friend has yet to join.",
            Some(_) if self.is_own_turn(shared) => "That column is full.",
            Some(_) if self.unsent_move(shared).is_some() => "You have moved already.",
            Some(table) if table.to_move() == self.own_side => "Wait for the server to answer.",
            Some(_) => "It is your friend's turn.",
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

    fn game_by_links_remark(&self, table: &GameTable, shared: Context) -> String {
        let text = match self
            .own_side
            .map(|own_side| table.names[own_side.opponent().index()].as_deref())
        {
            _ if self.stage() == Some(FriendStage::Closed) => {
                "This game went on without links. It is in Saved games."
            }
            _ if table.outcome().is_some() && self.link_to_send(shared).is_some() => {
                "Send the last move, so that your friend sees the end."
            }
            _ if table.outcome().is_some() => "",
            Some(name) if self.has_invitation_to_answer(shared) => {
                let name = name.filter(|name| !name.is_empty()).unwrap_or("A friend");
                return format!("{name} invites you to play by links: one after each move.");
            }
            _ if self.link_to_send(shared).is_some() => {
                "Send the link, and open the one that comes back."
            }
            _ => "You play by links. Make your move, and then send it.",
        };
        text.to_owned()
    }

    fn live_game_remark(&self, table: &GameTable, shared: Context) -> String {
        let sentence_about = |side, rest: &str| match self.own_side == Some(side) {
            true => format!("You {rest}."),
            false => format!("{} {rest}.", self.player_name(side, shared)),
        };
        let view = self
            .latest_room_view(shared)
            .filter(|_| self.is_connected(shared));
        let is_away = |side: Player| view.is_some_and(|view| !view.is_connected[side.index()]);
        let text = match (
            self.own_side,
            table.free_seat(),
            table.take_back,
            self.take_back_outcome,
        ) {
            (None, Some(side), ..) => {
                let (rules, colour) = (
                    table.game.rules().describe(shared.settings.wording()),
                    shared.settings.wording().colour_name(side),
                );
                return match table.minutes {
                    0 => format!("You will play {colour}. {rules}."),
                    minutes => format!("You will play {colour}. {rules}, {minutes} min each."),
                };
            }
            (_, Some(_), ..) if self.room_exists(shared) => {
                "Send the link, or let your friend scan the code."
            }
            (_, Some(_), ..) => "",
            _ if table.outcome().is_some() => {
                let forfeit = table
                    .forfeit
                    .map(|lost| sentence_about(lost.loser, lost.reason_text()));
                let rematch = table
                    .rematch
                    .map(|asker| sentence_about(asker, "asked for a rematch"));
                return Vec::from_iter(forfeit.into_iter().chain(rematch)).join(" ");
            }
            (
                _,
                _,
                Some(TakeBackRequest {
                    asker,
                    is_declined: true,
                }),
                _,
            ) => return sentence_about(asker.opponent(), "declined the take-back"),
            (_, _, Some(TakeBackRequest { asker, .. }), _) => {
                return sentence_about(asker, "asked to take a move back");
            }
            (.., Some(TakeBackOutcome::AcceptedBy(side))) => {
                return sentence_about(side, "accepted the take-back");
            }
            (.., Some(TakeBackOutcome::CancelledByMoveOf(side))) => {
                return sentence_about(side, "moved, so the take-back has lapsed");
            }
            (.., Some(TakeBackOutcome::ServerRestoredBackup)) => {
                "The server has gone back to an earlier copy of this game."
            }
            (None, ..) if self.stage() == Some(FriendStage::Watching) => {
                "You are watching. This browser has no seat."
            }
            (None, ..) => "You are watching.",
            (Some(side), ..) if is_away(side.opponent()) => {
                return sentence_about(
                    side.opponent(),
                    "is away, and can come back by the same link",
                );
            }
            _ if table.game.moves().len() >= 2 => "",
            _ if table.minutes > 0 => {
                "The clocks start once each of you has moved. Analyze is off until the game ends."
            }
            _ => "Analyze and hints are off until the game ends.",
        };
        text.to_owned()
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
