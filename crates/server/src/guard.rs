//! What every request must pass, the words of any refusal, and the headers that every response gets.

use std::net::{IpAddr, SocketAddr};
use std::sync::Arc;

use axum::Json;
use axum::extract::{ConnectInfo, MatchedPath, Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderName, HeaderValue, Method, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use garnet_core::message;
use garnet_protocol::ErrorBody;
use ipnet::IpNet;

use crate::AppState;
use crate::error::ApiError;
use crate::language::AcceptsLanguage;
use crate::origin::Origin;
use crate::proxy::TrustedProxies;
use crate::rate_limit::RateLimit;

const SECURITY_HEADERS: [(HeaderName, &str); 3] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self'; \
         connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
];

/// The address that a request counts against. It is among the extensions of each request that is let in.
#[derive(Clone, Copy)]
pub(crate) struct ClientAddress(pub(crate) IpAddr);

pub(crate) struct RequestGuard {
    is_on_loopback: bool,
    /// The names by which a proxy serves the site.
    proxies: Vec<Authority>,
    trusted_proxies: TrustedProxies,
    reads: RateLimit,
    writes: RateLimit,
}

impl RequestGuard {
    pub(crate) fn new(is_on_loopback: bool, origins: Vec<Origin>, trusted_proxies: Vec<IpNet>) -> Self {
        Self {
            is_on_loopback,
            trusted_proxies: TrustedProxies::new(trusted_proxies, !origins.is_empty()),
            proxies: origins.into_iter().map(|origin| origin.authority).collect(),
            reads: RateLimit::new(30, 300, |most| message!("too-many-requests", most)),
            writes: RateLimit::new(2, 100, |most| message!("too-many-changes", most)),
        }
    }

    fn check(&self, peer: IpAddr, request: &Request) -> Result<ClientAddress, ApiError> {
        let headers = request.headers();
        let host = headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        if let Some(host) = &host {
            self.check_host(host)?;
        }
        if let Some(origin) = headers.get(header::ORIGIN) {
            self.check_origin(origin, host.as_ref())?;
        }
        let address = self.trusted_proxies.client_address(peer, headers);
        if request.uri().path().starts_with("/api/") {
            let limit = if request.method() == Method::POST { &self.writes } else { &self.reads };
            limit.check(address)?;
        }
        Ok(ClientAddress(address))
    }

    /// Counts a read of a room that is not made through the API.
    pub(crate) fn count_read(&self, ClientAddress(address): ClientAddress) -> Result<(), ApiError> {
        self.reads.check(address)
    }

    /// A page elsewhere can point a name of its own at 127.0.0.1, and would then pass for the same origin.
    fn check_host(&self, host: &Authority) -> Result<(), ApiError> {
        if self.is_on_loopback && !is_localhost_or_number(host.host()) && !self.proxies.contains(host) {
            let reason = message!("unknown-host");
            return Err(ApiError::new(StatusCode::FORBIDDEN, reason));
        }
        Ok(())
    }

    fn check_origin(&self, origin: &HeaderValue, host: Option<&Authority>) -> Result<(), ApiError> {
        let origin = origin.to_str().ok().and_then(Origin::parse);
        let is_own =
            |origin: Origin| host == Some(&origin.authority) || self.proxies.contains(&origin.authority);
        if !origin.is_some_and(is_own) {
            return Err(ApiError::new(StatusCode::FORBIDDEN, message!("foreign-origin")));
        }
        Ok(())
    }
}

fn is_localhost_or_number(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost") || host.trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
}

pub(crate) async fn layer(
    State(app): State<Arc<AppState>>,
    ConnectInfo(peer): ConnectInfo<SocketAddr>,
    mut request: Request,
    next: Next,
) -> Response {
    let route = request.extensions().get::<MatchedPath>().cloned();
    let language = AcceptsLanguage::of(request.headers());
    let mut is_worded = request.uri().path().starts_with("/api/");
    let mut response = match app.guard.check(peer.ip(), &request) {
        Ok(address) => {
            request.extensions_mut().insert(address);
            next.run(request).await
        }
        Err(error) => error.into_response(),
    };
    if let Some(ApiError { status, reason }) = response.extensions_mut().remove() {
        response = language.reader().sending(|| (status, Json(ErrorBody { reason })).into_response());
        is_worded = true;
    }
    let route = route.as_ref().map_or("site", MatchedPath::as_str);
    app.rooms.metrics.count_request(route, response.status().as_u16());
    let headers = response.headers_mut();
    for (name, value) in SECURITY_HEADERS {
        headers.insert(name, HeaderValue::from_static(value));
    }
    if is_worded {
        headers.append(header::VARY, HeaderValue::from_static("accept-language"));
    }
    headers.entry(header::CACHE_CONTROL).or_insert(HeaderValue::from_static("no-store"));
    response
}
