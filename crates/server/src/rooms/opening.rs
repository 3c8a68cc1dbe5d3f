//! Bringing a stored room into memory.

use std::sync::Arc;

use axum::http::StatusCode;
use garnet_core::{Message, Reason, message};
use garnet_room::Room;

use super::RoomManager;
use super::actor::RoomActor;
use super::memory::RoomMemory;
use crate::StoreError;
use crate::error::ApiError;
use crate::store::RoomFootprint;
use crate::threads::run_blocking;

/// Why a room cannot be opened, or cannot stay open.
pub(super) enum CloseReason {
    /// Its clients are told this, and nothing more is done.
    Refused(ApiError),
    /// The database has failed, so the room is tried again later.
    StoreFailed(StoreError),
    /// The room stays closed until the server is restarted.
    Panicked,
}

pub(super) async fn open(
    rooms: &Arc<RoomManager>,
    code: &str,
) -> Result<(RoomActor, RoomMemory), CloseReason> {
    rooms.registry.check_can_open(code).map_err(CloseReason::Refused)?;
    let footprint = measure(rooms, code).await?;
    let memory = RoomMemory::reserve(&rooms.memory, footprint.bytes, footprint.is_restless).await;
    // An ordinary unfinished match opens even without a share, so that those who hold other rooms open cannot keep
    // its players out.
    let needs_share = memory.is_budgeted && (footprint.is_finished || memory.is_huge());
    if needs_share && !memory.has_share() {
        let reason = message!("too-many-large-rooms");
        return Err(CloseReason::Refused(ApiError::new(StatusCode::SERVICE_UNAVAILABLE, reason)));
    }
    let work = {
        let rooms = rooms.clone();
        let code = code.to_owned();
        move || restore(&rooms, &code)
    };
    let restored = if memory.is_budgeted {
        rooms.large_room_opener.try_run(work).await
    } else {
        run_blocking(&rooms.background.handle, work).await
    };
    let actor = restored.ok_or(CloseReason::Panicked)??;
    Ok((actor, memory))
}

async fn measure(rooms: &RoomManager, code: &str) -> Result<RoomFootprint, CloseReason> {
    let reader = rooms.store.reader();
    let owned_code = code.to_owned();
    let measured = run_blocking(&rooms.background.handle, move || reader.footprint(&owned_code)).await;
    measured.ok_or(CloseReason::Panicked)?.map_err(|error| unreadable(code, error))
}

fn restore(rooms: &RoomManager, code: &str) -> Result<RoomActor, CloseReason> {
    let loaded = rooms.store.reader().load(code).map_err(|error| unreadable(code, error))?;
    let mut room = Room::restore(rooms.services(), loaded.stored, rooms.store.now())
        .map_err(|why| unopenable(code, why.message()))?;
    if rooms.settings.model.is_some() {
        room.enable_model();
    }
    Ok(RoomActor::new(room, loaded.is_restless))
}

fn unreadable(code: &str, error: StoreError) -> CloseReason {
    match error {
        StoreError::NoRoom => CloseReason::Refused(ApiError::no_room()),
        StoreError::Json | StoreError::Io(_) => unopenable(code, message!("damaged")),
        error => CloseReason::StoreFailed(error),
    }
}

fn unopenable(code: &str, why: Message) -> CloseReason {
    tracing::error!(room = code, why = why.to_string(), "a stored room cannot be opened");
    CloseReason::Refused(ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, message!("cannot-open", why)))
}
