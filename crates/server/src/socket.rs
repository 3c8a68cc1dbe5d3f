//! One client's WebSocket: its limits, its pings, and the two queues between it and its room.

use std::pin::pin;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message as Frame, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use futures_util::SinkExt;
use garnet_core::{Message, Millis, Reader, message};
use garnet_room::{Arrival, Subscriber, language_or_english};
use governor::{DefaultDirectRateLimiter, RateLimiter};
use tokio::sync::{broadcast, mpsc};
use tokio::time::{Instant, timeout};

use crate::credentials::{Credential, DeviceSecret};
use crate::error::ApiError;
use crate::metrics::GaugeGuard;
use crate::rate_limit::quota;
use crate::rooms::{ConnectionId, RoomCommand, RoomConnection, RoomManager, SharedLag};
use garnet_protocol::{ClientMessage, ServerMessage};

/// A longer message is refused.
const LARGEST_MESSAGE: usize = 4 << 10;
/// A longer frame is not even read, and ends the connection.
const LARGEST_FRAME: usize = 64 << 10;
/// Small, because with thousands of sockets their buffers are most of the server's memory.
const BUFFER: usize = 4 << 10;
const MESSAGES_A_SECOND: u32 = 20;
const MESSAGES_A_BURST: u32 = 40;
/// A client that has sent this many messages over its rate limit is disconnected.
const MOST_EXCESS: u32 = 200;
/// How many of a room's messages can wait for one client.
const OUTBOX: usize = 256;
const PING_EVERY: Duration = Duration::from_secs(15);
/// How long a client can take to say hello, answer a ping or accept a message.
const CLIENT_TIMEOUT: Duration = Duration::from_secs(30);

/// A socket's cookie, and the news by which it learns that a device has been signed out.
pub(crate) struct SocketCookie {
    pub(crate) secret: Option<DeviceSecret>,
    pub(crate) sign_outs: broadcast::Receiver<i64>,
}

pub(crate) fn upgrade(
    upgrade: WebSocketUpgrade,
    rooms: Arc<RoomManager>,
    code: String,
    cookie: SocketCookie,
) -> Response {
    upgrade
        .read_buffer_size(BUFFER)
        .write_buffer_size(BUFFER)
        .max_message_size(LARGEST_FRAME)
        .max_frame_size(LARGEST_FRAME)
        .on_upgrade(move |socket| serve(socket, rooms, code, cookie))
}

async fn serve(socket: WebSocket, rooms: Arc<RoomManager>, code: String, cookie: SocketCookie) {
    static NEXT_ID: AtomicU64 = AtomicU64::new(0);

    let _counted = GaugeGuard::new(&rooms.metrics.sockets);
    let mut session = SocketSession {
        socket,
        rooms,
        id: NEXT_ID.fetch_add(1, Ordering::Relaxed),
        limiter: RateLimiter::direct(quota(MESSAGES_A_SECOND, MESSAGES_A_BURST)),
        excess: 0,
        pinged_at: None,
        lag: SharedLag::default(),
        reader: Reader::default(),
    };
    if let Err(SocketEnd::Refused(ApiError { status, reason })) = session.run(&code, cookie).await {
        // The client may have gone already.
        let _ = session.send(ServerMessage::Closed { status: status.as_u16(), reason }).await;
    }
}

/// Why a socket is closed.
enum SocketEnd {
    /// The client has gone or has stopped answering, or its room has dropped it. It is told nothing more.
    Dropped,
    /// The client is told this before the socket closes.
    Refused(ApiError),
}

impl SocketEnd {
    fn bad_request(reason: Message) -> Self {
        Self::Refused(ApiError::new(StatusCode::BAD_REQUEST, reason))
    }
}

/// It never ends for a socket whose token depends on no device.
async fn until_signed_out(mut cookie: SocketCookie, device: Option<i64>) -> SocketEnd {
    let Some(device) = device else { return std::future::pending().await };
    loop {
        match cookie.sign_outs.recv().await {
            Ok(id) if id == device => return SocketEnd::Refused(ApiError::signed_out()),
            Ok(_) => {}
            // Some news has been missed. The client connects again, and its cookie is checked then.
            Err(_) => return SocketEnd::Dropped,
        }
    }
}

