//! The threads beside those that run rooms and sockets, and how work is handed to them.
//!
//! Tokio compiles its task and channel code again for each type of future and of result. So the functions here box
//! both, and all of their callers share one copy.

mod background;
mod bot_pool;

use std::any::Any;

use futures_util::future::BoxFuture;
use tokio::runtime::Handle;
use tokio::task::JoinHandle;

pub(crate) use self::background::{BackgroundRuntime, SerialRunner, WorkPanicked};
pub(crate) use self::bot_pool::BotPool;

/// The result of some work, on its way back from another task or thread.
pub(crate) struct AnyResult(Box<dyn Any + Send>);

impl AnyResult {
    pub(crate) fn new<T: Send + 'static>(result: T) -> Self {
        Self(Box::new(result))
    }

    /// `T` must be the type that was given to [`Self::new`].
    pub(crate) fn into_inner<T: 'static>(self) -> T {
        *self.0.downcast().expect("a result is taken out as the type that was put in")
    }
}

type BoxedWork = Box<dyn FnOnce() -> AnyResult + Send>;

fn box_work<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> BoxedWork {
    Box::new(move || AnyResult::new(work()))
}

pub(crate) fn spawn(runtime: &Handle, task: impl Future<Output = ()> + Send + 'static) -> JoinHandle<()> {
    runtime.spawn(Box::pin(task) as BoxFuture<'static, ()>)
}

/// Runs `work` on one of the runtime's threads that may block. `None` if the work panicked.
pub(crate) async fn run_blocking<T: Send + 'static>(
    runtime: &Handle,
    work: impl FnOnce() -> T + Send + 'static,
) -> Option<T> {
    runtime.spawn_blocking(box_work(work)).await.ok().map(AnyResult::into_inner)
}

/// Lowers this thread's priority. It does nothing outside Linux, where the call would lower the whole process's.
#[cfg_attr(not(target_os = "linux"), expect(unused_variables))]
fn lower_priority(niceness: i32) {
    // A new thread starts with its parent's priority, which may have been lowered already.
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::getpriority_process(Some(rustix::process::getpid()))
        .and_then(|usual| rustix::process::setpriority_process(None, usual + niceness))
    {
        tracing::warn!(%error, "cannot lower a thread's priority");
    }
}
