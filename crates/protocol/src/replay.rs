//! Looking back on a finished match.

use garnet_match::Scene;
use garnet_match::Weighed;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::FeedItem;

/// A finished match with every secret shown.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Replay {
    pub script: String,
    pub frames: Vec<Frame>,
}

/// The match after one step.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Frame {
    pub events: Vec<FeedItem>,
    pub scene: Scene,
}

/// A part of the coach's review of one player's duels.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Coaching {
    /// How many moves there are to weigh in all.
    pub moves: usize,
    /// The `from` of the next part, if there is one.
    pub next: Option<usize>,
    pub notes: Vec<Note>,
}

/// A move, beside what the genius bot would have done with the same knowledge.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
pub struct Note {
    /// The `n` of the replay's last event before it.
    pub after: usize,
    pub made: Weighed,
    pub choice: Weighed,
}
