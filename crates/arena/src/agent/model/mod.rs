//! A chat model behind an OpenAI-compatible endpoint.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::time::Duration;

use garnet_core::words;
use garnet_env::text::{Prompt, Reply, Turn};
use serde_json::{Map, Value, json};
use ureq::http::Uri;

use super::{Agent, Answer, Failure, Tokens};

const LARGEST_RESPONSE: u64 = 1 << 20;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// An endpoint that fails in more turns than this in a row is down, which is no measure of its model.
const PATIENCE: u32 = 5;
/// For a server that reports no usage.
const CHARACTERS_A_TOKEN: usize = 4;

pub(crate) struct Model {
    pub(crate) url: Uri,
    pub(crate) name: String,
    pub(crate) key_variable: Option<String>,
    /// In tokens, over the whole tournament.
    pub(crate) budget: Option<u64>,
    pub(crate) timeout: Duration,
    pub(crate) attempts: u32,
    /// The first pause between attempts. Each is twice the last.
    pub(crate) back_off: Duration,
    /// Goes into each request as it is.
    pub(crate) request: Map<String, Value>,
}

/// What all of a model's seats share.
#[derive(Default)]
pub(crate) struct Account {
    spent: AtomicU64,
    /// The turns that it can still lose in a row. There are none until it has answered once.
    patience: AtomicU32,
}

impl Account {
    pub(crate) fn with(spent: u64) -> Self {
        Self { spent: spent.into(), patience: 0.into() }
    }
}

pub(super) struct Connected<'a> {
    model: &'a Model,
    account: &'a Account,
    key: Option<String>,
    client: ureq::Agent,
}

/// Why one request failed.
struct Fault {
    cause: String,
    kind: FaultKind,
}

#[derive(Clone, Copy, PartialEq)]
enum FaultKind {
    /// Worth another attempt, after at least this long.
    Passing(Duration),
    /// This request will never be taken.
    Rejected,
    /// No request will be.
    Barred,
}

impl Model {
    /// Reads a base URL, such as `https://api.openai.com/v1`.
    pub(crate) fn endpoint(url: &str) -> Result<Uri, String> {
        const PATH: &str = "/chat/completions";
        let (base, query) =
            url.trim().split_once('?').map_or((url.trim(), None), |(base, query)| (base, Some(query)));
        let base = base.trim_end_matches('/').trim_end_matches(PATH);
        let whole = format!("{base}{PATH}{}", query.map(|query| format!("?{query}")).unwrap_or_default());
        let is_sound = |url: &Uri| {
            matches!(url.scheme_str(), Some("http" | "https"))
                && url.authority().is_some_and(|host| !host.as_str().contains('@'))
        };
        let advice = "Write url like http://127.0.0.1:8080/v1, with no password in it.";
        whole.parse().ok().filter(is_sound).ok_or_else(|| advice.to_owned())
    }

    pub(super) fn connect<'a>(&'a self, account: &'a Account) -> Result<Connected<'a>, String> {
        let key = |variable: &String| {
            let key = std::env::var(variable).map(|key| key.trim().to_owned()).ok();
            let is_sound = |key: &String| !key.is_empty() && key.bytes().all(|byte| byte.is_ascii_graphic());
            key.filter(is_sound).ok_or_else(|| format!("The environment variable {variable} holds no key."))
        };
        let is_local = matches!(self.url.host(), Some("localhost" | "127.0.0.1" | "[::1]"));
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(ureq::Proxy::try_from_env().filter(|_| !is_local))
            .user_agent(concat!("Garnet/", env!("CARGO_PKG_VERSION")))
            .timeout_global(Some(self.timeout));
        Ok(Connected {
            model: self,
            account,
            key: self.key_variable.as_ref().map(key).transpose()?,
            client: config.build().into(),
        })
    }
}

