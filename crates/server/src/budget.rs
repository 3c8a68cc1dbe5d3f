//! The memory for rooms that are open only to be looked at: those that are finished, paused or waiting.

use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};

/// In bytes of stored JSON, which takes about twice that once it is open.
const TOTAL: usize = 48 << 20;
/// A larger room counts as this, so that it can open beside a few others.
const LARGEST_SHARE: usize = 36 << 20;
const LONGEST_WAIT: Duration = Duration::from_secs(10);

pub(crate) type Share = OwnedSemaphorePermit;

pub(crate) struct Budget {
    bytes: Arc<Semaphore>,
    /// How many rooms are waiting for a share.
    waiting: watch::Sender<usize>,
}

impl Budget {
    pub(crate) fn new() -> Self {
        Self { bytes: Arc::new(Semaphore::new(TOTAL)), waiting: watch::Sender::new(0) }
    }

    /// Waits for deserted rooms to leave, if need be. `None` if that has not freed enough.
    pub(crate) async fn share(&self, bytes: usize) -> Option<Share> {
        let bytes = bytes.min(LARGEST_SHARE) as u32;
        if let Ok(share) = self.bytes.clone().try_acquire_many_owned(bytes) {
            return Some(share);
        }
        self.waiting.send_modify(|waiting| *waiting += 1);
        let share = tokio::time::timeout(LONGEST_WAIT, self.bytes.clone().acquire_many_owned(bytes)).await;
        self.waiting.send_modify(|waiting| *waiting -= 1);
        share.ok()?.ok()
    }

    /// Ready while some room is waiting for a share.
    pub(crate) async fn wanted(&self) {
        // This cannot fail, since the sender is here.
        let _ = self.waiting.subscribe().wait_for(|&waiting| waiting > 0).await;
    }
}
