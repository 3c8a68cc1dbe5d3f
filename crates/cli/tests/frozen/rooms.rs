//! A server's database with a room at each stage, and those rooms as exported files.

use std::fs;
use std::net::TcpListener;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use garnet_core::{Chance, Seed};
use garnet_match::Scene;
use garnet_match::script::Script;
use serde_json::{Value, json};

use crate::browser::{Browser, win_duel};
use crate::rig::{Client, Server};
use crate::sample::{Lists, Release, assert_kept, gzip, without_prose};
use crate::{catalogue, garnet};

const DATABASE: &str = "garnet.sqlite.gz";
const ROOMS: &str = "rooms.json.gz";
const PLAYER: &str = "player.json.gz";
/// More than one volume holds.
const LINES: usize = 260;

/// A hosted room for Ann, Bo and two bots.
#[derive(serde::Serialize, serde::Deserialize)]
struct Room {
    code: String,
    host: Value,
    players: [Value; 2],
}

impl Room {
    fn open(server: &Server, terms: &Value) -> Self {
        let request = json!({ "game": "party", "name": "Kim", "hosting": true, "terms": terms });
        let ticket = server.api("/rooms", Some(request));
        let code = ticket["code"].as_str().unwrap().to_owned();
        let join = |name| server.api(&format!("/rooms/{code}/join"), Some(json!({ "name": name })));
        let players = ["Ann", "Bo"].map(|name| join(name)["token"].clone());
        let room = Self { code, host: ticket["token"].clone(), players };
        room.act(
            server,
            "fill",
            json!({ "type": "lobby", "change": { "type": "fill", "seats": 4, "bot": "casual" } }),
        );
        room
    }

    fn act(&self, server: &Server, id: &str, action: Value) {
        server.connect(&self.code, &self.host).act(id, action).unwrap();
    }

    fn pause(&self, server: &Server, on: bool) {
        self.act(
            server,
            &format!("pause {on}"),
            json!({ "type": "host", "order": { "type": "pause", "on": on } }),
        );
    }

    /// Starts it, with a promise.
    fn start(self, server: &Server) -> Self {
        self.act(server, "start", json!({ "type": "lobby", "change": { "type": "start" } }));
        for token in &self.players {
            server.connect(&self.code, token).act("begin", json!({ "type": "begin" })).unwrap();
        }
        server.connect(&self.code, &self.players[0]).play("word", "promise Bo: spare Bo");
        self
    }

    fn chat(&self, server: &Server) {
        for line in 0..LINES {
            let mut ann = server.connect_from(&self.code, &self.players[0], line);
            let action = json!({ "type": "say", "channel": ann.room["channels"][0]["name"], "text": format!("Line {line}") });
            ann.act(&format!("line {line}"), action).unwrap();
        }
    }

    /// Its people make random moves.
    fn play_until(&self, server: &Server, is_done: impl Fn(&Value) -> bool) {
        let (mut chance, run) = (Chance::new(Seed::default()), garnet_server::fresh_seed().to_string());
        for turn in 0..20_000 {
            let mut player = server.connect_from(&self.code, &self.players[turn % 2], turn);
            if is_done(&player.room) {
                return;
            }
            let scene: Scene = serde_json::from_value(player.room["scene"].clone()).unwrap();
            if let Some(text) = scene.draw_move(&mut chance) {
                // A bot may have moved the match on meanwhile.
                let _ = player.act(&format!("{} {turn}", &run[..8]), player.answer(&text));
            }
        }
        panic!("it did not get there");
    }

    fn post(&self, server: &Server, route: &str, token: &Value, body: &[u8]) -> Vec<u8> {
        let bearer = format!("Bearer {}", token.as_str().unwrap());
        let path = format!("/api/v1/rooms/{}/{route}", self.code);
        let response = server.exchange(&path, &[("authorization", &bearer)], Some(body));
        assert_eq!(response.status(), 200, "{}", String::from_utf8_lossy(response.body()));
        response.into_body()
    }

