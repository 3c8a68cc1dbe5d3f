//! The bounds on what a text agent is sent, and on how often it is asked.

use std::ops::RangeInclusive;

use garnet_core::SetupError;
use serde::{Deserialize, Serialize};

/// How long a prompt can be, and how many refused replies a turn can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Limits {
    /// How often an agent is asked again after a refusal.
    pub retries: u32,
    /// The longest prompt, in characters.
    pub prompt: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self { retries: 2, prompt: 24_000 }
    }
}

impl Limits {
    pub const RETRIES: RangeInclusive<u32> = 0..=10;
    pub const PROMPTS: RangeInclusive<usize> = 4_000..=2_000_000;

    pub fn check(self) -> Result<(), SetupError> {
        SetupError::unless(Self::RETRIES.contains(&self.retries), "retries", "It must be from 0 to 10.")?;
        SetupError::unless(
            Self::PROMPTS.contains(&self.prompt),
            "prompt-limit",
            "It must be from 4000 to 2000000.",
        )
    }
}
