//! What a chat app is given when it unfolds a room's link.

use serde_json::json;

use crate::rig::Server;

fn tag(server: &Server, path: &str, property: &str) -> Option<String> {
    let page = server.http(path, &[], None);
    assert_eq!(page.status(), 200);
    let (_, rest) = page.body().split_once(&format!(r#"property="og:{property}" content=""#))?;
    Some(rest.split('"').next().unwrap().to_owned())
}

#[test]
fn an_invitation_unfolds_in_its_rooms_language_with_a_picture() {
    let server = Server::start();
    let ticket =
        server.api("/rooms", Some(json!({ "game": "black-and-white", "name": "민수", "lang": "ko" })));
    let path = format!("/r/{}", ticket["code"].as_str().unwrap());
    assert_eq!(tag(&server, &path, "title").unwrap(), "흑과 백 한판 함께해요");
    assert_eq!(tag(&server, &path, "image").unwrap(), "http://garnet.test/preview.png");
    assert_eq!(server.exchange("/preview.png", &[], None).headers()["content-type"], "image/png");
    assert_eq!(tag(&server, "/r/BBBBBB", "title"), None);
}

#[test]
fn a_match_unfolds_the_same_whatever_is_sealed_and_its_result_names_the_winner_as_text() {
    let server = Server::start();
    let (code, mut clients) = server.room("wishing-well", &["Ann", r#""><b>Bo"#], json!({}));
    let path = format!("/r/{code}");
    let before = server.http(&path, &[], None).into_body();
    clients[0].play("wish", "add 30");
    assert_eq!(server.http(&path, &[], None).into_body(), before);
    assert_eq!(tag(&server, &path, "title").unwrap(), "Now playing: Wishing Well");

    clients[0].play("end", "resign");
    assert_eq!(
        tag(&server, &format!("{path}/story"), "title").unwrap(),
        "&quot;&gt;&lt;b&gt;Bo won Wishing Well"
    );
    assert!(tag(&server, &path, "description").unwrap().contains("Ann"));
}
