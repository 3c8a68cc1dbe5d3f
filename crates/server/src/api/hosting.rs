//! A host's routes, and a room's records.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use garnet_core::words;
use garnet_room::{Format, Key, Room};
use garnet_season::Review;

use super::answers::from_room;
use super::{Answer, App, Bearer, Code, PLAIN, download, library, replays};
use crate::error::ApiError;

const CSV: &str = "text/csv; charset=utf-8";
const RECORDS: [((Format, &str), &str); 4] = [
    ((Format::Standings, CSV), "standings.csv"),
    ((Format::Ledger, CSV), "ledger.csv"),
    ((Format::Markdown, PLAIN), "results.md"),
    ((Format::BbCode, PLAIN), "results.bbcode"),
];

fn forbidden(why: impl ToString) -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, why.to_string())
}

pub(super) fn require_host(room: &Room, key: &Key) -> Result<(), ApiError> {
    room.is_host(key).then_some(()).ok_or_else(|| forbidden("Only a host can do that."))
}

pub(super) async fn delete(State(app): App, Code(code): Code, bearer: Bearer) -> Answer<()> {
    let key = Key::of(&bearer.token()?);
    let delete = move |room: &mut Room, _| require_host(room, &key).and_then(|()| Ok(room.delete(&key)?));
    app.hub.with_room(&code, delete).await?;
    replays::forget(&app, &code);
    Ok(Json(()))
}

pub(super) async fn plan(State(app): App, Code(code): Code, bearer: Bearer) -> Answer<Review> {
    let key = Key::of(&bearer.token()?);
    let file = app
        .hub
        .with_room(&code, move |room, _| room.plan_for(&key).map(str::to_owned).map_err(forbidden))
        .await?;
    library::reviewed(app, file).await
}

pub(super) async fn record(
    State(app): App,
    Code(code): Code,
    Path((_, name)): Path<(String, String)>,
) -> Result<Response, ApiError> {
    let (format, kind) =
        words::choose("record", &name, &RECORDS).map_err(|why| ApiError::new(StatusCode::NOT_FOUND, why))?;
    let report = from_room(
        &app,
        &code,
        move |room| Ok(room.report(format)?),
        |report, out| out.write_all(report.as_bytes()),
    )
    .await?;
    Ok(download(&format!("{code}-{}", words::fold(&name)), kind, report))
}
