use std::fmt;
use std::str::FromStr;

use garnet_core::schema::JsonSchema;
use garnet_core::words;
use serde::{Deserialize, Serialize};

/// How a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Bot {
    /// Any legal move.
    Random,
    /// With evident purpose.
    Casual,
    /// As well as it can, by a solver, a search or inference.
    Genius,
}

impl Bot {
    /// From the weakest.
    pub const ALL: [Self; 3] = [Self::Random, Self::Casual, Self::Genius];

    const NAMES: [(Self, &str); 3] =
        [(Self::Random, "random"), (Self::Casual, "casual"), (Self::Genius, "genius")];
}

impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(Self::NAMES[*self as usize].1)
    }
}

impl FromStr for Bot {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        Ok(words::choose("bot", text, &Self::NAMES)?)
    }
}
