//! The task that owns one room. It stores, then acknowledges, then tells.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use axum::http::StatusCode;
use garnet_core::Millis;
use garnet_room::protocol::Action;
use garnet_room::{Answer, Arrival, Change, Reply, Room, Subscriber};
use tokio::sync::mpsc;
use tokio::task::JoinSet;

use crate::error::ApiError;
use crate::hub::Hub;
use crate::messages::ServerMessage;
use crate::socket::Lag;
use crate::{StoreError, courier};

/// How long a room with nothing to do stays in memory. Any room looks at the wall clock this often.
const LINGER: Duration = Duration::from_secs(30);
/// How long to wait before opening a room again after the database has failed.
const RETRY: Duration = Duration::from_secs(5);
const MOST_SPECTATORS: usize = 200;
const MOST_SOCKETS_A_SEAT: usize = 8;
/// The most commands whose changes are stored together.
const LARGEST_BATCH: usize = 64;

/// What to do once a change is on disk.
type Then = Box<dyn FnOnce() + Send>;
type Call = Box<dyn FnOnce(Result<(&mut Room, Millis), ApiError>) -> Then + Send>;

pub(crate) enum Command {
    Call(Call),
    Connect(u64, Box<Connection>),
    Act { connection: u64, id: String, action: Action, arrival: Arrival },
    Disconnect(u64),
}

pub(crate) struct Connection {
    pub(crate) subscriber: Subscriber,
    pub(crate) outbox: mpsc::Sender<ServerMessage>,
    pub(crate) lag: Lag,
}

impl Connection {
    /// Says whether there was room for the message. A client that has fallen behind is dropped, and catches up.
    fn send(&self, message: ServerMessage) -> bool {
        self.outbox.try_send(message).is_ok()
    }

    fn close(&self, ApiError { status, reason }: ApiError) {
        self.send(ServerMessage::Closed { status: status.as_u16(), reason });
    }
}

pub(crate) async fn keep(hub: Arc<Hub>, code: String, mut commands: mpsc::Receiver<Command>) {
    let failure = match load(&hub, &code).await {
        Err(error) => error,
        Ok(room) => {
            let mut keeper = Keeper {
                was_restless: room.is_restless(),
                room,
                connections: BTreeMap::new(),
                errands: JoinSet::new(),
                owed: vec![],
            };
            match keeper.run(&hub, &code, &mut commands).await {
                Ok(()) => return,
                // What is in memory is now ahead of the disk, so it is thrown away. Clients send their moves again.
                Err(error) => error,
            }
        }
    };
    commands.close();
    hub.forget(&code);
    while let Some(command) = commands.recv().await {
        match command {
            Command::Call(call) => call(Err(failure.clone()))(),
            Command::Connect(_, connection) => connection.close(failure.clone()),
            Command::Act { .. } | Command::Disconnect(_) => {}
        }
    }
    if failure.status == StatusCode::SERVICE_UNAVAILABLE {
        reopen_later(hub, code);
    }
}

/// Its deadlines must still fire if nobody comes back.
fn reopen_later(hub: Arc<Hub>, code: String) {
    tokio::spawn(async move {
        tokio::time::sleep(RETRY).await;
        hub.mailbox(&code);
    });
}

async fn load(hub: &Hub, code: &str) -> Result<Room, ApiError> {
    let broken = |why: &dyn std::fmt::Display| {
        tracing::error!(code, %why, "a stored room cannot be opened");
        ApiError::new(StatusCode::INTERNAL_SERVER_ERROR, format!("This room cannot be opened. {why}"))
    };
    let stored = match hub.store.load(code.to_owned()).await {
        Err(StoreError::Json(why)) => return Err(broken(&why)),
        stored => stored?.ok_or_else(ApiError::no_room)?,
    };
    Room::restore(hub.venue.clone(), stored, hub.store.now()).map_err(|why| broken(&why))
}

struct Keeper {
    room: Room,
    was_restless: bool,
    connections: BTreeMap<u64, Connection>,
    errands: JoinSet<Reply>,
    /// Answers that wait for the next store.
    owed: Vec<Then>,
}

