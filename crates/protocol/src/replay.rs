//! Looking back on a finished match.

use garnet_core::schema::JsonSchema;
use garnet_match::RatedMove;
use garnet_match::Scene;
use serde::{Deserialize, Serialize};

use crate::FeedItem;

/// A finished match with every secret shown.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Replay {
    pub script: String,
    pub frames: Vec<ReplayFrame>,
}

/// The match after one step.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[schemars(rename = "Frame")]
pub struct ReplayFrame {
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
    pub notes: Vec<CoachNote>,
}

/// A move, beside what the genius bot would have done with the same knowledge.
#[derive(Clone, Debug, PartialEq, Serialize, JsonSchema)]
#[schemars(rename = "Note")]
pub struct CoachNote {
    /// The `n` of the replay's last event before it.
    pub after: usize,
    pub made: RatedMove,
    pub choice: RatedMove,
}
