//! Giving a player the seats that their tokens hold, and listing those whose matches are over.

use axum::Json;
use axum::extract::{Query, State};
use axum::http::StatusCode;
use garnet_core::message;
use garnet_protocol::{PlaceRequest, PlayerPlace, RoomAccess};
use garnet_room::{Key, Room};
use serde::Deserialize;

use crate::api::access::require_member;
use crate::api::extract::{App, JsonBody, QueryString, SignedIn};
use crate::api::responses::JsonResult;
use crate::credentials::{Credential, is_link_token};
use crate::error::ApiError;
use crate::store::players::places::{self, NewPlace};
use crate::store::players::{PlayerId, results};
use crate::{AppState, secrets};

/// The token that was given goes on working.
pub(crate) async fn adopt(
    State(app): App,
    signed_in: SignedIn,
    request: JsonBody<PlaceRequest>,
) -> JsonResult<RoomAccess> {
    let Json(PlaceRequest { code, token }) = request?;
    let code = secrets::read_code(&code).ok_or_else(ApiError::no_room)?;
    if is_link_token(&token) {
        return Err(another_players());
    }
    let credential = Credential::of(&app.rooms.store, &token, Some(&signed_in.cookie)).await?;
    adopt_key(&app, signed_in.device.player, code, credential.key).await.map(Json)
}

pub(crate) async fn adopt_key(
    app: &AppState,
    player: PlayerId,
    code: String,
    key: Key,
) -> Result<RoomAccess, ApiError> {
    let access = RoomAccess { code: code.clone(), token: secrets::players_token(&key) };
    let describe = move |room: &mut Room, _| {
        require_member(room, &key)?;
        Ok(NewPlace {
            seat: room.seat_name(&key).map(str::to_owned),
            is_host: room.is_host(&key),
            game: room.game_id().to_owned(),
            is_season: room.is_season(),
            is_from_start: room.is_before_play(),
            code,
            key,
        })
    };
    let place = app.rooms.with_room(&access.code, describe).await?;
    if !app.rooms.store.run(move |db| places::adopt(db, player, &place)).await? {
        return Err(another_players());
    }
    // Asked only now, since the match could have finished just before the place was stored.
    if let Some(finished) = app.rooms.with_room(&access.code, |room, _| Ok(room.results())).await? {
        let code = access.code.clone();
        app.rooms.store.run(move |db| results::record(db, &code, &finished)).await?;
    }
    Ok(access)
}

fn another_players() -> ApiError {
    ApiError::new(StatusCode::CONFLICT, message!("another-players-place"))
}

#[derive(Deserialize)]
pub(crate) struct PageQuery {
    /// The number of the last place on the page before.
    before: Option<i64>,
}

pub(crate) async fn finished_places(
    State(app): App,
    SignedIn { device, .. }: SignedIn,
    query: QueryString<PageQuery>,
) -> JsonResult<Vec<PlayerPlace>> {
    let Query(PageQuery { before }) = query?;
    Ok(Json(app.rooms.store.read(move |db| places::finished(db, device.player, before)).await?))
}
