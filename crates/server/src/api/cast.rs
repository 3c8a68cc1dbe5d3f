//! Seating a list of names, or showing what it would seat.

use axum::Json;
use axum::extract::rejection::QueryRejection;
use axum::extract::{Query, State};
use garnet_core::Refusal;
use garnet_core::words::quote;
use garnet_room::protocol::{CastLayout, CastPreview, RoomView};
use garnet_room::{Key, Room};
use serde::{Deserialize, Serialize};

use super::hosting::require_host;
use super::{Answer, App, Bearer, Code, Upload, text};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Parameters {
    #[serde(default)]
    preview: bool,
    column: Option<usize>,
    alias: Option<usize>,
    /// Line numbers, with commas between them.
    skip: Option<String>,
}

impl Parameters {
    /// A choice must be whole. A column with no word on the headings would seat them.
    fn layout(&self) -> Result<Option<CastLayout>, Refusal> {
        if self.column.is_none() && self.alias.is_none() && self.skip.is_none() {
            return Ok(None);
        }
        let (Some(column), Some(skip)) = (self.column, &self.skip) else {
            return Err("Give both column and skip. Leave skip empty if every line is a person.".into());
        };
        let number = |line: &str| {
            line.parse().map_err(|_| format!("In skip, {} is not a line's number.", quote(line)))
        };
        let skip = skip.split_terminator(',').map(number).collect::<Result<_, _>>()?;
        Ok(Some(CastLayout { column: Some(column), alias: self.alias, skip }))
    }
}

#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Outcome {
    Seated(Box<RoomView>),
    Previewed(CastPreview),
}

pub(super) async fn add(
    State(app): App,
    Code(code): Code,
    bearer: Bearer,
    parameters: Result<Query<Parameters>, QueryRejection>,
    file: Upload,
) -> Answer<Outcome> {
    let key = Key::of(&bearer.token()?);
    let Query(parameters) = parameters?;
    let names = text(file);
    let add = move |room: &mut Room, _| {
        require_host(room, &key)?;
        let layout = parameters.layout()?;
        if parameters.preview {
            return Ok(Outcome::Previewed(room.preview_cast(&key, &names?, layout)?));
        }
        room.add_cast(&key, &names?, layout)?;
        Ok(Outcome::Seated(Box::new(room.view(Some(&key))?)))
    };
    app.hub.with_room(&code, add).await.map(Json)
}
