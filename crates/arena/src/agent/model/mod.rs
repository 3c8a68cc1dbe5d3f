//! A chat model behind an OpenAI-compatible endpoint.

mod response;
mod usage;

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::time::Duration;

use garnet_env::text::{Prompt, Reply, Turn};
use serde_json::{Map, Value, json};
use ureq::http::Uri;

use self::response::{Fault, FaultKind, Response};
use super::{Agent, Answer, Failure, Tokens};

const LARGEST_RESPONSE: u64 = 1 << 20;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// An endpoint that fails in more turns than this in a row is down, which is no measure of its model.
const PATIENCE: u32 = 5;
/// How many words are added to a prompt to see whether the server counts them.
const PADDING: usize = 32;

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

    /// Uses up one of the turns that it can lose, if there is one.
    fn take_patience(&self) -> bool {
        self.patience.fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1)).is_ok()
    }
}

pub(super) struct Connected<'a> {
    model: &'a Model,
    account: &'a Account,
    key: Option<String>,
    client: ureq::Agent,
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
    fn post(&self, prompt: &Prompt) -> Result<Response, ureq::Error> {
        let messages = json!([{ "role": "system", "content": prompt.system }, { "role": "user", "content": prompt.user }]);
        let mut fields = self.model.request.clone();
        fields.extend([
            ("model".into(), json!(self.model.name)),
            ("messages".into(), messages),
            ("stream".into(), json!(false)),
        ]);
        let mut request = self.client.post(&self.model.url).content_type("application/json");
        if let Some(key) = &self.key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let mut response = request.send(Value::Object(fields).to_string())?;
        let header =
            response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.trim().parse().ok());
        let retry_after =
            header.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or_default();
        let body =
            response.body_mut().with_config().limit(LARGEST_RESPONSE).lossy_utf8(true).read_to_string()?;
        let body = self.scrubbed(&body);
        let json = serde_json::from_str(&body).unwrap_or_default();
        Ok(Response { status: response.status(), retry_after, body, json })
    }

    /// Makes one request within the budget, and counts its tokens whether or not its reply can be used.
    fn request(&self, prompt: &Prompt, spend: &mut dyn FnMut(Tokens)) -> Result<Response, Fault> {
        let spent = &self.account.spent;
        if let Some(budget) = self.model.budget.filter(|&budget| spent.load(Ordering::Relaxed) >= budget) {
            let cause = format!("Its budget of {budget} tokens is spent.");
            return Err(Fault { cause, kind: FaultKind::Barred });
        }
        let response = self.post(prompt);
        let tokens = match &response {
            Ok(Response { json, .. }) if json["usage"].is_object() || json["choices"].is_array() => {
                Some(usage::count(json, prompt))
            }
            // The model has probably read the prompt, though no count came back.
            Err(ureq::Error::Timeout(_) | ureq::Error::BodyExceedsLimit(_)) => {
                Some(usage::count(&Value::Null, prompt))
            }
            _ => None,
        };
        if let Some(tokens) = tokens {
            spent.fetch_add(tokens.total(), Ordering::Relaxed);
            spend(tokens);
        }
        response.map_err(|error| self.broken(&error))
    }

    fn broken(&self, error: &ureq::Error) -> Fault {
        let cause = match error {
            ureq::Error::Timeout(_) => format!("It gave no reply within {:?}.", self.model.timeout),
            ureq::Error::BodyExceedsLimit(_) => format!("Its reply was over {} MB.", LARGEST_RESPONSE >> 20),
            _ => format!("The endpoint cannot be reached: {error}."),
        };
        Fault { cause, kind: FaultKind::Passing(Duration::ZERO) }
    }

    /// Some servers repeat a key that they refuse.
    fn scrubbed(&self, text: &str) -> String {
        // A placeholder such as "x" is no secret, and would be found everywhere.
        let secret = self.key.as_ref().filter(|key| key.len() >= 8);
        secret.map_or_else(|| text.to_owned(), |key| text.replace(key, "(the key)"))
    }

    fn attempt(&self, prompt: &Prompt, spend: &mut dyn FnMut(Tokens)) -> Result<String, Fault> {
        let response = self.request(prompt, spend)?;
        if let Some(read) = usage::prompt_tokens(&response.json)
            && usage::may_be_shortened(read, prompt)
        {
            self.check_whole_prompt_is_read(prompt, read, spend)?;
        }
        response.text()
    }

    /// Ollama drops the start of a prompt that is too long for it, where the rules are, and reports no error. A count
    /// can also look wrong by chance, so the proof is that a longer prompt gets the same one.
    fn check_whole_prompt_is_read(
        &self,
        prompt: &Prompt,
        read: u64,
        spend: &mut dyn FnMut(Tokens),
    ) -> Result<(), Fault> {
        let longer = Prompt { user: prompt.user.clone() + &" .".repeat(PADDING), ..prompt.clone() };
        if usage::prompt_tokens(&self.request(&longer, spend)?.json) != Some(read) {
            return Ok(());
        }
        let characters = prompt.system.chars().count() + prompt.user.chars().count();
        let cause = format!(
            "The server read only {read} tokens of a prompt of {characters} characters. Give it a larger context \
             window (for Ollama, start it with OLLAMA_CONTEXT_LENGTH=16384), or lower prompt-limit."
        );
        Err(Fault { cause, kind: FaultKind::SetUp })
    }

    fn complete(&self, prompt: &Prompt, spend: &mut dyn FnMut(Tokens)) -> Result<String, Fault> {
        let mut pause = self.model.back_off;
        for _ in 1..self.model.attempts {
            match self.attempt(prompt, spend) {
                Err(Fault { kind: FaultKind::CutOff, .. }) => {}
                Err(Fault { kind: FaultKind::Passing(asked_for), .. }) => {
                    std::thread::sleep(pause.max(asked_for).min(LONGEST_PAUSE));
                    pause = pause.saturating_mul(2);
                }
                settled => return settled,
            }
        }
        self.attempt(prompt, spend)
    }

    fn failure(&self, fault: &Fault) -> Failure {
        let cause = self.scrubbed(&fault.cause);
        match fault.kind {
            FaultKind::Flagged => Failure::Silent(cause),
            FaultKind::CutOff | FaultKind::SetUp => Failure::SetUp(cause),
            FaultKind::Passing(_) | FaultKind::Rejected if self.account.take_patience() => {
                Failure::Silent(cause)
            }
            FaultKind::Passing(_) | FaultKind::Rejected | FaultKind::Barred => Failure::Retired(cause),
        }
    }
}

impl Agent for Connected<'_> {
    fn reply(&mut self, turn: &Turn, spend: &mut dyn FnMut(Tokens)) -> Result<Answer, Failure> {
        let text = self.complete(&turn.prompt, spend).map_err(|fault| self.failure(&fault))?;
        self.account.patience.store(PATIENCE, Ordering::Relaxed);
        Ok(Answer { reply: Reply::read(&text), text: Some(text) })
    }
}
