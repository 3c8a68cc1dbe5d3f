//! Web Push and Discord, against a stand-in for each on loopback.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpListener;
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use p256::ecdsa::signature::Verifier;
use p256::ecdsa::{Signature, VerifyingKey};
use serde_json::{Value, json};

use crate::hosting::post;
use crate::rig::{Client, Server};

const AUTH: [u8; 16] = [9; 16];

fn browser_key() -> p256::SecretKey {
    p256::SecretKey::from_slice(&[7; 32]).unwrap()
}

struct ReceivedCall {
    head: String,
    body: Vec<u8>,
    at: Instant,
}

impl ReceivedCall {
    fn path(&self) -> &str {
        self.head.split(' ').nth(1).unwrap()
    }

    fn json(&self) -> Value {
        serde_json::from_slice(&self.body).unwrap()
    }
}

struct MockService {
    origin: String,
    calls: Receiver<ReceivedCall>,
}

impl MockService {
    /// It gives these answers in turn, and then takes no more calls. Each is a status, then any headers, and then any
    /// body after an empty line.
    fn answering(answers: &'static [&'static str]) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").unwrap();
        let (sender, calls) = channel();
        let origin = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for (answer, stream) in answers.iter().zip(listener.incoming()) {
                let mut stream = BufReader::new(stream.unwrap());
                let mut head = String::new();
                while stream.read_line(&mut head).unwrap() > 2 {}
                let mut body = vec![0; header(&head, "content-length").parse().unwrap()];
                stream.read_exact(&mut body).unwrap();
                let at = Instant::now();
                let (status, content) = answer.split_once("\r\n\r\n").unwrap_or((answer, ""));
                let length = content.len();
                let answer = format!(
                    "HTTP/1.1 {status}\r\ncontent-length: {length}\r\nconnection: close\r\n\r\n{content}"
                );
                stream.get_mut().write_all(answer.as_bytes()).unwrap();
                sender.send(ReceivedCall { head, body, at }).unwrap();
            }
        });
        Self { origin, calls }
    }

    fn server(&self) -> Server {
        Server::on(tempfile::tempdir().unwrap(), &["--allow-alerts-to", &self.origin])
    }

    /// A browser's subscription, whose messages `browser_key` and `AUTH` decrypt.
    fn subscription(&self, path: &str) -> Value {
        let device = json!({
            "endpoint": format!("{}{path}", self.origin),
            "p256dh": BASE64.encode(browser_key().public_key().to_sec1_bytes()),
            "auth": BASE64.encode(AUTH),
        });
        json!({ "type": "subscribe", "device": device })
    }

    fn webhook(&self, path: &str) -> Value {
        json!({ "type": "webhook", "url": format!("{}{path}", self.origin) })
    }

    fn call(&self) -> ReceivedCall {
        self.calls.recv_timeout(Duration::from_secs(30)).unwrap()
    }
}

fn header<'a>(head: &'a str, name: &str) -> &'a str {
    head.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(": ")).unwrap()
}

fn change(server: &Server, code: &str, client: &Client, change: &Value) -> u16 {
    post(server, &format!("/rooms/{code}/alerts"), &client.token, &change.to_string())
}

#[test]
fn discord_gets_the_result_after_its_rate_limits_and_a_name_pings_nobody() {
    const SPENT: &str = "204 No Content\r\nx-ratelimit-remaining: 0\r\nx-ratelimit-reset-after: 0.4";
    let discord =
        MockService::answering(&["429 Too Many Requests\r\nretry-after: 1", SPENT, "404 Not Found"]);
    let server = discord.server();
    let webhook = discord.webhook("/hook");
    let (code, mut clients) = server.room("wishing-well", &["@everyone", "Bo"], json!({}));
    assert_eq!([1, 0].map(|at| change(&server, &code, &clients[at], &webhook)), [422, 200]);
    clients[1].play("out", "resign");

    let [refused, greeting, result] = [(); 3].map(|()| discord.call());
    assert!(refused.body == greeting.body && greeting.at - refused.at >= Duration::from_secs(1));
    assert!(result.at - greeting.at >= Duration::from_millis(400));
    let expected = json!({ "content": "@\u{200b}everyone wins.", "flags": 4, "allowed_mentions": { "parse": [], "users": [] } });
    assert_eq!(result.json(), expected);
    let agent = format!("DiscordBot (https://example.com, {})", env!("CARGO_PKG_VERSION"));
    assert_eq!(header(&result.head, "user-agent"), agent);
    clients[0]
        .until(|client| client.room["status"] == "finished" && client.room["alerts"]["has_webhook"] == false);
}

#[test]
fn a_forum_gets_one_thread_for_all_of_a_rooms_posts() {
    // The pause lets the second post queue up before the thread exists.
    const FORUM: &str =
        "400 Bad Request\r\nx-ratelimit-remaining: 0\r\nx-ratelimit-reset-after: 1\r\n\r\n{\"code\": 220001}";
    const POSTED: &str = "200 OK\r\n\r\n{\"channel_id\": \"42\"}";
    let discord = MockService::answering(&[FORUM, POSTED, POSTED, POSTED]);
    let server = discord.server();
    let ticket =
        server.api("/rooms", Some(json!({ "game": "wishing-well", "name": "Kim", "hosting": true })));
    let code = ticket["code"].as_str().unwrap();
    let mut host = server.connect(code, &ticket["token"]);
    assert_eq!(change(&server, code, &host, &discord.webhook("/hook?wait=false")), 200);
    let mut announce =
        |text| host.act(text, json!({ "type": "host", "order": { "type": "announce", "text": text } }));
    announce("Soon").unwrap();

    let [refused, opening, queued] = [(); 3].map(|()| discord.call());
    assert_eq!([refused.path(), opening.path()], ["/hook?wait=true"; 2]);
    assert_eq!(opening.json()["content"], refused.json()["content"]);
    assert_eq!(opening.json()["thread_name"], "Wishing Well");
    announce("Now").unwrap();
    for (post, text) in [(queued, "Kim announces: Soon"), (discord.call(), "Kim announces: Now")] {
        assert_eq!(post.path(), "/hook?thread_id=42&wait=true");
        assert_eq!([&post.json()["content"], &post.json()["thread_name"]], [&json!(text), &Value::Null]);
    }
}

