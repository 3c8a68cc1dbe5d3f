//! Finds rooms by code, and opens those that are not in memory.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use garnet_core::Millis;
use garnet_room::{Room, Venue};
use tokio::sync::{mpsc, oneshot};

use crate::courier::Courier;
use crate::error::ApiError;
use crate::keeper::{self, Command};
use crate::store::Store;
use crate::{StoreError, secrets};

/// How often the time is stored while a room is open.
const HEARTBEAT: Duration = Duration::from_secs(1);

const SWEEP_EVERY: Duration = Duration::from_secs(6 * 60 * 60);

/// How many commands can wait for one room before their senders do.
const MAILBOX: usize = 256;

pub(crate) struct Hub {
    pub(crate) venue: Venue,
    pub(crate) store: Store,
    pub(crate) courier: Courier,
    rooms: Mutex<HashMap<String, mpsc::Sender<Command>>>,
}

impl Hub {
    /// Resumes every match that goes on by itself.
    pub(crate) async fn open(venue: Venue, store: Store, courier: Courier) -> Result<Arc<Self>, StoreError> {
        let hub = Arc::new(Self { venue, store, courier, rooms: Mutex::default() });
        for code in hub.store.restless().await? {
            hub.mailbox(&code);
        }
        tokio::spawn(hub.clone().keep_time());
        tokio::spawn(hub.clone().keep_house());
        Ok(hub)
    }

    async fn keep_time(self: Arc<Self>) {
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            let any_open = !self.rooms().is_empty();
            if any_open && let Err(error) = self.store.heartbeat().await {
                tracing::error!(%error, "cannot store the time");
            }
        }
    }

    async fn keep_house(self: Arc<Self>) {
        loop {
            tokio::time::sleep(SWEEP_EVERY).await;
            match self.store.sweep().await {
                Ok(0) => {}
                Ok(rooms) => tracing::info!(rooms, "erased abandoned rooms"),
                Err(error) => tracing::error!(%error, "cannot erase abandoned rooms"),
            }
        }
    }

    fn rooms(&self) -> MutexGuard<'_, HashMap<String, mpsc::Sender<Command>>> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The way to a room's keeper, which is started if it is not running.
    pub(crate) fn mailbox(self: &Arc<Self>, code: &str) -> mpsc::Sender<Command> {
        let mut rooms = self.rooms();
        if let Some(mailbox) = rooms.get(code).filter(|mailbox| !mailbox.is_closed()) {
            return mailbox.clone();
        }
        let (mailbox, commands) = mpsc::channel(MAILBOX);
        rooms.insert(code.to_owned(), mailbox.clone());
        tokio::spawn(keeper::keep(self.clone(), code.to_owned(), commands));
        mailbox
    }

    /// Lets a keeper go, unless somebody else holds its mailbox or has left a command in it.
    pub(crate) fn dismiss(&self, code: &str, commands: &mpsc::Receiver<Command>) -> bool {
        let mut rooms = self.rooms();
        let is_idle = commands.sender_strong_count() == 1 && commands.is_empty();
        if is_idle {
            rooms.remove(code);
        }
        is_idle
    }

    /// Forgets a keeper that has stopped, unless another has already taken its place.
    pub(crate) fn forget(&self, code: &str) {
        let mut rooms = self.rooms();
        if rooms.get(code).is_some_and(mpsc::Sender::is_closed) {
            rooms.remove(code);
        }
    }

    /// Stores a new room under a fresh code, and opens it.
    pub(crate) async fn add(self: &Arc<Self>, mut room: Room) -> Result<String, ApiError> {
        let changes = room.take_changes();
        loop {
            let code = secrets::fresh_code();
            if self.store.create(code.clone(), changes.clone(), room.is_restless()).await? {
                self.mailbox(&code);
                return Ok(code);
            }
        }
    }

    /// Runs `work` on a room, and answers once whatever it changed is stored.
    pub(crate) async fn with_room<T: Send + 'static>(
        self: &Arc<Self>,
        code: &str,
        work: impl FnOnce(&mut Room, Millis) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let (reply, answer) = oneshot::channel();
        let call = Command::Call(Box::new(move |room| {
            let result = room.and_then(|(room, now)| work(room, now));
            Box::new(move || drop(reply.send(result)))
        }));
        self.mailbox(code).send(call).await.map_err(|_| ApiError::unavailable())?;
        answer.await.map_err(|_| ApiError::unavailable())?
    }
}
