//! Where genius bots and the coach think: a thread for each core, which gives way to everything else.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::oneshot;

/// At this a thread gets a tenth of a busy core.
const NICENESS: i32 = 10;

pub(crate) struct BotPool(ThreadPool);

impl BotPool {
    pub(crate) fn new() -> Result<Self, ThreadPoolBuildError> {
        ThreadPoolBuilder::new()
            .thread_name(|_| "study".to_owned())
            .start_handler(|_| give_way(NICENESS))
            .build()
            .map(Self)
    }

    /// `None` if the work panicked.
    pub(crate) fn think<T: Send + 'static, F: FnOnce() -> T + Send + 'static>(
        &self,
        work: F,
    ) -> impl Future<Output = Option<T>> + use<T, F> {
        let (reply, answer) = oneshot::channel();
        self.0.spawn_fifo(move || drop(reply.send(catch_unwind(AssertUnwindSafe(work)).ok())));
        async { answer.await.ok()? }
    }
}

/// Lowers this thread's priority. Only on Linux does a thread have one of its own by this call.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
pub(crate) fn give_way(niceness: i32) {
    // A new thread starts with its parent's priority, which may have been lowered already.
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::getpriority_process(Some(rustix::process::getpid()))
        .and_then(|usual| rustix::process::setpriority_process(None, usual + niceness))
    {
        tracing::warn!(%error, "cannot lower a thread's priority");
    }
}
