//! A host's routes, and looking after a server.

use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};

use crate::rig::Server;

pub(crate) fn post(server: &Server, path: &str, token: &Value, body: &str) -> u16 {
    send(server, path, token, Some(body))
}

fn send(server: &Server, path: &str, token: &Value, body: Option<&str>) -> u16 {
    let bearer = token.as_str().map(|token| format!("Bearer {token}"));
    let headers = Vec::from_iter(bearer.as_deref().map(|bearer| ("authorization", bearer)));
    server.http(&format!("/api/v1{path}"), &headers, body).status().as_u16()
}

#[test]
fn a_hosts_routes_refuse_players_and_spectators_and_a_deleted_room_stays_gone() {
    let mut server = Server::start();
    let ticket = server.api("/rooms", Some(json!({ "game": "custom", "name": "Kim", "hosting": true })));
    let code = ticket["code"].as_str().unwrap();
    let host = &ticket["token"];
    let player = server.api(&format!("/rooms/{code}/join"), Some(json!({ "name": "Ann" })))["token"].clone();
    let mut watcher = server.connect(code, &Value::Null);
    for (route, body, expected) in [
        ("cast", Some("Bo\nCy"), [401, 403, 200]),
        ("terms", Some("{}"), [401, 422, 200]),
        ("plan", None, [401, 403, 200]),
        // A lobby has nothing to export.
        ("export", Some(""), [401, 403, 422]),
        ("delete", Some(""), [401, 403, 200]),
    ] {
        let statuses = [&Value::Null, &player, host]
            .map(|token| send(&server, &format!("/rooms/{code}/{route}"), token, body));
        assert_eq!(statuses, expected, "{route}");
    }
    assert_eq!(watcher.reply()["status"], 404);
    server.crash(Duration::ZERO);
    assert_eq!(server.http(&format!("/api/v1/rooms/{code}"), &[], None).status(), 404);
}

#[test]
fn an_unclear_cast_is_previewed_or_refused_and_is_seated_once_its_layout_is_chosen() {
    let server = Server::start();
    let ticket = server.api("/rooms", Some(json!({ "game": "election", "name": "Kim", "hosting": true })));
    let room = format!("/rooms/{}", ticket["code"].as_str().unwrap());
    let bearer = format!("Bearer {}", ticket["token"].as_str().unwrap());
    let cast = |query: &str| -> Value {
        let file = "Team name,Captain,Known as\nOwls,Annabel,Fox\nOwls,Bo,\n";
        let answer =
            server.http(&format!("/api/v1{room}/cast?{query}"), &[("authorization", &bearer)], Some(file));
        serde_json::from_str(answer.body()).unwrap()
    };
    for (query, cause) in [
        ("", "column=2 for \"Captain\""),
        ("column=2", "Give both column and skip"),
        ("column=2&skip=first", "\"first\" is not a line's number"),
        ("preveiw=true", "unknown field `preveiw`"),
    ] {
        let refusal = cast(query);
        assert!(refusal["reason"].as_str().unwrap().contains(cause), "{refusal}");
    }
    let preview = cast("preview=true");
    assert_eq!(preview["rows"][2], json!({ "line": 3, "cells": ["Owls", "Bo"] }));
    assert_eq!(preview["layout"], json!({ "column": null, "alias": null, "skip": [1] }));
    assert_eq!(cast("preview=true&column=1&skip=1")["problem"], "Line 3: The name \"Owls\" is taken.");
    assert_eq!(cast("preview=true&column=2&skip=")["people"][0]["name"], "Captain");
    assert_eq!(server.api(&room, None)["people"], json!([]));

    let seated = &cast("column=2&alias=3&skip=1")["console"]["cast"];
    assert_eq!([&seated[0]["name"], &seated[0]["real_name"], &seated[1]["name"]], ["Fox", "Annabel", "Bo"]);
}

#[test]
fn a_key_is_needed_to_open_a_room_but_not_to_join_one() {
    let server = Server::on(tempfile::tempdir().unwrap(), &["--room-key", "sesame"]);
    let request = json!({ "game": "wishing-well", "name": "Ann" }).to_string();
    assert_eq!([Value::Null, json!("barley")].map(|key| post(&server, "/rooms", &key, &request)), [401, 401]);
    assert_eq!(
        ["barley", "sesame"].map(|key| post(&server, "/import", &json!(key), "no such file")),
        [401, 422]
    );
    let opened = server.http("/api/v1/rooms", &[("authorization", "Bearer sesame")], Some(&request));
    let ticket: Value = serde_json::from_str(opened.body()).unwrap();
    let join = format!("/rooms/{}/join", ticket["code"].as_str().unwrap());
    assert_eq!(post(&server, &join, &Value::Null, r#"{"name": "Bo"}"#), 200);
}

#[test]
fn a_backup_of_a_running_server_has_its_last_move_and_overwrites_nothing() {
    let server = Server::start();
    let (code, mut clients) = server.room("prime-9001", &["Ann", "Bo"], json!({}));
    clients[0].play("opening", "add 7");
    let copy = tempfile::tempdir().unwrap();
    let back_up = || {
        let mut command = Command::new(env!("CARGO_BIN_EXE_garnet"));
        command.arg("backup").arg(copy.path()).arg("--data").arg(server.data.path()).output().unwrap()
    };
    assert!(back_up().status.success());
    assert!(String::from_utf8_lossy(&back_up().stderr).contains("already holds a database"));
    let restored = Server::on(copy, &[]);
    assert_eq!(restored.connect(&code, &clients[0].token).view()["amounts"], json!([7]));
}

#[test]
fn the_next_game_is_the_hosts_to_choose_and_a_deleted_rematch_stops_nothing() {
    let server = Server::start();
    let ticket =
        server.api("/rooms", Some(json!({ "game": "wishing-well", "name": "Kim", "hosting": true })));
    let code = ticket["code"].as_str().unwrap();
    let token = &ticket["token"];
    let mut host = server.connect(code, token);
    // Two bots could finish the match before the host ends it.
    let [_, bo] =
        ["Ann", "Bo"].map(|name| server.api(&format!("/rooms/{code}/join"), Some(json!({ "name": name }))));
    host.act("start", json!({ "type": "lobby", "change": { "type": "start" } })).unwrap();
    host.act("out", json!({ "type": "host", "order": { "type": "remove", "name": "Ann" } })).unwrap();
    assert_eq!(post(&server, &format!("/rooms/{code}/rematch?game=dog"), &bo["token"], ""), 403);
    let mut last = Value::Null;
    for _ in 0..2 {
        assert_eq!(post(&server, &format!("/rooms/{code}/rematch"), token, ""), 200);
        host.until(|host| host.room["rematch"] != last);
        last = host.room["rematch"].clone();
        assert_eq!(post(&server, &format!("/rooms/{}/delete", last.as_str().unwrap()), token, ""), 200);
    }
    assert_eq!(
        post(
            &server,
            &format!("/rooms/{code}/transfer"),
            token,
            &json!({ "token": "a".repeat(64) }).to_string()
        ),
        200
    );
}
