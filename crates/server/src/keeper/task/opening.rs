//! Bringing a stored room into memory, within the server's budget for that.

use std::sync::Arc;

use axum::http::StatusCode;
use garnet_room::Room;

use super::{End, RoomActor};
use crate::StoreError;
use crate::budget::Share;
use crate::error::ApiError;
use crate::hub::Hub;

/// In bytes of stored JSON. A smaller room costs about as much as a connection, and is not counted.
const SMALL: usize = 32 << 10;
/// Several times a whole season.
const HUGE: usize = 8 << 20;

/// What an open room costs.
pub(super) struct Weight {
    bytes: usize,
    /// Whether it leaves memory early, once it is deserted, to make way for another.
    pub(super) gives_way: bool,
    share: Option<Share>,
}

impl Weight {
    pub(super) fn is_small(&self) -> bool {
        self.bytes < SMALL
    }

    pub(super) fn is_huge(&self) -> bool {
        self.bytes > HUGE
    }

    /// Takes in that more has been stored.
    pub(super) fn grow(&mut self, changes: usize, is_restless: bool) {
        /// About what an input or a line of chat takes.
        const CHANGE: usize = 100;

        self.bytes += changes * CHANGE;
        // The budget is for rooms at rest. Ordinary ones in play must not use it up.
        if is_restless && !self.is_huge() {
            self.share = None;
        }
    }
}

pub(super) async fn open(hub: &Arc<Hub>, code: &str) -> Result<(RoomActor, Weight), End> {
    hub.admit(code).map_err(End::Closed)?;
    let measure = {
        let reader = hub.store.reader();
        let code = code.to_owned();
        move || reader.footprint(&code)
    };
    let footprint = hub.background.handle.spawn_blocking(measure).await.map_err(|_| End::Panicked)?;
    let footprint = footprint.map_err(|error| unreadable(code, error))?;

    let mut weight = Weight { bytes: footprint.bytes, gives_way: false, share: None };
    // A match whose clocks are running waits for nothing.
    weight.gives_way = !weight.is_small() && !footprint.is_restless;
    if weight.gives_way {
        weight.share = hub.budget.share(weight.bytes).await;
        // Those who hold other rooms open must not be able to keep players from an ordinary match.
        if weight.share.is_none() && (footprint.is_finished || weight.is_huge()) {
            let reason = "The server has too many large rooms open. Try again in a moment.";
            return Err(End::Closed(ApiError::new(StatusCode::SERVICE_UNAVAILABLE, reason)));
        }
    }
    let work = {
        let hub = hub.clone();
        let code = code.to_owned();
        move || restore(&hub, &code)
    };
    let keeper = if weight.gives_way {
        hub.large_rooms.try_run(work).await
    } else {
        hub.background.handle.spawn_blocking(work).await.ok()
    };
    Ok((keeper.ok_or(End::Panicked)??, weight))
}

fn restore(hub: &Hub, code: &str) -> Result<RoomActor, End> {
    let (stored, is_restless) = hub.store.reader().load(code).map_err(|error| unreadable(code, error))?;
    let room = Room::restore(hub.venue(), stored, hub.store.now())
        .map_err(|why| unopenable(code, &why.to_string()))?;
    Ok(RoomActor::new(room, is_restless))
}

fn unreadable(code: &str, error: StoreError) -> End {
    match error {
        StoreError::NoRoom => End::Closed(ApiError::no_room()),
        StoreError::Json | StoreError::Io(_) => unopenable(code, "What is stored of it is damaged."),
        error => End::Unsaved(error),
    }
}

fn unopenable(code: &str, why: &str) -> End {
    tracing::error!(room = code, why, "a stored room cannot be opened");
    End::Closed(ApiError::new(
        StatusCode::INTERNAL_SERVER_ERROR,
        format!("This room cannot be opened. {why}"),
    ))
}
