//! Whom a request is from, when it may have come through proxies.

use std::net::IpAddr;

use axum::http::HeaderMap;
use ipnet::{IpNet, Ipv6Net};

/// One home or phone gets a whole IPv6 network of this prefix, and can use any address in it.
const HOUSEHOLD_PREFIX: u8 = 64;

/// The addresses whose `X-Forwarded-For` is believed.
pub(crate) struct TrustedProxies(Vec<IpNet>);

impl TrustedProxies {
    /// A server that has a public origin also trusts a proxy on its own machine.
    pub(crate) fn new(mut networks: Vec<IpNet>, has_origin: bool) -> Self {
        if has_origin {
            networks.extend(
                ["127.0.0.1/32", "::1/128"].map(|own| own.parse::<IpNet>().expect("it is a network")),
            );
        }
        Self(networks)
    }

    /// The address that a request counts against. Each proxy adds its own client to the header's end, so the last
    /// address that is not a trusted proxy's is the visitor's. Whatever comes before it, the visitor wrote.
    pub(crate) fn client_address(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let lines = headers.get_all("x-forwarded-for").iter().rev();
        let mut reported = lines.flat_map(|line| line.to_str().unwrap_or_default().rsplit(','));
        let mut client = peer.to_canonical();
        while self.0.iter().any(|network| network.contains(&client))
            && let Some(earlier) = reported.next().and_then(|text| text.trim().parse::<IpAddr>().ok())
        {
            client = earlier.to_canonical();
        }
        match client {
            IpAddr::V6(address) if !address.is_loopback() => {
                Ipv6Net::new_assert(address, HOUSEHOLD_PREFIX).network().into()
            }
            _ => client,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn client(trusted: &[&str], has_origin: bool, peer: &str, forwarded: &[&str]) -> String {
        let networks = trusted.iter().map(|network| network.parse().unwrap()).collect();
        let headers =
            forwarded.iter().map(|line| ("x-forwarded-for".parse().unwrap(), line.parse().unwrap()));
        let proxies = TrustedProxies::new(networks, has_origin);
        proxies.client_address(peer.parse().unwrap(), &headers.collect()).to_string()
    }

    #[test]
    fn only_a_trusted_proxy_is_believed() {
        let claim = ["203.0.113.7"];
        assert_eq!(client(&[], false, "127.0.0.1", &claim), "127.0.0.1");
        assert_eq!(client(&[], true, "127.0.0.1", &claim), "203.0.113.7");
        assert_eq!(client(&[], true, "::ffff:127.0.0.1", &claim), "203.0.113.7");
        assert_eq!(client(&[], true, "172.17.0.1", &claim), "172.17.0.1");
        assert_eq!(client(&["172.16.0.0/12"], true, "172.17.0.1", &claim), "203.0.113.7");
    }

    #[test]
    fn a_chain_of_proxies_is_followed_back_to_the_first_stranger() {
        let trusted = ["10.0.0.0/8"];
        assert_eq!(
            client(&trusted, false, "10.0.0.2", &["198.51.100.1, 203.0.113.7", "10.0.0.1"]),
            "203.0.113.7"
        );
        assert_eq!(client(&trusted, false, "10.0.0.2", &["198.51.100.1, nonsense"]), "10.0.0.2");
        assert_eq!(client(&trusted, false, "10.0.0.2", &[]), "10.0.0.2");
    }

    #[test]
    fn an_ipv6_household_counts_as_one() {
        let of = |peer| client(&[], false, peer, &[]);
        assert_eq!(of("2001:db8:1:2::1"), of("2001:db8:1:2:ffff::9"));
        assert_ne!(of("2001:db8:1:2::1"), of("2001:db8:1:3::1"));
        assert_eq!(of("::ffff:203.0.113.7"), "203.0.113.7");
    }
}