impl Keeper {
    async fn run(
        &mut self,
        hub: &Arc<Hub>,
        code: &str,
        commands: &mut mpsc::Receiver<Command>,
    ) -> Result<(), ApiError> {
        let mut batch = vec![];
        loop {
            let tick = self.room.next_tick().map(|at| Duration::from_millis((at - hub.store.now()).0));
            tokio::select! {
                _ = commands.recv_many(&mut batch, LARGEST_BATCH) => {}
                Some(first) = self.errands.join_next() => {
                    // Bots that have finished together are stored together.
                    for reply in [first].into_iter().chain(std::iter::from_fn(|| self.errands.try_join_next())) {
                        let reply = reply.inspect_err(|error| tracing::error!(code, %error, "a bot failed"));
                        self.room.take_reply(reply.map_err(|_| StoreError::Lost)?, hub.store.now());
                    }
                }
                () = tokio::time::sleep(tick.map_or(LINGER, |tick| tick.min(LINGER))) => {
                    if !self.room.is_restless() && hub.dismiss(code, commands) {
                        return Ok(());
                    }
                }
            }
            self.room.set_epoch(hub.store.epoch(), hub.store.now());
            self.measure_lags();
            for command in batch.drain(..) {
                self.obey(command, hub.store.now());
            }
            for errand in self.room.tick(hub.store.now()) {
                self.errands.spawn_blocking(|| errand.run());
            }
            let (changes, restless) = (self.room.take_changes(), self.room.is_restless());
            let is_deleted = changes.iter().any(|change| matches!(change, Change::Deleted));
            if !changes.is_empty() || restless != self.was_restless {
                hub.store.save(code.to_owned(), changes, restless).await?;
                self.was_restless = restless;
            }
            self.owed.drain(..).for_each(|then| then());
            if is_deleted {
                let gone = ApiError::new(StatusCode::NOT_FOUND, "A host has deleted this room.");
                self.connections.values().for_each(|connection| connection.close(gone.clone()));
                return Err(gone);
            }
            self.room.take_answers().into_iter().for_each(|answer| self.answer(answer));
            self.tell(hub.store.now());
            self.room.take_alerts().into_iter().for_each(|alert| courier::send(hub, code, alert));
        }
    }

    fn obey(&mut self, command: Command, now: Millis) {
        match command {
            Command::Call(call) => self.owed.push(call(Ok((&mut self.room, now)))),
            Command::Connect(number, connection) => {
                let key = connection.subscriber.key();
                let alike = self.connections.values().filter(|other| other.subscriber.key() == key).count();
                let most = if key.is_some() { MOST_SOCKETS_A_SEAT } else { MOST_SPECTATORS };
                if alike >= most {
                    let reason = format!("This room is already open in {most} places like this one.");
                    return connection.close(ApiError::new(StatusCode::TOO_MANY_REQUESTS, reason));
                }
                self.connections.insert(number, *connection);
                self.count_heads(now);
            }
            Command::Disconnect(number) => {
                self.connections.remove(&number);
                self.count_heads(now);
            }
            Command::Act { connection, id, action, arrival } => {
                let Some(Connection { subscriber, .. }) = self.connections.get(&connection) else { return };
                match subscriber.key() {
                    Some(key) => self.room.submit(connection, key, id, action, arrival),
                    None => self.answer(Answer {
                        sender: connection,
                        id,
                        result: Err("Spectators can only watch.".into()),
                    }),
                }
            }
        }
    }

    fn answer(&self, Answer { sender, id, result }: Answer) {
        let message = match result {
            Ok(()) => ServerMessage::Ack { id },
            Err(refusal) => ServerMessage::Refused { id: Some(id), reason: refusal.to_string() },
        };
        if let Some(connection) = self.connections.get(&sender) {
            connection.send(message);
        }
    }

    fn measure_lags(&mut self) {
        let connections = self.connections.values();
        self.room.set_lags(connections.filter_map(|each| Some((each.subscriber.key()?, each.lag.get()))));
    }

    fn count_heads(&mut self, now: Millis) {
        let keys = self.connections.values().filter_map(|connection| connection.subscriber.key().cloned());
        self.room.set_online(keys.collect(), now);
    }

    fn tell(&mut self, now: Millis) {
        self.connections.retain(|_, connection| match self.room.poll(&mut connection.subscriber, now) {
            Ok(None) => true,
            Ok(Some(update)) => connection.send(ServerMessage::Update { update: Box::new(update) }),
            Err(refusal) => {
                connection.close(ApiError::unseated(refusal));
                false
            }
        });
    }
}
