//! A clock that runs only while a server can take moves, so that neither downtime nor a full disk costs a player time.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use garnet_core::Millis;

#[derive(Clone)]
pub(super) struct Uptime(Arc<Mutex<State>>);

struct State {
    before: Millis,
    /// `None` while it stands still.
    since: Option<Instant>,
}

impl State {
    fn now(&self) -> Millis {
        self.before + Millis(self.since.map_or(0, |since| since.elapsed().as_millis() as u64))
    }
}

impl Uptime {
    pub(super) fn from(before: Millis) -> Self {
        Self(Arc::new(Mutex::new(State { before, since: Some(Instant::now()) })))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn now(&self) -> Millis {
        self.state().now()
    }

    pub(super) fn is_running(&self) -> bool {
        self.state().since.is_some()
    }

    /// Says whether that is a change.
    pub(super) fn set_running(&self, is_running: bool) -> bool {
        let mut state = self.state();
        let is_change = state.since.is_some() != is_running;
        if is_change {
            *state = State { before: state.now(), since: is_running.then(Instant::now) };
        }
        is_change
    }
}
