//! Making responses. One that can be large is written to a [`Spool`], and sent from there at the client's pace.

use std::io::{self, BufWriter, Read, Write};
use std::sync::Arc;

use axum::Json;
use axum::body::Body;
use axum::http::header;
use axum::response::{IntoResponse, Response};
use futures_util::stream;
use garnet_core::Reader;
use garnet_room::{Key, Room};
use serde::Serialize;

use super::offload::CHUNK;
use crate::AppState;
use crate::error::ApiError;
use crate::language::AcceptsLanguage;
use crate::spool::Spool;

pub(super) const JSON: &str = "application/json";
pub(super) const PLAIN: &str = "text/plain; charset=utf-8";

/// For a response with no message in it.
pub(super) type JsonResult<T> = Result<Json<T>, ApiError>;

/// Has a browser save a response as the file `garnet-NAME`.
pub(super) fn download(name: &str, content_type: &'static str, content: Response) -> Response {
    let attachment = format!("attachment; filename=\"garnet-{name}\"");
    ([(header::CONTENT_DISPOSITION, attachment.as_str()), (header::CONTENT_TYPE, content_type)], content)
        .into_response()
}

/// `held` is dropped when the body has been sent, or its client has gone.
pub(super) fn streamed(mut reader: Box<dyn Read + Send>, held: Box<dyn Send>) -> Body {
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
    let body = streamed(Box::new(spool.reader()), Box::new(held));
    ([(header::CONTENT_LENGTH, spool.size())], body).into_response()
}

/// Responds with what `read` takes from a room, as `write` writes it. A room has one such response in memory at a time.
pub(super) async fn from_room<T: Send + 'static>(
    app: &AppState,
    code: &str,
    read: impl FnOnce(&mut Room) -> Result<T, ApiError> + Send + 'static,
    write: impl FnOnce(T, &mut dyn Write) -> io::Result<()>,
) -> Result<Response, ApiError> {
    let _permit = app.limits.room_reads.acquire(code.to_owned()).await?;
    let content = app.rooms.with_room(code, |room, _| read(room)).await?;
    let mut out = BufWriter::new(Spool::new(&app.rooms.store.folder));
    write(content, &mut out)?;
    let spool = out.into_inner().map_err(io::IntoInnerError::into_error)?;
    Ok(spooled(&Arc::new(spool), ()))
}

/// It is worded for the holder of `key`, or else for a spectator.
pub(super) async fn json_from_room<T: Serialize + Send + 'static>(
    app: &AppState,
    code: &str,
    key: Option<Key>,
    AcceptsLanguage(language): AcceptsLanguage,
    read: impl FnOnce(&mut Room, Option<&Key>) -> Result<T, ApiError> + Send + 'static,
) -> Result<Response, ApiError> {
    let read = move |room: &mut Room| Ok((room.reader(key.as_ref(), language), read(room, key.as_ref())?));
    let response =
        from_room(app, code, read, |(reader, content), out| write_json(&reader, &content, out)).await?;
    Ok(([(header::CONTENT_TYPE, JSON)], response).into_response())
}

/// For a response that has messages in it, which `axum::Json` would word in English.
pub(super) fn json_in_memory(reader: &Reader, value: &impl Serialize) -> Response {
    let json = reader.sending(|| serde_json::to_vec(value)).expect("every response can be written as JSON");
    ([(header::CONTENT_TYPE, JSON)], json).into_response()
}

pub(super) fn write_json(reader: &Reader, value: &impl Serialize, out: &mut dyn Write) -> io::Result<()> {
    Ok(reader.sending(|| serde_json::to_writer(out, value))?)
}
