//! Kills, a full disk, clients that misbehave, and what an operator sees.
#![cfg(target_os = "linux")]

use std::process::Command;
use std::sync::RwLock;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use garnet_core::{Chance, Seed};
use rustix::process::{Resource, Rlimit, Signal, kill_process, prlimit};
use serde_json::{Value, json};

use crate::reason;
use crate::rig::Server;

/// Ann pays Bo one garnet after another, and sends each again until it is acknowledged. Gives how many were.
fn pay_until(is_over: &AtomicBool, server: &RwLock<Server>, code: &str, token: &Value) -> u64 {
    let mut paid = 0;
    loop {
        let Some(mut ann) = server.read().unwrap().try_connect(code, token) else { continue };
        // A socket takes 40 messages in a burst.
        for _ in 0..30 {
            match ann.try_act(&paid.to_string(), ann.answer("give 1 to Bo")) {
                Some(answer) => assert_eq!(answer, Ok(())),
                None => break,
            }
            paid += 1;
            if is_over.load(Ordering::Relaxed) {
                return paid;
            }
        }
    }
}

/// `GARNET_KILLS` says how many times the server is killed.
#[test]
fn kills_under_load_lose_no_acknowledged_move_and_double_none() {
    let kills: u32 = std::env::var("GARNET_KILLS").map_or(5, |kills| kills.parse().unwrap());
    let server = Server::start();
    let terms = json!({ "options": { "garnets": "9000, 0, 0" } });
    let rooms = [(); 16].map(|()| server.room("election", &["Ann", "Bo", "Cy"], terms.clone()));
    let rooms = rooms.map(|(code, clients)| (code, clients[0].token.clone()));
    let server = RwLock::new(server);
    let is_over = AtomicBool::new(false);
    let mut chance = Chance::new(Seed::default());
    let paid = std::thread::scope(|scope| {
        let payers =
            rooms.each_ref().map(|(code, token)| scope.spawn(|| pay_until(&is_over, &server, code, token)));
        for _ in 0..kills {
            std::thread::sleep(Duration::from_millis(chance.between(50, 500).into()));
            server.read().unwrap().signal(Signal::KILL);
            server.write().unwrap().crash(Duration::ZERO);
        }
        is_over.store(true, Ordering::Relaxed);
        payers.map(|payer| payer.join().unwrap())
    });
    let mut server = server.into_inner().unwrap();
    server.crash(Duration::ZERO);
    println!("{kills} kills, and {} moves", paid.iter().sum::<u64>());
    assert_eq!(
        rooms
            .map(|(code, _)| server.api(&format!("/rooms/{code}"), None)["scene"]["seats"][1]["garnets"]
                .take()),
        paid
    );
}

impl Server {
    pub(crate) fn signal(&self, signal: Signal) {
        kill_process(self.id(), signal).unwrap();
    }

    pub(crate) fn limit(&self, resource: Resource, current: Option<u64>) {
        prlimit(Some(self.id()), resource, Rlimit { current, maximum: None }).unwrap();
    }

    fn id(&self) -> rustix::process::Pid {
        rustix::process::Pid::from_child(self.process.as_ref().unwrap())
    }

    pub(crate) fn metric(&self, name: &str) -> u64 {
        let text = ureq::get(&self.metrics)
            .config()
            .proxy(None)
            .build()
            .call()
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap();
        text.lines().find_map(|line| line.strip_prefix(name)?.trim().parse().ok()).unwrap()
    }
}