#[test]
fn a_refused_post_is_reported_and_keeps_the_webhook() {
    const BLOCKED: &str = "403 Forbidden\r\n\r\n{\"code\": 40333, \"message\": \"internal network error\"}";
    let discord = MockService::answering(&[BLOCKED, "200 OK"]);
    let server = discord.server();
    let (code, mut clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    assert_eq!(change(&server, &code, &clients[0], &discord.webhook("/hook")), 200);
    clients[0].until(|client| !client.chat.is_empty());
    assert_eq!(clients[0].chat[0]["text"], "Discord refused a post: internal network error");
    clients[1].play("out", "resign");
    let [_, result] = [(); 2].map(|()| discord.call());
    assert_eq!(result.json()["content"], "Ann wins.");
}

#[test]
fn a_player_whose_every_tab_is_hidden_is_pushed_and_stays_online() {
    let service = MockService::answering(&["201 Created"; 2]);
    let server = service.server();
    let (code, mut clients) = server.room("prime-9001", &["Ann", "Bo"], json!({}));
    assert_eq!(change(&server, &code, &clients[1], &service.subscription("/bo")), 200);
    let hide = json!({ "type": "visibility", "is_hidden": true }).to_string();
    let mut second_tab = server.connect(&code, &clients[1].token);
    // An acknowledgement shows that the room has taken what the same socket sent before.
    clients[1].send(&hide);
    clients[1].act("hidden", json!({ "type": "begin" })).unwrap();
    clients[0].play("first", "add 7");

    // The tab that has said nothing counted as looking, so the first push is the one to this later subscription.
    let stop = json!({ "type": "unsubscribe", "endpoint": format!("{}/bo", service.origin) });
    assert_eq!(change(&server, &code, &clients[1], &stop), 200);
    assert_eq!(change(&server, &code, &clients[1], &service.subscription("/later")), 200);
    second_tab.send(&hide);
    second_tab.act("hidden", json!({ "type": "begin" })).unwrap();
    clients[1].until(|client| client.view()["amounts"] == json!([7]));
    clients[1].play("second", "add 4");
    clients[0].until(|client| client.view()["amounts"] == json!([7, 4]));
    clients[0].play("third", "add 2");
    assert_eq!(service.call().path(), "/later");
    assert_eq!(server.api(&format!("/rooms/{code}"), None)["people"][1]["is_online"], true);
}

#[test]
fn an_address_that_the_operator_has_not_allowed_is_refused() {
    let elsewhere = MockService::answering(&["204 No Content"]);
    let server = Server::start();
    let (code, clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    let url = format!("{}/api/webhooks/1/a", elsewhere.origin);
    assert_eq!(change(&server, &code, &clients[0], &json!({ "type": "webhook", "url": url })), 422);
}

#[test]
fn a_push_is_signed_and_encrypted_and_an_expired_subscription_is_dropped() {
    let service = MockService::answering(&["503 Service Unavailable\r\nretry-after: 0", "410 Gone"]);
    let mut server = service.server();
    let (code, mut clients) = server.room("prime-9001", &["Ann", "Bo"], json!({}));
    assert_eq!(change(&server, &code, &clients[1], &service.subscription("/push/1")), 200);
    let token = clients.remove(1).token;
    clients[0].until(|client| client.room["people"][1]["is_online"] == false);
    clients[0].play("opening", "add 7");

    let [_, ReceivedCall { head, body, .. }] = [(); 2].map(|()| service.call());
    let message = web_push_native::decrypt(body, &browser_key(), &AUTH.into()).unwrap();
    let expected = json!({ "title": "Your move", "body": "9,001 is Prime", "room": code });
    assert_eq!(serde_json::from_slice::<Value>(&message).unwrap(), expected);
    assert_eq!([header(&head, "content-encoding"), header(&head, "ttl")], ["aes128gcm", "86400"]);
    let (jwt, key) =
        header(&head, "authorization").strip_prefix("vapid t=").unwrap().split_once(", k=").unwrap();
    let (signed, signature) = jwt.rsplit_once('.').unwrap();
    let [key_bytes, signature, claims] =
        [key, signature, signed.split('.').nth(1).unwrap()].map(|part| BASE64.decode(part).unwrap());
    let verifier = VerifyingKey::from_sec1_bytes(&key_bytes).unwrap();
    verifier.verify(signed.as_bytes(), &Signature::from_slice(&signature).unwrap()).unwrap();
    let claims: Value = serde_json::from_slice(&claims).unwrap();
    assert_eq!([&claims["aud"], &claims["sub"]], [&service.origin, "mailto:nobody@example.com"]);

    server.connect(&code, &token).until(|client| client.room["alerts"]["devices"] == json!([]));
    server.crash(Duration::ZERO);
    assert_eq!(server.api("/push-key", None), key, "subscriptions outlast a restart only if the key does");
}
