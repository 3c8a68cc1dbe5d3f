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

struct Call {
    head: String,
    body: Vec<u8>,
    at: Instant,
}

struct Service {
    origin: String,
    calls: Receiver<Call>,
}

impl Service {
    /// It gives these answers in turn, and then takes no more calls.
    fn answering(answers: &'static [&'static str]) -> Self {
        let (listener, (sender, calls)) = (TcpListener::bind("127.0.0.1:0").unwrap(), channel());
        let origin = format!("http://{}", listener.local_addr().unwrap());
        std::thread::spawn(move || {
            for (answer, stream) in answers.iter().zip(listener.incoming()) {
                let (mut stream, mut head) = (BufReader::new(stream.unwrap()), String::new());
                while stream.read_line(&mut head).unwrap() > 2 {}
                let mut body = vec![0; header(&head, "content-length").parse().unwrap()];
                stream.read_exact(&mut body).unwrap();
                let at = Instant::now();
                write!(
                    stream.get_mut(),
                    "HTTP/1.1 {answer}\r\ncontent-length: 0\r\nconnection: close\r\n\r\n"
                )
                .unwrap();
                sender.send(Call { head, body, at }).unwrap();
            }
        });
        Self { origin, calls }
    }

    fn server(&self) -> Server {
        Server::on(tempfile::tempdir().unwrap(), &["--allow-alerts-to", &self.origin])
    }

    fn call(&self) -> Call {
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
    let discord = Service::answering(&["429 Too Many Requests\r\nretry-after: 1", SPENT, "404 Not Found"]);
    let (server, webhook) =
        (discord.server(), json!({ "type": "webhook", "url": format!("{}/hook", discord.origin) }));
    let (code, mut clients) = server.room("wishing-well", &["@everyone", "Bo"], json!({}));
    assert_eq!([1, 0].map(|at| change(&server, &code, &clients[at], &webhook)), [422, 200]);
    clients[1].play("out", "resign");

    let [refused, greeting, result] = [(); 3].map(|()| discord.call());
    assert!(refused.body == greeting.body && greeting.at - refused.at >= Duration::from_secs(1));
    assert!(result.at - greeting.at >= Duration::from_millis(400));
    let expected = json!({ "content": "@\u{200b}everyone wins.", "flags": 4, "allowed_mentions": { "parse": [], "users": [] } });
    assert_eq!(serde_json::from_slice::<Value>(&result.body).unwrap(), expected);
    clients[0]
        .until(|client| client.room["status"] == "finished" && client.room["alerts"]["has_webhook"] == false);
}

#[test]
fn an_address_that_the_operator_has_not_allowed_is_refused() {
    let (elsewhere, server) = (Service::answering(&["204 No Content"]), Server::start());
    let (code, clients) = server.room("wishing-well", &["Ann", "Bo"], json!({}));
    let url = format!("{}/api/webhooks/1/a", elsewhere.origin);
    assert_eq!(change(&server, &code, &clients[0], &json!({ "type": "webhook", "url": url })), 422);
}

#[test]
fn a_push_is_signed_and_encrypted_and_an_expired_subscription_is_dropped() {
    let service = Service::answering(&["503 Service Unavailable\r\nretry-after: 0", "410 Gone"]);
    let mut server = service.server();
    let (secret, auth) = (p256::SecretKey::from_slice(&[7; 32]).unwrap(), [9; 16]);
    let device = json!({
        "endpoint": format!("{}/push/1", service.origin),
        "p256dh": BASE64.encode(secret.public_key().to_sec1_bytes()),
        "auth": BASE64.encode(auth),
    });
    let (code, mut clients) = server.room("prime-9001", &["Ann", "Bo"], json!({}));
    assert_eq!(change(&server, &code, &clients[1], &json!({ "type": "subscribe", "device": device })), 200);
    let token = clients.remove(1).token;
    clients[0].until(|client| client.room["people"][1]["is_online"] == false);
    clients[0].play("opening", "add 7");

    let [_, Call { head, body, .. }] = [(); 2].map(|()| service.call());
    let message = web_push_native::decrypt(body, &secret, &auth.into()).unwrap();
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
    assert_eq!(serde_json::from_slice::<Value>(&claims).unwrap()["aud"], service.origin);

    server.connect(&code, &token).until(|client| client.room["alerts"]["devices"] == json!([]));
    server.crash(Duration::ZERO);
    assert_eq!(server.api("/push-key", None), key, "subscriptions outlast a restart only if the key does");
}
