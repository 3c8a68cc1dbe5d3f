//! Delivers alerts. Each address has a queue of its own, apart from every room, so a slow service holds nothing up.

mod addresses;
mod discord;
mod push;

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::{Request, Response};
use garnet_core::Refusal;
use garnet_room::protocol::AlertChange;
use garnet_room::{Alert, Room};
use serde_json::json;
use tokio::sync::Semaphore;

pub(crate) use self::addresses::Addresses;
use self::addresses::Service;
pub(crate) use self::push::Pusher;
use crate::hub::Hub;

const ATTEMPTS: u32 = 4;
const TIME_LIMIT: Duration = Duration::from_secs(10);
/// An alert that a service puts off for longer is dropped.
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);
/// Past these, new alerts are dropped.
const LONGEST_QUEUE: usize = 50;
const MOST_QUEUES: usize = 5000;
const MOST_AT_ONCE: usize = 16;
/// In bytes. Discord answers with the message that it has posted, which is far shorter.
const LONGEST_ANSWER: u64 = 64 << 10;

/// By address: each alert with its room's code.
type Queues = HashMap<String, VecDeque<(String, Alert)>>;

pub(crate) struct Courier {
    addresses: Addresses,
    pub(crate) pusher: Pusher,
    agent: ureq::Agent,
    queues: Mutex<Queues>,
    lines: Semaphore,
}

/// What an alert's room must learn from its delivery.
enum Finding {
    /// The subscription or the webhook no longer exists.
    Gone,
    /// Discord has refused the post, for this reason.
    Refused(String),
    /// The webhook is a forum's, and the room now has a thread there with this address.
    Thread(String),
}

impl Courier {
    pub(crate) fn new(addresses: Addresses, pusher: Pusher) -> Self {
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(None)
            .user_agent(concat!("Garnet/", env!("CARGO_PKG_VERSION")))
            .timeout_global(Some(TIME_LIMIT));
        Self {
            addresses,
            pusher,
            agent: config.build().into(),
            queues: Mutex::default(),
            lines: Semaphore::new(MOST_AT_ONCE),
        }
    }

    /// Refuses an address that would never be called.
    pub(crate) fn admit(&self, change: &AlertChange) -> Result<(), Refusal> {
        match change {
            AlertChange::Subscribe { device } => {
                push::builder(device, self.addresses.admit(Service::Push, &device.endpoint)?).map(drop)
            }
            AlertChange::Webhook { url: Some(url) } => self.addresses.admit(Service::Discord, url).map(drop),
            _ => Ok(()),
        }
    }

    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.queues.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The next alert for an address. Its queue goes when it has none.
    fn next(&self, address: &str) -> Option<(String, Alert)> {
        let mut queues = self.queues();
        let next = queues.get_mut(address)?.pop_front();
        if next.is_none() {
            queues.remove(address);
        }
        next
    }

    fn request(&self, code: &str, alert: &Alert, opens_thread: bool) -> Option<Request<Vec<u8>>> {
        match alert {
            Alert::Push { device, title, body, lasts } => {
                let endpoint = self.addresses.admit(Service::Push, &device.endpoint).ok()?;
                let message = json!({ "title": title, "body": body, "room": code });
                self.pusher.request(device, endpoint, &message, Duration::from_millis(lasts.0))
            }
            Alert::Post { webhook, text, mentions, thread_name } => {
                let webhook = self.addresses.admit(Service::Discord, webhook).ok()?;
                let post = discord::Post { text, mentions, thread_name: opens_thread.then_some(thread_name) };
                post.request(&webhook, self.pusher.site.as_deref())
            }
        }
    }

    /// `None` if the service does not answer.
    async fn call(&self, request: Request<Vec<u8>>) -> Option<Response<Vec<u8>>> {
        let agent = self.agent.clone();
        let _line = self.lines.acquire().await;
        let call =
            move || {
                let response = agent.run(request).ok()?;
                // The status stands even if the body is lost. Trying again would post twice.
                Some(response.map(|body| {
                    body.into_with_config().limit(LONGEST_ANSWER).read_to_vec().unwrap_or_default()
                }))
            };
        tokio::task::spawn_blocking(call).await.ok()?
    }

