//! A real server process, and clients of its public API.

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use garnet_match::Catalogue;
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio::runtime::Runtime;
use tungstenite::client::IntoClientRequest;
use tungstenite::{Message, WebSocket};

/// With a proxy's origin, the server believes the address that a client claims.
const ORIGIN: &str = "http://garnet.test";
/// A server uses it only if it is given a model.
pub(crate) const MODEL_KEY: &str = "key-of-the-mock-model";

pub(crate) struct Server {
    /// The data folder, which also holds the server's `log`.
    pub(crate) data: TempDir,
    pub(crate) address: String,
    pub(crate) metrics: String,
    pub(crate) process: Option<Child>,
    /// A server with a catalogue of its own runs on this, in place of a process.
    runtime: Option<Runtime>,
}

impl Server {
    pub(crate) fn start() -> Self {
        Self::on(tempfile::tempdir().unwrap(), &[])
    }

    fn stopped(data: TempDir) -> Self {
        Self { data, address: String::new(), metrics: String::new(), process: None, runtime: None }
    }

    pub(crate) fn on(data: TempDir, flags: &[&str]) -> Self {
        let mut server = Self::stopped(data);
        server.spawn(flags);
        server
    }

    pub(crate) fn within(catalogue: Catalogue) -> Self {
        let mut server = Self::stopped(tempfile::tempdir().unwrap());
        server.upgrade(catalogue);
        server
    }

    /// Kills the process without warning, and starts another after `downtime`.
    pub(crate) fn crash(&mut self, downtime: Duration) {
        self.kill();
        std::thread::sleep(downtime);
        self.spawn(&[]);
    }

    /// Starts again in this process, with these rules.
    pub(crate) fn upgrade(&mut self, catalogue: Catalogue) {
        self.kill();
        let config = garnet_server::Config {
            listen: "127.0.0.1:0".parse().unwrap(),
            data: self.data.path().to_owned(),
            origins: vec![],
            trusted_proxies: vec![],
            data_limit: None,
            pace: 0,
            room_key: None,
            alert_origins: vec![],
            metrics: None,
            model: None,
        };
        let runtime = Runtime::new().unwrap();
        let server = runtime.block_on(garnet_server::Server::bind(config, catalogue)).unwrap();
        self.address = server.address().to_string();
        runtime.spawn(server.run(std::future::pending()));
        self.runtime = Some(runtime);
    }

    fn spawn(&mut self, flags: &[&str]) {
        let mut process = Command::new(env!("CARGO_BIN_EXE_garnet"))
            .args("serve --listen 127.0.0.1:0 --metrics 127.0.0.1:0 --pace 0 --origin".split(' '))
            .args([ORIGIN, "--data"])
            .arg(self.data.path())
            .args(flags)
            .env("GARNET_MODEL_KEY", MODEL_KEY)
            .stdout(Stdio::piped())
            .stderr(File::create(self.data.path().join("log")).unwrap())
            .spawn()
            .unwrap();
        let mut lines = BufReader::new(process.stdout.as_mut().unwrap()).lines();
        let mut address = || lines.next().unwrap().unwrap().split_once("http://").unwrap().1.to_owned();
        self.address = address();
        self.metrics = format!("http://{}", address());
        self.process = Some(process);
    }

    fn kill(&mut self) {
        self.runtime = None;
        if let Some(mut process) = self.process.take() {
            process.kill().unwrap();
            process.wait().unwrap();
        }
    }

    /// A GET, or a POST if there is a body.
    pub(crate) fn http(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&str>,
    ) -> ureq::http::Response<String> {
        self.send(path, headers, body.map(str::as_bytes))
    }

    pub(crate) fn send(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&[u8]>,
    ) -> ureq::http::Response<String> {
        self.exchange(path, headers, body).map(|body| String::from_utf8_lossy(&body).into_owned())
    }

