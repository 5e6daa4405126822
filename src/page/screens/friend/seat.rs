//! Transfers a player's seat in a live game to another browser, by means of a single-use code.

use super::{Context, ContextMut, FriendPrompt, RefusalReason, Screen};
use crate::catalogue::tr;
use crate::live::{RoomAction, seat_code};
use crate::page::route::{Destination, FriendRoute};
use crate::wording::Wording;

pub fn seat_code_prompt(code: &str) -> FriendPrompt {
    FriendPrompt::EnterSeatCode {
        typed_code: if code.is_empty() {
            String::new()
        } else {
            seat_code::hyphenate(code)
        },
        is_sent: false,
    }
}

impl Screen {
    /// Returns the seat code, hyphenated for reading, and a link that contains it. Returns `None`
    /// unless the code is being shown.
    pub fn seat_code_and_link(&self, shared: Context) -> Option<[String; 2]> {
        let is_shown = matches!(self.prompt, Some(FriendPrompt::ShowSeatCode { .. }))
            && self.is_connected(shared);
        let code = self
            .latest_room_view(shared)?
            .seat_code
            .clone()
            .filter(|_| is_shown)?;
        let hyphenated = seat_code::hyphenate(&code);
        let (room, seat_code) = (self.room_id()?.to_owned(), Some(code));
        Some([
            hyphenated,
            shared.env.full_url(Destination::Friend(FriendRoute::Room {
                room_id: room,
                seat_code,
            })),
        ])
    }

    pub(super) fn start_seat_transfer(&mut self, shared: &mut ContextMut) {
        // The code must come from the secure generator, because the output of the page's ordinary
        // generator could be predicted from a game's id.
        let secret = u128::from_str_radix(&shared.env.new_secret(), 16).unwrap_or_default();
        if let Some(room) = self.room_id() {
            let offer = RoomAction::OfferSeat(seat_code::from_random_bits(secret as u64));
            shared.rooms.send_action_once(room, offer, shared.effects);
            self.prompt = Some(FriendPrompt::ShowSeatCode {
                is_code_confirmed: false,
            });
        }
    }

    pub(super) fn set_typed_seat_code(&mut self, code: String) {
        if let Some(FriendPrompt::EnterSeatCode {
            typed_code,
            is_sent,
        }) = &mut self.prompt
        {
            (*typed_code, *is_sent) = (code, false);
        }
    }

    pub(super) fn take_seat(&mut self, shared: &mut ContextMut) {
        let is_connected = self.is_connected(shared.read_only());
        let room = self.room_id().unwrap_or_default().to_owned();
        if let Some(FriendPrompt::EnterSeatCode {
            typed_code,
            is_sent,
        }) = &mut self.prompt
        {
            match seat_code::parse(typed_code) {
                None => self.show_refusal(None, RefusalReason::MalformedSeatCode, shared),
                Some(_) if !is_connected => {
                    self.show_refusal(None, RefusalReason::NotConnected, shared)
                }
                Some(code) => {
                    *is_sent = true;
                    shared.rooms.send_action_once(
                        &room,
                        RoomAction::TakeSeat(code),
                        shared.effects,
                    );
                }
            }
        }
    }

    /// Closes the seat code's prompt, with a notice, once the seat has been transferred or the code
    /// has expired.
    pub(super) fn sync_seat_prompt(&mut self, shared: &mut ContextMut) {
        let wording = shared.settings.wording();
        let is_code_shown = self.seat_code_and_link(shared.read_only()).is_some();
        if is_code_shown {
            self.prompt = Some(FriendPrompt::ShowSeatCode {
                is_code_confirmed: true,
            });
        }
        if self.is_connected(shared.read_only())
            && let Some(notice) = self.reason_to_close_seat_prompt(is_code_shown, wording)
        {
            self.prompt = None;
            shared.notices.notify(notice);
        }
        if self.prompt.is_none()
            && let FriendRoute::Room { seat_code, .. } = &mut self.route
        {
            *seat_code = None;
        }
    }

    fn reason_to_close_seat_prompt(&self, is_code_shown: bool, wording: Wording) -> Option<String> {
        let has_seat = self.own_side.is_some();
        match self.prompt.as_ref()? {
            FriendPrompt::ShowSeatCode { .. } if !has_seat => {
                Some(tr!(wording, "friend-seat-moved-away"))
            }
            FriendPrompt::ShowSeatCode {
                is_code_confirmed: true,
            } if !is_code_shown => Some(tr!(wording, "friend-seat-code-expired")),
            FriendPrompt::EnterSeatCode { is_sent: true, .. } if has_seat => {
                Some(tr!(wording, "friend-seat-moved-here"))
            }
            FriendPrompt::EnterSeatCode { .. } if has_seat => {
                Some(tr!(wording, "friend-seat-here-already"))
            }
            _ => None,
        }
    }
}
