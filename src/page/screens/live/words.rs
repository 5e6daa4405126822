//! A live game in words.

use super::Screen;
use crate::live::{Deed, Refusal, TakeBack, View};
use crate::page::shared::Shared;
use crate::rules::{Outcome, Player};

impl Screen {
    /// For one who gave no name, the colour.
    pub fn name(&self, side: Player, shared: &Shared) -> String {
        let name = self
            .table()
            .and_then(|table| table.names[side.index()].as_deref());
        let name = name.filter(|name| !name.is_empty());
        name.unwrap_or(shared.wording().name(side)).to_owned()
    }

    /// A player's name, which may be cut short, and the rest.
    pub fn status(&self, shared: &Shared) -> [String; 2] {
        let plain = |words: &str| [String::new(), words.to_owned()];
        let about = |side, rest: &str| [self.name(side, shared), rest.to_owned()];
        let table = match (self.connection.refusal, self.table()) {
            (Some(Refusal::Gone), _) => return plain("No such game"),
            (Some(Refusal::Reload), _) => return plain("Please reload"),
            (_, None) => return plain("Connecting…"),
            (_, Some(table)) => table,
        };
        match (table.free_seat(), table.outcome()) {
            (Some(_), _) if self.you().is_some() => plain("Waiting for a friend"),
            (Some(free), _) => about(free.opponent(), " invites you"),
            (_, Some(Outcome::Win(side))) if self.you() == Some(side) => plain("You win!"),
            (_, Some(Outcome::Win(side))) => about(side, " wins!"),
            (_, Some(Outcome::Draw)) => plain("Draw"),
            _ if self.is_own_turn() => plain("Your turn"),
            _ if self.board.outcome().is_some() => plain("Sending your move…"),
            _ => about(self.board.position().to_move(), "'s turn"),
        }
    }

    pub fn remark(&self, shared: &Shared) -> String {
        let words = match (self.connection.refusal, &self.view) {
            (Some(Refusal::Gone), _) => {
                "The link is incomplete, or nobody has played here for a week."
            }
            (Some(Refusal::Reload), _) => "This page is older than the server. Your game is safe.",
            (Some(Refusal::Busy), _) => "The server has no room just now. Trying again…",
            _ if self.connection.is_lost => "No connection. Trying again… No move is lost.",
            (_, Some(view)) => return self.room_words(view, shared),
            (_, None) => "",
        };
        words.to_owned()
    }

    fn room_words(
        &self,
        View {
            table,
            you,
            present,
        }: &View,
        shared: &Shared,
    ) -> String {
        let about = |side, rest: &str| match *you == Some(side) {
            true => format!("You {rest}."),
            false => format!("{} {rest}.", self.name(side, shared)),
        };
        let (own, free) = (*you, table.free_seat());
        let words = match (own, free, table.take_back, table.rematch) {
            (None, Some(side), ..) => {
                let (rules, colour) = (
                    table.game.rules().words(shared.wording()),
                    shared.wording().name(side),
                );
                return match table.minutes {
                    0 => format!("You will play {colour}. {rules}."),
                    minutes => format!("You will play {colour}. {rules}, {minutes} min each."),
                };
            }
            (_, Some(_), ..) if is_loopback(&shared.device.site) => {
                "This address works only on this computer, so try the link in a private window."
            }
            (_, Some(_), ..) => "Send the link, or let your friend scan the code.",
            (.., Some(asker)) => return about(asker, "asked for a rematch"),
            (_, _, Some(TakeBack { asker, is_declined }), _) => {
                return match is_declined {
                    true => about(asker.opponent(), "declined the take-back"),
                    false => about(asker, "asked to take a move back"),
                };
            }
            _ if table.outcome().is_some() => {
                return (table.forfeit)
                    .map_or(String::new(), |lost| about(lost.loser, lost.words()));
            }
            (None, ..) => "You are watching.",
            (Some(side), ..) if !present[side.opponent().index()] => {
                return about(
                    side.opponent(),
                    "is away, and can come back by the same link",
                );
            }
            _ if table.game.moves().len() < 2 => "Analyze and hints are off until the game ends.",
            _ => "",
        };
        words.to_owned()
    }

    pub(super) fn why_no_move(&self) -> &'static str {
        match self.table().filter(|_| !self.connection.is_over()) {
            None => "There is no game here yet.",
            Some(_) if self.is_invited() => "Press Join first.",
            Some(_) if self.you().is_none() => "You are watching.",
            Some(table) if table.free_seat().is_some() => "Your friend has yet to join.",
            Some(table) if table.outcome().is_some() => "The game is over.",
            Some(_) if self.is_own_turn() => "That column is full.",
            Some(_) => "It is your friend's turn.",
        }
    }

    /// What stands beside a player's name: whether they are here, and their clock.
    pub fn seat_words(&self, side: Player, shared: &Shared) -> [String; 2] {
        let is_present = |view: &View| view.present[side.index()];
        let presence = match self.view.as_ref().is_some_and(is_present) {
            _ if self.you() == Some(side) => "you",
            _ if !self.connection.is_up() => "",
            true => "connected",
            false => "away",
        };
        let seconds = self.time_left(side, shared).map(|left| left.div_ceil(1000));
        let clock = seconds.map(|seconds| format!("{}:{:02}", seconds / 60, seconds % 60));
        [presence.to_owned(), clock.unwrap_or_default()]
    }

    /// The buttons of a seated player, each with its deed.
    pub fn choices(&self) -> Vec<(&'static str, Deed)> {
        let Some((side, table)) = self.you().zip(self.table()) else {
            return Vec::new();
        };
        let (turn, round) = (table.turn, table.round);
        let answer = |accepts| Deed::AnswerTakeBack { turn, accepts };
        let resign = ("Resign", Deed::Resign { round });
        match table.asking() {
            _ if table.free_seat().is_some() || self.connection.is_over() => Vec::new(),
            _ if table.outcome().is_some() => vec![("Rematch", Deed::Rematch { round })],
            Some(asker) if asker != side => {
                vec![("Accept", answer(true)), ("Decline", answer(false)), resign]
            }
            _ => vec![("Take back", Deed::AskTakeBack { turn }), resign],
        }
    }
}

fn is_loopback(site: &str) -> bool {
    site.starts_with("http://127.") || site.starts_with("http://localhost")
}
