//! A WebSocket, and Garnet's messages on one.

use std::sync::atomic::AtomicU32;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use tokio::net::TcpStream;
use tokio_tungstenite::tungstenite::client::IntoClientRequest;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Message, Utf8Bytes};
use tokio_tungstenite::{WebSocketStream, client_async_with_config};

use crate::server::{Server, visitor};

pub(crate) struct Socket(WebSocketStream<TcpStream>);

impl Socket {
    pub(crate) async fn open(server: &Server, path: &str) -> Result<Self> {
        static VISITORS: AtomicU32 = AtomicU32::new(1 << 22);
        let stream = TcpStream::connect(&server.address).await?;
        stream.set_nodelay(true)?;
        let mut request = format!("ws://{}{path}", server.address).into_client_request()?;
        request.headers_mut().insert("x-forwarded-for", visitor(&VISITORS).parse()?);
        let config = WebSocketConfig::default().read_buffer_size(8 << 10);
        Ok(Self(client_async_with_config(request, stream, Some(config)).await?.0))
    }

    pub(crate) async fn send(&mut self, text: String) -> Result<()> {
        Ok(self.0.send(Message::text(text)).await?)
    }

    pub(crate) async fn receive(&mut self) -> Result<Utf8Bytes> {
        loop {
            if let Message::Text(text) = self.0.next().await.context("The server hung up.")?? {
                return Ok(text);
            }
        }
    }

    /// Says hello to a room, with the last event and line of chat that it has, and gives the first update.
    pub(crate) async fn enter(
        server: &Server,
        ticket: &Value,
        [events, chat]: [u64; 2],
    ) -> Result<(Self, Utf8Bytes)> {
        let code = ticket["code"].as_str().context("no ticket")?;
        let mut socket = Self::open(server, &format!("/api/v1/rooms/{code}/socket")).await?;
        socket
            .send(
                json!({ "type": "hello", "token": ticket["token"], "events": events, "chat": chat })
                    .to_string(),
            )
            .await?;
        let first = socket.receive().await?;
        Ok((socket, first))
    }

    /// Waits for the acknowledgement, and drops any updates before it.
    pub(crate) async fn act(&mut self, id: &str, action: Value) -> Result<()> {
        self.send(json!({ "type": "act", "id": id, "action": action }).to_string()).await?;
        loop {
            match self.receive().await? {
                text if text.starts_with(r#"{"type":"ack""#) => return Ok(()),
                text if text.starts_with(r#"{"type":"update""#) => {}
                text => bail!("{text}"),
            }
        }
    }

    pub(crate) async fn change_lobby(&mut self, change: Value) -> Result<()> {
        self.act("lobby", json!({ "type": "lobby", "change": change })).await
    }
}

/// Opens a room, seats this many people, and gives their tickets. A host's comes first.
pub(crate) fn gather(
    server: &Server,
    game: &str,
    terms: &Value,
    people: usize,
    hosting: bool,
) -> Result<Vec<Value>> {
    let owner = server
        .post("/api/v1/rooms", &json!({ "game": game, "name": "P0", "terms": terms, "hosting": hosting }))?;
    let path = format!("/api/v1/rooms/{}/join", owner["code"].as_str().context("no ticket")?);
    let others = (1..people + usize::from(hosting))
        .map(|number| server.post(&path, &json!({ "name": format!("P{number}") })));
    [Ok(owner)].into_iter().chain(others).collect()
}
