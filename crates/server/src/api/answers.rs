//! Answers that can be large. They are written to a [`Spool`], and sent from there at the client's pace.

use std::collections::VecDeque;
use std::convert::Infallible;
use std::io::{self, BufWriter, Read, Write};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use axum::body::Body;
use axum::extract::FromRequestParts;
use axum::http::header;
use axum::http::request::Parts;
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use futures_util::stream;
use garnet_room::Room;
use serde::Serialize;

use super::relay::CHUNK;
use crate::Shared;
use crate::background::Lane;
use crate::error::ApiError;
use crate::hub::Hub;
use crate::spool::Spool;

pub(super) const JSON: &str = "application/json";

/// `held` is dropped when the answer has been sent, or its client has gone.
fn streamed(mut reader: impl Read + Send + 'static, held: impl Send + 'static) -> Body {
    let chunks = std::iter::from_fn(move || {
        let _held = &held;
        let mut chunk = Vec::with_capacity(CHUNK);
        match reader.by_ref().take(CHUNK as u64).read_to_end(&mut chunk) {
            Ok(0) => None,
            Ok(_) => Some(Ok(chunk)),
            Err(error) => Some(Err(error)),
        }
    });
    Body::from_stream(stream::iter(chunks))
}

/// Sends a spool as it is. `held` is dropped when it has been sent, or its client has gone.
pub(super) fn spooled(spool: &Arc<Spool>, held: impl Send + 'static) -> Response {
    ([(header::CONTENT_LENGTH, spool.size())], streamed(spool.reader(), held)).into_response()
}

/// Answers with something that a room knows. A room has one such answer in memory at a time.
pub(super) async fn from_room<T: Send + 'static>(
    app: &Shared,
    code: &str,
    read: impl FnOnce(&mut Room) -> Result<T, ApiError> + Send + 'static,
    write: impl FnOnce(T, &mut dyn Write) -> io::Result<()>,
) -> Result<Response, ApiError> {
    let _turn = app.queues.rooms.wait(code.to_owned()).await?;
    let answer = app.hub.with_room(code, |room, _| read(room)).await?;
    let mut out = BufWriter::new(Spool::new(&app.hub.store.folder));
    write(answer, &mut out)?;
    let spool = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    Ok(spooled(&Arc::new(spool), ()))
}

pub(super) async fn json_from_room<T: Serialize + Send + 'static>(
    app: &Shared,
    code: &str,
    read: impl FnOnce(&mut Room) -> Result<T, ApiError> + Send + 'static,
) -> Result<Response, ApiError> {
    let answer = from_room(app, code, read, |answer, out| write_json(&answer, out)).await?;
    Ok(([(header::CONTENT_TYPE, JSON)], answer).into_response())
}

pub(super) fn write_json(value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    Ok(serde_json::to_writer(out, value)?)
}

/// Whether the client has said that it takes gzip.
pub(super) struct TakesGzip(bool);

impl<S: Send + Sync> FromRequestParts<S> for TakesGzip {
    type Rejection = Infallible;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Infallible> {
        let offers = parts.headers.get_all(header::ACCEPT_ENCODING).iter();
        let mut offers = offers.filter_map(|offer| offer.to_str().ok()).flat_map(|offer| offer.split(','));
        Ok(Self(offers.any(|offer| {
            let (coding, weight) = offer.split_once(';').unwrap_or((offer, ""));
            let is_declined =
                weight.split_once('=').is_some_and(|(_, weight)| weight.trim().parse() == Ok(0.0));
            coding.trim().eq_ignore_ascii_case("gzip") && !is_declined
        })))
    }
}

/// Answers that never change. Each is made and gzipped once, for all who ask at about the same time.
pub(crate) struct Cache {
    lane: Lane,
    folder: PathBuf,
    entries: Arc<Entries>,
}

struct Entries {
    most: usize,
    /// Newest first.
    list: Mutex<VecDeque<(String, Arc<Spool>)>>,
}

impl Entries {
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

impl Cache {
    pub(crate) fn new(hub: &Hub, most: usize) -> Self {
        let entries = Arc::new(Entries { most, list: Mutex::default() });
        Self { lane: hub.background.lane(), folder: hub.store.folder.clone(), entries }
    }

    pub(super) fn forget(&self, key: &str) {
        self.entries.list().retain(|(known, _)| known != key);
    }

    /// `write` is called only if the answer for `key` is not here.
    pub(super) async fn answer(
        &self,
        key: String,
        TakesGzip(takes_gzip): TakesGzip,
        write: impl FnOnce(&mut dyn Write) -> Result<(), ApiError> + Send + 'static,
    ) -> Result<Response, ApiError> {
        let gzipped = match self.entries.find(&key) {
            Some(gzipped) => gzipped,
            None => self.make(key, write).await?,
        };
        let answer = if takes_gzip {
            ([(header::CONTENT_ENCODING, "gzip")], spooled(&gzipped, ())).into_response()
        } else {
            streamed(GzDecoder::new(gzipped.reader()), ()).into_response()
        };
        Ok(([(header::CONTENT_TYPE, JSON), (header::VARY, "accept-encoding")], answer).into_response())
    }

    async fn make(
        &self,
        key: String,
        write: impl FnOnce(&mut dyn Write) -> Result<(), ApiError> + Send + 'static,
    ) -> Result<Arc<Spool>, ApiError> {
        let entries = self.entries.clone();
        let spool = Spool::new(&self.folder);
        let make = move || {
            // Someone ahead in the lane may have asked for the same.
            if let Some(gzipped) = entries.find(&key) {
                return Ok(gzipped);
            }
            let mut out = BufWriter::new(GzEncoder::new(spool, Compression::default()));
            write(&mut out)?;
            let gzipped = Arc::new(out.into_inner().map_err(io::IntoInnerError::into_error)?.finish()?);
            entries.add(key, gzipped.clone());
            Ok(gzipped)
        };
        self.lane.run(make).await
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use futures_util::future::join_all;

    use super::*;
    use crate::background::Background;

    #[tokio::test]
    async fn an_answer_is_made_once_for_all_who_ask_until_newer_ones_push_it_out() {
        let background = Background::new().unwrap();
        let entries = Arc::new(Entries { most: 2, list: Mutex::default() });
        let cache = Cache { lane: background.lane(), folder: std::env::temp_dir(), entries };
        let made = Arc::new(AtomicUsize::new(0));
        let ask = |key: &'static str| {
            let made = made.clone();
            cache.answer(key.to_owned(), TakesGzip(false), move |out| {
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
