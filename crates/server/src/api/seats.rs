//! Taking a seat, and moving one to another token.

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use garnet_core::Refusal;
use garnet_room::{Key, Room};

use super::access::blockers_in_room;
use super::extract::{App, Bearer, JsonBody, RoomCode, Visitor};
use super::responses::JsonResult;
use crate::AppState;
use crate::credentials::Credential;
use crate::error::ApiError;
use crate::refusal::ServerRefusal;
use crate::secrets::fresh_token;
use garnet_protocol::{ClaimRequest, JoinRequest, RoomAccess, TransferRequest};

pub(super) async fn join(
    State(app): App,
    RoomCode(code): RoomCode,
    visitor: Visitor,
    request: JsonBody<JoinRequest>,
) -> JsonResult<RoomAccess> {
    let Json(JoinRequest { name, portrait }) = request?;
    let token = fresh_token();
    let key = Key::of(&token);
    let blockers = blockers_in_room(&app, &visitor, &code).await?;
    let join = move |room: &mut Room, now| {
        room.check_not_blocked_by_owner(&blockers)?;
        room.join_with_portrait(&name, key, portrait.as_deref())?;
        room.start_if_paired(now);
        Ok(())
    };
    app.rooms.with_room(&code, join).await?;
    Ok(Json(RoomAccess { code, token }))
}

pub(super) async fn claim(
    State(app): App,
    RoomCode(code): RoomCode,
    visitor: Visitor,
    request: JsonBody<ClaimRequest>,
) -> JsonResult<RoomAccess> {
    let Json(ClaimRequest { invitation, token }) = request?;
    // A host who is also to play gives the token that they have, which may be their player's.
    let credential = Credential::of(&app.rooms.store, &token, visitor.cookie()).await?;
    let key = if credential.device.is_some() { credential.key } else { key_of_new_token(&token)? };
    app.rooms.with_room(&code, move |room, _| Ok(room.claim(&invitation, key)?)).await?;
    Ok(Json(RoomAccess { code, token }))
}

pub(super) async fn transfer(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    request: JsonBody<TransferRequest>,
) -> JsonResult<RoomAccess> {
    let old = bearer.key()?;
    let Json(TransferRequest { token }) = request?;
    let new = key_of_new_token(&token)?;
    // A rematch seats the same tokens, so the transfer follows it for as long as the old token still has a seat.
    let mut rematch = transfer_in_room(&app, &code, old.clone(), new.clone()).await?;
    while let Some(rematch_code) = rematch {
        match transfer_in_room(&app, &rematch_code, old.clone(), new.clone()).await {
            Ok(next) => rematch = next,
            Err(error) if [StatusCode::UNAUTHORIZED, StatusCode::NOT_FOUND].contains(&error.status) => break,
            Err(error) => return Err(error),
        }
    }
    Ok(Json(RoomAccess { code, token }))
}

/// Gives the code of the room's rematch, if it has one.
async fn transfer_in_room(
    app: &AppState,
    code: &str,
    old: Key,
    new: Key,
) -> Result<Option<String>, ApiError> {
    let transfer = move |room: &mut Room, _| {
        room.transfer(&old, new).map_err(ApiError::unseated)?;
        Ok(room.rematch_code().map(str::to_owned))
    };
    app.rooms.with_room(code, transfer).await
}

/// The key of a token that the client drew.
fn key_of_new_token(token: &str) -> Result<Key, Refusal> {
    if token.len() != 64 || !token.bytes().all(|byte| byte.is_ascii_hexdigit()) {
        return Err(ServerRefusal::BadNewToken.into());
    }
    Ok(Key::of(token))
}
