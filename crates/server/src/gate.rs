//! Who may open a connection.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::http::{HeaderMap, header};

/// Browsers say which site's page is connecting. Other programs say nothing, and gain nothing by it.
pub(crate) fn is_allowed_origin(headers: &HeaderMap, allowed: &[String]) -> bool {
    let Some(origin) = headers.get(header::ORIGIN) else { return true };
    let origin = origin.to_str().unwrap_or_default();
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    let is_own =
        origin.split_once("://").zip(host).is_some_and(|((_, a), b)| a.eq_ignore_ascii_case(b));
    is_own || allowed.iter().any(|site| site.eq_ignore_ascii_case(origin))
}

/// The address to count a connection against. A proxy on this machine is believed about it.
pub(crate) fn visitor_address(peer: Option<IpAddr>, headers: &HeaderMap) -> Option<IpAddr> {
    let forwarded = || {
        let chain = headers.get_all("x-forwarded-for").iter().next_back()?.to_str().ok()?;
        chain.rsplit(',').next()?.trim().parse().ok()
    };
    let peer = peer?.to_canonical();
    let address = if peer.is_loopback() { forwarded()? } else { peer };
    Some(match address.to_canonical() {
        // One household has a whole /64.
        IpAddr::V6(address) => IpAddr::V6((address.to_bits() >> 64 << 64).into()),
        address => address,
    })
}

#[derive(Debug)]
pub(crate) struct Gate {
    most: usize,
    most_per_address: usize,
    open: Mutex<Open>,
}

#[derive(Debug, Default)]
struct Open {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// A place among the open connections, given back when dropped.
#[derive(Debug)]
pub(crate) struct Pass(Arc<Gate>, Option<IpAddr>);

impl Gate {
    pub(crate) fn new(most: usize, most_per_address: usize) -> Arc<Self> {
        Arc::new(Self { most, most_per_address, open: Mutex::default() })
    }

    fn open(&self) -> MutexGuard<'_, Open> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn count(&self) -> usize {
        self.open().total
    }

    pub(crate) fn admit(self: &Arc<Self>, address: Option<IpAddr>) -> Option<Pass> {
        let mut open = self.open();
        let from_there = address.and_then(|address| open.by_address.get(&address));
        if open.total >= self.most || from_there.is_some_and(|&n| n >= self.most_per_address) {
            return None;
        }
        open.total += 1;
        address.inspect(|&address| *open.by_address.entry(address).or_default() += 1);
        Some(Pass(Arc::clone(self), address))
    }
}

impl Drop for Pass {
    fn drop(&mut self) {
        let mut open = self.0.open();
        open.total -= 1;
        if let Some(address) = self.1
            && let Some(count @ 2..) = open.by_address.remove(&address)
        {
            open.by_address.insert(address, count - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_are_counted_in_all_and_by_address() {
        let (gate, address) = (Gate::new(3, 2), "192.0.2.1".parse().ok());
        let mut passes = vec![gate.admit(address).unwrap(), gate.admit(address).unwrap()];
        assert!(gate.admit(address).is_none());
        passes.push(gate.admit(None).unwrap());
        assert!(gate.admit(None).is_none());
        passes.clear();
        assert!(gate.count() == 0 && gate.open().by_address.is_empty());
    }

    #[test]
    fn only_a_local_proxy_is_believed() {
        let mut headers = HeaderMap::new();
        headers.insert("x-forwarded-for", "192.0.2.1, 2001:db8::7".parse().unwrap());
        let seen = |peer: &str| visitor_address(peer.parse().ok(), &headers).unwrap().to_string();
        assert_eq!(seen("127.0.0.1"), "2001:db8::");
        assert_eq!(seen("192.0.2.9"), "192.0.2.9");
    }
}
