//! Checking a season's file, and showing its schedule.

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use garnet_core::{Reason, Refusal, message};
use garnet_room::Room;
use garnet_season::ScheduleReview;

use super::extract::{App, Bearer, RawBody, RoomCode, text_file};
use super::responses::json_in_memory;
use crate::AppState;
use crate::error::ApiError;
use crate::language::AcceptsLanguage;

pub(super) async fn shipped(
    State(app): App,
    Path(id): Path<String>,
    language: AcceptsLanguage,
) -> Result<Response, ApiError> {
    let Some(file) = garnet_season::shipped(&id) else {
        return Err(ApiError::new(StatusCode::NOT_FOUND, message!("no-such-season")));
    };
    review(&app, language, file.to_owned()).await
}

pub(super) async fn uploaded(
    State(app): App,
    language: AcceptsLanguage,
    file: RawBody,
) -> Result<Response, ApiError> {
    review(&app, language, text_file(file)?).await
}

pub(super) async fn of_room(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    language: AcceptsLanguage,
) -> Result<Response, ApiError> {
    let key = bearer.key()?;
    let read = move |room: &mut Room, _| {
        let file = room.plan_for(&key).map_err(|why| ApiError::new(StatusCode::FORBIDDEN, why.message()))?;
        Ok(file.to_owned())
    };
    let file = app.rooms.with_room(&code, read).await?;
    review(&app, language, file).await
}

async fn review(app: &AppState, language: AcceptsLanguage, file: String) -> Result<Response, ApiError> {
    let catalogue = app.rooms.settings.catalogue.clone();
    let check =
        move || ScheduleReview::of(&file, &catalogue).map_err(|why| ApiError::from(Refusal::from(why)));
    let review = app.review_runner.run(check).await?;
    Ok(json_in_memory(&language.reader(), &review))
}
