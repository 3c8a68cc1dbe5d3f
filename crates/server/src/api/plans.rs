//! Checking a season's file, and showing its schedule.

use axum::Json;
use axum::extract::{Path, State};
use axum::http::StatusCode;
use garnet_core::Refusal;
use garnet_room::Room;
use garnet_season::ScheduleReview;

use super::extract::{App, Bearer, RawBody, RoomCode, text_file};
use super::responses::JsonResult;
use crate::AppState;
use crate::error::ApiError;

pub(super) async fn shipped(State(app): App, Path(id): Path<String>) -> JsonResult<ScheduleReview> {
    let Some(file) = garnet_season::shipped(&id) else {
        return Err(ApiError::new(StatusCode::NOT_FOUND, "No season with a fixed schedule has that id."));
    };
    review(&app, file.to_owned()).await
}

pub(super) async fn uploaded(State(app): App, file: RawBody) -> JsonResult<ScheduleReview> {
    review(&app, text_file(file)?).await
}

pub(super) async fn of_room(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
) -> JsonResult<ScheduleReview> {
    let key = bearer.key()?;
    let read = move |room: &mut Room, _| {
        let file = room.plan_for(&key).map_err(|why| ApiError::new(StatusCode::FORBIDDEN, why))?;
        Ok(file.to_owned())
    };
    let file = app.rooms.with_room(&code, read).await?;
    review(&app, file).await
}

async fn review(app: &AppState, file: String) -> JsonResult<ScheduleReview> {
    let catalogue = app.rooms.settings.catalogue.clone();
    let review = move || Ok(ScheduleReview::of(&file, &catalogue).map_err(Refusal::from)?);
    app.review_runner.run(review).await.map(Json)
}
