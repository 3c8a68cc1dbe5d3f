//! Seating a list of names, or showing what it would seat.

use axum::extract::{Query, State};
use axum::response::Response;
use garnet_core::Refusal;
use garnet_protocol::{CastLayout, CastPreview, RoomView};
use garnet_room::Room;
use serde::{Deserialize, Serialize};

use super::access::require_host;
use super::extract::{App, Bearer, QueryString, RawBody, RoomCode, text_file};
use super::responses::json_in_memory;
use crate::error::ApiError;
use crate::language::AcceptsLanguage;
use crate::refusal::ServerRefusal;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct CastQuery {
    #[serde(default)]
    preview: bool,
    column: Option<usize>,
    alias: Option<usize>,
    /// The numbers of the lines that are not people, with commas between them.
    skip: Option<String>,
}

impl CastQuery {
    /// `None` leaves the layout to be worked out. `column` needs `skip` too, or a line of headings would be seated.
    fn layout(&self) -> Result<Option<CastLayout>, Refusal> {
        if self.column.is_none() && self.alias.is_none() && self.skip.is_none() {
            return Ok(None);
        }
        let (Some(column), Some(skip)) = (self.column, &self.skip) else {
            return Err(ServerRefusal::ColumnWithoutSkip.into());
        };
        let number = |line: &str| line.parse().map_err(|_| ServerRefusal::BadSkippedLine(line.to_owned()));
        let skip = skip.split_terminator(',').map(number).collect::<Result<_, _>>()?;
        Ok(Some(CastLayout { column: Some(column), alias: self.alias, skip }))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
enum CastResponse {
    Seated(Box<RoomView>),
    Previewed(CastPreview),
}

pub(super) async fn add(
    State(app): App,
    RoomCode(code): RoomCode,
    bearer: Bearer,
    AcceptsLanguage(language): AcceptsLanguage,
    query: QueryString<CastQuery>,
    file: RawBody,
) -> Result<Response, ApiError> {
    let key = bearer.key()?;
    let Query(query) = query?;
    // A file that cannot be read is refused only after the sender is known to be a host.
    let names = text_file(file);
    let add = move |room: &mut Room, _| {
        require_host(room, &key)?;
        let layout = query.layout()?;
        let response = if query.preview {
            CastResponse::Previewed(room.preview_cast(&key, &names?, layout)?)
        } else {
            room.add_cast(&key, &names?, layout)?;
            CastResponse::Seated(Box::new(room.view(Some(&key))?))
        };
        Ok((room.reader(Some(&key), language), response))
    };
    let (reader, response) = app.rooms.with_room(&code, add).await?;
    Ok(json_in_memory(&reader, &response))
}
