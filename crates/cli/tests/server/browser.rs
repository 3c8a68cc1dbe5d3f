//! A client that keeps a player's cookie, as the site's pages do.

use serde_json::{Value, json};

use crate::rig::{Client, Server};

pub(crate) struct Browser<'a> {
    server: &'a Server,
    /// Such as `garnet_BCDFGH=0123`.
    pub(crate) cookie: String,
}

/// A room's code, and a token for it.
#[derive(Clone)]
pub(crate) struct Place {
    pub(crate) code: String,
    pub(crate) token: Value,
}

impl Place {
    pub(crate) fn of(ticket: &Value) -> Self {
        Self { code: ticket["code"].as_str().unwrap().to_owned(), token: ticket["token"].clone() }
    }
}

impl<'a> Browser<'a> {
    pub(crate) fn fresh(server: &'a Server) -> Self {
        Self { server, cookie: String::new() }
    }

    pub(crate) fn player(server: &'a Server, name: &str) -> Self {
        let mut browser = Self::fresh(server);
        assert_eq!(browser.take_cookie("/me", &json!({ "name": name })), 200);
        browser
    }

    /// Gives the status.
    pub(crate) fn sign_in(&mut self, secret: &Value, combine: bool) -> u16 {
        self.take_cookie("/me/sign-in", &json!({ "secret": secret, "combine": combine }))
    }

    fn take_cookie(&mut self, path: &str, body: &Value) -> u16 {
        let response = self.request(path, None, Some(body));
        if let Some(cookie) = response.headers().get("set-cookie") {
            cookie.to_str().unwrap().split(';').next().unwrap().clone_into(&mut self.cookie);
        }
        response.status().as_u16()
    }

    /// A GET, or a POST if there is a body.
    pub(crate) fn request(
        &self,
        path: &str,
        token: Option<&Value>,
        body: Option<&Value>,
    ) -> ureq::http::Response<String> {
        let bearer = token.map(|token| format!("Bearer {}", token.as_str().unwrap()));
        let mut headers = vec![("garnet-player", "1"), ("cookie", &self.cookie)];
        headers.extend(bearer.as_deref().map(|bearer| ("authorization", bearer)));
        self.server.http(&format!("/api/v1{path}"), &headers, body.map(Value::to_string).as_deref())
    }

    pub(crate) fn get(&self, path: &str) -> Value {
        accepted(&self.request(path, None, None))
    }

    pub(crate) fn post(&self, path: &str, body: &Value) -> Value {
        accepted(&self.request(path, None, Some(body)))
    }

    pub(crate) fn adopt(&self, ticket: &Value) -> Place {
        Place::of(&self.post("/me/places", ticket))
    }

    pub(crate) fn create(&self, room: &Value) -> Place {
        self.adopt(&self.post("/rooms", room))
    }

    pub(crate) fn join(&self, code: &str, name: &str) -> Place {
        self.adopt(&self.post(&format!("/rooms/{code}/join"), &json!({ "name": name })))
    }

    pub(crate) fn connect(&self, Place { code, token }: &Place) -> Client {
        let origin = format!("http://{}", self.server.address);
        self.server.socket_with(code, &[("origin", &origin), ("cookie", &self.cookie)]).greet(token).unwrap()
    }

    /// The status with which the room answers this browser.
    pub(crate) fn status_in(&self, Place { code, token }: &Place) -> u16 {
        self.request(&format!("/rooms/{code}"), Some(token), None).status().as_u16()
    }

    pub(crate) fn latest_result(&self) -> Value {
        self.get("/me/places")[0]["result"].clone()
    }
}

fn accepted(response: &ureq::http::Response<String>) -> Value {
    assert_eq!(response.status(), 200, "{}", response.body());
    response.body().parse().unwrap()
}

pub(crate) fn lobby(change: &Value) -> Value {
    json!({ "type": "lobby", "change": change })
}

/// The first starts the match if it has not started, and then everyone begins.
pub(crate) fn begin(clients: &mut [Client]) {
    if clients[0].room["status"] == "lobby" {
        clients[0].act("start", lobby(&json!({ "type": "start" }))).unwrap();
    }
    for client in clients.iter_mut() {
        client.act("begin", json!({ "type": "begin" })).unwrap();
    }
    for client in clients {
        client.until(|client| client.room["status"] == "playing" && client.room["reading"] == json!([]));
    }
}

/// A match of Wishing Well between two players, which the second resigns.
pub(crate) fn win_duel(winner: &Browser, loser: &Browser, terms: &Value) -> [Place; 2] {
    let first = winner.create(&json!({ "game": "wishing-well", "name": "Ann", "terms": terms }));
    let second = loser.join(&first.code, "Bo");
    let mut clients = [winner.connect(&first), loser.connect(&second)];
    begin(&mut clients);
    clients[1].play("out", "resign");
    [first, second]
}
