//! Learning a game by playing a few moves of it, away from any room.

use garnet_core::Message;
use garnet_core::notation::SlotValue;
use garnet_core::schema::JsonSchema;
use serde::Serialize;

use crate::ReplayFrame;

/// A few moves of a match that is always the same, as the learner's seat sees them.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PracticeRound {
    /// The name of the learner's seat.
    pub learner: String,
    /// The position before the first step.
    pub opening: ReplayFrame,
    pub steps: Vec<PracticeStep>,
    /// What to say after the last step.
    pub closing: Message,
}

/// One move that the learner is asked to make.
#[derive(Clone, Debug, Serialize, JsonSchema)]
pub struct PracticeStep {
    /// What to do, and why.
    pub prompt: Message,
    /// The move's usage, such as `play TILE`.
    pub usage: &'static str,
    /// The value in each of its slots.
    pub values: Vec<SlotValue>,
    /// The move itself, and then all that happens until the next step.
    pub frames: Vec<ReplayFrame>,
}