impl Connected<'_> {
    fn post(&self, body: &str) -> Result<Value, Fault> {
        let mut request = self.client.post(&self.model.url).content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let mut response = request.send(body).map_err(|error| self.broken(&error))?;
        let header =
            response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.trim().parse().ok());
        let pause = header.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or_default();
        let text =
            response.body_mut().with_config().limit(LARGEST_RESPONSE).lossy_utf8(true).read_to_string();
        let text = self.scrubbed(&text.map_err(|error| self.broken(&error))?);
        let json = serde_json::from_str::<Value>(&text).unwrap_or_default();
        let kind = match response.status().as_u16() {
            200 if json["choices"][0]["message"].is_object() => return Ok(json),
            200 | 408 | 429 | 500.. => FaultKind::Passing(pause),
            300..=399 | 401..=405 => FaultKind::Barred,
            _ => FaultKind::Rejected,
        };
        let said: String =
            words::tidy(json["error"]["message"].as_str().unwrap_or(&text)).chars().take(300).collect();
        Err(Fault {
            cause: self.scrubbed(&format!("The endpoint answered {}: {said}", response.status())),
            kind,
        })
    }

    fn broken(&self, error: &ureq::Error) -> Fault {
        let cause = match error {
            ureq::Error::Timeout(_) => format!("It gave no reply within {:?}.", self.model.timeout),
            ureq::Error::BodyExceedsLimit(_) => format!("Its reply was over {} MB.", LARGEST_RESPONSE >> 20),
            _ => self.scrubbed(&format!("The endpoint cannot be reached: {error}.")),
        };
        Fault { cause, kind: FaultKind::Passing(Duration::ZERO) }
    }

    /// Some servers repeat a key that they refuse.
    fn scrubbed(&self, text: &str) -> String {
        // A placeholder such as "x" is no secret, and would be found everywhere.
        let secret = self.key.as_ref().filter(|key| key.len() >= 8);
        secret.map_or_else(|| text.to_owned(), |key| text.replace(key, "(the key)"))
    }

    fn complete(&self, prompt: &Prompt) -> Result<Value, Fault> {
        let messages = json!([{ "role": "system", "content": prompt.system }, { "role": "user", "content": prompt.user }]);
        let mut body = self.model.request.clone();
        body.extend([
            ("model".into(), json!(self.model.name)),
            ("messages".into(), messages),
            ("stream".into(), json!(false)),
        ]);
        let (body, mut pause) = (Value::Object(body).to_string(), self.model.back_off);
        for _ in 1..self.model.attempts {
            let asked_for = match self.post(&body) {
                Err(Fault { kind: FaultKind::Passing(asked_for), .. }) => asked_for,
                settled => return settled,
            };
            std::thread::sleep(pause.max(asked_for).min(LONGEST_PAUSE));
            pause = pause.saturating_mul(2);
        }
        self.post(&body)
    }
}

impl Agent for Connected<'_> {
    fn reply(&mut self, turn: &Turn) -> Result<Answer, Failure> {
        let Account { spent, patience } = self.account;
        if let Some(budget) = self.model.budget.filter(|&budget| spent.load(Ordering::Relaxed) >= budget) {
            return Err(Failure::Retired(format!("Its budget of {budget} tokens is spent.")));
        }
        let is_borne = || {
            patience.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1)).is_ok()
        };
        let response = self.complete(&turn.prompt).map_err(|Fault { cause, kind }| {
            if kind != FaultKind::Barred && is_borne() {
                Failure::Silent(cause)
            } else {
                Failure::Retired(cause)
            }
        })?;
        patience.store(PATIENCE, Ordering::Relaxed);
        let text = match &response["choices"][0]["message"]["content"] {
            Value::Array(parts) => parts.iter().filter_map(|part| part["text"].as_str()).collect(),
            content => content.as_str().unwrap_or_default().to_owned(),
        };
        let count = |key: &str, characters: usize| {
            let reported = response["usage"][key].as_u64().map(|count| count.min(u32::MAX.into()));
            reported.unwrap_or(characters.div_ceil(CHARACTERS_A_TOKEN) as u64)
        };
        let tokens = Tokens {
            prompt: count("prompt_tokens", turn.prompt.system.len() + turn.prompt.user.len()),
            completion: count("completion_tokens", text.len()),
        };
        spent.fetch_add(tokens.total(), Ordering::Relaxed);
        Ok(Answer { reply: Reply::read(&text), text: Some(text), tokens })
    }
}
