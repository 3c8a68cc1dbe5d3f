//! What requests and sockets put in a room's mailbox.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use garnet_core::Millis;
use garnet_protocol::Action;
use garnet_room::{Arrival, Room, Subscriber};
use tokio::sync::{mpsc, oneshot};

use crate::error::ApiError;
use crate::threads::AnyResult;
use garnet_protocol::ServerMessage;

/// Each socket has its own, which is never used again.
pub(crate) type ConnectionId = u64;

pub(super) type CallResult = Result<AnyResult, ApiError>;
/// An HTTP request's work on a room. It is given the time.
pub(super) type RoomCall = Box<dyn FnOnce(&mut Room, Millis) -> CallResult + Send>;

pub(crate) enum RoomCommand {
    /// The result is sent once whatever the call changed is stored.
    Call(RoomCall, oneshot::Sender<CallResult>),
    Connect(ConnectionId, Box<RoomConnection>),
    Act {
        connection: ConnectionId,
        id: String,
        action: Action,
        arrival: Arrival,
    },
    Visibility {
        connection: ConnectionId,
        is_hidden: bool,
    },
    Disconnect(ConnectionId),
    /// Opens the room for its deadlines. The sender is dropped once it is open.
    Wake(#[expect(dead_code, reason = "it is only dropped")] oneshot::Sender<()>),
    /// The server is stopping.
    Stop,
}

impl RoomCommand {
    /// Tells whoever is waiting on this command that its room has closed.
    pub(super) fn refuse(self, error: &ApiError) {
        match self {
            Self::Call(_, reply) => answer_call(reply, Err(error.clone())),
            Self::Connect(_, connection) => connection.close(error.clone()),
            Self::Act { .. } | Self::Visibility { .. } | Self::Disconnect(_) | Self::Wake(_) | Self::Stop => {
            }
        }
    }
}

pub(super) fn answer_call(reply: oneshot::Sender<CallResult>, result: CallResult) {
    // The request's client may have hung up.
    let _ = reply.send(result);
}

/// A room's end of one socket.
pub(crate) struct RoomConnection {
    pub(crate) subscriber: Subscriber,
    pub(crate) outbox: mpsc::Sender<ServerMessage>,
    pub(crate) lag: SharedLag,
}

impl RoomConnection {
    /// Says whether the outbox had space for the message.
    pub(super) fn send(&self, message: ServerMessage) -> bool {
        self.outbox.try_send(message).is_ok()
    }

    pub(super) fn close(&self, error: ApiError) {
        self.send(ServerMessage::Closed { status: error.status.as_u16(), reason: error.reason });
    }
}

/// The latest round trip to a client. Its socket writes it and its room reads it, so a ping need not wake the room.
#[derive(Clone, Default)]
pub(crate) struct SharedLag(Arc<AtomicU64>);

impl SharedLag {
    pub(crate) fn get(&self) -> Millis {
        Millis(self.0.load(Ordering::Relaxed))
    }

    pub(crate) fn set(&self, lag: Millis) {
        self.0.store(lag.0, Ordering::Relaxed);
    }
}
