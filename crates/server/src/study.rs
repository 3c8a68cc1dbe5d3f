//! Where genius bots and the coach think: a thread for each core, which gives way to everything else.

use std::panic::{AssertUnwindSafe, catch_unwind};

use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::oneshot;

pub(crate) struct Study(ThreadPool);

impl Study {
    pub(crate) fn new() -> Result<Self, ThreadPoolBuildError> {
        ThreadPoolBuilder::new()
            .thread_name(|_| "study".to_owned())
            .start_handler(|_| give_way())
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

/// Only on Linux does a thread have a priority of its own by this call. At 10 it gets a tenth of a busy core.
fn give_way() {
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::warn!(%error, "cannot lower the bots' priority");
    }
}
