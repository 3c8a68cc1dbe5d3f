//! What an open room costs, and the budget for rooms that are open only to be looked at: those that are finished,
//! paused or waiting. Every size is in bytes of stored JSON, which takes about twice that once the room is open.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

const BUDGET: usize = 48 << 20;
/// A larger room counts as this, so that it can open beside a few others.
const LARGEST_SHARE: usize = 36 << 20;
/// A smaller room costs about as much as a connection, and does not count against the budget.
const SMALL: usize = 32 << 10;
/// Several times a whole season.
const HUGE: usize = 8 << 20;
/// About what an input or a line of chat takes.
const ONE_CHANGE: usize = 100;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub(super) struct MemoryBudget {
    bytes: Arc<Semaphore>,
    /// How many rooms are waiting for a share.
    waiting: watch::Sender<usize>,
}

impl MemoryBudget {
    pub(super) fn new() -> Self {
        Self { bytes: Arc::new(Semaphore::new(BUDGET)), waiting: watch::Sender::new(0) }
    }

    /// Waits for deserted rooms to leave, if need be. `None` if that has not freed enough.
    async fn take_share(&self, bytes: usize) -> Option<OwnedSemaphorePermit> {
        let bytes = bytes.min(LARGEST_SHARE) as u32;
        if let Ok(share) = self.bytes.clone().try_acquire_many_owned(bytes) {
            return Some(share);
        }
        self.waiting.send_modify(|waiting| *waiting += 1);
        let waited = tokio::time::timeout(LONGEST_WAIT, self.bytes.clone().acquire_many_owned(bytes)).await;
        self.waiting.send_modify(|waiting| *waiting -= 1);
        waited.ok().map(|share| share.expect("the semaphore is never closed"))
    }

    /// Ready while some room is waiting for a share.
    pub(super) async fn until_short(&self) {
        self.waiting.subscribe().wait_for(|&waiting| waiting > 0).await.expect("the budget holds the sender");
    }
}

/// What one open room costs.
pub(super) struct RoomMemory {
    bytes: usize,
    /// Whether the room asked for a share of the budget. Once deserted, such a room leaves early if another needs one.
    pub(super) is_budgeted: bool,
    share: Option<OwnedSemaphorePermit>,
}

impl RoomMemory {
    /// Waits for a share of the budget, unless the room is small or its clocks are running.
    pub(super) async fn reserve(budget: &MemoryBudget, bytes: usize, is_restless: bool) -> Self {
        let is_budgeted = bytes >= SMALL && !is_restless;
        let share = if is_budgeted { budget.take_share(bytes).await } else { None };
        Self { bytes, is_budgeted, share }
    }

    pub(super) fn has_share(&self) -> bool {
        self.share.is_some()
    }

    pub(super) fn is_small(&self) -> bool {
        self.bytes < SMALL
    }

    pub(super) fn is_huge(&self) -> bool {
        self.bytes > HUGE
    }

    /// Counts in this many newly stored changes.
    pub(super) fn grow(&mut self, changes: usize, is_restless: bool) {
        self.bytes += changes * ONE_CHANGE;
        // The budget is for rooms at rest. Ordinary ones in play must not use it up.
        if is_restless && !self.is_huge() {
            self.share = None;
        }
    }
}
