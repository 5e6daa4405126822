//! Serves one page's WebSocket: passes its requests to the hub thread, and sends the replies back.

use super::gate::Pass;
use super::keeper::{Event, Handle};
use crate::live::{Refusal, Reply, Request, decode, encode, is_secret, limits};
use axum::extract::ws::{Message, WebSocket};
use sha2::{Digest, Sha256};
use std::cmp::Ordering;
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

/// A WebSocket is closed after this many pings in a row go unanswered.
const UNANSWERED: u32 = 2;

pub async fn serve(mut socket: WebSocket, pass: Pass, keeper: &Handle) {
    let (outbox, replies) = watch::channel(None);
    keeper
        .send(Event::Opened(pass.socket, pass.address, outbox))
        .await;
    let refusal = converse(&mut socket, &pass, keeper, replies).await;
    keeper.send(Event::Closed(pass.socket)).await;
    if let Some(refusal) = refusal {
        send(&mut socket, binary(&Err(refusal))).await;
    }
    send(&mut socket, Message::Close(None)).await;
}

/// Relays requests and replies until the connection should end. Returns the refusal to send to the
/// page before closing, if there is one.
async fn converse(
    socket: &mut WebSocket,
    pass: &Pass,
    keeper: &Handle,
    mut replies: watch::Receiver<Option<Reply>>,
) -> Option<Refusal> {
    let mut periods = interval_at(Instant::now() + limits::PERIOD, limits::PERIOD);
    periods.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut messages, mut silent_periods, mut has_asked) = (0, 0, false);
    loop {
        tokio::select! {
            message = socket.recv() => {
                (messages, silent_periods) = (messages + 1, 0);
                let request = match message?.ok()? {
                    _ if messages > limits::MESSAGES => Err(Some(Refusal::Busy)),
                    Message::Binary(bytes) => read(&bytes),
                    Message::Ping(_) | Message::Pong(_) => continue,
                    Message::Text(_) | Message::Close(_) => Err(None),
                };
                match request {
                    Ok(request) => keeper.send(Event::Asked(pass.socket, request)).await,
                    Err(refusal) => return refusal,
                }
                has_asked = true;
            }
            changed = replies.changed() => {
                changed.ok()?;
                let reply = replies.borrow_and_update().clone()?;
                if let Err(refusal) = reply {
                    return Some(refusal);
                }
                send(socket, binary(&reply)).await?;
            }
            _ = periods.tick() => {
                if !has_asked || silent_periods >= UNANSWERED {
                    return None;
                }
                // Use a WebSocket ping, because the browser answers it without the page's code,
                // even in a hidden tab whose timers are throttled.
                if messages == 0 {
                    send(socket, Message::Ping(Default::default())).await?;
                    silent_periods += 1;
                }
                messages = 0;
            }
        }
    }
}

/// Decodes a request, and replaces its seat key with the key's hash, so that nobody can take a seat
/// with a copy of the database.
fn read(bytes: &[u8]) -> Result<Request, Option<Refusal>> {
    let request: Request = decode(bytes).map_err(|version| match version {
        Ordering::Less => Some(Refusal::Reload),
        Ordering::Greater => Some(Refusal::Busy),
        Ordering::Equal => None,
    })?;
    let hash = Sha256::digest(&request.key);
    let start = *hash.first_chunk().expect("a hash has 32 bytes");
    let key = format!("{:032x}", u128::from_be_bytes(start));
    match is_secret(&request.key) {
        true => Ok(Request { key, ..request }),
        false => Err(None),
    }
}

fn binary(reply: &Reply) -> Message {
    Message::Binary(encode(reply).into())
}

async fn send(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(limits::PATIENCE, socket.send(message))
        .await
        .ok()?
        .ok()
}
