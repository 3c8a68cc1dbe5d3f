//! The tokens that one request used.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::ChatPrompt;

/// The estimate for a server that reports no usage.
const CHARACTERS_A_TOKEN: usize = 4;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TokenCount {
    pub prompt: u64,
    /// What the model wrote, with any reasoning.
    pub completion: u64,
}

impl TokenCount {
    pub fn total(self) -> u64 {
        self.prompt.saturating_add(self.completion)
    }
}

impl AddAssign for TokenCount {
    fn add_assign(&mut self, other: Self) {
        self.prompt = self.prompt.saturating_add(other.prompt);
        self.completion = self.completion.saturating_add(other.completion);
    }
}

fn estimate(characters: usize) -> u64 {
    characters.div_ceil(CHARACTERS_A_TOKEN) as u64
}

/// Some servers send 0 for what they do not count.
fn reported(count: &Value) -> Option<u64> {
    count.as_u64().filter(|&count| count > 0).map(|count| count.min(u32::MAX.into()))
}

pub(super) fn prompt_tokens(response: &Value) -> Option<u64> {
    reported(&response["usage"]["prompt_tokens"])
}

/// Reasoning counts as completion, wherever the server reports it. What it does not report is estimated.
pub(super) fn count(response: &Value, prompt: ChatPrompt) -> TokenCount {
    let usage = &response["usage"];
    let read = prompt_tokens(response).unwrap_or_else(|| estimate(prompt.system.len() + prompt.user.len()));
    let completion = reported(&usage["completion_tokens"]);
    let reasoning = reported(&usage["completion_tokens_details"]["reasoning_tokens"]).unwrap_or(0);
    if let Some(total) = reported(&usage["total_tokens"]) {
        // OpenAI's completion includes the reasoning. xAI and Gemini add it only to the total.
        let written = total.saturating_sub(read).max(completion.unwrap_or(0));
        let read = prompt_tokens(response).unwrap_or(total.saturating_sub(written));
        return TokenCount { prompt: read, completion: written };
    }
    let written = match completion {
        Some(completion) if reasoning > completion => completion + reasoning,
        Some(completion) => completion,
        None => estimate(characters_written(response)).max(reasoning),
    };
    TokenCount { prompt: read, completion: written }
}

fn characters_written(response: &Value) -> usize {
    let length = |value: &Value| match value {
        Value::Null => 0,
        Value::String(text) => text.len(),
        parts => parts.to_string().len(),
    };
    let messages = response["choices"].as_array().into_iter().flatten().map(|choice| &choice["message"]);
    // Servers name the reasoning in either way, and some send it under both names.
    let reasoning =
        |message: &Value| length(&message["reasoning"]).max(length(&message["reasoning_content"]));
    messages.map(|message| length(&message["content"]) + reasoning(message)).sum()
}
