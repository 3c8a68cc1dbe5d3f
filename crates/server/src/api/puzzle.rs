//! The seed of each day's puzzle. It comes from a secret of the server's, so nobody can work a later day's out.

use axum::Json;
use axum::extract::{Path, State};
use garnet_core::{Chance, message};

use super::extract::App;
use super::library::not_found;
use super::responses::JsonResult;
use crate::store::wall_clock;

/// Whole days since 1970. A day begins at midnight UTC for everyone, or those in the east could tell the others.
pub(super) fn today() -> u32 {
    (wall_clock().as_secs() / (24 * 60 * 60)) as u32
}

pub(super) async fn seed(State(app): App, Path(day): Path<String>) -> JsonResult<u32> {
    let day = day.parse::<u32>().ok().filter(|&day| day <= today());
    let day = day.ok_or_else(|| not_found(message!("no-such-puzzle")))?;
    Ok(Json(Chance::new(app.puzzle_secret.derive(&format!("day {day}"))).between(0, i32::MAX as u32)))
}
