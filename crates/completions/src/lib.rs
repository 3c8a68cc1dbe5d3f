//! A client for a chat model behind an OpenAI-compatible endpoint. It makes one request at a time, and leaves budgets
//! and further attempts to its caller.

mod response;
mod usage;

use std::time::Duration;

use serde_json::{Map, Value, json};
use ureq::http::Uri;

pub use self::response::{EndpointResponse, RequestFault, RequestFaultKind};
pub use self::usage::TokenCount;

const LARGEST_RESPONSE: u64 = 1 << 20;

/// Where a model is, and how to ask it.
#[derive(Clone)]
pub struct ChatEndpoint {
    /// See [`completions_url`].
    pub url: Uri,
    pub model: String,
    pub timeout: Duration,
    /// Fields that go into each request as they are.
    pub request: Map<String, Value>,
}

#[derive(Clone, Copy)]
pub struct ChatPrompt<'a> {
    pub system: &'a str,
    pub user: &'a str,
}

/// What came of one request.
pub struct ChatExchange {
    /// What it cost, whether or not its reply can be used. `None` if the model never read it.
    pub tokens: Option<TokenCount>,
    pub response: Result<EndpointResponse, RequestFault>,
}

pub struct ChatClient {
    endpoint: ChatEndpoint,
    key: Option<String>,
    http: ureq::Agent,
}

/// Where requests go for a base URL, such as `https://api.openai.com/v1`. `None` unless it is an HTTP or HTTPS URL with
/// no password in it.
pub fn completions_url(base: &str) -> Option<Uri> {
    const PATH: &str = "/chat/completions";
    let url = base.trim();
    let (base, query) = url.split_at(url.find('?').unwrap_or(url.len()));
    let base = base.trim_end_matches('/').trim_end_matches(PATH);
    let is_sound = |url: &Uri| {
        matches!(url.scheme_str(), Some("http" | "https"))
            && url.authority().is_some_and(|host| !host.as_str().contains('@'))
    };
    format!("{base}{PATH}{query}").parse().ok().filter(is_sound)
}

/// The key in this environment variable.
pub fn read_key(variable: &str) -> Result<String, String> {
    let missing = || format!("The environment variable {variable} holds no key.");
    let value = std::env::var(variable).map_err(|_| missing())?;
    let key = value.trim();
    if key.is_empty() || !key.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Err(missing());
    }
    Ok(key.to_owned())
}

impl ChatClient {
    pub fn new(endpoint: ChatEndpoint, key: Option<String>) -> Self {
        let is_local = matches!(endpoint.url.host(), Some("localhost" | "127.0.0.1" | "[::1]"));
        let proxy = if is_local { None } else { ureq::Proxy::try_from_env() };
        let config = ureq::Agent::config_builder()
            .http_status_as_error(false)
            .max_redirects(0)
            .proxy(proxy)
            .user_agent(concat!("Garnet/", env!("CARGO_PKG_VERSION")))
            .timeout_global(Some(endpoint.timeout));
        Self { endpoint, key, http: config.build().into() }
    }

    /// Makes one request, and blocks until it ends.
    pub fn send(&self, prompt: ChatPrompt) -> ChatExchange {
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
        ChatExchange { tokens, response: response.map_err(|error| self.transport_fault(&error)) }
    }

    /// The text with the key taken out, since some servers repeat a key that they refuse.
    pub fn without_key(&self, text: &str) -> String {
        // A placeholder such as "x" is no secret, and would be found everywhere.
        match &self.key {
            Some(key) if key.len() >= 8 => text.replace(key, "(the key)"),
            _ => text.to_owned(),
        }
    }

    fn post(&self, prompt: ChatPrompt) -> Result<EndpointResponse, ureq::Error> {
        let messages = json!([{ "role": "system", "content": prompt.system }, { "role": "user", "content": prompt.user }]);
        let mut fields = self.endpoint.request.clone();
        fields.extend([
            ("model".into(), json!(self.endpoint.model)),
            ("messages".into(), messages),
            ("stream".into(), json!(false)),
        ]);
        let mut request = self.http.post(&self.endpoint.url).content_type("application/json");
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

    fn transport_fault(&self, error: &ureq::Error) -> RequestFault {
        let cause = match error {
            ureq::Error::Timeout(_) => format!("It gave no reply within {:?}.", self.endpoint.timeout),
            ureq::Error::BodyExceedsLimit(_) => format!("Its reply was over {} MB.", LARGEST_RESPONSE >> 20),
            _ => format!("The endpoint cannot be reached: {error}."),
        };
        RequestFault { cause, kind: RequestFaultKind::Temporary(Duration::ZERO) }
    }
}
