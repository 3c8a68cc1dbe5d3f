//! `garnet serve`, through its public API.
#![cfg(test)]

mod abacus;
mod agents;
mod alerts;
mod browser;
mod careers;
mod coach;
mod cost;
mod data;
mod faults;
mod hosting;
mod limits;
mod link_previews;
mod model;
mod operator;
mod players;
mod rig;
mod routes;
mod strangers;
mod tls;

use std::sync::Barrier;
use std::time::Duration;

use serde_json::{Value, json};

use self::rig::Server;

fn reason(message: &Value) -> &str {
    message["reason"].as_str().unwrap()
}

#[test]
fn a_sealed_wish_survives_a_kill() {
    let mut server = Server::start();
    let (code, mut before) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    before[0].play("wish", "add 30");
    server.crash(Duration::ZERO);

    let mut ann = server.connect(&code, &before[0].token);
    let mut bo = server.connect(&code, &before[1].token);
    assert_eq!(ann.view()["sealed"], json!([{ "aim": "add", "amount": 30 }, null]));
    assert_eq!(bo.view()["sealed"], json!([null, null]));
    bo.play("wish", "add 45");
    ann.until(|ann| ann.view()["history"] != json!([]));
    assert_eq!(ann.view()["scores"]["points"], json!([30, 0]));
}

#[test]
fn thirteen_seats_move_at_once_one_of_them_twice_and_each_move_counts_once() {
    let server = Server::start();
    let names: Vec<String> = (0..13).map(|seat| format!("P{seat}")).collect();
    let names: Vec<&str> = names.iter().map(String::as_str).collect();
    let (code, mut clients) =
        server.room("one-two-three", &names, json!({ "options": { "garnets": "5 ".repeat(13) } }));
    let second_tab = server.connect(&code, &clients[0].token);
    clients.push(second_tab);
    // Each gives its own number of garnets to the next, so a lost or doubled move shows in the balances.
    let gift = |seat: usize| seat % 3 + 1;
    let all_set = Barrier::new(clients.len());
    std::thread::scope(|scope| {
        for (seat, client) in (0..13).chain([0]).zip(&mut clients) {
            let all_set = &all_set;
            scope.spawn(move || {
                all_set.wait();
                client.play("gift", &format!("give {} to P{}", gift(seat), (seat + 1) % 13));
            });
        }
    });
    let spectator = server.connect(&code, &Value::Null);
    assert_eq!(spectator.events.len(), 13);
    for seat in 0..13 {
        assert_eq!(
            spectator.room["scene"]["seats"][seat]["garnets"],
            5 - gift(seat) + gift((seat + 12) % 13)
        );
    }
}

#[test]
fn a_clock_gets_back_the_time_that_the_server_was_down() {
    let mut server = Server::start();
    let (code, before) =
        server.room("one-two-three", &["Ann", "Bo", "Cy"], json!({ "options": { "time": "4s" } }));
    server.crash(Duration::from_secs(5));
    let ann = server.connect(&code, &before[0].token);
    assert_eq!(ann.room["status"], "playing");
    assert_eq!(ann.room["countdown"], before[0].room["countdown"]);
}

#[test]
fn deadlines_fire_with_nobody_connected_even_after_a_restart() {
    let mut server = Server::start();
    let (code, clients) =
        server.room("one-two-three", &["Ann", "Bo", "Cy"], json!({ "options": { "time": "2s" } }));
    drop(clients);
    server.crash(Duration::ZERO);
    // Asking for the script reads the database and does not open the room.
    let script = || server.http(&format!("/api/v1/rooms/{code}/script"), &[], None);
    let finished = (0..150)
        .map(|_| {
            std::thread::sleep(Duration::from_millis(200));
            script()
        })
        .find(|response| response.status() == 200);
    assert!(finished.unwrap().body().ends_with("---\nwait 2s\n"));
}

#[test]
fn a_returning_client_gets_only_what_it_missed() {
    let server = Server::start();
    let (code, mut clients) =
        server.room("black-and-white", &["Ann", "Bo"], json!({ "options": { "first": "Ann" } }));
    clients[0].play("1", "play 4");
    let mut again = server.socket(&code);
    again.send(&json!({ "type": "hello", "token": clients[0].token, "events": 1 }).to_string());
    again.receive();
    assert_eq!(
        again.events.iter().map(|item| (&item["n"], &item["text"])).collect::<Vec<_>>(),
        [(&json!(2), &json!("Your tile is the 4."))]
    );
}

