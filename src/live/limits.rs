//! The server's limits. `docs/server.md` states them.

use super::Time;
use std::time::Duration;

pub const DAY: Time = 24 * 60 * 60 * 1000;

/// A room in which nothing is done for this long is removed.
pub const IDLE: Time = 7 * DAY;
pub const ROOMS: usize = 100_000;
pub const ROOMS_PER_ADDRESS_AND_DAY: u32 = 1_000;
pub const WATCHERS: usize = 100;

pub const CONNECTIONS: usize = 30_000;
pub const SOCKETS_PER_ADDRESS: usize = 500;
pub const MESSAGE_BYTES: usize = 512;
/// A socket may send this many messages in each period.
pub const MESSAGES: u32 = 200;
pub const PERIOD: Duration = Duration::from_secs(10);
/// The time to send a request's headers, to name a room, or to take a message.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// The life of a connection that is not a socket.
pub const DOWNLOAD: Duration = Duration::from_secs(600);
