//! Whether the model may be asked now: its tokens for the day, and a pause after failures.

use std::collections::HashMap;
use std::time::{Duration, Instant};

const DAY: Duration = Duration::from_hours(24);
/// After this many failures in a row the model is left alone for a while, so that lines stop waiting for it.
const MOST_FAILURES: u32 = 3;
const PAUSE: Duration = Duration::from_secs(30);
/// An endpoint can ask for a longer pause, up to this.
const LONGEST_PAUSE: Duration = Duration::from_mins(10);

/// In tokens a day.
#[derive(Clone, Copy)]
pub struct ModelBudget {
    pub server: u64,
    pub room: u64,
}

pub(super) struct ModelSpending {
    budget: ModelBudget,
    day_began: Instant,
    total: u64,
    /// By the room's code, so that leaving memory gives a room nothing back.
    by_room: HashMap<String, u64>,
    failures_in_a_row: u32,
    paused_until: Instant,
}

impl ModelSpending {
    pub(super) fn new(budget: ModelBudget, now: Instant) -> Self {
        Self {
            budget,
            day_began: now,
            total: 0,
            by_room: HashMap::new(),
            failures_in_a_row: 0,
            paused_until: now,
        }
    }

    pub(super) fn has_budget(&mut self, room: &str, now: Instant) -> bool {
        if now >= self.day_began + DAY {
            self.day_began = now;
            self.total = 0;
            self.by_room.clear();
        }
        self.total < self.budget.server && self.by_room.get(room).copied().unwrap_or(0) < self.budget.room
    }

    pub(super) fn spend(&mut self, room: &str, tokens: u64) {
        self.total += tokens;
        *self.by_room.entry(room.to_owned()).or_default() += tokens;
    }

    pub(super) fn is_paused(&self, now: Instant) -> bool {
        now < self.paused_until
    }

    pub(super) fn note_success(&mut self) {
        self.failures_in_a_row = 0;
    }

    /// `asked_for` is the pause that the endpoint asked for, or zero.
    pub(super) fn note_failure(&mut self, asked_for: Duration, now: Instant) {
        self.failures_in_a_row = self.failures_in_a_row.saturating_add(1);
        let least = if self.failures_in_a_row >= MOST_FAILURES { PAUSE } else { Duration::ZERO };
        self.paused_until = self.paused_until.max(now + asked_for.clamp(least, LONGEST_PAUSE));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUDGET: ModelBudget = ModelBudget { server: 150, room: 100 };

    #[test]
    fn each_room_and_the_server_have_their_tokens_again_after_a_day() {
        let start = Instant::now();
        let mut spending = ModelSpending::new(BUDGET, start);
        spending.spend("A", 100);
        assert!(!spending.has_budget("A", start) && spending.has_budget("B", start));
        spending.spend("B", 50);
        assert!(!spending.has_budget("C", start + DAY / 2));
        assert!(spending.has_budget("A", start + DAY));
    }

    #[test]
    fn failures_in_a_row_pause_the_model() {
        let start = Instant::now();
        let mut spending = ModelSpending::new(BUDGET, start);
        for _ in 0..MOST_FAILURES {
            assert!(!spending.is_paused(start));
            spending.note_failure(Duration::ZERO, start);
        }
        assert!(spending.is_paused(start) && !spending.is_paused(start + PAUSE));

        spending.note_success();
        spending.note_failure(Duration::ZERO, start + PAUSE);
        assert!(!spending.is_paused(start + PAUSE));
        spending.note_failure(DAY, start);
        assert!(spending.is_paused(start + PAUSE) && !spending.is_paused(start + LONGEST_PAUSE));
    }
}