struct SocketSession {
    socket: WebSocket,
    rooms: Arc<RoomManager>,
    id: ConnectionId,
    limiter: DefaultDirectRateLimiter,
    /// How many messages it has sent over its rate limit.
    excess: u32,
    /// When the ping that is still unanswered was sent.
    pinged_at: Option<Instant>,
    lag: SharedLag,
    /// The language is from the client's hello, and the name from the last view that it was sent.
    reader: Reader,
}

impl SocketSession {
    async fn run(&mut self, code: &str, cookie: SocketCookie) -> Result<(), SocketEnd> {
        let (subscriber, device) = self.receive_hello(cookie.secret.as_ref()).await?;
        let mailbox = self.rooms.mailbox(code);
        let (outbox, mut from_room) = mpsc::channel(OUTBOX);
        let connection = Box::new(RoomConnection { subscriber, outbox, lag: self.lag.clone() });
        mailbox.send(RoomCommand::Connect(self.id, connection)).await.map_err(|_| SocketEnd::Dropped)?;
        let end = self.relay(&mailbox, &mut from_room, until_signed_out(cookie, device)).await;
        // The room may have closed already.
        let _ = mailbox.send(RoomCommand::Disconnect(self.id)).await;
        end
    }

    /// Also gives the id of the device that the hello's token depends on, if any.
    async fn receive_hello(
        &mut self,
        cookie: Option<&DeviceSecret>,
    ) -> Result<(Subscriber, Option<i64>), SocketEnd> {
        let Ok(first) = timeout(CLIENT_TIMEOUT, self.socket.recv()).await else {
            return Err(SocketEnd::bad_request(message!("no-hello")));
        };
        match parse(&frame_or_end(first)?) {
            Ok(ClientMessage::Hello { token, events, chat, is_hidden, lang }) => {
                self.reader.language = language_or_english(lang.as_deref());
                let mut key = None;
                let mut device = None;
                if let Some(token) = token {
                    let found = Credential::of(&self.rooms.store, &token, cookie).await;
                    let credential = found.map_err(|error| SocketEnd::Refused(error.into()))?;
                    key = Some(credential.key);
                    device = credential.device;
                }
                let mut subscriber = Subscriber::new(key, events, chat);
                subscriber.is_hidden = is_hidden;
                subscriber.language = self.reader.language;
                Ok((subscriber, device))
            }
            Ok(_) => Err(SocketEnd::bad_request(message!("no-hello"))),
            Err(reason) => Err(SocketEnd::bad_request(Message::spaced([message!("no-hello"), reason]))),
        }
    }

    /// Passes messages both ways until the socket is to be closed.
    async fn relay(
        &mut self,
        mailbox: &mpsc::Sender<RoomCommand>,
        from_room: &mut mpsc::Receiver<ServerMessage>,
        signed_out: impl Future<Output = SocketEnd>,
    ) -> Result<(), SocketEnd> {
        let mut pings = tokio::time::interval(PING_EVERY);
        let mut signed_out = pin!(signed_out);
        loop {
            tokio::select! {
                end = &mut signed_out => return Err(end),
                message = from_room.recv() => {
                    let first = message.ok_or(SocketEnd::Dropped)?;
                    self.send_all(first, from_room).await?;
                }
                _ = pings.tick() => self.ping().await?,
                received = self.socket.recv() => {
                    if let Some(command) = self.handle(frame_or_end(received)?).await? {
                        // If the room has closed, go on, so that the client gets the room's last message.
                        let _ = mailbox.send(command).await;
                    }
                }
            }
        }
    }

    /// Answers a frame, or turns it into a command for the room.
    async fn handle(&mut self, frame: Frame) -> Result<Option<RoomCommand>, SocketEnd> {
        let now = self.rooms.store.now();
        let is_too_fast = self.limiter.check().is_err();
        if is_too_fast {
            self.excess += 1;
            if self.excess >= MOST_EXCESS {
                return Err(SocketEnd::Refused(ApiError::new(StatusCode::TOO_MANY_REQUESTS, slow_down())));
            }
        }
        let message = match frame {
            Frame::Ping(_) => return Ok(None),
            Frame::Pong(_) => {
                if let Some(pinged_at) = self.pinged_at.take() {
                    self.lag.set(Millis(pinged_at.elapsed().as_millis() as u64));
                }
                return Ok(None);
            }
            _ => parse(&frame),
        };
        let reply = match message {
            // A change of visibility is taken even over the limit, since a client does not send it again.
            Ok(ClientMessage::Visibility { is_hidden }) => {
                return Ok(Some(RoomCommand::Visibility { connection: self.id, is_hidden }));
            }
            _ if is_too_fast => refusal(&frame, slow_down()),
            Ok(ClientMessage::Act { id, action }) => {
                let arrival = Arrival { now, lag: self.lag.get() };
                return Ok(Some(RoomCommand::Act { connection: self.id, id, action, arrival }));
            }
            Ok(ClientMessage::Ping) => ServerMessage::Pong,
            Ok(ClientMessage::Hello { .. }) => refusal(&frame, message!("second-hello")),
            Err(reason) => refusal(&frame, reason),
        };
        self.send(reply).await?;
        Ok(None)
    }

