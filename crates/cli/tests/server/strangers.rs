//! Listed tables, pairing, removing, muting and blocking.

use std::time::Duration;

use serde_json::{Value, json};

use crate::browser::{Browser, Place, begin, lobby, win_duel};
use crate::rig::Server;

fn listed(browser: &Browser) -> Vec<Value> {
    browser.get("/tables").as_array().unwrap().iter().map(|table| table["owner"].clone()).collect()
}

fn pair(browser: &Browser, name: &str, game: Option<&str>) -> Place {
    Place::of(&browser.post("/pairings", &json!({ "name": name, "game": game })))
}

#[test]
fn a_table_is_listed_only_by_its_owner_and_only_while_they_are_there() {
    let server = Server::start();
    let [ann, bo] = ["Ann", "Bo"].map(|name| Browser::player(&server, name));
    let anyone = Browser::fresh(&server);
    let place = ann.create(&json!({ "game": "zombie", "name": "Ann" }));
    let mut owner = ann.connect(&place);
    let list = lobby(&json!({ "type": "list", "on": true }));
    assert!(bo.connect(&bo.join(&place.code, "Bo")).act("list", list.clone()).is_err());
    assert!(listed(&anyone).is_empty());

    owner.act("list", list).unwrap();
    let table = anyone.get("/tables")[0].clone();
    assert_eq!(
        [&table["code"], &table["game"], &table["seated"]],
        [&json!(place.code), &json!("zombie"), &json!(2)]
    );
    drop(owner);
    let has_gone = || {
        std::thread::sleep(Duration::from_millis(50));
        listed(&anyone).is_empty()
    };
    assert!((0..200).any(|_| has_gone()));
    let _back = ann.connect(&place);
    assert_eq!(listed(&anyone), ["Ann"]);
}

#[test]
fn eight_who_ask_at_once_make_four_duels_even_with_one_name() {
    let server = Server::start();
    let browsers: Vec<Browser> = (0..8).map(|_| Browser::player(&server, "Kim")).collect();
    let places: Vec<Place> = std::thread::scope(|scope| {
        let asking: Vec<_> = browsers
            .iter()
            .map(|browser| scope.spawn(|| pair(browser, "Kim of the longest names", None)))
            .collect();
        asking.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    for (browser, place) in browsers.iter().zip(&places) {
        assert_eq!(places.iter().filter(|other| other.code == place.code).count(), 2);
        let room = browser.connect(place).room;
        assert_eq!([&room["status"], &room["is_rated"]], [&json!("playing"), &json!(true)]);
    }
    assert!(listed(&browsers[0]).is_empty());
}

#[test]
fn pairing_keeps_to_the_game_and_never_pairs_a_player_with_themselves() {
    let server = Server::start();
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| Browser::player(&server, name));
    let anns = pair(&ann, "Ann", Some("indian-poker"));
    let waiting = ann.connect(&anns);
    assert_eq!(waiting.room["seeks_opponent"], true);
    assert_eq!(pair(&ann, "Ann", None).code, anns.code);
    let bos = pair(&bo, "Bo", Some("dog"));
    assert_ne!(bos.code, anns.code);
    assert_eq!(pair(&cy, "Cy", None).code, anns.code, "she has waited longest");
    for game in ["zombie", "quattro", "season-1", "nothing"] {
        assert_eq!(
            cy.request("/pairings", None, Some(&json!({ "name": "Cy", "game": game }))).status(),
            422,
            "{game}"
        );
    }
}

#[test]
fn someone_who_is_blocked_is_not_paired_shown_or_seated_until_unblocked() {
    let server = Server::start();
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| Browser::player(&server, name));
    let [met, bos_seat] = win_duel(&ann, &bo, &json!({}));
    ann.post("/me/settings", &json!({ "type": "block", "code": met.code, "name": "Bo" }));
    assert_eq!(ann.connect(&met).room["muted"], json!(["Bo"]));
    assert_eq!(bo.connect(&bos_seat).room["muted"], json!([]));
    assert_eq!(bo.get("/me/settings")["blocked"], json!([]));
    let rematch =
        bo.request(&format!("/rooms/{}/rematch", met.code), Some(&bos_seat.token), Some(&json!({})));
    assert_eq!(rematch.status(), 422);

    let anns = pair(&ann, "Ann", None);
    let bos = pair(&bo, "Robert", None);
    let _waiting = [ann.connect(&anns), bo.connect(&bos)];
    assert_eq!([listed(&ann), listed(&bo), listed(&cy)].map(|owners| owners.len()), [0, 0, 2]);
    let join =
        || bo.request(&format!("/rooms/{}/join", anns.code), None, Some(&json!({ "name": "Rob" }))).status();
    assert_eq!(join(), 422);

    let id = ann.get("/me/settings")["blocked"][0]["id"].clone();
    bo.post("/me/settings", &json!({ "type": "unblock", "id": id }));
    assert_eq!(join(), 422, "only she can lift it");
    ann.post("/me/settings", &json!({ "type": "unblock", "id": id }));
    assert_eq!(join(), 200);
}

#[test]
fn an_owner_can_remove_a_person_from_a_match_but_not_their_rival_from_a_duel() {
    let server = Server::start();
    let remove = |name| json!({ "type": "remove", "name": name });
    let (_, mut duel) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    assert!(duel[0].act("out", remove("Bo")).is_err());

    let (_, mut clients) = server.room("one-two-three", &["Ann", "Bo", "Cy"], json!({}));
    assert!(clients[1].act("out", remove("Cy")).is_err());
    assert!(clients[0].act("self", remove("Ann")).is_err());
    clients[0].act("out", remove("Cy")).unwrap();
    assert_eq!(clients[2].reply()["status"], 401);
    clients[1].until(|bo| bo.room["people"][2]["bot"] == "casual");
    assert!(clients[1].chat.iter().any(|line| line["text"] == "Ann removes Cy, and a bot takes the seat."));
}

#[test]
fn a_mute_is_seen_by_nobody_else_and_is_not_exported() {
    let server = Server::start();
    let [ann, bo, kim] = ["Ann", "Bo", "Kim"].map(|name| Browser::player(&server, name));
    let host = kim.create(&json!({ "game": "wishing-well", "name": "Kim", "hosting": true }));
    let places = [ann.join(&host.code, "Ann"), bo.join(&host.code, "Bo")];
    kim.connect(&host).act("start", lobby(&json!({ "type": "start" }))).unwrap();
    let mut clients = [ann.connect(&places[0]), bo.connect(&places[1])];
    begin(&mut clients);
    clients[0].act("mute", json!({ "type": "mute", "name": "Bo", "on": true })).unwrap();
    assert_eq!(ann.connect(&places[0]).room["muted"], json!(["Bo"]));
    assert_eq!([&bo.connect(&places[1]).room["muted"], &kim.connect(&host).room["muted"]], [&json!([]); 2]);

    let bearer = format!("Bearer {}", host.token.as_str().unwrap());
    let headers = [("authorization", &*bearer), ("garnet-player", "1"), ("cookie", &kim.cookie)];
    let file =
        server.exchange(&format!("/api/v1/rooms/{}/export", host.code), &headers, Some(b"")).into_body();
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(&file[..])).unwrap();
    assert!(text.contains("Ann") && !text.contains("muted_names"));
}
