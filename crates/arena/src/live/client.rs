//! A client of one room, through the public API alone.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::Duration;

use garnet_core::words;
use garnet_protocol::{Action, ClientMessage, ErrorBody, JoinRequest, RoomAccess, RulePage, ServerMessage};
use serde::de::DeserializeOwned;
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};
use ureq::Body;
use ureq::http::Response;

use crate::ArenaError;

/// How long a read waits, and so how soon an agent's reply is noticed.
const READ_TIMEOUT: Duration = Duration::from_millis(25);
const HTTP_TIMEOUT: Duration = Duration::from_secs(30);
const MOST_RECONNECTS: u32 = 8;

type RoomSocket = WebSocket<MaybeTlsStream<TcpStream>>;

pub(super) struct RoomClient {
    /// The room's address in the API.
    url: String,
    pub(super) token: String,
    /// `None` until the next poll opens one.
    socket: Option<RoomSocket>,
    events_received: usize,
    /// The number of the last line of chat that has come.
    last_line: usize,
    /// The actions that have had no answer, with their ids. A new socket sends them again.
    unanswered: Vec<(String, Action)>,
    /// How many sockets have failed since the last update.
    failures: u32,
}

impl RoomClient {
    /// Takes a free seat in the room that `link` leads to, or the seat that its `#seat=TOKEN` holds.
    pub(super) fn join(link: &str, name: &str) -> Result<Self, ArenaError> {
        let link = link.trim();
        let (page, fragment) = link.split_once('#').unwrap_or((link, ""));
        let url = api_url(page).ok_or_else(|| {
            ArenaError::Other("Give the room's link, such as http://127.0.0.1:8080/r/CODE.".to_owned())
        })?;
        let token = match fragment.strip_prefix("seat=") {
            Some(token) => token.to_owned(),
            None => {
                let body = serde_json::to_string(&JoinRequest { name: name.to_owned(), portrait: None })
                    .expect("a name is plain data");
                let response = http().post(format!("{url}/join")).content_type("application/json").send(body);
                read_response::<RoomAccess>(response)?.token
            }
        };
        Ok(Self {
            url,
            token,
            socket: None,
            events_received: 0,
            last_line: 0,
            unanswered: vec![],
            failures: 0,
        })
    }

    /// Sends an action now if it can, and on each new socket until it is answered.
    pub(super) fn act(&mut self, id: String, action: Action) {
        if let Some(socket) = &mut self.socket
            && send(socket, &ClientMessage::Act { id: id.clone(), action: action.clone() }).is_err()
        {
            self.socket = None;
        }
        self.unanswered.push((id, action));
    }

    /// The next message, if one comes soon. A socket that drops is opened again.
    pub(super) fn poll(&mut self) -> Result<Option<ServerMessage>, ArenaError> {
        let text = match self.read() {
            Ok(Some(text)) => text,
            Ok(None) => return Ok(None),
            Err(cause) => {
                self.back_off(&cause.to_string())?;
                return Ok(None);
            }
        };
        let message = serde_json::from_str(&text)
            .map_err(|error| ArenaError::Other(format!("The server is not understood: {error}")))?;
        match &message {
            ServerMessage::Update { update } => {
                self.events_received += update.events.len();
                if let Some(line) = update.chat.last() {
                    self.last_line = line.n;
                }
                self.failures = 0;
            }
            ServerMessage::Ack { id } | ServerMessage::Refused { id: Some(id), .. } => {
                self.unanswered.retain(|(sent, _)| sent != id);
            }
            ServerMessage::Closed { status: 503, reason } => {
                self.back_off(&reason.to_string())?;
                return Ok(None);
            }
            ServerMessage::Closed { reason, .. } => {
                return Err(ArenaError::Other(words::tidy(&reason.to_string())));
            }
            ServerMessage::Refused { id: None, .. } | ServerMessage::Pong | ServerMessage::Unknown => {}
        }
        Ok(Some(message))
    }

    /// Drops the socket, and waits longer after each failure, until there have been too many.
    fn back_off(&mut self, cause: &str) -> Result<(), ArenaError> {
        self.socket = None;
        self.failures += 1;
        if self.failures > MOST_RECONNECTS {
            return Err(ArenaError::Other(format!("The room cannot be reached: {}", words::tidy(cause))));
        }
        std::thread::sleep(Duration::from_millis(100 << self.failures));
        Ok(())
    }

    fn connect(&self) -> tungstenite::Result<RoomSocket> {
        let (mut socket, _) = tungstenite::connect(format!("ws{}/socket", &self.url["http".len()..]))?;
        match socket.get_ref() {
            MaybeTlsStream::Plain(stream) => stream.set_read_timeout(Some(READ_TIMEOUT))?,
            MaybeTlsStream::Rustls(stream) => stream.sock.set_read_timeout(Some(READ_TIMEOUT))?,
            _ => {}
        }
        let hello = ClientMessage::Hello {
            lang: None,
            token: Some(self.token.clone()),
            events: self.events_received,
            chat: self.last_line,
            is_hidden: false,
        };
        send(&mut socket, &hello)?;
        for (id, action) in self.unanswered.iter().cloned() {
            send(&mut socket, &ClientMessage::Act { id, action })?;
        }
        Ok(socket)
    }

    /// The text of the next frame, if one comes soon. It connects first if there is no socket.
    fn read(&mut self) -> tungstenite::Result<Option<String>> {
        let socket = match &mut self.socket {
            Some(socket) => socket,
            None => self.socket.insert(self.connect()?),
        };
        match socket.read() {
            Ok(Message::Text(text)) => Ok(Some(text.to_string())),
            Ok(_) => Ok(None),
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }

    /// The rule page of a host's own season, or of one of its own games.
    pub(super) fn own_rules(&self, id: &str) -> Option<String> {
        let response = http().get(format!("{}/games/{id}/rules", self.url)).call();
        Some(read_response::<RulePage>(response).ok()?.markdown)
    }
}

/// The API's address for the room whose page is at `page`, if that is a room's.
fn api_url(page: &str) -> Option<String> {
    let (origin, code) = page.trim_end_matches('/').rsplit_once("/r/")?;
    let is_web = origin.starts_with("http://") || origin.starts_with("https://");
    is_web.then(|| format!("{origin}/api/v1/rooms/{code}"))
}

fn send(socket: &mut RoomSocket, message: &ClientMessage) -> tungstenite::Result<()> {
    socket.send(Message::text(serde_json::to_string(message).expect("a message is plain data")))
}

fn http() -> ureq::Agent {
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
    config.timeout_global(Some(HTTP_TIMEOUT)).build().into()
}

/// A successful response's body, or else the server's reason for refusing.
fn read_response<T: DeserializeOwned>(
    response: Result<Response<Body>, ureq::Error>,
) -> Result<T, ArenaError> {
    let unreachable = |error: ureq::Error| ArenaError::Other(format!("The room cannot be reached: {error}."));
    let foreign = |_: serde_json::Error| ArenaError::Other("That is not a Garnet server.".to_owned());
    let mut response = response.map_err(unreachable)?;
    let body = response.body_mut().read_to_string().map_err(unreachable)?;
    if response.status().is_success() {
        return serde_json::from_str(&body).map_err(foreign);
    }
    let ErrorBody { reason } = serde_json::from_str(&body).map_err(foreign)?;
    Err(ArenaError::Other(words::tidy(&reason.to_string())))
}
