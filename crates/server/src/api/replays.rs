//! A finished match's replay and script. Neither opens its room.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;
use garnet_core::{Language, message};

use super::cache::AcceptsGzip;
use super::extract::{App, RoomCode};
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

fn replay_key(code: &str, language: Language) -> String {
    format!("{code} replay {language}")
}

fn script_key(code: &str) -> String {
    format!("{code} script")
}

pub(super) fn remove_from_cache(app: &AppState, code: &str) {
    for language in Language::all() {
        app.replay_cache.remove(&replay_key(code, language));
    }
    app.replay_cache.remove(&script_key(code));
}

pub(super) async fn replay(
    State(app): App,
    RoomCode(code): RoomCode,
    AcceptsLanguage(language): AcceptsLanguage,
    gzip: AcceptsGzip,
) -> Result<Response, ApiError> {
    require_finished(&app, &code).await?;
    let reader = app.rooms.store.reader();
    app.replay_cache
        .respond(replay_key(&code, language), gzip, move |out| Ok(reader.write_replay(&code, language, out)?))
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
