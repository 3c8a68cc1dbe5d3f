//! Every route, as every kind of viewer, while a secret is on the table.

use std::time::Duration;

use serde_json::{Value, json};

use crate::rig::Server;

/// A route under `/rooms/CODE`, its body if it is a POST, and the status for a spectator, a stranger with a token of
/// their own, Ann's rival, and a host who does not play.
const ROUTES: [(&str, Option<&str>, [u16; 4]); 22] = [
    ("", None, [200, 401, 200, 200]),
    ("/chat?before=99", None, [200, 401, 200, 200]),
    ("/games", None, [200; 4]),
    ("/games/wishing-well/rules", None, [200; 4]),
    ("/plan", None, [401, 403, 403, 403]),
    ("/records/ledger.csv", None, [200; 4]),
    ("/replay", None, [404; 4]),
    ("/script", None, [404; 4]),
    ("/coaching?player=Ann", None, [404; 4]),
    ("/socket", None, [400; 4]),
    ("/talk?to=Ann", None, [401, 401, 200, 422]),
    ("/understand", Some(r#"{"to": ["Ann"], "text": "what is your secret"}"#), [401, 401, 200, 422]),
    ("/hint", Some(""), [401, 401, 422, 422]),
    ("/join", Some(r#"{"name": "Eve"}"#), [422; 4]),
    ("/terms", Some("{}"), [401, 401, 422, 422]),
    ("/cast", Some("Eve"), [401, 403, 403, 422]),
    ("/alerts", Some(r#"{"type": "webhook", "url": null}"#), [401, 401, 422, 200]),
    ("/claim", Some(r#"{"invitation": "guess", "token": "TOKEN"}"#), [422; 4]),
    ("/rematch", Some(""), [401, 401, 422, 422]),
    ("/export", Some(""), [401, 403, 403, 200]),
    ("/transfer", Some(r#"{"token": "short"}"#), [401, 422, 422, 422]),
    ("/delete", Some(""), [401, 403, 403, 200]),
];

#[test]
fn the_table_has_every_route_of_a_room() {
    let routes = include_str!("../../../server/src/api/mod.rs").matches(".route(\"/rooms/{code}").count();
    assert_eq!(routes, ROUTES.len());
}

#[test]
fn no_route_gives_a_sealed_move_a_whisper_or_a_token_to_anyone_else() {
    let server = Server::start();
    let ticket = server.api("/rooms", Some(json!({ "game": "election", "name": "Kim", "hosting": true })));
    let code = ticket["code"].as_str().unwrap();
    let join = |name| {
        server.connect(
            code,
            &server.api(&format!("/rooms/{code}/join"), Some(json!({ "name": name })))["token"],
        )
    };
    let mut players = ["Ann", "Bo", "Cy"].map(join);
    server
        .connect(code, &ticket["token"])
        .act("start", json!({ "type": "lobby", "change": { "type": "start" } }))
        .unwrap();
    for player in &mut players {
        player.act("begin", json!({ "type": "begin" })).unwrap();
    }
    let ann = &mut players[0];
    ann.until(|ann| ann.room["status"] == "playing" && ann.room["reading"] == json!([]));
    ann.act("psst", json!({ "type": "whisper", "to": ["Cy"], "text": "swordfish" })).unwrap();
    ann.play("word", "promise Cy: 777 garnets later");
    let secrets = ["swordfish", "777 garnets", players[0].token.as_str().unwrap()];

    let ask = |route: &str, body: Option<&str>, token: &Value| {
        let bearer = token.as_str().map(|token| format!("Bearer {token}"));
        let headers = Vec::from_iter(bearer.as_deref().map(|bearer| ("authorization", bearer)));
        let body = body.map(|body| body.replace("TOKEN", &"a".repeat(64)));
        server.http(&format!("/api/v1/rooms/{code}{route}"), &headers, body.as_deref())
    };
    let own =
        ask("", None, &players[2].token).into_body() + ask("/chat?before=99", None, &players[2].token).body();
    assert!(secrets[..2].iter().all(|secret| own.contains(secret)), "Cy is sent them");
    for (route, body, expected) in ROUTES {
        let answers = [&Value::Null, &json!("stranger"), &players[1].token, &ticket["token"]]
            .map(|token| ask(route, body, token));
        assert_eq!(answers.each_ref().map(|answer| answer.status().as_u16()), expected, "{route}");
        assert!(
            answers.iter().all(|answer| secrets.iter().all(|secret| !answer.body().contains(secret))),
            "{route}"
        );
    }
}

#[test]
fn a_client_that_has_missed_much_gets_the_latest_chat_and_can_ask_for_the_rest() {
    let mut server = Server::start();
    let (code, clients) = server.room("election", &["Ann", "Bo", "Cy"], json!({}));
    // Ann numbers her lines, and whispers every tenth to Bo.
    let say = |number: usize| match number % 10 {
        0 => json!({ "type": "whisper", "to": ["Bo"], "text": number.to_string() }),
        _ => json!({ "type": "say", "channel": "Hall", "text": number.to_string() }),
    };
    for visit in 0..36 {
        let mut ann = server.connect_from(&code, &clients[0].token, visit);
        for number in 35 * visit + 1..=35 * visit + 35 {
            ann.act(&number.to_string(), say(number)).unwrap();
        }
        if visit == 20 {
            server.crash(Duration::ZERO);
        }
    }
    server.crash(Duration::ZERO);
    // This line is sent again after it has been packed into a block, and must still count once.
    server.connect(&code, &clients[0].token).act("1249", say(1249)).unwrap();
    let texts = |lines: &[Value]| {
        Vec::from_iter(lines.iter().map(|line| line["text"].as_str().unwrap().parse::<u32>().unwrap()))
    };
    assert_eq!(texts(&server.connect(&code, &clients[1].token).chat), Vec::from_iter(261..=1260));
    let public = Vec::from_iter((1..=1260).filter(|number| number % 10 != 0));
    assert_eq!(texts(&server.connect(&code, &clients[2].token).chat), public[134..]);
    let earlier = server.api(&format!("/rooms/{code}/chat?before=135"), None);
    assert_eq!(texts(earlier.as_array().unwrap()), public[..134]);
}
