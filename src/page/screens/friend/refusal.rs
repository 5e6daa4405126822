//! Why a move or a button is refused in a game with a friend.

use super::{Context, ContextMut, Screen};
use crate::catalogue::tr;
use crate::live::TakeBackRequest;
use crate::page::shared::Sound;
use crate::rules::Player;
use crate::wording::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RefusalReason {
    InvitationNotMade,
    NoGame,
    GameOver,
    CannotContinue,
    NotJoined,
    Watching,
    FriendNotJoined,
    ColumnFull,
    AlreadyMoved,
    AwaitingServer,
    FriendsTurn,
    TakeBackAlreadyAsked,
    TakeBackJustDeclined,
    NothingToTakeBack,
    MalformedSeatCode,
    NotConnected,
}

impl RefusalReason {
    pub fn text(self, wording: Wording) -> String {
        match self {
            Self::InvitationNotMade => tr!(wording, "friend-refused-not-invited"),
            Self::NoGame => tr!(wording, "friend-refused-no-game"),
            Self::GameOver => tr!(wording, "game-refusal-over"),
            Self::CannotContinue => tr!(wording, "friend-refused-cannot-continue"),
            Self::NotJoined => tr!(wording, "friend-refused-not-joined"),
            Self::Watching => tr!(wording, "friend-watching"),
            Self::FriendNotJoined => tr!(wording, "friend-refused-friend-not-joined"),
            Self::ColumnFull => tr!(wording, "friend-refused-column-full"),
            Self::AlreadyMoved => tr!(wording, "friend-refused-already-moved"),
            Self::AwaitingServer => tr!(wording, "friend-refused-awaiting-server"),
            Self::FriendsTurn => tr!(wording, "friend-refused-friends-turn"),
            Self::TakeBackAlreadyAsked => tr!(wording, "friend-refused-already-asked"),
            Self::TakeBackJustDeclined => tr!(wording, "friend-refused-just-declined"),
            Self::NothingToTakeBack => tr!(wording, "friend-refused-nothing-to-take-back"),
            Self::MalformedSeatCode => tr!(wording, "friend-refused-malformed-code"),
            Self::NotConnected => tr!(wording, "friend-refused-not-connected"),
        }
    }
}

impl Screen {
    pub(super) fn show_refusal(
        &mut self,
        column: Option<usize>,
        reason: RefusalReason,
        shared: &mut ContextMut,
    ) {
        shared
            .notices
            .announce(reason.text(shared.settings.wording()));
        shared.effects.play_sound(Sound::Refusal, shared.settings);
        self.refusal = Some((column, reason));
    }

    pub(super) fn reason_to_refuse_move(&self, shared: Context) -> RefusalReason {
        if self.shows_invitation_form() {
            return RefusalReason::InvitationNotMade;
        }
        let Some(table) = &self.table else {
            return RefusalReason::NoGame;
        };
        if table.outcome().is_some() {
            RefusalReason::GameOver
        } else if self.cannot_continue(shared) {
            RefusalReason::CannotContinue
        } else if self.own_side.is_none() && self.has_invitation_to_answer(shared) {
            RefusalReason::NotJoined
        } else if self.own_side.is_none() {
            RefusalReason::Watching
        } else if table.free_seat().is_some() {
            RefusalReason::FriendNotJoined
        } else if self.is_own_turn(shared) {
            RefusalReason::ColumnFull
        } else if self.unsent_move(shared).is_some() {
            RefusalReason::AlreadyMoved
        } else if table.to_move() == self.own_side {
            RefusalReason::AwaitingServer
        } else {
            RefusalReason::FriendsTurn
        }
    }

    pub(super) fn reason_to_refuse_take_back(&self, shared: Context) -> RefusalReason {
        let (table, own_side) = (self.table.as_ref(), self.own_side.unwrap_or(Player::Red));
        let last_own_move = table.and_then(|table| table.last_move_index_of(own_side));
        match table.and_then(|table| table.take_back) {
            _ if self.unsent_action(shared).is_some() => RefusalReason::AwaitingServer,
            Some(TakeBackRequest {
                is_declined: false, ..
            }) => RefusalReason::TakeBackAlreadyAsked,
            Some(_) => RefusalReason::TakeBackJustDeclined,
            None if last_own_move.is_none() => RefusalReason::NothingToTakeBack,
            None => RefusalReason::AwaitingServer,
        }
    }
}
