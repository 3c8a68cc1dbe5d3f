//! A real server process, and clients of its public API.

use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

pub(crate) struct Server {
    pub(crate) data: TempDir,
    pub(crate) address: String,
    process: Child,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::on(tempfile::tempdir().unwrap(), &[])
    }

    pub(crate) fn on(data: TempDir, flags: &[&str]) -> Self {
        let (process, address) = spawn(&data, flags);
        Self { data, address, process }
    }

    /// Kills the process without warning, and starts another after `downtime`.
    pub(crate) fn crash(&mut self, downtime: Duration) {
        self.kill();
        std::thread::sleep(downtime);
        (self.process, self.address) = spawn(&self.data, &[]);
    }

    fn kill(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }

    /// A GET, or a POST if there is a body.
    pub(crate) fn http(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&str>,
    ) -> ureq::http::Response<String> {
        let agent: ureq::Agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let request = ureq::http::Request::builder()
            .method(if body.is_some() { "POST" } else { "GET" })
            .uri(format!("http://{}{path}", self.address))
            .header("content-type", "application/json");
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        agent
            .run(request.body(body.unwrap_or_default()).unwrap())
            .unwrap()
            .map(|mut body| body.read_to_string().unwrap())
    }

    pub(crate) fn api(&self, path: &str, body: Option<Value>) -> Value {
        let response =
            self.http(&format!("/api/v1{path}"), &[], body.map(|body| body.to_string()).as_deref());
        assert_eq!(response.status(), 200, "{}", response.body());
        serde_json::from_str(response.body()).unwrap()
    }

    /// Starts a match between these people, and returns its code and their clients.
    pub(crate) fn room(&self, game: &str, names: &[&str], terms: Value) -> (String, Vec<Client>) {
        let mut tickets =
            vec![self.api("/rooms", Some(json!({ "game": game, "name": names[0], "terms": terms })))];
        let code = tickets[0]["code"].as_str().unwrap().to_owned();
        tickets.extend(
            names[1..]
                .iter()
                .map(|name| self.api(&format!("/rooms/{code}/join"), Some(json!({ "name": name })))),
        );
        let mut clients: Vec<Client> =
            tickets.iter().map(|ticket| self.connect(&code, &ticket["token"])).collect();
        clients[0].act("start", json!({ "type": "lobby", "change": { "type": "start" } })).unwrap();
        for client in &mut clients {
            client.act("begin", json!({ "type": "begin" })).unwrap();
            client.until(|client| client.room["status"] == "playing");
        }
        clients.iter_mut().for_each(|client| client.until(|client| client.room["reading"] == json!([])));
        (code, clients)
    }

    pub(crate) fn socket(&self, code: &str) -> Client {
        let stream = TcpStream::connect(&self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let (socket, _) =
            tungstenite::client(format!("ws://{}/api/v1/rooms/{code}/socket", self.address), stream).unwrap();
        Client { socket, token: Value::Null, room: Value::Null, now: 0, events: vec![] }
    }

    pub(crate) fn connect(&self, code: &str, token: &Value) -> Client {
        let mut client = Client { token: token.clone(), ..self.socket(code) };
        client.send(&json!({ "type": "hello", "token": token }).to_string());
        client.until(|client| !client.room.is_null());
        client
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

fn spawn(data: &TempDir, flags: &[&str]) -> (Child, String) {
    let mut process = Command::new(env!("CARGO_BIN_EXE_garnet"))
        .args(["serve", "--listen", "127.0.0.1:0", "--pace", "0", "--data"])
        .arg(data.path())
        .args(flags)
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let mut line = String::new();
    BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (process, line.trim().split_once("http://").unwrap().1.to_owned())
}

pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) token: Value,
    pub(crate) room: Value,
    pub(crate) now: u64,
    pub(crate) events: Vec<Value>,
}

impl Client {
    pub(crate) fn send(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    /// The next message. An update is also taken in.
    pub(crate) fn receive(&mut self) -> Value {
        let Message::Text(text) = self.socket.read().unwrap() else { return self.receive() };
        let message: Value = serde_json::from_str(&text).unwrap();
        if let Some(update) = message.get("update") {
            self.now = update["now"].as_u64().unwrap();
            self.events.extend(update["events"].as_array().unwrap().clone());
            if !update["room"].is_null() {
                self.room = update["room"].clone();
            }
        }
        message
    }

    /// The next message that is not an update.
    pub(crate) fn reply(&mut self) -> Value {
        std::iter::repeat_with(|| self.receive()).find(|message| message["type"] != "update").unwrap()
    }

    pub(crate) fn until(&mut self, done: impl Fn(&Self) -> bool) {
        while !done(self) {
            self.receive();
        }
    }

    pub(crate) fn act(&mut self, id: &str, action: Value) -> Result<(), Value> {
        self.send(&json!({ "type": "act", "id": id, "action": action }).to_string());
        let reply = self.reply();
        if reply == json!({ "type": "ack", "id": id }) { Ok(()) } else { Err(reply) }
    }

    pub(crate) fn answer(&self, text: &str) -> Value {
        json!({ "type": "move", "prompt": self.room["scene"]["prompt"]["id"], "text": text })
    }

    pub(crate) fn play(&mut self, id: &str, text: &str) {
        self.act(id, self.answer(text)).unwrap();
    }

    pub(crate) fn view(&self) -> &Value {
        &self.room["scene"]["view"]
    }
}
