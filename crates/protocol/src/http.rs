//! The bodies that are sent only over HTTP.

use garnet_core::Message;
use garnet_core::schema::JsonSchema;
use garnet_match::Bot;
use serde::{Deserialize, Serialize};

use crate::RoomTerms;

/// A request for a room.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct NewRoom {
    pub game: String,
    /// The creator's name.
    pub name: String,
    #[serde(default)]
    pub terms: RoomTerms,
    /// Fills every other seat with this bot, and starts at once.
    #[serde(default)]
    pub against: Option<Bot>,
    /// In a death match, plays this rung of its ladder, from 1, and starts at once.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rung: Option<usize>,
    /// Makes the creator a host, with no seat.
    #[serde(default)]
    pub hosting: bool,
    /// The room's language, such as `ko`. Without one, it is that of the request's `Accept-Language`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub lang: Option<String>,
    /// The id of the portrait that the creator would like.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<String>,
    /// Draws the room's bots by lot from all the characters, and names them in the room's language. Otherwise they are
    /// Onyx, Jade, Opal and so on, so that an option can name one before it is seated.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub draws_bots: bool,
}

/// Asks for a free seat.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Join")]
pub struct JoinRequest {
    pub name: String,
    /// The id of the portrait that the player would like. If somebody has it, they get a free one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub portrait: Option<String>,
}

/// Moves a seat to a new token.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Transfer")]
pub struct TransferRequest {
    /// 256 random bits as hex digits. The client draws them, so that it can ask again if the answer is lost.
    pub token: String,
}

/// Takes up an invitation.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
#[schemars(rename = "Claim")]
pub struct ClaimRequest {
    pub invitation: String,
    /// 256 random bits as hex digits, which the client draws. A host who is also to play gives the token that they have.
    pub token: String,
}

/// A seat in a room. Whoever has the token holds the seat.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Ticket")]
pub struct RoomAccess {
    pub code: String,
    pub token: String,
}

/// A rule page.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Rules")]
pub struct RulePage {
    pub markdown: String,
    pub html: String,
}

/// The body of every refusal over HTTP.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Problem")]
pub struct ErrorBody {
    pub reason: Message,
}
