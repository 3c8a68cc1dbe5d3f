//! The only addresses that the server will call.

use axum::http::Uri;
use axum::http::uri::Scheme;
use garnet_core::Refusal;

use crate::origin::Origin;
use crate::refusal::ServerRefusal;

/// The push services of Chrome and its test builds, Firefox, Safari and Edge. Their subdomains are allowed too.
const PUSH_DOMAINS: [&str; 5] = [
    "fcm.googleapis.com",
    "jmt17.google.com",
    "push.services.mozilla.com",
    "push.apple.com",
    "notify.windows.com",
];
const DISCORD_DOMAINS: [&str; 2] = ["discord.com", "discordapp.com"];

pub(crate) struct AllowList {
    /// The origins that the operator has allowed, beside the services' own.
    extra_origins: Vec<Origin>,
}

impl AllowList {
    pub(crate) fn new(extra_origins: Vec<Origin>) -> Self {
        Self { extra_origins }
    }

    /// Parses the address of a push subscription, or refuses it.
    pub(super) fn push_endpoint(&self, address: &str) -> Result<Uri, Refusal> {
        match address.parse() {
            Ok(uri) if self.is_extra(&uri) || is_https_within(&uri, &PUSH_DOMAINS) => Ok(uri),
            _ => Err(ServerRefusal::UnknownPushService.into()),
        }
    }

    /// Parses the address of a Discord webhook, or refuses it.
    pub(super) fn webhook(&self, address: &str) -> Result<Uri, Refusal> {
        let is_discords = |uri: &Uri| is_https_within(uri, &DISCORD_DOMAINS) && is_webhook(uri.path());
        match address.parse() {
            Ok(uri) if self.is_extra(&uri) || is_discords(&uri) => Ok(uri),
            _ => Err(ServerRefusal::BadWebhook.into()),
        }
    }

    fn is_extra(&self, uri: &Uri) -> bool {
        Origin::of(uri).is_some_and(|origin| self.extra_origins.contains(&origin))
    }
}

/// Whether an address is HTTPS to one of these domains or a subdomain, in lower case and with no port or user name.
fn is_https_within(uri: &Uri, domains: &[&str]) -> bool {
    let Some(Origin { scheme, authority }) = Origin::of(uri) else { return false };
    let host = authority.host();
    if scheme != Scheme::HTTPS || authority.as_str().to_ascii_lowercase() != host {
        return false;
    }
    domains.iter().any(|domain| host == *domain || host.ends_with(&format!(".{domain}")))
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
        let allow_list = AllowList::new(vec![Origin::parse("http://relay.example:81/").unwrap()]);
        for (address, is_admitted) in [
            ("https://discord.com/api/webhooks/1/a-b_c?thread_id=2", true),
            ("http://discord.com/api/webhooks/1/a", false),
            ("https://discord.com/api/users/1/a", false),
            ("https://discord.com:444/api/webhooks/1/a", false),
            ("https://discord.com.example/api/webhooks/1/a", false),
            ("https://notdiscord.com/api/webhooks/1/a", false),
            ("https://a@discord.com/api/webhooks/1/a", false),
            ("http://relay.example:81/hook", true),
            ("HTTP://Relay.Example:81/hook", true),
            ("https://relay.example:81/hook", false),
        ] {
            assert_eq!(allow_list.webhook(address).is_ok(), is_admitted, "{address}");
        }
        for (address, is_admitted) in [
            ("https://web.push.apple.com/a", true),
            ("https://fcm.googleapis.com@relay.example/a", false),
            ("https://discord.com/api/webhooks/1/a", false),
            ("http://relay.example/a", false),
        ] {
            assert_eq!(allow_list.push_endpoint(address).is_ok(), is_admitted, "{address}");
        }
    }
}
