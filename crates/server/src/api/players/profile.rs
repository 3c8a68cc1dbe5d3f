//! Making a player, and what each of their visits is told.

use axum::extract::{Query, State};
use axum::http::HeaderMap;
use axum::response::{IntoResponse, Response};
use axum::{Extension, Json};
use garnet_core::check_name;
use garnet_protocol::{PlayerView, ProfileChange};
use garnet_room::{RoomError, check_portrait, tag_to_store};
use serde::Deserialize;

use super::signing_in::{NewDevice, with_cookie};
use crate::api::extract::{App, JsonBody, QueryString, SignedIn, Visitor};
use crate::error::ApiError;
use crate::guard::ClientAddress;
use crate::language::AcceptsLanguage;
use crate::store::players::{PlayerId, devices, places, profiles};
use crate::{AppState, secrets};

#[derive(Deserialize)]
pub(crate) struct VisitQuery {
    /// A room whose places are wanted too, however old they are.
    room: Option<String>,
}

/// Answers null to a device that has no player.
pub(crate) async fn view(
    State(app): App,
    Visitor(signed_in): Visitor,
    headers: HeaderMap,
    query: QueryString<VisitQuery>,
) -> Result<Response, ApiError> {
    let Query(VisitQuery { room }) = query?;
    let Some(SignedIn { device, cookie }) = signed_in else { return Ok(Json(()).into_response()) };
    if !device.was_seen_lately() {
        // A full disk must not keep a player from their seats.
        let _ = app.rooms.store.run(move |db| devices::note_visit(db, device)).await;
    }
    let view = read_view(&app, device.player, room.as_deref().and_then(secrets::read_code)).await?;
    Ok(with_cookie(&app, &cookie, &headers, view))
}

pub(crate) async fn save_profile(
    State(app): App,
    Extension(client): Extension<ClientAddress>,
    Visitor(signed_in): Visitor,
    AcceptsLanguage(language): AcceptsLanguage,
    headers: HeaderMap,
    change: JsonBody<ProfileChange>,
) -> Result<Response, ApiError> {
    let change = checked(change?.0)?;
    let store = &app.rooms.store;
    if let Some(SignedIn { device, cookie }) = signed_in {
        store.run(move |db| profiles::change(db, device.player, &change)).await?;
        return Ok(with_cookie(&app, &cookie, &headers, read_view(&app, device.player, None).await?));
    }
    let device = NewDevice::of(&headers)?;
    let cookie = device.cookie.clone();
    store.check_space_for(0).await?;
    app.quotas.count_player(client)?;
    let create = move |db: &_| {
        let player = profiles::create(db, language.tag())?;
        profiles::change(db, player, &change)?;
        devices::add(db, player, &device.cookie.hash(), &device.agent)?;
        Ok(player)
    };
    let player = store.run(create).await?;
    Ok(with_cookie(&app, &cookie, &headers, read_view(&app, player, None).await?))
}

fn checked(ProfileChange { name, portrait, lang }: ProfileChange) -> Result<ProfileChange, RoomError> {
    let name =
        name.map(|name| check_name(&name, std::iter::empty())).transpose().map_err(RoomError::BadName)?;
    portrait.as_deref().map(check_portrait).transpose()?;
    let lang = lang.as_deref().map(tag_to_store);
    Ok(ProfileChange { name, portrait, lang })
}

pub(super) async fn read_view(
    app: &AppState,
    player: PlayerId,
    room: Option<String>,
) -> Result<PlayerView, ApiError> {
    let read = move |db: &_| {
        let mut listed = places::unfinished(db, player)?;
        listed.extend(places::finished(db, player, None)?);
        if let Some(code) = room {
            listed.retain(|place| place.code != code);
            listed.extend(places::in_room(db, player, &code)?);
        }
        let has_one_way_in = profiles::has_one_way_in(db, player)?;
        let needs_recovery = has_one_way_in
            && (places::has_season_under_way(db, player)? || profiles::has_record_to_lose(db, player)?);
        Ok(PlayerView {
            profile: profiles::profile(db, player)?,
            places: listed,
            has_one_way_in,
            needs_recovery,
        })
    };
    Ok(app.rooms.store.read(read).await?)
}