/// A limit on the size of its files fails its writes as a full disk would, and needs no privileges.
#[test]
fn a_full_disk_refuses_moves_stops_the_clock_and_lets_play_resume() {
    let server = Server::start();
    let (code, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({ "tempo": "show" }));
    clients[0].play("wish", "add 30");
    server.limit(Resource::Fsize, Some(1));
    let wish = clients[1].answer("add 45");
    let refusal = clients[1].act("wish", wish.clone()).unwrap_err();
    assert!(refusal["type"] == "refused" && reason(&refusal).contains("disk is full"), "{refusal}");
    assert_eq!(clients[1].reply()["status"], 503);
    assert_eq!(server.http("/api/v1/rooms", &[], Some(r#"{"game":"dog","name":"Cy"}"#)).status(), 503);
    let now = || server.connect(&code, &Value::Null).now;
    let stopped = now();
    std::thread::sleep(Duration::from_millis(100));
    assert_eq!(now(), stopped);

    server.limit(Resource::Fsize, None);
    let mut bo = server.connect(&code, &clients[1].token);
    bo.act("again", wish).unwrap();
    bo.until(|bo| bo.events.iter().any(|item| item["text"].as_str().unwrap().contains("30")));
    assert!(server.metric("garnet_commit_failures_total") >= 2);
}

#[test]
fn a_client_that_never_reads_is_dropped_and_holds_nobody_up() {
    let server = Server::start();
    let names = Vec::from_iter((0..16).map(|number| format!("Player {number}")));
    let (code, clients) =
        server.room("election", &Vec::from_iter(names.iter().map(String::as_str)), json!({}));
    let tokens = Vec::from_iter(clients.into_iter().map(|client| client.token));
    let deaf = server.connect(&code, &tokens[0]);
    rustix::net::sockopt::set_socket_recv_buffer_size(deaf.socket.get_ref(), 1).unwrap();
    // Each visit changes who is online, and so sends it the whole room twice.
    let is_online = |visit: usize| {
        let visitor = server.connect_from(&code, &tokens[1 + visit % 15], visit);
        visitor.room["people"][0]["is_online"] == true
    };
    assert!((0..20_000).any(|visit| !is_online(visit)));
    let mut back = server.connect(&code, &tokens[0]);
    back.play("ready", "ready");
}

#[test]
fn a_second_server_on_the_same_data_is_refused_and_the_first_goes_on() {
    let server = Server::start();
    let (_, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    let mut second = Command::new(env!("CARGO_BIN_EXE_garnet"));
    let second =
        second.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(server.data.path()).output().unwrap();
    assert_eq!(second.status.code(), Some(2));
    assert!(String::from_utf8(second.stderr).unwrap().contains("another server is using it"));
    clients[0].play("wish", "add 30");
}

#[test]
fn a_stop_tells_the_players_and_its_log_and_metrics_hold_no_secret() {
    let mut server = Server::on(tempfile::tempdir().unwrap(), &["--log-json"]);
    let (code, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    clients[0].act("line", json!({ "type": "say", "channel": "Hall", "text": "swordfish" })).unwrap();
    let slip = clients[0].answer("add swordfish");
    clients[0].act("slip", slip).unwrap_err();
    assert_eq!(
        ["garnet_sockets", "garnet_open_rooms", "garnet_acts_refused_total"].map(|name| server.metric(name)),
        [2, 1, 1]
    );
    assert_eq!(
        server.metric(r#"garnet_http_requests_total{route="/api/v1/rooms/{code}/join",status="200"}"#),
        1
    );
    clients[0].play("end", "resign");
    let seed = server.api(&format!("/rooms/{code}"), None)["seed"].take();

    server.signal(Signal::TERM);
    let farewell = clients[1].reply();
    assert!(farewell["status"] == 503 && reason(&farewell).contains("stopping"), "{farewell}");
    assert!(server.process.as_mut().unwrap().wait().unwrap().success());
    let log = std::fs::read_to_string(server.data.path().join("log")).unwrap();
    let messages = Vec::from_iter(log.lines().map(|line| line.parse::<Value>().unwrap()["message"].take()));
    assert_eq!(messages, ["serving", "a room was made", "a match finished", "stopped"]);
    assert!(log.contains(r#""is_tidy":true"#));
    for secret in [&clients[0].token, &clients[1].token, &seed, &json!("swordfish"), &json!("Ann")] {
        assert!(!log.contains(secret.as_str().unwrap()), "{secret}");
    }
}
