//! The threads that answer HTTP requests and open rooms. They give way to those that run rooms and sockets, so no
//! request can delay a move.

use std::io;
use std::sync::Arc;

use tokio::runtime::{Builder, Handle, Runtime};
use tokio::sync::Mutex;

use crate::error::ApiError;
use crate::study::give_way;

/// Between the rooms' priority and the bots'.
const NICENESS: i32 = 5;
const WORKERS: usize = 2;
/// One for each [`Lane`], and a few for short reads.
const BLOCKING_THREADS: usize = 8;

pub(crate) struct Background {
    pub(crate) handle: Handle,
    /// `None` only as it is dropped.
    runtime: Option<Runtime>,
}

impl Background {
    pub(crate) fn new() -> io::Result<Self> {
        let runtime = Builder::new_multi_thread()
            .worker_threads(WORKERS)
            .max_blocking_threads(BLOCKING_THREADS)
            .thread_name("background")
            .on_thread_start(|| give_way(NICENESS))
            .enable_all()
            .build()?;
        Ok(Self { handle: runtime.handle().clone(), runtime: Some(runtime) })
    }

    pub(crate) fn lane(&self) -> Lane {
        Lane { handle: self.handle.clone(), turn: Arc::default() }
    }
}

impl Drop for Background {
    /// A runtime's own drop waits for its threads, which is not allowed inside a task.
    fn drop(&mut self) {
        if let Some(runtime) = self.runtime.take() {
            runtime.shutdown_background();
        }
    }
}

/// Runs long or large pieces of work one at a time, so that a burst of them takes the memory of one.
pub(crate) struct Lane {
    handle: Handle,
    turn: Arc<Mutex<()>>,
}

impl Lane {
    /// `None` if the work panicked.
    pub(crate) async fn try_run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        // The work keeps the turn even if its client hangs up.
        let turn = self.turn.clone().lock_owned().await;
        let done = self.handle.spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        done.await.ok()
    }

    pub(crate) async fn run<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        self.try_run(work).await.ok_or_else(ApiError::unavailable)?
    }
}
