//! Limits the plain HTTP connections from each address, so that idle connections cannot use up the
//! server's open files.

use super::connection_limiter::{ConnectionLimiter, ConnectionPermit};
use crate::live::limits;
use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use tokio::sync::oneshot;

pub struct HttpLimiter {
    limiter: ConnectionLimiter,
    /// One sender for each keep-alive connection of each address, the oldest first. Dropping a
    /// sender asks its connection to close.
    close_senders: HashMap<IpAddr, VecDeque<oneshot::Sender<()>>>,
}

/// Counts one HTTP connection against its address's limit, and tells the connection when to close.
pub struct HttpPermit {
    _permit: ConnectionPermit,
    close_receiver: oneshot::Receiver<()>,
}

impl HttpLimiter {
    pub fn new() -> Self {
        Self {
            limiter: ConnectionLimiter::new(limits::MAX_HTTP_CONNECTIONS_PER_ADDRESS),
            close_senders: HashMap::new(),
        }
    }

    /// Returns a permit, unless the address is at its limit. If the address has many connections,
    /// its oldest is asked to close, so that a whole class behind one address can still connect.
    pub fn try_acquire(&mut self, address: IpAddr) -> Option<HttpPermit> {
        let permit = self.limiter.try_acquire(address)?;
        if self.close_senders.len() > 2 * limits::MAX_CONNECTIONS {
            (self.close_senders)
                .retain(|_, senders| !senders.iter().all(oneshot::Sender::is_closed));
        }
        let (senders, (sender, close_receiver)) = (
            self.close_senders.entry(address).or_default(),
            oneshot::channel(),
        );
        senders.retain(|sender| !sender.is_closed());
        senders.push_back(sender);
        if senders.len() > limits::MAX_KEEP_ALIVE_CONNECTIONS_PER_ADDRESS {
            senders.pop_front();
        }
        Some(HttpPermit {
            _permit: permit,
            close_receiver,
        })
    }
}

impl HttpPermit {
    /// Waits until a newer connection displaces this one, which should then close as soon as it has
    /// no response to send.
    pub async fn wait_for_close_request(&mut self) {
        _ = (&mut self.close_receiver).await;
    }
}
