//! A client of one room, through the public API alone.

use std::io::ErrorKind;
use std::net::TcpStream;
use std::time::Duration;

use garnet_core::{Millis, Scene, Seat, Seats, Showing, words};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tungstenite::stream::MaybeTlsStream;
use tungstenite::{Message, WebSocket};

use crate::Error;

/// How long a read waits, and so how soon an agent's reply is noticed.
const POLL: Duration = Duration::from_millis(25);
const RECONNECTS: u32 = 8;

/// The parts of the API's messages that an agent needs.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(super) enum News {
    Update {
        update: Box<Update>,
    },
    Ack {
        id: String,
    },
    Refused {
        id: Option<String>,
        reason: String,
    },
    Closed {
        status: u16,
        reason: String,
    },
    #[serde(other)]
    Other,
}

#[derive(Deserialize)]
pub(super) struct Update {
    pub(super) now: Millis,
    pub(super) room: Option<Room>,
    pub(super) events: Vec<Event>,
    pub(super) chat: Vec<Chat>,
}

#[derive(Deserialize)]
pub(super) struct Room {
    pub(super) game: String,
    pub(super) status: String,
    pub(super) terms: Terms,
    pub(super) people: Vec<Person>,
    pub(super) you: Option<Seat>,
    pub(super) scene: Option<Scene>,
    pub(super) countdown: Option<Countdown>,
    pub(super) is_paused: bool,
    pub(super) reading: Seats,
    pub(super) channels: Vec<Channel>,
}

#[derive(Deserialize)]
pub(super) struct Countdown {
    pub(super) ends_at: Millis,
}

#[derive(Deserialize)]
pub(super) struct Terms {
    pub(super) variant: Option<String>,
    pub(super) options: std::collections::BTreeMap<String, String>,
}

#[derive(Deserialize)]
pub(super) struct Person {
    pub(super) name: String,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    pub(super) name: String,
    pub(super) can_speak: bool,
}

#[derive(Deserialize)]
pub(super) struct Event {
    pub(super) text: String,
    pub(super) showing: Showing,
}

#[derive(Deserialize)]
pub(super) struct Chat {
    n: usize,
    pub(super) from: Option<String>,
    pub(super) channel: String,
    pub(super) members: Vec<String>,
    pub(super) text: String,
}

pub(super) struct Link {
    /// The room's address in the API.
    url: String,
    pub(super) token: String,
    socket: Option<WebSocket<MaybeTlsStream<TcpStream>>>,
    /// How many events and lines of chat have come.
    received: (usize, usize),
    /// The acts that have had no answer, which a new socket sends again.
    unanswered: Vec<Value>,
    failures: u32,
}

impl Link {
    /// Takes a free seat in the room at `address`, or the seat that its `#seat=TOKEN` holds.
    pub(super) fn join(address: &str, name: &str) -> Result<Self, Error> {
        let (address, fragment) = address.trim().split_once('#').unwrap_or((address.trim(), ""));
        let is_web =
            |(origin, _): &(&str, &str)| origin.starts_with("http://") || origin.starts_with("https://");
        let (origin, code) =
            address.trim_end_matches('/').rsplit_once("/r/").filter(is_web).ok_or_else(|| {
                Error::Other("Give the room's link, such as http://127.0.0.1:8080/r/CODE.".to_owned())
            })?;
        let url = format!("{origin}/api/v1/rooms/{code}");
        let token = match fragment.split_once('=') {
            Some(("seat", token)) => token.to_owned(),
            _ => {
                let ticket: Value = call(&format!("{url}/join"), Some(json!({ "name": name })))?;
                ticket["token"].as_str().unwrap_or_default().to_owned()
            }
        };
        Ok(Self { url, token, socket: None, received: (0, 0), unanswered: vec![], failures: 0 })
    }

    pub(super) fn act(&mut self, id: &str, action: &Value) {
        let act = json!({ "type": "act", "id": id, "action": action });
        if self.socket.as_mut().is_some_and(|socket| socket.send(Message::text(act.to_string())).is_err()) {
            self.socket = None;
        }
        self.unanswered.push(act);
    }

