//! One room and its connections. It stores, then acknowledges, then tells.
//!
//! A [`RoomActor`] does no I/O and reads no clock, so that the simulator can drive it. [`keep`] is the task that does.

mod task;

use std::collections::BTreeMap;

use axum::http::StatusCode;
use garnet_core::Millis;
use garnet_room::protocol::Action;
use garnet_room::{Alert, Answer, Arrival, BotJob, BotReply, Room, Subscriber};
use tokio::sync::{mpsc, oneshot};

pub(crate) use self::task::{EvictionPolicy, keep};
use crate::error::ApiError;
use crate::messages::ServerMessage;
use crate::socket::Lag;
use crate::store::Save;

const MOST_SPECTATORS: usize = 200;
const MOST_SOCKETS_A_SEAT: usize = 8;

/// What to do once a change is on disk, or has failed to get there.
pub(crate) type Then = Box<dyn FnOnce(Result<(), ApiError>) + Send>;
type Call = Box<dyn FnOnce(Result<(&mut Room, Millis), ApiError>) -> Then + Send>;

pub(crate) enum Command {
    Call(Call),
    Connect(u64, Box<Connection>),
    Act {
        connection: u64,
        id: String,
        action: Action,
        arrival: Arrival,
    },
    Visibility {
        connection: u64,
        is_hidden: bool,
    },
    Disconnect(u64),
    /// Opens the room for its deadlines. The sender is dropped once it is open.
    Wake(#[expect(dead_code, reason = "it is only dropped")] oneshot::Sender<()>),
    /// The server is stopping.
    Stop,
}

impl Command {
    pub(crate) fn refuse(self, error: &ApiError) {
        match self {
            Self::Call(call) => call(Err(error.clone()))(Ok(())),
            Self::Connect(_, connection) => connection.close(error.clone()),
            Self::Act { .. } | Self::Visibility { .. } | Self::Disconnect(_) | Self::Wake(_) | Self::Stop => {
            }
        }
    }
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

pub(crate) struct RoomActor {
    pub(crate) room: Room,
    was_restless: bool,
    connections: BTreeMap<u64, Connection>,
    /// Answers that wait for the next store.
    owed: Vec<Then>,
}

impl RoomActor {
    /// `was_restless` is what the disk says of the room.
    pub(crate) fn new(room: Room, was_restless: bool) -> Self {
        Self { room, was_restless, connections: BTreeMap::new(), owed: vec![] }
    }

    pub(crate) fn is_deserted(&self) -> bool {
        self.connections.is_empty()
    }

    /// Takes what has come in. Gives the bots' thinking that is due, and what must be stored before [`Self::publish`].
    pub(crate) fn work(
        &mut self,
        replies: impl IntoIterator<Item = BotReply>,
        commands: impl IntoIterator<Item = Command>,
        [now, epoch]: [Millis; 2],
    ) -> (Vec<BotJob>, Option<Save>) {
        replies.into_iter().for_each(|reply| self.room.take_reply(reply, now));
        self.room.set_epoch(epoch, now);
        self.room.set_lags(
            self.connections.values().filter_map(|each| Some((each.subscriber.key()?, each.lag.get()))),
        );
        commands.into_iter().for_each(|command| self.obey(command, now));
        let (errands, changes, is_restless) =
            (self.room.tick(now), self.room.take_changes(), self.room.is_restless());
        let has_changed =
            std::mem::replace(&mut self.was_restless, is_restless) != is_restless || !changes.is_empty();
        (errands, has_changed.then_some(Save { changes, is_restless }))
    }

    /// Acknowledges and tells, once all is stored. Gives the alerts to send.
    pub(crate) fn publish(&mut self, now: Millis) -> Vec<Alert> {
        self.owed.drain(..).for_each(|then| then(Ok(())));
        self.room.take_answers().into_iter().for_each(|answer| self.answer(answer));
        self.connections.retain(|_, connection| match self.room.poll(&mut connection.subscriber, now) {
            Ok(None) => true,
            Ok(Some(update)) => connection.send(ServerMessage::Update { update: Box::new(update) }),
            Err(refusal) => {
                connection.close(ApiError::unseated(refusal));
                false
            }
        });
        self.room.take_alerts()
    }

    /// Throws the room away, since what is in memory may be ahead of the disk. Clients send their moves again, unless
    /// it is certain that `nothing_was_stored`: then they are refused.
    pub(crate) fn abandon(mut self, error: &ApiError, nothing_was_stored: bool) {
        self.owed.drain(..).for_each(|then| then(Err(error.clone())));
        for answer in
            self.room.take_answers().into_iter().filter(|answer| nothing_was_stored && !answer.is_repeat)
        {
            self.answer(Answer { result: Err(error.reason.clone().into()), ..answer });
        }
        self.connections.values().for_each(|connection| connection.close(error.clone()));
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
            Command::Visibility { connection, is_hidden } => {
                if let Some(connection) = self.connections.get_mut(&connection) {
                    connection.subscriber.is_hidden = is_hidden;
                }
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
                    None => {
                        let result = Err("Spectators can only watch.".into());
                        self.answer(Answer { sender: connection, id, result, is_repeat: false });
                    }
                }
            }
            Command::Wake(_) | Command::Stop => {}
        }
    }

    fn answer(&self, Answer { sender, id, result, .. }: Answer) {
        let message = match result {
            Ok(()) => ServerMessage::Ack { id },
            Err(refusal) => ServerMessage::Refused { id: Some(id), reason: refusal.to_string() },
        };
        if let Some(connection) = self.connections.get(&sender) {
            connection.send(message);
        }
    }

    fn count_heads(&mut self, now: Millis) {
        let subscribers = self.connections.values().map(|connection| &connection.subscriber);
        let in_sight = subscribers.clone().filter(|subscriber| !subscriber.is_hidden);
        self.room.set_looking(in_sight.filter_map(Subscriber::key).cloned().collect());
        self.room.set_online(subscribers.filter_map(Subscriber::key).cloned().collect(), now);
    }
}
