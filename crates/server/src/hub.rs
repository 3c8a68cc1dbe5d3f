//! Finds rooms by code, and opens those that are not in memory when they are wanted or have a deadline.

use std::collections::{HashMap, HashSet};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use axum::http::StatusCode;
use garnet_core::Millis;
use garnet_room::{Room, RoomServices};
use tokio::runtime::Handle;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

use crate::background::{Background, Lane};
use crate::budget::Budget;
use crate::courier::Courier;
use crate::error::ApiError;
use crate::keeper::{self, Command, EvictionPolicy};
use crate::metrics::Metrics;
use crate::store::{ImportedRows, Save, Store};
use crate::study::BotPool;
use crate::{StoreError, secrets};

/// How often the time is stored while any clock runs, and alarms are looked at.
const HEARTBEAT: Duration = Duration::from_secs(1);
/// A jump of the wall clock by more than this wakes every room that sleeps, since its deadline has moved.
const JUMP: u64 = 30_000;

const SWEEP_EVERY: Duration = Duration::from_secs(6 * 60 * 60);

/// How many commands can wait for one room before their senders do.
const MAILBOX: usize = 256;

const HALTED: &str = "A fault in Garnet has stopped this match. Every move before it is saved, and the match opens \
     again when the server is restarted. Please tell whoever runs the server.";

pub(crate) struct Hub {
    pub(crate) venue: RoomServices,
    pub(crate) store: Store,
    pub(crate) courier: Courier,
    pub(crate) study: BotPool,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) bedtime: EvictionPolicy,
    pub(crate) background: Background,
    pub(crate) budget: Budget,
    /// Where the rooms that count against the budget are opened.
    pub(crate) large_rooms: Lane,
    /// Where rooms run, whichever thread asks for them.
    foreground: Handle,
    rooms: Mutex<Rooms>,
}

#[derive(Default)]
struct Rooms {
    open: HashMap<String, mpsc::Sender<Command>>,
    /// When to open those that have been put away with a deadline to come.
    alarms: HashMap<String, Instant>,
    /// Those whose rules have panicked.
    halted: HashSet<String>,
    is_stopping: bool,
}

impl Hub {
    /// Every match that goes on by itself is opened in its turn, or sooner if somebody comes to it.
    pub(crate) async fn open(
        venue: RoomServices,
        store: Store,
        courier: Courier,
        study: BotPool,
        metrics: Arc<Metrics>,
        bedtime: EvictionPolicy,
    ) -> Result<Arc<Self>, StoreError> {
        let alarms = store.restless().await?.into_iter().map(|code| (code, Instant::now())).collect();
        let hidden = store.hidden().await?;
        let rooms = Mutex::new(Rooms { alarms, ..Rooms::default() });
        let background = Background::new()?;
        let hub = Arc::new(Self {
            venue,
            store,
            courier,
            study,
            metrics,
            bedtime,
            budget: Budget::new(),
            large_rooms: background.lane(),
            background,
            foreground: Handle::current(),
            rooms,
        });
        tokio::spawn(hub.clone().keep_time());
        tokio::spawn(hub.clone().ring_alarms());
        tokio::spawn(hub.clone().keep_house(hidden));
        Ok(hub)
    }

    /// With the wall clock as it is now.
    pub(crate) fn venue(&self) -> RoomServices {
        RoomServices { epoch: self.store.clocks()[1], ..self.venue.clone() }
    }

