//! A Web Push request: encrypted for its browser (RFC 8291), and signed as this server's (RFC 8292).

use std::time::Duration;

use axum::http::{HeaderValue, Request, Uri, header};
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD as BASE64;
use garnet_core::{Chance, Refusal, Seed};
use garnet_protocol::Device;
use p256::PublicKey;
use p256::ecdsa::signature::Signer;
use p256::ecdsa::{Signature, SigningKey};
use serde_json::{Value, json};
use web_push_native::WebPushBuilder;

use crate::origin::Origin;
use crate::refusal::ServerRefusal;
use crate::store::wall_clock;

/// A push service refuses a signature that lasts over 24 hours.
const SIGNED_FOR: Duration = Duration::from_secs(12 * 60 * 60);
/// Apple refuses a push whose signature has no contact, or one that is not on the public internet. A server without a
/// public address gives this one, whose domain is reserved and belongs to nobody.
const NO_CONTACT: &str = "mailto:nobody@example.com";
/// The last parts of names that are never on the public internet.
const PRIVATE_DOMAINS: [&str; 9] =
    ["arpa", "example", "home", "internal", "invalid", "lan", "local", "localhost", "test"];

pub(crate) struct PushSigner {
    key: SigningKey,
    /// The site's address if it is a public one, by which a service can reach its operator.
    pub(super) public_site: Option<String>,
}

/// Refuses keys that no browser could have made.
pub(super) fn builder(device: &Device, endpoint: Uri) -> Result<WebPushBuilder, Refusal> {
    let decode = |key: &str| BASE64.decode(key.trim_end_matches('=')).map_err(|_| ServerRefusal::BadPushKeys);
    let public =
        PublicKey::from_sec1_bytes(&decode(&device.p256dh)?).map_err(|_| ServerRefusal::BadPushKeys)?;
    let auth = <[u8; 16]>::try_from(decode(&device.auth)?).map_err(|_| ServerRefusal::BadPushKeys)?;
    Ok(WebPushBuilder::new(endpoint, public, auth.into()))
}

fn is_public(origin: &str) -> bool {
    let Ok(uri) = origin.to_ascii_lowercase().parse::<Uri>() else { return false };
    let Some((_, domain)) = uri.host().and_then(|host| host.rsplit_once('.')) else { return false };
    uri.scheme_str() == Some("https")
        && domain.starts_with(char::is_alphabetic)
        && !PRIVATE_DOMAINS.contains(&domain)
}

impl PushSigner {
    pub(crate) fn new(secret: Seed, origin: Option<String>) -> Self {
        let mut chance = Chance::new(secret);
        loop {
            let bytes: [u8; 32] = std::array::from_fn(|_| chance.below(256) as u8);
            // About one draw in four thousand million is not a key.
            if let Ok(key) = SigningKey::from_slice(&bytes) {
                return Self { key, public_site: origin.filter(|origin| is_public(origin)) };
            }
        }
    }

    pub(super) fn public_key(&self) -> String {
        BASE64.encode(self.key.verifying_key().to_encoded_point(false))
    }

    pub(super) fn request(
        &self,
        device: &Device,
        endpoint: Uri,
        message: &Value,
        lasts: Duration,
    ) -> Result<Request<Vec<u8>>, Refusal> {
        let authorization = self.authorization(&endpoint);
        let mut request = builder(device, endpoint)?
            .with_valid_duration(lasts)
            .build(message.to_string())
            .map_err(|error| ServerRefusal::PushNotEncrypted(error.to_string()))?;
        request.headers_mut().insert(header::AUTHORIZATION, authorization);
        request.headers_mut().insert("urgency", HeaderValue::from_static("high"));
        Ok(request)
    }

    /// A signed token for the endpoint's push service, with this server's public key.
    fn authorization(&self, endpoint: &Uri) -> HeaderValue {
        let origin = Origin::of(endpoint).expect("the allow list passes only absolute addresses");
        let claims = json!({
            "aud": origin.to_string().to_ascii_lowercase(),
            "exp": (wall_clock() + SIGNED_FOR).as_secs(),
            "sub": self.public_site.as_deref().unwrap_or(NO_CONTACT),
        });
        let head = json!({ "typ": "JWT", "alg": "ES256" });
        let token = format!("{}.{}", BASE64.encode(head.to_string()), BASE64.encode(claims.to_string()));
        let signature: Signature = self.key.sign(token.as_bytes());
        let vapid =
            format!("vapid t={token}.{}, k={}", BASE64.encode(signature.to_bytes()), self.public_key());
        vapid.parse().expect("Base64 can be in a header")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_public_https_origin_is_given_as_the_contact() {
        let site = |origin: &str| PushSigner::new(Seed::default(), Some(origin.to_owned())).public_site;
        assert_eq!(site("https://games.example.org:8443").as_deref(), Some("https://games.example.org:8443"));
        for origin in
            ["http://games.example.org", "https://localhost", "https://den.LOCAL", "https://192.0.2.1"]
        {
            assert_eq!(site(origin), None, "{origin}");
        }
    }
}
