//! Limits the plain connections from one address, so that idle ones cannot use up the open files.

use super::gate::{Gate, Pass};
use crate::live::limits;
use std::collections::{HashMap, VecDeque};
use std::net::IpAddr;
use tokio::sync::oneshot;

pub struct Downloads {
    gate: Gate,
    /// For each address, the oldest first. Dropping a sender asks its connection to close.
    kept: HashMap<IpAddr, VecDeque<oneshot::Sender<()>>>,
}

/// One connection's place among those of its address.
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

    /// A whole class may share one address, so an old idle connection makes way for a new one.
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
    /// Waits until the connection should close, as soon as it has no response to send.
    pub async fn displaced(&mut self) {
        _ = (&mut self.displaced).await;
    }
}
