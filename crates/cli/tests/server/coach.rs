//! Hints and reviews.

use serde_json::{Value, json};

use crate::rig::Server;

fn hint(server: &Server, code: &str, token: &Value) -> (u16, Value) {
    let bearer = format!("Bearer {}", token.as_str().unwrap());
    let answer = server.http(&format!("/api/v1/rooms/{code}/hint"), &[("authorization", &bearer)], Some(""));
    (answer.status().as_u16(), serde_json::from_str(answer.body()).unwrap())
}

/// Bo leads the only white tile. Ann's 2 would take that hand, and her 1 the last. Her 1 first only draws the game.
#[test]
fn people_get_no_hints_and_afterwards_the_coach_prices_a_blunder() {
    let server = Server::start();
    let terms = json!({ "options": { "tiles": "3", "first": "Ann" } });
    let (code, mut clients) = server.room("black-and-white", &["Ann", "Bo"], terms);
    let (_, refusal) = hint(&server, &code, &clients[0].token);
    assert_eq!(refusal["reason"], "Hints are only for practice against bots.");
    let review = |query: &str| server.http(&format!("/api/v1/rooms/{code}/coaching?{query}"), &[], None);
    for (at, (seat, text)) in
        [(0, "play 0"), (1, "play 2"), (1, "play 1"), (0, "play 1")].into_iter().enumerate()
    {
        clients[seat] = server.connect(&code, &clients[seat].token);
        clients[seat].play(&at.to_string(), text);
    }
    assert_eq!(review("player=Ann").status(), 404);
    clients[0].play("end", "resign");

    let coaching: Value = serde_json::from_str(review("player=Ann").body()).unwrap();
    assert_eq!((&coaching["moves"], &coaching["next"]), (&json!(2), &Value::Null));
    let [made, choice] = ["made", "choice"].map(|key| &coaching["notes"][1][key]);
    assert_eq!((&made["text"], &made["chance"]), (&json!("play 1"), &json!(0.5)));
    assert_eq!((&choice["text"], &choice["chance"]), (&json!("play 2"), &json!(1.0)));
    assert!(review(&format!("player=Ann&from={}", u64::MAX)).body().contains(r#""notes":[]"#));
    for bad in ["player=Cy", "from=1", "player=Ann&from=-1"] {
        assert!(review(bad).status().is_client_error() && review(bad).body().contains("reason"), "{bad}");
    }

    let replay = |headers: &[(&str, &str)]| {
        server.http(&format!("/api/v1/rooms/{code}/replay"), headers, None).into_body()
    };
    let [as_ann, as_bo] = [0, 1].map(|seat| {
        replay(&[("authorization", &format!("Bearer {}", clients[seat].token.as_str().unwrap()))])
    });
    assert!(as_ann.contains("You resign") && !as_ann.contains("Ann resigns"));
    assert!(as_bo.contains("Ann resigns") && as_bo.contains("You lead"));
    assert!(replay(&[]).contains("Ann resigns") && !replay(&[]).contains("You lead"));
}

#[test]
fn a_hint_in_practice_is_a_legal_move_and_only_for_the_seat() {
    let server = Server::start();
    let room = json!({ "game": "wishing-well", "name": "Ann", "against": "genius" });
    let ticket = server.api("/rooms", Some(room));
    let code = ticket["code"].as_str().unwrap();
    assert_eq!(hint(&server, code, &ticket["token"]).1["reason"], "The match is not under way.");
    let mut ann = server.connect(code, &ticket["token"]);
    ann.act("begin", json!({ "type": "begin" })).unwrap();
    ann.until(|ann| ann.room["reading"] == json!([]));
    assert_eq!(hint(&server, code, &json!("nobody")).0, 401);
    let (status, advice) = hint(&server, code, &ticket["token"]);
    assert_eq!((status, &advice), (200, &hint(&server, code, &ticket["token"]).1));
    ann.play("wish", advice["choice"]["text"].as_str().unwrap());
}
