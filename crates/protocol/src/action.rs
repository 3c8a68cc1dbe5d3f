//! What a seat or a host asks of a room.

use garnet_core::schema::JsonSchema;
use garnet_match::Bot;
use serde::{Deserialize, Serialize};

use crate::{HostOrder, RoomTerms};

/// The longest line of chat, in characters.
pub const LONGEST_LINE: usize = 500;

/// What a seat or a host can ask of its room.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Action {
    /// A move in the game's notation, answering the prompt with this id.
    Move {
        prompt: u32,
        text: String,
    },
    Say {
        channel: String,
        text: String,
        /// A deal, a speech act or a gift that the words stand for, and that the player has confirmed.
        #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
        meaning: Option<String>,
    },
    /// Speaks in the private room whose other members have these names.
    Whisper {
        to: Vec<String>,
        text: String,
        /// As for `say`.
        #[serde(rename = "move", default, skip_serializing_if = "Option::is_none")]
        meaning: Option<String>,
    },
    /// Says that the player has read the summary. The board is covered until everyone has, or, if there are several people,
    /// 45 seconds pass.
    Begin,
    /// Has the bots play without pauses until the player is next wanted. See `can_hurry`.
    Hurry,
    /// For the owner or a host: sets the room's `lang`. A language that Garnet does not speak is English.
    Language {
        lang: String,
    },
    /// Changes the player's portrait, at any time, to one that nobody else in the room has.
    Portrait {
        portrait: String,
    },
    /// Adds a person to the player's own `muted`, or takes them off it. Nobody else is told.
    Mute {
        name: String,
        on: bool,
    },
    /// For the owner, once the match has started: hands a person's seat to a bot. A duellist cannot remove their rival.
    Remove {
        name: String,
    },
    Lobby {
        change: LobbyChange,
    },
    Host {
        order: HostOrder,
    },
}

/// A change before the start. Anyone can remove themselves, and the rest is for the room's owner or hosts.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum LobbyChange {
    Terms {
        terms: RoomTerms,
    },
    /// Seats bots until there are this many seats.
    Fill {
        seats: usize,
        bot: Bot,
    },
    Remove {
        name: String,
    },
    /// Moves someone up one seat. Competitors take the first seats.
    Promote {
        name: String,
    },
    /// Lists the room for anyone to join, or makes it private again.
    List {
        on: bool,
    },
    Start,
}
