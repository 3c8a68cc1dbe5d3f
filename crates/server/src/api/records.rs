//! A room's standings, ledger and results, as files to download.

use std::io::Write;

use axum::extract::{Path, State};
use axum::http::StatusCode;
use axum::response::Response;
use garnet_core::words;
use garnet_room::{Format, Room};

use super::extract::{App, RoomCode};
use super::responses::{PLAIN, download, from_room};
use crate::error::ApiError;

const CSV: &str = "text/csv; charset=utf-8";
const RECORDS: [(Format, &str); 4] = [
    (Format::Standings, "standings.csv"),
    (Format::Ledger, "ledger.csv"),
    (Format::Markdown, "results.md"),
    (Format::BbCode, "results.bbcode"),
];

pub(super) async fn record(
    State(app): App,
    RoomCode(code): RoomCode,
    Path((_, name)): Path<(String, String)>,
) -> Result<Response, ApiError> {
    let format =
        words::choose("record", &name, &RECORDS).map_err(|why| ApiError::new(StatusCode::NOT_FOUND, why))?;
    let content_type = match format {
        Format::Standings | Format::Ledger => CSV,
        Format::Markdown | Format::BbCode => PLAIN,
    };
    let read = move |room: &mut Room| Ok(room.report(format)?);
    let write = |report: String, out: &mut dyn Write| out.write_all(report.as_bytes());
    let report = from_room(&app, &code, read, write).await?;
    Ok(download(&format!("{code}-{}", words::fold(&name)), content_type, report))
}