    /// The next message, if one comes soon. A socket that drops is opened again.
    pub(super) fn poll(&mut self) -> Result<Option<News>, Error> {
        let text = match self
            .socket
            .take()
            .map_or_else(|| self.connect(), Ok)
            .and_then(|socket| self.read(socket))
        {
            Ok(Some(text)) => text,
            Ok(None) => return Ok(None),
            Err(cause) => return self.back_off(&cause.to_string()),
        };
        let news = serde_json::from_str(&text)
            .map_err(|error| Error::Other(format!("The server is not understood: {error}")))?;
        match &news {
            News::Update { update } => {
                let chat = update.chat.last().map_or(self.received.1, |line| line.n);
                self.received = (self.received.0 + update.events.len(), chat);
                self.failures = 0;
            }
            News::Ack { id } | News::Refused { id: Some(id), .. } => {
                self.unanswered.retain(|act| act["id"] != *id)
            }
            News::Closed { status: 503, reason } => return self.back_off(reason),
            News::Closed { reason, .. } => return Err(Error::Other(words::tidy(reason))),
            News::Refused { .. } | News::Other => {}
        }
        Ok(Some(news))
    }

    fn back_off(&mut self, cause: &str) -> Result<Option<News>, Error> {
        (self.socket, self.failures) = (None, self.failures + 1);
        if self.failures > RECONNECTS {
            return Err(Error::Other(format!("The room cannot be reached: {}", words::tidy(cause))));
        }
        std::thread::sleep(Duration::from_millis(100 << self.failures));
        Ok(None)
    }

    fn connect(&self) -> tungstenite::Result<WebSocket<MaybeTlsStream<TcpStream>>> {
        let (mut socket, _) = tungstenite::connect(format!("ws{}/socket", &self.url["http".len()..]))?;
        match socket.get_ref() {
            MaybeTlsStream::Plain(stream) => stream.set_read_timeout(Some(POLL))?,
            MaybeTlsStream::Rustls(stream) => stream.sock.set_read_timeout(Some(POLL))?,
            _ => {}
        }
        let (events, chat) = self.received;
        let hello = json!({ "type": "hello", "token": self.token, "events": events, "chat": chat });
        [&hello]
            .into_iter()
            .chain(&self.unanswered)
            .try_for_each(|each| socket.send(Message::text(each.to_string())))?;
        Ok(socket)
    }

    fn read(
        &mut self,
        mut socket: WebSocket<MaybeTlsStream<TcpStream>>,
    ) -> tungstenite::Result<Option<String>> {
        let text = match socket.read() {
            Ok(Message::Text(text)) => Some(text.to_string()),
            Ok(_) => None,
            Err(tungstenite::Error::Io(error))
                if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::TimedOut) =>
            {
                None
            }
            Err(error) => return Err(error),
        };
        self.socket = Some(socket);
        Ok(text)
    }

    /// The rule page of a host's own season, or of one of its own games.
    pub(super) fn own_rules(&self, id: &str) -> Option<String> {
        let rules: Value = call(&format!("{}/games/{id}/rules", self.url), None).ok()?;
        Some(rules["markdown"].as_str()?.to_owned())
    }
}

/// A GET, or a POST if there is a body.
fn call<T: DeserializeOwned>(url: &str, body: Option<Value>) -> Result<T, Error> {
    let config = ureq::Agent::config_builder().http_status_as_error(false).proxy(None);
    let client: ureq::Agent = config.timeout_global(Some(Duration::from_secs(30))).build().into();
    let response = match body {
        Some(body) => client.post(url).content_type("application/json").send(body.to_string()),
        None => client.get(url).call(),
    };
    let unreachable = |error: ureq::Error| Error::Other(format!("The room cannot be reached: {error}."));
    let mut response = response.map_err(unreachable)?;
    let json: Value =
        serde_json::from_str(&response.body_mut().read_to_string().map_err(unreachable)?).unwrap_or_default();
    match json["reason"].as_str() {
        None if response.status().is_success() && json.is_object() => {
            T::deserialize(json).map_err(|error| Error::Other(error.to_string()))
        }
        reason => Err(Error::Other(words::tidy(reason.unwrap_or("That is not a Garnet server.")))),
    }
}
