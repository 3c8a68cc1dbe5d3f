//! Delivers alerts. Each address has a queue of its own, apart from every room, so a slow service holds nothing up.

mod addresses;
mod push;

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use axum::http::{Request, Response, header};
use garnet_core::Refusal;
use garnet_room::Alert;
use garnet_room::protocol::AlertChange;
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
/// Discord's flag for a message whose links get no preview.
const SUPPRESS_EMBEDS: u32 = 1 << 2;

/// By address: each alert with its room's code.
type Queues = HashMap<String, VecDeque<(String, Alert)>>;

pub(crate) struct Courier {
    addresses: Addresses,
    pub(crate) pusher: Pusher,
    agent: ureq::Agent,
    queues: Mutex<Queues>,
    lines: Semaphore,
}

enum Delivery {
    /// Sent or given up on. Nothing more goes to its address for this long.
    Over(Duration),
    Again(Option<Duration>),
    /// The subscription or the webhook no longer exists.
    Gone,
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

    fn request(&self, code: &str, alert: &Alert) -> Option<Request<Vec<u8>>> {
        match alert {
            Alert::Push { device, title, body, lasts } => {
                let endpoint = self.addresses.admit(Service::Push, &device.endpoint).ok()?;
                let message = json!({ "title": title, "body": body, "room": code });
                self.pusher.request(device, endpoint, &message, Duration::from_millis(lasts.0))
            }
            Alert::Post { webhook, text, mentions } => {
                let message = json!({ "content": text, "flags": SUPPRESS_EMBEDS, "allowed_mentions": { "parse": [], "users": mentions } });
                let request = Request::post(self.addresses.admit(Service::Discord, webhook).ok()?);
                request
                    .header(header::CONTENT_TYPE, "application/json")
                    .body(message.to_string().into_bytes())
                    .ok()
            }
        }
    }

    async fn attempt(&self, code: &str, alert: &Alert) -> Delivery {
        let Some(request) = self.request(code, alert) else { return Delivery::Over(Duration::ZERO) };
        let (agent, _line) = (self.agent.clone(), self.lines.acquire().await);
        match tokio::task::spawn_blocking(move || agent.run(request).map(|response| response.map(drop))).await
        {
            Ok(Ok(response)) => read(&response, matches!(alert, Alert::Post { .. })),
            _ => Delivery::Again(None),
        }
    }
}

fn read(response: &Response<()>, is_discord: bool) -> Delivery {
    let number = |name| response.headers().get(name)?.to_str().ok()?.parse::<f64>().ok();
    let seconds = |name| Duration::try_from_secs_f64(number(name)?).ok();
    match response.status().as_u16() {
        404 | 410 => Delivery::Gone,
        // Discord bans a server that keeps using a token that it has refused.
        401 | 403 if is_discord => Delivery::Gone,
        429 | 500.. => Delivery::Again(seconds("retry-after")),
        status => {
            if status >= 300 {
                tracing::warn!(status, is_discord, "an alert was refused");
            }
            let is_spent = number("x-ratelimit-remaining") == Some(0.0);
            Delivery::Over(seconds("x-ratelimit-reset-after").filter(|_| is_spent).unwrap_or_default())
        }
    }
}

/// Queues an alert, and returns at once.
pub(crate) fn send(hub: &Arc<Hub>, code: &str, alert: Alert) {
    let address = match &alert {
        Alert::Push { device, .. } => device.endpoint.clone(),
        Alert::Post { webhook, .. } => webhook.clone(),
    };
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
    let mut is_gone = false;
    while let Some((code, alert)) = hub.courier.next(&address) {
        is_gone = is_gone || !deliver(&hub.courier, &code, &alert).await;
        if is_gone {
            let address = address.clone();
            let forget = move |room: &mut garnet_room::Room, _| {
                room.forget_address(&address);
                Ok(())
            };
            // It fails only if the room has gone too.
            let _ = hub.with_room(&code, forget).await;
        }
    }
}

/// Says whether the address still exists.
async fn deliver(courier: &Courier, code: &str, alert: &Alert) -> bool {
    for attempt in 0..ATTEMPTS {
        let (pause, is_over) = match courier.attempt(code, alert).await {
            Delivery::Gone => return false,
            Delivery::Over(pause) => (pause, true),
            Delivery::Again(asked) => (asked.unwrap_or(Duration::from_secs(4u64.pow(attempt))), false),
        };
        tokio::time::sleep(pause.min(LONGEST_WAIT)).await;
        if is_over || pause > LONGEST_WAIT {
            return true;
        }
    }
    tracing::warn!(code, "an alert could not be delivered");
    true
}
