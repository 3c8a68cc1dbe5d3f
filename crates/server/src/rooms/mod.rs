//! The server's rooms. Each open room is a task with a mailbox, which is started when the room is wanted or has a
//! deadline.

mod actor;
mod command;
mod memory;
mod opening;
mod registry;
mod tables;
mod task;
mod timers;

use std::sync::Arc;
use std::time::Duration;

use garnet_core::Millis;
use garnet_match::Catalogue;
use garnet_room::{ModelJob, Pace, Room, RoomServices};
use tokio::runtime::Handle;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::{mpsc, oneshot};

#[cfg(test)]
pub(crate) use self::actor::RoomActor;
use self::command::RoomCall;
pub(crate) use self::command::{ConnectionId, RoomCommand, RoomConnection, SharedLag};
use self::memory::MemoryBudget;
use self::registry::{FoundMailbox, RoomRegistry};
pub(crate) use self::tables::{OpenTable, OpenTables};
pub(crate) use self::task::EvictionPolicy;
use crate::alerts::{AlertSender, AlertingRooms, RoomChange};
use crate::error::ApiError;
use crate::metrics::Metrics;
use crate::model::LanguageModel;
use crate::store::{ImportedRows, Store, UnsavedChanges};
use crate::threads::{self, AnyResult, BackgroundRuntime, BotPool, SerialRunner};
use crate::{StoreError, secrets};

/// What is the same for all of a server's rooms.
pub(crate) struct RoomSettings {
    pub(crate) catalogue: Catalogue,
    pub(crate) pace: Pace,
    pub(crate) eviction: EvictionPolicy,
    pub(crate) model: Option<Arc<LanguageModel>>,
}

/// The way to every room, and all that a room's task needs.
pub(crate) struct RoomManager {
    pub(crate) settings: RoomSettings,
    pub(crate) store: Store,
    pub(crate) alerts: AlertSender,
    pub(crate) bots: BotPool,
    pub(crate) metrics: Arc<Metrics>,
    pub(crate) background: BackgroundRuntime,
    pub(crate) tables: OpenTables,
    /// The runtime of the rooms' tasks, whichever thread asks for a room.
    foreground: Handle,
    memory: MemoryBudget,
    /// Opens the rooms that count against the memory budget.
    large_room_opener: SerialRunner,
    registry: RoomRegistry,
}

impl RoomManager {
    /// The matches that go on by themselves are then opened one at a time, or sooner if somebody comes to one.
    pub(crate) async fn start(
        settings: RoomSettings,
        store: Store,
        alerts: AlertSender,
        bots: BotPool,
        metrics: Arc<Metrics>,
    ) -> Result<Arc<Self>, StoreError> {
        let registry = RoomRegistry::default();
        for code in store.restless_rooms().await? {
            registry.schedule_wake(&code, Duration::ZERO);
        }
        let left_hidden = store.hidden_rooms().await?;
        let background = BackgroundRuntime::new()?;
        let rooms = Arc::new(Self {
            settings,
            store,
            alerts,
            bots,
            metrics,
            tables: OpenTables::default(),
            foreground: Handle::current(),
            memory: MemoryBudget::new(),
            large_room_opener: background.serial_runner(),
            background,
            registry,
        });
        timers::start(&rooms, left_hidden);
        Ok(rooms)
    }

    /// What a [`Room`] needs, with the wall clock as it is now.
    pub(crate) fn services(&self) -> RoomServices {
        RoomServices {
            catalogue: self.settings.catalogue.clone(),
            pace: self.settings.pace,
            epoch: self.store.time().epoch,
        }
    }

    /// Has every room store and answer what it has, and close. It is done once their clients have been told.
    pub(crate) async fn stop(&self) {
        let mailboxes = self.registry.begin_stop();
        for mailbox in &mailboxes {
            // The room may have closed already.
            let _ = mailbox.send(RoomCommand::Stop).await;
        }
        for mailbox in mailboxes {
            mailbox.closed().await;
        }
        self.store.save_time().await;
        while self.metrics.sockets.get() > 0 {
            tokio::time::sleep(Duration::from_millis(10)).await;
        }
    }

    /// The way to a room's task, which is started if it is not running.
    pub(crate) fn mailbox(self: &Arc<Self>, code: &str) -> mpsc::Sender<RoomCommand> {
        match self.registry.find_or_add(code) {
            FoundMailbox::Running(mailbox) => mailbox,
            FoundMailbox::New(mailbox, commands) => {
                self.start_task(code, commands);
                mailbox
            }
        }
    }

    fn start_task(self: &Arc<Self>, code: &str, commands: mpsc::Receiver<RoomCommand>) {
        threads::spawn(&self.foreground, task::run(self.clone(), code.to_owned(), commands));
    }

    /// Gives a command to a room's task, which will answer it even if the room cannot be opened.
    async fn deliver(self: &Arc<Self>, code: &str, mut command: RoomCommand) {
        loop {
            let sent = match self.registry.find_or_add(code) {
                FoundMailbox::Running(mailbox) => mailbox.send(command).await.map_err(|unsent| unsent.0),
                FoundMailbox::New(mailbox, commands) => {
                    // The command goes in first, or a task that finds no room could close without seeing it.
                    let sent = mailbox.try_send(command).map_err(TrySendError::into_inner);
                    self.start_task(code, commands);
                    sent
                }
            };
            match sent {
                Ok(()) => return,
                Err(unsent) => command = unsent,
            }
        }
    }