    async fn keep_time(self: Arc<Self>) {
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            let is_needed = {
                let rooms = self.rooms();
                !rooms.open.is_empty() || !rooms.alarms.is_empty()
            };
            if is_needed || self.store.is_failing() {
                // The store reports its own failures.
                let _ = self.store.heartbeat().await;
            }
        }
    }

    /// One room is opened at a time, which leaves the other cores to those who are playing.
    async fn ring_alarms(self: Arc<Self>) {
        let mut epoch = self.store.clocks()[1];
        loop {
            let [_, latest] = self.store.clocks();
            let has_jumped = latest.0.abs_diff(epoch.0) > JUMP && !self.store.is_failing();
            epoch = if has_jumped { latest } else { epoch };
            let is_due = |(_, at): &(&String, &Instant)| has_jumped || **at <= Instant::now();
            let due: Vec<String> =
                self.rooms().alarms.iter().filter(is_due).map(|(code, _)| code.clone()).collect();
            for code in due {
                let (wake, woken) = oneshot::channel();
                let _ = self.mailbox(&code).send(Command::Wake(wake)).await;
                let _ = woken.await;
            }
            self.metrics.sleeping_rooms.set(self.rooms().alarms.len() as i64);
            tokio::time::sleep(HEARTBEAT).await;
        }
    }

    pub(crate) fn set_alarm(&self, code: &str, after: Duration) {
        self.rooms().alarms.insert(code.to_owned(), Instant::now() + after);
    }

    /// Refuses to open a room while the server stops, or one that has been halted.
    pub(crate) fn admit(&self, code: &str) -> Result<(), ApiError> {
        match &*self.rooms() {
            Rooms { is_stopping: true, .. } => Err(ApiError::stopping()),
            rooms if rooms.halted.contains(code) => {
                Err(ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, HALTED))
            }
            _ => Ok(()),
        }
    }

    /// Keeps a room closed, or its clients would send the same move again and again. Gives what to tell them.
    pub(crate) fn halt(&self, code: &str) -> ApiError {
        tracing::error!(room = code, "a panic has stopped a match");
        self.metrics.panics.inc();
        self.rooms().halted.insert(code.to_owned());
        ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, HALTED)
    }

    /// Has every room store and answer what it has, and close. It is done once their clients have been told.
    pub(crate) async fn stop(&self) {
        let mailboxes: Vec<_> = {
            let mut rooms = self.rooms();
            rooms.is_stopping = true;
            rooms.open.values().cloned().collect()
        };
        for mailbox in &mailboxes {
            // It may have closed already.
            let _ = mailbox.send(Command::Stop).await;
        }
        for mailbox in mailboxes {
            mailbox.closed().await;
        }
        let _ = self.store.heartbeat().await;
        while self.metrics.sockets.get() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    /// `hidden` are the rooms that the last run left half imported or half erased.
    async fn keep_house(self: Arc<Self>, hidden: Vec<String>) {
        self.store.erase(&hidden).await;
        loop {
            tokio::time::sleep(SWEEP_EVERY).await;
            match self.store.hide_abandoned().await {
                Ok(codes) if codes.is_empty() => {}
                Ok(codes) => {
                    self.store.erase(&codes).await;
                    tracing::info!(rooms = codes.len(), "erased abandoned rooms");
                }
                Err(error) => tracing::error!(%error, "cannot erase abandoned rooms"),
            }
        }
    }

    fn rooms(&self) -> MutexGuard<'_, Rooms> {
        self.rooms.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The way to a room's keeper, which is started if it is not running.
    pub(crate) fn mailbox(self: &Arc<Self>, code: &str) -> mpsc::Sender<Command> {
        let (mailbox, commands) = self.find_mailbox(code);
        if let Some(commands) = commands {
            self.start_keeper(code, commands);
        }
        mailbox
    }

    /// A room's mailbox. If that is new, its other end comes too, for a keeper that must then be started.
    fn find_mailbox(&self, code: &str) -> (mpsc::Sender<Command>, Option<mpsc::Receiver<Command>>) {
        let mut rooms = self.rooms();
        if let Some(mailbox) = rooms.open.get(code).filter(|mailbox| !mailbox.is_closed()) {
            return (mailbox.clone(), None);
        }
        let (mailbox, commands) = mpsc::channel(MAILBOX);
        rooms.alarms.remove(code);
        rooms.open.insert(code.to_owned(), mailbox.clone());
        (mailbox, Some(commands))
    }

    fn start_keeper(self: &Arc<Self>, code: &str, commands: mpsc::Receiver<Command>) {
        self.foreground.spawn(keeper::keep(self.clone(), code.to_owned(), commands));
    }

    /// Gives a command to a room's keeper, which will answer it even if the room cannot be opened.
    async fn deliver(self: &Arc<Self>, code: &str, mut command: Command) {
        loop {
            let (mailbox, commands) = self.find_mailbox(code);
            let sent = match commands {
                // The command goes in first, or a keeper that finds no room could close without seeing it.
                Some(commands) => {
                    let sent = mailbox.try_send(command).map_err(TrySendError::into_inner);
                    self.start_keeper(code, commands);
                    sent
                }
                None => mailbox.send(command).await.map_err(|refused| refused.0),
            };
            match sent {
                Ok(()) => return,
                Err(unsent) => command = unsent,
            }
        }
    }

    /// Lets a keeper go, unless somebody else holds its mailbox or has left a command in it.
    pub(crate) fn dismiss(&self, code: &str, commands: &mpsc::Receiver<Command>) -> bool {
        let mut rooms = self.rooms();
        let is_idle = commands.sender_strong_count() == 1 && commands.is_empty();
        if is_idle {
            rooms.open.remove(code);
        }
        is_idle
    }

    /// Forgets a keeper that has stopped, unless another has already taken its place.
    pub(crate) fn forget(&self, code: &str) {
        let mut rooms = self.rooms();
        if rooms.open.get(code).is_some_and(mpsc::Sender::is_closed) {
            rooms.open.remove(code);
        }
    }

    /// Stores a new room under a fresh code.
    pub(crate) async fn add(self: &Arc<Self>, mut room: Room) -> Result<String, ApiError> {
        let rows =
            Store::pack(Save { changes: room.take_changes(), is_restless: room.is_restless() }).await?;
        loop {
            let code = secrets::fresh_code();
            if self.store.create(code.clone(), rows.clone()).await? {
                tracing::info!(room = code, game = room.game_id(), "a room was made");
                if room.is_restless() {
                    self.mailbox(&code);
                }
                return Ok(code);
            }
        }
    }

    /// The same for a room from a file, which is paused or finished.
    pub(crate) async fn add_imported(&self, rows: ImportedRows) -> Result<String, ApiError> {
        let mut code = secrets::fresh_code();
        while !self.store.reserve(code.clone()).await? {
            code = secrets::fresh_code();
        }
        if let Err(error) = self.store.fill(&code, rows).await {
            self.store.erase(&[code]).await;
            return Err(error.into());
        }
        tracing::info!(room = code, "a room was imported");
        Ok(code)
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
            Box::new(move |stored| drop(reply.send(stored.and(result))))
        }));
        self.deliver(code, call).await;
        answer.await.map_err(|_| ApiError::unavailable())?
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Seed;
    use garnet_room::{Key, Pace};
    use serde_json::{from_value, json};

    use super::*;
    use crate::courier::{Addresses, Pusher};

    #[tokio::test]
    async fn a_deserted_room_leaves_memory_and_comes_back_for_its_deadline() {
        let (data, metrics) = (tempfile::tempdir().unwrap(), Arc::new(Metrics::new()));
        let store = Store::open(data.path(), metrics.clone()).unwrap();
        let venue =
            RoomServices { catalogue: garnet_games::catalogue(), pace: Pace(0), epoch: store.clocks()[1] };
        let courier = Courier::new(Addresses::new(&[]).unwrap(), Pusher::new(Seed::default(), None));
        let bedtime = EvictionPolicy { linger: Duration::ZERO, idle: Duration::ZERO, lead: Duration::ZERO };
        let hub = Hub::open(venue, store, courier, BotPool::new().unwrap(), metrics, bedtime).await.unwrap();

        let (names, now) = (["Ann", "Bo", "Cy"], hub.store.now());
        let request =
            json!({ "game": "one-two-three", "name": "Ann", "terms": { "options": { "time": "4s" } } });
        let mut room =
            Room::create(hub.venue(), from_value(request).unwrap(), Key::of("Ann"), Seed::default(), now)
                .unwrap();
        names[1..].iter().for_each(|name| room.join(name, Key::of(name)).unwrap());
        let mut act =
            |name, action| room.act(&Key::of(name), "id", from_value(action).unwrap(), now).unwrap();
        act("Ann", json!({ "type": "lobby", "change": { "type": "start" } }));
        names.into_iter().for_each(|name| act(name, json!({ "type": "begin" })));
        let code = hub.add(room).await.unwrap();

        let mut has_slept = false;
        // Asking this does not open the room.
        while !hub.store.is_finished(code.clone()).await.unwrap() {
            assert!(hub.store.now() < now + Millis::minutes(1), "it never woke");
            has_slept |= hub.rooms().open.is_empty();
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        assert!(has_slept);
    }
}
