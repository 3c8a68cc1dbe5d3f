//! The address by which other devices reach the server.

use std::net::{IpAddr, SocketAddr};

use axum::http::uri::Authority;
use axum::http::{HeaderMap, header};

use crate::origin::Origin;

/// A request with one of these headers has come through a proxy, wherever its connection is from.
const PROXY_HEADERS: [&str; 4] = ["forwarded", "x-forwarded-for", "x-real-ip", "via"];

pub(crate) struct SiteAddress {
    listen: SocketAddr,
    /// The first `--origin` that the server was given.
    origin: Option<Origin>,
}

impl SiteAddress {
    pub(crate) fn new(listen: SocketAddr, origin: Option<Origin>) -> Self {
        Self { listen, origin }
    }

    /// The origins that other devices can open, the likeliest first. A laptop can change networks, so they are
    /// looked up each time.
    pub(crate) fn origins(&self) -> Vec<String> {
        self.origins_among(&own_addresses())
    }

    pub(crate) fn public_origin(&self) -> Option<String> {
        self.origin.as_ref().map(Origin::to_string)
    }

    /// The likeliest origin, unless it is private and the visitor is not on this machine.
    pub(crate) fn origin_for(&self, peer: IpAddr, headers: &HeaderMap) -> Option<String> {
        self.origin_among(&own_addresses(), peer, headers)
    }

    fn origins_among(&self, own: &[IpAddr]) -> Vec<String> {
        if let Some(origin) = &self.origin {
            return vec![origin.to_string()];
        }
        let listening = self.listen.ip();
        let mut addresses = vec![];
        if listening.is_unspecified() {
            let is_usable =
                |ip: &IpAddr| matches!(ip, IpAddr::V4(ip) if !ip.is_loopback() && !ip.is_link_local());
            addresses.extend(own.iter().copied().filter(is_usable));
        } else if !listening.is_loopback() {
            addresses.push(listening);
        }
        // A home router's range is likelier than a container's or a VPN's.
        addresses.sort_by_key(|ip| !ip.to_string().starts_with("192.168."));
        addresses
            .into_iter()
            .map(|ip| format!("http://{}", SocketAddr::new(ip, self.listen.port())))
            .collect()
    }

    fn origin_among(&self, own: &[IpAddr], peer: IpAddr, headers: &HeaderMap) -> Option<String> {
        let is_public = self.origin.as_ref().is_some_and(|origin| !is_private(origin.authority.host()));
        if !is_public && !is_on_this_machine(own, peer, headers) {
            return None;
        }
        self.origins_among(own).into_iter().next()
    }
}

fn own_addresses() -> Vec<IpAddr> {
    match if_addrs::get_if_addrs() {
        Ok(interfaces) => interfaces.iter().map(if_addrs::Interface::ip).collect(),
        Err(error) => {
            tracing::warn!(%error, "cannot list this machine's addresses");
            vec![]
        }
    }
}

fn as_address(host: &str) -> Option<IpAddr> {
    host.trim_matches(['[', ']']).parse().ok()
}

fn is_private(host: &str) -> bool {
    match as_address(host) {
        Some(IpAddr::V4(ip)) => ip.is_private() || ip.is_link_local(),
        Some(IpAddr::V6(ip)) => ip.is_unique_local() || ip.is_unicast_link_local(),
        None => false,
    }
}

/// A proxy or a tunnel connects from this machine too, and so does a page whose own name has been pointed at it. So
/// the request must also name this machine, and show no sign of a proxy.
fn is_on_this_machine(own: &[IpAddr], peer: IpAddr, headers: &HeaderMap) -> bool {
    let is_own = |ip: IpAddr| ip.is_loopback() || ip.is_unspecified() || own.contains(&ip);
    let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let is_named = host.is_some_and(|host| {
        host.host().eq_ignore_ascii_case("localhost") || as_address(host.host()).is_some_and(is_own)
    });
    is_own(peer.to_canonical()) && is_named && !PROXY_HEADERS.iter().any(|name| headers.contains_key(*name))
}

#[cfg(test)]
mod tests {
    use super::*;

    const HOME: Option<&str> = Some("http://192.168.1.5:8080");

    fn ask(
        listen: &str,
        origin: Option<&str>,
        peer: &str,
        headers: &[(&'static str, &str)],
    ) -> Option<String> {
        let own = ["127.0.0.1", "172.17.0.1", "169.254.0.9", "192.168.1.5", "fe80::1"]
            .map(|ip| ip.parse().unwrap());
        let headers = headers.iter().map(|&(name, value)| (name.parse().unwrap(), value.parse().unwrap()));
        let address =
            SiteAddress::new(listen.parse().unwrap(), origin.map(|origin| Origin::parse(origin).unwrap()));
        address.origin_among(&own, peer.parse().unwrap(), &headers.collect())
    }

    #[test]
    fn a_browser_on_this_machine_gets_the_address_that_phones_can_reach() {
        for (listen, origin, expected) in [
            ("0.0.0.0:8080", None, HOME),
            ("[::]:8080", None, HOME),
            ("172.17.0.1:81", None, Some("http://172.17.0.1:81")),
            ("127.0.0.1:8080", None, None),
            ("0.0.0.0:8080", Some("https://garnet.example/"), Some("https://garnet.example")),
            ("127.0.0.1:9", HOME, HOME),
        ] {
            for (peer, host) in [
                ("127.0.0.1", "localhost:8080"),
                ("::ffff:127.0.0.1", "[::1]"),
                ("192.168.1.5", "192.168.1.5"),
            ] {
                assert_eq!(
                    ask(listen, origin, peer, &[("host", host)]).as_deref(),
                    expected,
                    "{listen} {peer}"
                );
            }
        }
    }

    #[test]
    fn nobody_else_gets_a_private_address() {
        for (peer, headers) in [
            ("192.168.1.6", &[("host", "192.168.1.5:8080")][..]),
            ("203.0.113.7", &[("host", "localhost")]),
            ("127.0.0.1", &[("host", "tunnel.example")]),
            ("127.0.0.1", &[("host", "203.0.113.1")]),
            ("127.0.0.1", &[("host", "localhost"), ("x-forwarded-for", "127.0.0.1")]),
            ("127.0.0.1", &[("host", "localhost"), ("forwarded", "for=203.0.113.7")]),
        ] {
            assert_eq!(ask("0.0.0.0:8080", None, peer, headers), None, "{peer} {headers:?}");
            assert_eq!(ask("0.0.0.0:8080", HOME, peer, headers), None, "{peer} {headers:?}");
            let public = Some("https://garnet.example");
            assert_eq!(ask("0.0.0.0:8080", public, peer, headers).as_deref(), public);
        }
    }
}
