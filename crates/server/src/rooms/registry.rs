//! Which rooms are in memory, which sleep on disk until a deadline, and which must stay closed.

use std::collections::{HashMap, HashSet};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use garnet_core::message;
use tokio::sync::mpsc;

use super::RoomCommand;
use crate::error::ApiError;

/// How many commands can wait for one room before their senders have to wait too.
const MAILBOX: usize = 256;

#[derive(Default)]
pub(super) struct RoomRegistry(Mutex<RoomsByCode>);

#[derive(Default)]
struct RoomsByCode {
    /// The mailbox of each room that has a task.
    open: HashMap<String, mpsc::Sender<RoomCommand>>,
    /// When to open each room that has left memory with a deadline to come.
    sleeping: HashMap<String, Instant>,
    /// The rooms whose rules have panicked.
    halted: HashSet<String>,
    is_stopping: bool,
}

pub(super) enum FoundMailbox {
    Running(mpsc::Sender<RoomCommand>),
    /// The room had no task. The caller must start one, which reads from the receiver.
    New(mpsc::Sender<RoomCommand>, mpsc::Receiver<RoomCommand>),
}

impl RoomRegistry {
    fn lock(&self) -> MutexGuard<'_, RoomsByCode> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn find_or_add(&self, code: &str) -> FoundMailbox {
        let mut rooms = self.lock();
        if let Some(mailbox) = rooms.open.get(code)
            && !mailbox.is_closed()
        {
            return FoundMailbox::Running(mailbox.clone());
        }
        let (mailbox, commands) = mpsc::channel(MAILBOX);
        rooms.sleeping.remove(code);
        rooms.open.insert(code.to_owned(), mailbox.clone());
        FoundMailbox::New(mailbox, commands)
    }

    /// Removes a room unless somebody else holds its mailbox or has left a command in it. Says whether it did.
    pub(super) fn remove_if_unused(&self, code: &str, commands: &mpsc::Receiver<RoomCommand>) -> bool {
        let mut rooms = self.lock();
        let is_unused = commands.sender_strong_count() == 1 && commands.is_empty();
        if is_unused {
            rooms.open.remove(code);
        }
        is_unused
    }

    /// Removes a room whose task has closed its mailbox, unless a new task has already taken its place.
    pub(super) fn remove_if_closed(&self, code: &str) {
        let mut rooms = self.lock();
        if rooms.open.get(code).is_some_and(mpsc::Sender::is_closed) {
            rooms.open.remove(code);
        }
    }

    pub(super) fn schedule_wake(&self, code: &str, after: Duration) {
        self.lock().sleeping.insert(code.to_owned(), Instant::now() + after);
    }

    /// The codes of the sleeping rooms whose time to wake has come.
    pub(super) fn due_to_wake(&self) -> Vec<String> {
        let now = Instant::now();
        self.lock().sleeping.iter().filter(|&(_, &at)| at <= now).map(|(code, _)| code.clone()).collect()
    }

    pub(super) fn all_sleeping(&self) -> Vec<String> {
        self.lock().sleeping.keys().cloned().collect()
    }

    pub(super) fn open_count(&self) -> usize {
        self.lock().open.len()
    }

    pub(super) fn sleeping_count(&self) -> usize {
        self.lock().sleeping.len()
    }

    /// Refuses to open any room while the server stops, or one that has been halted.
    pub(super) fn check_can_open(&self, code: &str) -> Result<(), ApiError> {
        let rooms = self.lock();
        if rooms.is_stopping {
            return Err(ApiError::stopping());
        }
        if rooms.halted.contains(code) {
            return Err(halted_error());
        }
        Ok(())
    }

    /// Keeps a room closed after a panic, or its clients would send the same move again and again. Gives what to tell
    /// them.
    pub(super) fn halt(&self, code: &str) -> ApiError {
        self.lock().halted.insert(code.to_owned());
        halted_error()
    }

    /// Keeps any more rooms from opening, and gives the mailboxes of those that are open.
    pub(super) fn begin_stop(&self) -> Vec<mpsc::Sender<RoomCommand>> {
        let mut rooms = self.lock();
        rooms.is_stopping = true;
        rooms.open.values().cloned().collect()
    }
}

fn halted_error() -> ApiError {
    ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, message!("halted"))
}
