//! Where genius bots and the coach think: a thread for each core, at the server's lowest priority.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::oneshot;

use super::{AnyResult, BoxedWork, box_work, lower_priority};

/// At this niceness a thread gets a tenth of a busy core.
const NICENESS: i32 = 10;

pub(crate) struct BotPool(ThreadPool);

impl BotPool {
    pub(crate) fn new() -> Result<Self, ThreadPoolBuildError> {
        ThreadPoolBuilder::new()
            .thread_name(|_| "bots".to_owned())
            .start_handler(|_| lower_priority(NICENESS))
            .build()
            .map(Self)
    }

    /// Queues `work` at once. The future gives `None` if the work panicked.
    pub(crate) fn run<T: Send + 'static, F: FnOnce() -> T + Send + 'static>(
        &self,
        work: F,
    ) -> impl Future<Output = Option<T>> + use<T, F> {
        let result = self.queue(box_work(work));
        async { result.await.ok().map(AnyResult::into_inner) }
    }

    /// The channel is closed without a result if the work panics.
    fn queue(&self, work: BoxedWork) -> oneshot::Receiver<AnyResult> {
        let (sender, receiver) = oneshot::channel();
        self.0.spawn_fifo(move || {
            if let Ok(result) = catch_unwind(AssertUnwindSafe(work)) {
                // Whoever asked may have stopped waiting.
                let _ = sender.send(result);
            }
        });
        receiver
    }
}
