//! A player: whoever holds a cookie, with their devices and the places that they have in rooms.

use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::{PlaceResult, Profile};

/// What the site needs to know of its player at each visit.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct PlayerView {
    #[serde(flatten)]
    pub profile: Profile,
    /// 100 of their places in unfinished rooms, seasons first, and the latest 20 in finished ones.
    pub places: Vec<PlayerPlace>,
    /// Whether this is their only device, and they have no recovery link.
    pub has_one_way_in: bool,
    /// Whether that is so, and they have a season or a record to lose.
    pub needs_recovery: bool,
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
    /// It works as a token does, but only along with the player's cookie. Null if the place is no longer theirs.
    pub token: Option<String>,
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
    /// In milliseconds since 1970.
    pub added: u64,
    /// When it last opened the site, to the day.
    pub seen: u64,
    /// Whether the recovery link was made on it. That link ends if another device signs it out.
    pub made_recovery: bool,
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
    /// Deletes the player, with every room in which they were the only person. It is refused while they are the
    /// only host of other people's unfinished room.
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
    /// It is refused unless that player `has_one_way_in`.
    #[serde(default)]
    pub combine: bool,
}
