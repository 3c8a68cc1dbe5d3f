//! A host's routes, and a room's records.

use std::io::Read;

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use flate2::read::GzDecoder;
use garnet_core::{Refusal, words};
use garnet_room::{Dossier, Format, Key, Room};
use garnet_season::Review;
use serde::Deserialize;

use super::{Admitted, Answer, App, Bearer, Code, PLAIN, Upload, aside, bytes, download, library};
use crate::error::ApiError;
use crate::messages::Ticket;
use crate::secrets::{fresh_seed, fresh_token};
use crate::store;

/// Of an exported room, in bytes: as a file, and unpacked.
pub(super) const LARGEST_IMPORT: usize = 16 << 20;
const LARGEST_UNPACKED: usize = 96 << 20;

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
    app.hub.with_room(&code, delete).await.map(Json)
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
    let report = app.hub.with_room(&code, move |room, _| Ok(room.report(format)?)).await?;
    Ok(download(&format!("{code}-{}", words::fold(&name)), kind, report))
}

pub(super) async fn export(State(app): App, Code(code): Code, bearer: Bearer) -> Result<Response, ApiError> {
    let key = Key::of(&bearer.token()?);
    let allow = move |room: &mut Room, _| {
        require_host(room, &key)?;
        Ok(room.allow_export(&key).map(|()| key)?)
    };
    let key = app.hub.with_room(&code, allow).await?;
    let _turn = app.porter.lock().await;
    let dossier = app.hub.store.dossier(code.clone()).await?.ok_or_else(ApiError::no_room)?;
    let file = aside(move || Ok(store::pack(&dossier.for_host(&key))?)).await?;
    Ok(download(&format!("{code}.garnet"), "application/octet-stream", file))
}

pub(super) async fn import(State(app): App, _: Admitted, file: Upload) -> Answer<Ticket> {
    let (file, token, _turn) = (bytes(file)?, fresh_token(), app.porter.lock().await);
    let (venue, key, now) = (app.hub.venue(), Key::of(&token), app.hub.store.now());
    let room = aside(move || Ok(Room::import(venue, unpack(&file)?, key, fresh_seed(), now)?)).await?;
    Ok(Json(Ticket { code: app.hub.add(room).await?, token }))
}

fn unpack(file: &[u8]) -> Result<Dossier, Refusal> {
    #[derive(Deserialize)]
    struct Head {
        version: u32,
    }
    const FOREIGN: &str = "This is not a file that Garnet exported, or it has been damaged.";

    let mut json = vec![];
    if GzDecoder::new(file).take(LARGEST_UNPACKED as u64 + 1).read_to_end(&mut json).map_err(|_| FOREIGN)?
        > LARGEST_UNPACKED
    {
        return Err(format!("An exported room is at most {} MiB unpacked.", LARGEST_UNPACKED >> 20).into());
    }
    if serde_json::from_slice::<Head>(&json).map_err(|_| FOREIGN)?.version > Dossier::VERSION {
        return Err("This file is from a newer Garnet. Upgrade this server to open it.".into());
    }
    serde_json::from_slice(&json).map_err(|_| FOREIGN.into())
}
