//! One client's WebSocket: limits, lag and the two queues to its room.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use axum::extract::ws::{Message, WebSocket, WebSocketUpgrade};
use axum::http::StatusCode;
use axum::response::Response;
use futures_util::SinkExt;
use garnet_core::Millis;
use garnet_room::{Arrival, Key, Subscriber};
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use tokio::sync::mpsc;
use tokio::time::{Instant, timeout};

use crate::error::ApiError;
use crate::hub::Hub;
use crate::keeper::{Command, Connection};
use crate::messages::{ClientMessage, ServerMessage};
use crate::metrics::{Counted, Metrics};

/// A longer message is refused.
const LARGEST_MESSAGE: usize = 4 << 10;
/// A longer one is not even read, and ends the connection.
const LARGEST_FRAME: usize = 64 << 10;
/// Small, because with thousands of sockets their buffers are most of the server's memory.
const BUFFER: usize = 4 << 10;
const A_SECOND: NonZeroU32 = NonZeroU32::new(20).expect("not zero");
const BURST: NonZeroU32 = NonZeroU32::new(40).expect("not zero");
/// A client that is refused for its rate this many times is disconnected.
const MOST_EXCESS: u32 = 200;
const OUTBOX: usize = 256;
const PING_EVERY: Duration = Duration::from_secs(15);
/// How long a client can take to say hello, answer a ping or accept a message.
const PATIENCE: Duration = Duration::from_secs(30);

pub(crate) fn upgrade(upgrade: WebSocketUpgrade, hub: Arc<Hub>, code: String) -> Response {
    let limited = upgrade.read_buffer_size(BUFFER).write_buffer_size(BUFFER);
    limited.max_message_size(LARGEST_FRAME).max_frame_size(LARGEST_FRAME).on_upgrade(
        move |socket| async move {
            static CONNECTIONS: AtomicU64 = AtomicU64::new(0);
            let _counted = Counted::new(&hub.metrics.sockets);
            let mut client = Client {
                metrics: hub.metrics.clone(),
                socket,
                number: CONNECTIONS.fetch_add(1, Ordering::Relaxed),
                limiter: RateLimiter::direct(Quota::per_second(A_SECOND).allow_burst(BURST)),
                excess: 0,
                pinged: None,
                lag: Lag::default(),
            };
            if let Err(Some(ApiError { status, reason })) = client.attend(&hub, &code).await {
                // The client may have gone already.
                let _ = client.send([ServerMessage::Closed { status: status.as_u16(), reason }]).await;
            }
        },
    )
}

/// The latest round trip to a client. Its room reads it, so that a ping need not wake the room.
#[derive(Clone, Default)]
pub(crate) struct Lag(Arc<AtomicU64>);

impl Lag {
    pub(crate) fn get(&self) -> Millis {
        Millis(self.0.load(Ordering::Relaxed))
    }
}

/// Why a connection ends: with something to tell the client, or without.
type Ended = Option<ApiError>;

struct Client {
    socket: WebSocket,
    metrics: Arc<Metrics>,
    number: u64,
    limiter: DefaultDirectRateLimiter,
    excess: u32,
    /// When the ping that is still unanswered was sent.
    pinged: Option<Instant>,
    lag: Lag,
}

impl Client {
    async fn attend(&mut self, hub: &Arc<Hub>, code: &str) -> Result<(), Ended> {
        let no_hello = |reason| {
            Some(ApiError::new(StatusCode::BAD_REQUEST, format!("Start with a hello. {reason}").trim()))
        };
        let first = timeout(PATIENCE, self.socket.recv()).await.map_err(|_| no_hello(String::new()))?;
        let ClientMessage::Hello { token, events, chat, is_hidden } =
            read(&received(first)?).map_err(no_hello)?
        else {
            return Err(no_hello(String::new()));
        };
        let mut subscriber = Subscriber::new(token.as_deref().map(Key::of), events, chat);
        subscriber.is_hidden = is_hidden;
        let (mailbox, (outbox, mut news)) = (hub.mailbox(code), mpsc::channel(OUTBOX));
        mailbox
            .send(Command::Connect(
                self.number,
                Box::new(Connection { subscriber, outbox, lag: self.lag.clone() }),
            ))
            .await
            .map_err(|_| None)?;
        let ended = self.relay(hub, &mailbox, &mut news).await;
        // The room may have closed already.
        let _ = mailbox.send(Command::Disconnect(self.number)).await;
        ended
    }

