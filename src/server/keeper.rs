//! The one thread that owns the rooms and the database. All the requests that arrive during a
//! commit are stored together in the next commit, so a busy server never commits faster than the
//! disk allows.

use super::database::{Database, Stored};
use crate::live::{Hub, Refusal, Reply, Request, Socket, Time};
use anyhow::Result;
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, UNIX_EPOCH};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use tracing::{info, warn};

/// The capacity of the hub thread's queue. While the queue is full, no WebSocket is read.
const QUEUE: usize = 4096;
const REPORT_EVERY: Time = 60_000;
/// While any game's clock is running, the current time is stored this often. After a crash, a
/// player therefore regains at most this much time.
const HEARTBEAT: Time = 1_000;
/// The hub's loop runs at least once in each heartbeat interval. A gap this long between two
/// iterations counts as downtime, because nobody could move during it.
const LONGEST_TURN: Time = 5_000;

/// Sends replies to one WebSocket. The channel keeps only the latest reply, which is enough because
/// every reply holds the whole state of the room.
pub type Outbox = watch::Sender<Option<Reply>>;

pub enum Event {
    Opened(Socket, IpAddr, Outbox),
    Asked(Socket, Request),
    Closed(Socket),
    Stop,
}

pub struct Handle(mpsc::Sender<Event>);

impl Handle {
    /// Queues an event for the hub thread. If the thread has ended, the event is dropped, and every
    /// [`ReplySender`] is closed.
    pub async fn send(&self, event: Event) {
        _ = self.0.send(event).await;
    }

    pub fn is_running(&self) -> bool {
        !self.0.is_closed()
    }
}

/// Starts the hub thread. The thread ends on [`HubEvent::Stop`], or when a commit fails, because
/// the rooms in memory would then differ from those on disk.
pub fn start(name: &str, database: Database, stored: Stored) -> (Handle, JoinHandle<Result<()>>) {
    let (mut hub, now) = (Hub::new(name, stored.rooms), system_time());
    hub.resume(stored.last_running, now);
    let (sender, events) = mpsc::channel(QUEUE);
    let thread = tokio::task::spawn_blocking(move || keep(hub, database, events, now));
    (Handle(sender), thread)
}

/// Returns the wall-clock time, by which rooms expire. `Instant` is unsuitable, because only some
/// systems count time spent asleep in it.
fn system_time() -> Time {
    UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as Time
}

/// Whether the host slept, or its clock was changed, between two iterations of the hub's loop.
fn is_interruption(before: Time, now: Time) -> bool {
    !(before..before.saturating_add(LONGEST_TURN)).contains(&now)
}

fn keep(
    mut hub: Hub,
    mut database: Database,
    mut events: mpsc::Receiver<Event>,
    mut now: Time,
) -> Result<()> {
    let runtime = tokio::runtime::Handle::current();
    let mut sockets: HashMap<Socket, (IpAddr, Outbox)> = HashMap::new();
    let (mut batch, mut is_stopping) = (Vec::new(), false);
    let (mut reported_at, mut stored_at, mut stored, mut refused) = (now, now, 0, 0);
    while !is_stopping {
        let wait = hub.due().map_or(HEARTBEAT, |due| due.saturating_sub(now));
        _ = runtime.block_on(tokio::time::timeout(
            Duration::from_millis(wait.min(HEARTBEAT)),
            events.recv_many(&mut batch, QUEUE),
        ));
        let before = std::mem::replace(&mut now, system_time());
        if is_interruption(before, now) {
            hub.resume(before, now);
        }
        hub.advance(now);
        for event in batch.drain(..) {
            match event {
                Event::Opened(socket, address, outbox) => {
                    sockets.insert(socket, (address, outbox));
                }
                Event::Asked(socket, request) => {
                    hub.hear(socket, sockets[&socket].0, &request, now)
                }
                Event::Closed(socket) => {
                    sockets.remove(&socket);
                    hub.leave(socket);
                }
                Event::Stop => is_stopping = true,
            }
        }
        let replies = hub.flush(now, |changes| {
            (stored, stored_at) = (stored + changes.len(), now);
            database.store(changes, now)
        })?;
        for (socket, reply) in replies {
            refused += usize::from(reply == Err(Refusal::Busy));
            _ = sockets[&socket].1.send(Some(reply));
        }
        if hub.has_running_clock() && (is_stopping || now.abs_diff(stored_at) >= HEARTBEAT) {
            database.store(Vec::new(), now)?;
            stored_at = now;
        }
        if now.abs_diff(reported_at) >= REPORT_EVERY {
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
    fn sleep_and_a_change_of_the_date_are_interruptions_and_a_heartbeat_is_not() {
        let before = 10_000_000;
        let times = [
            before,
            before + 2 * HEARTBEAT,
            before + 3_600_000,
            before - 1,
        ];
        assert_eq!(
            times.map(|now| is_interruption(before, now)),
            [false, false, true, true]
        );
    }
}
