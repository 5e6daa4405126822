//! The server's limits. `docs/server.md` states them.

use super::Time;
use std::time::Duration;

pub const DAY: Time = 24 * 60 * 60 * 1000;

/// A room in which nothing is done for this long is removed.
pub const IDLE: Time = 7 * DAY;
pub const ROOMS: usize = 100_000;
pub const ROOMS_PER_ADDRESS_AND_DAY: u32 = 1_000;
/// How long a code can move a seat.
pub const SEAT_CODE_LIFE: Time = 10 * 60 * 1000;
pub const WATCHERS: usize = 100;
/// Expired rooms are removed this many at a time, so that games go on in between.
pub const REMOVALS_PER_COMMIT: usize = 500;

pub const CONNECTIONS: usize = 30_000;
pub const SOCKETS_PER_ADDRESS: usize = 500;
/// For connections that are not sockets. Both limits together fit in the usual 1,024 open files.
pub const DOWNLOADS_PER_ADDRESS: usize = 400;
/// Past this many of those, the oldest is closed as soon as it is idle.
pub const KEPT_DOWNLOADS_PER_ADDRESS: usize = 250;
pub const MESSAGE_BYTES: usize = 512;
/// A socket may send this many messages in each period.
pub const MESSAGES: u32 = 200;
pub const PERIOD: Duration = Duration::from_secs(10);
/// The time to send a request's headers, to name a room, or to take a message.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// The life of a connection that is not a socket.
pub const DOWNLOAD: Duration = Duration::from_secs(600);