    /// What Ann and the host are shown.
    fn shown(&self, server: &Server) -> Value {
        let [ann, host] = [&self.players[0], &self.host].map(|token| server.connect(&self.code, token));
        let own =
            json!({ "chat": ann.chat, "alerts": ann.room["alerts"], "cast": host.room["console"]["cast"] });
        json!({ "own": own, "match": state(server, &self.code, &ann) })
    }
}

fn is_finished(room: &Value) -> bool {
    room["status"] == "finished"
}

/// A finished match keeps its very words. One under way is told afresh, so only its facts count.
fn state(server: &Server, code: &str, Client { room, events, .. }: &Client) -> Value {
    let scene = &room["scene"];
    if is_finished(room) {
        let replay = server.api(&format!("/rooms/{code}/replay"), None);
        return json!({ "terms": room["terms"], "scene": scene, "events": events, "replay": replay });
    }
    let parts = ["programme", "view", "seats", "deals", "awaited"].map(|part| without_prose(&scene[part]));
    json!({ "terms": room["terms"], "status": room["status"], "scene": parts })
}

fn export_of(name: &str) -> String {
    format!("{name}.garnet")
}

fn record_of(player: &Browser) -> Value {
    json!({ "career": player.get("/me/career"), "places": player.get("/me/places") })
}

pub(crate) fn freeze(release: &Release) {
    let pushes = TcpListener::bind("127.0.0.1:0").unwrap();
    let origin = format!("http://{}", pushes.local_addr().unwrap());
    let server = Server::on(tempfile::tempdir().unwrap(), &["--allow-alerts-to", &origin]);
    let terms = |tempo| json!({ "tempo": tempo, "options": { "minutes": "75" } });

    let lobby = Room::open(&server, &terms("evening"));
    lobby.post(&server, "cast", &lobby.host, b"Cy");

    let by_day = Room::open(&server, &terms("daily")).start(&server);
    by_day.pause(&server, true);

    let playing = Room::open(&server, &terms("evening")).start(&server);
    playing.play_until(&server, |room| room["scene"]["programme"]["act"] == "death-match");
    playing.pause(&server, true);

    let finished = Room::open(&server, &terms("evening"));
    finished.chat(&server);
    let finished = finished.start(&server);
    finished.play_until(&server, is_finished);
    let key = p256::SecretKey::from_slice(&[7; 32]).unwrap().public_key().to_sec1_bytes();
    let device = json!({ "endpoint": format!("{origin}/push"), "p256dh": BASE64.encode(key), "auth": BASE64.encode([9; 16]) });
    let subscribe = json!({ "type": "subscribe", "device": device }).to_string();
    finished.post(&server, "alerts", &finished.players[0], subscribe.as_bytes());

    let rooms = [("lobby", lobby), ("by-day", by_day), ("playing", playing), ("finished", finished)];
    let describe = |(name, room): (&str, Room)| {
        let public = (name != "lobby").then(|| {
            fs::write(release.path(&export_of(name)), room.post(&server, "export", &room.host, b"")).unwrap();
            state(&server, &room.code, &server.connect(&room.code, &Value::Null))
        });
        (name.to_owned(), json!({ "room": room, "shown": room.shown(&server), "public": public }))
    };
    release.write_json(ROOMS, &rooms.into_iter().map(describe).collect());
    let [ann, bo] = ["Ann", "Bo"].map(|name| Browser::player(&server, name));
    win_duel(&ann, &bo, &json!({}));
    release.write_json(PLAYER, &json!({ "cookie": ann.cookie, "record": record_of(&ann) }));
    let copy = tempfile::tempdir().unwrap();
    garnet(&["backup", copy.path().to_str().unwrap(), "--data", server.data.path().to_str().unwrap()]);
    release.write(DATABASE, &fs::read(copy.path().join("garnet.sqlite")).unwrap());
}

