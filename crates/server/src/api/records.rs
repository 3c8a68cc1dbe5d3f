//! A room's standings, ledger and results, as files to download.

use std::io::Write;

use axum::extract::{Path, Query, State};
use axum::http::StatusCode;
use axum::response::Response;
use garnet_core::{Language, words};
use garnet_room::{ReportFormat, Room};
use serde::Deserialize;

use super::extract::{App, QueryString, RoomCode};
use super::responses::{PLAIN, download, from_room};
use crate::error::ApiError;
use crate::language::AcceptsLanguage;

const CSV: &str = "text/csv; charset=utf-8";
const RECORDS: [(ReportFormat, &str); 4] = [
    (ReportFormat::Standings, "standings.csv"),
    (ReportFormat::Ledger, "ledger.csv"),
    (ReportFormat::Markdown, "results.md"),
    (ReportFormat::BbCode, "results.bbcode"),
];

#[derive(Deserialize)]
pub(super) struct RecordQuery {
    /// A link cannot set `Accept-Language`, so the site names its language here.
    lang: Option<String>,
}

pub(super) async fn record(
    State(app): App,
    RoomCode(code): RoomCode,
    Path((_, name)): Path<(String, String)>,
    AcceptsLanguage(accepted): AcceptsLanguage,
    query: QueryString<RecordQuery>,
) -> Result<Response, ApiError> {
    let Query(RecordQuery { lang }) = query?;
    let language = lang.as_deref().and_then(Language::nearest).unwrap_or(accepted);
    let format =
        words::choose("record", &name, &RECORDS).map_err(|why| ApiError::new(StatusCode::NOT_FOUND, why))?;
    let content_type = match format {
        ReportFormat::Standings | ReportFormat::Ledger => CSV,
        ReportFormat::Markdown | ReportFormat::BbCode => PLAIN,
    };
    let read = move |room: &mut Room| Ok(room.report(format, language)?);
    let write = |report: String, out: &mut dyn Write| out.write_all(report.as_bytes());
    let report = from_room(&app, &code, read, write).await?;
    Ok(download(&format!("{code}-{}", words::fold(&name)), content_type, report))
}
