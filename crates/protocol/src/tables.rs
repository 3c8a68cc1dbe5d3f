//! Finding people to play.

use garnet_core::Tempo;
use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

/// A lobby that anyone may join. It is listed while its owner has it open and a seat is free.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ListedTable {
    pub code: String,
    pub game: String,
    /// The name of its owner, or of its first host.
    pub owner: String,
    pub is_hosted: bool,
    pub lang: String,
    pub tempo: Tempo,
    pub seated: usize,
    pub most_seats: usize,
    /// Whether it is a duel that starts as soon as someone joins.
    pub seeks_opponent: bool,
}

/// Asks for a duel with whoever else wants one.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct PairingRequest {
    /// A death match for two. Without one, it is whichever somebody is waiting for, or else Black and White.
    #[serde(default)]
    pub game: Option<String>,
    pub name: String,
    #[serde(default)]
    pub portrait: Option<String>,
}
