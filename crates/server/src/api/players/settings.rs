//! A player's devices, blocks and sharing, and deleting them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use axum::Json;
use axum::extract::State;
use axum::http::StatusCode;
use garnet_core::message;
use garnet_protocol::{PlayerChange, PlayerSettings};
use garnet_room::Room;

use super::leaving::{check_no_room_needs, forget_deleted_players};
use crate::api::extract::{App, JsonBody, SignedIn};
use crate::api::library::not_found;
use crate::api::puzzle;
use crate::api::responses::JsonResult;
use crate::error::ApiError;
use crate::store::players::blocks::{self, MOST_BLOCKS};
use crate::store::players::{PlayerId, career, devices, places, profiles};
use crate::{AppState, secrets};

const SHARED_ID_LENGTH: usize = 16;
/// Older puzzles are not noted, which bounds what a player can store.
const PUZZLE_DAYS_NOTED: u32 = 400;

pub(crate) async fn settings(
    State(app): App,
    SignedIn { device, .. }: SignedIn,
) -> JsonResult<PlayerSettings> {
    Ok(Json(app.rooms.store.read(move |db| profiles::settings(db, device)).await?))
}

pub(crate) async fn change(
    State(app): App,
    SignedIn { device, .. }: SignedIn,
    change: JsonBody<PlayerChange>,
) -> JsonResult<()> {
    let store = &app.rooms.store;
    let player = device.player;
    match change?.0 {
        PlayerChange::SignOut { device: id } => {
            if !store.run(move |db| devices::sign_out(db, device, id)).await? {
                return Err(not_found(message!("no-such-device")));
            }
            app.cookies.announce_sign_outs([id]);
        }
        PlayerChange::Share { on } => {
            let id = on.then(|| secrets::fresh_letters(SHARED_ID_LENGTH));
            store.run(move |db| profiles::share(db, player, id.as_deref())).await?;
        }
        PlayerChange::Block { code, name } => block(&app, player, &code, name).await?,
        PlayerChange::Unblock { id } => store.run(move |db| blocks::remove(db, player, id)).await?,
        PlayerChange::Solved { mut days } => {
            days.retain(|day| recent_days().contains(day));
            store.check_space_for(0).await?;
            store.run(move |db| career::add_solved_days(db, player, &days)).await?;
        }
        PlayerChange::Delete => {
            check_no_room_needs(&app, player).await?;
            app.cookies.announce_sign_outs(store.run(move |db| profiles::delete(db, player)).await?);
            forget_deleted_players(&app);
        }
    }
    Ok(Json(()))
}

fn recent_days() -> RangeInclusive<u32> {
    let today = puzzle::today();
    today.saturating_sub(PUZZLE_DAYS_NOTED)..=today
}

/// Someone who holds their seat by a token alone is no player, and can only be muted.
async fn block(app: &Arc<AppState>, player: PlayerId, code: &str, name: String) -> Result<(), ApiError> {
    let code = secrets::read_code(code).ok_or_else(ApiError::no_room)?;
    let own_key = {
        let code = code.clone();
        app.rooms.store.read(move |db| places::key_in_room(db, player, &code)).await?
    };
    let own_key = own_key.ok_or_else(|| not_found(message!("not-your-place")))?;
    let mute = {
        let name = name.clone();
        move |room: &mut Room, _| Ok(room.mute_to_block(&own_key, &name)?)
    };
    let key = app.rooms.with_room(&code, mute).await?;
    let block = move |db: &_| match places::holder(db, &code, &key)? {
        Some(other) if other != player => blocks::add(db, player, other, &name),
        _ => Ok(true),
    };
    if !app.rooms.store.run(block).await? {
        return Err(ApiError::new(
            StatusCode::UNPROCESSABLE_ENTITY,
            message!("too-many-blocks", most = MOST_BLOCKS),
        ));
    }
    Ok(())
}
