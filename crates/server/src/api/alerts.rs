//! Subscribing to a room's alerts.

use axum::Json;
use axum::extract::State;
use garnet_protocol::AlertChange;
use garnet_room::Room;

use super::access::require_member;
use super::extract::{App, Bearer, JsonBody, RoomCode};
use super::responses::JsonResult;

pub(super) async fn push_key(State(app): App) -> Json<String> {
    Json(app.rooms.alerts.push_key())
}

pub(super) async fn change(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    change: JsonBody<AlertChange>,
) -> JsonResult<()> {
    let key = bearer.key()?;
    let Json(change) = change?;
    app.rooms.alerts.check(&change)?;
    let set = move |room: &mut Room, _| {
        require_member(room, &key)?;
        Ok(room.change_alerts(&key, change)?)
    };
    app.rooms.with_room(&code, set).await.map(Json)
}
