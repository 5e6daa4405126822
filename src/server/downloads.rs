//! Limits the plain HTTP connections from each address, so that idle connections cannot use up the
//! server's open files.

use super::gate::{Gate, Pass};
use crate::live::limits;
use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use tokio::sync::oneshot;

pub struct Downloads {
    gate: Gate,
    /// One sender for each keep-alive connection of each address, the oldest first. Dropping a
    /// sender asks its connection to close.
    kept: HashMap<IpAddr, VecDeque<oneshot::Sender<()>>>,
}

/// Counts one HTTP connection against its address's limit, and tells the connection when to close.
pub struct Download {
    _pass: Pass,
    displaced: oneshot::Receiver<()>,
}

impl Downloads {
    pub fn new() -> Self {
        Self {
            gate: Gate::new(limits::DOWNLOADS_PER_ADDRESS),
            kept: HashMap::new(),
        }
    }

    /// Returns a permit, unless the address is at its limit. If the address has many connections,
    /// its oldest is asked to close, so that a whole class behind one address can still connect.
    pub fn admit(&mut self, address: IpAddr) -> Option<Download> {
        let pass = self.gate.admit(address)?;
        if self.kept.len() > 2 * limits::CONNECTIONS {
            (self.kept).retain(|_, kept| !kept.iter().all(oneshot::Sender::is_closed));
        }
        let (kept, (sender, displaced)) =
            (self.kept.entry(address).or_default(), oneshot::channel());
        kept.retain(|sender| !sender.is_closed());
        kept.push_back(sender);
        if kept.len() > limits::KEPT_DOWNLOADS_PER_ADDRESS {
            kept.pop_front();
        }
        Some(Download {
            _pass: pass,
            displaced,
        })
    }
}

impl Download {
    /// Waits until a newer connection displaces this one, which should then close as soon as it has
    /// no response to send.
    pub async fn displaced(&mut self) {
        _ = (&mut self.displaced).await;
    }
}
