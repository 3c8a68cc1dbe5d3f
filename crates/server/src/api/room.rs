//! Looking at a room, setting its terms, and deleting it.

use axum::Json;
use axum::extract::{Query, State, WebSocketUpgrade};
use axum::http::HeaderMap;
use axum::response::Response;
use garnet_protocol::{Action, LobbyChange, RoomTerms};
use garnet_room::{Key, Room};
use serde::Deserialize;

use super::access::{require_host, require_member};
use super::extract::{App, Bearer, JsonBody, QueryString, RoomCode};
use super::replays;
use super::responses::{JsonResult, json_from_room, json_in_memory};
use crate::error::ApiError;
use crate::language::AcceptsLanguage;
use crate::socket::{self, SocketCookie};

pub(super) async fn view(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    language: AcceptsLanguage,
) -> Result<Response, ApiError> {
    let key = bearer.optional_key();
    json_from_room(&app, &code, key, language, |room, key| room.view(key).map_err(ApiError::unseated)).await
}

pub(super) async fn connect(
    State(app): App,
    RoomCode(code): RoomCode,
    headers: HeaderMap,
    upgrade: WebSocketUpgrade,
) -> Response {
    let cookie = SocketCookie { secret: app.cookies.of_socket(&headers), sign_outs: app.cookies.sign_outs() };
    socket::upgrade(upgrade, app.rooms.clone(), code, cookie)
}

#[derive(Deserialize)]
pub(super) struct ChatQuery {
    /// The number of the first line that the client has.
    before: usize,
}

pub(super) async fn chat(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    language: AcceptsLanguage,
    query: QueryString<ChatQuery>,
) -> Result<Response, ApiError> {
    let key = bearer.optional_key();
    let Query(ChatQuery { before }) = query?;
    let read = move |room: &mut Room, key: Option<&Key>| {
        room.earlier_chat(key, language.0, before).map_err(ApiError::unseated)
    };
    json_from_room(&app, &code, key, language, read).await
}

pub(super) async fn set_terms(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    AcceptsLanguage(language): AcceptsLanguage,
    terms: JsonBody<RoomTerms>,
) -> Result<Response, ApiError> {
    let key = bearer.key()?;
    let Json(terms) = terms?;
    let set = move |room: &mut Room, now| {
        require_member(room, &key)?;
        room.act(&key, "terms", Action::Lobby { change: LobbyChange::Terms { terms } }, now)?;
        Ok((room.reader(Some(&key), language), room.view(Some(&key))?))
    };
    let _permit = app.limits.room_reads.acquire(code.clone()).await?;
    let (reader, view) = app.rooms.with_room(&code, set).await?;
    Ok(json_in_memory(&reader, &view))
}

pub(super) async fn delete(State(app): App, RoomCode(code): RoomCode, bearer: Bearer) -> JsonResult<()> {
    let key = bearer.key()?;
    let delete = move |room: &mut Room, _| {
        require_host(room, &key)?;
        Ok(room.delete(&key)?)
    };
    app.rooms.with_room(&code, delete).await?;
    replays::remove_from_cache(&app, &code);
    Ok(Json(()))
}
