//! The threads that answer HTTP requests and open rooms. They have a lower priority than those that run rooms and
//! sockets, so no request can delay a move.

use std::io;
use std::sync::Arc;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Mutex;

use super::{lower_priority, run_blocking};

/// Between the rooms' priority and the bots'.
const NICENESS: i32 = 5;
const WORKERS: usize = 2;
/// One for each [`SerialRunner`], and a few for short reads.
const BLOCKING_THREADS: usize = 8;

pub(crate) struct BackgroundRuntime {
    pub(crate) handle: Handle,
    /// `None` only as it is dropped.
    runtime: Option<Runtime>,
}

impl BackgroundRuntime {
    pub(crate) fn new() -> io::Result<Self> {
        let runtime = Builder::new_multi_thread()
            .worker_threads(WORKERS)
            .max_blocking_threads(BLOCKING_THREADS)
            .thread_name("background")
            .on_thread_start(|| lower_priority(NICENESS))
            .enable_all()
            .build()?;
        Ok(Self { handle: runtime.handle().clone(), runtime: Some(runtime) })
    }

    pub(crate) fn serial_runner(&self) -> SerialRunner {
        SerialRunner { handle: self.handle.clone(), lock: Arc::default() }
    }
}

impl Drop for BackgroundRuntime {
    /// A runtime's own drop waits for its threads, which is not allowed inside a task.
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

/// Runs long or large pieces of work one at a time, so that a burst of them takes the memory of one.
pub(crate) struct SerialRunner {
    handle: Handle,
    lock: Arc<Mutex<()>>,
}

pub(crate) struct WorkPanicked;

impl SerialRunner {
    /// `None` if the work panicked.
    pub(crate) async fn try_run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        // The work holds the lock itself, because it goes on even if its client hangs up.
        let held = self.lock.clone().lock_owned().await;
        let locked_work = move || {
            let _held = held;
            work()
        };
        run_blocking(&self.handle, locked_work).await
    }

    /// A panic in the work becomes an error.
    pub(crate) async fn run<T: Send + 'static, E: From<WorkPanicked> + Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, E> + Send + 'static,
    ) -> Result<T, E> {
        self.try_run(work).await.ok_or(WorkPanicked)?
    }
}
