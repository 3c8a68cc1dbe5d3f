//! Responses that never change. Each is made and gzipped once, for all who ask at about the same time.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;

use super::responses::{JSON, spooled, streamed};
use crate::error::ApiError;
use crate::spool::Spool;
use crate::threads::{BackgroundRuntime, SerialRunner};

/// Whether the client has said that it accepts gzip.
pub(super) struct AcceptsGzip(bool);

impl<S: Send + Sync> FromRequestParts<S> for AcceptsGzip {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let lists =
            parts.headers.get_all(header::ACCEPT_ENCODING).iter().filter_map(|list| list.to_str().ok());
        Ok(Self(lists.flat_map(|list| list.split(',')).any(offers_gzip)))
    }
}

/// `offer` is one item of `Accept-Encoding`, such as `gzip;q=0.5`. A weight of zero declines the coding.
fn offers_gzip(offer: &str) -> bool {
    let (coding, weight) = offer.split_once(';').unwrap_or((offer, ""));
    let is_declined = weight.split_once('=').is_some_and(|(_, weight)| weight.trim().parse() == Ok(0.0));
    coding.trim().eq_ignore_ascii_case("gzip") && !is_declined
}

type WriteResponse = Box<dyn FnOnce(&mut dyn Write) -> Result<(), ApiError> + Send>;

pub(crate) struct ResponseCache {
    runner: SerialRunner,
    folder: PathBuf,
    entries: Arc<CachedResponses>,
}

struct CachedResponses {
    most: usize,
    /// Each key with its gzipped response, newest first.
    list: Mutex<VecDeque<(String, Arc<Spool>)>>,
}

impl CachedResponses {
    fn list(&self) -> MutexGuard<'_, VecDeque<(String, Arc<Spool>)>> {
        self.list.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn find(&self, key: &str) -> Option<Arc<Spool>> {
        self.list().iter().find(|(known, _)| known == key).map(|(_, spool)| spool.clone())
    }

    fn add(&self, key: String, spool: Arc<Spool>) {
        let mut list = self.list();
        list.push_front((key, spool));
        list.truncate(self.most);
    }
}

impl ResponseCache {
    /// It keeps the `most` newest responses. Large ones go to files in `folder`.
    pub(crate) fn new(background: &BackgroundRuntime, folder: &Path, most: usize) -> Self {
        let entries = Arc::new(CachedResponses { most, list: Mutex::default() });
        Self { runner: background.serial_runner(), folder: folder.to_owned(), entries }
    }

    pub(super) fn remove_starting_with(&self, prefix: &str) {
        self.entries.list().retain(|(known, _)| !known.starts_with(prefix));
    }

    /// `write` is called only if the response for `key` is not cached. One that has messages needs its reader in `key`.
    pub(super) async fn respond(
        &self,
        key: String,
        AcceptsGzip(accepts_gzip): AcceptsGzip,
        write: impl FnOnce(&mut dyn Write) -> Result<(), ApiError> + Send + 'static,
    ) -> Result<Response, ApiError> {
        let gzipped = match self.entries.find(&key) {
            Some(gzipped) => gzipped,
            None => self.make(key, Box::new(write)).await?,
        };
        Ok(response_from_gzipped(&gzipped, accepts_gzip))
    }

    async fn make(&self, key: String, write: WriteResponse) -> Result<Arc<Spool>, ApiError> {
        let entries = self.entries.clone();
        let spool = Spool::new(&self.folder);
        let make = move || {
            // A request that was ahead in the runner may have made the same response.
            if let Some(gzipped) = entries.find(&key) {
                return Ok(gzipped);
            }
            let mut out = BufWriter::new(GzEncoder::new(spool, Compression::default()));
            write(&mut out)?;
            let gzipped = Arc::new(out.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?);
            entries.add(key, gzipped.clone());
            Ok(gzipped)
        };
        self.runner.run(make).await
    }
}

fn response_from_gzipped(gzipped: &Arc<Spool>, accepts_gzip: bool) -> Response {
    let content = if accepts_gzip {
        ([(header::CONTENT_ENCODING, "gzip")], spooled(gzipped, ())).into_response()
    } else {
        streamed(Box::new(GzDecoder::new(gzipped.reader())), Box::new(())).into_response()
    };
    ([(header::CONTENT_TYPE, JSON), (header::VARY, "accept-encoding")], content).into_response()
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn a_response_is_made_once_for_all_who_ask_until_newer_ones_push_it_out() {
        let background = BackgroundRuntime::new().unwrap();
        let cache = ResponseCache::new(&background, &std::env::temp_dir(), 2);
        let made = Arc::new(AtomicUsize::new(0));
        let ask = |key: &'static str| {
            let made = made.clone();
            cache.respond(key.to_owned(), AcceptsGzip(false), move |out| {
                made.fetch_add(1, Ordering::Relaxed);
                Ok(out.write_all(key.as_bytes())?)
            })
        };
        for answer in join_all(["a"; 13].map(ask)).await {
            assert_eq!(axum::body::to_bytes(answer.unwrap().into_body(), 9).await.unwrap(), "a");
        }
        assert_eq!(made.load(Ordering::Relaxed), 1);
        for key in ["b", "a", "c", "a"] {
            ask(key).await.unwrap();
        }
        assert_eq!(made.load(Ordering::Relaxed), 4);
    }
}
