//! What an endpoint's response holds: a model's whole text, or a fault.

use std::time::Duration;

use garnet_core::words;
use serde_json::Value;
use ureq::http::StatusCode;

/// How much of an endpoint's complaint is repeated, in characters.
const LONGEST_COMPLAINT: usize = 300;

/// Why one request failed.
pub struct RequestFault {
    pub cause: String,
    pub kind: RequestFaultKind,
}

impl RequestFault {
    pub fn cut_off() -> Self {
        let cause = "Its reply was cut off. Reasoning counts against the cap on tokens, so raise max_completion_tokens or \
                     max_tokens in its request. If it has no cap, give the server a larger context window.";
        Self { cause: cause.to_owned(), kind: RequestFaultKind::CutOff }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum RequestFaultKind {
    /// Worth another attempt, after at least this long.
    Temporary(Duration),
    /// The model ran out of tokens. It may need fewer in another attempt.
    CutOff,
    /// A moderation filter stopped this prompt or its reply, and may let the next through.
    Flagged,
    /// This request will never be taken.
    Rejected,
    /// The server or the key is not set up for this request.
    SetUp,
    /// No request will be taken.
    Permanent,
}

pub struct EndpointResponse {
    pub(super) status: StatusCode,
    pub(super) retry_after: Duration,
    pub(super) body: String,
    /// Null if the body is not JSON.
    pub(super) json: Value,
}

impl EndpointResponse {
    pub fn status(&self) -> StatusCode {
        self.status
    }

    /// How many tokens of the prompt the server says that it read.
    pub fn prompt_tokens(&self) -> Option<u64> {
        crate::usage::prompt_tokens(&self.json)
    }

    /// The model's text, if it wrote to its end.
    pub fn text(&self) -> Result<String, RequestFault> {
        let choice = &self.json["choices"][0];
        // Once a model has started, OpenRouter reports a failure inside a 200.
        let error = if self.json["error"].is_null() { &choice["error"] } else { &self.json["error"] };
        let has_failed = error.is_object() || error.is_string() || choice["finish_reason"] == "error";
        if self.status != StatusCode::OK || has_failed {
            return Err(self.fault(error));
        }
        let text = content(&choice["message"]["content"]);
        match choice["finish_reason"].as_str() {
            Some("length" | "model_length" | "max_tokens") => Err(RequestFault::cut_off()),
            Some("content_filter") => Err(RequestFault {
                cause: "The endpoint's content filter stopped its reply.".to_owned(),
                kind: RequestFaultKind::Flagged,
            }),
            _ if !choice["message"].is_object() => Err(self.fault(error)),
            _ => Ok(text),
        }
    }

    fn fault(&self, error: &Value) -> RequestFault {
        let inner_status = error["code"].as_u64().filter(|code| (400..600).contains(code));
        let status = match inner_status {
            Some(code) if self.status == StatusCode::OK => code,
            _ => self.status.as_u16().into(),
        };
        let is_flagged = ["reasons", "flagged_input"].iter().any(|key| !error["metadata"][key].is_null());
        let kind = match status {
            200 | 408 | 429 | 500.. => RequestFaultKind::Temporary(self.retry_after),
            403 if is_flagged => RequestFaultKind::Flagged,
            // Nothing shows whether it is the key that is refused, or only this prompt.
            403 => RequestFaultKind::SetUp,
            300..=399 | 401..=405 => RequestFaultKind::Permanent,
            _ => RequestFaultKind::Rejected,
        };
        let complaint = error["message"].as_str().or(error.as_str());
        // The body of a failed completion holds the model's private text, which is no part of a complaint.
        let fallback = if self.json["choices"][0].is_object() { "The model failed." } else { &self.body };
        let complaint: String =
            words::tidy(complaint.unwrap_or(fallback)).chars().take(LONGEST_COMPLAINT).collect();
        RequestFault { cause: format!("The endpoint answered {}: {complaint}", self.status), kind }
    }
}

/// Content can come in parts, of which only some are the answer.
fn content(content: &Value) -> String {
    let Some(parts) = content.as_array() else {
        return content.as_str().unwrap_or_default().to_owned();
    };
    let is_answer = |part: &&Value| {
        matches!(part["type"].as_str(), None | Some("text" | "output_text")) && part["thought"] != true
    };
    parts.iter().filter(is_answer).filter_map(|part| part["text"].as_str()).collect()
}
