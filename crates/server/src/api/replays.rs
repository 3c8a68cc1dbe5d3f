//! A finished match's replay and script. Neither opens its room.

use axum::extract::State;
use axum::http::StatusCode;
use axum::response::Response;

use super::answers::TakesGzip;
use super::{App, Code, PLAIN, download};
use crate::Shared;
use crate::error::ApiError;

/// It is asked each time, since a room can be deleted while its replay is being made.
pub(super) async fn require_finished(app: &Shared, code: &str) -> Result<(), ApiError> {
    if app.hub.store.is_finished(code.to_owned()).await? {
        return Ok(());
    }
    Err(ApiError::new(StatusCode::NOT_FOUND, "There is no finished match with that code."))
}

pub(super) fn forget(app: &Shared, code: &str) {
    app.replays.forget(&format!("{code} replay"));
    app.replays.forget(&format!("{code} script"));
}

pub(super) async fn replay(State(app): App, Code(code): Code, gzip: TakesGzip) -> Result<Response, ApiError> {
    require_finished(&app, &code).await?;
    let reader = app.hub.store.reader();
    app.replays.answer(format!("{code} replay"), gzip, move |out| Ok(reader.write_replay(&code, out)?)).await
}

pub(super) async fn script(State(app): App, Code(code): Code, gzip: TakesGzip) -> Result<Response, ApiError> {
    require_finished(&app, &code).await?;
    let reader = app.hub.store.reader();
    let name = format!("{code}.match");
    let script = app.replays.answer(format!("{code} script"), gzip, move |out| {
        Ok(out.write_all(reader.script(&code)?.as_bytes())?)
    });
    Ok(download(&name, PLAIN, script.await?))
}
