//! Seating a list of names.

use axum::Json;
use axum::extract::State;
use garnet_room::protocol::RoomView;
use garnet_room::{Key, Room};

use super::hosting::require_host;
use super::{Answer, App, Bearer, Code, Upload, text};

pub(super) async fn add(State(app): App, Code(code): Code, bearer: Bearer, file: Upload) -> Answer<RoomView> {
    let (key, names) = (Key::of(&bearer.token()?), text(file));
    let add = move |room: &mut Room, _| {
        require_host(room, &key)?;
        room.add_cast(&key, &names?)?;
        Ok(room.view(Some(&key))?)
    };
    app.hub.with_room(&code, add).await.map(Json)
}
