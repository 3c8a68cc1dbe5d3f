//! A player: whoever holds a cookie, with their devices and the places that they have in rooms.

use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::PlaceResult;

/// What the site needs to know of its player at each visit.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerView {
    #[serde(flatten)]
    pub profile: Profile,
    /// The latest 100 of their places in unfinished rooms, and the latest 20 in finished ones.
    pub places: Vec<PlayerPlace>,
    /// Whether they have a season or a record that only this device's cookie leads to.
    pub needs_recovery: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Profile {
    /// It is empty until they have given one.
    pub name: String,
    /// Null until they have chosen one. A career then has the one that rooms give to their name.
    pub portrait: Option<String>,
    pub lang: String,
}

/// Makes a player, or changes one. What is left out stays as it is.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct ProfileChange {
    pub name: Option<String>,
    pub portrait: Option<String>,
    pub lang: Option<String>,
}

/// A player's seat in a room, or their place as its host.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerPlace {
    /// A later place has a higher number.
    pub number: i64,
    pub code: String,
    /// It works as a token does, but only along with the player's cookie.
    pub token: String,
    pub game: String,
    /// When it became the player's, in milliseconds since 1970.
    pub since: u64,
    /// Null until the room's match has finished.
    pub result: Option<PlaceResult>,
}

/// Names a place by its room and its token.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PlaceRequest {
    pub code: String,
    pub token: String,
}

/// Who can reach a player, and whom they have blocked.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerSettings {
    pub devices: Vec<PlayerDevice>,
    pub has_recovery_link: bool,
    /// The id under which anyone can read their career, or null while it is private.
    pub shared_as: Option<String>,
    pub blocked: Vec<BlockedPlayer>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerDevice {
    pub id: i64,
    /// The `User-Agent` with which it was added.
    pub agent: String,
    /// When it last opened the site, to the day, in milliseconds since 1970.
    pub seen: u64,
    /// Whether it is the one that asks.
    pub is_current: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct BlockedPlayer {
    pub id: i64,
    /// The name that they had in the room where they were blocked.
    pub name: String,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum PlayerChange {
    /// Signs one of the player's devices out.
    SignOut {
        device: i64,
    },
    /// Shares the player's career under a new id, or makes it private.
    Share {
        on: bool,
    },
    /// Blocks whoever has this name in a room in which the player has a seat. A room with hosts refuses it.
    Block {
        code: String,
        name: String,
    },
    Unblock {
        id: i64,
    },
    /// Notes the days, counted from 1970, whose daily puzzles the player has solved.
    Solved {
        days: Vec<u32>,
    },
    /// Deletes the player, with every room in which they were the only person.
    Delete,
}

/// Asks for a secret to put in a link.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum LinkRequest {
    /// A short code that signs one more device in, within ten minutes.
    Device,
    /// A secret that signs any number of devices in, until another is made.
    Recovery,
    /// A token for one of the player's places that needs no cookie. It works until the seat is moved, or this device
    /// is signed out.
    Seat { code: String, token: String },
}

/// Signs this device in.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct SignInRequest {
    /// A device's code, or a recovery link's secret.
    pub secret: String,
    /// If this device already has another player, whether their places and record go to the one that it signs in as.
    #[serde(default)]
    pub combine: bool,
}
