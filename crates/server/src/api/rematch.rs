//! Opening a finished room's rematch.

use axum::extract::{Query, State};
use axum::http::StatusCode;
use axum::{Extension, Json};
use garnet_protocol::RoomAccess;
use garnet_room::Room;
use serde::Deserialize;

use super::access::{blockers_in_room, require_host, require_member};
use super::extract::{App, Bearer, QueryString, RoomCode, Visitor};
use super::responses::JsonResult;
use crate::guard::ClientAddress;
use crate::secrets::room_seed;
use crate::store::players::places;

#[derive(Deserialize)]
pub(super) struct RematchQuery {
    /// A game to play in place of the same one again.
    game: Option<String>,
}

pub(super) async fn open(
    State(app): App,
    Extension(client): Extension<ClientAddress>,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    visitor: Visitor,
    query: QueryString<RematchQuery>,
) -> JsonResult<RoomAccess> {
    let Query(RematchQuery { game }) = query?;
    let key = bearer.key()?;
    let token = bearer.token()?;
    let blockers = blockers_in_room(&app, &visitor, &code).await?;
    let draft = move |room: &mut Room, _| {
        require_member(room, &key)?;
        room.check_not_blocked_by_rival(&blockers)?;
        let mut next = room.rematch(&key, room_seed())?;
        if let Some(id) = game {
            if room.is_hosted() {
                require_host(room, &key)?;
            }
            next.change_game(&id)?;
        }
        Ok((room.rematch_code().map(str::to_owned), next))
    };
    let (linked_code, drafted) = app.rooms.with_room(&code, draft).await?;
    if let Some(linked_code) = &linked_code {
        match app.rooms.with_room(linked_code, |_, _| Ok(())).await {
            Ok(()) => return Ok(Json(RoomAccess { code: linked_code.clone(), token })),
            // That rematch has been deleted, so a new one takes its place.
            Err(error) if error.status == StatusCode::NOT_FOUND => {}
            Err(error) => return Err(error),
        }
    }
    app.quotas.count_room(client)?;
    let game = drafted.game_id().to_owned();
    let is_season = drafted.is_season();
    let new_code = app.rooms.add(drafted).await?;
    // If two ask at once, the first room to be linked is the rematch for both.
    let offered = new_code.clone();
    let link = move |room: &mut Room, _| Ok(room.link_rematch(offered, linked_code));
    let access = RoomAccess { code: app.rooms.with_room(&code, link).await?, token };
    if access.code == new_code {
        app.rooms
            .store
            .run(move |db| places::copy_to_rematch(db, &code, &new_code, &game, is_season))
            .await?;
    }
    Ok(Json(access))
}
