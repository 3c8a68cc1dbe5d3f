//! What handlers take from a request.

use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::body::Bytes;
use axum::extract::rejection::{BytesRejection, JsonRejection, QueryRejection};
use axum::extract::{FromRequestParts, Path, Query, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use garnet_core::{Refusal, message, words};
use garnet_room::Key;

use crate::credentials::{Credential, DeviceSecret};
use crate::error::ApiError;
use crate::refusal::ServerRefusal;
use crate::store::players::PlayerId;
use crate::store::players::devices::{self, SignedInDevice};
use crate::{AppState, secrets};

pub(super) type App = State<Arc<AppState>>;

/// A body as JSON. The handler passes a rejection on with `?`, which gives it the API's form of refusal.
pub(super) type JsonBody<T> = Result<Json<T>, JsonRejection>;
/// A body as it was sent, or a rejection for the handler to pass on.
pub(super) type RawBody = Result<Bytes, BytesRejection>;
/// The query string, or a rejection for the handler to pass on.
pub(super) type QueryString<T> = Result<Query<T>, QueryRejection>;

/// A text file as it was saved: UTF-8, UTF-16 with a byte-order mark, or else refused.
pub(super) fn text_file(body: RawBody) -> Result<String, ApiError> {
    words::decode(&body?).map_err(|line| Refusal::from(ServerRefusal::NotText { line }).into())
}

/// The room's code in the path.
pub(super) struct RoomCode(pub(super) String);

impl<S: Send + Sync> FromRequestParts<S> for RoomCode {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, ApiError> {
        let Ok(Path(path)) = Path::<HashMap<String, String>>::from_request_parts(parts, state).await else {
            return Err(ApiError::no_room());
        };
        let typed = path.get("code").expect("every route of a room has {code}");
        secrets::read_code(typed).map(Self).ok_or_else(ApiError::no_room)
    }
}

/// The token in the `Authorization` header and the key that it stands for, if there is such a header.
pub(super) struct Bearer(Option<(String, Key)>);

impl FromRequestParts<Arc<AppState>> for Bearer {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self, ApiError> {
        let Some(value) = parts.headers.get(header::AUTHORIZATION) else { return Ok(Self(None)) };
        let token =
            value.to_str().ok().and_then(|value| value.strip_prefix("Bearer ")).ok_or_else(no_token)?;
        let cookie = app.cookies.of_request(&parts.headers);
        let credential = Credential::of(&app.rooms.store, token, cookie.as_ref()).await?;
        Ok(Self(Some((token.to_owned(), credential.key))))
    }
}

impl Bearer {
    pub(super) fn token(self) -> Result<String, ApiError> {
        self.0.map(|(token, _)| token).ok_or_else(no_token)
    }

    pub(super) fn key(&self) -> Result<Key, ApiError> {
        self.optional_key().ok_or_else(no_token)
    }

    /// `None` for a spectator.
    pub(super) fn optional_key(&self) -> Option<Key> {
        self.0.as_ref().map(|(_, key)| key.clone())
    }
}

/// A request from a device that is signed in as a player. Any other is refused.
pub(super) struct SignedIn {
    pub(super) device: SignedInDevice,
    pub(super) cookie: DeviceSecret,
}

impl FromRequestParts<Arc<AppState>> for SignedIn {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self, ApiError> {
        let Visitor(signed_in) = Visitor::from_request_parts(parts, app).await?;
        signed_in.ok_or_else(ApiError::signed_out)
    }
}

/// A request from anyone, who may be signed in.
pub(super) struct Visitor(pub(super) Option<SignedIn>);

impl FromRequestParts<Arc<AppState>> for Visitor {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self, ApiError> {
        let Some(cookie) = app.cookies.of_request(&parts.headers) else { return Ok(Self(None)) };
        let hash = cookie.hash();
        let device = app.rooms.store.read(move |db| devices::find(db, &hash)).await?;
        Ok(Self(device.map(|device| SignedIn { device, cookie })))
    }
}

impl Visitor {
    pub(super) fn player(&self) -> Option<PlayerId> {
        self.0.as_ref().map(|signed_in| signed_in.device.player)
    }

    pub(super) fn cookie(&self) -> Option<&DeviceSecret> {
        self.0.as_ref().map(|signed_in| &signed_in.cookie)
    }
}

fn no_token() -> ApiError {
    ApiError::new(StatusCode::UNAUTHORIZED, message!("no-token"))
}

/// Proof that the sender may open a room. It is checked before their body is read.
pub(super) struct MayOpenRoom;

impl FromRequestParts<Arc<AppState>> for MayOpenRoom {
    type Rejection = ApiError;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<AppState>) -> Result<Self, ApiError> {
        let bearer = Bearer::from_request_parts(parts, app).await?;
        if app.room_key.is_some() && app.room_key != bearer.optional_key() {
            return Err(ApiError::new(StatusCode::UNAUTHORIZED, message!("needs-room-key")));
        }
        Ok(Self)
    }
}
