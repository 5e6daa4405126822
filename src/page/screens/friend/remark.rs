//! The sentence under the board in a game with a friend.

use super::server::TakeBackOutcome;
use super::{Context, FriendPrompt, Screen};
use crate::live::{GameTable, seat_code};
use crate::page::record::FriendStage;
use crate::page::shared::Host;
use crate::rules::Player;
use crate::text::Wording;

impl Screen {
    /// Returns the message under the board, which says what has just happened or what to do next.
    /// It may be empty.
    pub fn remark_text(&self, shared: Context) -> String {
        if self.shows_invitation_form() {
            return self.invitation_form_remark(shared).to_owned();
        }
        if self.is_permanently_disconnected(shared) {
            return String::new();
        }
        if let Some(prompt) = &self.prompt {
            return self.prompt_remark(prompt, shared).to_owned();
        }
        let is_live = self.room_id().is_some();
        match &self.table {
            Some(table) if is_live => self.live_game_remark(table, shared),
            Some(table) => self.game_by_links_remark(table, shared),
            None if is_live => String::new(),
            None => {
                "This game is not saved in this browser. Open the latest link from your friend."
                    .to_owned()
            }
        }
    }

    fn invitation_form_remark(&self, shared: Context) -> &'static str {
        match shared.rooms.host() {
            Host::Unknown => "Looking for a server…",
            Host::Server(_) => "Send one link, and play live. Nobody needs an account.",
            Host::Static => "There is no server here, so you play by links: one after each move.",
            Host::Unreachable if self.form.is_submitted => {
                "Your invitation is made once it answers."
            }
            Host::Unreachable => "",
        }
    }

    fn prompt_remark(&self, prompt: &FriendPrompt, shared: Context) -> &'static str {
        match prompt {
            FriendPrompt::ConfirmResign => "Resign, and lose this game?",
            FriendPrompt::ShowSeatCode { .. } if self.seat_code_and_link(shared).is_none() => {
                "Waiting for the code…"
            }
            FriendPrompt::ShowSeatCode { .. } => {
                "Open this game in the other browser, and give it this code. It works once, for ten minutes."
            }
            FriendPrompt::EnterSeatCode { is_sent: true, .. } => {
                "If nothing happens, that code is wrong, or no longer works. Ask your other browser for a new one."
            }
            FriendPrompt::EnterSeatCode { typed_code, .. }
                if seat_code::parse(typed_code).is_some() =>
            {
                "Press Take my seat to play on in this browser."
            }
            FriendPrompt::EnterSeatCode { .. } => {
                "In the browser that has your seat, press Move my seat to get a code."
            }
        }
    }

    fn game_by_links_remark(&self, table: &GameTable, shared: Context) -> String {
        if self.stage() == Some(FriendStage::Closed) {
            return "This game went on without links. It is in Saved games.".to_owned();
        }
        if table.outcome().is_some() {
            return match self.link_to_send(shared) {
                Some(_) => "Send the last move, so that your friend sees the end.".to_owned(),
                None => String::new(),
            };
        }
        if let Some(own_side) = self.own_side
            && self.has_invitation_to_answer(shared)
        {
            let name = table.names[own_side.opponent().index()].as_deref();
            let name = name.filter(|name| !name.is_empty()).unwrap_or("A friend");
            return format!("{name} invites you to play by links: one after each move.");
        }
        match self.link_to_send(shared) {
            Some(_) => "Send the link, and open the one that comes back.".to_owned(),
            None => "You play by links. Make your move, and then send it.".to_owned(),
        }
    }

    fn live_game_remark(&self, table: &GameTable, shared: Context) -> String {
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
                Some(FriendStage::Watching) => {
                    "You are watching. This browser has no seat.".to_owned()
                }
                _ => "You are watching.".to_owned(),
            };
        };
        let friend = own_side.opponent();
        if self.is_player_connected(friend, shared) == Some(false) {
            return self.sentence_about(
                friend,
                "is away, and can come back by the same link",
                shared,
            );
        }
        first_moves_remark(table).to_owned()
    }

    fn free_seat_remark(&self, free_seat: Player, table: &GameTable, shared: Context) -> String {
        if self.own_side.is_none() {
            describe_offered_game(free_seat, table, shared.settings.wording())
        } else if self.room_exists(shared) {
            "Send the link, or let your friend scan the code.".to_owned()
        } else {
            String::new()
        }
    }

    fn finished_game_remark(&self, table: &GameTable, shared: Context) -> String {
        let mut sentences = Vec::new();
        if let Some(forfeit) = table.forfeit {
            sentences.push(self.sentence_about(forfeit.loser, forfeit.reason_text(), shared));
        }
        if let Some(asker) = table.rematch {
            sentences.push(self.sentence_about(asker, "asked for a rematch", shared));
        }
        sentences.join(" ")
    }

    /// Describes the table's request for a take-back or, if it has none, the latest
    /// [`TakeBackOutcome`].
    fn take_back_remark(&self, table: &GameTable, shared: Context) -> Option<String> {
        if let Some(request) = table.take_back {
            return Some(if request.is_declined {
                self.sentence_about(request.asker.opponent(), "declined the take-back", shared)
            } else {
                self.sentence_about(request.asker, "asked to take a move back", shared)
            });
        }
        Some(match self.take_back_outcome? {
            TakeBackOutcome::AcceptedBy(side) => {
                self.sentence_about(side, "accepted the take-back", shared)
            }
            TakeBackOutcome::CancelledByMoveOf(side) => {
                self.sentence_about(side, "moved, so the take-back has lapsed", shared)
            }
            TakeBackOutcome::ServerRestoredBackup => {
                "The server has gone back to an earlier copy of this game.".to_owned()
            }
        })
    }

    /// Returns a sentence whose subject is "You" or the name of the player on `side`.
    fn sentence_about(&self, side: Player, rest: &str, shared: Context) -> String {
        if self.own_side == Some(side) {
            format!("You {rest}.")
        } else {
            format!("{} {rest}.", self.player_name(side, shared))
        }
    }
}

fn describe_offered_game(free_seat: Player, table: &GameTable, wording: Wording) -> String {
    let rules = table.game.rules().describe(wording);
    let colour = wording.colour_name(free_seat);
    match table.minutes {
        0 => format!("You will play {colour}. {rules}."),
        minutes => format!("You will play {colour}. {rules}, {minutes} min each."),
    }
}

/// Says how a live game works, until both players have moved.
fn first_moves_remark(table: &GameTable) -> &'static str {
    if table.game.moves().len() >= 2 {
        ""
    } else if table.minutes > 0 {
        "The clocks start once each of you has moved. Analyze is off until the game ends."
    } else {
        "Analyze and hints are off until the game ends."
    }
}
