//! `garnet join`: an outside agent beside a person.
#![cfg(unix)]

use std::process::{Command, Stdio};

use serde_json::json;

use crate::rig::Server;

/// It tries a tile that does not exist, and then plays its lowest. It repeats a whisper.
const AGENT: &str = r#"while read -r line; do
  id=${line#*'"id":'}; id=${id%%,*}; tile=${line#*'TILE: '}; tile=$(printf %.1s "$tile")
  case $line in *'"text":"psst"'*) say=',"say":"I heard psst"';; *) say=;; esac
  [ "$id" = 1 ] && tile=7
  echo "{\"id\":$id,\"move\":\"play $tile\"$say}"
done"#;

#[test]
fn a_program_joins_by_link_and_plays_a_person_to_the_end() {
    let server = Server::start();
    let terms = json!({ "options": { "tiles": "3" } });
    let ticket =
        server.api("/rooms", Some(json!({ "game": "black-and-white", "name": "Ann", "terms": terms })));
    let code = ticket["code"].as_str().unwrap();
    let agent = Command::new(env!("CARGO_BIN_EXE_garnet"))
        .args([
            "join",
            &format!("http://{}/r/{code}", server.address),
            "--name",
            "Rob",
            "--",
            "sh",
            "-c",
            AGENT,
        ])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let mut ann = server.connect(code, &ticket["token"]);
    ann.until(|ann| ann.room["people"][1]["is_online"] == true);
    ann.act("start", json!({ "type": "lobby", "change": { "type": "start" } })).unwrap();
    ann.act("psst", json!({ "type": "say", "channel": "Hall", "text": "psst" })).unwrap();
    ann.act("begin", json!({ "type": "begin" })).unwrap();
    // Against 0, 1 and 2, that takes the first two hands.
    for (played, tile) in ["play 1", "play 2"].into_iter().enumerate() {
        ann.until(|ann| {
            let is_hand = ann.view()["hands"].as_array().is_some_and(|hands| hands.len() == played);
            is_hand && ann.room["scene"]["awaited"] == json!([0])
        });
        ann.play(tile, tile);
    }
    ann.until(|ann| ann.room["status"] == "finished");
    assert_eq!(ann.room["scene"]["verdict"]["winners"], json!([0]));
    let output = agent.wait_with_output().unwrap();
    let told = String::from_utf8(output.stdout).unwrap();
    assert!(output.status.success() && told.contains("TILE must be 0, 1 or 2"), "{told}");
    assert!(told.contains("[CHAT] Rob to Hall: \"I heard psst\""), "{told}");
}
