//! The messages on a room's WebSocket.

use garnet_core::Message;
use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{Action, Update};

/// What a client sends on a room's socket.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum ClientMessage {
    /// The first message. Without a token the client is a spectator.
    Hello {
        #[serde(default)]
        token: Option<String>,
        /// How many events the client already has.
        #[serde(default)]
        events: usize,
        /// The number of the last line of chat that the client has.
        #[serde(default)]
        chat: usize,
        /// Whether the client is out of its player's sight. See `visibility`.
        // It is left out when false, since the first release's servers refuse it as an unknown field.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        #[schemars(!skip_serializing_if)]
        is_hidden: bool,
        /// The language of all that the client is sent, such as `ko`. Without one that Garnet speaks, it is English.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        lang: Option<String>,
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
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ServerMessage {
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
        reason: Message,
    },
    /// The last message on a socket. The status means what it does over HTTP: 401 is a token with no seat.
    Closed {
        status: u16,
        reason: Message,
    },
    Pong,
    /// What a client makes of a kind of message that a later release has added. It is never sent.
    #[serde(other, skip_serializing)]
    #[schemars(skip)]
    Unknown,
}
