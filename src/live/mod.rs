//! Live play: what the page and the server say to each other, and the rules of a room. Nothing
//! here reads a clock, a disk or a socket.
//!
//! Every request is answered with the whole room, and is safe to repeat. So a page recovers from
//! any loss by saying its last request again.

mod hub;
pub mod limits;
mod room;
pub mod seat_code;
mod table;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

pub use hub::{Changes, Hub, Socket};
pub use room::Room;
pub use table::{Forfeit, Table, TakeBack};

use crate::rules::{Player, Rules};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cmp::Ordering;

/// The first byte of every message. Raise it with any change to the types that they hold.
pub const VERSION: u8 = 2;
/// The health check's answer begins so, and ends with the server's name.
pub const GREETING: &str = "connect4-server ";

/// Milliseconds since 1970.
pub type Time = u64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// The server's name, a hyphen and a secret.
    pub room: String,
    /// The browser's secret, which a seat belongs to.
    pub key: String,
    pub deed: Deed,
}

/// A deed names the turn or the round that it was meant for, and does nothing in any other.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Deed {
    Look,
    Create(Terms),
    Join(String),
    Move {
        turn: u32,
        column: usize,
    },
    AskTakeBack {
        turn: u32,
    },
    AnswerTakeBack {
        turn: u32,
        accepts: bool,
    },
    Resign {
        round: u32,
    },
    /// The second to ask gives the next game its id.
    Rematch {
        round: u32,
        game_id: String,
    },
    /// Lets whoever gives this code take over the sender's seat.
    OfferSeat(String),
    TakeSeat(String),
}

/// What the inviter chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Terms {
    pub game_id: String,
    pub name: String,
    pub side: Player,
    pub rules: Rules,
    /// For each side's moves in a game; 0 for no clock.
    pub minutes: u8,
}

pub type Reply = Result<View, Refusal>;

/// A room as one visitor sees it. It holds nobody's key.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct View {
    pub table: Table,
    /// `None` for one who has no seat.
    pub you: Option<Player>,
    /// Whether Red and Black are connected.
    pub present: [bool; 2],
    /// The code that would move the visitor's own seat to another browser.
    pub seat_code: Option<String>,
}

/// Why the server closes the socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// There is no such room.
    Gone,
    /// A limit is reached. It is worth trying again later.
    Busy,
    /// The page is of an earlier version than the server.
    Reload,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&(VERSION, message)).expect("a message has a known length")
}

/// `Err` tells how the message's version stands to this one: it is equal if the message is damaged.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Ordering> {
    match bytes {
        [VERSION, message @ ..] => postcard::from_bytes(message).or(Err(Ordering::Equal)),
        [version, ..] => Err(version.cmp(&VERSION)),
        [] => Err(Ordering::Equal),
    }
}

/// Whether `text` has the form of 128 random bits.
pub fn is_secret(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether `text` is safe as a game's id, in a link or in a key of the page's storage.
pub fn is_game_id(text: &str) -> bool {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    (1..=96).contains(&text.len()) && text.bytes().all(is_safe)
}

pub fn is_server_name(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    (1..=8).contains(&text.len()) && text.bytes().all(is_plain)
}

/// The name of the server that keeps `room`, if that is a room's id.
pub fn server_of(room: &str) -> Option<&str> {
    let (server, secret) = room.split_once('-')?;
    (is_server_name(server) && is_secret(secret)).then_some(server)
}
