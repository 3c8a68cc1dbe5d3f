//! Who is asking: a player's cookie, and the key that a token stands for.
//!
//! There are three kinds of token. The one that took a seat hashes to the seat's key. One that ends in `_player` names a
//! key, and needs the cookie of the player whose place that is. One that ends in `_link` was made by such a player's
//! device, to hand the seat to somebody else.
//!
//! Another site can make a browser send the cookie, so it counts only on a request that no other site can make: one
//! with the `Garnet-Player` header, or a socket with an `Origin`, which the [guard](crate::guard) has checked.

use axum::http::{HeaderMap, HeaderValue, header};
use garnet_core::Seed;
use garnet_room::Key;
use headers::{Cookie, HeaderMapExt};
use tokio::sync::broadcast;

use crate::secrets::PLAYERS_TOKEN_SUFFIX;
use crate::store::players::devices;
use crate::store::players::places;
use crate::store::{Store, StoreError};

const PLAYER_HEADER: &str = "garnet-player";
const LINK_TOKEN_SUFFIX: &str = "_link";
/// The longest that browsers keep a cookie. Each visit starts it afresh.
const COOKIE_DAYS: u32 = 400;
/// How many sign-outs a socket can fall behind before it is closed, to be checked again when it returns.
const SIGN_OUTS_KEPT: usize = 256;

/// The secret in a device's cookie.
#[derive(Clone)]
pub(crate) struct DeviceSecret(String);

impl DeviceSecret {
    pub(crate) fn fresh() -> Self {
        Self(crate::secrets::fresh_token())
    }

    pub(crate) fn hash(&self) -> Key {
        Key::of(&self.0)
    }

    /// The token with which this device hands a place on. It is the same each time, so an earlier link still works.
    pub(crate) fn link_token(&self, code: &str, key: &Key) -> String {
        let secret = Seed::from_text(&self.0).derive(&format!("link {code} {}", key.as_str()));
        format!("{secret}{LINK_TOKEN_SUFFIX}")
    }
}

/// The cookies of one server's players.
pub(crate) struct PlayerCookies {
    /// A browser shares its cookies among a host's ports, so each database has a name of its own.
    name: String,
    sign_outs: broadcast::Sender<i64>,
}

impl PlayerCookies {
    pub(crate) fn new(name: String) -> Self {
        Self { name, sign_outs: broadcast::Sender::new(SIGN_OUTS_KEPT) }
    }

    /// Whether the request is from the site's own page, or from a program that asks to be treated as a player.
    pub(crate) fn are_wanted(headers: &HeaderMap) -> bool {
        headers.contains_key(PLAYER_HEADER)
    }

    pub(crate) fn of_request(&self, headers: &HeaderMap) -> Option<DeviceSecret> {
        if Self::are_wanted(headers) { self.read(headers) } else { None }
    }

    /// A page cannot add a header to a socket's request.
    pub(crate) fn of_socket(&self, headers: &HeaderMap) -> Option<DeviceSecret> {
        if headers.contains_key(header::ORIGIN) { self.read(headers) } else { self.of_request(headers) }
    }

    fn read(&self, headers: &HeaderMap) -> Option<DeviceSecret> {
        Some(DeviceSecret(headers.typed_get::<Cookie>()?.get(&self.name)?.to_owned()))
    }

    /// The value of `Set-Cookie` in the answer to a request with these headers.
    pub(crate) fn set(&self, secret: &DeviceSecret, request: &HeaderMap) -> HeaderValue {
        // Behind a proxy only the browser knows the page's scheme. A home network has plain HTTP.
        let page = request.get(header::ORIGIN).or_else(|| request.get(header::REFERER));
        let secure =
            if page.is_some_and(|page| page.as_bytes().starts_with(b"https:")) { "; Secure" } else { "" };
        let seconds = COOKIE_DAYS * 24 * 60 * 60;
        let cookie = format!(
            "{}={}; Max-Age={seconds}; Path=/api; HttpOnly; SameSite=Lax{secure}",
            self.name, secret.0
        );
        HeaderValue::try_from(cookie).expect("a secret is hex digits, or came in a header")
    }

    /// Closes the sockets whose tokens depend on these devices.
    pub(crate) fn announce_sign_outs(&self, devices: impl IntoIterator<Item = i64>) {
        for device in devices {
            // There may be no socket at all.
            let _ = self.sign_outs.send(device);
        }
    }

    pub(crate) fn sign_outs(&self) -> broadcast::Receiver<i64> {
        self.sign_outs.subscribe()
    }
}

pub(crate) fn is_link_token(token: &str) -> bool {
    token.ends_with(LINK_TOKEN_SUFFIX)
}

/// What a token opens.
pub(crate) struct Credential {
    pub(crate) key: Key,
    /// The id of the device that the token depends on, by its cookie or because it made the token.
    pub(crate) device: Option<i64>,
}

impl Credential {
    /// A token that stands for nothing gets a key that no room knows, and so is refused as any wrong token is.
    pub(crate) async fn of(
        store: &Store,
        token: &str,
        cookie: Option<&DeviceSecret>,
    ) -> Result<Self, StoreError> {
        let own_key = Key::of(token);
        if let Some(hash) = token.strip_suffix(PLAYERS_TOKEN_SUFFIX)
            && let Some(cookie) = cookie.map(DeviceSecret::hash)
        {
            let key = Key::from_hash(hash.to_owned());
            return store
                .read(move |db| match devices::find(db, &cookie)? {
                    Some(device) if places::has_key(db, device.player, &key)? => {
                        Ok(Self { key, device: Some(device.id) })
                    }
                    _ => Ok(Self { key: own_key, device: None }),
                })
                .await;
        }
        if is_link_token(token) {
            let link = own_key.clone();
            if let Some((key, device)) = store.read(move |db| places::find_link(db, &link)).await? {
                return Ok(Self { key, device: Some(device) });
            }
        }
        Ok(Self { key: own_key, device: None })
    }
}
