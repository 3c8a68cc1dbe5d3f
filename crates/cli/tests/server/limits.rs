//! The limits in `docs/limits.md` that no other test reaches, each tried just past its edge with memory capped.
#![cfg(target_os = "linux")]

use std::io::{BufRead, BufReader, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use flate2::Compression;
use flate2::write::GzEncoder;
use rustix::process::Resource;
use serde_json::{Value, json};

use crate::reason;
use crate::rig::Server;

/// The cap on memory. The allocator sets a gigabyte of it aside before it has used any.
const MEMORY: u64 = 3 << 29;

fn capped() -> Server {
    let server = Server::start();
    server.limit(Resource::Data, Some(MEMORY));
    server
}

#[test]
fn a_request_that_is_too_large_or_too_deep_is_refused() {
    let server = capped();
    let ticket = server.api("/rooms", Some(json!({ "game": "custom", "name": "Kim", "hosting": true })));
    let room = format!("/rooms/{}", ticket["code"].as_str().unwrap());
    let bearer = format!("Bearer {}", ticket["token"].as_str().unwrap());
    // A gzip file can have many parts, one after another.
    let mut part = GzEncoder::new(vec![], Compression::default());
    part.write_all(&vec![b' '; 1 << 20]).unwrap();
    let bomb = part.finish().unwrap().repeat(1025);
    let spaces = |count: usize| vec![b' '; count + 1];
    for (path, body, status, cause) in [
        (format!("{room}/join"), spaces(4 << 10), 413, "limit"),
        (format!("{room}/join"), json!({ "name": "n".repeat(25) }).to_string().into(), 422, "at most 24"),
        (format!("{room}/terms"), spaces(256 << 10), 413, "limit"),
        (
            format!("{room}/terms"),
            format!(r#"{{"options": {}"#, "[".repeat(100_000)).into(),
            422,
            "expected a map",
        ),
        (format!("{room}/cast"), spaces(256 << 10), 413, "limit"),
        ("/rooms".into(), spaces(256 << 10), 413, "limit"),
        ("/plans".into(), spaces(200 << 10), 422, "200 KiB"),
        ("/plans".into(), format!("a = {}", "[".repeat(100_000)).into(), 422, "recurs"),
        ("/import".into(), bomb, 422, "1 GiB"),
    ] {
        let answer = server.send(&format!("/api/v1{path}"), &[("authorization", &bearer)], Some(&body));
        assert!(answer.status() == status && answer.body().contains(cause), "{path}: {answer:?}");
    }
    let mut upload = TcpStream::connect(&server.address).unwrap();
    let length = (512 << 20) + 1;
    write!(upload, "POST /api/v1/import HTTP/1.1\r\nhost: localhost\r\ncontent-length: {length}\r\n\r\n")
        .unwrap();
    let status = BufReader::new(upload).lines().next().unwrap().unwrap();
    assert!(status.contains("413"), "{status}");
}

#[test]
fn a_room_takes_only_so_many_sockets_and_so_much_text() {
    let server = capped();
    let (code, mut clients) = server.room("election", &["Ann", "Bo", "Cy"], json!({}));
    let one_more = |token: &Value, count| {
        let _held = Vec::from_iter((0..count).map(|visit| server.connect_from(&code, token, visit)));
        let mut last = server.socket(&code);
        last.send(&json!({ "type": "hello", "token": token }).to_string());
        last.reply()["status"].take()
    };
    assert_eq!([one_more(&clients[1].token, 7), one_more(&Value::Null, 200)], [429, 429]);
    let ann = &mut clients[0];
    for (id, action, cause) in [
        ("i".repeat(65), json!({ "type": "begin" }), "1 to 64 bytes"),
        ("line".into(), json!({ "type": "say", "channel": "Hall", "text": "a".repeat(501) }), "1 to 500"),
        ("move".into(), ann.answer(&"a".repeat(301)), "at most 300"),
    ] {
        let refusal = ann.act(&id, action).unwrap_err();
        assert!(reason(&refusal).contains(cause), "{refusal}");
    }
    assert!((0..2000).any(|_| server.http("/api/v1/push-key", &[], None).status() == 429));
}

#[test]
fn a_command_takes_only_so_much_input() {
    let script = |rest: String| format!("game: election\nseats: Ann, Bo, Cy\n{rest}");
    let deep = (1..=501).map(|depth| format!("p \"\" 1 {depth} \"\" {{ \"a\" }} 0\n")).collect::<String>();
    for (command, input, cause) in [
        ("referee", " ".repeat((8 << 20) + 1), "at most 8 MB"),
        ("referee", script(format!("---\nAnn: {}", "a".repeat(1996))), "at most 2000 bytes"),
        ("referee", script((0..99).map(|key| format!("k{key}: 1\n")).collect()), "100"),
        ("referee", script("garnets: 10001 each".into()), "at most 10000"),
        ("referee", script("---\nwait 8761h".into()), "at most a year"),
        (
            "referee",
            script(format!("---\n{}", "Ann: promise Bo: 1 garnet later\n".repeat(501))),
            "at most 500",
        ),
        ("check", " ".repeat((200 << 10) + 1), "200 KiB"),
        ("solve", format!("EFG 2 R \"\" {{ \"A\" \"B\" }}\n{deep}t \"\" 0\n"), "500"),
        (
            "arena",
            (0..33).map(|agent| format!("[agents.a{agent}]\ncommand = ['true']\n")).collect(),
            "at most 32 agents",
        ),
    ] {
        let (status, said) = run_capped(&[command, "-"], &input);
        assert!(matches!(status, Some(1 | 2)) && said.contains(cause), "{command}: {said:.300}");
    }
    let file = tempfile::Builder::new().suffix(".efg").tempfile().unwrap();
    file.as_file().set_len((512 << 20) + 1).unwrap();
    assert!(run_capped(&["solve", file.path().to_str().unwrap()], "").1.contains("at most 512 MB"));
}

/// Gives its exit status, and all that it printed.
fn run_capped(arguments: &[&str], input: &str) -> (Option<i32>, String) {
    let limited = format!("ulimit -d {} -t 60; exec \"$@\"", MEMORY >> 10);
    let mut shell = Command::new("bash");
    shell.args(["-c", &limited, "bash", env!("CARGO_BIN_EXE_garnet")]).args(arguments);
    let mut child =
        shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}
