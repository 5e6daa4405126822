//! Serves one page's WebSocket: passes its requests to the hub thread, and sends the replies back.

use super::connection_limiter::ConnectionPermit;
use super::hub_thread::{HubEvent, HubHandle};
use crate::live::{Refusal, RoomReply, RoomRequest, decode, encode, is_secret, limits};
use axum::extract::ws::{Message, WebSocket};
use sha2::{Digest, Sha256};
use std::cmp::Ordering;
use tokio::sync::watch;
use tokio::time::{Instant, MissedTickBehavior, interval_at, timeout};

/// A WebSocket is closed after this many pings in a row go unanswered.
const MAX_UNANSWERED_PINGS: u32 = 2;

pub async fn serve_websocket(mut socket: WebSocket, permit: ConnectionPermit, hub: &HubHandle) {
    let (reply_sender, replies) = watch::channel(None);
    hub.send(HubEvent::SocketOpened(
        permit.socket_id,
        permit.address,
        reply_sender,
    ))
    .await;
    let refusal = relay_messages(&mut socket, &permit, hub, replies).await;
    hub.send(HubEvent::SocketClosed(permit.socket_id)).await;
    if let Some(refusal) = refusal {
        send_with_timeout(&mut socket, encode_reply(&Err(refusal))).await;
    }
    send_with_timeout(&mut socket, Message::Close(None)).await;
}

/// Relays requests and replies until the connection should end. Returns the refusal to send to the
/// page before closing, if there is one.
async fn relay_messages(
    socket: &mut WebSocket,
    permit: &ConnectionPermit,
    hub: &HubHandle,
    mut replies: watch::Receiver<Option<RoomReply>>,
) -> Option<Refusal> {
    let mut periods = interval_at(
        Instant::now() + limits::RATE_LIMIT_PERIOD,
        limits::RATE_LIMIT_PERIOD,
    );
    periods.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut messages, mut silent_periods, mut has_sent_request) = (0, 0, false);
    loop {
        tokio::select! {
            message = socket.recv() => {
                (messages, silent_periods) = (messages + 1, 0);
                let request = match message?.ok()? {
                    _ if messages > limits::MAX_MESSAGES_PER_PERIOD => Err(Some(Refusal::LimitReached)),
                    Message::Binary(bytes) => decode_request(&bytes),
                    Message::Ping(_) | Message::Pong(_) => continue,
                    Message::Text(_) | Message::Close(_) => Err(None),
                };
                match request {
                    Ok(request) => hub.send(HubEvent::RequestReceived(permit.socket_id, request)).await,
                    Err(refusal) => return refusal,
                }
                has_sent_request = true;
            }
            changed = replies.changed() => {
                changed.ok()?;
                let reply = replies.borrow_and_update().clone()?;
                if let Err(refusal) = reply {
                    return Some(refusal);
                }
                send_with_timeout(socket, encode_reply(&reply)).await?;
            }
            _ = periods.tick() => {
                if !has_sent_request || silent_periods >= MAX_UNANSWERED_PINGS {
                    return None;
                }
                // Use a WebSocket ping, because the browser answers it without the page's code,
                // even in a hidden tab whose timers are throttled.
                if messages == 0 {
                    send_with_timeout(socket, Message::Ping(Default::default())).await?;
                    silent_periods += 1;
                }
                messages = 0;
            }
        }
    }
}

/// Decodes a request, and replaces its seat key with the key's hash, so that nobody can take a seat
/// with a copy of the database.
fn decode_request(bytes: &[u8]) -> Result<RoomRequest, Option<Refusal>> {
    let request: RoomRequest = decode(bytes).map_err(|version| match version {
        Ordering::Less => Some(Refusal::PageOutdated),
        Ordering::Greater => Some(Refusal::LimitReached),
        Ordering::Equal => None,
    })?;
    let hash = Sha256::digest(&request.seat_key);
    let start = *hash.first_chunk().expect("a hash has 32 bytes");
    let seat_key = format!("{:032x}", u128::from_be_bytes(start));
    match is_secret(&request.seat_key) {
        true => Ok(RoomRequest {
            seat_key,
            ..request
        }),
        false => Err(None),
    }
}

fn encode_reply(reply: &RoomReply) -> Message {
    Message::Binary(encode(reply).into())
}

async fn send_with_timeout(socket: &mut WebSocket, message: Message) -> Option<()> {
    timeout(limits::CLIENT_TIMEOUT, socket.send(message))
        .await
        .ok()?
        .ok()
}