    /// Sends an alert until its service takes or refuses it, and waits out any rate limit. `None` if it is given up.
    async fn exchange(&self, code: &str, alert: &Alert, opens_thread: bool) -> Option<Response<Vec<u8>>> {
        for attempt in 0..ATTEMPTS {
            let asked = match self.call(self.request(code, alert, opens_thread)?).await {
                None => None,
                Some(response) if matches!(response.status().as_u16(), 429 | 500..) => {
                    seconds(&response, "retry-after")
                }
                Some(response) => {
                    if response.headers().get("x-ratelimit-remaining").is_some_and(|left| left == "0") {
                        let reset = seconds(&response, "x-ratelimit-reset-after").unwrap_or_default();
                        tokio::time::sleep(reset.min(LONGEST_WAIT)).await;
                    }
                    return Some(response);
                }
            };
            let pause = asked.unwrap_or(Duration::from_secs(4u64.pow(attempt)));
            tokio::time::sleep(pause.min(LONGEST_WAIT)).await;
            if pause > LONGEST_WAIT {
                break;
            }
        }
        tracing::warn!(code, "an alert could not be delivered");
        None
    }

    async fn deliver(&self, code: &str, alert: &Alert) -> Option<Finding> {
        let mut response = self.exchange(code, alert, false).await?;
        let is_discord = matches!(alert, Alert::Post { .. });
        if let Alert::Post { webhook, .. } = alert
            && discord::needs_thread(&response)
        {
            response = self.exchange(code, alert, true).await?;
            if let Some(address) = discord::thread_address(webhook, &response) {
                return Some(Finding::Thread(address));
            }
        }
        match response.status().as_u16() {
            200..300 => None,
            404 | 410 => Some(Finding::Gone),
            // Discord bans a server that keeps using a token that it has refused. A 403 says nothing of the token:
            // Discord's firewall gives it too.
            401 if is_discord => Some(Finding::Gone),
            status => {
                tracing::warn!(code, status, is_discord, "an alert was refused");
                is_discord.then(|| Finding::Refused(discord::reason(&response)))
            }
        }
    }
}

fn seconds(response: &Response<Vec<u8>>, header: &str) -> Option<Duration> {
    let number = response.headers().get(header)?.to_str().ok()?.parse().ok()?;
    Duration::try_from_secs_f64(number).ok()
}

fn address_of(alert: &Alert) -> &str {
    match alert {
        Alert::Push { device, .. } => &device.endpoint,
        Alert::Post { webhook, .. } => webhook,
    }
}

/// Queues an alert, and returns at once.
pub(crate) fn send(hub: &Arc<Hub>, code: &str, alert: Alert) {
    let address = address_of(&alert).to_owned();
    let (mut queues, job) = (hub.courier.queues(), (code.to_owned(), alert));
    let has_room = queues.len() < MOST_QUEUES;
    match queues.get_mut(&address) {
        Some(queue) if queue.len() < LONGEST_QUEUE => queue.push_back(job),
        None if has_room => {
            queues.insert(address.clone(), VecDeque::from([job]));
            tokio::spawn(deliver_all(hub.clone(), address));
        }
        _ => tracing::warn!(code, "an alert was dropped, because too many are waiting"),
    }
}

async fn deliver_all(hub: Arc<Hub>, address: String) {
    // By room: the thread that it has opened, to which the posts that it had already queued must go too.
    let mut threads: HashMap<String, String> = HashMap::new();
    let mut is_gone = false;
    while let Some((code, mut alert)) = hub.courier.next(&address) {
        if let (Alert::Post { webhook, .. }, Some(thread)) = (&mut alert, threads.get(&code)) {
            webhook.clone_from(thread);
        }
        let finding = if is_gone { Some(Finding::Gone) } else { hub.courier.deliver(&code, &alert).await };
        let Some(finding) = finding else { continue };
        let called = address_of(&alert).to_owned();
        match &finding {
            Finding::Gone => is_gone |= called == address,
            Finding::Thread(thread) => drop(threads.insert(code.clone(), thread.clone())),
            Finding::Refused(_) => {}
        }
        let tell = move |room: &mut Room, _| {
            match finding {
                Finding::Gone => room.forget_address(&called),
                Finding::Refused(reason) => room.report_refused_post(reason),
                Finding::Thread(thread) => room.move_webhook(&called, thread),
            }
            Ok(())
        };
        // It fails only if the room has gone too.
        let _ = hub.with_room(&code, tell).await;
    }
}
