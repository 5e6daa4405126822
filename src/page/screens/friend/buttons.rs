//! Decides which buttons a game with a friend shows, and handles presses on them.

use super::{Context, ContextMut, FriendPrompt, Screen, seat};
use crate::catalogue::tr;
use crate::live::{GameTable, RoomAction};
use crate::page::shared::{Host, queue_room_action};
use crate::wording::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Starts a game by links. The invitation form offers this when the server is unreachable.
    PlayByLinks,
    JoinGame,
    /// Takes back the user's own last move, in a game by links.
    Undo,
    /// Asks the friend for permission to take back a move, in a live game.
    AskTakeBack,
    AcceptTakeBack,
    DeclineTakeBack,
    Resign,
    ConfirmResign,
    /// Cancels a resignation that is waiting for confirmation.
    KeepPlaying,
    Rematch,
    Analyze,
    Review,
    /// Ends the exchange of moves with the friend, and continues the game as an ordinary local one.
    FinishOnThisDevice,
    /// Shows the code that moves the user's seat to another browser.
    TransferSeat,
    EnterSeatCode,
    /// Submits the typed seat code.
    TakeSeat,
    CloseSeatCode,
}

/// A button, and whether it is enabled.
pub type ButtonAndEnabled = (Button, bool);

impl Button {
    pub fn label(self, wording: Wording) -> String {
        match self {
            Self::PlayByLinks => tr!(wording, "friend-button-play-by-links"),
            Self::JoinGame => tr!(wording, "friend-button-join"),
            Self::Undo => tr!(wording, "game-undo"),
            Self::AskTakeBack => tr!(wording, "friend-button-take-back"),
            Self::AcceptTakeBack => tr!(wording, "friend-button-accept"),
            Self::DeclineTakeBack => tr!(wording, "friend-button-decline"),
            Self::Resign => tr!(wording, "friend-button-resign"),
            Self::ConfirmResign => tr!(wording, "friend-button-confirm-resign"),
            Self::KeepPlaying => tr!(wording, "friend-button-keep-playing"),
            Self::Rematch => tr!(wording, "game-rematch"),
            Self::Analyze => tr!(wording, "game-analyze"),
            Self::Review => tr!(wording, "game-review"),
            Self::FinishOnThisDevice => tr!(wording, "friend-button-finish-here"),
            Self::TransferSeat => tr!(wording, "friend-button-move-seat"),
            Self::EnterSeatCode => tr!(wording, "friend-button-enter-seat-code"),
            Self::TakeSeat => tr!(wording, "friend-button-take-seat"),
            Self::CloseSeatCode => tr!(wording, "dialog-close"),
        }
    }
}

impl Screen {
    /// Returns the buttons for the row under the board. Resign is the last button in its row, and
    /// "Yes, resign" is the first in the row that replaces it, so that a double tap cannot resign.
    pub fn main_buttons(&self, shared: Context) -> Vec<ButtonAndEnabled> {
        use Button::*;
        let Some(table) = &self.table else {
            return Vec::new();
        };
        let is_allowed = |button| {
            self.room_action_for(button, table)
                .is_some_and(|action| self.is_action_allowed(&action, shared))
        };
        let enabled_if_allowed = |button| (button, is_allowed(button));
        let offers_rematch =
            self.own_side.is_some() && table.outcome().is_some() && !self.cannot_continue(shared);
        if offers_rematch {
            let is_rematch_queued =
                matches!(self.unsent_action(shared), Some(RoomAction::Rematch { .. }));
            let can_ask = is_allowed(Rematch) && !is_rematch_queued;
            return vec![(Rematch, can_ask), (Analyze, true), (Review, true)];
        }
        if self.allows_analysis(shared) {
            return vec![(Analyze, true), (Review, true)];
        }
        let Some(own_side) = self.own_side else {
            return Vec::new();
        };
        if table.free_seat().is_some() || self.is_permanently_disconnected(shared) {
            return Vec::new();
        }
        let is_by_links = self.room_id().is_none();
        if is_by_links {
            return vec![(Analyze, false), (Undo, self.can_undo())];
        }
        if self.prompt == Some(FriendPrompt::ConfirmResign) {
            return vec![enabled_if_allowed(ConfirmResign), (KeepPlaying, true)];
        }
        if table.pending_take_back_asker() == Some(own_side.opponent()) {
            return vec![
                enabled_if_allowed(AcceptTakeBack),
                enabled_if_allowed(DeclineTakeBack),
                enabled_if_allowed(Resign),
            ];
        }
        vec![
            (Analyze, false),
            (AskTakeBack, true),
            enabled_if_allowed(Resign),
        ]
    }

