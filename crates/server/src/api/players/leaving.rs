//! Going through the rooms of a player who has been deleted. They can have thousands, so it is done afterwards.

use std::sync::Arc;

use axum::http::StatusCode;
use garnet_core::message;
use garnet_room::Room;

use crate::api::remove_from_cache;
use crate::error::ApiError;
use crate::store::players::PlayerId;
use crate::store::players::places::{self, LeftPlace};
use crate::{AppState, threads};

/// Refuses to let a player go who is the only host of other people's unfinished room.
pub(super) async fn check_no_room_needs(app: &AppState, player: PlayerId) -> Result<(), ApiError> {
    for (code, key) in app.rooms.store.read(move |db| places::hosted_by(db, player)).await? {
        // A room that cannot be opened has no use for its host.
        if let Ok(true) = app.rooms.with_room(&code, move |room, _| Ok(room.needs_host(&key))).await {
            return Err(ApiError::new(StatusCode::CONFLICT, message!("only-host", code)));
        }
    }
    Ok(())
}

/// What a failure or a stop leaves undone is done at the next start, or after the next deletion.
pub(crate) fn forget_deleted_players(app: &Arc<AppState>) {
    let handle = app.rooms.background.handle.clone();
    let app = app.clone();
    threads::spawn(&handle, async move {
        if let Err(error) = forget_all(&app).await {
            tracing::error!(%error, "cannot take a deleted player out of their rooms");
        }
    });
}

async fn forget_all(app: &AppState) -> Result<(), ApiError> {
    while let Some(LeftPlace { id, code, key }) = app.rooms.store.read(places::next_left).await? {
        let forget = move |room: &mut Room, now| {
            room.forget(&key, now);
            Ok(())
        };
        match app.rooms.with_room(&code, forget).await {
            Err(error) if error.status == StatusCode::SERVICE_UNAVAILABLE => return Err(error),
            // A room that has gone, or that can never be opened, has nothing to change.
            Ok(()) | Err(_) => {}
        }
        remove_from_cache(app, &code);
        app.rooms.store.run(move |db| places::delete(db, id)).await?;
    }
    Ok(())
}