    pub(crate) fn exchange(
        &self,
        path: &str,
        headers: &[(&str, &str)],
        body: Option<&[u8]>,
    ) -> ureq::http::Response<Vec<u8>> {
        let agent: ureq::Agent =
            ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let request = ureq::http::Request::builder()
            .method(if body.is_some() { "POST" } else { "GET" })
            .uri(format!("http://{}{path}", self.address))
            .header("content-type", "application/json");
        let request = headers.iter().fold(request, |request, &(name, value)| request.header(name, value));
        let response = agent.run(request.body(body.unwrap_or_default()).unwrap()).unwrap();
        response.map(|mut body| body.read_to_vec().unwrap())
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
        for client in &mut clients {
            client.until(|client| client.room["reading"] == json!([]));
        }
        (code, clients)
    }

    pub(crate) fn socket(&self, code: &str) -> Client {
        self.socket_with(code, &[])
    }

    pub(crate) fn socket_with(&self, code: &str, headers: &[(&'static str, &str)]) -> Client {
        self.open(code, 0, headers).unwrap()
    }

    fn open(&self, code: &str, visit: usize, headers: &[(&'static str, &str)]) -> Option<Client> {
        let stream = TcpStream::connect(&self.address).ok()?;
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        let mut request =
            format!("ws://{}/api/v1/rooms/{code}/socket", self.address).into_client_request().unwrap();
        request.headers_mut().insert(
            "x-forwarded-for",
            format!("127.1.{}.{}", visit / 256 % 256, visit % 256).parse().unwrap(),
        );
        for &(name, value) in headers {
            request.headers_mut().insert(name, value.parse().unwrap());
        }
        let (socket, _) = tungstenite::client(request, stream).ok()?;
        Some(Client { socket, token: Value::Null, room: Value::Null, now: 0, events: vec![], chat: vec![] })
    }

    pub(crate) fn connect(&self, code: &str, token: &Value) -> Client {
        self.connect_from(code, token, 0)
    }

    /// Each `visit` claims an address of its own, and so has its own rate limit.
    pub(crate) fn connect_from(&self, code: &str, token: &Value, visit: usize) -> Client {
        self.open(code, visit, &[]).and_then(|client| client.greet(token)).unwrap()
    }

    /// `None` if the server is gone.
    pub(crate) fn try_connect(&self, code: &str, token: &Value) -> Option<Client> {
        self.open(code, code.bytes().map(usize::from).sum(), &[])?.greet(token)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.kill();
    }
}

pub(crate) struct Client {
    pub(crate) socket: WebSocket<TcpStream>,
    pub(crate) token: Value,
    pub(crate) room: Value,
    pub(crate) now: u64,
    pub(crate) events: Vec<Value>,
    pub(crate) chat: Vec<Value>,
}

impl Client {
    pub(crate) fn send(&mut self, text: &str) {
        self.socket.send(Message::text(text)).unwrap();
    }

    pub(crate) fn greet(mut self, token: &Value) -> Option<Self> {
        self.socket.send(Message::text(json!({ "type": "hello", "token": token }).to_string())).ok()?;
        if self.try_receive()?["type"] != "update" {
            return None;
        }
        Some(Self { token: token.clone(), ..self })
    }

    /// The next message. An update is also taken in.
    pub(crate) fn receive(&mut self) -> Value {
        self.try_receive().unwrap()
    }

    fn try_receive(&mut self) -> Option<Value> {
        // Pings alone would keep a test waiting for ever.
        let frames = std::iter::from_fn(|| self.socket.read().ok());
        let text = frames.take(4).find(Message::is_text)?.into_text().unwrap();
        let message: Value = serde_json::from_str(&text).unwrap();
        if let Some(update) = message.get("update") {
            self.now = update["now"].as_u64().unwrap();
            self.events.extend(update["events"].as_array().unwrap().clone());
            self.chat.extend(update["chat"].as_array().unwrap().clone());
            if !update["room"].is_null() {
                self.room = update["room"].clone();
            }
        }
        Some(message)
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
        self.try_act(id, action).unwrap()
    }

    /// `None` if the connection ends without an answer.
    pub(crate) fn try_act(&mut self, id: &str, action: Value) -> Option<Result<(), Value>> {
        self.socket
            .send(Message::text(json!({ "type": "act", "id": id, "action": action }).to_string()))
            .ok()?;
        let reply = std::iter::from_fn(|| self.try_receive()).find(|message| message["type"] != "update")?;
        Some(if reply == json!({ "type": "ack", "id": id }) { Ok(()) } else { Err(reply) })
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
