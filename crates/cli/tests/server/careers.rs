//! Results, ratings, ladders and the daily puzzle.

use std::time::SystemTime;

use garnet_core::{Chance, Seed};
use garnet_match::Scene;
use serde_json::{Value, json};

use crate::browser::{Browser, Place, begin, win_duel};
use crate::rig::Server;

fn resign(browser: &Browser, place: &Place) {
    let mut clients = [browser.connect(place)];
    begin(&mut clients);
    clients[0].play("out", "resign");
}

fn against_bot(browser: &Browser, game: &str) -> Place {
    browser.create(&json!({ "game": game, "name": "Ann", "against": "casual" }))
}

#[test]
fn two_newcomers_gain_and_lose_what_glicko_2_gives() {
    let server = Server::start();
    let (ann, bo) = (Browser::player(&server, "Ann"), Browser::player(&server, "Bo"));
    let [place, _] = win_duel(&ann, &bo, &json!({}));
    // Glickman's formulas, for two players at 1500 with a deviation of 350, give 162 points.
    assert_eq!(
        ann.latest_result()["rating"],
        json!({ "pool": "people", "before": 1500, "after": 1662, "is_provisional": true })
    );
    assert_eq!(
        bo.latest_result()["rating"],
        json!({ "pool": "people", "before": 1500, "after": 1338, "is_provisional": true })
    );
    let result = bo.latest_result();
    assert_eq!(
        [&result["finish"], &result["rank"], &result["rival"]],
        [&json!("beaten"), &json!(2), &json!("Ann")]
    );

    ann.adopt(&json!({ "code": place.code, "token": place.token }));
    resign(&ann, &against_bot(&ann, "wishing-well"));
    let against_bots = ann.latest_result()["rating"].clone();
    assert!(against_bots["pool"] == "bots" && against_bots["before"] == 1500);
    assert!(against_bots["after"].as_i64().unwrap() < 1400);
    let career = ann.get("/me/career");
    assert_eq!(
        [&career["games"][0]["played"], &career["games"][0]["won"]],
        [2, 1],
        "adopting again adds nothing"
    );
    assert_eq!(career["ratings"][0]["rating"], 1662);
    let onyx = &career["characters"][0];
    assert_eq!([&onyx["id"], &onyx["played"], &onyx["won"]], [&json!("onyx"), &json!(1), &json!(0)]);
}

#[test]
fn a_hint_an_option_a_late_claim_and_playing_oneself_are_unrated() {
    let server = Server::start();
    let (ann, bo) = (Browser::player(&server, "Ann"), Browser::player(&server, "Bo"));
    win_duel(&ann, &ann, &json!({}));
    win_duel(&ann, &bo, &json!({ "options": { "garnets": "9, 9" } }));

    let hinted = against_bot(&ann, "wishing-well");
    let mut clients = [ann.connect(&hinted)];
    begin(&mut clients);
    assert_eq!(clients[0].room["is_rated"], true);
    let hint = ann.request(&format!("/rooms/{}/hint", hinted.code), Some(&hinted.token), Some(&json!({})));
    assert_eq!(hint.status(), 200);
    clients[0].until(|ann| ann.room["is_rated"] == false);
    clients[0].play("out", "resign");
    assert_eq!(ann.latest_result()["was_helped"], true);

    let ticket =
        server.api("/rooms", Some(json!({ "game": "wishing-well", "name": "Ann", "against": "casual" })));
    let mut clients = [server.connect(ticket["code"].as_str().unwrap(), &ticket["token"])];
    begin(&mut clients);
    ann.adopt(&ticket);
    clients[0].play("out", "resign");

    let career = ann.get("/me/career");
    assert_eq!([&career["games"][0]["played"], &career["ratings"]], [&json!(5), &json!([])]);
}

#[test]
fn handing_a_seat_on_escapes_no_loss_and_counts_no_win_twice() {
    let server = Server::start();
    let [ann, bo, cy] = ["Ann", "Bo", "Cy"].map(|name| Browser::player(&server, name));
    let hand_on = |from: &Browser, place: &Place, to: &Browser, digit: &str| {
        let moved = json!({ "code": place.code, "token": digit.repeat(64) });
        let path = format!("/rooms/{}/transfer", place.code);
        assert_eq!(
            from.request(&path, Some(&place.token), Some(&json!({ "token": moved["token"] }))).status(),
            200
        );
        to.adopt(&moved)
    };
    let anns = ann.create(&json!({ "game": "wishing-well", "name": "Ann" }));
    let bos = bo.join(&anns.code, "Bo");
    begin(&mut [ann.connect(&anns), bo.connect(&bos)]);
    cy.connect(&hand_on(&bo, &bos, &cy, "b")).play("out", "resign");
    let ratings = [&ann, &bo, &cy].map(|browser| browser.latest_result()["rating"]["after"].clone());
    assert_eq!(ratings, [json!(1662), json!(1338), Value::Null]);
    let lost = &bo.get("/me/places")[0];
    assert_eq!([&lost["result"]["finish"], &lost["token"]], [&json!("left"), &Value::Null]);

    hand_on(&ann, &anns, &ann, "a");
    let career = ann.get("/me/career");
    assert_eq!([&career["games"][0]["won"], &career["ratings"][0]["matches"]], [1, 1]);
}

