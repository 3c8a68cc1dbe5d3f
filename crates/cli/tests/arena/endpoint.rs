//! A stand-in for an OpenAI-compatible server, on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Instant;

use serde_json::{Value, json};

#[derive(Clone)]
pub(crate) struct Request {
    pub(crate) head: String,
    pub(crate) body: Value,
    pub(crate) at: Instant,
}

impl Request {
    /// The lowest tile that a prompt of Black and White offers.
    pub(crate) fn good_move(&self) -> String {
        let prompt = self.body["messages"][1]["content"].as_str().unwrap();
        format!("MOVE: play {}", &prompt.split_once("TILE: ").unwrap().1[..1])
    }
}

pub(crate) enum Response {
    /// A completion that reports 100 tokens read and 10 written.
    Says(String),
    Raw(u16, &'static str, String),
    Hangs,
    HangsUp,
}

pub(crate) struct Endpoint {
    pub(crate) url: String,
    requests: Arc<Mutex<Vec<Request>>>,
}

impl Endpoint {
    /// `respond` gets each request with its number, from 0.
    pub(crate) fn start(respond: impl Fn(usize, &Request) -> Response + Send + Sync + 'static) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let endpoint =
            Self { url: format!("http://{}/v1", listener.local_addr().unwrap()), requests: Arc::default() };
        let (requests, respond) = (endpoint.requests.clone(), Arc::new(respond));
        thread::spawn(move || {
            for stream in listener.incoming().flatten() {
                let Some(request) = read(&stream) else { continue };
                let (mut requests, respond) = (requests.lock().unwrap(), respond.clone());
                let number = requests.len();
                requests.push(request.clone());
                thread::spawn(move || write(stream, respond(number, &request)));
            }
        });
        endpoint
    }

    pub(crate) fn requests(&self) -> Vec<Request> {
        self.requests.lock().unwrap().clone()
    }
}

fn read(stream: &TcpStream) -> Option<Request> {
    let (mut reader, mut head) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut head).ok()? > 2 {}
    let length =
        head.lines().find_map(|line| line.to_lowercase().strip_prefix("content-length: ")?.parse().ok())?;
    Some(Request { head, body: serde_json::from_reader(reader.take(length)).ok()?, at: Instant::now() })
}

fn write(mut stream: TcpStream, response: Response) {
    let (status, headers, body) = match response {
        Response::Says(text) => {
            let usage = json!({ "prompt_tokens": 100, "completion_tokens": 10 });
            (200, "", json!({ "choices": [{ "message": { "content": text } }], "usage": usage }).to_string())
        }
        Response::Raw(status, headers, body) => (status, headers, body),
        Response::Hangs => return drop(stream.read(&mut [0])),
        Response::HangsUp => return,
    };
    let length = body.len();
    let _ = write!(
        stream,
        "HTTP/1.1 {status} X\r\nconnection: close\r\n{headers}content-length: {length}\r\n\r\n{body}"
    );
}
