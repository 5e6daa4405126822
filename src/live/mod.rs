//! Live play: the messages between the page and the server, and the rules of a room. Nothing here
//! reads a clock, a disk or a socket.
//!
//! Every request is answered with the whole state of the room, and is safe to repeat. A page
//! therefore recovers from a lost message or connection by sending its last request again.

mod hub;
pub mod limits;
mod room;
pub mod seat_code;
mod table;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

pub use hub::{Hub, RoomChanges, SocketId};
pub use room::Room;
pub use table::{Forfeit, GameTable, TakeBackRequest};

use crate::rules::{Player, Rules};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::cmp::Ordering;

/// The version of the protocol, which is the first byte of every message. Increase it whenever a
/// type that is sent in a message changes.
pub const PROTOCOL_VERSION: u8 = 2;
/// The start of the response to the health check. The server's name follows it.
pub const HEALTH_RESPONSE_PREFIX: &str = "connect4-server ";

/// A time in milliseconds: either a duration, or a moment counted from the Unix epoch.
pub type Millis = u64;

/// A message from a page to the server.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomRequest {
    /// The room's id, which consists of the server's name, a hyphen and a random secret.
    pub room_id: String,
    /// The secret that identifies the browser. A seat belongs to whoever sends this key.
    pub seat_key: String,
    pub action: RoomAction,
}

/// What a player or spectator asks to do in a room. An action that carries the number of a turn or
/// round is ignored in any other turn or round. The page stores unsent actions as JSON, so these
/// names are part of the storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum RoomAction {
    /// Changes nothing, and only asks for the state of the room.
    Look,
    Create(RoomOptions),
    /// Takes the free seat, under this name.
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
    /// Asks for another game. Once both players have asked, the new game takes its id from the
    /// second request.
    Rematch {
        round: u32,
        game_id: String,
    },
    /// Registers a code with which another browser can take over the sender's seat.
    OfferSeat(String),
    /// Takes over the seat for which this code was registered.
    TakeSeat(String),
}

/// The options that the player who creates a room chooses.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomOptions {
    pub game_id: String,
    /// The name of the player who creates the room.
    pub name: String,
    /// The side that the room's creator plays in the first game.
    pub side: Player,
    pub rules: Rules,
    /// The minutes on each side's clock for one game, or 0 for a game without clocks.
    pub minutes: u8,
}

pub type RoomReply = Result<RoomView, Refusal>;

/// The state of a room as it is sent to one player or spectator. It contains no seat keys.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomView {
    pub table: GameTable,
    /// The side that the recipient plays, or `None` for a spectator.
    pub your_side: Option<Player>,
    /// Whether Red and Black are connected.
    pub is_connected: [bool; 2],
    /// The code that would move the recipient's own seat to another browser.
    pub seat_code: Option<String>,
}

/// Why the server closes the socket.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Refusal {
    /// The room does not exist, or has expired.
    NoSuchRoom,
    /// One of the server's limits has been reached, or the server is older than the page. The page
    /// should try again later.
    LimitReached,
    /// The page uses an older version of the protocol than the server, and must be reloaded.
    PageOutdated,
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(&(PROTOCOL_VERSION, message)).expect("a message has a known length")
}

/// Decodes a message. The error compares the message's version with [`PROTOCOL_VERSION`]: `Less` is
/// older, `Greater` is newer, and `Equal` means that the message is damaged.
pub fn decode<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Ordering> {
    match bytes {
        [PROTOCOL_VERSION, message @ ..] => postcard::from_bytes(message).or(Err(Ordering::Equal)),
        [version, ..] => Err(version.cmp(&PROTOCOL_VERSION)),
        [] => Err(Ordering::Equal),
    }
}

/// Whether `text` has the form of a secret: 128 bits, written as 32 hexadecimal digits.
pub fn is_secret(text: &str) -> bool {
    text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit())
}

/// Whether `text` is a valid game id, which is safe to put in a link or in a key of the page's
/// storage.
pub fn is_game_id(text: &str) -> bool {
    let is_safe = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'-';
    (1..=96).contains(&text.len()) && text.bytes().all(is_safe)
}

pub fn is_server_name(text: &str) -> bool {
    let is_plain = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    (1..=8).contains(&text.len()) && text.bytes().all(is_plain)
}

/// Returns the name of the server that hosts the room, or `None` if `room_id` is not a valid id.
pub fn server_name_of_room(room_id: &str) -> Option<&str> {
    let (server, secret) = room_id.split_once('-')?;
    (is_server_name(server) && is_secret(secret)).then_some(server)
}
