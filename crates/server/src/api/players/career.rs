//! A player's career, for them or for whoever they have shared it with, and all of their data as a file.

use axum::extract::{Path, State};
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use garnet_core::message;
use garnet_protocol::{Career, PlayerPlace, PlayerSettings};
use serde::Serialize;

use crate::api::extract::{App, SignedIn};
use crate::api::library::not_found;
use crate::api::responses::{JSON, JsonResult, download};
use crate::error::ApiError;
use crate::guard::ClientAddress;
use crate::store::players::career::{self, CareerReader};
use crate::store::players::{places, profiles};

pub(crate) async fn own_career(State(app): App, SignedIn { device, .. }: SignedIn) -> JsonResult<Career> {
    Ok(Json(app.rooms.store.read(move |db| career::read(db, device.player, CareerReader::Owner)).await?))
}

pub(crate) async fn shared_career(State(app): App, Path(id): Path<String>) -> JsonResult<Career> {
    let read = move |db: &_| {
        profiles::find_shared(db, &id)?
            .map(|player| career::read(db, player, CareerReader::Anyone))
            .transpose()
    };
    app.rooms.store.read(read).await?.map(Json).ok_or_else(|| not_found(message!("no-shared-career")))
}

#[derive(Serialize)]
struct PlayerData {
    career: Career,
    settings: PlayerSettings,
    places: Vec<PlayerPlace>,
}

pub(crate) async fn data(
    State(app): App,
    Extension(ClientAddress(address)): Extension<ClientAddress>,
    SignedIn { device, .. }: SignedIn,
) -> Result<Response, ApiError> {
    let _permit = app.limits.files.acquire(address).await?;
    let read = move |db: &_| {
        Ok(PlayerData {
            career: career::read(db, device.player, CareerReader::Owner)?,
            settings: profiles::settings(db, device)?,
            places: places::all(db, device.player)?,
        })
    };
    let mut data = app.rooms.store.read(read).await?;
    // They are of no use without the cookie, and would only look like secrets.
    data.places.iter_mut().for_each(|place| place.token = None);
    Ok(download("player.json", JSON, Json(data).into_response()))
}
