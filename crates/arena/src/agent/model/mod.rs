//! A chat model behind an OpenAI-compatible endpoint.

mod response;
mod usage;

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering};
use std::time::Duration;

use garnet_env::text::{AgentTurn, ModelPrompt, TurnReply};
use serde_json::{Map, Value, json};
use ureq::http::Uri;

use self::response::{EndpointResponse, RequestFault, RequestFaultKind};
use super::{Agent, AgentFailure, AgentReply, TokenCount};

const LARGEST_RESPONSE: u64 = 1 << 20;
const LONGEST_PAUSE: Duration = Duration::from_secs(60);
/// An endpoint that fails in more turns than this in a row is down, which is no measure of its model.
const MOST_FAILED_TURNS: u32 = 5;
/// How many words are added to a prompt to see whether the server counts them.
const PADDING: usize = 32;

pub(crate) struct ChatModel {
    pub(crate) url: Uri,
    pub(crate) name: String,
    pub(crate) key_variable: Option<String>,
    /// The most tokens that it may use over the whole tournament.
    pub(crate) budget: Option<u64>,
    pub(crate) timeout: Duration,
    pub(crate) attempts: u32,
    /// The first pause between attempts. Each is twice the last.
    pub(crate) back_off: Duration,
    /// Fields that go into each request as they are.
    pub(crate) request: Map<String, Value>,
}

/// How much of its allowances a model has used, over all its seats.
#[derive(Default)]
pub(crate) struct ModelUsage {
    /// In tokens.
    spent: AtomicU64,
    /// The turns that the model can still lose in a row. There are none until it has answered once.
    failed_turns_left: AtomicU32,
}

impl ModelUsage {
    pub(crate) fn with_spent(spent: u64) -> Self {
        Self { spent: spent.into(), failed_turns_left: 0.into() }
    }

    /// Uses up one of the turns that the model can lose, and says whether there was one.
    fn allow_failed_turn(&self) -> bool {
        self.failed_turns_left
            .fetch_update(Ordering::Relaxed, Ordering::Relaxed, |left| left.checked_sub(1))
            .is_ok()
    }
}

pub(super) struct ModelAgent<'a> {
    model: &'a ChatModel,
    usage: &'a ModelUsage,
    key: Option<String>,
    client: ureq::Agent,
}

impl ChatModel {
    /// Reads a base URL, such as `https://api.openai.com/v1`.
    pub(crate) fn endpoint(url: &str) -> Result<Uri, String> {
        const PATH: &str = "/chat/completions";
        let url = url.trim();
        let (base, query) = url.split_at(url.find('?').unwrap_or(url.len()));
        let base = base.trim_end_matches('/').trim_end_matches(PATH);
        let whole = format!("{base}{PATH}{query}");
        let is_sound = |url: &Uri| {
            matches!(url.scheme_str(), Some("http" | "https"))
                && url.authority().is_some_and(|host| !host.as_str().contains('@'))
        };
        let advice = "Write url like http://127.0.0.1:8080/v1, with no password in it.";
        whole.parse().ok().filter(is_sound).ok_or_else(|| advice.to_owned())
    }

    pub(super) fn connect<'a>(&'a self, usage: &'a ModelUsage) -> Result<ModelAgent<'a>, String> {
        let is_local = matches!(self.url.host(), Some("localhost" | "127.0.0.1" | "[::1]"));
        let proxy = if is_local { None } else { ureq::Proxy::try_from_env() };
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(proxy)
            .user_agent(concat!("Garnet/", env!("CARGO_PKG_VERSION")))
            .timeout_global(Some(self.timeout));
        Ok(ModelAgent {
            model: self,
            usage,
            key: self.key_variable.as_deref().map(read_key).transpose()?,
            client: config.build().into(),
        })
    }
}

fn read_key(variable: &str) -> Result<String, String> {
    let missing = || format!("The environment variable {variable} holds no key.");
    let value = std::env::var(variable).map_err(|_| missing())?;
    let key = value.trim();
    if key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(missing());
    }
    Ok(key.to_owned())
}