#[test]
fn bad_messages_get_a_reason_and_harm_nobody_else() {
    let server = Server::start();
    let (code, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    let mut rude = server.connect(&code, &clients[0].token);
    let long = json!({ "type": "act", "id": "long", "action": { "type": "say", "channel": "Hall", "text": "a".repeat(5000)  } });
    for (text, cause) in [
        ("{", "not a message"),
        (r#"{"type":"dance"}"#, "unknown variant `dance`"),
        (&"[".repeat(2000), "not a message"),
        (&long.to_string(), "at most 4096 bytes"),
        (
            &json!({ "type": "act", "id": "x", "action": rude.answer("ad 5") }).to_string(),
            "Did you mean \"add\"?",
        ),
    ] {
        rude.send(text);
        let reply = rude.reply();
        assert!(reason(&reply).contains(cause), "{reply}");
    }

    let mut huge = server.connect(&code, &Value::Null);
    assert!(reason(&huge.act("x", json!({ "type": "begin" })).unwrap_err()).contains("only watch"));
    // Only the header of a frame that claims to hold a megabyte.
    std::io::Write::write_all(huge.socket.get_mut(), &[0x81, 0xff, 0, 0, 0, 0, 0, 0x10, 0, 0, 1, 2, 3, 4])
        .unwrap();
    assert!(reason(&huge.reply()).contains("too long"));

    let mut stranger = server.socket(&code);
    stranger.send(r#"{"type":"hello","token":"guess"}"#);
    assert_eq!(stranger.reply()["status"], 401);

    clients[1].play("wish", "add 7");
}

#[test]
fn a_flood_is_refused() {
    let server = Server::start();
    let (_, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    let refused = (0..2000).any(|_| {
        clients[0].send(r#"{"type":"ping"}"#);
        clients[0].reply()["reason"] == "Slow down: the limit is 20 messages a second."
    });
    assert!(refused);
    assert!((0..2000).any(|_| server.http("/api/v1/rooms/BBBBBB/join", &[], Some("{}")).status() == 429));
}

#[test]
fn other_sites_are_refused_and_every_page_has_a_strict_policy() {
    let server = Server::start();
    let create = |headers: &[(&str, &str)]| {
        server.http("/api/v1/rooms", headers, Some(r#"{"game":"gyul-hap","name":"Ann"}"#)).status()
    };
    assert_eq!(create(&[("origin", &format!("http://{}", server.address))]), 200);
    assert_eq!(create(&[("origin", "https://elsewhere.example")]), 403);
    assert_eq!(create(&[("origin", "null")]), 403);
    assert_eq!(create(&[("origin", "http://rebound.example"), ("host", "rebound.example")]), 403);
    assert_eq!(
        server.http("/api/v1/rooms/BBBBBB/socket", &[("origin", "https://elsewhere.example")], None).status(),
        403
    );
    for path in ["/", "/r/BBBBBB", "/healthz"] {
        let response = server.http(path, &[], None);
        assert_eq!(response.status(), 200);
        let policy = response.headers()["content-security-policy"].to_str().unwrap();
        assert!(policy.starts_with("default-src 'none'") && !policy.contains("unsafe"));
    }
}

#[test]
fn bad_requests_get_their_cause() {
    let server = Server::start();
    let oversized = json!({ "game": "gyul-hap", "name": "a".repeat(257 << 10) }).to_string();
    for (path, body, status, cause) in [
        ("/rooms", Some(r#"{"game":"gyul-hop","name":"Ann"}"#), 422, "Did you mean \"gyul-hap\"?"),
        ("/rooms", Some(r#"{"game":"gyul-hap","name":"A:B"}"#), 422, "colon"),
        ("/rooms", Some(r#"{"game":"gyul-hap","name":"Ann","seed":"7"}"#), 422, "unknown field `seed`"),
        ("/rooms", Some("{"), 400, "EOF"),
        ("/rooms", Some(&oversized), 413, "limit"),
        ("/rooms/BBBBBB", None, 404, "no room"),
        ("/rooms/BBBBBB/transfer", Some(""), 401, "Bearer"),
        ("/nowhere", None, 404, "nothing at this address"),
    ] {
        let response = server.http(&format!("/api/v1{path}"), &[], body);
        let problem: Value = serde_json::from_str(response.body()).unwrap();
        assert!(response.status() == status && reason(&problem).contains(cause), "{path}: {response:?}");
    }
}

#[test]
fn moving_a_seat_can_be_retried_and_follows_a_rematch() {
    let server = Server::start();
    let (code, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    clients[0].play("out", "resign");
    let post = |route: &str, token: &Value, body: &str| {
        let bearer = format!("Bearer {}", token.as_str().unwrap());
        server.http(&format!("/api/v1/rooms/{code}/{route}"), &[("authorization", &bearer)], Some(body))
    };
    let rematch: Value = serde_json::from_str(post("rematch", &clients[0].token, "").body()).unwrap();
    let moving = |digit: &str| {
        post("transfer", &clients[1].token, &json!({ "token": digit.repeat(64) }).to_string()).status()
    };
    assert_eq!([moving("a"), moving("a"), moving("b"), moving("?")], [200, 200, 401, 422]);
    assert_eq!(server.connect(rematch["code"].as_str().unwrap(), &json!("a".repeat(64))).room["you"], 1);
}

#[test]
fn tokens_are_stored_only_as_hashes() {
    let server = Server::start();
    let ticket = server.api("/rooms", Some(json!({ "game": "gyul-hap", "name": "Findable" })));
    let files = std::fs::read_dir(server.data.path())
        .unwrap()
        .flat_map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.collect::<Vec<_>>()).into_owned();
    assert!(stored.contains("Findable") && !stored.contains(ticket["token"].as_str().unwrap()));
}
