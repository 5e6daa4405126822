//! The one thread that has the rooms and the database. Requests that come during one commit share
//! the next, so a busy server makes no more commits than the disk can take.

use super::database::Database;
use crate::live::{Hub, Refusal, Reply, Request, Room, Socket, Time};
use anyhow::Result;
use std::collections::HashMap;
use std::net::IpAddr;
use std::time::{Duration, Instant, UNIX_EPOCH};
use tokio::sync::{mpsc, watch};
use tokio::task::JoinHandle;
use tracing::{info, warn};

/// While this many events wait, sockets are not read.
const QUEUE: usize = 4096;
const REPORT_EVERY: Time = 60_000;

/// A reply holds the whole room, so a slow reader needs only the latest.
pub type Outbox = watch::Sender<Option<Reply>>;

pub enum Event {
    Opened(Socket, IpAddr, Outbox),
    Asked(Socket, Request),
    Closed(Socket),
    Stop,
}

pub struct Handle(mpsc::Sender<Event>);

impl Handle {
    /// Once the thread has ended, the event is dropped, and the outboxes are closed.
    pub async fn send(&self, event: Event) {
        _ = self.0.send(event).await;
    }

    pub fn is_running(&self) -> bool {
        !self.0.is_closed()
    }
}

/// The thread ends on [`Event::Stop`], or when a commit fails: the rooms would be ahead of the disk.
pub fn start(
    name: &str,
    database: Database,
    rooms: Vec<(String, Room)>,
) -> (Handle, JoinHandle<Result<()>>) {
    // The games' clocks must not jump when the system's is set.
    let (date, started) = (UNIX_EPOCH.elapsed().unwrap_or_default(), Instant::now());
    let now = move || (date + started.elapsed()).as_millis() as Time;
    let (hub, (sender, events)) = (Hub::new(name, rooms, now()), mpsc::channel(QUEUE));
    let thread = tokio::task::spawn_blocking(move || keep(hub, database, events, now));
    (Handle(sender), thread)
}

fn keep(
    mut hub: Hub,
    mut database: Database,
    mut events: mpsc::Receiver<Event>,
    now: impl Fn() -> Time,
) -> Result<()> {
    let runtime = tokio::runtime::Handle::current();
    let mut sockets: HashMap<Socket, (IpAddr, Outbox)> = HashMap::new();
    let (mut batch, mut is_stopping) = (Vec::new(), false);
    let (mut report_at, mut stored, mut refused) = (now() + REPORT_EVERY, 0, 0);
    while !is_stopping {
        let wake_at = hub.due().map_or(report_at, |due| due.min(report_at));
        let wait = Duration::from_millis(wake_at.saturating_sub(now()));
        _ = runtime.block_on(tokio::time::timeout(
            wait,
            events.recv_many(&mut batch, QUEUE),
        ));
        hub.advance(now());
        for event in batch.drain(..) {
            match event {
                Event::Opened(socket, address, outbox) => {
                    sockets.insert(socket, (address, outbox));
                }
                Event::Asked(socket, request) => {
                    hub.hear(socket, sockets[&socket].0, &request, now())
                }
                Event::Closed(socket) => {
                    sockets.remove(&socket);
                    hub.leave(socket);
                }
                Event::Stop => is_stopping = true,
            }
        }
        let replies = hub.flush(now(), |changes| {
            stored += changes.len();
            database.store(changes)
        })?;
        for (socket, reply) in replies {
            refused += usize::from(reply == Err(Refusal::Busy));
            _ = sockets[&socket].1.send(Some(reply));
        }
        if now() >= report_at {
            if stored > 0 {
                info!(stored, sockets = sockets.len(), "in the last minute");
            }
            if refused > 0 {
                warn!(refused, "requests met the limits on rooms or watchers");
            }
            (report_at, stored, refused) = (now() + REPORT_EVERY, 0, 0);
        }
    }
    Ok(())
}