    async fn ping(&mut self) -> Result<(), SocketEnd> {
        match self.pinged_at {
            Some(pinged_at) if pinged_at.elapsed() >= CLIENT_TIMEOUT => Err(SocketEnd::Dropped),
            Some(_) => Ok(()),
            None => {
                self.pinged_at = Some(Instant::now());
                within_timeout(self.socket.send(Frame::Ping(Default::default()))).await
            }
        }
    }

    async fn send(&mut self, message: ServerMessage) -> Result<(), SocketEnd> {
        let frame = self.count_and_encode(&message);
        within_timeout(self.socket.send(frame)).await
    }

    /// Sends `first` and whatever is waiting behind it, so that an acknowledgement and its update go out in one write.
    async fn send_all(
        &mut self,
        first: ServerMessage,
        waiting: &mut mpsc::Receiver<ServerMessage>,
    ) -> Result<(), SocketEnd> {
        let write_all = async {
            let mut next = Some(first);
            while let Some(message) = next {
                let frame = self.count_and_encode(&message);
                self.socket.feed(frame).await?;
                next = waiting.try_recv().ok();
            }
            self.socket.flush().await
        };
        within_timeout(write_all).await
    }

    fn count_and_encode(&mut self, message: &ServerMessage) -> Frame {
        if let ServerMessage::Ack { .. } = message {
            self.rooms.metrics.acknowledged.inc();
        } else if let ServerMessage::Refused { .. } = message {
            self.rooms.metrics.refused.inc();
        }
        // A host can take a seat while they are connected.
        if let ServerMessage::Update { update } = message
            && let Some(room) = &update.room
        {
            self.reader = Reader::new(self.reader.language, room.your_name());
        }
        let capacity = if matches!(message, ServerMessage::Update { .. }) { BUFFER } else { 64 };
        let mut json = Vec::with_capacity(capacity);
        self.reader
            .sending(|| serde_json::to_writer(&mut json, message))
            .expect("every message can be written as JSON");
        Frame::Text(json.try_into().expect("JSON is UTF-8"))
    }
}

async fn within_timeout(write: impl Future<Output = Result<(), axum::Error>>) -> Result<(), SocketEnd> {
    match timeout(CLIENT_TIMEOUT, write).await {
        Ok(Ok(())) => Ok(()),
        Ok(Err(_)) | Err(_) => Err(SocketEnd::Dropped),
    }
}

fn frame_or_end(received: Option<Result<Frame, axum::Error>>) -> Result<Frame, SocketEnd> {
    match received {
        None | Some(Ok(Frame::Close(_))) => Err(SocketEnd::Dropped),
        Some(Ok(frame)) => Ok(frame),
        Some(Err(error)) => {
            Err(SocketEnd::bad_request(message!("frame-unreadable", cause = error.to_string())))
        }
    }
}

fn slow_down() -> Message {
    message!("too-many-messages", most = MESSAGES_A_SECOND)
}

fn parse(frame: &Frame) -> Result<ClientMessage, Message> {
    match frame {
        Frame::Text(text) if text.len() <= LARGEST_MESSAGE => {
            serde_json::from_str(text).map_err(|error| message!("frame-unknown", cause = error.to_string()))
        }
        Frame::Text(_) => Err(message!("frame-too-long", most = LARGEST_MESSAGE)),
        _ => Err(message!("frame-not-text")),
    }
}

/// A refusal that names the frame's id if it has one, so that the client stops waiting for it.
fn refusal(frame: &Frame, reason: Message) -> ServerMessage {
    #[derive(serde::Deserialize)]
    struct Identified {
        id: String,
    }
    let id = frame.to_text().ok().and_then(|text| serde_json::from_str::<Identified>(text).ok());
    ServerMessage::Refused { id: id.map(|identified| identified.id), reason }
}
