//! Refusals over HTTP.

use axum::Json;
use axum::extract::rejection::{BytesRejection, JsonRejection, QueryRejection};
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use garnet_core::{Reason, Refusal};
use garnet_protocol::ErrorBody;
use garnet_room::RoomError;

use crate::StoreError;
use crate::threads::WorkPanicked;

#[derive(Clone, Debug, thiserror::Error)]
#[error("{reason}")]
pub(crate) struct ApiError {
    pub(crate) status: StatusCode,
    pub(crate) reason: String,
}

impl Reason for ApiError {}

impl ApiError {
    pub(crate) fn new(status: StatusCode, reason: impl ToString) -> Self {
        Self { status, reason: reason.to_string() }
    }

    pub(crate) fn no_room() -> Self {
        Self::new(StatusCode::NOT_FOUND, "There is no room with that code.")
    }

    pub(crate) fn unavailable() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "The server could not save or load that. Try again.")
    }

    pub(crate) fn stopping() -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, "The server is stopping. Play goes on when it is back.")
    }

    /// For a token that holds no seat.
    pub(crate) fn unseated(refusal: impl ToString) -> Self {
        Self::new(StatusCode::UNAUTHORIZED, refusal)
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
        Self::new(rejection.status(), rejection.body_text())
    }
}

impl From<JsonRejection> for ApiError {
    fn from(rejection: JsonRejection) -> Self {
        Self::new(rejection.status(), rejection.body_text())
    }
}

impl From<QueryRejection> for ApiError {
    fn from(rejection: QueryRejection) -> Self {
        Self::new(rejection.status(), rejection.body_text())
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
            StoreError::Full => Self::new(
                StatusCode::SERVICE_UNAVAILABLE,
                "The server's disk is full, so that was not done. The clocks stand still until there is room.",
            ),
            error => {
                tracing::error!(%error, "the database failed");
                Self::unavailable()
            }
        }
    }
}

impl IntoResponse for ApiError {
    fn into_response(self) -> Response {
        (self.status, Json(ErrorBody { reason: self.reason })).into_response()
    }
}
