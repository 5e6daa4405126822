//! Finds the client address of a request, and limits how many connections each address has open.

use crate::live::Socket;
use axum::http::HeaderMap;
use std::collections::HashMap;
use std::net::{IpAddr, Ipv6Addr};
use std::sync::atomic::{AtomicU64, Ordering};
use tokio::sync::watch;

type Counts = watch::Sender<HashMap<IpAddr, usize>>;

pub struct Gate {
    limit: usize,
    open: Counts,
    admitted: AtomicU64,
}

/// Counts one connection against its address's limit, until the permit is dropped.
pub struct Pass {
    pub socket: Socket,
    pub address: IpAddr,
    open: Counts,
}

impl Gate {
    pub fn new(limit: usize) -> Self {
        Self {
            limit,
            open: Counts::default(),
            admitted: AtomicU64::new(0),
        }
    }

    pub fn admit(&self, address: IpAddr) -> Option<Pass> {
        let has_room = self.open.send_if_modified(|open| {
            let count = open.entry(address).or_default();
            let has_room = *count < self.limit;
            *count += usize::from(has_room);
            has_room
        });
        has_room.then(|| Pass {
            socket: self.admitted.fetch_add(1, Ordering::Relaxed),
            address,
            open: self.open.clone(),
        })
    }

    /// Waits until every permit has been dropped.
    pub async fn emptied(&self) {
        _ = self.open.subscribe().wait_for(HashMap::is_empty).await;
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        self.open.send_modify(|open| {
            let count = open.entry(self.address).or_default();
            *count -= 1;
            if *count == 0 {
                open.remove(&self.address);
            }
        });
    }
}

/// Returns the address that a request counts against in the limits. Behind a trusted proxy, this is
/// the address that the proxy forwards.
pub fn address_of(peer: IpAddr, headers: &HeaderMap, proxies: &[IpAddr]) -> IpAddr {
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
    subscriber(is_proxy.then(forwarded).flatten().unwrap_or(peer))
}

/// Reduces an IPv6 address to its /64 prefix, because one subscriber can use any address in that
/// range. An IPv4 address is returned unchanged.
pub fn subscriber(address: IpAddr) -> IpAddr {
    match address.to_canonical() {
        IpAddr::V6(address) => Ipv6Addr::from_bits(address.to_bits() >> 64 << 64).into(),
        address => address,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_named_proxy_is_believed_and_only_its_own_entry() {
        let ip = |text: &str| text.parse::<IpAddr>().unwrap();
        for (peer, forwarded, counted) in [
            ("192.0.2.1", "192.0.2.9", "192.0.2.1"),
            ("127.0.0.1", "192.0.2.8, 192.0.2.9", "192.0.2.9"),
            ("::ffff:127.0.0.1", "2001:db8::1:2:3:4", "2001:db8::"),
            ("127.0.0.1", "unknown", "127.0.0.1"),
        ] {
            let mut headers = HeaderMap::new();
            headers.insert("x-forwarded-for", forwarded.parse().unwrap());
            let found = address_of(ip(peer), &headers, &[ip("127.0.0.1")]);
            assert_eq!(found, ip(counted));
        }
    }
}