#[test]
fn every_stored_room_opens_whole_and_a_season_plays_on_to_its_end() {
    for release in Release::all() {
        let (data, rooms) = (tempfile::tempdir().unwrap(), release.read_json(ROOMS));
        fs::write(data.path().join("garnet.sqlite"), release.read(DATABASE)).unwrap();
        let server = Server::on(data, &[]);
        let room = |name: &str| serde_json::from_value::<Room>(rooms[name]["room"].clone()).unwrap();
        for (name, frozen) in rooms.as_object().unwrap() {
            assert_kept(name, &frozen["shown"], &room(name).shown(&server), Lists::Fixed);
            let view = server.api(&format!("/rooms/{}", room(name).code), None);
            assert!(
                view["people"].as_array().unwrap().iter().all(|person| person["portrait"] != ""),
                "{name}"
            );
        }
        // The first release had no players.
        if release.path(PLAYER).exists() {
            let frozen = release.read_json(PLAYER);
            let mut ann = Browser::fresh(&server);
            frozen["cookie"].as_str().unwrap().clone_into(&mut ann.cookie);
            assert_kept("the player", &frozen["record"], &record_of(&ann), Lists::Fixed);
        }
        let playing = room("playing");
        playing.pause(&server, false);
        playing.play_until(&server, is_finished);
        let replay = server.api(&format!("/rooms/{}/replay", playing.code), None);
        let (season, steps) =
            Script::read(replay["script"].as_str().unwrap()).unwrap().referee(&catalogue()).unwrap();
        assert!(steps.iter().all(|step| step.result.is_ok()) && season.overview().outcome.is_some());
    }
}

#[test]
fn every_stored_seat_is_adopted_by_a_player_and_its_token_goes_on_working() {
    for release in Release::all() {
        let (data, rooms) = (tempfile::tempdir().unwrap(), release.read_json(ROOMS));
        fs::write(data.path().join("garnet.sqlite"), release.read(DATABASE)).unwrap();
        let server = Server::on(data, &[]);
        let browsers = ["Ann", "Bo", "Kim"].map(|name| Browser::player(&server, name));
        for (name, frozen) in rooms.as_object().unwrap() {
            let Room { code, host, players: [ann, bo] } =
                serde_json::from_value(frozen["room"].clone()).unwrap();
            for ((browser, token), seat) in
                browsers.iter().zip([ann, bo, host]).zip([json!(0), json!(1), Value::Null])
            {
                let place = browser.adopt(&json!({ "code": code, "token": token }));
                for room in [browser.connect(&place).room, server.connect(&code, &token).room] {
                    assert_eq!(room["you"], seat, "{name}");
                    assert_eq!(room["console"].is_null(), !seat.is_null(), "{name}");
                }
            }
        }
        for browser in &browsers {
            assert_eq!(browser.get("/me")["places"].as_array().unwrap().len(), 4);
        }
        assert_eq!(browsers[0].get("/me/career")["games"][0]["played"], 1, "the finished season counts");
    }
}

#[test]
fn every_exported_room_imports_whole() {
    let server = Server::start();
    for release in Release::all() {
        let rooms = release.read_json(ROOMS);
        for (name, frozen) in rooms.as_object().unwrap().iter().filter(|(_, room)| !room["public"].is_null())
        {
            let file = fs::read(release.path(&export_of(name))).unwrap();
            let ticket: Value = server.send("/api/v1/import", &[], Some(&file)).body().parse().unwrap();
            let code = ticket["code"].as_str().unwrap_or_else(|| panic!("{name}: {ticket}"));
            let public = state(&server, code, &server.connect(code, &Value::Null));
            assert_kept(name, &frozen["public"], &public, Lists::Fixed);
        }
    }
}

#[test]
fn an_export_from_a_later_release_is_refused() {
    let refusal = Server::start().send("/api/v1/import", &[], Some(&gzip(br#"{"version": 999}"#)));
    assert!(refusal.status() == 422 && refusal.body().contains("newer Garnet"));
}