    /// Stores a new room under a fresh code, and gives the code.
    pub(crate) async fn add(self: &Arc<Self>, mut room: Room) -> Result<String, ApiError> {
        let unsaved = UnsavedChanges { changes: room.take_changes(), is_restless: room.is_restless() };
        let packed = Store::pack(unsaved).await?;
        let mut code = secrets::fresh_code();
        while !self.store.create(code.clone(), packed.clone()).await? {
            code = secrets::fresh_code();
        }
        tracing::info!(room = code, game = room.game_id(), "a room was made");
        if room.is_restless() {
            // This starts its task, so that its clocks and bots run before anybody connects.
            self.mailbox(&code);
        }
        Ok(code)
    }

    /// Stores a room from a file under a fresh code, and gives the code. It is paused or finished, so it needs no task.
    pub(crate) async fn add_imported(&self, rows: ImportedRows) -> Result<String, ApiError> {
        self.store.check_space_for(rows.size()).await?;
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

    /// Runs `work` on a room with the time, and answers once whatever it changed is stored.
    pub(crate) async fn with_room<T: Send + 'static>(
        self: &Arc<Self>,
        code: &str,
        work: impl FnOnce(&mut Room, Millis) -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let call: RoomCall = Box::new(move |room, now| work(room, now).map(AnyResult::new));
        self.call(code, call).await.map(AnyResult::into_inner)
    }

    async fn call(self: &Arc<Self>, code: &str, call: RoomCall) -> Result<AnyResult, ApiError> {
        let (reply, result) = oneshot::channel();
        self.deliver(code, RoomCommand::Call(call, reply)).await;
        result.await.map_err(|_| ApiError::unavailable())?
    }
}

impl AlertingRooms for RoomManager {
    fn alert_sender(&self) -> &AlertSender {
        &self.alerts
    }

    async fn change_room(self: &Arc<Self>, code: &str, change: RoomChange) {
        let work = move |room: &mut Room, _| {
            change(room);
            Ok(())
        };
        // This fails if the room has been deleted or cannot be stored. Its next alert, if any, has the same outcome.
        let _ = self.with_room(code, work).await;
    }
}

impl RoomManager {
    /// Puts a room's job to the language model, and gives the room the reply.
    pub(crate) async fn run_model_job(self: Arc<Self>, code: String, job: ModelJob) {
        let model = self.settings.model.clone().expect("a room makes jobs only if there is a model");
        let (reply, outcome_if_unused) = model.run(code.clone(), job).await;
        // This fails only if the room has closed, and then none of its lines is waiting.
        let taken = self.with_room(&code, move |room, now| Ok(room.take_model_reply(reply, now))).await;
        if let Ok(is_used) = taken {
            self.metrics.count_model_job(if is_used { "used" } else { outcome_if_unused });
        }
    }
}

#[cfg(test)]
mod tests {
    use garnet_core::Seed;
    use garnet_room::Key;
    use serde_json::{from_value, json};

    use super::*;
    use crate::alerts::{AllowList, PushSigner};

    #[tokio::test]
    async fn a_deserted_room_leaves_memory_and_comes_back_for_its_deadline() {
        let data = tempfile::tempdir().unwrap();
        let metrics = Arc::new(Metrics::new());
        let store = Store::open(data.path(), None, metrics.clone()).unwrap();
        let alerts = AlertSender::new(AllowList::new(vec![]), PushSigner::new(Seed::default(), None));
        let eviction = EvictionPolicy { linger: Duration::ZERO, idle: Duration::ZERO, lead: Duration::ZERO };
        let settings = RoomSettings {
            catalogue: garnet_match::Catalogue::of(garnet_games::all()),
            pace: Pace(0),
            eviction,
            model: None,
        };
        let rooms =
            RoomManager::start(settings, store, alerts, BotPool::new().unwrap(), metrics).await.unwrap();

        let now = rooms.store.now();
        let request =
            json!({ "game": "one-two-three", "name": "Ann", "terms": { "options": { "time": "4s" } } });
        let mut room = Room::create(
            rooms.services(),
            from_value(request).unwrap(),
            Key::of("Ann"),
            Seed::default(),
            now,
        )
        .unwrap();
        for name in ["Bo", "Cy"] {
            room.join(name, Key::of(name)).unwrap();
        }
        let mut act =
            |name, action| room.act(&Key::of(name), "id", from_value(action).unwrap(), now).unwrap();
        act("Ann", json!({ "type": "lobby", "change": { "type": "start" } }));
        for name in ["Ann", "Bo", "Cy"] {
            act(name, json!({ "type": "begin" }));
        }
        let code = rooms.add(room).await.unwrap();

        let mut has_slept = false;
        // Asking this does not open the room.
        while !rooms.store.is_finished(code.clone()).await.unwrap() {
            assert!(rooms.store.now() < now + Millis::minutes(1), "it never woke");
            has_slept |= rooms.registry.open_count() == 0;
            tokio::time::sleep(Duration::from_millis(20)).await;
        }
        assert!(has_slept);
    }
}
