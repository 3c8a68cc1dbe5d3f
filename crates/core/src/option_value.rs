//! An option's value as data, so that no client has to read its text.

use serde::{Deserialize, Serialize};

use crate::Message;
use crate::schema::JsonSchema;

/// What an option is set to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum ShownOption {
    Switch {
        is_on: bool,
    },
    /// A list of words, which is not sent itself.
    Words {
        count: usize,
    },
    Items {
        given: Vec<GivenItem>,
    },
    /// A length of time, as it was typed and in words.
    Duration {
        text: String,
        words: Message,
    },
    /// A secret or a season's file.
    Hidden,
    /// Any other value, and one that cannot be read, as it was typed.
    Text {
        text: String,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct GivenItem {
    /// A name, which in a lobby may be nobody's yet.
    pub holder: String,
    /// The item's id.
    pub item: String,
}
