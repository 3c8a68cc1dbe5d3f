//! The API's own messages, around the room's, and the schema of them all.

use garnet_core::genius::Advice;
use garnet_core::{Catalogue, Listing};
use garnet_room::protocol::{Action, AlertChange, CastPreview, Coaching, NewRoom, Replay, RoomView, Update};
use garnet_season::Review;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

/// The body of every refusal over HTTP.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Problem {
    pub(crate) reason: String,
}

/// Asks for a free seat.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Join {
    pub(crate) name: String,
}

/// Moves a seat to a new token.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Transfer {
    /// 256 random bits as hex digits. The client draws them, so that it can ask again if the answer is lost.
    pub(crate) token: String,
}

/// Takes up an invitation.
#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct Claim {
    pub(crate) invitation: String,
    /// As for a transfer. A host who is also to play gives the token that they have.
    pub(crate) token: String,
}

/// A seat in a room. Whoever has the token holds the seat.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Ticket {
    pub(crate) code: String,
    pub(crate) token: String,
}

/// A rule page.
#[derive(Serialize, JsonSchema)]
pub(crate) struct Rules {
    pub(crate) markdown: String,
    pub(crate) html: String,
}

/// What a client sends on a room's socket.
#[derive(Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub(crate) enum ClientMessage {
    /// The first message. Without a token the client is a spectator.
    Hello {
        #[serde(default)]
        token: Option<String>,
        /// How many events the client already has.
        #[serde(default)]
        events: usize,
        /// The number of the last line of chat that it has.
        #[serde(default)]
        chat: usize,
        /// As in `visibility`.
        #[serde(default)]
        is_hidden: bool,
    },
    /// Says whether the client is out of its player's sight, as a tab in the background is. The player is still
    /// online, but is sent pushes unless another of their clients is in sight. It has no answer.
    Visibility { is_hidden: bool },
    /// Answered by `ack` or `refused` with the same id. Send it again if neither came.
    Act { id: String, action: Action },
    /// Answered by `pong`.
    Ping,
}

/// What the server sends on a room's socket.
#[derive(Serialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum ServerMessage {
    Update {
        update: Box<Update>,
    },
    /// The action is done, and on disk.
    Ack {
        id: String,
    },
    /// The id is null if the message could not be read.
    Refused {
        id: Option<String>,
        reason: String,
    },
    /// The last message on a socket. The status means what it does over HTTP: 401 is a token with no seat.
    Closed {
        status: u16,
        reason: String,
    },
    Pong,
}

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
