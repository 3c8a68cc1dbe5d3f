//! Bringing a player to another device, or handing one of their seats to somebody else.

use axum::Json;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{IntoResponse, Response};
use garnet_core::{Message, message};
use garnet_protocol::{LinkRequest, PlayerView, Profile, SignInRequest};
use garnet_room::Key;
use rusqlite::Connection;

use super::profile::read_view;
use crate::api::extract::{App, JsonBody, SignedIn, Visitor};
use crate::api::library::not_found;
use crate::api::responses::JsonResult;
use crate::credentials::{Credential, DeviceSecret, PlayerCookies};
use crate::error::ApiError;
use crate::store::players::{PlayerId, devices, places, profiles};
use crate::{AppState, StoreError, secrets};

/// That is 47 bits. An address can try about 1,300 codes in the ten minutes for which one lasts.
const DEVICE_CODE_LENGTH: usize = 10;
const LONGEST_AGENT: usize = 256;

/// A device that is about to get a cookie.
pub(super) struct NewDevice {
    pub(super) cookie: DeviceSecret,
    pub(super) agent: String,
}

impl NewDevice {
    /// Without the player's header it is refused, or another site could sign a visitor in as somebody else.
    pub(super) fn of(request: &HeaderMap) -> Result<Self, ApiError> {
        if !PlayerCookies::are_wanted(request) {
            return Err(ApiError::new(StatusCode::FORBIDDEN, message!("needs-player-header")));
        }
        let agent = request.get(header::USER_AGENT).and_then(|agent| agent.to_str().ok()).unwrap_or_default();
        Ok(Self { cookie: DeviceSecret::fresh(), agent: agent.chars().take(LONGEST_AGENT).collect() })
    }
}

pub(super) fn with_cookie(
    app: &AppState,
    cookie: &DeviceSecret,
    request: &HeaderMap,
    view: PlayerView,
) -> Response {
    ([(header::SET_COOKIE, app.cookies.set(cookie, request))], Json(view)).into_response()
}

/// A secret is the same however a person spaces it, and in either case.
fn hash_of_typed(secret: &str) -> Key {
    let letters: String = secret.chars().filter(char::is_ascii_alphanumeric).collect();
    Key::of(&letters.to_ascii_uppercase())
}

pub(crate) async fn make_link(
    State(app): App,
    SignedIn { device, cookie }: SignedIn,
    request: JsonBody<LinkRequest>,
) -> JsonResult<String> {
    let store = &app.rooms.store;
    match request?.0 {
        LinkRequest::Device => {
            let code = secrets::fresh_letters(DEVICE_CODE_LENGTH);
            let hash = hash_of_typed(&code);
            store.run(move |db| devices::set_code(db, device, &hash)).await?;
            Ok(Json(code))
        }
        LinkRequest::Recovery => {
            let secret = secrets::fresh_token();
            let hash = hash_of_typed(&secret);
            store.run(move |db| devices::set_recovery(db, device, &hash)).await?;
            Ok(Json(secret))
        }
        LinkRequest::Seat { code, token } => {
            let code = secrets::read_code(&code).ok_or_else(ApiError::no_room)?;
            let Credential { key, .. } = Credential::of(store, &token, Some(&cookie)).await?;
            let link = cookie.link_token(&code, &key);
            let hash = Key::of(&link);
            let is_theirs = store.run(move |db| places::add_link(db, device, &code, &key, &hash)).await?;
            if is_theirs { Ok(Json(link)) } else { Err(not_found(message!("not-your-place"))) }
        }
    }
}

/// Whom a secret would sign in as. It spends nothing.
pub(crate) async fn preview_sign_in(
    State(app): App,
    request: JsonBody<SignInRequest>,
) -> JsonResult<Profile> {
    let secret = hash_of_typed(&request?.secret);
    let read = move |db: &_| {
        devices::find_by_secret(db, &secret)?.map(|player| profiles::profile(db, player)).transpose()
    };
    app.rooms.store.read(read).await?.map(Json).ok_or_else(|| refusal(message!("sign-in-refused")))
}

pub(crate) async fn sign_in(
    State(app): App,
    Visitor(current): Visitor,
    headers: HeaderMap,
    request: JsonBody<SignInRequest>,
) -> Result<Response, ApiError> {
    let Json(request) = request?;
    let new = NewDevice::of(&headers)?;
    let outcome = app.rooms.store.run(move |db| change_player(db, &request, current, new)).await?;
    match outcome {
        SignInOutcome::UnknownSecret => Err(refusal(message!("sign-in-refused"))),
        SignInOutcome::CannotCombine => Err(refusal(message!("cannot-combine"))),
        SignInOutcome::Done { player, cookie, signed_out } => {
            app.cookies.announce_sign_outs(signed_out);
            Ok(with_cookie(&app, &cookie, &headers, read_view(&app, player, None).await?))
        }
    }
}

fn refusal(reason: Message) -> ApiError {
    ApiError::new(StatusCode::FORBIDDEN, reason)
}

enum SignInOutcome {
    UnknownSecret,
    CannotCombine,
    Done { player: PlayerId, cookie: DeviceSecret, signed_out: Vec<i64> },
}

/// `current` is whoever the device is signed in as now.
fn change_player(
    db: &Connection,
    request: &SignInRequest,
    current: Option<SignedIn>,
    new: NewDevice,
) -> Result<SignInOutcome, StoreError> {
    let secret = hash_of_typed(&request.secret);
    let Some(player) = devices::find_by_secret(db, &secret)? else { return Ok(SignInOutcome::UnknownSecret) };
    let mut signed_out = vec![];
    if let Some(SignedIn { device, cookie }) = current {
        if device.player == player {
            return Ok(SignInOutcome::Done { player, cookie, signed_out });
        }
        if !request.combine {
            devices::sign_out(db, device, device.id)?;
            signed_out.push(device.id);
        } else if profiles::has_one_way_in(db, device.player)? {
            signed_out = profiles::combine(db, device.player, player)?;
        } else {
            // Otherwise one tap on a stranger's link would cost a player their other devices and their recovery link.
            return Ok(SignInOutcome::CannotCombine);
        }
    }
    devices::spend_code(db, &secret)?;
    signed_out.extend(devices::add(db, player, &new.cookie.hash(), &new.agent)?);
    Ok(SignInOutcome::Done { player, cookie: new.cookie, signed_out })
}
