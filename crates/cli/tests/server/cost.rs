//! What large rooms and bursts of requests cost the server, in memory and on disk.
#![cfg(target_os = "linux")]

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use flate2::Compression;
use flate2::read::GzDecoder;
use flate2::write::GzEncoder;
use garnet_core::Seed;
use rustix::process::Signal;
use serde_json::{Value, json};

use crate::rig::Server;

const MOST_MEGABYTES: u64 = 300;

fn gzip(file: &Value) -> Vec<u8> {
    let mut packed = GzEncoder::new(vec![], Compression::default());
    packed.write_all(file.to_string().as_bytes()).unwrap();
    packed.finish().unwrap()
}

fn gunzip(packed: &[u8]) -> Value {
    let mut text = String::new();
    GzDecoder::new(packed).read_to_string(&mut text).unwrap();
    text.parse().unwrap()
}

/// Text that does not repeat itself.
fn noise(number: usize, bytes: usize) -> String {
    (0..bytes / 64).map(|part| Seed::from_text(&format!("{number} {part}")).to_string()).collect()
}

fn in_parallel<T: Send>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    let work = &work;
    std::thread::scope(|scope| {
        let threads = Vec::from_iter((0..count).map(|number| scope.spawn(move || work(number))));
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    })
}

fn route(ticket: &Value, route: &str) -> String {
    format!("/api/v1/rooms/{}{route}", ticket["code"].as_str().unwrap())
}

impl Server {
    fn peak_megabytes(&self) -> u64 {
        let status =
            std::fs::read_to_string(format!("/proc/{}/status", self.process.as_ref().unwrap().id())).unwrap();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap();
        peak.trim().trim_end_matches(" kB").parse::<u64>().unwrap() >> 10
    }

    fn bytes_on_disk(&self) -> u64 {
        std::fs::read_dir(self.data.path()).unwrap().map(|file| file.unwrap().metadata().unwrap().len()).sum()
    }

    fn export(&self, ticket: &Value) -> ureq::http::Response<Vec<u8>> {
        let bearer = format!("Bearer {}", ticket["token"].as_str().unwrap());
        self.exchange(&route(ticket, "/export"), &[("authorization", &bearer)], Some(b""))
    }

    /// A ticket, or else a reason.
    fn import(&self, file: &[u8]) -> Value {
        self.send("/api/v1/import", &[], Some(file)).body().parse().unwrap()
    }

    /// The export of a finished duel with one line of chat, in the version that has no digest, so that it can be enlarged.
    fn small_file(&self) -> Value {
        let ticket =
            self.api("/rooms", Some(json!({ "game": "wishing-well", "name": "Kim", "hosting": true })));
        let code = ticket["code"].as_str().unwrap();
        let [ann, _] =
            ["Ann", "Bo"].map(|name| self.api(&format!("/rooms/{code}/join"), Some(json!({ "name": name }))));
        let mut ann = self.connect(code, &ann["token"]);
        ann.act("line", json!({ "type": "say", "channel": "Hall", "text": "hello ".repeat(83) })).unwrap();
        let start = json!({ "type": "lobby", "change": { "type": "start" } });
        self.connect(code, &ticket["token"]).act("start", start).unwrap();
        ann.until(|ann| ann.room["status"] == "playing");
        ann.play("end", "resign");
        let mut file = gunzip(self.export(&ticket).body());
        file.as_object_mut().unwrap().shift_remove("digest").unwrap();
        file["version"] = json!(1);
        file
    }
}

/// Makes a list this long, with copies of its first item. Each has `text` in this field.
fn fill(list: &mut Value, length: usize, field: &str, text: impl Fn(usize) -> String) {
    let copy = |number| {
        let mut item = list[0].clone();
        *item.pointer_mut(field).unwrap() = json!(text(number));
        item
    };
    *list = (0..length).map(copy).collect();
}

