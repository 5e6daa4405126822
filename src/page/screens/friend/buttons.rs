//! Decides which buttons a game with a friend shows, and handles presses on them.

use super::{Context, ContextMut, Prompt, Screen, seat};
use crate::live::{Deed, Table};
use crate::page::record::Stage;
use crate::page::shared::{Host, queue_request};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    /// Starts a game by links. The invitation form offers this when the server is unreachable.
    PlayByLinks,
    Join,
    /// Takes back the user's own last move, in a game by links.
    Undo,
    /// Asks the friend for permission to take back a move, in a live game.
    TakeBack,
    Accept,
    Decline,
    Resign,
    ConfirmResign,
    KeepPlaying,
    Rematch,
    Analyze,
    Review,
    /// Ends the exchange of moves with the friend, and continues the game as an ordinary local one.
    FinishHere,
    GiveSeat,
    AskForCode,
    TakeSeat,
    CloseCode,
}

/// A button, and whether it is enabled.
pub type Choice = (Button, bool);

impl Button {
    pub const fn label(self) -> &'static str {
        match self {
            Self::PlayByLinks => "Play by links instead",
            Self::Join => "Join",
            Self::Undo => "Undo",
            Self::TakeBack => "Take back",
            Self::Accept => "Accept",
            Self::Decline => "Decline",
            Self::Resign => "Resign",
            Self::ConfirmResign => "Yes, resign",
            Self::KeepPlaying => "Keep playing",
            Self::Rematch => "Rematch",
            Self::Analyze => "Analyze",
            Self::Review => "Review",
            Self::FinishHere => "Finish on this device",
            Self::GiveSeat => "Move my seat to another browser",
            Self::AskForCode => "I am a player, in another browser",
            Self::TakeSeat => "Take my seat",
            Self::CloseCode => "Close",
        }
    }
}

impl Screen {
    /// Returns the buttons for the row under the board. Resign comes last and its confirmation
    /// comes first, so that a double tap cannot resign.
    pub fn controls(&self, shared: Context) -> Vec<Choice> {
        use Button::*;
        let Some(table) = &self.table else {
            return Vec::new();
        };
        let can = |button| {
            (
                button,
                self.deed(button, table)
                    .is_some_and(|deed| self.can(&deed, shared)),
            )
        };
        let (is_live, asker) = (self.room().is_some(), table.asking());
        match self.own {
            Some(_)
                if table.outcome().is_some()
                    && self.stage() != Some(Stage::Closed)
                    && !self.is_over(shared) =>
            {
                let is_asking = matches!(self.unsent(shared), Some(Deed::Rematch { .. }));
                vec![
                    (Rematch, can(Rematch).1 && !is_asking),
                    (Analyze, true),
                    (Review, true),
                ]
            }
            _ if self.may_study(shared) => vec![(Analyze, true), (Review, true)],
            None => Vec::new(),
            Some(_) if table.free_seat().is_some() || self.is_over(shared) => Vec::new(),
            Some(_) if !is_live => vec![(Analyze, false), (Undo, self.can_undo())],
            Some(_) if self.prompt == Some(Prompt::Resign) => {
                vec![can(ConfirmResign), (KeepPlaying, true)]
            }
            Some(own) if asker == Some(own.opponent()) => {
                vec![can(Accept), can(Decline), can(Resign)]
            }
            Some(_) => vec![(Analyze, false), (TakeBack, true), can(Resign)],
        }
    }

    /// Returns the rarely needed buttons, which are drawn at the end of the side panel.
    pub fn extras(&self, shared: Context) -> Vec<Button> {
        let is_unfinished = self
            .record
            .as_ref()
            .is_some_and(|record| record.is_played_with_friend());
        Vec::from_iter(match self.prompt {
            Some(Prompt::GiveSeat { .. } | Prompt::TakeSeat { .. }) => Some(Button::CloseCode),
            _ if self.has_form() => {
                (*shared.rooms.host() == Host::Unreachable).then_some(Button::PlayByLinks)
            }
            _ if self.is_up(shared) && self.own.is_some() => Some(Button::GiveSeat),
            _ if self.is_up(shared) => Some(Button::AskForCode),
            _ if self.room().is_none() || self.has_no_server(shared) => {
                is_unfinished.then_some(Button::FinishHere)
            }
            _ => None,
        })
    }

    pub(super) fn press(&mut self, button: Button, shared: &mut ContextMut) {
        let is_offered = match button {
            Button::Join => self.is_invited(shared.read_only()),
            Button::TakeSeat => true,
            _ => {
                self.controls(shared.read_only()).contains(&(button, true))
                    || self.extras(shared.read_only()).contains(&button)
            }
        };
        let (room, table) = (self.room().map(str::to_owned), self.table.as_ref());
        let deed = table.and_then(|table| self.deed(button, table));
        match (button, room, deed) {
            _ if !is_offered => {}
            (Button::PlayByLinks, ..) => self.invite_by_link(shared),
            (Button::Join, Some(room), _) => self.join_room(&room, shared),
            (Button::Join, None, _) => self.rename(&shared.storage.own_name(), shared),
            (Button::Undo, ..) => self.undo(shared),
            (Button::Resign, ..) => self.prompt = Some(Prompt::Resign),
            (Button::KeepPlaying | Button::CloseCode, ..) => self.prompt = None,
            (Button::Rematch, Some(room), Some(Deed::Rematch { round, .. })) => {
                self.ask_for_rematch(&room, round, shared)
            }
            (Button::Rematch, ..) => _ = self.start_rematch_by_link(shared),
            (Button::Analyze | Button::Review, ..) => self.study(button == Button::Review, shared),
            (Button::FinishHere, ..) => self.finish_here(shared),
            (Button::GiveSeat, ..) => self.offer_seat(shared),
            (Button::AskForCode, ..) => self.prompt = Some(seat::asking_for("")),
            (Button::TakeSeat, ..) => self.take_seat(shared),
            (_, Some(room), Some(deed)) if self.can(&deed, shared.read_only()) => {
                self.prompt.take_if(|prompt| *prompt == Prompt::Resign);
                queue_request(&room, &deed, shared.storage, shared.env);
            }
            _ => self.refuse(None, self.why_no_take_back(shared.read_only()), shared),
        }
    }

    /// Returns the action that `button` sends to the server in a live game, if it sends one.
    fn deed(
        &self,
        button: Button,
        Table {
            turn,
            round,
            game_id,
            ..
        }: &Table,
    ) -> Option<Deed> {
        let (turn, round, accepts) = (*turn, *round, button == Button::Accept);
        Some(match button {
            Button::TakeBack => Deed::AskTakeBack { turn },
            Button::Accept | Button::Decline => Deed::AnswerTakeBack { turn, accepts },
            Button::Resign | Button::ConfirmResign => Deed::Resign { round },
            // This id is a placeholder, used only to check whether a rematch is allowed. The real
            // request is sent with a new id.
            Button::Rematch => Deed::Rematch {
                round,
                game_id: game_id.clone(),
            },
            _ => return None,
        })
    }
}
