//! The server's limits, which are also listed in `docs/server.md`.

use super::Millis;
use std::time::Duration;

pub const DAY_MS: Millis = 24 * 60 * 60 * 1000;

/// A room is removed when nothing has happened in it for this long.
pub const ROOM_IDLE_TIMEOUT_MS: Millis = 7 * DAY_MS;
pub const MAX_ROOMS: usize = 100_000;
pub const MAX_NEW_ROOMS_PER_ADDRESS_PER_DAY: u32 = 1_000;
/// How long a seat code stays valid.
pub const SEAT_CODE_LIFETIME_MS: Millis = 10 * 60 * 1000;
pub const MAX_SPECTATORS_PER_ROOM: usize = 100;
/// Expired rooms are removed in batches of this size, so that moves are handled between the
/// batches.
pub const MAX_ROOM_REMOVALS_PER_COMMIT: usize = 500;

pub const MAX_CONNECTIONS: usize = 30_000;
pub const MAX_WEBSOCKETS_PER_ADDRESS: usize = 500;
/// The limit on one address's plain HTTP connections. Together with its WebSockets, they fit within
/// the usual limit of 1,024 open files.
pub const MAX_HTTP_CONNECTIONS_PER_ADDRESS: usize = 400;
/// When an address has more HTTP connections than this, its oldest connection is closed as soon as
/// it is idle.
pub const MAX_KEEP_ALIVE_CONNECTIONS_PER_ADDRESS: usize = 250;
pub const MAX_MESSAGE_BYTES: usize = 512;
/// A WebSocket may send this many messages in each [`RATE_LIMIT_PERIOD`].
pub const MAX_MESSAGES_PER_PERIOD: u32 = 200;
pub const RATE_LIMIT_PERIOD: Duration = Duration::from_secs(10);
/// How long a client may take to send the headers of an HTTP request, or to accept a WebSocket
/// message.
pub const CLIENT_TIMEOUT: Duration = Duration::from_secs(10);
/// A plain HTTP connection is closed after this long, even if it is in use.
pub const MAX_HTTP_CONNECTION_LIFETIME: Duration = Duration::from_secs(600);
