//! Refusals over HTTP.

use axum::Extension;
use axum::extract::rejection::{BytesRejection, JsonRejection, QueryRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use garnet_core::{Message, Reason, Refusal, message};
use garnet_room::RoomError;

use crate::StoreError;
use crate::store::LARGEST_ROOM_WHEN_SHORT;
use crate::threads::WorkPanicked;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{reason}")]
pub(crate) struct ApiError {
    pub(crate) status: StatusCode,
    pub(crate) reason: Message,
}

impl Reason for ApiError {
    fn message(&self) -> Message {
        self.reason.clone()
    }
}

impl ApiError {
    pub(crate) fn new(status: StatusCode, reason: impl Into<Message>) -> Self {
        Self { status, reason: reason.into() }
    }

    pub(crate) fn no_room() -> Self {
        Self::new(StatusCode::NOT_FOUND, message!("no-room"))
    }

    pub(crate) fn unavailable() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message!("unavailable"))
    }

    pub(crate) fn stopping() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, message!("stopping"))
    }

    pub(crate) fn signed_out() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, message!("signed-out"))
    }

    /// For a token that holds no seat.
    pub(crate) fn unseated(refusal: RoomError) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, refusal.message())
    }
}

impl From<WorkPanicked> for ApiError {
    fn from(_: WorkPanicked) -> Self {
        Self::unavailable()
    }
}

impl From<RoomError> for ApiError {
    fn from(error: RoomError) -> Self {
        Refusal::from(error).into()
    }
}

impl From<Refusal> for ApiError {
    fn from(refusal: Refusal) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, refusal)
    }
}

impl From<BytesRejection> for ApiError {
    fn from(rejection: BytesRejection) -> Self {
        Self::new(rejection.status(), message!("request-unreadable", cause = rejection.body_text()))
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        Self::new(rejection.status(), message!("request-unreadable", cause = rejection.body_text()))
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(rejection.status(), message!("request-unreadable", cause = rejection.body_text()))
    }
}

impl From<std::io::Error> for ApiError {
    fn from(error: std::io::Error) -> Self {
        StoreError::from(error).into()
    }
}

impl From<StoreError> for ApiError {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::NoRoom => Self::no_room(),
            StoreError::Full => Self::new(StatusCode::SERVICE_UNAVAILABLE, message!("disk-full")),
            StoreError::NoSpaceForRoom => {
                Self::new(StatusCode::INSUFFICIENT_STORAGE, message!("no-space-for-room"))
            }
            StoreError::RoomTooLarge => {
                let mb = LARGEST_ROOM_WHEN_SHORT / 1_000_000;
                Self::new(StatusCode::SERVICE_UNAVAILABLE, message!("room-too-large", mb))
            }
            error => {
                tracing::error!(%error, "the database failed");
                Self::unavailable()
            }
        }
    }
}

/// The response has no body yet. The [guard](crate::guard) words it, since that knows the request's language.
impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Extension(self)).into_response()
    }
}
