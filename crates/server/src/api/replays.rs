//! A finished match's replay and script. The room is opened only to learn whose token has been given.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use garnet_core::{Language, Reader, message};

use super::cache::AcceptsGzip;
use super::extract::{App, Bearer, RoomCode};
use super::responses::{PLAIN, download};
use crate::AppState;
use crate::error::ApiError;
use crate::language::AcceptsLanguage;

/// This is asked even for a cached replay, since a room can be deleted while its replay is being made.
pub(super) async fn require_finished(app: &AppState, code: &str) -> Result<(), ApiError> {
    if app.rooms.store.is_finished(code.to_owned()).await? {
        return Ok(());
    }
    Err(ApiError::new(StatusCode::NOT_FOUND, message!("no-finished-match")))
}

/// A player who gives their token is spoken to as "you".
pub(super) async fn reader_for(
    app: &AppState,
    code: &str,
    bearer: &Bearer,
    language: Language,
) -> Result<Reader, ApiError> {
    let Some(key) = bearer.optional_key() else { return Ok(Reader::new(language, None)) };
    app.rooms.with_room(code, move |room, _| Ok(room.reader(Some(&key), language))).await
}

fn replay_key(code: &str, reader: &Reader) -> String {
    format!("{code} replay {} {}", reader.language, reader.name.as_deref().unwrap_or_default())
}

fn script_key(code: &str) -> String {
    format!("{code} script")
}

pub(crate) fn remove_from_cache(app: &AppState, code: &str) {
    app.replay_cache.remove_starting_with(&format!("{code} "));
}

pub(super) async fn replay(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    AcceptsLanguage(language): AcceptsLanguage,
    gzip: AcceptsGzip,
) -> Result<Response, ApiError> {
    require_finished(&app, &code).await?;
    let reader = reader_for(&app, &code, &bearer, language).await?;
    let store = app.rooms.store.reader();
    app.replay_cache
        .respond(replay_key(&code, &reader), gzip, move |out| Ok(store.write_replay(&code, reader, out)?))
        .await
}

pub(super) async fn script(
    State(app): App,
    RoomCode(code): RoomCode,
    gzip: AcceptsGzip,
) -> Result<Response, ApiError> {
    require_finished(&app, &code).await?;
    let reader = app.rooms.store.reader();
    let name = format!("{code}.match");
    let script = app
        .replay_cache
        .respond(script_key(&code), gzip, move |out| Ok(out.write_all(reader.script(&code)?.as_bytes())?));
    Ok(download(&name, PLAIN, script.await?))
}