#[test]
fn a_burst_for_a_large_replay_is_all_answered_in_little_memory_though_some_never_read() {
    let server = Server::start();
    let mut file = server.small_file();
    fill(&mut file["ending"][1]["frames"], 2000, "/scene/description", |number| {
        noise(number, 256).repeat(12)
    });
    let ticket = server.import(&gzip(&file));
    let path = route(&ticket, "/replay");

    let deaf = Vec::from_iter((0..100).map(|_| {
        let mut stream = TcpStream::connect(&server.address).unwrap();
        write!(stream, "GET {path} HTTP/1.1\r\nhost: localhost\r\nx-forwarded-for: 127.1.0.1\r\n\r\n")
            .unwrap();
        stream
    }));
    let answers = in_parallel(200, |_| server.exchange(&path, &[("accept-encoding", "br, gzip")], None));
    assert!(answers.iter().all(|answer| answer.status() == 200 && answer.body() == answers[0].body()));
    assert!(gunzip(answers[0].body()) == file["ending"][1]);
    let plain = server.http(&path, &[("accept-encoding", "gzip;q=0")], None);
    assert!(plain.body().parse::<Value>().unwrap() == file["ending"][1]);
    let scripts = in_parallel(13, |_| server.http(&route(&ticket, "/script"), &[], None).into_body());
    assert!(scripts.iter().all(|script| *script == file["ending"][1]["script"]));
    assert!(server.peak_megabytes() < MOST_MEGABYTES, "{}", server.peak_megabytes());
    drop(deaf);

    let bearer = format!("Bearer {}", ticket["token"].as_str().unwrap());
    server.http(&route(&ticket, "/delete"), &[("authorization", &bearer)], Some(""));
    assert_eq!(server.http(&path, &[], None).status(), 404);
}

#[test]
fn much_chat_and_many_moves_take_little_disk_and_come_back_whole() {
    let mut server = Server::start();
    let mut file = server.small_file();
    fill(&mut file["chat"], 20_000, "/from/1", |number| number.to_string());
    file["log"] = json!(vec![file["log"][0].clone(); 30_000]);
    let ticket = server.import(&gzip(&file));
    server.stop(Signal::TERM);
    assert!(server.bytes_on_disk() < 1 << 20, "{}", server.bytes_on_disk());

    server.crash(Duration::ZERO);
    let page: Value = server.http(&route(&ticket, "/chat?before=1300"), &[], None).body().parse().unwrap();
    assert_eq!((&page[0]["n"], &page[999]["n"]), (&json!(300), &json!(1299)));
    let exported = server.export(&ticket).into_body();
    let again = gunzip(&exported);
    assert!(again["chat"].as_array().unwrap()[..20_000] == file["chat"].as_array().unwrap()[..]);
    assert_eq!((again["log"].as_array().unwrap().len(), &again["ending"]), (30_000, &file["ending"]));
    assert!(server.import(&exported)["code"].is_string());
}

#[test]
fn a_small_file_that_would_grow_on_disk_is_refused_and_leaves_nothing() {
    let mut server = Server::start();
    let mut file = server.small_file();
    // The file has this text once, and each chapter's row would have it afresh.
    let checkpoint = noise(0, 30 << 10);
    let chapter = json!({ "checkpoint": checkpoint, "inputs": 0, "feed": [], "receipts": [], "minded": [] });
    file["chapters"] = json!(vec![json!([chapter, []]); 1200]);
    let refusal = server.import(&gzip(&file));
    assert!(crate::reason(&refusal).contains("16 MiB on disk"), "{refusal}");
    server.stop(Signal::TERM);
    assert!(server.bytes_on_disk() < 1 << 20);
}

#[test]
fn a_room_that_has_outgrown_an_import_is_not_exported() {
    let server = Server::start();
    let mut file = server.small_file();
    // It is just short of the most that a set-up can have, until it gains a host.
    file["charter"]["people"][0]["real_name"] = json!("");
    let room_left = (1 << 20) - file["charter"].to_string().len() - 50;
    file["charter"]["people"][0]["real_name"] = json!("a".repeat(room_left));
    let ticket = server.import(&gzip(&file));
    assert_eq!(server.export(&ticket).status(), 200);
    let invite = json!({ "type": "host", "order": { "type": "invite-host", "name": "One too many" } });
    server.connect(ticket["code"].as_str().unwrap(), &ticket["token"]).act("invite", invite).unwrap();
    let refusal = server.export(&ticket);
    assert!(refusal.status() == 422 && String::from_utf8_lossy(refusal.body()).contains("would not import"));
}

#[test]
fn thirteen_imports_at_once_are_all_taken_and_their_rooms_make_way_for_one_another() {
    let server = Server::start();
    let mut file = server.small_file();
    fill(&mut file["ending"][0]["feed"], 70, "/text", |_| "a".repeat(100_000));
    let file = gzip(&file);
    let tickets = in_parallel(13, |_| server.import(&file));
    let statuses =
        in_parallel(13, |at| server.http(&route(&tickets[at], "/records/ledger.csv"), &[], None).status());
    assert_eq!(statuses, [200; 13]);
    // Six of them fit in the budget. The duel that they were made from may still be open, and one may be leaving.
    assert!(server.metric("garnet_open_rooms") <= 8);
    assert!(server.peak_megabytes() < MOST_MEGABYTES, "{}", server.peak_megabytes());
}
