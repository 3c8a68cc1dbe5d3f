//! The API's JSON schemas.

use garnet_match::Advice;
use garnet_match::{Catalogue, Listing};
use garnet_protocol::{
    AlertChange, CastPreview, Claim, ClientMessage, Coaching, Join, NewRoom, Problem, Replay, RoomView,
    Rules, ServerMessage, Ticket, Transfer,
};
use garnet_season::Review;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value, json};

/// Everything that a client sends.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it exists for its schema")]
struct Requests {
    new_room: NewRoom,
    join: Join,
    transfer: Transfer,
    claim: Claim,
    alerts: AlertChange,
    message: ClientMessage,
}

/// Everything that the server sends.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "it exists for its schema")]
struct Responses {
    game: Listing,
    rules: Rules,
    ticket: Ticket,
    room: RoomView,
    replay: Replay,
    coaching: Coaching,
    hint: Advice,
    review: Review,
    cast: CastPreview,
    problem: Problem,
    message: ServerMessage,
}

/// JSON schemas for the API's requests and responses, and for each game's view and events.
pub fn schema(catalogue: &Catalogue) -> Value {
    let games =
        catalogue.entries().flat_map(|game| game.schemas()).map(|(id, schema)| (id, schema.to_value()));
    json!({
        "requests": SchemaSettings::draft07().for_deserialize().into_generator().into_root_schema_for::<Requests>(),
        "responses": SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<Responses>(),
        "games": games.collect::<Map<_, _>>(),
    })
}
