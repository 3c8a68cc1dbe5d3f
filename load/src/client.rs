//! A WebSocket, and Garnet's messages on one.

use std::sync::atomic::AtomicU32;

use anyhow::{Context, Result, bail};
use futures_util::{SinkExt, StreamExt};
use garnet_protocol::{
    Action, ClientMessage, JoinRequest, LobbyChange, NewRoom, RoomAccess, RoomTerms, ServerMessage, Update,
};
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

    async fn send_message(&mut self, message: &ClientMessage) -> Result<()> {
        self.send(serde_json::to_string(message)?).await
    }

    /// Says hello to a room as a new device would, and gives the text of the first update.
    pub(crate) async fn enter(server: &Server, ticket: &RoomAccess) -> Result<(Self, Utf8Bytes)> {
        Self::reconnect(server, ticket, 0, 0).await
    }

    /// Says hello to a room with the numbers of the last event and line of chat that the client has, and gives the
    /// text of the first update. Parsing that is left to the caller, so that it need not be timed.
    pub(crate) async fn reconnect(
        server: &Server,
        ticket: &RoomAccess,
        events: usize,
        chat: usize,
    ) -> Result<(Self, Utf8Bytes)> {
        let mut socket = Self::open(server, &format!("/api/v1/rooms/{}/socket", ticket.code)).await?;
        let token = Some(ticket.token.clone());
        socket
            .send_message(&ClientMessage::Hello { token, events, chat, is_hidden: false, lang: None })
            .await?;
        let first = socket.receive().await?;
        Ok((socket, first))
    }

    /// Waits for the acknowledgement. Any updates before it are dropped unparsed, since this wait is timed.
    pub(crate) async fn act(&mut self, id: &str, action: Action) -> Result<()> {
        self.send_message(&ClientMessage::Act { id: id.to_owned(), action }).await?;
        loop {
            match self.receive().await? {
                text if text.starts_with(r#"{"type":"ack""#) => return Ok(()),
                text if text.starts_with(r#"{"type":"update""#) => {}
                text => bail!("{text}"),
            }
        }
    }

    pub(crate) async fn change_lobby(&mut self, change: LobbyChange) -> Result<()> {
        self.act("lobby", Action::Lobby { change }).await
    }
}

pub(crate) fn read_update(text: &str) -> Result<Update> {
    match serde_json::from_str(text)? {
        ServerMessage::Update { update } => Ok(*update),
        _ => bail!("{text}"),
    }
}

/// Opens a room, seats this many people, and gives their tickets. A host's comes first.
pub(crate) fn gather(
    server: &Server,
    game: &str,
    terms: RoomTerms,
    people: usize,
    hosting: bool,
) -> Result<Vec<RoomAccess>> {
    let request = NewRoom {
        rung: None,
        game: game.to_owned(),
        name: "P0".to_owned(),
        terms,
        against: None,
        hosting,
        lang: None,
        portrait: None,
        draws_bots: false,
    };
    let owner: RoomAccess = server.post("/api/v1/rooms", &request)?;
    let path = format!("/api/v1/rooms/{}/join", owner.code);
    let mut tickets = vec![owner];
    for number in 1..people + usize::from(hosting) {
        tickets.push(server.post(&path, &JoinRequest { name: format!("P{number}"), portrait: None })?);
    }
    Ok(tickets)
}
