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

pub(crate) struct Pusher {
    key: SigningKey,
    /// The site's address, by which a push service can reach its operator.
    contact: Option<String>,
}

/// Refuses keys that no browser could have made.
pub(crate) fn builder(device: &Device, endpoint: Uri) -> Result<WebPushBuilder, Refusal> {
    let [public, auth] = [&device.p256dh, &device.auth]
        .map(|key| BASE64.decode(key.trim_end_matches('=')).unwrap_or_default());
    let keys = PublicKey::from_sec1_bytes(&public).ok().zip(<[u8; 16]>::try_from(auth).ok());
    let (public, auth) = keys.ok_or("These are not the keys of a push subscription.")?;
    Ok(WebPushBuilder::new(endpoint, public, auth.into()))
}

impl Pusher {
    pub(crate) fn new(secret: Seed, contact: Option<String>) -> Self {
        let mut chance = Chance::new(secret);
        loop {
            // About one draw in four thousand million is not a key.
            if let Ok(key) = SigningKey::from_slice(&[(); 32].map(|()| chance.below(256) as u8)) {
                return Self { key, contact };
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
        let mut claims = json!({ "aud": super::addresses::origin(&endpoint)?, "exp": expires });
        self.contact.iter().for_each(|contact| claims["sub"] = json!(contact));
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
