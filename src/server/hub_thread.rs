//! The one thread that owns the rooms and the database. All the requests that arrive during a
//! commit are stored together in the next commit, so a busy server never commits faster than the
//! disk allows.

use super::database::{Database, DatabaseContents};
use crate::live::{Hub, Millis, Refusal, RoomReply, RoomRequest, SocketId};
use anyhow::Result;
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, UNIX_EPOCH};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use tracing::{info, warn};

/// The capacity of the hub thread's queue. While the queue is full, no WebSocket is read.
const EVENT_QUEUE_CAPACITY: usize = 4096;
const STATISTICS_LOG_INTERVAL_MS: Millis = 60_000;
/// While any game's clock is running, the current time is stored this often. After a crash, a
/// player therefore regains at most this much time.
const HEARTBEAT_INTERVAL_MS: Millis = 1_000;
/// The hub's loop runs at least once in each heartbeat interval. A gap this long between two
/// iterations counts as downtime, because nobody could move during it.
const MIN_DOWNTIME_GAP_MS: Millis = 5_000;

/// Sends replies to one WebSocket. The channel keeps only the latest reply, which is enough because
/// every reply holds the whole state of the room.
pub type ReplySender = watch::Sender<Option<RoomReply>>;

pub enum HubEvent {
    SocketOpened(SocketId, IpAddr, ReplySender),
    RequestReceived(SocketId, RoomRequest),
    SocketClosed(SocketId),
    Stop,
}

pub struct HubHandle(mpsc::Sender<HubEvent>);

impl HubHandle {
    /// Queues an event for the hub thread. If the thread has ended, the event is dropped, and every
    /// [`ReplySender`] is closed.
    pub async fn send(&self, event: HubEvent) {
        _ = self.0.send(event).await;
    }

    pub fn is_running(&self) -> bool {
        !self.0.is_closed()
    }
}

/// Starts the hub thread. The thread ends on [`HubEvent::Stop`], or when a commit fails, because
/// the rooms in memory would then differ from those on disk.
pub fn start(
    server_name: &str,
    database: Database,
    contents: DatabaseContents,
) -> (HubHandle, JoinHandle<Result<()>>) {
    let (mut hub, now) = (Hub::new(server_name, contents.rooms), unix_time_ms());
    hub.resume_after_downtime(contents.last_write_time, now);
    let (sender, events) = mpsc::channel(EVENT_QUEUE_CAPACITY);
    let thread = tokio::task::spawn_blocking(move || run_hub_loop(hub, database, events, now));
    (HubHandle(sender), thread)
}

/// Returns the wall-clock time, by which rooms expire. `Instant` is unsuitable, because only some
/// systems count time spent asleep in it.
fn unix_time_ms() -> Millis {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Millis
}

/// Whether the host slept, or its clock was changed, between two iterations of the hub's loop.
fn is_downtime_or_clock_change(before: Millis, now: Millis) -> bool {
    !(before..before.saturating_add(MIN_DOWNTIME_GAP_MS)).contains(&now)
}

fn run_hub_loop(
    mut hub: Hub,
    mut database: Database,
    mut events: mpsc::Receiver<HubEvent>,
    mut now: Millis,
) -> Result<()> {
    let runtime = tokio::runtime::Handle::current();
    let mut sockets: HashMap<SocketId, (IpAddr, ReplySender)> = HashMap::new();
    let (mut batch, mut is_stopping) = (Vec::new(), false);
    let (mut reported_at, mut stored_at, mut stored, mut refused) = (now, now, 0, 0);
    while !is_stopping {
        let wait = hub
            .next_deadline()
            .map_or(HEARTBEAT_INTERVAL_MS, |due| due.saturating_sub(now));
        _ = runtime.block_on(tokio::time::timeout(
            Duration::from_millis(wait.min(HEARTBEAT_INTERVAL_MS)),
            events.recv_many(&mut batch, EVENT_QUEUE_CAPACITY),
        ));
        let before = std::mem::replace(&mut now, unix_time_ms());
        if is_downtime_or_clock_change(before, now) {
            hub.resume_after_downtime(before, now);
        }
        hub.handle_deadlines(now);
        for event in batch.drain(..) {
            match event {
                HubEvent::SocketOpened(socket, address, reply_sender) => {
                    sockets.insert(socket, (address, reply_sender));
                }
                HubEvent::RequestReceived(socket, request) => {
                    hub.handle_request(socket, sockets[&socket].0, &request, now)
                }
                HubEvent::SocketClosed(socket) => {
                    sockets.remove(&socket);
                    hub.disconnect(socket);
                }
                HubEvent::Stop => is_stopping = true,
            }
        }
        let replies = hub.flush(now, |changes| {
            (stored, stored_at) = (stored + changes.len(), now);
            database.store(changes, now)
        })?;
        for (socket, reply) in replies {
            refused += usize::from(reply == Err(Refusal::LimitReached));
            _ = sockets[&socket].1.send(Some(reply));
        }
        if hub.has_running_clock()
            && (is_stopping || now.abs_diff(stored_at) >= HEARTBEAT_INTERVAL_MS)
        {
            database.store(Vec::new(), now)?;
            stored_at = now;
        }
        if now.abs_diff(reported_at) >= STATISTICS_LOG_INTERVAL_MS {
            if stored > 0 {
                info!(stored, sockets = sockets.len(), "in the last minute");
            }
            if refused > 0 {
                warn!(refused, "requests met the limits on rooms or watchers");
            }
            (reported_at, stored, refused) = (now, 0, 0);
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sleep_and_a_clock_change_count_as_downtime_and_a_heartbeat_does_not() {
        let before = 10_000_000;
        let times = [
            before,
            before + 2 * HEARTBEAT_INTERVAL_MS,
            before + 3_600_000,
            before - 1,
        ];
        assert_eq!(
            times.map(|now| is_downtime_or_clock_change(before, now)),
            [false, false, true, true]
        );
    }
}
