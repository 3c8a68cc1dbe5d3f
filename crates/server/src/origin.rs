//! A scheme, a host and a port, such as `https://garnet.example`.

use std::fmt;

use axum::http::Uri;
use axum::http::uri::{Authority, Scheme};

/// Two origins that differ only in case are equal.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Origin {
    pub(crate) scheme: Scheme,
    pub(crate) authority: Authority,
}

impl Origin {
    /// `None` if the address is relative.
    pub(crate) fn of(address: &Uri) -> Option<Self> {
        Some(Self { scheme: address.scheme()?.clone(), authority: address.authority()?.clone() })
    }

    /// Any path after the origin is ignored.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        Self::of(&text.parse().ok()?)
    }

    /// `None` if anything but a slash follows the origin.
    pub(crate) fn parse_whole(text: &str) -> Option<Self> {
        let address: Uri = text.parse().ok()?;
        Self::of(&address).filter(|_| address.path() == "/" && address.query().is_none())
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}://{}", self.scheme, self.authority)
    }
}
