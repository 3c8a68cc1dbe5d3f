//! A Web Push request: encrypted for its browser (RFC 8291), and signed as this server's (RFC 8292).

use std::time::{Duration, SystemTime};

use axum::http::{HeaderValue, Request, Uri, header};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use garnet_core::{Chance, Refusal, Seed};
use garnet_room::protocol::Device;
use p256::PublicKey;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde_json::{Value, json};
use web_push_native::WebPushBuilder;

/// A push service refuses a signature that lasts over 24 hours.
const SIGNED_FOR: Duration = Duration::from_secs(12 * 60 * 60);
/// Apple refuses a push whose signature has no contact, or one that is not on the public internet. A server without a
/// public address gives this one, whose domain is reserved and belongs to nobody.
const NO_CONTACT: &str = "mailto:nobody@example.com";
/// The last parts of names that are never on the public internet.
const PRIVATE_DOMAINS: [&str; 9] =
    ["arpa", "example", "home", "internal", "invalid", "lan", "local", "localhost", "test"];

pub(crate) struct Pusher {
    key: SigningKey,
    /// The site's address if it is a public one, by which a service can reach its operator.
    pub(super) site: Option<String>,
}

/// Refuses keys that no browser could have made.
pub(crate) fn builder(device: &Device, endpoint: Uri) -> Result<WebPushBuilder, Refusal> {
    let [public, auth] = [&device.p256dh, &device.auth]
        .map(|key| BASE64.decode(key.trim_end_matches('=')).unwrap_or_default());
    let keys = PublicKey::from_sec1_bytes(&public).ok().zip(<[u8; 16]>::try_from(auth).ok());
    let (public, auth) = keys.ok_or("These are not the keys of a push subscription.")?;
    Ok(WebPushBuilder::new(endpoint, public, auth.into()))
}

fn is_public(origin: &str) -> bool {
    let Ok(uri) = origin.to_ascii_lowercase().parse::<Uri>() else { return false };
    let Some((_, domain)) = uri.host().and_then(|host| host.rsplit_once('.')) else { return false };
    uri.scheme_str() == Some("https")
        && domain.starts_with(char::is_alphabetic)
        && !PRIVATE_DOMAINS.contains(&domain)
}

impl Pusher {
    pub(crate) fn new(secret: Seed, origin: Option<String>) -> Self {
        let mut chance = Chance::new(secret);
        loop {
            // About one draw in four thousand million is not a key.
            if let Ok(key) = SigningKey::from_slice(&[(); 32].map(|()| chance.below(256) as u8)) {
                return Self { key, site: origin.filter(|origin| is_public(origin)) };
            }
        }
    }

    /// What a browser subscribes with.
    pub(crate) fn public_key(&self) -> String {
        BASE64.encode(self.key.verifying_key().to_encoded_point(false))
    }

    pub(super) fn request(
        &self,
        device: &Device,
        endpoint: Uri,
        message: &Value,
        lasts: Duration,
    ) -> Option<Request<Vec<u8>>> {
        let expires = (SystemTime::now() + SIGNED_FOR).duration_since(SystemTime::UNIX_EPOCH).ok()?.as_secs();
        let contact = self.site.as_deref().unwrap_or(NO_CONTACT);
        let claims = json!({ "aud": super::addresses::origin(&endpoint)?, "exp": expires, "sub": contact });
        let token = [json!({ "typ": "JWT", "alg": "ES256" }), claims]
            .map(|part| BASE64.encode(part.to_string()))
            .join(".");
        let signature: Signature = self.key.sign(token.as_bytes());
        let vapid =
            format!("vapid t={token}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key());

        let mut request =
            builder(device, endpoint).ok()?.with_valid_duration(lasts).build(message.to_string()).ok()?;
        request.headers_mut().insert(header::AUTHORIZATION, vapid.parse().ok()?);
        request.headers_mut().insert("urgency", HeaderValue::from_static("high"));
        Some(request)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_https_origin_is_given_as_the_contact() {
        let site = |origin: &str| Pusher::new(Seed::default(), Some(origin.to_owned())).site;
        assert_eq!(site("https://games.example.org:8443").as_deref(), Some("https://games.example.org:8443"));
        for origin in
            ["http://games.example.org", "https://localhost", "https://den.LOCAL", "https://192.0.2.1"]
        {
            assert_eq!(site(origin), None, "{origin}");
        }
    }
}
