//! Who may use a room's routes.

use axum::http::StatusCode;
use garnet_core::Reason;
use garnet_room::{Key, Room, RoomError};

use super::extract::Visitor;
use crate::AppState;
use crate::error::ApiError;
use crate::store::players::blocks;

/// Refuses a key that is neither a player's nor a host's.
pub(super) fn require_member(room: &Room, key: &Key) -> Result<(), ApiError> {
    room.viewer(Some(key)).map_err(ApiError::unseated)?;
    Ok(())
}

pub(super) fn require_host(room: &Room, key: &Key) -> Result<(), ApiError> {
    if !room.is_host(key) {
        return Err(ApiError::new(StatusCode::FORBIDDEN, RoomError::NeedsHost.message()));
    }
    Ok(())
}

/// The keys in a room whose players have blocked the visitor.
pub(super) async fn blockers_in_room(
    app: &AppState,
    visitor: &Visitor,
    code: &str,
) -> Result<Vec<Key>, ApiError> {
    let Some(player) = visitor.player() else { return Ok(vec![]) };
    let code = code.to_owned();
    Ok(app.rooms.store.read(move |db| blocks::blockers_in_room(db, player, &code)).await?)
}
