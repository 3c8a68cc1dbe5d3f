//! Sending one alert to its service, with retries and within the service's rate limits.

use std::time::Duration;

use axum::http::{Request, Response};
use garnet_core::Refusal;
use garnet_room::Alert;
use serde_json::json;
use tokio::runtime::Handle;
use tokio::sync::Semaphore;
use tokio::time::sleep;

use super::discord::{self, DiscordPost};
use super::{AllowList, PushSigner};
use crate::threads::run_blocking;

const ATTEMPTS: u32 = 4;
const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// An alert that a service puts off for longer is dropped.
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);
const MOST_REQUESTS_AT_ONCE: usize = 16;
/// In bytes. Discord answers with the message that it has posted, which is far shorter.
const LONGEST_RESPONSE: u64 = 64 << 10;

/// What an alert's room must learn from its delivery.
pub(super) enum DeliveryOutcome {
    /// The alert was delivered, or it failed in a way that only the log records.
    NothingToReport,
    /// The subscription or the webhook no longer exists.
    AddressGone,
    /// Discord has refused the post, for this reason.
    PostRefused(String),
    /// The webhook is a forum's, and the room now has a thread there with this address.
    ThreadOpened(String),
}

pub(super) struct AlertClient {
    pub(super) allow_list: AllowList,
    pub(super) signer: PushSigner,
    agent: ureq::Agent,
    request_slots: Semaphore,
}

impl AlertClient {
    pub(super) fn new(allow_list: AllowList, signer: PushSigner) -> Self {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .user_agent(concat!("Garnet/", env!("CARGO_PKG_VERSION")))
            .timeout_global(Some(REQUEST_TIMEOUT));
        Self {
            allow_list,
            signer,
            agent: config.build().into(),
            request_slots: Semaphore::new(MOST_REQUESTS_AT_ONCE),
        }
    }

    pub(super) async fn deliver(&self, code: &str, alert: &Alert) -> DeliveryOutcome {
        let mut response = self.send_with_retries(code, alert, false).await;
        if let Alert::Post { webhook, .. } = alert
            && response.as_ref().is_some_and(discord::needs_thread)
        {
            response = self.send_with_retries(code, alert, true).await;
            if let Some(response) = &response
                && let Some(thread) = discord::thread_address(webhook, response)
            {
                return DeliveryOutcome::ThreadOpened(thread);
            }
        }
        let Some(response) = response else { return DeliveryOutcome::NothingToReport };
        let is_discord = matches!(alert, Alert::Post { .. });
        match response.status().as_u16() {
            200..300 => DeliveryOutcome::NothingToReport,
            404 | 410 => DeliveryOutcome::AddressGone,
            // Discord bans a server that keeps using a token that it has refused. A 403 says nothing of the token:
            // Discord's firewall gives it too.
            401 if is_discord => DeliveryOutcome::AddressGone,
            status => {
                tracing::warn!(code, status, is_discord, "an alert was refused");
                if is_discord {
                    DeliveryOutcome::PostRefused(discord::reason(&response))
                } else {
                    DeliveryOutcome::NothingToReport
                }
            }
        }
    }

    /// Sends an alert until its service takes or refuses it, and waits out any rate limit. `None` if it is given up.
    async fn send_with_retries(
        &self,
        code: &str,
        alert: &Alert,
        opens_thread: bool,
    ) -> Option<Response<Vec<u8>>> {
        for attempt in 0..ATTEMPTS {
            let request = match self.request(code, alert, opens_thread) {
                Ok(request) => request,
                Err(why) => {
                    tracing::warn!(code, %why, "an alert cannot be sent");
                    return None;
                }
            };
            let mut pause = Duration::from_secs(4u64.pow(attempt));
            if let Some(response) = self.send_once(request).await {
                let is_passing_fault = matches!(response.status().as_u16(), 429 | 500..);
                if !is_passing_fault {
                    wait_out_rate_limit(&response).await;
                    return Some(response);
                }
                pause = seconds_in_header(&response, "retry-after").unwrap_or(pause);
            }
            sleep(pause.min(LONGEST_WAIT)).await;
            if pause > LONGEST_WAIT {
                break;
            }
        }
        tracing::warn!(code, "an alert could not be delivered");
        None
    }

    /// A stored address can be refused here, since the server may have been started again with fewer allowed origins.
    fn request(&self, code: &str, alert: &Alert, opens_thread: bool) -> Result<Request<Vec<u8>>, Refusal> {
        match alert {
            Alert::Push { device, title, body, lasts } => {
                let endpoint = self.allow_list.push_endpoint(&device.endpoint)?;
                let message = json!({ "title": title, "body": body, "room": code });
                self.signer.request(device, endpoint, &message, Duration::from_millis(lasts.0))
            }
            Alert::Post { webhook, text, mentions, thread_name } => {
                let webhook = self.allow_list.webhook(webhook)?;
                let post = DiscordPost { text, mentions, thread_name: opens_thread.then_some(thread_name) };
                post.request(&webhook, self.signer.public_site.as_deref())
            }
        }
    }

    /// `None` if the service does not answer.
    async fn send_once(&self, request: Request<Vec<u8>>) -> Option<Response<Vec<u8>>> {
        let _slot = self.request_slots.acquire().await.expect("the semaphore is never closed");
        let agent = self.agent.clone();
        let call = move || {
            let (head, body) = agent.run(request).ok()?.into_parts();
            // The status stands even if the body is lost. Trying again would post twice.
            let body = body.into_with_config().limit(LONGEST_RESPONSE).read_to_vec().unwrap_or_default();
            Some(Response::from_parts(head, body))
        };
        run_blocking(&Handle::current(), call).await.flatten()
    }
}

/// Discord says when a request has used up its rate limit, and how long the next must wait.
async fn wait_out_rate_limit(response: &Response<Vec<u8>>) {
    let is_used_up = response.headers().get("x-ratelimit-remaining").is_some_and(|left| left == "0");
    if is_used_up && let Some(wait) = seconds_in_header(response, "x-ratelimit-reset-after") {
        sleep(wait.min(LONGEST_WAIT)).await;
    }
}

fn seconds_in_header(response: &Response<Vec<u8>>, header: &str) -> Option<Duration> {
    let number = response.headers().get(header)?.to_str().ok()?.parse().ok()?;
    Duration::try_from_secs_f64(number).ok()
}
