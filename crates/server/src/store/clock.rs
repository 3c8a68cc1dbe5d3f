//! A clock that runs only while a server can take moves, so that neither downtime nor a full disk costs a player time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant, UNIX_EPOCH};

use garnet_core::Millis;

/// The server's clock and the wall clock, read at one moment.
#[derive(Clone, Copy)]
pub(crate) struct ServerTime {
    /// The time on the server's clock.
    pub(crate) now: Millis,
    /// How far the wall clock, counted from 1970, is ahead of `now`.
    pub(crate) epoch: Millis,
}

/// The time since 1970. A machine whose clock is set earlier than that is taken to be at its start.
pub(crate) fn wall_clock() -> Duration {
    UNIX_EPOCH.elapsed().unwrap_or(Duration::ZERO)
}

#[derive(Clone)]
pub(super) struct Uptime(Arc<Mutex<UptimeState>>);

struct UptimeState {
    /// The time on the clock when it last started or stopped.
    before: Millis,
    /// When the clock last started. `None` while it stands still.
    since: Option<Instant>,
}

impl UptimeState {
    fn now(&self) -> Millis {
        self.before + Millis(self.since.map_or(0, |since| since.elapsed().as_millis() as u64))
    }
}

impl Uptime {
    pub(super) fn resume_from(before: Millis) -> Self {
        Self(Arc::new(Mutex::new(UptimeState { before, since: Some(Instant::now()) })))
    }

    fn state(&self) -> MutexGuard<'_, UptimeState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn now(&self) -> Millis {
        self.state().now()
    }

    pub(super) fn is_running(&self) -> bool {
        self.state().since.is_some()
    }

    /// Starts or stops the clock, and says whether that was a change.
    pub(super) fn set_running(&self, is_running: bool) -> bool {
        let mut state = self.state();
        let is_change = state.since.is_some() != is_running;
        if is_change {
            *state = UptimeState { before: state.now(), since: is_running.then(Instant::now) };
        }
        is_change
    }
}
