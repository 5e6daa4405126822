//! The server's limits, which are also listed in `docs/server.md`.

use super::Time;
use std::time::Duration;

pub const DAY: Time = 24 * 60 * 60 * 1000;

/// A room is removed when nothing has happened in it for this long.
pub const IDLE: Time = 7 * DAY;
pub const ROOMS: usize = 100_000;
pub const ROOMS_PER_ADDRESS_AND_DAY: u32 = 1_000;
/// How long a seat code stays valid.
pub const SEAT_CODE_LIFE: Time = 10 * 60 * 1000;
pub const WATCHERS: usize = 100;
/// Expired rooms are removed in batches of this size, so that moves are handled between the
/// batches.
pub const REMOVALS_PER_COMMIT: usize = 500;

pub const CONNECTIONS: usize = 30_000;
pub const SOCKETS_PER_ADDRESS: usize = 500;
/// The limit on one address's plain HTTP connections. Together with its WebSockets, they fit within
/// the usual limit of 1,024 open files.
pub const DOWNLOADS_PER_ADDRESS: usize = 400;
/// When an address has more HTTP connections than this, its oldest connection is closed as soon as
/// it is idle.
pub const KEPT_DOWNLOADS_PER_ADDRESS: usize = 250;
pub const MESSAGE_BYTES: usize = 512;
/// A WebSocket may send this many messages in each [`RATE_LIMIT_PERIOD`].
pub const MESSAGES: u32 = 200;
pub const PERIOD: Duration = Duration::from_secs(10);
/// How long a client may take to send the headers of an HTTP request, or to accept a WebSocket
/// message.
pub const PATIENCE: Duration = Duration::from_secs(10);
/// A plain HTTP connection is closed after this long, even if it is in use.
pub const DOWNLOAD: Duration = Duration::from_secs(600);
