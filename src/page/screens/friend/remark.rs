//! The sentence under the board in a game with a friend.

use super::server::TakeBackOutcome;
use super::{Context, FriendPrompt, Screen};
use crate::catalogue::tr;
use crate::live::{Forfeit, GameTable, seat_code};
use crate::page::record::FriendStage;
use crate::page::shared::Host;
use crate::rules::Player;
use crate::wording::Wording;

impl Screen {
    /// Returns the message under the board, which says what has just happened or what to do next.
    /// It may be empty.
    pub fn remark_text(&self, shared: Context) -> String {
        let wording = shared.settings.wording();
        if self.shows_invitation_form() {
            return self.invitation_form_remark(shared);
        }
        if self.is_permanently_disconnected(shared) {
            return String::new();
        }
        if let Some(prompt) = &self.prompt {
            return self.prompt_remark(prompt, shared);
        }
        let is_live = self.room_id().is_some();
        match &self.table {
            Some(table) if is_live => self.live_game_remark(table, shared),
            Some(table) => self.game_by_links_remark(table, shared),
            None if is_live => String::new(),
            None => tr!(wording, "friend-links-game-not-saved"),
        }
    }

    fn invitation_form_remark(&self, shared: Context) -> String {
        let wording = shared.settings.wording();
        match shared.rooms.host() {
            Host::Unknown => tr!(wording, "friend-looking-for-server"),
            Host::Server(_) => tr!(wording, "friend-server-found"),
            Host::Static => tr!(wording, "friend-no-server-found"),
            Host::Unreachable if self.form.is_submitted => {
                tr!(wording, "friend-invitation-awaits-server")
            }
            Host::Unreachable => String::new(),
        }
    }

    fn prompt_remark(&self, prompt: &FriendPrompt, shared: Context) -> String {
        let wording = shared.settings.wording();
        match prompt {
            FriendPrompt::ConfirmResign => tr!(wording, "friend-confirm-resign"),
            FriendPrompt::ShowSeatCode { .. } if self.seat_code_and_link(shared).is_none() => {
                tr!(wording, "friend-seat-awaiting-code")
            }
            FriendPrompt::ShowSeatCode { .. } => tr!(wording, "friend-seat-show-code"),
            FriendPrompt::EnterSeatCode { is_sent: true, .. } => {
                tr!(wording, "friend-seat-code-sent")
            }
            FriendPrompt::EnterSeatCode { typed_code, .. }
                if seat_code::parse(typed_code).is_some() =>
            {
                tr!(wording, "friend-seat-submit-code")
            }
            FriendPrompt::EnterSeatCode { .. } => tr!(wording, "friend-seat-get-code"),
        }
    }

    fn game_by_links_remark(&self, table: &GameTable, shared: Context) -> String {
        let wording = shared.settings.wording();
        if self.stage() == Some(FriendStage::Closed) {
            return tr!(wording, "friend-links-game-closed");
        }
        if table.outcome().is_some() {
            return match self.link_to_send(shared) {
                Some(_) => tr!(wording, "friend-links-send-last-move"),
                None => String::new(),
            };
        }
        if let Some(own_side) = self.own_side
            && self.has_invitation_to_answer(shared)
        {
            let name = table.names[own_side.opponent().index()].as_deref();
            return match name.filter(|name| !name.is_empty()) {
                Some(name) => tr!(wording, "friend-links-invited", name = name),
                None => tr!(wording, "friend-links-invited-unnamed"),
            };
        }
        match self.link_to_send(shared) {
            Some(_) => tr!(wording, "friend-links-send-link"),
            None => tr!(wording, "friend-links-make-move"),
        }
    }

    fn live_game_remark(&self, table: &GameTable, shared: Context) -> String {
        let wording = shared.settings.wording();
        if let Some(free_seat) = table.free_seat() {
            return self.free_seat_remark(free_seat, table, shared);
        }
        if table.outcome().is_some() {
            return self.finished_game_remark(table, shared);
        }
        if let Some(remark) = self.take_back_remark(table, shared) {
            return remark;
        }
        let Some(own_side) = self.own_side else {
            return match self.stage() {
                Some(FriendStage::Watching) => tr!(wording, "friend-watching-without-seat"),
                _ => tr!(wording, "friend-watching"),
            };
        };
        let friend = own_side.opponent();
        if self.is_player_connected(friend, shared) == Some(false) {
            let name = self.player_name(friend, shared);
            return tr!(wording, "friend-player-away", name = name);
        }
        first_moves_remark(table, wording)
    }

