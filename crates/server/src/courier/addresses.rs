//! The only addresses that the server will call.

use axum::http::Uri;
use garnet_core::Refusal;

/// Each with its subdomains: the push services of Chrome and its test builds, Firefox, Safari and Edge.
const PUSH: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "push.services.mozilla.com",
    "push.apple.com",
    "notify.windows.com",
];
const DISCORD: [&str; 2] = ["discord.com", "discordapp.com"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Service {
    Push,
    Discord,
}

/// The origins that the operator has allowed, beside the services' own.
pub(crate) struct Addresses(Vec<String>);

pub(super) fn origin(uri: &Uri) -> Option<String> {
    Some(format!("{}://{}", uri.scheme()?, uri.authority()?).to_ascii_lowercase())
}

impl Addresses {
    /// Fails with the origin that it cannot read.
    pub(crate) fn new(allowed: &[String]) -> Result<Self, String> {
        let read = |text: &String| text.parse().ok().as_ref().and_then(origin).ok_or_else(|| text.clone());
        allowed.iter().map(read).collect::<Result<_, _>>().map(Self)
    }

    pub(crate) fn admit(&self, service: Service, address: &str) -> Result<Uri, Refusal> {
        let is_known = |uri: &Uri| {
            let Some(origin) = origin(uri) else { return false };
            let host =
                origin.strip_prefix("https://").filter(|host| Some(*host) == uri.host()).unwrap_or_default();
            let is_at = |domains: &[&str]| {
                domains.iter().any(|domain| format!(".{host}").ends_with(&format!(".{domain}")))
            };
            self.0.contains(&origin)
                || match service {
                    Service::Push => is_at(&PUSH),
                    Service::Discord => is_at(&DISCORD) && is_webhook(uri.path()),
                }
        };
        let refusal = match service {
            Service::Push => "This server does not send to that browser's push service.",
            Service::Discord => {
                "A Discord webhook's address looks like https://discord.com/api/webhooks/ID/TOKEN."
            }
        };
        address.parse().ok().filter(is_known).ok_or_else(|| refusal.into())
    }
}

fn is_webhook(path: &str) -> bool {
    let is_word = |word: &str| {
        !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
    };
    match path.split('/').collect::<Vec<_>>()[..] {
        ["", "api", "webhooks", id, token] | ["", "api", "v10", "webhooks", id, token] => {
            is_word(id) && is_word(token)
        }
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_services_own_address_or_an_allowed_one_is_admitted() {
        let addresses = Addresses::new(&["http://relay.example:81/".to_owned()]).unwrap();
        for (service, address, is_admitted) in [
            (Service::Discord, "https://discord.com/api/webhooks/1/a-b_c?thread_id=2", true),
            (Service::Discord, "http://discord.com/api/webhooks/1/a", false),
            (Service::Discord, "https://discord.com/api/users/1/a", false),
            (Service::Discord, "https://discord.com:444/api/webhooks/1/a", false),
            (Service::Discord, "https://discord.com.example/api/webhooks/1/a", false),
            (Service::Discord, "https://a@discord.com/api/webhooks/1/a", false),
            (Service::Discord, "http://relay.example:81/hook", true),
            (Service::Push, "https://web.push.apple.com/a", true),
            (Service::Push, "https://fcm.googleapis.com@relay.example/a", false),
            (Service::Push, "https://discord.com/api/webhooks/1/a", false),
            (Service::Push, "http://relay.example/a", false),
        ] {
            assert_eq!(addresses.admit(service, address).is_ok(), is_admitted, "{address}");
        }
    }
}
