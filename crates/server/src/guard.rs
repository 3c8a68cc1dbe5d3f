//! What every request must pass, and the headers that every response gets.

use std::net::{IpAddr, SocketAddr};
use std::num::NonZeroU32;
use std::sync::Arc;

use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderName, HeaderValue, Method, StatusCode, Uri, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};

use crate::Shared;
use crate::error::ApiError;

const HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; \
         connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

/// Addresses are forgotten once this many are known, if they are within their limits.
const MOST_ADDRESSES: usize = 10_000;

/// The address that a request counts against. It is among the extensions of each request that is let in.
#[derive(Clone, Copy)]
pub(crate) struct Visitor(pub(crate) IpAddr);

/// A limit for each address.
struct Limit {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    a_second: u32,
    what: &'static str,
}

impl Limit {
    fn new(a_second: u32, burst: u32, what: &'static str) -> Self {
        let [rate, burst] = [a_second, burst].map(|count| NonZeroU32::new(count).unwrap_or(NonZeroU32::MIN));
        Self { limiter: RateLimiter::keyed(Quota::per_second(rate).allow_burst(burst)), a_second, what }
    }

    fn check(&self, address: IpAddr) -> Result<(), ApiError> {
        if self.limiter.len() > MOST_ADDRESSES {
            self.limiter.retain_recent();
        }
        self.limiter.check_key(&address).map_err(|_| {
            let reason = format!("Slow down: the limit is {} {} a second.", self.a_second, self.what);
            ApiError::new(StatusCode::TOO_MANY_REQUESTS, reason)
        })
    }
}

pub(crate) struct Guard {
    on_loopback: bool,
    proxies: Vec<Authority>,
    reads: Limit,
    writes: Limit,
}

impl Guard {
    /// Fails with the origin that it cannot read.
    pub(crate) fn new(on_loopback: bool, origins: &[String]) -> Result<Self, String> {
        Ok(Self {
            on_loopback,
            proxies: origins
                .iter()
                .map(|origin| authority(origin).ok_or_else(|| origin.clone()))
                .collect::<Result<_, _>>()?,
            reads: Limit::new(30, 300, "requests"),
            writes: Limit::new(2, 100, "changes"),
        })
    }

    fn check_origin(&self, headers: &HeaderMap) -> Result<(), ApiError> {
        let forbid = |reason: &str| Err(ApiError::new(StatusCode::FORBIDDEN, reason));
        let text = |name| headers.get(name).map(|value: &HeaderValue| value.to_str().unwrap_or_default());
        let host = text(header::HOST).and_then(|host| host.parse::<Authority>().ok());
        // A page elsewhere can point a name of its own at 127.0.0.1, and would then pass for the same origin.
        let is_foreign = |host: &Authority| !is_local(host.host()) && !self.proxies.contains(host);
        if self.on_loopback && host.as_ref().is_some_and(is_foreign) {
            return forbid("This server is not known by that name. Start it with --origin to add one.");
        }
        match text(header::ORIGIN).map(authority) {
            None => Ok(()),
            Some(Some(origin)) if host.as_ref() == Some(&origin) || self.proxies.contains(&origin) => Ok(()),
            Some(_) => forbid("Requests from another site's pages are refused."),
        }
    }

    /// The client's address. Behind a proxy on this machine, that is the last one that the proxy reports.
    fn client(&self, peer: IpAddr, headers: &HeaderMap) -> IpAddr {
        let forwarded = || {
            headers
                .get_all("x-forwarded-for")
                .iter()
                .next_back()?
                .to_str()
                .ok()?
                .rsplit(',')
                .next()?
                .trim()
                .parse()
                .ok()
        };
        forwarded().filter(|_| peer.is_loopback() && !self.proxies.is_empty()).unwrap_or(peer)
    }

    fn check(&self, peer: IpAddr, request: &Request) -> Result<Visitor, ApiError> {
        self.check_origin(request.headers())?;
        let address = self.client(peer, request.headers());
        let limit = if request.method() == Method::POST { &self.writes } else { &self.reads };
        if request.uri().path().starts_with("/api/") {
            limit.check(address)?;
        }
        Ok(Visitor(address))
    }
}

fn authority(origin: &str) -> Option<Authority> {
    let uri: Uri = origin.parse().ok()?;
    uri.scheme().and(uri.authority().cloned())
}

fn is_local(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost") || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
}

pub(crate) async fn layer(
    State(shared): State<Arc<Shared>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let route = request.extensions().get::<MatchedPath>().cloned();
    let mut response = match shared.guard.check(peer.ip(), &request) {
        Ok(visitor) => {
            request.extensions_mut().insert(visitor);
            next.run(request).await
        }
        Err(error) => error.into_response(),
    };
    shared
        .hub
        .metrics
        .count_request(route.as_ref().map_or("site", MatchedPath::as_str), response.status().as_u16());
    let headers = response.headers_mut();
    headers.extend(HEADERS.map(|(name, value)| (name, HeaderValue::from_static(value))));
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
