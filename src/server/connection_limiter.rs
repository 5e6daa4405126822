//! Finds the client address of a request, and limits how many connections each address has open.

use crate::live::SocketId;
use axum::http::HeaderMap;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicU64, Ordering};
use tokio::sync::watch;

type OpenConnectionCounts = watch::Sender<HashMap<IpAddr, usize>>;

pub struct ConnectionLimiter {
    max_per_address: usize,
    open_counts: OpenConnectionCounts,
    next_socket_id: AtomicU64,
}

/// Counts one connection against its address's limit, until the permit is dropped.
pub struct ConnectionPermit {
    pub socket_id: SocketId,
    pub address: IpAddr,
    open_counts: OpenConnectionCounts,
}

impl ConnectionLimiter {
    pub fn new(max_per_address: usize) -> Self {
        Self {
            max_per_address,
            open_counts: OpenConnectionCounts::default(),
            next_socket_id: AtomicU64::new(0),
        }
    }

    pub fn try_acquire(&self, address: IpAddr) -> Option<ConnectionPermit> {
        let has_room = self.open_counts.send_if_modified(|counts| {
            let count = counts.entry(address).or_default();
            let has_room = *count < self.max_per_address;
            *count += usize::from(has_room);
            has_room
        });
        has_room.then(|| ConnectionPermit {
            socket_id: self.next_socket_id.fetch_add(1, Ordering::Relaxed),
            address,
            open_counts: self.open_counts.clone(),
        })
    }

    /// Waits until every permit has been dropped.
    pub async fn wait_until_all_closed(&self) {
        _ = self
            .open_counts
            .subscribe()
            .wait_for(HashMap::is_empty)
            .await;
    }
}

impl Drop for ConnectionPermit {
    fn drop(&mut self) {
        self.open_counts.send_modify(|counts| {
            let count = counts.entry(self.address).or_default();
            *count -= 1;
            if *count == 0 {
                counts.remove(&self.address);
            }
        });
    }
}

/// Returns the address that a request counts against in the limits. Behind a trusted proxy, this is
/// the address that the proxy forwards.
pub fn client_address(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
    // Trust only the last entry of `X-Forwarded-For`, which the proxy adds. The client could have
    // forged any earlier entry.
    let forwarded = || {
        let header = headers.get_all("x-forwarded-for").iter().next_back()?;
        header
            .to_str()
            .ok()?
            .rsplit(',')
            .next()?
            .trim()
            .parse()
            .ok()
    };
    let is_proxy = proxies.contains(&peer.to_canonical());
    normalise_address_for_limits(is_proxy.then(forwarded).flatten().unwrap_or(peer))
}

/// Reduces an IPv6 address to its /64 prefix, because one subscriber can use any address in that
/// range. An IPv4 address is returned unchanged.
pub fn normalise_address_for_limits(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_last_forwarded_address_from_a_configured_proxy_is_trusted() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        for (peer, forwarded, counted) in [
            ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.8, 192.0.2.9", "192.0.2.9"),
            ("::ffff:127.0.0.1", "2001:db8::1:2:3:4", "2001:db8::"),
            ("127.0.0.1", "unknown", "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let found = client_address(ip(peer), &headers, &[ip("127.0.0.1")]);
            assert_eq!(found, ip(counted));
        }
    }
}