#[test]
fn promises_are_counted_for_the_giver_and_for_the_one_who_was_given_them() {
    let server = Server::start();
    let (ann, bo) = (Browser::player(&server, "Ann"), Browser::player(&server, "Bo"));
    let first = ann.create(&json!({ "game": "wishing-well", "name": "Ann" }));
    let mut clients = [ann.connect(&first), bo.connect(&bo.join(&first.code, "Bo"))];
    begin(&mut clients);
    clients[0].play("word", "promise Bo: add 30");
    clients[1].play("word", "promise Ann: add 40");
    clients[0].play("wish", "add 30");
    clients[1].play("wish", "add 45");
    clients[1].play("out", "resign");
    let promises = |browser: &Browser| {
        let tally = &browser.get("/me/career")["games"][0];
        ["kept", "broken", "kept_to_them", "broken_to_them"].map(|field| tally[field].clone())
    };
    assert_eq!([promises(&ann), promises(&bo)], [[1, 0, 0, 1], [0, 1, 1, 0]]);
}

/// Makes random moves, and says whether they won.
fn play_rung(browser: &Browser, rung: usize, chance: &mut Chance) -> bool {
    let place = browser.create(&json!({ "game": "black-and-white", "name": "Ann", "rung": rung }));
    let mut clients = [browser.connect(&place)];
    begin(&mut clients);
    let [ann] = &mut clients;
    let character = &browser.get("/games/black-and-white/ladder")[rung - 1]["character"];
    assert_eq!(&ann.room["people"][1]["character"], character);
    let mut answered = Value::Null;
    while ann.room["status"] != "finished" {
        let scene: Scene = serde_json::from_value(ann.room["scene"].clone()).unwrap();
        let prompt = ann.room["scene"]["prompt"]["id"].clone();
        match scene.draw_move(chance) {
            Some(text) if prompt != answered => {
                ann.play(&prompt.to_string(), &text);
                answered = prompt;
            }
            _ => drop(ann.receive()),
        }
    }
    browser.latest_result()["finish"] == "won"
}

#[test]
fn a_ladder_is_climbed_by_winning_its_rungs_in_order() {
    let server = Server::start();
    let ann = Browser::player(&server, "Ann");
    let mut chance = Chance::new(Seed::default());
    let climbed = || ann.get("/me/career")["ladders"][0]["climbed"].as_u64().unwrap_or(0);
    // Random play wins this game about half of the time.
    for (rung, expected) in [(2, 0), (1, 1), (1, 1), (2, 2)] {
        let before = climbed();
        while !play_rung(&ann, rung, &mut chance) {
            assert_eq!(climbed(), before);
        }
        assert_eq!(climbed(), expected, "after rung {rung}");
    }
    for (game, rung) in [("black-and-white", 0), ("black-and-white", 9), ("zombie", 1)] {
        let request = json!({ "game": game, "name": "Ann", "rung": rung });
        assert_eq!(ann.request("/rooms", None, Some(&request)).status(), 422, "{request}");
    }
}

#[test]
fn a_career_is_private_until_shared_and_then_shows_nothing_of_an_alias() {
    let server = Server::start();
    let [ann, bo, kim] = ["Annabelle", "Bo", "Kim"].map(|name| Browser::player(&server, name));
    let [duel, _] = win_duel(&ann, &bo, &json!({}));
    assert_eq!(ann.get("/me/settings")["shared_as"], Value::Null);
    ann.post("/me/settings", &json!({ "type": "share", "on": true }));
    let path = format!("/careers/{}", ann.get("/me/settings")["shared_as"].as_str().unwrap());
    let before = server.api(&path, None);
    assert_eq!(before["games"][0]["won"], 1);
    assert!(!before.to_string().contains(&duel.code));

    let host = kim.create(&json!({ "game": "wishing-well", "name": "Kim", "hosting": true }));
    let (fox, owl) = (ann.join(&host.code, "Fox"), bo.join(&host.code, "Owl"));
    let mut hosts_client = kim.connect(&host);
    hosts_client.act("start", json!({ "type": "lobby", "change": { "type": "start" } })).unwrap();
    let mut clients = [ann.connect(&fox), bo.connect(&owl)];
    begin(&mut clients);
    let block = json!({ "type": "block", "code": host.code, "name": "Fox" });
    assert_eq!(bo.request("/me/settings", None, Some(&block)).status(), 422);
    clients[1].play("out", "resign");

    assert_eq!(ann.get("/me/career")["games"][0]["won"], 2);
    assert_eq!(kim.latest_result()["finish"], "hosted");
    assert_eq!(server.api(&path, None), before);
    assert!(!kim.connect(&host).room.to_string().contains("Annabelle"));

    ann.post("/me/settings", &json!({ "type": "share", "on": false }));
    assert_eq!(bo.request(&path, None, None).status(), 404);
}

#[test]
fn a_puzzle_is_the_same_for_everyone_on_a_server_and_tomorrows_is_kept_back() {
    let (mut server, other) = (Server::start(), Server::start());
    let today = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() / 86_400;
    let seeds = |server: &Server| [today - 1, today].map(|day| server.api(&format!("/puzzles/{day}"), None));
    let before = seeds(&server);
    server.crash(std::time::Duration::ZERO);
    assert_eq!(seeds(&server), before);
    assert!(before[0] != before[1] && seeds(&other) != before);
    // Midnight can pass while this runs.
    let later = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() + 60;
    for day in [(later / 86_400 + 1).to_string(), "-1".to_owned(), "tomorrow".to_owned()] {
        assert_eq!(server.http(&format!("/api/v1/puzzles/{day}"), &[], None).status(), 404, "{day}");
    }
    let ann = Browser::player(&server, "Ann");
    ann.post("/me/settings", &json!({ "type": "solved", "days": [3, today, today, today + 2] }));
    assert_eq!(ann.get("/me/career")["solved_days"], json!([today]));
}
