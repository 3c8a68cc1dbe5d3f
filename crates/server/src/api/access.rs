//! Who may use a room's routes.

use axum::http::StatusCode;
use garnet_core::Reason;
use garnet_room::{Key, Room, RoomError};

use crate::error::ApiError;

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