impl ModelAgent<'_> {
    fn post(&self, prompt: &ModelPrompt) -> Result<EndpointResponse, ureq::Error> {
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
        let seconds =
            response.headers().get("retry-after").and_then(|value| value.to_str().ok()?.trim().parse().ok());
        let retry_after =
            seconds.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok()).unwrap_or_default();
        let body =
            response.body_mut().with_config().limit(LARGEST_RESPONSE).lossy_utf8(true).read_to_string()?;
        let body = self.without_key(&body);
        let json = serde_json::from_str(&body).unwrap_or_default();
        Ok(EndpointResponse { status: response.status(), retry_after, body, json })
    }

    /// Makes one request within the budget, and counts its tokens whether or not its reply can be used.
    fn request(
        &self,
        prompt: &ModelPrompt,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<EndpointResponse, RequestFault> {
        let spent = &self.usage.spent;
        if let Some(budget) = self.model.budget
            && spent.load(Ordering::Relaxed) >= budget
        {
            let cause = format!("Its budget of {budget} tokens is spent.");
            return Err(RequestFault { cause, kind: RequestFaultKind::Permanent });
        }
        let response = self.post(prompt);
        let tokens = match &response {
            Ok(EndpointResponse { json, .. }) if json["usage"].is_object() || json["choices"].is_array() => {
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
        response.map_err(|error| self.transport_fault(&error))
    }

    fn transport_fault(&self, error: &ureq::Error) -> RequestFault {
        let cause = match error {
            ureq::Error::Timeout(_) => format!("It gave no reply within {:?}.", self.model.timeout),
            ureq::Error::BodyExceedsLimit(_) => format!("Its reply was over {} MB.", LARGEST_RESPONSE >> 20),
            _ => format!("The endpoint cannot be reached: {error}."),
        };
        RequestFault { cause, kind: RequestFaultKind::Temporary(Duration::ZERO) }
    }

    /// The text with the key taken out, since some servers repeat a key that they refuse.
    fn without_key(&self, text: &str) -> String {
        // A placeholder such as "x" is no secret, and would be found everywhere.
        match &self.key {
            Some(key) if key.len() >= 8 => text.replace(key, "(the key)"),
            _ => text.to_owned(),
        }
    }

    fn attempt(
        &self,
        prompt: &ModelPrompt,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<String, RequestFault> {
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
        prompt: &ModelPrompt,
        read: u64,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<(), RequestFault> {
        let longer = ModelPrompt { user: prompt.user.clone() + &" .".repeat(PADDING), ..prompt.clone() };
        if usage::prompt_tokens(&self.request(&longer, spend)?.json) != Some(read) {
            return Ok(());
        }
        let characters = prompt.system.chars().count() + prompt.user.chars().count();
        let cause = format!(
            "The server read only {read} tokens of a prompt of {characters} characters. Give it a larger context \
             window (for Ollama, start it with OLLAMA_CONTEXT_LENGTH=16384), or lower prompt-limit."
        );
        Err(RequestFault { cause, kind: RequestFaultKind::SetUp })
    }

    /// The model's text, after as many attempts as it is allowed.
    fn complete(
        &self,
        prompt: &ModelPrompt,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<String, RequestFault> {
        let mut pause = self.model.back_off;
        for _ in 1..self.model.attempts {
            match self.attempt(prompt, spend) {
                Err(RequestFault { kind: RequestFaultKind::CutOff, .. }) => {}
                Err(RequestFault { kind: RequestFaultKind::Temporary(asked_for), .. }) => {
                    std::thread::sleep(pause.max(asked_for).min(LONGEST_PAUSE));
                    pause = pause.saturating_mul(2);
                }
                settled => return settled,
            }
        }
        self.attempt(prompt, spend)
    }

    /// What the last attempt's fault means for the agent.
    fn failure(&self, fault: &RequestFault) -> AgentFailure {
        let cause = self.without_key(&fault.cause);
        match fault.kind {
            RequestFaultKind::Flagged => AgentFailure::Silent(cause),
            RequestFaultKind::CutOff | RequestFaultKind::SetUp => AgentFailure::SetUp(cause),
            RequestFaultKind::Temporary(_) | RequestFaultKind::Rejected if self.usage.allow_failed_turn() => {
                AgentFailure::Silent(cause)
            }
            RequestFaultKind::Temporary(_) | RequestFaultKind::Rejected | RequestFaultKind::Permanent => {
                AgentFailure::Retired(cause)
            }
        }
    }
}

impl Agent for ModelAgent<'_> {
    fn reply(
        &mut self,
        turn: &AgentTurn,
        spend: &mut dyn FnMut(TokenCount),
    ) -> Result<AgentReply, AgentFailure> {
        let text = self.complete(&turn.prompt, spend).map_err(|fault| self.failure(&fault))?;
        self.usage.failed_turns_left.store(MOST_FAILED_TURNS, Ordering::Relaxed);
        Ok(AgentReply { reply: TurnReply::read(&text), text: Some(text) })
    }
}
