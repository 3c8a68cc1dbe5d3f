//! Asking what some words would mean, before they are said.

use garnet_core::Message;
use garnet_core::schema::JsonSchema;
use garnet_match::ActKind;
use serde::{Deserialize, Serialize};

/// Where something would be said: to the people named, or else in a channel, or else in the hall.
#[derive(Clone, Debug, Default)]
pub struct TalkPlace {
    pub to: Vec<String>,
    pub channel: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct UnderstandRequest {
    /// The names of those who would be told in private. Of several, the words are read as said to the first in seat order.
    #[serde(default)]
    pub to: Vec<String>,
    /// With nobody in `to`, the channel's name. It is the hall by default.
    #[serde(default)]
    pub channel: Option<String>,
    pub text: String,
}

/// What some words seem to mean.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Understanding {
    pub act: ActKind,
    /// The players whom they speak of, beside the writer.
    pub about: Vec<String>,
    /// The act as a move, or null if it could not be made now.
    #[serde(rename = "move")]
    pub text: Option<String>,
    /// That move in plain words.
    pub words: Option<Message>,
    /// Why there is no move, if the words were read as a deal that cannot be made now.
    pub obstacle: Option<Message>,
    /// Whether the move commits the writer. If so, saying the words does not make it, unless it is sent with them.
    pub is_binding: bool,
}
