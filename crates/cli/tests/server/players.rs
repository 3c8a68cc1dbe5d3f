//! A player's cookie, devices and links, and who is refused.

use std::time::Duration;

use serde_json::{Value, json};

use crate::browser::{Browser, Place, begin, win_duel};
use crate::rig::Server;

/// Each route of a player, with its body if it is a POST.
const OWN_ROUTES: [(&str, Option<&str>); 8] = [
    ("/me/places", None),
    ("/me/places", Some(r#"{"code": "BBBBBB", "token": "guess"}"#)),
    ("/me/career", None),
    ("/me/settings", None),
    ("/me/settings", Some(r#"{"type": "delete"}"#)),
    ("/me/links", Some(r#"{"type": "recovery"}"#)),
    ("/me/data", None),
    ("/pairings", Some(r#"{"name": "Eve"}"#)),
];

fn lobby_of(browser: &Browser) -> Place {
    browser.create(&json!({ "game": "wishing-well", "name": "Ann" }))
}

fn link(browser: &Browser, kind: &str) -> Value {
    browser.post("/me/links", &json!({ "type": kind }))
}

#[test]
fn the_table_has_every_route_that_needs_a_player() {
    let routes = include_str!("../../../server/src/api/mod.rs").lines();
    let paths = routes.filter_map(|line| line.split('"').nth(1)).filter(|path| path.starts_with("/me/"));
    for path in paths.filter(|path| !path.starts_with("/me/sign-in")) {
        assert!(OWN_ROUTES.iter().any(|(listed, _)| *listed == path), "{path}");
    }
}

#[test]
fn a_players_routes_refuse_strangers_and_other_sites() {
    let server = Server::start();
    let ann = Browser::player(&server, "Ann");
    let place = lobby_of(&ann);
    let (name, _) = ann.cookie.split_once('=').unwrap();
    let guess = format!("{name}={}", "0".repeat(64));
    let askers: [(&[(&str, &str)], u16); 4] = [
        (&[("garnet-player", "1")], 401),
        (&[("garnet-player", "1"), ("cookie", &guess)], 401),
        // A form, an image or a link on another site sends the cookie, but can add no header.
        (&[("cookie", &ann.cookie)], 401),
        (&[("garnet-player", "1"), ("cookie", &ann.cookie), ("origin", "https://elsewhere.example")], 403),
    ];
    let bearer = format!("Bearer {}", place.token.as_str().unwrap());
    for (headers, status) in askers {
        for (path, body) in OWN_ROUTES {
            assert_eq!(
                server.http(&format!("/api/v1{path}"), headers, body).status(),
                status,
                "{path} {headers:?}"
            );
        }
        assert!(!server.http("/api/v1/me", headers, None).body().contains("Ann"));
        let with_token = [headers, &[("authorization", &bearer)]].concat();
        assert_eq!(server.http(&format!("/api/v1/rooms/{}", place.code), &with_token, None).status(), status);
    }
    assert!(server.socket_with(&place.code, &[("cookie", &ann.cookie)]).greet(&place.token).is_none());
    let recovery = json!({ "secret": link(&ann, "recovery") }).to_string();
    for (path, body) in [("/api/v1/me", "{}"), ("/api/v1/me/sign-in", &recovery)] {
        let response = server.http(path, &[], Some(body));
        assert!(response.status() == 403 && !response.headers().contains_key("set-cookie"), "{path}");
    }
    assert_eq!(ann.status_in(&place), 200);
}

#[test]
fn one_player_can_do_nothing_with_anothers_places_and_devices() {
    let server = Server::start();
    let (ann, eve) = (Browser::player(&server, "Ann"), Browser::player(&server, "Eve"));
    let ticket = ann.post("/rooms", &json!({ "game": "wishing-well", "name": "Ann" }));
    let place = ann.adopt(&ticket);
    let Place { code, token } = &place;
    let handed = ann.post("/me/links", &json!({ "type": "seat", "code": code, "token": token }));
    let device = &ann.get("/me/settings")["devices"][0]["id"];
    assert_eq!(eve.status_in(&place), 401);
    for (path, body, status) in [
        ("/me/places", json!({ "code": code, "token": token }), 401),
        ("/me/links", json!({ "type": "seat", "code": code, "token": token }), 404),
        ("/me/settings", json!({ "type": "sign-out", "device": device }), 404),
        ("/me/settings", json!({ "type": "block", "code": code, "name": "Ann" }), 404),
        ("/me/sign-in", json!({ "secret": "BCDFGHJKMN" }), 403),
        ("/me/sign-in", json!({ "secret": "" }), 403),
        ("/me/sign-in/preview", json!({ "secret": "" }), 403),
        ("/me/places", json!({ "code": code, "token": handed }), 409),
        ("/me/places", ticket.clone(), 409),
        ("/me", json!({ "name": "A:B" }), 422),
        ("/me", json!({ "portrait": "../secret" }), 422),
    ] {
        assert_eq!(eve.request(path, None, Some(&body)).status(), status, "{body}");
    }
    assert_eq!(eve.get(&format!("/me?room={code}"))["places"], json!([]));
    assert_eq!(ann.status_in(&place), 200);
}

#[test]
fn the_cookie_is_hidden_from_scripts_lasts_long_and_is_stored_as_a_hash() {
    let server = Server::start();
    let cookie = |origin: &str| {
        let response = server.http("/api/v1/me", &[("garnet-player", "1"), ("origin", origin)], Some("{}"));
        response.headers()["set-cookie"].to_str().unwrap().to_owned()
    };
    let plain = cookie("http://garnet.test");
    assert!(plain.ends_with("; Max-Age=34560000; Path=/api; HttpOnly; SameSite=Lax"), "{plain}");
    assert!(cookie("https://garnet.test").ends_with("; Secure"));

    let ann = Browser::player(&server, "Findable");
    assert!(ann.request("/me", None, None).headers().contains_key("set-cookie"), "each visit renews it");
    let secrets = [link(&ann, "device"), link(&ann, "recovery"), json!(ann.cookie.split('=').nth(1))];
    let stored = stored_text(&server).to_lowercase();
    assert!(stored.contains("findable"));
    assert!(secrets.iter().all(|secret| !stored.contains(&secret.as_str().unwrap().to_lowercase())));
}

fn stored_text(server: &Server) -> String {
    let files = std::fs::read_dir(server.data.path()).unwrap();
    let bytes: Vec<u8> = files.flat_map(|file| std::fs::read(file.unwrap().path()).unwrap()).collect();
    String::from_utf8_lossy(&bytes).into_owned()
}

#[test]
fn a_code_adds_one_device_and_signing_it_out_closes_its_socket_and_its_links() {
    let server = Server::start();
    let phone = Browser::player(&server, "Ann");
    let place = lobby_of(&phone);
    let code = link(&phone, "device");
    let letters = code.as_str().unwrap().to_lowercase();
    let mut laptop = Browser::fresh(&server);
    assert_eq!(laptop.sign_in(&json!(format!(" {}-{}", &letters[..5], &letters[5..])), false), 200);
    assert_eq!(Browser::fresh(&server).sign_in(&code, false), 403, "it works once");
    assert_eq!(laptop.get("/me")["places"][0]["token"], place.token);

    let (mut on_phone, mut on_laptop) = (phone.connect(&place), laptop.connect(&place));
    let handed =
        laptop.post("/me/links", &json!({ "type": "seat", "code": place.code, "token": place.token }));
    let handed = Place { token: handed, ..place.clone() };
    let mut by_link = server.connect(&handed.code, &handed.token);
    let unspent = [link(&laptop, "device"), link(&laptop, "recovery")];
    assert_eq!(server.api("/me/sign-in/preview", Some(json!({ "secret": unspent[0] })))["name"], "Ann");

    let devices = phone.get("/me/settings")["devices"].clone();
    assert_eq!([&devices[0]["is_current"], &devices[1]["is_current"]], [true, false]);
    phone.post("/me/settings", &json!({ "type": "sign-out", "device": devices[1]["id"] }));
    assert_eq!([&on_laptop.reply()["status"], &by_link.reply()["status"]], [401, 401]);
    assert_eq!([laptop.status_in(&place), laptop.status_in(&handed)], [401, 401]);
    assert_eq!(unspent.map(|secret| laptop.sign_in(&secret, false)), [403, 403]);
    on_phone.act("hi", json!({ "type": "say", "channel": "Hall", "text": "Still here" })).unwrap();
}

#[test]
fn a_recovery_link_is_asked_for_after_a_win_and_works_until_it_is_replaced() {
    let server = Server::start();
    let (ann, bo) = (Browser::player(&server, "Ann"), Browser::player(&server, "Bo"));
    let needs = |browser: &Browser| browser.get("/me")["needs_recovery"].clone();
    win_duel(&ann, &bo, &json!({}));
    assert_eq!([needs(&ann), needs(&bo)], [true, false]);
    bo.create(&json!({ "game": "season-1", "name": "Bo" }));
    let old = link(&ann, "recovery");
    assert_eq!([needs(&ann), needs(&bo)], [false, true]);

    let recover = |secret| Browser::fresh(&server).sign_in(secret, false);
    assert!((0..25).all(|_| recover(&old) == 200));
    let mut newest = Browser::fresh(&server);
    newest.sign_in(&old, false);
    assert_eq!(newest.get("/me/settings")["devices"].as_array().unwrap().len(), 20);
    let new = link(&newest, "recovery");
    assert_eq!([recover(&old), recover(&new)], [403, 200]);
}

#[test]
fn a_devices_own_player_comes_along_only_if_asked() {
    let server = Server::start();
    let [ann, bo, mut laptop, mut tablet] =
        ["Ann", "Bo", "Annie", "Cy"].map(|name| Browser::player(&server, name));
    win_duel(&ann, &bo, &json!({}));
    let [laptops, _] = win_duel(&laptop, &bo, &json!({}));
    let [tablets, _] = win_duel(&tablet, &bo, &json!({}));
    assert_eq!(laptop.sign_in(&link(&ann, "device"), true), 200);
    assert_eq!(tablet.sign_in(&link(&ann, "device"), false), 200);
    assert_eq!([ann.status_in(&laptops), ann.status_in(&tablets)], [200, 401]);
    let career = tablet.get("/me/career");
    assert_eq!([&career["name"], &career["games"][0]["won"]], [&json!("Ann"), &json!(2)]);
    assert_eq!(tablet.sign_in(&link(&bo, "recovery"), true), 403, "it would take her other devices' player");
    assert_eq!(ann.status_in(&laptops), 200);
}

#[test]
fn a_place_follows_a_rematch_and_is_lost_with_its_seat() {
    let server = Server::start();
    let (ann, bo) = (Browser::player(&server, "Ann"), Browser::player(&server, "Bo"));
    let [place, bos] = win_duel(&ann, &bo, &json!({}));
    let rematch =
        ann.request(&format!("/rooms/{}/rematch", place.code), Some(&place.token), Some(&json!({})));
    let rematch = ann.adopt(&rematch.body().parse().unwrap());
    assert_eq!(ann.connect(&rematch).room["you"], 0);
    let waiting = &bo.get("/me")["places"][0];
    assert_eq!([&waiting["code"], &waiting["token"]], [&json!(rematch.code), &bos.token]);

    let link =
        ann.post("/me/links", &json!({ "type": "seat", "code": rematch.code, "token": rematch.token }));
    let moved = json!({ "token": "a".repeat(64) });
    let transfer =
        || bo.request(&format!("/rooms/{}/transfer", rematch.code), Some(&link), Some(&moved)).status();
    assert_eq!([transfer(), transfer()], [200, 200]);
    assert_eq!(ann.status_in(&rematch), 401);
    let places = ann.get("/me")["places"].clone();
    assert!(places.as_array().unwrap().len() == 1 && places[0]["code"] == place.code);
}

#[test]
fn a_deleted_player_takes_their_own_rooms_and_leaves_other_peoples() {
    let server = Server::start();
    let [ann, bo] = ["Annabelle", "Bo"].map(|name| Browser::player(&server, name));
    let [_, bos_result] = win_duel(&ann, &bo, &json!({}));
    let under_way = bo.create(&json!({ "game": "wishing-well", "name": "Bo" }));
    let mut clients = [bo.connect(&under_way), ann.connect(&ann.join(&under_way.code, "Ann"))];
    begin(&mut clients);
    let alone = ann.create(&json!({ "game": "wishing-well", "name": "Ann", "against": "casual" }));
    let recovery = link(&ann, "recovery");

    let data = ann.get("/me/data");
    assert_eq!(data["career"]["name"], "Annabelle");
    assert_eq!(data["places"].as_array().unwrap().len(), 3);
    ann.post("/me/settings", &json!({ "type": "delete" }));
    assert_eq!(ann.get("/me"), Value::Null);
    assert_eq!(Browser::fresh(&server).sign_in(&recovery, false), 403);
    clients[0].until(|bo| bo.room["people"][1]["bot"] == "casual");
    assert_eq!(clients[0].room["is_rated"], false);
    let is_erased = || {
        std::thread::sleep(Duration::from_millis(50));
        server.http(&format!("/api/v1/rooms/{}", alone.code), &[], None).status() == 404
    };
    assert!((0..200).any(|_| is_erased()));
    assert_eq!(bo.connect(&bos_result).room["status"], "finished");
}

#[test]
fn the_only_host_of_other_people_cannot_delete_themselves_until_there_is_another() {
    let server = Server::start();
    let [kim, lee] = ["Kim", "Lee"].map(|name| Browser::player(&server, name));
    let place = kim.create(&json!({ "game": "wishing-well", "name": "Kim", "hosting": true }));
    let mut ann = lee.connect(&lee.join(&place.code, "Ann"));
    let delete = || kim.request("/me/settings", None, Some(&json!({ "type": "delete" })));
    assert!(delete().status() == 409 && delete().body().contains(&place.code));

    let mut host = kim.connect(&place);
    host.act("invite", json!({ "type": "host", "order": { "type": "invite-host", "name": "Lee" } })).unwrap();
    let invitation = kim.connect(&place).room["console"]["hosts"][1]["invitation"].clone();
    lee.post(
        &format!("/rooms/{}/claim", place.code),
        &json!({ "invitation": invitation, "token": "b".repeat(64) }),
    );
    assert_eq!(delete().status(), 200);
    ann.until(|ann| ann.room["hosts"] == json!(["Lee"]));
}
