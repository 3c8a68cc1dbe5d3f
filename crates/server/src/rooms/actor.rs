//! One room and its connections. It stores, then acknowledges, then tells.
//!
//! A [`RoomActor`] does no I/O and reads no clock, so that the simulator can drive it. On a server, the room's
//! [task](super::task) drives it.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use garnet_core::{Millis, message};
use garnet_protocol::Action;
use garnet_room::{ActionResult, Alert, Arrival, BotJob, BotReply, Room, Subscriber};
use tokio::sync::oneshot;

use super::command::{CallResult, ConnectionId, RoomCommand, RoomConnection, answer_call};
use crate::error::ApiError;
use crate::refusal::ServerRefusal;
use crate::store::{ServerTime, UnsavedChanges};
use garnet_protocol::ServerMessage;

const MOST_SPECTATORS: usize = 200;
const MOST_SOCKETS_A_SEAT: usize = 8;

pub(crate) struct RoomActor {
    pub(crate) room: Room,
    /// Whether the disk says that the match goes on with nobody connected.
    was_restless: bool,
    connections: BTreeMap<ConnectionId, RoomConnection>,
    /// The results of calls, each with where to send it once the room's changes are stored.
    held_results: Vec<(oneshot::Sender<CallResult>, CallResult)>,
}

/// What a room needs done after a batch of commands.
pub(crate) struct BatchEffects {
    pub(crate) bot_jobs: Vec<BotJob>,
    /// This must be stored before [`RoomActor::publish`].
    pub(crate) unsaved: Option<UnsavedChanges>,
}

impl RoomActor {
    pub(crate) fn new(room: Room, was_restless: bool) -> Self {
        Self { room, was_restless, connections: BTreeMap::new(), held_results: vec![] }
    }

    pub(super) fn is_deserted(&self) -> bool {
        self.connections.is_empty()
    }

    /// Applies the bots' replies, then the commands, and then whatever is due by now. Nobody is told anything yet.
    pub(crate) fn run_batch(
        &mut self,
        replies: impl IntoIterator<Item = BotReply>,
        commands: impl IntoIterator<Item = RoomCommand>,
        time: ServerTime,
    ) -> BatchEffects {
        for reply in replies {
            self.room.take_reply(reply, time.now);
        }
        self.room.set_epoch(time.epoch, time.now);
        self.room.set_lags(
            self.connections.values().filter_map(|each| Some((each.subscriber.key()?, each.lag.get()))),
        );
        for command in commands {
            self.handle(command, time.now);
        }
        let bot_jobs = self.room.tick(time.now);
        BatchEffects { bot_jobs, unsaved: self.take_unsaved() }
    }

    fn take_unsaved(&mut self) -> Option<UnsavedChanges> {
        let changes = self.room.take_changes();
        let is_restless = self.room.is_restless();
        if changes.is_empty() && is_restless == self.was_restless {
            return None;
        }
        self.was_restless = is_restless;
        Some(UnsavedChanges { changes, is_restless })
    }

    /// Acknowledges and tells, once all is stored. Gives the alerts to send.
    pub(crate) fn publish(&mut self, now: Millis) -> Vec<Alert> {
        self.answer_calls();
        for answer in self.room.take_answers() {
            self.answer_act(answer);
        }
        // A client whose outbox is full is dropped. It catches up when it connects again.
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

    /// Sends the results of the calls so far, whose changes must have been stored.
    pub(super) fn answer_calls(&mut self) {
        for (reply, result) in self.held_results.drain(..) {
            answer_call(reply, result);
        }
    }

    /// Throws the room away, since what is in memory may be ahead of the disk. Clients send their moves again, unless
    /// it is certain that `nothing_was_stored`: then they are refused.
    pub(crate) fn abandon(mut self, error: &ApiError, nothing_was_stored: bool) {
        for (reply, _) in self.held_results.drain(..) {
            answer_call(reply, Err(error.clone()));
        }
        if nothing_was_stored {
            for answer in self.room.take_answers() {
                // The first copy of a repeated request may have been stored earlier.
                if !answer.is_repeat {
                    self.answer_act(ActionResult { result: Err(error.clone().into()), ..answer });
                }
            }
        }
        for connection in self.connections.values() {
            connection.close(error.clone());
        }
    }

    fn handle(&mut self, command: RoomCommand, now: Millis) {
        match command {
            RoomCommand::Call(call, reply) => {
                let result = call(&mut self.room, now);
                self.held_results.push((reply, result));
            }
            RoomCommand::Connect(id, connection) => self.connect(id, *connection, now),
            RoomCommand::Visibility { connection, is_hidden } => {
                if let Some(connection) = self.connections.get_mut(&connection) {
                    connection.subscriber.is_hidden = is_hidden;
                }
                self.update_presence(now);
            }
            RoomCommand::Disconnect(id) => {
                self.connections.remove(&id);
                self.update_presence(now);
            }
            RoomCommand::Act { connection, id, action, arrival } => {
                self.submit(connection, id, action, arrival)
            }
            RoomCommand::Wake(_) | RoomCommand::Stop => {}
        }
    }

    fn connect(&mut self, id: ConnectionId, connection: RoomConnection, now: Millis) {
        let key = connection.subscriber.key();
        let alike = self.connections.values().filter(|other| other.subscriber.key() == key).count();
        let most = if key.is_some() { MOST_SOCKETS_A_SEAT } else { MOST_SPECTATORS };
        if alike >= most {
            let reason = message!("too-many-connections", most);
            connection.close(ApiError::new(StatusCode::TOO_MANY_REQUESTS, reason));
            return;
        }
        self.connections.insert(id, connection);
        self.update_presence(now);
    }

    fn submit(&mut self, sender: ConnectionId, id: String, action: Action, arrival: Arrival) {
        // The room may have dropped the connection while its command was in the mailbox.
        let Some(connection) = self.connections.get(&sender) else { return };
        match connection.subscriber.key() {
            Some(key) => self.room.submit(sender, key, id, action, arrival),
            None => {
                let result = Err(ServerRefusal::Spectator.into());
                self.answer_act(ActionResult { sender, id, result, is_repeat: false });
            }
        }
    }

    fn answer_act(&self, answer: ActionResult) {
        let Some(connection) = self.connections.get(&answer.sender) else { return };
        connection.send(match answer.result {
            Ok(()) => ServerMessage::Ack { id: answer.id },
            Err(refusal) => ServerMessage::Refused { id: Some(answer.id), reason: refusal.message() },
        });
    }

    /// Tells the room who is connected, and which of them have it in sight.
    fn update_presence(&mut self, now: Millis) {
        let subscribers = self.connections.values().map(|connection| &connection.subscriber);
        let in_sight = subscribers.clone().filter(|subscriber| !subscriber.is_hidden);
        self.room.set_looking(in_sight.filter_map(Subscriber::key).cloned().collect());
        let languages = subscribers
            .clone()
            .filter_map(|subscriber| Some((subscriber.key()?.clone(), subscriber.language)));
        self.room.set_languages(languages.collect());
        self.room.set_online(subscribers.filter_map(Subscriber::key).cloned().collect(), now);
    }
}
