//! A request to a Discord webhook, and what Discord's answer says.

use axum::http::{Request, Response, Uri, header};
use garnet_core::Refusal;
use garnet_core::words::tidy;
use serde::Deserialize;
use serde_json::json;

use crate::refusal::ServerRefusal;

/// Discord's flag for a message whose links get no preview.
const SUPPRESS_EMBEDS: u32 = 1 << 2;
/// Discord's error code for a post to a forum that names no thread.
const NEEDS_THREAD: u32 = 220_001;
/// In characters.
const LONGEST_THREAD_NAME: usize = 100;
/// How many characters of a refusal are passed on to the room.
const LONGEST_REASON: usize = 200;
/// Discord's user agent must have an address. A server without a public one gives this, which belongs to nobody.
const NO_SITE: &str = "https://example.com";

pub(super) struct DiscordPost<'a> {
    pub(super) text: &'a str,
    pub(super) mentions: &'a [String],
    /// Opens a thread with this name. Only a forum takes one.
    pub(super) thread_name: Option<&'a str>,
}

impl DiscordPost<'_> {
    pub(super) fn request(&self, webhook: &Uri, site: Option<&str>) -> Result<Request<Vec<u8>>, Refusal> {
        let mut message = json!({
            "content": self.text,
            "flags": SUPPRESS_EMBEDS,
            "allowed_mentions": { "parse": [], "users": self.mentions },
        });
        if let Some(name) = self.thread_name {
            message["thread_name"] = json!(cut(name, LONGEST_THREAD_NAME));
        }
        let agent = format!("DiscordBot ({}, {})", site.unwrap_or(NO_SITE), env!("CARGO_PKG_VERSION"));
        // Without `wait`, Discord reports success for a message that it then does not save.
        Request::post(with_parameter(&webhook.to_string(), "wait", "true"))
            .header(header::CONTENT_TYPE, "application/json")
            .header(header::USER_AGENT, agent)
            .body(message.to_string().into_bytes())
            .map_err(|error| ServerRefusal::BadPost(error.to_string()).into())
    }
}

/// The parts that are used of the message that Discord has posted, or of its error.
#[derive(Default, Deserialize)]
struct DiscordReply {
    channel_id: Option<String>,
    code: Option<u32>,
    message: Option<String>,
}

impl DiscordReply {
    /// Every field is `None` if the body is not Discord's JSON, as when a firewall answers.
    fn of(response: &Response<Vec<u8>>) -> Self {
        serde_json::from_slice(response.body()).unwrap_or_default()
    }
}

pub(super) fn needs_thread(response: &Response<Vec<u8>>) -> bool {
    DiscordReply::of(response).code == Some(NEEDS_THREAD)
}

/// The webhook's address for the thread that a post has opened.
pub(super) fn thread_address(webhook: &str, response: &Response<Vec<u8>>) -> Option<String> {
    let thread: u64 = DiscordReply::of(response).channel_id?.parse().ok()?;
    Some(with_parameter(webhook, "thread_id", &thread.to_string()))
}

/// Why a post was refused, in Discord's words if it gave any.
pub(super) fn reason(response: &Response<Vec<u8>>) -> String {
    match DiscordReply::of(response).message {
        Some(message) => cut(&tidy(&message), LONGEST_REASON),
        None => response.status().to_string(),
    }
}

fn cut(text: &str, characters: usize) -> String {
    text.chars().take(characters).collect()
}

/// Sets one parameter of an address's query, and keeps the others.
fn with_parameter(address: &str, name: &str, value: &str) -> String {
    let address = address.split_once('#').map_or(address, |(address, _)| address);
    let (path, query) = address.split_once('?').unwrap_or((address, ""));
    let others = query.split_terminator('&').filter(|pair| pair.split('=').next() != Some(name));
    let others: String = others.flat_map(|pair| [pair, "&"]).collect();
    format!("{path}?{others}{name}={value}")
}
