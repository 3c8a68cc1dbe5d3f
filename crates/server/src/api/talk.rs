//! What a player could say, and what their own words would mean.

use axum::Json;
use axum::extract::{Query, State};
use axum::response::Response;
use garnet_protocol::{TalkPlace, UnderstandRequest};
use garnet_room::Room;
use serde::Deserialize;

use super::access::require_member;
use super::extract::{App, Bearer, JsonBody, QueryString, RoomCode};
use super::responses::json_in_memory;
use crate::error::ApiError;
use crate::language::AcceptsLanguage;

#[derive(Deserialize)]
pub(super) struct OptionsQuery {
    to: Option<String>,
    channel: Option<String>,
}

pub(super) async fn options(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    AcceptsLanguage(language): AcceptsLanguage,
    query: QueryString<OptionsQuery>,
) -> Result<Response, ApiError> {
    let key = bearer.key()?;
    let Query(OptionsQuery { to, channel }) = query?;
    let place = TalkPlace { to: to.into_iter().collect(), channel };
    let read = move |room: &mut Room, _| {
        require_member(room, &key)?;
        Ok((room.reader(Some(&key), language), room.talk_options(&key, &place)?))
    };
    let _permit = app.limits.room_reads.acquire(code.clone()).await?;
    let (reader, options) = app.rooms.with_room(&code, read).await?;
    Ok(json_in_memory(&reader, &options))
}

pub(super) async fn understand(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    AcceptsLanguage(language): AcceptsLanguage,
    request: JsonBody<UnderstandRequest>,
) -> Result<Response, ApiError> {
    let key = bearer.key()?;
    let Json(UnderstandRequest { to, channel, text }) = request?;
    let place = TalkPlace { to, channel };
    if app.rooms.settings.model.is_some() {
        let (key, place, text) = (key.clone(), place.clone(), text.clone());
        let find_job = move |room: &mut Room, _| {
            require_member(room, &key)?;
            Ok(room.reading_job(&key, &place, &text)?)
        };
        // No permit to read the room is held meanwhile, so nobody else waits for the model.
        if let Some(job) = app.rooms.with_room(&code, find_job).await? {
            app.rooms.clone().run_model_job(code.clone(), job).await;
        }
    }
    let read = move |room: &mut Room, _| {
        require_member(room, &key)?;
        Ok((room.reader(Some(&key), language), room.understand(&key, &place, &text)?))
    };
    let _permit = app.limits.room_reads.acquire(code.clone()).await?;
    let (reader, understanding) = app.rooms.with_room(&code, read).await?;
    Ok(json_in_memory(&reader, &understanding))
}
