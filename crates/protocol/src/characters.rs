//! The invented contestants whom bots play.

use garnet_core::Message;
use garnet_core::schema::JsonSchema;
use serde::{Deserialize, Serialize};

/// A contestant whom bots play. They are fiction, and the same in every match.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct CharacterView {
    pub id: String,
    pub name: Message,
    /// What they do for a living.
    pub calling: Message,
    pub about: Message,
    /// What they are known for. How well a bot plays is up to its level alone.
    pub good_at: Vec<NamedGame>,
    pub bad_at: Vec<NamedGame>,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct NamedGame {
    pub id: String,
    pub name: Message,
}
