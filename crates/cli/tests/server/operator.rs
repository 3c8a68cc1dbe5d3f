//! `garnet rooms`, and the quotas that keep strangers from filling the disk.
#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::Duration;

use rustix::process::Signal;
use serde_json::{Value, json};

use crate::reason;
use crate::rig::Server;

impl Server {
    /// Runs `garnet rooms` on its data, and gives what it printed as the result or as the error.
    fn rooms(&self, args: &[&str]) -> Result<String, String> {
        let mut garnet = Command::new(env!("CARGO_BIN_EXE_garnet"));
        let output = garnet.arg("rooms").args(args).arg("--data").arg(self.data.path()).output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }

    fn listed(&self) -> Vec<Value> {
        self.rooms(&["list", "--json"]).unwrap().lines().map(|line| line.parse().unwrap()).collect()
    }

    fn status_for(&self, code: &str, token: &Value) -> u16 {
        let bearer = format!("Bearer {}", token.as_str().unwrap());
        self.http(&format!("/api/v1/rooms/{code}"), &[("authorization", &bearer)], None).status().as_u16()
    }
}

fn token_in(link: &str) -> Value {
    link.trim().split_once("#seat=").unwrap().1.into()
}

#[test]
fn the_list_has_each_room_with_its_people_and_no_secret() {
    let server = Server::start();
    let lobby = server.api("/rooms", Some(json!({ "game": "dog", "name": "Kim", "hosting": true })));
    let (playing, _) = server.room("wishing-well", &["Ann", "민수"], json!({}));
    let (finished, mut clients) = server.room("gyul-hap", &["Cy", "Di"], json!({}));
    clients[0].play("end", "resign");

    let rooms = server.listed();
    let rows = Vec::from_iter(
        rooms.iter().map(|room| json!([room["code"], room["status"], room["game"], room["people"]])),
    );
    assert_eq!(
        rows,
        [
            json!([lobby["code"], "lobby", "dog", ["Kim"]]),
            json!([playing, "playing", "wishing-well", ["Ann", "민수"]]),
            json!([finished, "finished", "gyul-hap", ["Cy", "Di"]]),
        ]
    );
    assert_eq!(rooms[0].as_object().unwrap().len(), 6);
    let table = server.rooms(&["list"]).unwrap();
    assert!(table.lines().nth(2).unwrap().ends_with("Ann, 민수"), "{table}");
}

#[test]
fn a_new_link_takes_the_seat_from_the_old_token_and_the_room_is_told() {
    let server = Server::start();
    let (code, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    clients[0].play("wish", "add 30");
    let link = server.rooms(&["link", &code.to_lowercase(), "ann"]).unwrap();
    assert!(link.starts_with(&format!("http://garnet.test/r/{code}#seat=")), "{link}");

    assert_eq!(clients[0].reply()["status"], 401);
    assert_eq!(server.status_for(&code, &clients[0].token), 401);
    assert_eq!(server.connect(&code, &token_in(&link)).room["you"], 0);
    clients[1].until(|bo| !bo.chat.is_empty());
    assert!(clients[1].chat[0]["text"].as_str().unwrap().contains("operator has made a new link for Ann"));
    assert!(server.rooms(&["link", &code, "Cy"]).unwrap_err().contains("Ann"));
}

#[test]
fn both_orders_work_on_a_stopped_server_too() {
    let mut server = Server::start();
    let host = server.api("/rooms", Some(json!({ "game": "dog", "name": "Kim", "hosting": true })));
    let kept = host["code"].as_str().unwrap();
    let (erased, _) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    server.stop(Signal::KILL);

    let link = server.rooms(&["link", kept, "Kim"]).unwrap();
    assert!(link.starts_with("/r/"), "{link}");
    server.rooms(&["delete", &erased]).unwrap();
    assert!(server.rooms(&["delete", &erased]).unwrap_err().contains("no such room"));

    server.crash(Duration::ZERO);
    assert_eq!(server.listed().len(), 1);
    assert_eq!(server.status_for(kept, &host["token"]), 401);
    assert!(server.connect(kept, &token_in(&link)).room["console"].is_object());
}

#[test]
fn a_deleted_room_is_gone_for_its_players_and_from_the_cache_of_replays() {
    let server = Server::start();
    let (code, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    clients[0].play("end", "resign");
    let script = || server.http(&format!("/api/v1/rooms/{code}/script"), &[], None).status();
    assert_eq!(script(), 200);
    server.rooms(&["delete", &code]).unwrap();
    assert_eq!(clients[1].reply()["status"], 404);
    assert_eq!(script(), 404);
    assert!(server.rooms(&["delete", &code]).unwrap_err().contains("no room"));
}

#[test]
fn an_order_without_the_password_is_refused() {
    use std::os::unix::fs::PermissionsExt;
    let server = Server::start();
    let (code, _) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    let file = server.data.path().join("operator.json");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o077, 0);
    let mut directions: Value = std::fs::read_to_string(&file).unwrap().parse().unwrap();
    directions["password"] = "guess".into();
    std::fs::write(&file, directions.to_string()).unwrap();
    assert!(server.rooms(&["delete", &code]).is_err());
    assert_eq!(server.listed().len(), 1);
}

#[test]
fn when_space_is_short_new_rooms_are_refused_and_a_match_goes_on() {
    let server = Server::on(tempfile::tempdir().unwrap(), &["--data-limit", "1"]);
    let (_, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    let words = "stone ".repeat(5000);
    let lobby =
        json!({ "game": "anagrams", "name": "Cy", "terms": { "options": { "words": words } } }).to_string();
    let open = || server.http("/api/v1/rooms", &[], Some(&lobby));
    let refusal = (0..60).map(|_| open()).find(|response| response.status() != 200).unwrap();
    assert_eq!(refusal.status(), 507);
    assert!(reason(&refusal.body().parse().unwrap()).contains("no space for a new room"));
    assert_eq!(server.send("/api/v1/import", &[], Some(b"file")).status(), 507);

    clients[0].play("wish", "add 30");
    clients[1].play("end", "resign");
    let rooms = server.listed();
    assert_eq!(rooms[0]["status"], "finished");
    for lobby in &rooms[1..4] {
        server.rooms(&["delete", lobby["code"].as_str().unwrap()]).unwrap();
    }
    assert_eq!(open().status(), 200);
}

#[test]
fn a_site_under_a_path_is_refused() {
    let data = tempfile::tempdir().unwrap();
    let mut garnet = Command::new(env!("CARGO_BIN_EXE_garnet"));
    let output = garnet.args(["serve", "--origin", "https://example.org/garnet", "--data"]).arg(data.path());
    assert!(String::from_utf8(output.output().unwrap().stderr).unwrap().contains("at the root"));
}