    async fn relay(
        &mut self,
        hub: &Hub,
        mailbox: &mpsc::Sender<Command>,
        news: &mut mpsc::Receiver<ServerMessage>,
    ) -> Result<(), Ended> {
        let mut pings = tokio::time::interval(PING_EVERY);
        loop {
            tokio::select! {
                message = news.recv() => {
                    let waiting = std::iter::from_fn(|| news.try_recv().ok());
                    self.send([message.ok_or(None)?].into_iter().chain(waiting)).await?;
                }
                _ = pings.tick() => self.ping().await?,
                frame = self.socket.recv() => {
                    if let Some(command) = self.take(received(frame)?, hub.store.now()).await? {
                        // If the room has closed, its last word is still to be passed on.
                        let _ = mailbox.send(command).await;
                    }
                }
            }
        }
    }

    /// Answers a frame, or turns it into a command for the room.
    async fn take(&mut self, frame: Message, now: Millis) -> Result<Option<Command>, Ended> {
        let too_fast = self
            .limiter
            .check()
            .is_err()
            .then(|| format!("Slow down: the limit is {A_SECOND} messages a second."));
        self.excess += u32::from(too_fast.is_some());
        if let Some(reason) = too_fast.as_ref().filter(|_| self.excess >= MOST_EXCESS) {
            return Err(Some(ApiError::new(StatusCode::TOO_MANY_REQUESTS, reason)));
        }
        if let Message::Ping(_) | Message::Pong(_) = frame {
            if let Some(pinged) = self.pinged.take_if(|_| matches!(frame, Message::Pong(_))) {
                self.lag.0.store(pinged.elapsed().as_millis() as u64, Ordering::Relaxed);
            }
            return Ok(None);
        }
        let answer = match (read(&frame), too_fast) {
            (Ok(ClientMessage::Act { id, action }), None) => {
                let arrival = Arrival { now, lag: self.lag.get() };
                return Ok(Some(Command::Act { connection: self.number, id, action, arrival }));
            }
            // It is taken even over the limit, since a client does not send it again.
            (Ok(ClientMessage::Visibility { is_hidden }), _) => {
                return Ok(Some(Command::Visibility { connection: self.number, is_hidden }));
            }
            (Ok(ClientMessage::Ping), None) => ServerMessage::Pong,
            (Ok(ClientMessage::Hello { .. }), None) => {
                refused(&frame, "You have already said hello.".to_owned())
            }
            (_, Some(reason)) | (Err(reason), None) => refused(&frame, reason),
        };
        self.send([answer]).await.map(|()| None)
    }

    async fn ping(&mut self) -> Result<(), Ended> {
        match self.pinged {
            Some(pinged) if pinged.elapsed() >= PATIENCE => Err(None),
            Some(_) => Ok(()),
            None => {
                self.pinged = Some(Instant::now());
                self.write([Message::Ping(Default::default())]).await
            }
        }
    }

    async fn send(&mut self, messages: impl IntoIterator<Item = ServerMessage>) -> Result<(), Ended> {
        let metrics = self.metrics.clone();
        let frames = messages.into_iter().filter_map(|message| {
            match message {
                ServerMessage::Ack { .. } => metrics.acknowledged.inc(),
                ServerMessage::Refused { .. } => metrics.refused.inc(),
                _ => 0,
            };
            let mut text =
                Vec::with_capacity(if matches!(message, ServerMessage::Update { .. }) { BUFFER } else { 64 });
            serde_json::to_writer(&mut text, &message).ok()?;
            text.try_into().ok().map(Message::Text)
        });
        self.write(frames).await
    }

    /// An acknowledgement and its update go out in one write.
    async fn write(&mut self, frames: impl IntoIterator<Item = Message>) -> Result<(), Ended> {
        let all = async {
            for frame in frames {
                self.socket.feed(frame).await?;
            }
            self.socket.flush().await
        };
        timeout(PATIENCE, all).await.ok().and_then(Result::ok).ok_or(None)
    }
}

fn received(frame: Option<Result<Message, axum::Error>>) -> Result<Message, Ended> {
    match frame {
        None | Some(Ok(Message::Close(_))) => Err(None),
        Some(Ok(frame)) => Ok(frame),
        Some(Err(error)) => {
            Err(Some(ApiError::new(StatusCode::BAD_REQUEST, format!("That could not be read: {error}."))))
        }
    }
}

fn read(frame: &Message) -> Result<ClientMessage, String> {
    match frame {
        Message::Text(text) if text.len() <= LARGEST_MESSAGE => {
            serde_json::from_str(text).map_err(|error| format!("That is not a message of this API: {error}."))
        }
        Message::Text(_) => Err(format!("A message has at most {LARGEST_MESSAGE} bytes.")),
        _ => Err("Send JSON as text.".to_owned()),
    }
}

/// A refusal that names the frame's id if it has one, so that the client stops waiting for it.
fn refused(frame: &Message, reason: String) -> ServerMessage {
    #[derive(serde::Deserialize)]
    struct Identified {
        id: String,
    }
    let id = frame.to_text().ok().and_then(|text| serde_json::from_str::<Identified>(text).ok());
    ServerMessage::Refused { id: id.map(|identified| identified.id), reason }
}