    /// Returns the rarely needed buttons, which are drawn at the end of the side panel.
    pub fn extra_buttons(&self, shared: Context) -> Vec<Button> {
        if matches!(
            self.prompt,
            Some(FriendPrompt::ShowSeatCode { .. } | FriendPrompt::EnterSeatCode { .. })
        ) {
            return vec![Button::CloseSeatCode];
        }
        if self.shows_invitation_form() {
            return match shared.rooms.host() {
                Host::Unreachable => vec![Button::PlayByLinks],
                _ => Vec::new(),
            };
        }
        if self.is_connected(shared) {
            return match self.own_side {
                Some(_) => vec![Button::TransferSeat],
                None => vec![Button::EnterSeatCode],
            };
        }
        let is_without_server = self.room_id().is_none() || self.has_no_server(shared);
        let is_unfinished = self
            .record
            .as_ref()
            .is_some_and(|record| record.is_ongoing_friend_game());
        if is_without_server && is_unfinished {
            return vec![Button::FinishOnThisDevice];
        }
        Vec::new()
    }

    pub(super) fn handle_press(&mut self, button: Button, shared: &mut ContextMut) {
        let is_offered = match button {
            Button::JoinGame => self.has_invitation_to_answer(shared.read_only()),
            Button::TakeSeat => true,
            _ => {
                self.main_buttons(shared.read_only())
                    .contains(&(button, true))
                    || self.extra_buttons(shared.read_only()).contains(&button)
            }
        };
        let (room, table) = (self.room_id().map(str::to_owned), self.table.as_ref());
        let action = table.and_then(|table| self.room_action_for(button, table));
        match (button, room, action) {
            _ if !is_offered => {}
            (Button::PlayByLinks, ..) => self.invite_by_link(shared),
            (Button::JoinGame, Some(room), _) => self.join_room(&room, shared),
            (Button::JoinGame, None, _) => self.set_own_name(&shared.storage.own_name(), shared),
            (Button::Undo, ..) => self.undo(shared),
            (Button::Resign, ..) => self.prompt = Some(FriendPrompt::ConfirmResign),
            (Button::KeepPlaying | Button::CloseSeatCode, ..) => self.prompt = None,
            (Button::Rematch, Some(room), Some(RoomAction::Rematch { round, .. })) => {
                self.ask_for_rematch(&room, round, shared)
            }
            (Button::Rematch, ..) => _ = self.start_rematch_by_link(shared),
            (Button::Analyze | Button::Review, ..) => {
                self.open_for_analysis(button == Button::Review, shared)
            }
            (Button::FinishOnThisDevice, ..) => self.finish_on_this_device(shared),
            (Button::TransferSeat, ..) => self.start_seat_transfer(shared),
            (Button::EnterSeatCode, ..) => self.prompt = Some(seat::seat_code_prompt("")),
            (Button::TakeSeat, ..) => self.take_seat(shared),
            (_, Some(room), Some(action))
                if self.is_action_allowed(&action, shared.read_only()) =>
            {
                self.close_resign_prompt();
                queue_room_action(&room, &action, shared.storage, shared.env);
            }
            _ => self.show_refusal(
                None,
                self.reason_to_refuse_take_back(shared.read_only()),
                shared,
            ),
        }
    }

    /// Returns the action that `button` sends to the server in a live game, if it sends one.
    fn room_action_for(
        &self,
        button: Button,
        GameTable {
            turn,
            round,
            game_id,
            ..
        }: &GameTable,
    ) -> Option<RoomAction> {
        let (turn, round, accepts) = (*turn, *round, button == Button::AcceptTakeBack);
        Some(match button {
            Button::AskTakeBack => RoomAction::AskTakeBack { turn },
            Button::AcceptTakeBack | Button::DeclineTakeBack => {
                RoomAction::AnswerTakeBack { turn, accepts }
            }
            Button::Resign | Button::ConfirmResign => RoomAction::Resign { round },
            // This id is a placeholder, used only to check whether a rematch is allowed. The real
            // request is sent with a new id.
            Button::Rematch => RoomAction::Rematch {
                round,
                game_id: game_id.clone(),
            },
            _ => return None,
        })
    }
}
