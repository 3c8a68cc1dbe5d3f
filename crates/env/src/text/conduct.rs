//! The counts of an agent's turns and faults.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

/// How a seat has kept to the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ConductCounts {
    /// The chances that the seat has had to act.
    pub turns: u32,
    pub replies: u32,
    /// The replies that were refused.
    pub illegal: u32,
    /// The turns that the seat lost by running out of retries.
    pub lost: u32,
    /// The turns that the seat lost by giving no reply.
    pub unanswered: u32,
}

impl ConductCounts {
    /// Whether the seat was asked, and never replied.
    pub fn is_mute(self) -> bool {
        self.unanswered > 0 && self.replies == 0
    }
}

impl AddAssign for ConductCounts {
    fn add_assign(&mut self, other: Self) {
        self.turns += other.turns;
        self.replies += other.replies;
        self.illegal += other.illegal;
        self.lost += other.lost;
        self.unanswered += other.unanswered;
    }
}