    fn free_seat_remark(&self, free_seat: Player, table: &GameTable, shared: Context) -> String {
        let wording = shared.settings.wording();
        if self.own_side.is_none() {
            describe_offered_game(free_seat, table, wording)
        } else if self.room_exists(shared) {
            tr!(wording, "friend-send-invitation")
        } else {
            String::new()
        }
    }

    fn finished_game_remark(&self, table: &GameTable, shared: Context) -> String {
        let wording = shared.settings.wording();
        let mut sentences = Vec::new();
        if let Some(forfeit) = table.forfeit {
            sentences.push(self.forfeit_remark(forfeit, shared));
        }
        if let Some(asker) = table.rematch {
            sentences.push(match self.name_unless_user(asker, shared) {
                Some(name) => tr!(wording, "friend-player-asked-rematch", name = name),
                None => tr!(wording, "friend-you-asked-rematch"),
            });
        }
        sentences.join(" ")
    }

    fn forfeit_remark(&self, forfeit: Forfeit, shared: Context) -> String {
        let wording = shared.settings.wording();
        let loser = self.name_unless_user(forfeit.loser, shared);
        match (loser, forfeit.on_time) {
            (Some(name), true) => tr!(wording, "friend-player-ran-out-of-time", name = name),
            (Some(name), false) => tr!(wording, "friend-player-resigned", name = name),
            (None, true) => tr!(wording, "friend-you-ran-out-of-time"),
            (None, false) => tr!(wording, "friend-you-resigned"),
        }
    }

    /// Describes the table's request for a take-back or, if it has none, the latest
    /// [`TakeBackOutcome`].
    fn take_back_remark(&self, table: &GameTable, shared: Context) -> Option<String> {
        let wording = shared.settings.wording();
        if let Some(request) = table.take_back {
            return Some(if request.is_declined {
                match self.name_unless_user(request.asker.opponent(), shared) {
                    Some(name) => tr!(wording, "friend-player-declined-take-back", name = name),
                    None => tr!(wording, "friend-you-declined-take-back"),
                }
            } else {
                match self.name_unless_user(request.asker, shared) {
                    Some(name) => tr!(wording, "friend-player-asked-take-back", name = name),
                    None => tr!(wording, "friend-you-asked-take-back"),
                }
            });
        }
        Some(match self.take_back_outcome? {
            TakeBackOutcome::AcceptedBy(side) => match self.name_unless_user(side, shared) {
                Some(name) => tr!(wording, "friend-player-accepted-take-back", name = name),
                None => tr!(wording, "friend-you-accepted-take-back"),
            },
            TakeBackOutcome::CancelledByMoveOf(side) => match self.name_unless_user(side, shared) {
                Some(name) => tr!(wording, "friend-player-cancelled-take-back", name = name),
                None => tr!(wording, "friend-you-cancelled-take-back"),
            },
            TakeBackOutcome::ServerRestoredBackup => tr!(wording, "friend-server-restored-backup"),
        })
    }

    /// Returns the name of the player on `side`, or `None` for the user, whom sentences call "you".
    fn name_unless_user(&self, side: Player, shared: Context) -> Option<String> {
        (self.own_side != Some(side)).then(|| self.player_name(side, shared))
    }
}

fn describe_offered_game(free_seat: Player, table: &GameTable, wording: Wording) -> String {
    let rules = table.game.rules().describe(wording);
    let colour = wording.colour(free_seat);
    match table.minutes {
        0 => tr!(
            wording,
            "friend-offered-game",
            colour = colour,
            rules = rules
        ),
        minutes => tr!(
            wording,
            "friend-offered-game-with-clock",
            colour = colour,
            rules = rules,
            minutes = minutes
        ),
    }
}

/// Says how a live game works, until both players have moved.
fn first_moves_remark(table: &GameTable, wording: Wording) -> String {
    if table.game.moves().len() >= 2 {
        String::new()
    } else if table.minutes > 0 {
        tr!(wording, "friend-first-moves-with-clock")
    } else {
        tr!(wording, "friend-first-moves")
    }
}
